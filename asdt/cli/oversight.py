"""`status`, `next` and `lessons`."""

COMMANDS = ()
