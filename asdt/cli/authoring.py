"""`new` and `check`."""

COMMANDS = ()
