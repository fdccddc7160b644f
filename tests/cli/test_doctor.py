"""`forge doctor`, and fetching Pango from a channel that the tests make. `make fetch` tries the real one."""

import hashlib
import io
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tarfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

from forge.model.problem import ForgeError
from forge.render.pdf import downloads, fetch, install_hints
from tests.support import MEI, forge

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the channel is made of Linux's own libraries")
LIBRARIES = (
    "libgobject-2.0.so.0",
    "libpango-1.0.so.0",
    "libpangoft2-1.0.so.0",
    "libharfbuzz.so.0",
    "libharfbuzz-subset.so.0",
    "libfontconfig.so.1",
)


def loaded_libraries():
    """The files of this process's Pango, by the names that WeasyPrint asks for."""
    import_module("forge.render.pdf.weasy.library")
    files = {Path(line.split()[-1]) for line in Path("/proc/self/maps").read_text().splitlines()}
    return {name: file for name in LIBRARIES for file in files if file.name.startswith(name)}


@pytest.fixture(scope="module")
def channel(tmp_path_factory):
    """A channel whose `pango` is a copy of this computer's."""
    folder = tmp_path_factory.mktemp("channel") / "noarch"
    folder.mkdir()
    files = {f"lib/{name}": file.read_bytes() for name, file in loaded_libraries().items()}
    index = {"name": "pango", "version": "1", "build": "0", "build_number": 0, "depends": [], "subdir": "noarch"}
    paths = [{"_path": name, "path_type": "hardlink"} for name in files]
    files["info/index.json"] = json.dumps(index).encode()
    files["info/paths.json"] = json.dumps({"paths": paths, "paths_version": 1}).encode()
    package = folder / "pango-1-0.tar.bz2"
    with tarfile.open(package, "w:bz2", compresslevel=1) as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(data), 0o755
            archive.addfile(member, io.BytesIO(data))
    record = index | {"sha256": hashlib.sha256(package.read_bytes()).hexdigest()}
    (folder / "repodata.json").write_text(json.dumps({"packages": {package.name: record}}))
    return folder.parent.as_uri()


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A data folder whose Pango has lost its files, so that Forge has none."""
    folder = tmp_path / "données de jeu"
    monkeypatch.setenv("FORGE_DATA_DIR", str(folder))
    (folder / "pango" / ("Library/bin" if sys.platform == "win32" else "lib")).mkdir(parents=True)
    return folder


def start(channel, *arguments, **streams):
    code = f"from forge.render.pdf import fetch; fetch.CHANNEL = {channel!r}; from forge.__main__ import main; main()"
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} | streams
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], text=True, **streams)


def run(channel, *arguments):
    process = start(channel, *arguments)
    said = process.communicate(timeout=120)[0]
    return process.returncode, said


def build_on_a_terminal(channel, game, answer):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    process = start(channel, "build", game, "--only", "sheets", "--jobs", 1, stdin=terminal, stderr=terminal)
    os.close(terminal)
    shown = b""
    with os.fdopen(keyboard, "rb", buffering=0) as screen, suppress(OSError):  # which ends a terminal's output
        while chunk := screen.read(4096):
            shown += chunk
    process.communicate(timeout=120)
    return process.returncode, shown.decode()


def files_in(folder):
    return [path.name for path in folder.rglob("*") if path.is_file() and path.name != "lock"]


def test_something_optional_is_named_but_does_not_fail(monkeypatch):
    monkeypatch.setattr("forge.render.pdf.weasy.library.HAS_SUBSETTER", False)
    result = forge("doctor")
    assert result.exit_code == 0
    assert "optional HarfBuzz subsetting" in result.stdout
    assert "forge doctor --fix" in result.stdout


def test_missing_data_fails(monkeypatch, tmp_path):
    monkeypatch.setattr("forge.bundled.SITE", tmp_path)
    result = forge("doctor")
    assert (result.exit_code, "MISSING  Bundled data" in result.stdout) == (1, True)


@on_linux
def test_without_pango_nothing_is_fetched_unasked(channel, data, make):
    game = make({"characters/mei.yaml": MEI})
    for arguments in (["doctor"], ["build", game, "--only", "sheets", "--jobs", 1]):
        status, said = run(channel, *arguments)
        assert (status, "forge doctor --fix" in said, "apt-get install libpango" in said) == (1, True, True)
    status, shown = build_on_a_terminal(channel, game, b"n\n")
    assert (status, "Fetch it now" in shown, "[pango-missing]" in shown) == (1, True, True)
    assert files_in(data) == []


@on_linux
def test_fix_fetches_pango_once_and_prints_with_it(channel, data):
    (data / "unfinished" / "new").mkdir(parents=True)
    (data / "unfinished" / "new" / "left-by-a-power-cut").touch()
    status, said = run(channel, "doctor", "--fix")
    assert (status, f"Pango: found in {data / 'pango' / 'lib'}, and it made a trial PDF" in said) == (0, True)
    assert "left-by-a-power-cut" not in files_in(data)
    status, said = run(channel, "doctor", "--fix")
    assert (status, "Fetching" in said) == (0, False)


@on_linux
def test_a_build_on_a_terminal_offers_pango_and_carries_on(channel, data, make):
    game = make({"characters/mei.yaml": MEI})
    status, shown = build_on_a_terminal(channel, game, b"y\n")
    assert (status, "[pango-missing]" in shown) == (0, False)
    assert (game / "build/sheets/mei.pdf").read_bytes().startswith(b"%PDF")


@on_linux
def test_a_damaged_download_leaves_nothing_and_says_so(channel, data, tmp_path):
    damaged = shutil.copytree(channel.removeprefix("file://"), tmp_path / "damaged")
    package = damaged / "noarch" / "pango-1-0.tar.bz2"
    package.write_bytes(package.read_bytes()[:200_000])
    status, said = run(damaged.as_uri(), "doctor", "--fix")
    assert (status, "nothing was installed" in said, "[fetch-failed]" in said) == (1, True, True)
    assert files_in(data) == []


@on_linux
def test_ctrl_c_during_a_fetch_leaves_nothing_and_says_so(data):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(120)
        process = start(f"http://127.0.0.1:{silent.getsockname()[1]}/channel", "doctor", "--fix")
        with silent.accept()[0]:
            process.send_signal(signal.SIGINT)
            said = process.communicate(timeout=120)[0]
    assert (process.returncode, said.splitlines()[-1]) == (130, "Stopped. Pango was not installed.")
    assert (files_in(data), (data / "unfinished").exists()) == ([], False)


def test_without_py_rattler_fix_names_the_extra(data, monkeypatch):
    monkeypatch.setitem(sys.modules, "rattler", None)
    result = forge("doctor", "--fix")
    assert (result.exit_code, ".[fetch]" in result.stderr, "Fetching Pango (" in result.stderr) == (1, True, False)


def test_on_windows_for_arm_it_says_to_use_an_intel_python(monkeypatch):
    monkeypatch.setattr("sysconfig.get_platform", lambda: "win-arm64")
    with pytest.raises(ForgeError) as refusal:
        fetch.fetch(downloads.PANGO, on_start=pytest.fail)
    assert "--python cpython-3.13-windows-x86_64" in refusal.value.problems[0].hint
    assert "--python cpython-3.13-windows-x86_64" in install_hints.no_pango().hint


def test_a_mac_uses_the_homebrew_for_its_pythons_processor(tmp_path, monkeypatch):
    monkeypatch.setenv("FORGE_DATA_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr(downloads, "_HOMEBREW", {"arm64": tmp_path, "x86_64": tmp_path / "intel"})
    monkeypatch.setattr("sys.platform", "darwin")
    (tmp_path / "libpangoft2-1.0.dylib").touch()
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    assert downloads.pango_libraries() == tmp_path
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    assert downloads.pango_libraries() is None
