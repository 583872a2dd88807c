"""Finds the tests that a change deleted, skipped or emptied."""
