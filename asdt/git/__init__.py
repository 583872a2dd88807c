"""Commits, merges and worktrees, made without disturbing the user's uncommitted work."""
