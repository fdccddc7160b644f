"""Do each piece of slow work once in a run, since many tests build the same sheet, sample or rules pages."""

import os
import pickle
from functools import cache, lru_cache
from hashlib import sha256

import pytest

from forge.media.cache import kept_or_made
from forge.media.svg import output
from forge.reading import files, rules_pages
from forge.render import renderer, templates
from forge.render.pdf.weasy import engine, lines, resources


class Shelf:
    """Results in a folder that all of pytest's workers share. A call is known by all that its arguments hold."""

    def __init__(self, folder):
        self.folder = folder
        self.is_open = True

    def kept(self, key, make):
        file = self.folder / sha256(repr(key).encode()).hexdigest()
        return pickle.loads(kept_or_made(file, lambda: pickle.dumps(make())))

    def sharing(self, function, unless=lambda *_: False):
        def shared(*arguments):
            if not self.is_open or unless(*arguments):
                return function(*arguments)
            return self.kept((function.__name__, arguments), lambda: function(*arguments))

        return shared

    def sharing_pages(self, fill_in):
        """For a game's rules pages. They are kept in memory, where what is worked out from them stays with them."""
        pages = {}

        def shared(game, settings):
            if not self.is_open or settings._own_phrases:
                return fill_in(game, settings)
            key = game.id, repr(settings)
            if key not in pages:
                pages[key] = tuple(fill_in(game, settings))
            return pages[key]

        return shared


def reads_files(job):
    return any(asset.file for asset in job.assets)


@pytest.fixture(scope="session", autouse=True)
def shelf(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    shelf = Shelf((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shelf")
    shelf.folder.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "print_pdf", shelf.sharing(engine.print_pdf, unless=reads_files))
        patch.setattr(output, "pixels_of", shelf.sharing(output.pixels_of))
        patch.setattr(output, "framed", shelf.sharing(output.framed))
        patch.setattr(rules_pages, "_published", shelf.sharing_pages(rules_pages._published))
        yield shelf


@pytest.fixture(scope="session", autouse=True)
def room_for_many_campaigns():
    """Forge remembers what one campaign needs again. The tests go back and forth among hundreds, much alike."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resources, "fonts", lru_cache(maxsize=16)(resources.fonts.__wrapped__))
        patch.setattr(resources, "stylesheet", lru_cache(maxsize=400)(resources.stylesheet.__wrapped__))
        patch.setattr(templates, "_environment", cache(templates._environment.__wrapped__))
        patch.setattr(lines, "_MOST_KEPT", 60_000)
        patch.setattr(files, "encoding_of", lru_cache(maxsize=2000)(files.encoding_of))
        patch.setattr(renderer, "typeset", lru_cache(maxsize=500)(renderer.typeset))
        yield


@pytest.fixture(autouse=True)
def afresh_if_patched(request, shelf):
    """A test that patches anything neither takes from the shelf nor adds to it."""
    shelf.is_open = "monkeypatch" not in request.fixturenames
    yield
    shelf.is_open = True
