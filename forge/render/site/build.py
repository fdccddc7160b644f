"""Every file of a site."""

from collections.abc import Iterator, Sequence

from forge.render.site.files import Download, SiteFile
from forge.render.studio import Studio

SIGNATURE = b'<meta name="generator" content="Forge">'
"""In every page, so that a build can tell its own site from someone else's."""


def site_files(studio: Studio, downloads: Sequence[Download]) -> Iterator[SiteFile]:
    yield from ()
