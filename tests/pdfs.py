"""Reading real PDFs, with libraries that had no part in making them."""

import io
import subprocess
from functools import lru_cache
from itertools import combinations
from pathlib import Path

import pdfplumber
import pypdfium2
from PIL import Image

MM = 72 / 25.4
PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}


def page_texts(pdf):
    return [" ".join(page.split()) for page in _raw_text(Path(pdf).read_bytes()).split("\f")[:-1]]


@lru_cache(maxsize=100)  # tests ask many things of one file
def _raw_text(data):
    return subprocess.run(["pdftotext", "-raw", "-", "-"], input=data, capture_output=True, check=True).stdout.decode()


def text_of(pdf):
    return " ".join(page_texts(pdf))


def squashed(text):
    """For comparing text that may have been wrapped, spaced out or set in capitals, or given curly quotes."""
    return "".join(text.split()).casefold().translate(str.maketrans("‘’“”", "''\"\""))


def has(pdf, *phrases):
    text = squashed(text_of(pdf))
    return all(squashed(phrase) in text for phrase in phrases)


def bare_pages(pdf):
    """Open a PDF in pdfplumber without its tags, which that would spend most of its time reading."""
    copy = pypdfium2.PdfDocument.new()
    copy.import_pages(pypdfium2.PdfDocument(pdf))
    copy.save(stream := io.BytesIO())
    return pdfplumber.open(stream)


def letters(pdf):
    """For each page: its width and height in mm, and its letters."""
    with bare_pages(pdf) as document:
        return [(page.width / MM, page.height / MM, _letters_of(page)) for page in document.pages]


def letters_on(pdf, index):
    """The letters of one page, from 0. Each page is slow to read."""
    with bare_pages(pdf) as document:
        return _letters_of(document.pages[index])


def _letters_of(page):
    return [char for char in page.chars if char["text"].strip() and char["size"] > 1]


def page_sizes(pdf):
    """Each page's width and height, in mm."""
    return [(page.get_width() / MM, page.get_height() / MM) for page in pypdfium2.PdfDocument(pdf)]


def faults(pdf):
    """Letters within 6 mm of an edge, and letters set on top of each other."""
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        (width, height), text, cells = page.get_size(), page.get_textpage(), {}
        for index in range(text.count_chars()):
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
            if letter.isalnum():
                left, bottom, right, top = box = text.get_charbox(index)
                if min(left, bottom, width - right, height - top) < 6 * MM:
                    found.append(f"page {number}: {letter!r} is at the edge")
                cells.setdefault((left // 30, top // 30), []).append((index, letter, box))
        for (i, one, a), (j, other, b) in (pair for cell in cells.values() for pair in combinations(cell, 2)):
            across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            smaller = min((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b))
            if j - i > 4 and across > 0 and down > 0 and across * down > smaller / 3:  # neighbours may be joined
                found.append(f"page {number}: {one!r} overlaps {other!r} at {a[0]:.0f}, {a[1]:.0f}")
    return found


def picture(pdf, page=1, dpi=40):
    """A page as poppler draws it."""
    stem = pdf.with_name(f".{pdf.stem}-{page}")
    subprocess.run(["pdftoppm", "-r", str(dpi), "-f", str(page), "-png", "-singlefile", pdf, stem], check=True)
    file = stem.with_name(stem.name + ".png")
    with Image.open(file) as image:
        drawn = image.convert("RGB")
    file.unlink()
    return drawn


def tree(folder):
    """Every file below `folder`, with its bytes. The cache of pictures is left out: it holds only what was needed."""
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if ".forge/pictures/" not in name}
