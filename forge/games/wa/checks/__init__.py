"""What `forge check` says of Wa files."""
