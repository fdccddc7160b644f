"""What `forge check` says about Wushu files."""
