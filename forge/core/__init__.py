"""What every game and every stage shares: models, problems, reports."""
