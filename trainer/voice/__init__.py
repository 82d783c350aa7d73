"""Listening: from a microphone or a recording to timed answers."""
