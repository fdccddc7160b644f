"""YAML as a tree of nodes that know their positions. Every scalar stays the text that was typed."""

from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from forge.core import limits

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(slots=True)
class Node:
    kind: str  # scalar, list or mapping
    line: int  # from 0
    column: int
    end: tuple[int, int] = (0, 0)
    text: str = ""
    plain: bool = False  # a scalar without quotes, or a list or mapping without brackets
    children: list["Node"] = field(default_factory=list)  # a mapping's keys and values alternate
    size: int = 1  # nodes, with aliases expanded
    height: int = 1

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


class Unreadable(Exception):
    """`reason` is syntax, symbol (text taken for a tag, anchor or alias), documents, nesting or nodes."""

    def __init__(self, reason: str, *places: tuple[int, int], detail: str = "") -> None:
        super().__init__(reason)
        self.reason, self.places, self.detail = reason, places, detail


def parse_tree(text: str) -> Node | None:
    """The file's one document, or None if it is empty.

    This works from events, because composing a deeply nested file overflows the C parser's stack.
    """
    try:
        return _Builder().build(text)
    except yaml.MarkedYAMLError as failure:
        marks = [_at(mark) for mark in (failure.problem_mark, failure.context_mark) if mark]
        raise Unreadable("syntax", *marks, detail=failure.problem or "") from None
    except (yaml.YAMLError, ValueError) as failure:
        raise Unreadable("syntax", (0, 0), detail=str(failure).split("\n")[0]) from None


def _at(mark: Any) -> tuple[int, int]:
    return mark.line, mark.column


class _Builder:
    def __init__(self) -> None:
        self.top = Node("list", 0, 0)
        self.open: list[tuple[Node, str | None]] = [(self.top, None)]
        self.anchors: dict[str, Node] = {}
        self.unused: dict[str, tuple[int, int]] = {}
        self.nodes = 0

    def build(self, text: str) -> Node | None:
        for event in yaml.parse(text, Loader=_LOADER):
            place, end = _at(event.start_mark), _at(event.end_mark)
            if (getattr(event, "tag", None) or "tag:yaml.org").startswith("!"):
                raise Unreadable("symbol", place)
            if isinstance(event, yaml.ScalarEvent):
                self._count(1, 1, place)
                self._add(Node("scalar", *place, end, event.value, not event.style), event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._count(1, 1, place)
                kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
                self.open.append((Node(kind, *place, plain=not event.flow_style), event.anchor))
            elif isinstance(event, yaml.CollectionEndEvent):
                self.open[-1][0].end = end
                self._add(*self.open.pop())
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise Unreadable("symbol", place)
                node = self.anchors[event.anchor]
                self.unused.pop(event.anchor, None)
                self._count(node.size, node.height, place)
                self._add(replace(node, line=place[0], column=place[1], end=end), None)
        if self.unused:  # `name: &Co Ltd` would lose its first word
            raise Unreadable("symbol", next(iter(self.unused.values())))
        documents = [node for node in self.top.children if node.kind != "scalar" or node.text]
        if len(documents) > 1:
            raise Unreadable("documents", (documents[1].line, documents[1].column))
        return documents[0] if documents else None

    def _count(self, size: int, height: int, place: tuple[int, int]) -> None:
        self.nodes += size
        if self.nodes > limits.YAML_NODES:
            raise Unreadable("nodes", place)
        if len(self.open) + height - 2 > limits.NESTING:
            raise Unreadable("nesting", place)

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node
            if node.kind == "scalar" and not node.text.isdigit():
                self.unused[anchor] = (node.line, node.column)
        parent = self.open[-1][0]
        parent.children.append(node)
        parent.size += node.size + len(node.text) // 100  # a long text repeated by aliases costs as much
        parent.height = max(parent.height, node.height + 1)
