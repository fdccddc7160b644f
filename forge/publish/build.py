"""A build: make what has changed, keep what has not, remove what is no longer wanted."""

import errno
import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from forge.core import bundled
from forge.core.campaign import Campaign
from forge.core.problem import ForgeError
from forge.publish.complaints import complaints, failed
from forge.publish.guard import check_destination
from forge.publish.plan import Output, plan
from forge.publish.result import GROUPS, Built, Options
from forge.publish.store import Store, cannot_write
from forge.publish.workers import Workers
from forge.render.pdf.job import Job, Printed
from forge.render.pdf.standalone import FONT_FOLDER, fonts_of, standalone_html
from forge.render.site.build import site_files
from forge.render.site.files import Download
from forge.render.studio import Studio

SITES = ("site", "gm/site")


Progress = Callable[[int, int, str], None]
"""Told the steps done, the steps in all, and the path just finished or else what is going on."""


def build(campaign: Campaign, options: Options, workers: Workers, progress: Progress = lambda *_: None) -> Built:
    gm = Studio(campaign)
    outputs = list(plan(gm))
    sites = SITES if "site" in options.groups and not campaign.only else ()
    chosen = [output for output in outputs if output.group in options.groups]
    built = Built(options.out)
    try:
        check_destination(campaign, options.out, (output.path for output in chosen), sites)
        with Store(options.out).opened(lambda: progress(0, 1, "Waiting for another build of this folder")) as store:
            run = _Run(campaign, options, store, built, partial(_counter(progress), len(chosen) + len(sites)))
            run.print_pdfs(chosen, workers)
            ready = run.ready(outputs) if sites else []
            for folder, studio in zip(sites, (gm.for_players, gm), strict=False):
                run.write_site(folder, studio, [o for o in ready if studio is gm or o.on_players_site])
            if not campaign.only:
                run.remove_stale()
    except OSError as failure:
        built.problems.append(cannot_write(Path(failure.filename or options.out), failure))
    except ForgeError as failure:
        built.problems += failure.problems
    built.problems = list(dict.fromkeys(built.problems))
    return built


def _counter(progress: Progress) -> Callable[[int, str], None]:
    done: list[str] = []

    def step(total: int, path: str) -> None:
        done.append(path)
        progress(len(done), total, path)

    return step


@cache
def _program() -> str:
    """Stands for the code and fonts that turn HTML into files, so that an upgrade rebuilds them."""
    digest = hashlib.sha256(f"{version('weasyprint')} {version('pillow')}".encode())
    for path in sorted([*(bundled.PACKAGE / "render").rglob("*.py"), bundled.PACKAGE / "core" / "svg.py"]):
        digest.update(path.read_bytes())
    for path in sorted((bundled.TEMPLATES / "fonts").iterdir()):
        digest.update(f"{path.name} {path.stat().st_size}".encode())
    return digest.hexdigest()[:16]


@dataclass
class _Run:
    campaign: Campaign
    options: Options
    store: Store
    built: Built
    step: Callable[[str], None]
    wanted: set[str] = field(default_factory=set)
    fresh: set[str] = field(default_factory=set)

    def print_pdfs(self, outputs: Sequence[Output], workers: Workers) -> None:
        self.wanted.update(output.path for output in outputs)
        with closing(workers.run(self._outdated(outputs))) as results:
            for output, job, result in results:
                if isinstance(result, Printed):
                    self._keep(output, job, result)
                elif isinstance(result, str):
                    self.built.problems.append(failed(output, result))
                else:  # no PDF can be made on this computer
                    self.built.problems.append(result)
                    return

    def ready(self, outputs: Sequence[Output]) -> list[Output]:
        """The PDFs that a site may offer. One left by an earlier build may hold what is now hidden."""
        return [
            output
            for output in outputs
            if output.path in self.fresh
            or (output.path in self.store.records and self.store.is_current(output.path, _program() + output.job().key))
        ]

    def write_site(self, folder: str, studio: Studio, pdfs: Sequence[Output]) -> None:
        downloads = [Download(f"downloads/{o.path}", o.title, o.kind, o.subject) for o in pdfs]
        for file in site_files(studio, downloads):
            if isinstance(file.content, bytes):
                self._write(f"{folder}/{file.path}", "site", file.content)
            else:
                self._copy(f"{folder}/{file.path}", "site", file.content.name, file.content.read)
        for pdf, download in zip(pdfs, downloads, strict=True):
            digest = self.store.records[pdf.path].digest
            self._copy(f"{folder}/{download.path}", "site", digest, partial(self.store.read, pdf.path))
        self.step(folder)

    def remove_stale(self) -> None:
        everything = self.options.groups == frozenset(GROUPS)
        for path in self.store.stale(self.options.groups | ({FONT_FOLDER} if everything else set()), self.wanted):
            try:
                if self.store.remove(path):
                    self.built.removed.append(path)
            except OSError as failure:
                self.built.problems.append(cannot_write(self.options.out / path, failure))

    def _outdated(self, outputs: Sequence[Output]) -> Iterator[tuple[Output, Job]]:
        for output in outputs:
            job = output.job()
            if not self.options.force and self.store.is_current(output.path, _program() + job.key):
                self.built.unchanged.append(output.path)
                self._finish(output, job)
            else:
                yield output, job

    def _keep(self, output: Output, job: Job, printed: Printed) -> None:
        problems = list(complaints(self.campaign, output, printed))
        self.built.problems += problems
        # One with a warning is made again next time: it repeats the warning, or finds the new font.
        key = "" if problems else _program() + job.key
        if self._write(output.path, output.group, printed.pdf, key, printed.size):
            self._finish(output, job)

    def _finish(self, output: Output, job: Job) -> None:
        self.fresh.add(output.path)
        if self.options.keep_html:
            html = standalone_html(job, self.store.records[output.path].size, output.path.count("/"))
            self._write(output.path.removesuffix(".pdf") + ".html", output.group, html)
            for font in fonts_of(job):
                self._copy(font.name.replace("fonts", FONT_FOLDER, 1), FONT_FOLDER, font.name, font.read)
        self.step(output.path)

    def _copy(self, path: str, group: str, name: str, read: Callable[[], bytes]) -> None:
        """Write a file whose `name` stands for its content, reading it only if need be."""
        if path in self.wanted:
            return
        if not self.options.force and self.store.is_current(path, _program() + name):
            self.wanted.add(path)
            self.built.unchanged.append(path)
        else:
            self._write(path, group, read(), _program() + name)

    def _write(self, path: str, group: str, data: bytes, key: str = "", size: float = 0) -> bool:
        self.wanted.add(path)
        try:
            changed = self.store.write(path, group, data, key, size)
        except OSError as failure:
            self.built.problems.append(cannot_write(self.options.out / path, failure))
            if failure.errno in (errno.ENOSPC, errno.EFBIG, errno.EROFS):
                raise ForgeError from None
            return False
        (self.built.written if changed or self.options.force else self.built.unchanged).append(path)
        return True
