"""A campaign's own words for the game's terms, put into Forge's text and never into the author's."""

import re
from collections.abc import Callable, Mapping


def _plural(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def _article(word: str, like: str) -> str:
    vowel = re.match(r"(?i)(?!uni|use|eu|one\b)[aeiou]|hono|hour|heir", word)
    return like[0] + ("n" if vowel else "")


class Terms:
    """`plurals` is the game's list of terms; `renamed` gives each new singular and, maybe, plural.

    A term that the game lists in lower case, such as `mook`, is renamed with a capital too.
    """

    def __init__(self, plurals: Mapping[str, str], renamed: Mapping[str, tuple[str, ...]]) -> None:
        self.renamed: dict[str, str] = {}
        self._words: dict[str, str] = {}
        chosen = {term.casefold(): words for term, words in renamed.items()}
        for one, many in plurals.items():
            if words := chosen.get(one.casefold()):
                self.renamed[one] = words[0]
                for old, new in ((many, words[1] if len(words) > 1 else _plural(words[0])), (one, words[0])):
                    self._words[old] = new
                    if old.islower():
                        self._words[old.capitalize()] = new[0].upper() + new[1:]
        either = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        # Braces, paths, class names and `keys` hold names for the program, not words for people.
        self._pattern = re.compile(
            rf"(?:\b(?P<article>[Aa]n?)(?P<gap> (?:[*_\[]|<[bi]>)*))?"
            rf"(?<![\w{{/`.#-])(?P<term>{either})(?![\w}}`]|\.md|\.html)"
        )

    def rename(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Rename the terms in Forge's own `text`; `escape` keeps a new word from becoming markup."""

        def swap(match: re.Match[str]) -> str:
            word = self._words[match["term"]]
            lead = _article(word, match["article"]) + match["gap"] if match["article"] else ""
            return lead + escape(word)

        return self._pattern.sub(swap, text) if self._words else text

    def say(self, sentence: str, /, **values: object) -> str:
        """Rename the terms in `sentence`, then fill its `{fields}` with values that stay as they are."""
        return self.rename(sentence, lambda word: word.replace("{", "{{").replace("}", "}}")).format(**values)
