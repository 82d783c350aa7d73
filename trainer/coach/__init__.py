"""Skill estimates and drill plans, computed from the history."""
