"""Textual screens and Rich reports: draw state, pass keys on, decide nothing."""
