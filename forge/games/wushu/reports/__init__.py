"""Wushu figures put into words, once, for the terminal, the PDFs and the site."""
