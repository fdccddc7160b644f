"""Builds that lay out only the PDFs whose pages a test will open. The rest still go through their templates."""

import io
from contextlib import contextmanager

import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream

from forge.build.steps import Steps
from forge.render.pdf.job import SIGNATURE, Job, Printed
from forge.render.pdf.weasy import engine


def blank_pages(job):
    """Stand in for a PDF where only the handling of its file matters."""
    writer, stream = PdfWriter(), io.BytesIO()
    for _ in range(2):
        writer.add_blank_page(20, 30).replace_contents(ContentStream(None, writer))
    writer.add_metadata({f"/{SIGNATURE.decode()}": job.key})
    writer.write(stream)
    return stream.getvalue()


def its_html(job):
    """Stand in for a PDF where what is on its pages matters, and not their layout."""
    return SIGNATURE + "".join((job.key, *(part.body for part in job.parts))).encode()


@contextmanager
def printing_only(is_opened, stand_in=blank_pages):
    """Lay out each PDF whose path in the build passes `is_opened`."""
    outdated, print_pdf, unopened = Steps._outdated, engine.print_pdf, set()

    def noting_paths(steps, outputs):
        for item in outdated(steps, outputs):
            if item and isinstance(item[1], Job) and not is_opened(item[0].path):
                unopened.add(item[1].key)
            yield item

    def print_if_opened(job):
        if job.key not in unopened:
            return print_pdf(job)
        unopened.remove(job.key)
        return Printed(stand_in(job), 10)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Steps, "_outdated", noting_paths)
        patch.setattr(engine, "print_pdf", print_if_opened)
        yield


def printing_none(stand_in):
    return printing_only(lambda _: False, stand_in)
