"""Spare WeasyPrint the resolving of percentages in boxes that have none, which is nearly all of them."""

from functools import lru_cache
from operator import itemgetter
from typing import Any

from forge.render.pdf.weasy.library import weasyprint

_percent = weasyprint.layout.percent
_SIDES = ("top", "right", "bottom", "left")
_LEAST_SIZES = ("min_width", "min_height")
_LENGTHS = (
    *(f"{part}_{side}" for part in ("margin", "padding") for side in _SIDES),
    *("width", "height", "max_width", "max_height", *_LEAST_SIZES),
)
_BORDERS = tuple(f"border_{side}_width" for side in _SIDES)
_CORNERS = tuple(f"border_{corner}_radius" for corner in ("top_left", "top_right", "bottom_right", "bottom_left"))
_lengths_of, _radii_of = itemgetter(*_LENGTHS), itemgetter(*_CORNERS)
_SQUARE = (((0, "px"), (0, "px")),) * len(_CORNERS)


def resolve_percentages(box: Any, containing_block: Any) -> None:
    """Stand in for the function that gives a box its margins, padding, borders and size."""
    style = box.style
    pixels = _in_pixels(_lengths_of(style))
    if pixels is None or style["box_sizing"] != "content-box":
        _percent.resolve_percentages(box, containing_block)
        return
    for name, length in pixels.items():
        setattr(box, name, length)
    keeps_borders = style["border_collapse"] == "collapse"  # its table has settled them
    for border in _BORDERS:
        if not (keeps_borders and hasattr(box, border)):
            setattr(box, border, style[border])


@lru_cache(maxsize=1024)
def _in_pixels(lengths: tuple[Any, ...]) -> dict[str, Any] | None:
    """Give each length by its name, unless any of them depends on the box around."""
    pixels: dict[str, Any] = {}
    for name, length in zip(_LENGTHS, lengths, strict=True):
        if length == "auto":
            pixels[name] = 0 if name in _LEAST_SIZES else length
        elif getattr(length, "unit", None) == "px":
            pixels[name] = length.value
        else:
            return None
    return pixels


def resolve_radii_percentages(box: Any) -> None:
    """Stand in for the function that rounds a box's corners."""
    if _radii_of(box.style) == _SQUARE:
        for corner in _CORNERS:
            setattr(box, corner, (0, 0))
    else:
        _percent.resolve_radii_percentages(box)
