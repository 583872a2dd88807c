"""Task and plan files, and running them."""
