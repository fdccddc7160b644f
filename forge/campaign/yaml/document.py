"""A YAML file as plain data, with a way back from any key to its line."""

import json
import re
from typing import Any

from forge.campaign.source import Source
from forge.campaign.yaml.repair import parse_repairing
from forge.campaign.yaml.tree import Node
from forge.core.fields import Lines, Pair, key_name
from forge.core.problem import ForgeError, Key, Problem, error, warning
from forge.core.text import fold

_FENCED = re.compile(r"\A(\s*)(?:```|~~~)[^\n]*(\n.*?)(?:\n[ \t]*(?:```|~~~)+\s*)?\Z", re.DOTALL)
_HARD_SPACE = "[\u00a0\u2007\u202f\u3000]"
_STRUCTURAL_SPACE = re.compile(rf"^(?:[ -]|{_HARD_SPACE})+|[:,]{_HARD_SPACE}+|{_HARD_SPACE}+(?:#|$)", re.MULTILINE)
_FIXED_WORDS = {"role", "kind", "paper", "theme", "system", "screen", "gang_up", "accept"}


class Document:
    """`data` holds only dicts, lists, text and None. `problems` are those that reading got past."""

    def __init__(self, source: Source) -> None:
        text = _FENCED.sub(r"\1\2\n", source.text)
        text = _STRUCTURAL_SPACE.sub(lambda match: re.sub(_HARD_SPACE, " ", match[0]), text)
        self.source = Source(source.file, text)
        tree, self.problems = parse_repairing(self.source)
        self._tree = tree or Node("mapping", 0, 0)
        if self._tree.kind != "mapping":
            raise ForgeError(*self.problems, self._at(self._not_keys(), self._tree))
        self.data: dict[str, Any] = self._plain(self._tree, "")

    def get(self, name: str) -> Any:
        """The value of a top-level key, in any letter case."""
        return next((value for key, value in self.data.items() if key_name(key) == name), None)

    def node(self, key: Key, on_key: bool = False) -> Node:
        """The node at `key`, or as near to it as the file goes."""
        node = label = self._tree
        for step in key:
            pairs = node.pairs if node.kind == "mapping" else [(c, c) for c in node.children if _filled(c)]
            if isinstance(step, int):
                found = pairs[step] if step < len(pairs) else None
            else:
                found = next((p for p in pairs if spelled(p[0].text, step)), None)
            if found is None:
                break
            label, node = found
        below_its_key = node.line != label.line
        return label if on_key or (node.kind != "scalar" and below_its_key) or not _filled(node) else node

    def locate(self, problem: Problem) -> Problem:
        return self._at(problem, self.node(problem.key, problem.on_key))

    def _at(self, problem: Problem, node: Node) -> Problem:
        return self.source.place(problem, node.line, node.column)

    def _not_keys(self) -> Problem:
        if self._tree.kind == "list" and all(item.kind == "mapping" for item in self._tree.children):
            hint = "Give each character or encounter its own file, with no hyphen before `name:`."
            return error("two-in-one", "This file is a list of entries.", hint)
        hint = "Start with a line such as `name: Iron Mei`. To convert other text, use `forge import`."
        return error("yaml-syntax", "This file has no `key: value` lines.", hint)

    def _plain(self, node: Node, under: str) -> Any:
        if node.kind == "scalar":
            return self._scalar(node, under)
        if node.kind == "mapping":
            return self._mapping(node, under)
        items = [self._plain(child, under) for child in node.children]
        return [Pair(item) if isinstance(item, dict) and len(item) == 1 else item for item in items]

    def _mapping(self, node: Node, under: str) -> dict[str, Any]:
        data: dict[str, Any] = {}
        seen: dict[str, Node] = {}
        inherited: dict[str, Any] = {}
        for key, value in node.pairs:
            same = key_name(key.text) if node is self._tree else fold(key.text)
            if key.kind != "scalar":
                hint = 'Put text that starts with { or [ in "double quotes".'
                self.problems.append(self._at(error("yaml-syntax", "YAML takes these brackets as its own.", hint), key))
            elif key.text == "<<" and value.kind == "mapping":
                inherited |= self._mapping(value, under)
            elif same in seen:
                self._twice(seen[same], key, under, top=node is self._tree)
            else:
                seen[same] = key
                data[key.text] = self._plain(value, key_name(key.text))
        return data | {key: value for key, value in inherited.items() if key not in data}

    def _twice(self, first: Node, second: Node, under: str, top: bool) -> None:
        lines = f"on lines {first.line + 1} and {second.line + 1}" if first.line != second.line else "on this line"
        message = f"`{second.text}` is given twice, {lines}."
        if top and key_name(second.text) == "name":
            hint = "If a second character or encounter starts here, give it its own file; otherwise keep one name."
            raise ForgeError(*self.problems, self._at(error("two-in-one", message, hint), second))
        code = "trait-duplicate" if under == "traits" else "key-duplicate"
        self.problems.append(self._at(error(code, message, "Keep one of them, or rename the other."), second))

    def _scalar(self, node: Node, under: str) -> str | None:
        if not node.plain:
            return node.text
        self._warn_of_cut(node, under)
        if not node.text or (node.text in ("~", "null") and under != "name"):
            return None
        rows = self.source.lines[node.line : node.end[0] + 1]
        if rows and not rows[0][: node.column].strip() and (len(rows) > 1 or node.text[0] in "•–-"):
            lines = Lines(node.text)
            bare = (re.sub(r"^[•–—*-]\s*|\s+#.*", "", row.strip()) for row in rows)
            lines.items = tuple(filter(None, bare))
            return lines
        return node.text

    def _warn_of_cut(self, node: Node, under: str) -> None:
        """`name: Ninja #3` reads as `Ninja`."""
        line = self.source.lines[min(node.end[0], len(self.source.lines) - 1)]
        rest = line[node.end[1] :].rstrip()
        if not re.match(r" #[^\s#]| # \d+$", rest) or under in _FIXED_WORDS:
            return
        if re.fullmatch(r"(?i)[\d.]+|true|false|yes|no", node.text) and under != "name":
            return
        whole = json.dumps((node.text + rest).strip(), ensure_ascii=False)
        start = line[: node.column].rstrip() + " " if node.line == node.end[0] else ""
        reads = f'"{node.text}"' if node.text else "empty"
        problem = warning(
            "yaml-comment",
            f'YAML takes "{rest.strip()}" for a comment, so this reads as {reads}.',
            f"If it is a comment, put a space after the #. If not, write:\n{start}{whole}",
        )
        self.problems.append(self.source.place(problem, node.end[0], node.end[1] + 1))


def spelled(typed: str, key: str) -> bool:
    """Whether `typed` is a way of writing `key`."""
    return key_name(typed) == key_name(key)


def _filled(node: Node) -> bool:
    return node.kind != "scalar" or not node.plain or node.text not in ("", "~", "null")
