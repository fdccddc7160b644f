"""The largest Wa fight that Forge rates."""

POINTS = 40
HEALTH = 500
FOES = 50
BONUS = 500  # also Level, Energy and Thresholds
