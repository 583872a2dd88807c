"""Sets up a project: starter files, trust, diagnostics, assistants and new specialists."""
