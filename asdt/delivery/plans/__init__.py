"""Plan files, and running several tasks."""
