"""Patch WeasyPrint while a PDF is made, leaving no trace in a program that calls Forge.

Every function that is replaced is listed here. `MENDS` change the result, and `SHORTCUTS` only save time,
so any of those can be dropped at an upgrade.
The one exception has to come before WeasyPrint is loaded: `pango.py` replaces cffi's `dlopen` during that import.
"""

import contextlib
import os
import threading
from collections.abc import Iterator
from functools import cache
from typing import Any

import pydyf
import pyphen

from forge.render.pdf.weasy import (
    bleed,
    columns,
    drawings,
    fixed_sizes,
    floats,
    lines,
    long_books,
    pictures,
    quick_boxes,
    streams,
    styles,
)
from forge.render.pdf.weasy.emphasis import emphasising
from forge.render.pdf.weasy.library import weasyprint

Patch = tuple[Any, str, Any]
"""A module or class, one of its names, and what takes its place."""

_layout, _text, _Style = weasyprint.layout, weasyprint.draw.text, weasyprint.css.ComputedStyle
_split = lines.remembering(weasyprint.text.line_break.split_first_line)
_boxes, _Raster = weasyprint.formatting_structure.boxes, weasyprint.images.RasterImage
_Anonymous = weasyprint.css.AnonymousStyle
_paint = bleed.filling_bleed(weasyprint.Page.paint)

MENDS: list[Patch] = [
    (weasyprint.Page, "paint", _paint),
    (_layout.block, "block_box_layout", floats.beside_floats(_layout.block.block_box_layout)),
    (_layout.inline, "split_first_line", lines.mended(_split)),
    (_text, "draw_first_line", emphasising(_text.draw_first_line)),
    (weasyprint.svg.SVG, "draw", drawings.clipped(weasyprint.svg.SVG.draw)),
]
SHORTCUTS: list[Patch] = [
    (_layout.preferred, "split_first_line", _split),
    (_layout.inline, "strut", lines.once_a_style(_layout.inline.strut)),
    (weasyprint.images.SVGImage, "draw", streams.replaying(weasyprint.images.SVGImage.draw)),
    (_Raster, "_get_png_data", staticmethod(pictures.as_it_is(_Raster._get_png_data))),
    (_Raster, "get_x_object", pictures.once_a_picture(_Raster.get_x_object)),
    (weasyprint.HTML, "_ua_stylesheets", styles.with_lean_defaults(weasyprint.HTML._ua_stylesheets)),
    *(
        (module, "resolve_percentages", fixed_sizes.resolve_percentages)
        for module in (_layout.block, _layout.inline, _layout.table)
    ),
    (_layout.background, "resolve_radii_percentages", fixed_sizes.resolve_radii_percentages),
    (_boxes.Box, "is_in_normal_flow", quick_boxes.is_in_normal_flow),
    (_boxes.ParentBox, "page_values", quick_boxes.page_values),
    (_Style, "__missing__", styles.with_short_cut(_Style.__missing__)),
    (_Anonymous, "__missing__", styles.with_anonymous_short_cut(_Anonymous.__missing__)),
    (pydyf.Stream, "data", property(streams.compressed_once)),
    (pydyf.PDF, "page_references", property(long_books.page_references)),
    (pyphen, "language_fallback", cache(pyphen.language_fallback)),
]
FOR_A_BOOK: list[Patch] = [
    (_layout.block, "columns_layout", columns.lay_out_columns),
    (_layout, "make_all_pages", long_books.make_slim_pages),
    (weasyprint.Page, "paint", long_books.letting_go(_paint)),
]

_ONE_AT_A_TIME = threading.Lock()
_EPOCH = "SOURCE_DATE_EPOCH"


@contextlib.contextmanager
def patched(*, for_a_book: bool) -> Iterator[None]:
    with _ONE_AT_A_TIME, contextlib.ExitStack() as undo:
        for owner, name, replacement in (*MENDS, *SHORTCUTS, *(FOR_A_BOOK if for_a_book else ())):
            undo.callback(setattr, owner, name, vars(owner)[name])
            setattr(owner, name, replacement)
        if _EPOCH not in os.environ:  # without HarfBuzz's subsetter, fontTools would stamp each font with the time
            undo.callback(os.environ.pop, _EPOCH, None)
            os.environ[_EPOCH] = "0"
        yield
