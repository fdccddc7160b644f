"""How quickly the real command refuses what is past each limit: python -m tests.bench.limits"""

import os
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from tests.support import MEI, write_files

SECONDS, MEGABYTES = 2, 300
WA = {"forge.yaml": "system: wa"}
FOE = "name: Foe\nrole: foe\nlevel: 1\nhealth: 5\nskills: {Axe: 2}\nattack: Axe\ndefense: Axe\n"
CRANE = "name: Crane\nrole: nemesis\ntraits: {Fan: 4}\ncombat: Fan\n"


def heroes(count):
    return {f"characters/h{n}.yaml": MEI.replace("Iron Mei", f"Hero {n}") for n in range(count)}


def hero(more):
    return {"characters/mei.yaml": MEI + more}


def scene(text, party=1):
    return heroes(party) | {"encounters/x.yaml": f"name: X\n{text}"}


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(height * (width // 8 + 1))))


def aliases():
    rows = [f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(20)]
    return hero("\n".join(["details:", "  - &a0 [x]", *rows]))


CASES = {
    "a file of 20 MB": lambda: hero("background: " + "x" * 20_000_000),
    "YAML 1,000,000 deep": lambda: hero("details: " + "[" * 1_000_000),
    "Markdown 1,000,000 deep": lambda: {"pages/a.md": "> " * 1_000_000},
    "Markdown links 1,000,000 deep": lambda: {"pages/a.md": "# A\n" + "[" * 1_000_000},
    "900,000 YAML nodes": lambda: hero("details: [" + "x," * 900_000 + "]"),
    "runaway aliases": aliases,
    "a long text, aliased": lambda: hero(f"details: [&a {'x' * 1_000_000}{', *a' * 50_000}]"),
    "an image of 64 megapixels": lambda: hero("portrait: a.png") | {"characters/a.png": png(8000, 8000)},
    "5,001 entries": lambda: heroes(5001),
    "a party of 21": lambda: scene("threats: [Gang]", 21),
    "a pool of 41": lambda: scene("pool_limit: 41"),
    "31 rounds": lambda: scene("threats: [{name: Gang, rounds: 31}]"),
    "a Threat of 2,001": lambda: scene("threats: [{name: Gang, threat: 2001}]"),
    "Chi 51": lambda: {"forge.yaml": "rules: {chi: 51}"},
    "5 heroes on a Nemesis": lambda: (
        scene("nemeses: [{who: crane, versus: [h0, h1, h2, h3, h4]}]", 5) | {"characters/crane.yaml": CRANE}
    ),
    "41 Points": lambda: WA | {"characters/a.yaml": FOE.replace("Axe: 2", "Axe: 41")},
    "501 Health": lambda: WA | {"characters/a.yaml": FOE.replace("health: 5", "health: 501")},
    "51 foes": lambda: WA | {"characters/a.yaml": FOE, "encounters/x.yaml": "name: X\nfoes: [{who: a, count: 51}]"},
}


def measure(files):
    """Seconds, megabytes at the peak, and what `forge check` said."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "forge", "check", write_files(Path(folder), files)]
        files.clear()  # a child's peak starts from its parent's size
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            said = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        return time.perf_counter() - start, usage.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1), said


def main():
    print(f"forge check (targets: {SECONDS} s, {MEGABYTES} MB)")
    rows = [("1,000 sound characters", lambda: heroes(1000), "No problems")]
    rows += [(f"refusing {name}", files, "[limit]") for name, files in CASES.items()]
    for name, files, expected in rows:
        seconds, megabytes, said = measure(files())
        verdict = "WRONG" if expected not in said else "MISSED" if seconds > SECONDS or megabytes > MEGABYTES else "ok"
        print(f"{name:<38}{seconds:6.2f} s{megabytes:6.0f} MB  {verdict}")


if __name__ == "__main__":
    main()
