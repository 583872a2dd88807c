"""Setting a project up and checking it: what `init`, `trust` and `doctor` do."""
