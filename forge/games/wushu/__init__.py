"""Wushu Open, by Daniel Bayn: models, legality and odds."""
