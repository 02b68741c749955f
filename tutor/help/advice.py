"""Helps with the open step without giving it away: what is wrong with an answer, and what to try next."""

import re
from collections.abc import Iterable, Iterator

from tutor.answers import Judgement, NumberKey
from tutor.course.faq import Entry, is_for_step
from tutor.course.scope import names_in
from tutor.help import phrases
from tutor.help.context import Attempt, Context, Reply
from tutor.help.lookup import Lookup
from tutor.help.recall import Recall
from tutor.help.requests import says

ROUNDING = 0.05  # the most that rounding on the way is taken to move a result


class Adviser:
    def __init__(self, context: Context, lookup: Lookup, recall: Recall, text: str) -> None:
        self._where, self._lookup, self._recall, self._text = context, lookup, recall, text
        self._open, self._lead_in = context.open, " ".join(recall.lead_in)
        self._step_text = f"{self._lead_in} {context.question.ask if context.question else ''}"
        self.way_out = phrases.WAY_OUT if context.retrying else phrases.TRY_FIRST

    def advice(self, topic: str, *preface: str) -> Reply:
        """Follows a preface with the next hint, or else with what has not been said of the open step yet."""
        if not self._open or self._where.hints_left:
            return Reply.of(topic, *preface, hint=bool(self._open))
        said = " ".join([*self._where.said, *preface])
        leads = [text for text in self._leads() if text not in said]
        if leads or topic != "hint" and any(preface):
            return Reply.of("advice" if topic == "hint" else topic, *preface, *leads[:2])
        return Reply.of("hint", *preface, self.way_out, hint=True)

    def diagnosis(self, attempt: Attempt, plain: str) -> str:
        """Quotes an answer with what is wrong with it, if anything is known."""
        if attempt.verdict == "correct":
            return phrases.WAS_RIGHT
        found = " ".join(filter(None, self._faults(attempt, plain)))
        return found and f"{phrases.YOU_ANSWERED.format(self._as_given(attempt))} {found}"

    def idea(self) -> str:
        """Gives the statement of the step's KC. Where an idea is what is asked for, that is the answer."""
        key, words = self._open.key if self._open else None, self._lookup.words
        ideas = [self._where.course.kcs[kc].statement for kc in self._where.kcs]
        if key and key.keys() & {"text", "choice"} and key.right[0].lower() not in ("yes", "no"):
            # A rule for choosing among three alternatives that the question lists leaves work to do.
            listed = {
                words(each) for each in (*key.right, *key.wrong) if words(each) <= words(self._step_text)
            }
            is_rule = "text" in key and words(key.right[0]) in listed and len(listed - {frozenset()}) > 2
            ideas = [text for text in ideas if is_rule and not key.given_away_by(text)]
        else:
            ideas = self.safe(ideas)
        return phrases.THE_IDEA.format(ideas[0]) if ideas else ""

    def ranked(self, text: str) -> list[tuple[float, Entry]]:
        return self._lookup.expected.ranked(text, self._where.places, self._step_text)

    def withholds(self, entry: Entry) -> bool:
        named = self._where.places.difference(self._where.kcs[1:]).intersection(entry.gives_away)
        known = f"{self._step_text} {self._text}"
        return bool(self._open and (named or self._lookup.states_answer(entry.reply, self._open, known)))

    def safe(self, passages: Iterable[str]) -> list[str]:
        """Leaves out what would give the open step away. The statement and lead-in are in view anyway."""
        in_view, known = (
            (*self._recall.stated, *self._recall.lead_in, self._lead_in),
            f"{self._lead_in} {self._text}",
        )
        return [
            text
            for text in passages
            if not self._open or text in in_view or not self._lookup.gives_away(text, self._open, known)
        ]

    def _leads(self) -> Iterator[str]:
        """Gives what may help once the hints have run out, the most particular first."""
        miss, question = self._where.miss, self._open
        yield from self._faults(miss, "") if miss else ()
        ranked = self.ranked(f"{self._text} {self._as_given(miss) if miss else ''}")
        own = (entry for _, entry in ranked if is_for_step(entry, self._where.places))
        notes = (self._recall.filled(entry.reply) for entry in own if not self.withholds(entry))
        yield next((note for note in notes if note not in self._where.said), "")
        yield self.idea()
        if question and (derivation := question.derivation):
            inputs = dict.fromkeys(self._inputs(derivation.expressions[0], derivation.owner))
            yield from self.safe([phrases.INPUTS.format("; ".join(inputs))] if inputs and all(inputs) else [])

    def _inputs(self, expression: str, owner: str, depth: int = 2) -> Iterator[str]:
        """Gives the values that an expression is worked out from, with "" for any that is not in view."""
        in_view, values = self._where.values, self._where.course.values[owner]
        for name in sorted(values.keys() & set(names_in(expression))):
            if name not in in_view and depth and values[name].expression:
                yield from self._inputs(values[name].expression, owner, depth - 1)
            else:
                yield f"{name} = {in_view[name]}" if name in in_view else ""

    def _judged(self, attempt: Attempt) -> Judgement:
        return self._lookup.judge.judge(attempt.question.key, attempt.text, attempt.question.ask)

    def _as_given(self, attempt: Attempt) -> str:
        """Gives an answer in words, so an option's text and not its letter."""
        return "; ".join(self._judged(attempt).chosen) or attempt.text

    def _faults(self, attempt: Attempt, plain: str) -> Iterator[str]:
        """Gives the reply to a foreseen mistake, or else what is off; then the checks that were asked for."""
        question, judge, judgement = attempt.question, self._lookup.judge, self._judged(attempt)
        key = question.key
        is_foreseen = attempt.feedback not in ("", judgement.feedback)
        yield attempt.feedback if is_foreseen else judge.diagnose(key, attempt.text, question.ask)
        if question.several and judgement.chosen[1:] and (extra := set(judgement.chosen) - set(key.right)):
            yield phrases.EXTRA_OPTIONS.format(len(judgement.chosen), len(extra))
        if not isinstance(key, NumberKey) or judgement.reason not in ("wrong_value", "wrong_sign"):
            return
        # Of a key of zero, any remark on sign or size would be the answer.
        right = judge.judge(key, key.model_answer, question.ask).value
        ratio = (judgement.value or 0) / right if right else 0
        if key.unit and says(f"units?|{re.escape(key.unit.lower())}$", plain):
            yield phrases.NOT_THE_UNIT
        size = "large" if abs(ratio) > 1 else "small"
        is_near = abs(abs(ratio) - 1) < ROUNDING
        if ratio and says("signs?|negative|positive|minus", plain):
            yield (
                phrases.SIGN_IS_RIGHT
                if ratio > 0
                else phrases.ONLY_SIGN
                if is_near
                else phrases.SIGN_IS_WRONG
            )
        elif ratio and says(r"round\w*|close|near\w*|almost|off|sig\w* fig\w*|decimals?|too \w+", plain):
            yield phrases.NEAR if is_near else phrases.FAR.format(size)
