"""Plain data to a model, going on past each bad value so that one pass finds every problem."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from forge.campaign.yaml.document import Document, spelled
from forge.core.fields import Invalid, Model, key_name, parse_whole, shown
from forge.core.problem import ForgeError, Key, Problem, closest, did_you_mean, error
from forge.core.version import FORMAT

M = TypeVar("M", bound=Model)
_ATTEMPTS = 8
_MOST_PROBLEMS = 200


@dataclass
class Validated(Generic[M]):
    """`model` lacks the values at `dropped`, and is None if too little was left."""

    document: Document
    model: M | None = None
    problems: list[Problem] = field(default_factory=list)
    dropped: list[Key] = field(default_factory=list)

    def add(self, problems: Iterable[Problem]) -> None:
        """Take the rules' problems, except those that a dropped value would explain."""
        for problem in problems:
            if not any(problem.key[:1] == key[:1] for key in self.dropped):
                self.problems.append(self.document.locate(problem))

    @property
    def sound(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def validate(document: Document, model: type[M], rivals: dict[str, type[Model]] | None = None) -> Validated[M]:
    """`rivals` are other models, by what to call their files, in which an unknown key may belong."""
    _refuse_newer(document)
    result = Validated[M](document, problems=list(document.problems))
    data = document.data
    for attempt in range(_ATTEMPTS):
        try:
            result.model = model.model_validate(data, context={"file": document.source.file})
            break
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        if attempt == 0:
            found = list(_explain(errors[:_MOST_PROBLEMS], model, rivals or {}, result.dropped))
            result.problems += map(document.locate, found)
            data = copy.deepcopy(data)
        else:
            result.dropped += [details["loc"] for details in errors]
        for details in reversed(errors):
            if details["loc"] == ("name",):
                _drop(data, ("name",))
                data["name"] = document.source.file.rpartition("/")[2]
            else:
                _drop(data, details["loc"])
    return result


def _refuse_newer(document: Document) -> None:
    if (stated := parse_whole(document.get("format")) or 0) > FORMAT:
        message = f"This file is in format {stated}, and this Forge reads only up to format {FORMAT}."
        raise ForgeError(document.locate(error("format-newer", message, "Upgrade Forge to open it.", ("format",))))


def _explain(
    errors: list[ErrorDetails], model: type[Model], rivals: dict[str, type[Model]], dropped: list[Key]
) -> Iterator[Problem]:
    meant: list[Key] = []  # keys that are there, but misspelt
    for details in sorted(errors, key=lambda details: details["type"] == "missing"):
        key, kind = details["loc"], details["type"]
        name = next((step for step in reversed(key) if isinstance(step, str)), "this")
        if kind == "extra_forbidden":
            if near := closest(name, _keys_at(model, key[:-1])):
                meant.append((*key[:-1], near))
            yield _unknown(details, model, rivals)
            continue
        dropped.append(key)
        if kind == "missing":
            if key not in meant:
                yield error("key-missing", f"`{name}` is missing.", f"Add `{name}:` and its value.", key)
        elif isinstance(cause := details.get("ctx", {}).get("error"), Invalid):
            yield error(cause.code, cause.message.replace("{key}", name), cause.hint.replace("{key}", name), key)
        else:
            keys = ", ".join(_keys_at(model, key))
            wanted = f"a group of keys ({keys})" if keys else "`name: value` lines, indented beneath it"
            if kind in ("tuple_type", "list_type"):
                wanted = "a list, or `name: value` lines, indented beneath it"
            yield error("bad-value", f"`{name}` cannot be {shown(details['input'])}.", f"Write {wanted}.", key)
    dropped += [key for key in meant if len(key) == 1]


def _unknown(details: ErrorDetails, model: type[Model], rivals: dict[str, type[Model]]) -> Problem:
    key = details["loc"]
    name, known = str(key[-1]), _keys_at(model, key[:-1])
    for owner, rival in rivals.items():
        if key_name(name) in _keys_at(rival, key[:-1]):
            hint = "Remove it, or check the campaign's `system:` and which folder this file is in."
            return error("key-misplaced", f"`{name}` belongs to {owner}.", hint, key, on_key=True)
    hint = did_you_mean(name, known)
    if len(key) > 1 and details["input"] is None and not closest(name, known):
        hint = 'Inside { }, a comma ends a value: put text that has commas in "double quotes".'
    elif len(key) == 1 and parse_whole(details["input"]) is not None and not closest(name, known):
        hint = f"If it belongs under the key above, indent it by two spaces. Otherwise: {hint[0].lower()}{hint[1:]}"
    return error("key-unknown", f"`{name}` is not a key that Forge knows here.", hint, key, on_key=True)


def _keys_at(model: type[Model], key: Key) -> list[str]:
    """The keys allowed in the group at `key`."""
    for step in key:
        if isinstance(step, str):
            inner = _model_in(model.model_fields[step].annotation) if step in model.model_fields else None
            if inner is None:
                return []
            model = inner
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[Model] | None:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _drop(data: Any, key: Key) -> None:
    """Remove the value at `key`, or the nearest thing that holds it."""
    holder = slot = None
    for step in key:
        if isinstance(data, dict):
            slots = list(data)[step : step + 1] if isinstance(step, int) else [k for k in data if spelled(k, step)]
        elif isinstance(data, list) and isinstance(step, int):
            slots = [index for index, item in enumerate(data) if item is not None][step : step + 1]
        else:
            slots = []
        if not slots:
            break
        holder, slot = data, slots[0]
        data = data[slot]
    if holder is not None:
        del holder[slot]
