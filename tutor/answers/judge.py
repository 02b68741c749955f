"""The entry point. What it needs is loaded on first use, or by `warm_up`, to keep start-up short."""

import functools
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from tutor.answers.judgement import Judgement
from tutor.answers.keys import MAX_LENGTH, Key
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths import units
from tutor.answers.maths.notation import plain_symbols

if TYPE_CHECKING:
    from tutor.answers.grading import Grader
    from tutor.answers.language.meaning import Interpreter

KEYS_KEPT = 2048


class Judge:
    """Judges answers with one course's glossary. Threads may share one."""

    def __init__(self, glossary: Mapping[str, Any] | None = None) -> None:
        self._glossary = Glossary.from_mapping(glossary or {})
        self._prepared = functools.lru_cache(maxsize=KEYS_KEPT)(self._prepare)

    def warm_up(self) -> None:
        """Loads now what would otherwise delay the first answer."""
        self.judge({"text": ["one thing"], "wrong": ["another"]}, "something else")
        self.judge({"formula": "a = b*c"}, "cb")
        self.judge({"text": ["something"]}, "somthing")
        units.size("hour")

    def judge(self, key: Mapping[str, Any], answer: str, question: str = "") -> Judgement:
        """Raises BadKey for a malformed key. No answer raises."""
        return self._prepared(Key.of(key), question).judge(answer)

    def diagnose(self, key: Mapping[str, Any], answer: str, question: str = "") -> str:
        """Says which unit, sign or factor of a wrong answer is off, or "". It never states the key."""
        judgement = self.judge(key, answer, question)
        is_miss = judgement.verdict in ("wrong", "incomplete")
        return judgement.diagnosis or judgement.feedback if is_miss else ""

    def made(self, mistake: str, key: Key, answer: str, judgement: Judgement) -> bool:
        """Tells whether an answer, which got this judgement, makes a foreseen mistake."""
        if (mistaken := key.for_mistake(mistake)) is None:
            return mistake == judgement.matched or mistake in judgement.chosen
        match = self.judge(mistaken, answer)
        return match.verdict == "correct" or match.reason == "missing_unit"

    def is_question(self, text: str) -> bool:
        """Is a line, typed where no answer is expected, a question or a request to the tutor?"""
        from tutor.answers.reading.reply import read

        reply = read(plain_symbols(text[:MAX_LENGTH])[:MAX_LENGTH])
        return bool(reply.question) or "?" in reply.typed and any(map(str.isalnum, reply.typed))

    def calculate(self, text: str, values: Mapping[str, str] | None = None) -> str | None:
        """Works out "what is 3 x g?", given the amounts that names stand for; None for any other line."""
        from tutor.answers.calculator import calculation

        return calculation(text, values or {}) if len(text) <= MAX_LENGTH else None

    def mistaken_reason(self, because: str, statements: Iterable[str], question: str = "") -> str | None:
        """Returns the one of some wrong statements that a judgement's `because` repeats, if any."""
        from tutor.answers.reading.remarks import mistake_in

        return mistake_in(because, list(statements), self._interpreter.lexicon, question) or None

    def terms(self, text: str) -> list[str]:
        """Returns a text's content words in order, spelt right, stemmed and in the glossary's own terms."""
        return list(self._interpreter.meaning(text).order)

    @functools.cached_property
    def _interpreter(self) -> "Interpreter":
        from tutor.answers.language import lexicon, meaning

        return meaning.Interpreter(lexicon.lexicon_of(self._glossary), [], "")

    def _prepare(self, key: Key, question: str) -> "Grader":
        from tutor.answers.grading import Grader

        return Grader(key, self._glossary, question)
