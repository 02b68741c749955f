"""Helps with the open step without giving it away: what is wrong with an answer, and what to try next."""

import re
from collections.abc import Iterable, Iterator

from tutor.answers import FormulaKey, Judgement, NumberKey
from tutor.course.faq import Entry, is_for_step
from tutor.course.scope import names_in
from tutor.help import phrases, slips
from tutor.help.context import Attempt, Context, Reply
from tutor.help.lookup import Lookup
from tutor.help.recall import Recall
from tutor.help.requests import says

ROUNDING = 0.05  # the most that rounding on the way is taken to move a result
RELATED = 0.6  # the least match with an entry that is given beside other help
NEWS = 0.2  # the least share of a lead's words that must not have been said yet


class Adviser:
    def __init__(self, context: Context, lookup: Lookup, recall: Recall, text: str) -> None:
        self._where, self._lookup, self._recall, self._text = context, lookup, recall, text
        self._open, self._lead_in = context.open, " ".join(recall.lead_in)
        self._step_text = f"{self._lead_in} {context.question.ask if context.question else ''}"
        self.way_out = phrases.WAY_OUT if context.retrying else phrases.TRY_FIRST

    def advice(self, topic: str, *preface: str) -> Reply:
        """Follows a preface with the next hint, or else with what has not been said of the open step yet."""
        if self._where.miss and topic in ("mistake", "unanswered", "faq"):
            preface = (self._related([*self._where.said, *preface]), *preface)
        if not self._open or self._where.hints_left:
            return Reply.of(topic, *preface, hint=bool(self._open))
        said, room = [*self._where.said, *preface], 1 if sum(map(bool, preface)) > 1 else 2
        leads = [text for text in self._leads() if self._is_news(text, said)][:room]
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
            # A rule for choosing a sign, or among three alternatives that are listed, leaves work to do.
            is_rule = "text" in asked.key and re.search(r"\w, \w+ or [\w ]+\?|\bsign\b", asked.ask)
            ideas = [text for text in ideas if is_rule and not asked.key.given_away_by(text)]
        else:
            ideas = self.safe(ideas)
        return phrases.THE_IDEA.format(ideas[0]) if ideas else ""

    def example(self) -> str:
        """Gives the result of the latest earlier step on the same KC, unless that would answer this one."""
        alike = (step for step in reversed(self._where.steps_done) if step.kcs[0] in self._where.kcs[:1])
        return next(map(phrases.EXAMPLE.format, self.safe(step.question.tell for step in alike)), "")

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

    def _is_news(self, text: str, said: Iterable[str]) -> bool:
        words = self._lookup.words
        return all(
            text not in each and len(words(text) - words(each)) >= NEWS * len(words(text)) for each in said
        )

    def _related(self, said: Iterable[str]) -> str:
        """Gives the course's reply to the belief behind a line, which matches its question only loosely."""
        subject, words = self._lookup.subject(self._text), self._lookup.words
        for score, entry in self.ranked(self._text)[:5]:
            is_about_it = score >= RELATED and len(subject & words(" ".join(entry.ask))) > 1
            if is_about_it and not is_for_step(entry, self._where.places) and not self.withholds(entry):
                return reply if self._is_news(reply := self._recall.filled(entry.reply), said) else ""
        return ""

    def _leads(self) -> Iterator[str]:
        """Gives what may help once the hints have run out, the most particular first."""
        miss = self._where.miss
        ranked = self.ranked(f"{self._text} {self._as_given(miss) if miss else ''}")
        here = {self._open.id, self._open.id.rpartition("/")[2]} if self._open else set()
        own = (entry for _, entry in ranked if here.intersection(entry.at))
        notes = (self._recall.filled(entry.reply) for entry in own if not self.withholds(entry))
        yield next((note for note in notes if note not in self._where.said), "")
        if self._open and (source := self._open.derivation):
            in_view, values = self._where.values, self._where.course.values[source.owner]
            relation = slips.written_out(source.expressions[0], values, in_view)
            names = dict.fromkeys(name for name in names_in(relation) if name in values)
            if miss and len(names) > 1 and names.keys() <= in_view.keys():
                known = "; ".join(f"{name} = {in_view[name]}" for name in names)
                yield from self.safe([phrases.RELATION.format(relation, known)])
        yield from self._faults(miss, "") if miss else ()
        yield self.idea()
        yield from notes

    def _judged(self, attempt: Attempt) -> Judgement:
        return self._lookup.judge.judge(attempt.question.key, attempt.text, attempt.question.ask)

    def _as_given(self, attempt: Attempt) -> str:
        return "; ".join(self._judged(attempt).chosen) or attempt.text  # an option's text, not its letter

    def _faults(self, attempt: Attempt, plain: str) -> list[str]:
        """Gives the reply to a foreseen mistake, or else what is off; then the checks that were asked for."""
        question, judgement = attempt.question, self._judged(attempt)
        key, judge = question.key, self._lookup.judge
        is_foreseen = attempt.feedback not in ("", judgement.feedback)
        found = attempt.feedback if is_foreseen else self._slip(attempt, judgement)
        found, checks = found or judge.diagnose(key, attempt.text, question.ask), []
        if question.several and (chosen := set(judgement.chosen)) and not is_foreseen:
            right_ones = len(chosen & set(key.right))
            checks = [
                phrases.OPTIONS.format(len(chosen), right_ones)
                if chosen - set(key.right)
                else phrases.ALL_RIGHT
            ]
        if isinstance(key, NumberKey) and judgement.reason in ("wrong_value", "wrong_sign"):
            # Of a key of zero, any remark on sign or size would be the answer.
            right = judge.judge(key, key.model_answer, question.ask).value
            checks = list(_checks((judgement.value or 0) / right if right else 0, key.unit, plain))
        return [found, *(check for check in checks if check not in found)]

    def _slip(self, attempt: Attempt, judgement: Judgement) -> str:
        key, source, where = attempt.question.key, attempt.question.derivation, self._where
        if isinstance(key, FormulaKey) and judgement.verdict == "wrong":
            return slips.in_formula(attempt.text, key, self._lookup.judge)
        if isinstance(key, NumberKey) and source and judgement.value and judgement.reason == "wrong_value":
            values = where.course.values[source.owner]
            return slips.in_number(judgement.value, key.unit, source.expressions[0], values, where.values)
        return ""


def _checks(ratio: float, unit: str, plain: str) -> Iterator[str]:
    """Answers a question on the unit, sign or size of a number that is `ratio` times the right one."""
    if unit and says(f"units?|{re.escape(unit.lower())}$", plain):
        yield phrases.NOT_THE_UNIT
    is_near = abs(abs(ratio) - 1) < ROUNDING
    wrong = phrases.ONLY_SIGN if is_near else phrases.SIGN_IS_WRONG
    if says(r"signs?|(be|it|a|just|why) (negative|positive|minus)", plain):
        yield phrases.SIGN_IS_RIGHT if ratio > 0 else wrong if ratio else phrases.NOT_THE_SIGN
    elif says(r"round\w*|close|near\w*|almost|(?<!took )off|ballpark|fig\w*s|too (hi|lo|b|s|la)\w+", plain):
        size = f": it is too {'large' if abs(ratio) > 1 else 'small'}" if ratio else ""
        yield phrases.FAR.format(size) if not is_near else phrases.NEAR if ratio > 0 else wrong
