"""The evidence that the head weighs, a file for each source."""
