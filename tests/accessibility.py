"""Checking a page in a browser with axe."""

from axe_playwright_python.sync_playwright import Axe


def violations(tab, **options):
    """List each rule that is broken, and where. axe is spared describing all that passes."""
    found = Axe().run(tab, options={"resultTypes": ["violations"], **options}).response["violations"]
    return [(violation["id"], node["html"][:200]) for violation in found for node in violation["nodes"]]
