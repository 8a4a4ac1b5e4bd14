"""Cases to HTML and mail."""
