"""Builds, side by side with their peers. Run as `python -m tests.bench.builds [NAME...]`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from tests.bench.campaigns import generate, mixed

BIN = Path(sys.executable).parent


def run(*command, cwd=None):
    """Seconds, and the peak megabytes of the largest process, workers included."""
    started = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen([BIN / command[0], *map(str, command[1:])], stdout=log, stderr=log, cwd=cwd)
        _, status, usage = os.wait4(process.pid, 0)
        log.seek(0)
        assert status == 0, log.read().decode()
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def seconds(*command, repeat=1, cwd=None):
    return statistics.median(run(*command, cwd=cwd)[0] for _ in range(repeat))


def peer(name, folder):
    return float(
        subprocess.check_output([sys.executable, "-m", "tests.bench.peers", name, folder], stderr=subprocess.DEVNULL)
    )


def row(measure, figures, target, met):
    print(f"| {measure} | {figures} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def against(measure, ours, theirs, times):
    target = f"{times:g} times faster" if times > 1 else "faster"
    row(measure, f"{ours:.2f} s against {theirs:.2f} s: {theirs / ours:.1f} times", target, theirs / ours >= times)


def sheets(work):
    game = generate(work / "game", heroes=100)
    run("forge", "build", game, "--only", "sheets", "--keep-html", "--out", work / "html")
    ours = seconds("forge", "build", game, "--only", "sheets")
    folder = work / "html" / "sheets"
    command = sum(seconds("weasyprint", file, file.with_suffix(".peer")) for file in folder.glob("*.html"))
    against("100 sheets, against the `weasyprint` command once a file", ours, command, 8)
    against("The same, against a plain WeasyPrint loop", ours, peer("weasyprint_loop", folder), 2.5)
    against("The same, against one warm headless Chromium", ours, peer("warm_chromium", folder), 1)


def rebuilds(work):
    game = mixed(work / "game", 200)
    cold = seconds("forge", "build", game)
    again = seconds("forge", "build", game, repeat=3)
    imports = subprocess.run(
        [BIN / "forge", "build", game], env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}, capture_output=True
    )
    imported = b" weasyprint\n" in imports.stderr
    figures = f"{again:.2f} s of {cold:.1f} s: {again / cold:.1%}; WeasyPrint {'' if imported else 'not '}imported"
    row("Nothing changed, 200 entries", figures, "at most 3%, no WeasyPrint", again / cold <= 0.03 and not imported)

    run("forge", "build", game / "encounters" / "scene-30.yaml", "--keep-html", "--out", work / "html")
    briefing = work / "html" / "gm" / "encounters" / "scene-30.html"
    ours = statistics.median(edits_under_serve(game, "scene-30"))
    theirs = seconds("weasyprint", briefing, work / "briefing.pdf", repeat=3)
    against("One of those encounters edited under `forge serve`, against `weasyprint` on its briefing", ours, theirs, 1)


def edits_under_serve(game, scene, edits=3):
    """Seconds from each save until both PDFs are new. The first edit, which starts the workers, is left out."""
    server = subprocess.Popen(
        [BIN / "forge", "serve", game, "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        address = server.stdout.readline().split()[1].decode()
        source = game / "encounters" / f"{scene}.yaml"
        pdfs = [game / "build" / folder / f"{scene}.pdf" for folder in ("handouts", "gm/encounters")]
        for edit in range(edits + 1):
            status = {"news": "", "building": True}
            while status["building"]:
                status = json.load(urlopen(f"{address}_forge/status?{status['news']}"))
            before = [pdf.stat().st_mtime_ns for pdf in pdfs]
            started = time.perf_counter()
            source.write_text(source.read_text().replace("read_aloud: ", "read_aloud: Then ", 1))
            while any(pdf.stat().st_mtime_ns == stamp for pdf, stamp in zip(pdfs, before, strict=True)):
                assert time.perf_counter() - started < 120, "the preview did not rebuild"
                time.sleep(0.01)
            if edit:
                yield time.perf_counter() - started
    finally:
        server.terminate()
        server.wait()


def site(work):
    game = generate(work / "game", pages=200)
    (work / "mkdocs.yml").write_text("site_name: Benchmark\ndocs_dir: game/pages\ntheme: {name: material}\n")
    ours = statistics.median(
        seconds("forge", "build", game, "--only", "site", "--out", work / str(n)) for n in range(3)
    )
    theirs = seconds("mkdocs", "build", "--quiet", repeat=3, cwd=work)
    against("Site alone, 200 pages (both editions), against MkDocs with Material", ours, theirs, 3)


def check(work):
    taken = seconds("forge", "check", generate(work / "game", heroes=1000), repeat=3)
    row("`forge check`, 1,000 character files", f"{taken:.2f} s", "2 s", taken <= 2)


def scale(work):
    (small, _), (large, memory) = (
        run("forge", "build", mixed(work / str(size), size), "--only", "sheets,handouts,site") for size in (100, 1000)
    )
    figures = f"{large:.0f} s against {small:.1f} s: {large / small:.1f} times; {memory:.0f} MB"
    met = large / small <= 11 and memory < 400
    row("1,000 entries against 100: sheets, handouts and site", figures, "at most 11 times; under 400 MB", met)


def main(names=()):
    print("| Measure | Result | Target | |\n|---|---|---|---|")
    for measure in (sheets, rebuilds, site, check, scale):
        if not names or measure.__name__ in names:
            with tempfile.TemporaryDirectory() as work:
                measure(Path(work))


if __name__ == "__main__":
    main(sys.argv[1:])
