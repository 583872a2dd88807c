"""Results in the forms that other people and programs read: HTML, SARIF and Markdown."""
