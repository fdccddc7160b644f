"""The odds of Wushu fights, in numbers alone: no names and no words."""
