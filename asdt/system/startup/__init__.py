"""A folder for a worktree's PYTHONPATH: every module here is seen by the project's Python."""
