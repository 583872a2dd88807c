"""Commits, merges and worktrees."""
