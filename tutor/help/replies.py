"""Answers a student's question from the course. A reply depends on where they are, and never on their arm."""

import re
from typing import NamedTuple

from tutor.course.faq import is_for_step
from tutor.course.model import Step
from tutor.course.protocol import TESTS
from tutor.help import phrases
from tutor.help.advice import Adviser
from tutor.help.context import Attempt, Context, Reply
from tutor.help.lookup import Lookup, Passage
from tutor.help.recall import Recall
from tutor.help.requests import (
    COMPARISON,
    EARLIER,
    MEANING,
    OBJECTION,
    OWN_ANSWER,
    SOURCE,
    VALUE,
    plainly,
    request_in,
    says,
)

LONGEST_QUESTION = 400  # characters that are looked up
STEPS_AT_A_TIME = 3  # that "go back" shows
# How well a question matches one that the course expects.
EXACT, CERTAIN, LIKELY, POSSIBLE = 0.95, 0.85, 0.74, 0.6


def reply_to(text: str, context: Context, lookup: Lookup) -> Reply:
    if calculation := lookup.judge.calculate(text, context.values):
        return Reply.of("calculator", calculation)
    if not context.teaching:
        return Reply.of("refused", phrases.NO_HELP_IN_TEST if context.stage in TESTS else phrases.NO_TEACHING)
    return _Helper(context, lookup, text[:LONGEST_QUESTION]).reply()


class _Expected(NamedTuple):
    """The course's question that best matches the student's."""

    match: float = 0.0
    reply: str = ""  # empty if it is withheld
    is_value: bool = False
    for_step: bool = False

    @property
    def beats_definition(self) -> bool:
        """A step's own entry matches easily, even when only the meaning of one of its words is wanted."""
        return bool(self.reply) and not self.is_value and self.match >= (EXACT if self.for_step else CERTAIN)


class _Helper:
    def __init__(self, context: Context, lookup: Lookup, text: str) -> None:
        self._text, self._plain, self._where, self._lookup = text, plainly(text), context, lookup
        self._recall = Recall(context, lookup)
        self._adviser = adviser = Adviser(context, lookup, self._recall, text)
        self._safe, self._advice = adviser.safe, adviser.advice
        self._expected = self._best_expected()

    def reply(self) -> Reply:
        where, recall, plain, topic = self._where, self._recall, self._plain, request_in(self._plain)
        if topic == "back":
            return self._earlier_steps()
        if topic == "answer" and where.open:
            return self._advice(topic, self._adviser.way_out)
        is_own = says(OBJECTION if where.miss else OWN_ANSWER, plain)
        if where.last_answer and is_own and topic not in ("rules", "test", "skip", "progress"):
            return self._about_answer(where.last_answer, topic)
        particular = topic in ("hint", "problem", "again") and len(self._lookup.subject(self._text)) > 1
        if topic and self._expected.match >= (LIKELY if particular else CERTAIN):
            return self._as_expected()
        if topic == "problem" and where.problem:
            return Reply.of(topic, where.problem.statement, recall.so_far())
        if topic == "recap" and where.problem:
            return Reply.of(topic, recall.so_far(givens=True))
        if topic == "why" and not where.retrying and recall.closed:
            explained = self._explanation(recall.closed[-1])
            # "That" may also be the lead-in to the open step.
            both = recall.lead_in and not says("last|previous", plain)
            return self._advice(topic, *explained) if both else Reply.of(topic, *explained)
        if topic in ("why", "hint") and where.open:
            return self._advice("hint", self._adviser.idea() if says("formula|equation", plain) else "")
        if topic == "again":
            repeated = not where.open or "repeat" in plain
            return Reply.of(topic, phrases.AGAIN) if repeated else self._advice("hint")
        if topic == "progress":
            steps = where.problem and phrases.STEPS.format(len(where.problem.steps), len(where.steps_done))
            return Reply.of(topic, steps or "", phrases.PROGRESS.format(int(100 * where.progress)))
        if topic == "form" and where.open:
            return Reply.of(
                topic, phrases.ANSWER_FORMS["several" if where.open.several else where.open.key.kind]
            )
        if topic in phrases.HOW_IT_WORKS:
            tries = phrases.ONE_TRY_LEFT if topic == "rules" and where.retrying else ""
            return Reply.of(topic, tries, phrases.HOW_IT_WORKS[topic])
        return self._look_up() or self._guess()

    def _earlier_steps(self) -> Reply:
        """Each further request goes further back."""
        done, times = self._where.steps_done, self._where.topics.count("back")
        end = max(len(done) - STEPS_AT_A_TIME * times, min(STEPS_AT_A_TIME, len(done)))
        tells = [step.question.tell for step in done[max(end - STEPS_AT_A_TIME, 0) : end]]
        return Reply.of("back", phrases.EARLIER if tells else phrases.NO_EARLIER, *tells)

    def _explanation(self, step: Step) -> list[str]:
        """Gives a step's result with the idea behind it. Its `explain` may be a treatment, so is left out."""
        ideas = self._safe(self._where.course.kcs[kc].statement for kc in step.kcs)
        return [step.question.tell, *map(phrases.THE_IDEA.format, ideas[:1])]

    def _about_answer(self, attempt: Attempt, topic: str) -> Reply:
        """Diagnoses the student's last answer, after replying to anything else that they ask with it."""
        where, plain, (match, expected, *_) = self._where, self._plain, self._expected
        other: Reply | None = None
        if self._lookup.subject(re.sub(rf"\b(?:{OBJECTION})\b", "", plain)):
            is_expected = expected and match >= LIKELY
            other = (
                self._as_expected() if is_expected else None if says(OWN_ANSWER, plain) else self._look_up()
            )
        diagnosis = self._adviser.diagnosis(attempt, plain)
        if other and other.topic != "withheld":
            return Reply.of(other.topic, *other.texts, diagnosis if where.miss else "")
        if where.open and attempt.question.id == where.open.id:
            return self._advice("mistake", diagnosis, phrases.HOW_IT_WORKS.get(topic, ""))
        return Reply.of("mistake", diagnosis, attempt.question.tell)

    def _look_up(self) -> Reply | None:
        """Tries the sources that can be sure of a question, the surest first."""
        plain, (match, _, is_value, _) = self._plain, self._expected
        wants_value = says(VALUE, plain) and not says("mean|means|why|stands?", plain)
        if found := self._about_symbols(wants_value):
            return Reply.of("value" if wants_value else "lookup", *found)
        if not self._expected.beats_definition and (found := self._definitions(exact=True)):
            return Reply.of("lookup", *found)
        source = self._safe(self._recall.source_of_number(self._text))
        if match < CERTAIN and says(SOURCE, plain) and source:
            return Reply.of("value", *source)
        described = self._safe(self._recall.described(self._text))[:1] if wants_value else []
        # The lead-in may have brought in a value of its own, in place of the problem's.
        just_stated = is_value and match < CERTAIN and any(text in self._recall.lead_in for text in described)
        if match >= LIKELY and not just_stated and (is_value or not described or not says(EARLIER, plain)):
            return self._as_expected()
        return Reply.of("value", *described) if described else None

    def _guess(self) -> Reply:
        """Gives what probably answers a question, and then help with the step in case it does not."""
        plain, recall = self._plain, self._recall
        if says("why", plain) and (found := self._safe(recall.source_of_number(self._text))):
            return self._advice("value", *found)
        if self._expected.match >= POSSIBLE and self._expected.reply:
            return self._advice("faq", self._expected.reply)
        if says(f"{MEANING}|{COMPARISON}", plain) and (found := self._definitions()):
            return self._advice("lookup", *found)
        if " " in plain and says(VALUE, plain) and not says("why", plain) and self._where.problem:
            return self._advice("value", recall.so_far(givens=True))
        if len(self._lookup.subject(self._text)) > 2 and (found := self._passages()):
            return self._advice("lookup", found[0])
        if self._where.open:
            miss = self._where.miss
            return self._advice("unanswered", self._adviser.diagnosis(miss, plain) if miss else "")
        explained = self._explanation(recall.closed[-1]) if recall.closed else []
        return Reply.of("unanswered", phrases.NOT_FOUND, *explained)

    def _best_expected(self) -> _Expected:
        best = 0.0
        for score, entry in self._adviser.ranked(self._text):
            if score < 0.85 * best:  # only a near equal may stand in for one that is withheld
                break
            if reply := self._recall.filled(entry.reply):
                best = best or score
                if not self._adviser.withholds(entry):
                    for_step = is_for_step(entry, self._where.places)
                    return _Expected(best, reply, reply != entry.reply and not for_step, for_step)
        return _Expected(best)

    def _as_expected(self) -> Reply:
        reply = self._expected.reply
        return Reply.of("faq", reply) if reply else self._advice("withheld", phrases.WITHHELD)

    def _about_symbols(self, wants_value: bool) -> list[str]:
        """Gives the value and the meaning of each symbol, if the question is about nothing else."""
        lookup, recall = self._lookup, self._recall
        names = recall.symbols(self._text)[:3]
        others = re.sub(rf"(?i)\b(?:{'|'.join(map(re.escape, names))})\b", "", self._text)
        asks = wants_value or says(f"{MEANING}|{COMPARISON}", self._plain)
        if not asks or lookup.subject(others) or self._expected.beats_definition and not wants_value:
            return []
        found = []
        for name in names:
            value = recall.value(name)
            if not (wants_value and value):
                about = recall.about(name)
                found += about if about == self._safe(about) else self._safe(recall.spelt_out(name))
            found += [phrases.VALUE.format(value)] if value else []
        return found

    def _definitions(self, exact: bool = False) -> list[str]:
        """Defines the term that is named, or both of two. If `exact`, only when nothing else is asked."""
        lookup, plain = self._lookup, self._plain
        named = lookup.definitions(self._text)[: 2 if says(f"{COMPARISON}|and", plain) else 1]
        defined = frozenset().union(*(lookup.words(term) for term, _ in named))
        asks_value = says(r"(what'?s|is|was|are) (the|her|his|its|our)(?! diff)", plain)
        asks_meaning = says(MEANING, plain) or len(named) > 1 and self._expected.match < LIKELY
        if exact and (asks_value or not asks_meaning or lookup.subject(self._text) - defined):
            return []
        return self._safe(definition for _, definition in named)

    def _passages(self) -> list[str]:
        """Ranks the sentences that hold nearly all of a question's words, but for the step's own KCs."""
        passages = [*self._lookup.reference, *map(Passage, self._recall.stated + self._recall.told)]
        own = [self._where.course.kcs[kc].statement for kc in self._where.kcs if self._where.open]
        return self._safe(
            text for text in self._lookup.best(self._text, passages, 0.8)[:3] if text not in own
        )
