"""Checking Markdown and image paths, wherever in a file they are."""

from collections.abc import Iterator
from dataclasses import replace

from forge.campaign.assets import Assets
from forge.campaign.source import Source
from forge.campaign.yaml.document import Document
from forge.core import limits
from forge.core.campaign import Campaign, File
from forge.core.entries import Character, Encounter
from forge.core.fields import Invalid, Model, Picture, Sourced
from forge.core.index import Target
from forge.core.markdown.links import Link, anchors_in, links_in
from forge.core.markdown.parser import depth, parse
from forge.core.markdown.secrets import stray_mark, without_gm_blocks
from forge.core.page import Page
from forge.core.players import hidden_keys
from forge.core.problem import Key, Problem, did_you_mean, error, warning
from forge.core.text import listed, slug

_MEANT_AS_SECRET = ("dm", "secret", "master", "hidden", "private", "gm-only", "gm-note", "gm-notes", "gmnote")


def is_public(target: Target) -> bool:
    """Whether it is on the players' site."""
    if isinstance(target, Page):
        return not target.gm
    return target.reveal or (isinstance(target, Character) and target.is_hero)


class ProseChecker:
    """Collects in `images` every image that it finds."""

    def __init__(self, campaign: Campaign, assets: Assets) -> None:
        self._index = campaign.index
        self._assets = assets
        self.images: dict[tuple[str, str], File] = {}

    def model(self, model: Model, document: Document) -> Iterator[Problem]:
        seen = is_public(model) if isinstance(model, Character) else True
        if isinstance(model, Encounter):
            seen = model.reveal or model.handout
        hidden = hidden_keys(model)
        for key, text in _texts(model, ()):
            if isinstance(text, Picture):
                yield from (document.locate(replace(p, key=key)) for p in self._image(text, text.origin))
            else:
                for _, needle, problem in self._prose(text, seen and key[0] not in hidden):
                    node = document.node(key)
                    yield _place(problem, document.source, range(node.line, node.end[0] + 1), needle)

    def page(self, page: Page, source: Source) -> Iterator[Problem]:
        for line, needle, problem in self._prose(page.body[0], not page.gm):
            yield _place(problem, source, range(line, line + 1), needle)

    def _prose(self, text: Sourced, public: bool) -> Iterator[tuple[int, str, Problem]]:
        """Each problem with its line in `text`, and some words to find it by."""
        if text.count(">") + text.count("- ") > limits.NESTING and depth(text) > limits.NESTING:
            yield (
                0,
                "",
                error("limit", f"This is nested past Forge's limit of {limits.NESTING} deep.", "Flatten it."),
            )
            return
        if public:
            yield from _leaks(text)
        seen = {(line, link) for line, _, link in links_in(without_gm_blocks(text))} if public else set()
        for line, token, link in links_in(text):
            if link.kind == "image":
                problems = self._image(link.target, text.origin, anywhere=token.type == "embed")
            elif token.type == "image":
                hint = "Save it in the campaign's folder, and give its path."
                problems = iter([error("image-missing", "Forge never fetches images from the web.", hint)])
            else:
                problems = self._link(link, text.origin, (line, link) in seen)
            yield from ((line, link.target or link.anchor, problem) for problem in problems)

    def _image(self, typed: str, origin: str, anywhere: bool = False) -> Iterator[Problem]:
        try:
            self.images[origin, typed] = self._assets.image(typed, origin, anywhere)
        except Invalid as failure:
            yield error(failure.code, failure.message, failure.hint)

    def _link(self, link: Link, origin: str, public: bool) -> Iterator[Problem]:
        if link.kind == "web":
            return
        found = [] if link.kind == "unsafe" else self._index.matches(link, origin)
        if not found:
            hint = "Link to a page's .md file by its path from this one, to [[a name]], or to an https:// address."
            if link.kind != "unsafe":
                name = link.target.rpartition("/")[2].removesuffix(".md")
                hint = did_you_mean(name, self._index.names, hint).replace('"', "[[", 1).replace('"?', "]]?")
            yield warning("link-broken", f'The link to "{link.target}" leads nowhere.', hint)
        elif len(found) > 1:
            hint = f"Use an id or a path: {listed((target.id for target in found), 'or')}."
            yield warning("link-broken", f'"{link.target}" could mean {len(found)} things.', hint)
        elif public and not is_public(target := found[0]):
            show = "remove `gm: true` from" if isinstance(target, Page) else "add `reveal: true` to"
            message = f"Players can read this, but {target.name} is hidden from them."
            yield warning("link-hidden", message, f"Move it into a `> [!gm]` block, or {show} {target.file}.")
        elif link.anchor and isinstance(page := found[0], Page):
            anchors = [anchor for part in page.body for anchor in anchors_in(part)]
            if slug(link.anchor) not in anchors and link.anchor not in anchors:
                hint = did_you_mean(link.anchor, anchors, "Name one of its headings, or remove the # part.")
                yield warning("link-broken", f'{page.title} has no heading "{link.anchor}".', hint)


def _leaks(text: str) -> Iterator[tuple[int, str, Problem]]:
    """Text that looks meant for the GM, and would be shown to players."""
    hint = "Start a line with `> [!gm]`, and each line of the secret with `>`."
    if (line := stray_mark(text)) is not None:
        yield (
            line,
            "[!",
            error("gm-block", "This [!gm] starts no block, so players would see the text.", hint),
        )
    for token in parse(without_gm_blocks(text)) if "[!" in text else ():
        if token.type == "callout_open" and token.map and token.meta["kind"] in _MEANT_AS_SECRET:
            message = f"Players would see this [!{token.meta['kind']}] block."
            yield token.map[0], "[!", error("gm-block", message, hint)


def _texts(value: object, key: Key) -> Iterator[tuple[Key, Sourced]]:
    if isinstance(value, Sourced):
        if value:
            yield key, value
    elif isinstance(value, Model):
        for name in value.model_fields_set:
            yield from _texts(getattr(value, name), (*key, name))
    elif isinstance(value, tuple | dict):
        for index, item in enumerate(value.values() if isinstance(value, dict) else value):
            yield from _texts(item, (*key, index))


def _place(problem: Problem, source: Source, lines: range, needle: str) -> Problem:
    for line in lines:
        if line < len(source.lines) and needle in source.lines[line]:
            return source.place(problem, line, source.lines[line].index(needle))
    return source.place(problem, lines.start)
