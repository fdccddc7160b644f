"""Wushu characters as people already have them, to YAML files."""
