"""Other ways to turn the same HTML into PDFs. Each runs in a process of its own and prints its seconds."""

import sys
import time
from pathlib import Path

from tests.support import chromium_path


def weasyprint_loop(files):
    started = time.perf_counter()
    from weasyprint import HTML

    for file in files:
        HTML(file).write_pdf(file.with_suffix(".peer"))
    return time.perf_counter() - started


def warm_chromium(files):
    """Its start and its first page are not counted."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()

        def convert(file):
            page.goto(file.as_uri())
            page.evaluate("document.fonts.ready")
            page.pdf(path=file.with_suffix(".peer"), prefer_css_page_size=True, print_background=True)

        convert(files[0])
        started = time.perf_counter()
        for file in files:
            convert(file)
        return time.perf_counter() - started


if __name__ == "__main__":
    print(globals()[sys.argv[1]](sorted(Path(sys.argv[2]).glob("*.html"))))
