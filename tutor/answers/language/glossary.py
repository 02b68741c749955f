"""A course's vocabulary: which words mean the same, and which the opposite."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, eq=False)
class Glossary:
    abbreviations: Mapping[str, list[str]] = field(default_factory=dict)  # a term, and its short forms
    synonyms: Mapping[str, list[str]] = field(default_factory=dict)  # a term, and other ways to say it
    opposites: list[list[str]] = field(default_factory=list)  # groups of terms that rule each other out
    symbols: Mapping[str, list[str]] = field(default_factory=dict)
    """A symbol without its number, and what else students write for it in a formula."""
    amounts: Mapping[str, list[str]] = field(default_factory=dict)  # an amount, and ways to say it in words
    units: Mapping[str, list[str]] = field(default_factory=dict)  # a unit, and the symbols measured in it
    generic: list[str] = field(default_factory=list)  # words that a student may leave out or add
    topics: list[str] = field(default_factory=list)
    """What questions are about. A student may add one to a whole answer: "negative work" for "negative"."""
    distinct: list[str] = field(default_factory=list)  # words that keep their endings, as "position" does
    words: list[str] = field(default_factory=list)  # other words of the subject, never taken for slips

    @classmethod
    def from_mapping(cls, data: Mapping[str, Any]) -> "Glossary":
        """Makes a glossary from what `tutor.course.glossary.load_glossary` returns."""
        return cls(**{section: entries for section, entries in data.items() if section != "version"})
