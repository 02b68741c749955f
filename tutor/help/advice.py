"""Helps with the open step without giving it away: what is wrong with an answer, and what to try next."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping

from tutor.answers import Judgement, NumberKey
from tutor.course.faq import Entry, is_for_step
from tutor.course.model import Value
from tutor.help import phrases
from tutor.help.context import Attempt, Context, Reply
from tutor.help.lookup import Lookup
from tutor.help.recall import Recall
from tutor.help.requests import says

ROUNDING = 0.05  # the most that rounding on the way is taken to move a result
_NAME = re.compile(r"([A-Za-z]\w*'*)")


def _written_out(expression: str, values: Mapping[str, Value], in_view: Container[str]) -> str:
    """Replaces each worked value that is not in view by the expression that it comes from."""
    parts = _NAME.split(expression)
    for at, name in enumerate(parts):
        if name in values and values[name].expression and name not in in_view:
            inner = _written_out(values[name].expression, values, in_view)
            parts[at] = inner if name == expression else f"({inner})"
    return "".join(parts)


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
        said, room = " ".join([*self._where.said, *preface]), 1 if sum(map(bool, preface)) > 1 else 2
        leads = [text for text in self._leads() if text not in said][:room]
        if leads or topic != "hint" and any(preface):
            return Reply.of("advice" if topic == "hint" else topic, *preface, *leads)
        return Reply.of("hint", *preface, self.way_out, hint=True)

    def diagnosis(self, attempt: Attempt, plain: str) -> str:
        """Quotes an answer with what is wrong with it, if anything is known."""
        if attempt.verdict == "correct":
            return phrases.WAS_RIGHT
        found = " ".join(filter(None, self._faults(attempt, plain)))
        return found and f"{phrases.YOU_ANSWERED.format(self._as_given(attempt))} {found}"

    def idea(self) -> str:
        """Gives the statement of the step's KC. Where an idea is what is asked for, that is the answer."""
        ideas = [self._where.course.kcs[kc].statement for kc in self._where.kcs]
        asked = self._open
        if asked and asked.key.keys() & {"text", "choice"} and asked.answer.lower() not in ("yes", "no"):
            # A rule for choosing among three alternatives that the question lists leaves work to do.
            is_rule = "text" in asked.key and re.search(r"\w, \w+ or [\w ]+\?", asked.ask)
            ideas = [text for text in ideas if is_rule and not asked.key.given_away_by(text)]
        else:
            ideas = self.safe(ideas)
        return phrases.THE_IDEA.format(ideas[0]) if ideas else ""

    def ranked(self, text: str) -> list[tuple[float, Entry]]:
        """Scores the entries that are offered here and quote no value that is still unknown."""
        ranked = self._lookup.expected.ranked(text, self._where.places, self._step_text)
        return [(score, entry) for score, entry in ranked if self._recall.filled(entry.reply)]

    def withholds(self, entry: Entry) -> bool:
        named = self._where.places.difference(self._where.kcs[1:]).intersection(entry.gives_away)
        known = f"{self._step_text} {self._text}"
        return bool(self._open and (named or self._lookup.states_answer(entry.reply, self._open, known)))

    def safe(self, passages: Iterable[str]) -> list[str]:
        """Leaves out what would give the open step away. The statement and lead-in are in view anyway."""
        in_view, asked = (*self._recall.stated, *self._recall.lead_in, self._lead_in), self._open
        known, tells = f"{self._lead_in} {self._text}", self._lookup.gives_away
        return [text for text in passages if not asked or text in in_view or not tells(text, asked, known)]

    def _leads(self) -> Iterator[str]:
        """Gives what may help once the hints have run out, the most particular first."""
        miss = self._where.miss
        ranked = self.ranked(f"{self._text} {self._as_given(miss) if miss else ''}")
        own = (entry for _, entry in ranked if is_for_step(entry, self._where.places))
        notes = (self._recall.filled(entry.reply) for entry in own if not self.withholds(entry))
        yield next((note for note in notes if note not in self._where.said), "")
        if self._open and (source := self._open.derivation):
            in_view, values = self._where.values, self._where.course.values[source.owner]
            relation = _written_out(source.expressions[0], values, in_view)
            names = dict.fromkeys(name for name in _NAME.findall(relation) if name in values)
            if miss and len(names) > 1 and names.keys() <= in_view.keys():
                known = "; ".join(f"{name} = {in_view[name]}" for name in names)
                yield from self.safe([phrases.RELATION.format(relation, known)])
        yield from self._faults(miss, "") if miss else ()
        yield self.idea()

    def _judged(self, attempt: Attempt) -> Judgement:
        return self._lookup.judge.judge(attempt.question.key, attempt.text, attempt.question.ask)

    def _as_given(self, attempt: Attempt) -> str:
        return "; ".join(self._judged(attempt).chosen) or attempt.text  # an option's text, not its letter

    def _faults(self, attempt: Attempt, plain: str) -> Iterator[str]:
        """Gives the reply to a foreseen mistake, or else what is off; then the checks that were asked for."""
        question, judgement = attempt.question, self._judged(attempt)
        key, judge = question.key, self._lookup.judge
        is_foreseen = attempt.feedback not in ("", judgement.feedback)
        yield attempt.feedback if is_foreseen else judge.diagnose(key, attempt.text, question.ask)
        if question.several and (chosen := set(judgement.chosen)) and not is_foreseen:
            yield phrases.OPTIONS.format(len(chosen), len(chosen & set(key.right)))
        if not isinstance(key, NumberKey) or judgement.reason not in ("wrong_value", "wrong_sign"):
            return
        # Of a key of zero, any remark on sign or size would be the answer.
        right = judge.judge(key, key.model_answer, question.ask).value
        ratio = (judgement.value or 0) / right if right else 0
        if key.unit and says(f"units?|{re.escape(key.unit.lower())}$", plain):
            yield phrases.NOT_THE_UNIT
        is_near = abs(abs(ratio) - 1) < ROUNDING
        wrong = phrases.ONLY_SIGN if is_near else phrases.SIGN_IS_WRONG
        if says("signs?|negative|positive|minus", plain):
            yield phrases.SIGN_IS_RIGHT if ratio > 0 else wrong if ratio else phrases.NOT_THE_SIGN
        elif says(
            r"round\w*|close|near\w*|almost|(?<!took )off|ballpark|fig\w*s|decimals?|too (hi|lo|b|s|la)\w+",
            plain,
        ):
            size = f": it is too {'large' if abs(ratio) > 1 else 'small'}" if ratio else ""
            yield phrases.FAR.format(size) if not is_near else phrases.NEAR if ratio > 0 else wrong
