"""A build harms nothing, whatever goes wrong."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from pypdf import PdfReader

from forge import api
from forge.build.pipeline import build as run
from forge.build.result import Options
from forge.build.workers import Workers
from tests.build.crashing import crash_on_bo
from tests.pdfs import has, tree
from tests.support import MEI, build, write_files

HEROES = {"characters/mei.yaml": MEI, "characters/bo.yaml": MEI.replace("Iron Mei", "Bo")}
SHEETS = ("--only", "sheets")


def start(game, *flags, **options):
    command = [sys.executable, "-m", "forge", "build", game, *SHEETS, *flags]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def test_a_build_with_errors_writes_nothing(make):
    game = make(HEROES | {"characters/bad.yaml": "name: Bad"})
    assert "Nothing was written" in build(game, ok=False).stderr
    assert not (game / "build").exists()


def test_only_forges_own_stale_files_are_removed(make):
    game = make(HEROES | {"characters/cy.yaml": MEI.replace("Iron Mei", "Cy")})
    build(game, "--only", "sheets,screen")
    make({"build/sheets/mine.pdf": "mine", "build/sheets/cy.pdf": "annotated"})
    (game / "characters/bo.yaml").unlink()
    (game / "characters/cy.yaml").unlink()
    build(game, *SHEETS)
    assert sorted(p.name for p in game.glob("build/**/*.pdf")) == ["cy.pdf", "mei.pdf", "mine.pdf", "screen.pdf"]


def test_one_file_builds_alone_and_removes_nothing(make):
    game = make(HEROES | {"characters/bad.yaml": "name: Bad"})
    build(game / "characters/mei.yaml")
    build(game / "characters/bo.yaml")
    assert sorted(p.name for p in game.glob("build/**/*.pdf")) == ["bo.pdf", "mei.pdf"]


def test_a_record_from_someone_else_cannot_delete_outside_the_build(make):
    import hashlib

    game = make(HEROES)
    digest = hashlib.sha256(MEI.encode()).hexdigest()
    paths = ["../characters/mei.yaml", str(game / "characters/mei.yaml"), "link/mei.yaml"]
    make({"build/gm/.forge/journal": "\n".join(json.dumps([path, "sheets", digest]) for path in paths)})
    (game / "build/link").symlink_to(game / "characters")
    build(game, *SHEETS)
    assert (game / "characters/mei.yaml").exists()


@pytest.mark.parametrize("out", [".", "characters", "pages/deep", "characters/mei.yaml"])
def test_an_out_among_the_sources_is_refused(make, out):
    game = make(HEROES)
    before = tree(game)
    assert "out-unsafe" in build(game, "--out", game / out, ok=False).stderr
    assert tree(game) == before


@pytest.mark.parametrize(("pages", "out"), [("notes", "notes/print"), (".", "notes")])
def test_an_out_among_existing_notes_is_refused(make, pages, out):
    game = make(HEROES | {"forge.yaml": f"pages: {pages}", "notes/handouts/letter.md": "Dear Mei"})
    assert "out-unsafe" in build(game, "--out", game / out, ok=False).stderr


@pytest.mark.parametrize("theirs", ["site/index.html", "sheets/mei.pdf"])
def test_someone_elses_files_are_not_overwritten(make, tmp_path, theirs):
    file = tmp_path / "documents" / theirs
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    assert "was not made by Forge" in build(make(HEROES), "--out", tmp_path / "documents", ok=False).stderr
    assert tree(tmp_path / "documents") == {theirs: b"mine"}


def test_deleting_gm_does_not_stop_the_next_build(make):
    import shutil

    game = make(HEROES)
    build(game, "--only", "sheets,site")
    shutil.rmtree(game / "build/gm")
    assert "gm/site" in build(game, "--only", "sheets,site").stdout


@pytest.mark.parametrize("link", ["build", "build/sheets"])
def test_a_link_does_not_lead_writes_elsewhere(make, tmp_path, link):
    game = make(HEROES)
    (tmp_path / "elsewhere").mkdir()
    (game / link).parent.mkdir(exist_ok=True)
    (game / link).symlink_to(tmp_path / "elsewhere")
    build(game, *SHEETS, ok=False)
    assert tree(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize(("method", "code"), [("replace", errno.EACCES), ("write_bytes", errno.ENOSPC)])
def test_a_locked_pdf_or_a_full_disk_leaves_old_files_whole(make, monkeypatch, method, code):
    game = make(HEROES)
    build(game, *SHEETS)
    old = (game / "build/sheets/mei.pdf").read_bytes()
    make({"characters/mei.yaml": MEI + "concept: Changed"})
    real = getattr(Path, method)

    def failing(path, argument):
        if method == "replace" and argument.suffix != ".pdf":
            return real(path, argument)
        if method == "write_bytes":
            real(path, argument[:100])
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(Path, method, failing)
        assert "mei.pdf cannot be written" in build(game, *SHEETS, ok=False).stderr
    assert (game / "build/sheets/mei.pdf").read_bytes() == old
    build(game, *SHEETS)
    assert has(game / "build/sheets/mei.pdf", "Changed")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_after_an_interruption_files_are_whole_and_the_next_build_is_right(make, tmp_path, how):
    game = make({f"characters/h{n:02}.yaml": MEI.replace("Iron Mei", f"Hero {n}") for n in range(30)})
    process = start(game, "--jobs", "2", start_new_session=True)
    while not list(game.glob("build/sheets/*.pdf")):
        assert process.poll() is None
        time.sleep(0.01)
    (os.killpg if how == signal.SIGINT else os.kill)(process.pid, how)
    assert "Traceback" not in process.communicate(timeout=60)[1]  # it ends only once the workers have
    assert process.returncode != 0
    assert all(len(PdfReader(pdf).pages) == 1 for pdf in game.glob("build/sheets/*.pdf"))
    for path in sorted(game.glob("characters/*"))[:-1]:
        path.unlink()
    build(game, *SHEETS)
    build(game, *SHEETS, "--out", tmp_path / "clean")
    assert tree(game / "build") == tree(tmp_path / "clean")


def test_ctrl_c_as_a_worker_starts_prints_no_traceback(make, tmp_path):
    started = tmp_path / "started"
    slow_start = f"""\
        import sys, time
        if "--multiprocessing-fork" in sys.orig_argv:
            open({str(started)!r}, "w").close()
            time.sleep(1)
        """
    path = [str(write_files(tmp_path / "hook", {"sitecustomize.py": slow_start})), *sys.path]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(path)}
    process = start(make(HEROES), "--jobs", "2", env=env, start_new_session=True)
    while not started.exists():
        assert process.poll() is None
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=60)[1].strip() == ""
    assert process.returncode == 130


def test_two_builds_at_once_leave_one_whole_result(make, tmp_path):
    game = make(HEROES)
    processes = [start(game, "--paper", paper, "--jobs", "1") for paper in ("a4", "letter")]
    assert [process.wait() for process in processes] == [0, 0]
    for paper in ("a4", "letter"):
        build(game, *SHEETS, "--paper", paper, "--out", tmp_path / paper)
    assert tree(game / "build") in (tree(tmp_path / "a4"), tree(tmp_path / "letter"))


def test_a_crashed_worker_names_its_entry_and_the_rest_are_made(make):
    game = make(HEROES)
    with closing(Workers(2, crash_on_bo)) as workers:
        built = run(api.load(game), Options(game / "build", frozenset({"sheets"})), workers)
    assert [(p.code, p.file) for p in built.problems] == [("render-failed", "characters/bo.yaml")]
    assert built.written == ["sheets/mei.pdf"]


def test_without_pango_the_site_is_built_and_the_message_says_what_to_install(make, tmp_path):
    game = make(HEROES)
    (tmp_path / "weasyprint.py").write_text("print('noise')\nraise OSError(\"cannot load library 'libgobject-2.0-0'\")")
    process = start(game, "--only", "sheets,site", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    output, said = process.communicate()
    assert (process.returncode, said.count("[pango-missing]")) == (1, 1)
    assert "install" in said
    assert "noise" not in output
    assert (game / "build/site/index.html").exists()
