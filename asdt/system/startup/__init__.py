"""Goes on PYTHONPATH in a worktree, so the project's Python can import every module here."""
