"""Child processes, the git program, locks and atomic writes."""
