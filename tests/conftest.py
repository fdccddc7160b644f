import os
import signal

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tests.support import PATIENCE, chromium_path, write_files

os.environ["FORGE_TRACEBACK"] = "1"  # a crash must fail a test, not become a polite message
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does: idle threads spin
signal.signal(signal.SIGINT, signal.default_int_handler)  # or, in the background, child processes would ignore Ctrl-C
settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
expect.set_options(timeout=PATIENCE)

pytest_plugins = ["tests.memory", "tests.sharing"]


@pytest.fixture
def make(tmp_path):
    """Write a campaign from {path: text or bytes} and return its folder."""
    return lambda files: write_files(tmp_path / "game", files)


@pytest.fixture
def go_to():
    """Change the current folder for one test. With `monkeypatch`, the test would share no work with others."""
    with pytest.MonkeyPatch.context() as patch:
        yield patch.chdir


@pytest.fixture(scope="session")
def browser():
    """One Chromium for all of a process's tests. While it runs, this thread can start no other Playwright."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


@pytest.fixture
def page(browser):
    """A tab that shares nothing with any other test's."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


def pytest_collection_modifyitems(items):
    """Slow files first, so that parallel workers finish together."""
    slow = (
        "tests/render/pdf",
        "tests/build",
        "tests/released",
        "tests/editions",
        "tests/server",
        "tests/workbench",
        "tests/test_wheel",
        "tests/render/site",
    )
    items.sort(key=lambda item: not item.nodeid.startswith(slow))
