"""Forge: from YAML to sheets, screens, handouts, a site and exact odds. See `forge.api`."""
