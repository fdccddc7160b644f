"""The static site, in the edition of the Studio it is given."""
