"""What a bot says, and when."""
