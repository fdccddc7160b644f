"""Explaining YAML that does not parse, with a corrected line that is known to."""

import json
import re
from collections.abc import Iterator

from forge.campaign.source import Source
from forge.campaign.yaml.tree import Node, Unreadable, parse_tree
from forge.core import limits
from forge.core.problem import ForgeError, Problem, error

_LINE = re.compile(r"(?P<lead> *(?:- +)*)(?:(?P<key>[^\s:\"'\[{*&!][^:]*|\"[^\"]*\"): +)?(?P<value>\S.*?)\s*")
_MOST_REPAIRS = 20
_LARGEST_REPAIRED = 100_000  # characters; each attempt parses the file again
_FINAL = {
    "documents": ("two-in-one", "A second character or encounter starts here.", "Give each its own file."),
    "nesting": ("limit", f"This is nested past Forge's limit of {limits.NESTING} deep.", "Flatten it."),
    "nodes": (
        "limit",
        f"With its aliases expanded, this file is past Forge's limit of {limits.YAML_NODES:,} YAML nodes.",
        "Split it, or repeat less with *aliases.",
    ),
}


def parse_repairing(source: Source) -> tuple[Node | None, list[Problem]]:
    """The tree, read past each line that could be corrected, and an error for each of those."""
    lines, problems = list(source.lines), list[Problem]()
    while isinstance(result := _attempt(lines), Unreadable):
        if result.reason in _FINAL:
            raise ForgeError(*problems, source.place(error(*_FINAL[result.reason]), *result.places[0]))
        patient = len(problems) < _MOST_REPAIRS and len(source.text) < _LARGEST_REPAIRED
        repair = _repair(lines, result) if patient else None
        if repair is None:
            raise ForgeError(*problems, _unexplained(source, result))
        number, message, lines[number] = repair
        column = next((column for line, column in result.places if line == number), 0)
        problems.append(source.place(error("yaml-syntax", message, f"Write:\n{lines[number]}"), number, column))
    return result, problems


def _attempt(lines: list[str]) -> Node | Unreadable | None:
    try:
        return parse_tree("\n".join(lines))
    except Unreadable as failure:
        return failure


def _repair(lines: list[str], failure: Unreadable) -> tuple[int, str, str] | None:
    """The first correction that gets the parser further."""
    stopped = min(failure.places[0][0], len(lines) - 1)
    earlier = next((n for n in range(stopped - 1, -1, -1) if lines[n].strip()), stopped)
    suspects = dict.fromkeys([stopped, *(line for line, _ in failure.places if line < len(lines)), earlier])
    for correct in (_spacing, _quoting, _indenting):
        for number in suspects:
            for message, line in correct(lines, number):
                result = _attempt([*lines[:number], line, *lines[number + 1 :]])
                if line != lines[number] and (not isinstance(result, Unreadable) or result.places[0][0] > stopped):
                    return number, message, line
    return None


def _spacing(lines: list[str], number: int) -> Iterator[tuple[str, str]]:
    line = lines[number]
    if re.match(r"[ -]*\t", line):
        message = "This line is indented with a tab, and YAML allows only spaces."
        yield (
            message,
            re.sub(r"^[ \t]*", lambda indent: indent[0].replace("\t", "  "), line).replace("-\t", "- "),
        )
        yield from ((message, text) for _, text in _indenting(lines, number))
    elif match := re.fullmatch(r"( *(?:- )?[^:\"'#]+?) ?(?::(?=[^\s/])|：) ?(.*)", line):
        yield "A key needs a plain colon and then a space.", f"{match[1]}: {match[2]}"
    elif match := re.fullmatch(r"( *)(?:-(?=[^\s-])|[*•–—] )(.*)", line):
        yield "A list item starts with a hyphen and a space.", f"{match[1]}- {match[2]}"
    elif match := re.fullmatch(r"([A-Za-z_]+)(?: ?=)?( [^:]*)?|( +[^\s:-][^:]*)( \d)", line.rstrip()):
        yield "This line has no colon after its key.", f"{match[1] or match[3]}:{match[2] or match[4] or ''}"


def _quoting(lines: list[str], number: int) -> Iterator[tuple[str, str]]:
    match = _LINE.fullmatch(lines[number])
    if not match:
        return
    lead, key, value = match["lead"], match["key"], match["value"]
    start = f"{lead}{key}: " if key else lead
    if (rated := re.fullmatch(r" +(?:- +)*([^\s\"{].*): +(\d+)\s*", lines[number])) and (": " in rated[1] or not key):
        yield "YAML misreads this name unless it is in quotes.", f"{lead}{_quoted(rated[1])}: {rated[2]}"
    if value[0] in "[{" and value[-1] not in "]}" and not re.search(r"[\]}]", value):
        closer = "]" if value[0] == "[" else "}"
        yield f"The {value[0]} on this line is never closed.", f"{start}{value}{closer}"
    if value[0] in "\"'" and value.count(value[0]) == 1:
        yield "The quotes on this line are never closed.", start + _quoted(value[1:].rstrip("”’"))
    elif not (key or "-" in lead or value[0] in "*&!@`%"):
        return
    elif value[0] in "*&!@`%|>\"'[{" and not re.fullmatch(r"[|>][+-]?", value):
        yield f"YAML gives a {value[0]} at the start of text a meaning of its own.", start + _quoted(value)
    elif ": " in value or value.endswith(":"):
        yield "YAML takes the colon inside this text for the start of another key.", start + _quoted(value)


def _indenting(lines: list[str], number: int) -> Iterator[tuple[str, str]]:
    above = [line for line in lines[max(0, number - 30) : number] if line.strip()]
    indents = [len(line) - len(line.lstrip(" ")) for line in reversed(above)]
    for indent in list(dict.fromkeys([*indents, *(indent + 2 for indent in indents[:1])]))[:5]:
        yield (
            "This line does not line up with the ones it belongs with.",
            " " * indent + lines[number].lstrip(),
        )


def _quoted(text: str) -> str:
    inner = re.fullmatch(r"“([^“”]*)”|'(.*)'", text)
    return json.dumps(inner[1] or inner[2] or "" if inner else text, ensure_ascii=False)


def _unexplained(source: Source, failure: Unreadable) -> Problem:
    message = f"This is not valid YAML{f' ({failure.detail})' if failure.detail else ''}."
    hint = (
        "Check the indentation, and that brackets and quotes are closed. Put text that has a colon, or"
        ' starts with a symbol, in "double quotes"; for several lines, write | after the key and indent them.'
    )
    at_end = failure.places[0][0] >= len(source.text.rstrip().split("\n"))
    return source.place(error("yaml-syntax", message, hint), *failure.places[-1 if at_end else 0])
