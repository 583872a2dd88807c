"""What turns a specialist's answers into advice: checked claims, and one document for the user."""
