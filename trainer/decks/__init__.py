"""Categories, answer books and deck files."""
