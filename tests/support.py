"""What tests of every package share."""

import json
import os
import shutil
import textwrap
from pathlib import Path

import pytest
from typer.testing import CliRunner

REPO = Path(__file__).parent.parent
DATA = REPO / "tests" / "data"
FERRY = DATA / "ferry"
VECTORS = json.loads((DATA / "odds-vectors.json").read_text())
PATIENCE = 90_000
"""The milliseconds that a test waits for a browser. Only a failure or a very busy machine uses them up."""

MEI = """\
name: Iron Mei
traits:
  Drunken Fist: 5
  Gambler: 4
  Old Friends: 3
combat: Drunken Fist
weakness: Cannot refuse a toast
"""


def write_files(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
    return root


def forge(*arguments):
    """Run a command in this process. An exception that a user would see as a traceback fails the test."""
    from forge.cli.app import app

    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def problems(path):
    """What `forge check --json` finds."""
    return json.loads(forge("check", path, "--json").stdout)["problems"]


def codes(path):
    return sorted(problem["code"] for problem in problems(path))


def chromium_path():
    """The browser for tests. Without one they skip, except in CI.

    The headless shell comes first: it has no window to fill, so a new tab costs a third as much.
    """
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, (*names, mac))), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    return found


def build(path, *flags, ok=True):
    """`forge build` in this process, which keeps the renderer warm between tests."""
    result = forge("build", path, "--jobs", 1, *flags)
    assert result.exit_code == (0 if ok else 1), result.output
    return result
