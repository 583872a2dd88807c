"""`task`, `plan` and `undo`."""

COMMANDS = ()
