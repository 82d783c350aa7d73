"""Typer commands: parse, wire together, print errors."""
