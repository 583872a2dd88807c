"""The MCP server, through which the user's own assistant is the model."""
