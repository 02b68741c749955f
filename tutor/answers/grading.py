"""Does for an answer what is the same for every kind of key."""

import contextlib
import re
from dataclasses import replace

from tutor.answers.judgement import DENIED, QUESTION, SEVERAL, BadKey, ExpressionError, Judgement, unclear
from tutor.answers.keys import MAX_LENGTH, ChoiceKey, FormulaKey, IntervalKey, Key, NumberKey, TextKey
from tutor.answers.kinds.choice import ChoiceJudge
from tutor.answers.kinds.formula import FormulaJudge, InequalityJudge
from tutor.answers.kinds.interval import IntervalJudge
from tutor.answers.kinds.number import NumberJudge
from tutor.answers.kinds.text import TextJudge
from tutor.answers.language.glossary import Glossary
from tutor.answers.language.lexicon import lexicon_of, words_of
from tutor.answers.language.yes_no import is_yes_or_no_question
from tutor.answers.maths.authoring import is_quantity, split_quantity, unit_size
from tutor.answers.maths.grammar import NAME
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.asides import Doubt, Question
from tutor.answers.reading.directions import asking_sentence, directions_in
from tutor.answers.reading.formulas import is_name
from tutor.answers.reading.remarks import conflict_in, mistake_in, turns_premise
from tutor.answers.reading.reply import Reply, read
from tutor.answers.reading.unread import Kind, if_all_read
from tutor.answers.strings import rewriter

_LONGEST_QUESTION = 1000
_NO_ANSWER = ("no_number", "unknown_symbol", "no_option", "unrecognised")
_NOT_OFFERED = (*_NO_ANSWER, "several_answers", "wrong_dimension", "unread", "negated", "not_exact")
_WRONG_REASON = "That is the right answer, but not for that reason."
_flat = rewriter((r"sqrt|[ ()/^_]", ""))
_DONT_KNOW = Judgement("dont_know", "dont_know")


class Grader:
    """One key, ready for answers to one question."""

    def __init__(self, key: Key, glossary: Glossary, question: str) -> None:
        self._lexicon, self._question = lexicon_of(glossary), question[-_LONGEST_QUESTION:]
        self._kind = _of_its_kind(key, glossary, self._question)
        self._right, self._wrong = key.right, key.wrong
        self._key, self._written = key, plain_symbols(" ".join([question, *self._right, *self._wrong]))
        # An option or an example may itself read like a remark: "we don't know", "she is wrong".
        listed = key.options or (self._right if key.kind == "text" else [])
        self._listed = {as_typed(text) for text in listed}
        self._entries = self._listed | {as_typed(text) for text in self._wrong}
        kind, by_likeness = self._kind, isinstance(key, TextKey) and key.uses_likeness
        self._by_rule = kind if isinstance(kind, TextJudge | ChoiceJudge) and not by_likeness else None

    def judge(self, answer: str) -> Judgement:
        # This is how a browser posts what was ticked, so no option's text may come into it.
        if isinstance(self._key, ChoiceKey) and self._key.letters.keys() >= set(answer.split(", ")):
            return self._key.pick([ord(letter) - ord("a") for letter in answer.split(", ")])
        # One character may unfold into many.
        if len(answer) > MAX_LENGTH or len(text := plain_symbols(answer)) > MAX_LENGTH:
            return unclear("too_long", f"That is too long for me. Keep it under {MAX_LENGTH} characters.")
        if not text:
            return unclear("empty", "Give your answer, or say that you don't know.")
        reply = read(text)
        if as_typed(text) in self._entries and not self._echoes_question(reply):
            return self._kind.judge(reply)
        if reply.question:
            return self._judge_question(reply)
        if self._echoes_question(reply):
            return QUESTION
        judgement = self._judge_statement(reply)
        # Where nothing points anywhere, a last "right" only asks for a nod.
        is_tagged = text.endswith(" right") and not directions_in(self._written)
        if is_tagged and judgement.reason in ("unread", *_NO_ANSWER):
            return self.judge(text.removesuffix(" right"))
        # A formula copied from a page has the page's dot for "times", and has lost its roots and bars.
        if "⋅" in answer and judgement.verdict == "wrong" and _flat(text) in map(_flat, self._right):
            return unclear("pasted", "Pasting may have lost a root or a fraction bar. Write it out.")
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
        named, asked = (set(self._lexicon.ideas(words_of(text))) for text in (topic, self._question))
        if not (named <= asked or is_statement and judgement.verdict == "correct"):
            return QUESTION
        is_offered = judgement.reason not in _NOT_OFFERED and judgement.verdict != "dont_know"
        return self._with_reason(judgement, offered) if is_offered else QUESTION

    def _echoes_question(self, reply: Reply) -> bool:
        """To "Is it closed?", "closed?" asks what the word means."""
        asked = as_typed(asking_sentence(self._question)) if "?" in reply.typed else ""
        is_quoted = len(reply.text) > 3 and f" {as_typed(reply.text)} " in f" {asked} "
        return is_quoted and is_yes_or_no_question(asked)

    def _with_reason(self, judgement: Judgement, reply: Reply) -> Judgement:
        """Adds the reason that was given for a claim, and says so if it is one of the key's wrong answers."""
        because = judgement.because or reply.grounds
        is_marked = judgement.verdict not in ("unclear", "dont_know")
        if not (because and is_marked) or as_typed(reply.text) in self._entries:
            return replace(judgement, because="") if judgement.because else judgement
        if judgement.verdict == "correct" and self._by_rule:
            mistake = mistake_in(because, self._wrong, self._lexicon, self._question)
            # A wrong option may give the same grounds as the right one.
            if mistake and not mistake_in(because, self._right, self._lexicon, self._question):
                judgement = replace(judgement, reason="wrong_reason", feedback=_WRONG_REASON, matched=mistake)
        return replace(judgement, because=because)

    def _judge_statement(self, reply: Reply) -> Judgement:
        known = self._lexicon.words
        if self._by_rule and turns_premise(reply.text, self._question, self._lexicon):
            return unclear("unread", "That speaks of another case. Answer for the one in the question.")
        judgement = if_all_read(self._judge_claim(reply), reply, self._kind, self._written, known)
        if self._by_rule and judgement.verdict == "unclear" and not self._is_spoilt(reply):
            judgement = self._by_rule.judge_loosely(reply, judgement) or judgement
            return if_all_read(judgement, reply, self._kind, self._written, known)
        return judgement

    def _judge_claim(self, reply: Reply) -> Judgement:
        text = reply.typed
        judgement = self._kind.judge(reply)
        is_right = judgement.verdict == "correct"
        # Where d and k are symbols, "dk" is their product.
        if is_right and text.isalpha() and len(text) < 3:
            return judgement
        is_nothing = judgement == DENIED or judgement.value == 0 and "0" not in text
        is_empty = judgement.reason in _NO_ANSWER or is_nothing and Doubt.WANTS_HINT in reply.doubt
        if Doubt.GIVES_UP in reply.doubt or is_empty and Doubt.UNSURE in reply.doubt:
            return replace(_DONT_KNOW, reason="hint") if Doubt.WANTS_HINT in reply.doubt else _DONT_KNOW
        if not is_right or as_typed(reply.text) in self._listed:
            return judgement
        if self._is_spoilt(reply):
            return DENIED
        is_whole = isinstance(self._kind, TextJudge) and self._kind.is_example(reply.text)
        return self._by_rule and not is_whole and conflict_in(reply, self._kind.judge) or judgement

    def _is_spoilt(self, reply: Reply) -> bool:
        # Where an option is "the sign is wrong", those words take nothing back.
        quoted = (" wrong " in e or Doubt.DISOWNS in read(f"it is {e}").doubt for e in self._listed)
        return Doubt.DISOWNS in reply.doubt and not any(quoted)


def _of_its_kind(key: Key, glossary: Glossary, question: str) -> Kind:
    try:
        match key:
            case NumberKey():
                return NumberJudge(key, glossary, question)
            case IntervalKey():
                return _interval_judge(key, glossary, question)
            case FormulaKey() if re.search("[<>]", plain_symbols(key.model_answer)):
                return InequalityJudge(key, glossary)
            case FormulaKey():
                return FormulaJudge(key, glossary)
            case ChoiceKey():
                # Picking 0.06 kg must not be done with "60 g".
                values = _formula_judges(key.options) | _number_judges(key.options, in_own_unit=True)
                return ChoiceJudge(key, values, lexicon_of(glossary), question)
        return TextJudge(TextKey(key), _number_judges(key.right + key.wrong), lexicon_of(glossary), question)
    except ExpressionError as error:
        raise BadKey(f"The {key.kind} key is faulty. {error}") from None


def _interval_judge(key: IntervalKey, glossary: Glossary, question: str) -> Kind:
    """Makes a judge that lets each end be off by the tolerance times the width."""
    ends = key.model_answer.split(" to ")
    values = [number * unit_size(unit).value for number, unit in map(split_quantity, ends)]
    if len(values) != 2 or values[0] >= values[1]:
        raise BadKey('An interval needs its two ends, the lower first, such as "3 cm to 5 cm".')
    slack = key.tolerance * (values[1] - values[0])
    low, high = (NumberJudge(NumberKey({**key, "number": end}), glossary, question, slack) for end in ends)
    return IntervalJudge(low, high)


def _number_judges(texts: list[str], in_own_unit: bool = False) -> dict[int, Kind]:
    """Makes a judge for each option or example that is a quantity."""
    judges: dict[int, Kind] = {}
    for index, text in enumerate(text.rstrip(".") for text in texts):
        if is_quantity(text):
            question = f"in {split_quantity(text)[1]}?" if in_own_unit else ""
            judges[index] = NumberJudge(NumberKey({"number": text, "axis": "up"}), Glossary(), question)
    return judges


def _formula_judges(texts: list[str]) -> dict[int, Kind]:
    """Makes a judge for each option that is a formula."""
    plain = (text if re.search(r"[*/^=+]", text) else "" for text in map(plain_symbols, texts))
    formulas = ["" if re.search(r"(?i)[a-z]{2} [a-z]{2}", t) or is_quantity(t) else t for t in plain]
    names = re.findall(rf"(?<![A-Za-z_]){NAME}", " ".join(formulas))
    judges: dict[int, Kind] = {}
    for index, formula in enumerate(formulas):
        # One that only looked like a formula is matched by its words.
        with contextlib.suppress(BadKey):
            judges[index] = FormulaJudge(FormulaKey({"formula": formula, "symbols": names}), Glossary())
    return judges
