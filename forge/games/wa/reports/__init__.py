"""Wa's figures, put into words."""
