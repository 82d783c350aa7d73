"""An unofficial terminal trainer for the card game Anomia."""

__version__ = "0.1.0"
