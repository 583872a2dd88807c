"""The MCP server, through which the user's own assistant is the model.

To add a tool, describe it in `tools.py` and write a method of the same name in `actions.py`.
"""
