"""`mcp`."""

COMMANDS = ()
