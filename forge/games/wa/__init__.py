"""Wa (Wasuremonogatari): models, legality and odds."""
