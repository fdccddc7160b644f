"""Printed documents: their HTML, and WeasyPrint to turn it into PDF."""
