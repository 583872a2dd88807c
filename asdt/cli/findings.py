"""`findings`."""

COMMANDS = ()
