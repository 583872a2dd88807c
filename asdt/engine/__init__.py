"""Runs steps: it hands out briefs, checks payloads and stores artifacts. Start at `runner.py`."""
