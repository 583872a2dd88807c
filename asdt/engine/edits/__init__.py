"""Controls a step that writes: permissions, the scope guard, validation and the commit."""
