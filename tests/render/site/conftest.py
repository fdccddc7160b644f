import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from forge import api
from tests.pdfs import tree
from tests.render.site.sites import AWKWARD, HACKED, WA_WITH_PERKS
from tests.support import FERRY, PATIENCE, REPO, write_files

WINDOW = {"width": 1300, "height": 800}


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    written = {"awkward": AWKWARD, "hacked": HACKED, "wa-perks": WA_WITH_PERKS}
    folders = {name: write_files(tmp_path_factory.mktemp(name), files) for name, files in written.items()}
    return {"wushu": REPO / "content" / "wushu", "wa": REPO / "content" / "wa", "ferry": FERRY} | folders


@pytest.fixture(scope="session")
def built(sources, shelf, tmp_path_factory):
    """A folder with a build of each source's sites; and, at games/odd, where its `url` says, the awkward one."""

    def sites_of(name):
        return tree(api.build(api.load(sources[name]), tmp_path_factory.mktemp(name), only=["site"]).out)

    folder = tmp_path_factory.mktemp("built")
    for name in sources:
        write_files(folder / name, shelf.kept(("sites", name), partial(sites_of, name)))
    shutil.copytree(folder / "awkward" / "site", folder / "games" / "odd")
    (folder / "blank.html").write_text('<link rel="icon" href="data:,">')
    return folder


class Host(SimpleHTTPRequestHandler):
    """Like GitHub Pages, it answers any unknown address with the 404.html of the nearest site above it."""

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        pages = [folder / "404.html" for folder in Path(self.translate_path(self.path)).parents]
        if self.command == "GET" and (page := next(filter(Path.exists, pages), None)):
            self.wfile.write(page.read_bytes())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def hosted(built):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=built)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(params=["file", "http"])
def origin(request, built, hosted):
    return built.as_uri() if request.param == "file" else hosted


@pytest.fixture(scope="module")
def spare_tabs():
    """A tab is wiped and used again, as a new one takes longer to start than most tests take to run."""
    tabs = []
    yield tabs
    for tab in tabs:
        tab.context.close()


def new_tab(browser):
    context = browser.new_context(viewport=WINDOW, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE)
    return context.new_page()


def wipe(tab, hosted):
    tab.unroute_all()
    tab.goto(f"{hosted}/blank.html")
    tab.evaluate("localStorage.clear(); sessionStorage.clear()")
    tab.emulate_media(media="null", color_scheme="light")
    tab.set_viewport_size(WINDOW)


@pytest.fixture
def page(browser, hosted, spare_tabs):
    """A tab that fails the test on any console error, dialog, failed request or request to another host."""
    tab = spare_tabs.pop() if spare_tabs else new_tab(browser)
    tab.faults, requested = [], []
    listeners = {
        "console": lambda message: message.type in ("error", "warning") and tab.faults.append((tab.url, message.text)),
        "pageerror": lambda error: tab.faults.append((tab.url, error.message)),
        "dialog": lambda dialog: (tab.faults.append(dialog.message), dialog.dismiss()),
        "request": lambda request: requested.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield tab
    if any(url.startswith("file:") for url in requested):  # such pages have storage of their own
        tab.context.close()
    else:
        wipe(tab, hosted)
        for event, listener in listeners.items():
            tab.remove_listener(event, listener)
        spare_tabs.append(tab)
    assert tab.faults == []
    assert [url for url in requested if not url.startswith(("file:", "data:", "blob:", hosted))] == []
