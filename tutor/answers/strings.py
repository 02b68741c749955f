"""The English word list, and helpers for tables of regular expressions."""

import functools
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spellchecker import SpellChecker

Rule = tuple[str, str | Callable[[re.Match[str]], str]]
_BRITISH = {r"(?<=[tb])re(?=s?$)": "er", "our": "or", r"is(?=e|ing|ation)": "iz", "sulph": "sulf"}


@functools.cache
def _words() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker()


def american(word: str) -> str:
    """Returns the word as the word list spells it, if it is a British spelling."""
    forms = (re.sub(ending, other, word) for ending, other in _BRITISH.items())
    return word if word in _words() else next((form for form in forms if form in _words()), word)


def is_word(word: str) -> bool:
    return american(word) in _words()


def neighbours(word: str) -> set[str]:
    """Returns the real words that are one slip away."""
    return _words().known(_words().edit_distance_1(word))


def any_of(table: str) -> str:
    """One pattern from a table whose entries are set apart by " | " or by line ends."""
    return "(?:" + "|".join(re.split(r" \| |\s*\n\s*", table.strip())) + ")"


def rewriter(*rules: Rule, flags: int = re.IGNORECASE) -> Callable[[str], str]:
    """A function that applies each (pattern, replacement) in turn."""
    compiled = [(re.compile(pattern, flags), replacement) for pattern, replacement in rules]

    def rewrite(text: str) -> str:
        for pattern, replacement in compiled:
            text = pattern.sub(replacement, text)
        return text

    return rewrite


def pairs(table: str) -> dict[str, str]:
    """Reads a table of "name:value" entries."""
    return dict(entry.split(":") for entry in table.split())
