"""Wa's odds, from numbers alone."""
