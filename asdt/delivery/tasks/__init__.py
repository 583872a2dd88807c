"""Task files, and running one."""
