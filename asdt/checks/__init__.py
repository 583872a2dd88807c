"""Runs a command, HTTP or browser check, and reads what failed."""
