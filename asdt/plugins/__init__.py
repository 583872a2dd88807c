"""The hooks, and loading plugins, specialists, workflows and skills."""
