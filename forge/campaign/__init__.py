"""Files to checked models, with the position of every problem."""
