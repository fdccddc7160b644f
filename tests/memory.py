"""Spend less time on memory: most builds run in the tests' own processes, which last for thousands of them."""

import gc
import math
import os

import pytest

from forge.render.pdf.weasy import engine

# For the processes that this one starts. glibc would hand memory back to the system after each PDF, and ask again.
os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(500 << 20))
os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(32 << 20))


def collect_garbage_seldom():
    """As the command does."""
    gc.set_threshold(600_000, 10, 10)


collect_garbage_seldom()


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last to the end, so no collection need look at them


def pytest_runtest_setup():
    collect_garbage_seldom()  # a test before may have started a server, which sets its own pace
    gc.collect(1)  # what it left is quickest to free now, while the processor still has it at hand


@pytest.fixture(scope="session", autouse=True)
def collect_only_what_a_pdf_left():
    """Forge's own collection at each packet would look through all that this process has kept."""

    def print_pdf(job, real=engine.print_pdf):
        printed = real(job)
        gc.collect(0)
        return printed

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("forge.build.workers._FEW_PARTS", math.inf)
        patch.setattr(engine, "print_pdf", print_pdf)
        yield
