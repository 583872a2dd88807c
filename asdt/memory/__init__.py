"""Artifacts, changes and lessons, on top of any store."""
