"""Exact distributions of dice. Knows no game."""
