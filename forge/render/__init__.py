"""Models to HTML, SVG and PDF."""
