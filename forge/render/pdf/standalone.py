"""A PDF's HTML as one file that any browser can print, for `--keep-html`."""

import base64

from forge.render.assets import Asset
from forge.render.pdf.job import Job

FONT_FOLDER = "html-fonts"
# WeasyPrint reads no media query with a width in it, so this is for browsers alone: they cannot
# stop ruled lines at the foot of a page.
_FOR_BROWSERS = '<style media="(min-width: 1px)">.fill { display: none }</style>'


def fonts_of(job: Job) -> list[Asset]:
    """These are too large to repeat in each file, and go in FONT_FOLDER at the top of the build."""
    return [asset for asset in job.assets if asset.name.startswith("fonts/")]


def standalone_html(job: Job, size: float, depth: int) -> bytes:
    """`size` is the text size that the PDF was set at; `depth`, how many folders down the file is."""
    css = f"{job.fonts_css}{job.css}{job.credit_css}html {{ font-size: {size}pt }}{job.own_css}"
    body = '<div style="break-before: page"></div>'.join(part.body for part in job.parts)
    html = job.html(body, f"<style>{css}</style>{_FOR_BROWSERS}")
    fonts = fonts_of(job)
    for asset in job.assets:
        if asset in fonts:
            address = "../" * depth + asset.name.replace("fonts", FONT_FOLDER, 1)
        else:
            data = asset.read()
            kind = "svg+xml" if asset.name.endswith(".svg") else "png" if data.startswith(b"\x89PNG") else "jpeg"
            address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        html = html.replace(f'"{asset.name}"', f'"{address}"')
    return html.encode()
