"""Runs acceptance checks, reads failures from command output, and finds weakened tests."""
