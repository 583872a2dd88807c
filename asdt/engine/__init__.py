"""The step machine: it hands out briefs, checks payloads and stores artifacts."""
