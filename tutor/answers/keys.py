"""The kinds of key. Each knows its model answer, its options, and what gives it away.

A key is also the mapping of its fields, which is how a course stores it. `Judge` compares answers with it.
"""

import functools
import json
import re
import string
from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar, Self

from tutor.answers.judgement import BadKey, Judgement

MAX_LENGTH = 400  # of an answer, in characters
MAX_ENTRIES = MAX_ENTRY = 1000
DEFAULT_TOLERANCE = 0.01
FEWEST_SAMPLED = 10


class Key(Mapping[str, Any]):
    kind: ClassVar[str]  # the field that holds the answer, and names the kind

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = dict(fields)

    @staticmethod
    def of(fields: Any) -> "Key":
        """Makes the key that some fields describe."""
        if isinstance(fields, Key):
            return fields
        if not isinstance(fields, Mapping):
            raise BadKey('A key must be a mapping, such as {"number": "40 J"}.')
        kinds = [kind for kind in KINDS if fields.get(kind) is not None]
        if len(kinds) != 1:
            found = ", ".join(fields)[:100] or "nothing"
            raise BadKey(f"A key needs exactly one of {', '.join(KINDS)}; this has {found}.")
        return KINDS[kinds[0]](fields)

    def __getitem__(self, field: str) -> Any:
        return self._fields[field]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __hash__(self) -> int:
        return hash(self._json)

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, Key) else self._fields == other

    @functools.cached_property
    def _json(self) -> str:
        return json.dumps(self._fields, default=str)

    def replace(self, **fields: Any) -> Self:
        return type(self)(self._fields | fields)

    @property
    def right(self) -> list[str]:
        """Each right answer that the author wrote, the usual one first."""
        return self._texts(self.kind, required=True)

    @property
    def wrong(self) -> list[str]:
        """The wrong examples or options."""
        return self._texts("wrong")

    @property
    def options(self) -> list[str]:
        return self._texts("choice")

    @property
    def symbols(self) -> list[str]:
        return self._texts("symbols")

    @property
    def tolerance(self) -> float:
        given = self.get("tolerance")
        try:
            if given is None or 0 <= float(given) < 1:
                return DEFAULT_TOLERANCE if given is None else float(given)
        except (TypeError, ValueError, OverflowError):
            pass
        raise BadKey(f"The tolerance {given!r} must be a fraction from 0 to below 1, such as 0.02 for 2%.")

    @property
    def model_answer(self) -> str:
        """What a student could type to be right."""
        return self.right[0]

    def wrong_answers(self) -> list[str]:
        """Returns what a simulated student may type to be wrong. Of a choice, it returns every letter."""
        return self.wrong

    def for_mistake(self, mistake: str) -> "Key | None":
        """Returns the key that accepts a foreseen mistake; None where a judgement names it."""
        return None

    def given_away_by(self, text: str) -> str:
        """Returns the right answer that a text spells out, unless it also spells out a wrong one."""
        found = [] if any(_holds(text, wrong) for wrong in self.wrong) else self.right
        return next((right for right in found if _holds(text, right)), "")

    def _texts(self, field: str, required: bool = False) -> list[str]:
        entries = self.get(field)
        entries = [] if entries is None else entries if isinstance(entries, list) else [entries]
        if any(isinstance(entry, bool) or not isinstance(entry, str | int | float) for entry in entries):
            raise BadKey(f"The key's {field!r} must be a list of texts.")
        texts = [str(entry) for entry in entries if str(entry).strip()]
        if required and not texts:
            raise BadKey(f"The key's {field!r} is missing or empty. List at least one entry.")
        if len(texts) > MAX_ENTRIES or any(len(text) > MAX_ENTRY for text in texts):
            raise BadKey(f"The key's {field!r} may hold {MAX_ENTRIES} entries of {MAX_ENTRY} characters.")
        return texts


class NumberKey(Key):
    kind = "number"

    @property
    def value(self) -> float:
        """The number, in the key's own unit."""
        return float(self.model_answer.partition(" ")[0])

    @property
    def unit(self) -> str:
        return self.model_answer.partition(" ")[2]

    def wrong_answers(self) -> list[str]:
        return [f"{3 * self.value or 7:.4g} {self.unit}"]

    def for_mistake(self, mistake: str) -> Key:
        return self.replace(number=mistake)


class IntervalKey(Key):
    """Two amounts, as in "48.0 cm to 52.0 cm"."""

    kind = "interval"

    @property
    def right(self) -> list[str]:
        return [" to ".join(super().right)]

    def wrong_answers(self) -> list[str]:
        return [re.sub(r"[0-9.]+", lambda number: f"{3 * float(number[0]):g}", self.model_answer)]

    def for_mistake(self, mistake: str) -> Key:
        return self.replace(interval=mistake)


class FormulaKey(Key):
    """An expression, an equation or an inequality."""

    kind = "formula"

    @property
    def right(self) -> list[str]:
        return super().right + self._texts("also")

    @property
    def signed(self) -> list[str] | None:
        """The symbols that may be negative, or obtuse; None if the key does not say."""
        return None if self.get("signed") is None else self._texts("signed")

    def wrong_answers(self) -> list[str]:
        last = re.split("[=<>≤≥]", self.model_answer)[-1]
        return [f"{self.model_answer.removesuffix(last)} 3*({last}) + 1"]

    def for_mistake(self, mistake: str) -> Key:
        return FormulaKey({"formula": mistake, "symbols": self.symbols})

    def given_away_by(self, text: str) -> str:
        formula = re.sub(r"[\s*]", "", self.model_answer)
        return formula if formula in re.sub(r"[\s*]", "", text) else ""


class ChoiceKey(Key):
    kind = "choice"

    @property
    def right(self) -> list[str]:
        return self._texts("right", required=True)

    @property
    def wrong(self) -> list[str]:
        right = self.right
        return [option for option in self.options if option not in right]

    @property
    def letters(self) -> dict[str, str]:
        """Each option, by its letter."""
        return dict(zip(string.ascii_lowercase, self.options, strict=False))

    @property
    def model_answer(self) -> str:
        return ", ".join(letter for letter, option in self.letters.items() if option in self.right)

    def wrong_answers(self) -> list[str]:
        return list(self.letters)

    def pick(self, positions: Collection[int]) -> Judgement:
        """Marks the options at some positions, counted from 0, whatever their text."""
        options, right = self.options, set(self.right)
        if not set(positions) <= set(range(len(options))):
            return Judgement("unclear", "no_option", "That is not one of the options.")
        chosen = tuple(options[position] for position in sorted(set(positions)))
        if set(chosen) == right:
            return Judgement("correct", chosen=chosen)
        if chosen and set(chosen) < right:
            return Judgement("incomplete", "partial", "That is not all of them.", chosen=chosen)
        feedback = "Only one of the options is right." if len(chosen) > len(right) == 1 else ""
        return Judgement("wrong", "wrong_choice", feedback, chosen=chosen)


class TextKey(Key):
    kind = "text"

    @property
    def uses_likeness(self) -> bool:
        """Is it judged by likeness to its examples, and not by rule? That needs many on both sides."""
        return min(len(self.right), len(self.wrong)) >= FEWEST_SAMPLED and is_sample(self.right + self.wrong)


KINDS = {key.kind: key for key in Key.__subclasses__()}


def is_sample(examples: list[str]) -> bool:
    """Tells a sample of real answers, which are many and long, from the examples that an author writes."""
    return len(examples) >= FEWEST_SAMPLED and sum(len(text.split()) for text in examples) > 4 * len(examples)


def _holds(text: str, phrase: str) -> bool:
    return bool(re.search(rf"(?<![\w.^/*-]){re.escape(phrase)}(?![\w^/*-]|\.\d)", text, re.IGNORECASE))
