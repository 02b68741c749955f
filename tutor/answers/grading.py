"""Does for an answer what is the same for every kind of key."""

import contextlib
import re
from dataclasses import replace

from tutor.answers.judgement import (
    DENIED,
    MAX_LENGTH,
    QUESTION,
    SEVERAL,
    BadKey,
    ExpressionError,
    Judgement,
    unclear,
)
from tutor.answers.keys import DEFAULT_TOLERANCE, MAX_ENTRY_LENGTH, ChoiceKey, FormulaKey, Key, NumberKey
from tutor.answers.kinds import Kind, ValueJudge
from tutor.answers.kinds.choice import ChoiceJudge
from tutor.answers.kinds.formula import FormulaJudge
from tutor.answers.kinds.number import NumberJudge
from tutor.answers.kinds.text import TextJudge
from tutor.answers.language.glossary import Glossary
from tutor.answers.language.lexicon import lexicon_of, words_of
from tutor.answers.language.yes_no import is_yes_or_no_question
from tutor.answers.maths.authoring import is_quantity, split_quantity
from tutor.answers.maths.grammar import NAME
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.asides import Doubt
from tutor.answers.reading.consistency import conflict_in, mistake_in, quotes_both
from tutor.answers.reading.directions import asking_sentence
from tutor.answers.reading.formulas import is_name
from tutor.answers.reading.questions import Question
from tutor.answers.reading.reply import Reply, read

_NO_ANSWER = ("no_number", "unknown_symbol", "no_option", "unrecognised")
_NOT_OFFERED = (*_NO_ANSWER, "several_answers", "wrong_dimension", "unknown_unit", "negated", "not_exact")
_WRONG_REASON = "That is the right answer, but not for that reason."
_DONT_KNOW = Judgement("dont_know", "dont_know")


class Grader:
    """One key, ready for answers to one question."""

    def __init__(self, key: Key, glossary: Glossary, question: str) -> None:
        self._glossary, self._question = glossary, question[-MAX_ENTRY_LENGTH:]
        self._kind = _of_its_kind(key, glossary, self._question)
        # An option or an example may itself read like a remark: "we don't know", "she is wrong".
        self._right, self._wrong = key.right, key.wrong
        listed = key.options or (self._right if key.kind == "text" else [])
        self._listed = {as_typed(text) for text in listed}
        self._entries = self._listed | {as_typed(text) for text in self._wrong}
        by_likeness = isinstance(self._kind, TextJudge) and self._kind.likeness
        self._by_rule = (
            self._kind if isinstance(self._kind, TextJudge | ChoiceJudge) and not by_likeness else None
        )

    def judge(self, answer: str) -> Judgement:
        # One character may unfold into many.
        if len(answer) > MAX_LENGTH or len(text := plain_symbols(answer)) > MAX_LENGTH:
            return unclear("too_long", f"That is too long for me. Keep it under {MAX_LENGTH} characters.")
        if not text:
            return unclear("empty", "Type your answer, or say that you don't know.")
        reply = read(text)
        if as_typed(text) in self._entries and not self._echoes_question(reply):
            return self._kind.judge(reply)
        if reply.question:
            return self._judge_question(reply)
        if self._echoes_question(reply):
            return QUESTION
        judgement = self._judge_statement(reply)
        # "this or that?" asks which, and a lone symbol with a question mark asks what it is.
        is_either = judgement == SEVERAL and len(reply.text) > 12
        is_wondering = is_either or is_name(judgement.formula) and judgement.verdict != "correct"
        if (judgement.reason in _NO_ANSWER or is_wondering) and text.endswith("?"):
            return QUESTION
        return self._with_reason(judgement, reply)

    def _judge_question(self, reply: Reply) -> Judgement:
        """Grades a question only if it plainly offers an answer to the step, as "is it 12 m?" does."""
        answer, topic, is_statement = reply.question or Question()
        offered = reply if is_statement else read(f"{answer}?")
        if not answer or self._echoes_question(offered):
            return QUESTION
        judgement = self._judge_statement(offered)
        # "the mass is 2 kg?" checks a given, unless the step asks for it.
        if (
            topic
            and not self._is_asked_about(topic)
            and not (is_statement and judgement.verdict == "correct")
        ):
            return QUESTION
        is_offered = judgement.reason not in _NOT_OFFERED and judgement.verdict != "dont_know"
        return self._with_reason(judgement, offered) if is_offered else QUESTION

    def _is_asked_about(self, topic: str) -> bool:
        lexicon = lexicon_of(self._glossary)
        return set(lexicon.ideas(words_of(topic))) <= set(lexicon.ideas(words_of(self._question)))

    def _echoes_question(self, reply: Reply) -> bool:
        """To "Is it closed?", "closed?" asks what the word means."""
        if "?" not in reply.typed or not reply.text:
            return False
        asked = as_typed(asking_sentence(self._question))
        return (
            is_yes_or_no_question(asked)
            and f" {as_typed(reply.text)} " in f" {asked} "
            and len(reply.text) > 3
        )

    def _with_reason(self, judgement: Judgement, reply: Reply) -> Judgement:
        """Adds the reason that was given for a claim, and says so if it is one of the key's wrong answers."""
        because = judgement.because or reply.grounds
        if (
            not because
            or judgement.verdict in ("unclear", "dont_know")
            or as_typed(reply.text) in self._entries
        ):
            return replace(judgement, because="") if judgement.because else judgement
        if judgement.verdict == "correct" and self._by_rule:
            lexicon = lexicon_of(self._glossary)
            mistake = mistake_in(because, self._wrong, lexicon, self._question)
            # A wrong option may give the same grounds as the right one.
            if mistake and not mistake_in(because, self._right, lexicon, self._question):
                judgement = replace(judgement, reason="wrong_reason", feedback=_WRONG_REASON, matched=mistake)
        return replace(judgement, because=because)

    def _judge_statement(self, reply: Reply) -> Judgement:
        text = reply.typed
        judgement = self._kind.judge(reply)
        is_right = judgement.verdict == "correct"
        # Where d and k are symbols, "dk" is their product.
        if is_right and text.isalpha() and len(text) < 3:
            return judgement
        if Doubt.GIVES_UP in reply.doubt or judgement.reason in _NO_ANSWER and Doubt.UNSURE in reply.doubt:
            return replace(_DONT_KNOW, reason="hint") if Doubt.WANTS_HINT in reply.doubt else _DONT_KNOW
        if judgement.verdict not in ("correct", "unclear") or as_typed(reply.text) in self._listed:
            return judgement
        if self._disowns(reply):
            return DENIED if is_right else judgement
        if self._by_rule and quotes_both(reply, self._entries, self._kind.judge):
            return SEVERAL
        if self._by_rule and is_right:
            judgement = conflict_in(reply, self._kind.judge) or judgement
        if self._by_rule and judgement.verdict == "unclear":
            return self._by_rule.judge_loosely(reply, judgement) or judgement
        return judgement

    def _disowns(self, reply: Reply) -> bool:
        """Where an option is "the sign is wrong", those words take nothing back."""
        return Doubt.DISOWNS in reply.doubt and not any(
            Doubt.DISOWNS in read(f"it is {entry}").doubt or " wrong " in entry and "wrong" in reply.typed
            for entry in self._listed
        )


def _of_its_kind(key: Key, glossary: Glossary, question: str) -> Kind:
    try:
        match key:
            case NumberKey():
                return NumberJudge(
                    str(key["number"]), key.tolerance, glossary, question, str(key.get("axis") or "")
                )
            case FormulaKey():
                return FormulaJudge(key.right, key.symbols, glossary, key.signed)
            case ChoiceKey():
                # Picking 0.06 kg must not be done with "60 g".
                values = _formula_keys(key.options) | _number_keys(key.options, in_own_unit=True)
                return ChoiceJudge(key, values, lexicon_of(glossary), question)
        right, wrong = key.right, key.wrong
        return TextJudge(right, wrong, _number_keys(right + wrong), lexicon_of(glossary), question)
    except ExpressionError as error:
        raise BadKey(f"The {key.kind} key is faulty. {error}") from None


def _number_keys(texts: list[str], in_own_unit: bool = False) -> dict[int, ValueJudge]:
    """Makes a key for each option or example that is a quantity."""
    amounts = {index: text.rstrip(".") for index, text in enumerate(texts) if is_quantity(text)}
    return {
        index: NumberJudge(
            text, DEFAULT_TOLERANCE, Glossary(), f"in {split_quantity(text)[1]}?" if in_own_unit else "", "up"
        )
        for index, text in amounts.items()
    }


def _formula_keys(texts: list[str]) -> dict[int, ValueJudge]:
    """Makes a key for each option that is a formula."""
    formulas = {
        index: text
        for index, text in enumerate(map(plain_symbols, texts))
        if re.search(r"[*/^=+]", text)
        and not (re.search(r"[A-Za-z]{2} [A-Za-z]{2}", text) or is_quantity(text))
    }
    names = re.findall(rf"(?<![A-Za-z_]){NAME}", " ".join(formulas.values()))
    keys: dict[int, ValueJudge] = {}
    for index, formula in formulas.items():
        # One that only looked like a formula is matched by its words.
        with contextlib.suppress(BadKey):
            keys[index] = FormulaJudge([formula], names, Glossary())
    return keys
