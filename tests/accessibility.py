"""Checking a page in a browser with axe."""

from axe_playwright_python.sync_playwright import Axe

_ONLY_FAULTS = {"resultTypes": ["violations"]}  # so that axe does not describe all that passes


def violations(tab, **options):
    """List each rule that is broken, and where."""
    return _listed(Axe().run(tab, options=_ONLY_FAULTS | options).response["violations"])


def violations_in_light_or_dark(tab):
    """Everything in the light; then, as only colours change, contrast in the dark."""
    found = violations(tab, preload=False)
    tab.emulate_media(color_scheme="dark")
    colours = _ONLY_FAULTS | {"runOnly": ["color-contrast", "link-in-text-block"], "preload": False}
    found += _listed(tab.evaluate("options => axe.run(options).then((result) => result.violations)", colours))
    tab.emulate_media(color_scheme="light")
    return found


def _listed(found):
    return [(violation["id"], node["html"][:200]) for violation in found for node in violation["nodes"]]
