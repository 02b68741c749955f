"""Answers a student's question from the course. A reply depends on where they are, and never on their arm."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor.course.faq import Entry, is_for_step, places
from tutor.course.model import Step
from tutor.course.protocol import TESTS
from tutor.help import phrases
from tutor.help.advice import as_given, diagnosis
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
    if calculation := lookup.judge.calculate(text):
        return _reply("calculator", calculation)
    if not context.teaching:
        return _reply("refused", phrases.NO_HELP_IN_TEST if context.stage in TESTS else phrases.NO_TEACHING)
    return _Helper(context, lookup, text[:LONGEST_QUESTION]).reply()


def _reply(topic: str, *texts: str) -> Reply:
    return Reply(topic, [text for text in dict.fromkeys(texts) if text])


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
        self._text, self._plain = text, plainly(text)
        self._where, self._lookup, self._problem = context, lookup, context.problem
        step, question = context.step, context.question
        # The step that is being asked, which no reply may give away.
        self._open = question if context.is_open else None
        self._closed: list[Step] = [*context.steps_done, *([step] if step and not self._open else [])]
        self._recall = Recall(context, self._lookup, self._closed)
        self._lead_in = " ".join(self._recall.lead_in)
        self._here = places(step, self._problem)
        self._context = f"{self._lead_in} {question.ask if question else ''}"
        self._ranked = self._lookup.expected.ranked(text, self._here, self._context)
        self._expected = self._best_expected()
        last = context.last_answer
        is_miss = last and last.verdict in ("wrong", "incomplete")
        self._miss = last if is_miss and last and self._open and last.question.id == self._open.id else None

    def reply(self) -> Reply:
        problem, recall, topic = self._problem, self._recall, request_in(self._plain)
        if topic == "back":
            return self._earlier_steps()
        if topic == "answer" and self._open:
            return self._advice(topic, phrases.WAY_OUT if self._where.retrying else phrases.TRY_FIRST)
        last, is_own = self._where.last_answer, says(OBJECTION if self._miss else OWN_ANSWER, self._plain)
        if last and is_own and topic not in ("rules", "test", "skip", "progress"):
            return self._about_answer(last, topic)
        particular = topic in ("hint", "problem", "again") and len(self._lookup.subject(self._text)) > 1
        if topic and self._expected.match >= (LIKELY if particular else CERTAIN):
            return self._as_expected()
        if topic == "problem" and problem:
            return _reply(topic, problem.statement, recall.so_far())
        if topic == "recap" and problem:
            return _reply(topic, recall.so_far(givens=True))
        if topic == "why" and not self._where.retrying and self._closed:
            explained = self._explanation(self._closed[-1])
            # "That" may also be the lead-in to the open step.
            both = self._open and self._lead_in and not says("last|previous", self._plain)
            return self._advice(topic, *explained) if both else _reply(topic, *explained)
        if topic in ("why", "hint") and self._open:
            return self._advice("hint", *self._idea() if says("formula|equation", self._plain) else ())
        if topic == "again":
            repeated = not self._open or "repeat" in self._plain
            return _reply(topic, phrases.AGAIN) if repeated else self._advice("hint", phrases.ANOTHER_WAY)
        if topic == "progress":
            return _reply(topic, self._progress())
        if topic == "form" and self._open:
            return _reply(
                topic, phrases.ANSWER_FORMS["several" if self._open.several else self._open.key.kind]
            )
        if topic in phrases.HOW_IT_WORKS:
            return _reply(topic, phrases.HOW_IT_WORKS[topic])
        return self._look_up()

    def _progress(self) -> str:
        where = self._where
        steps = (
            f"This problem has {len(self._problem.steps)} steps, and we have done {len(where.steps_done)}. "
            if self._problem
            else ""
        )
        return f"{steps}You are {int(100 * where.progress)}% of the way through."

    def _earlier_steps(self) -> Reply:
        """Each further request goes further back."""
        done, times = self._where.steps_done, self._where.topics.count("back")
        end = max(len(done) - STEPS_AT_A_TIME * times, min(STEPS_AT_A_TIME, len(done)))
        steps = done[max(end - STEPS_AT_A_TIME, 0) : end]
        return _reply(
            "back", phrases.EARLIER if steps else phrases.NO_EARLIER, *(step.question.tell for step in steps)
        )

    def _explanation(self, step: Step) -> list[str]:
        """Gives a step's result with the idea behind it. Its `explain` may be a treatment, so is left out."""
        kcs = self._where.course.kcs
        ideas = self._safe(kcs[kc].statement for kc in step.kcs)
        return [step.question.tell, *(phrases.THE_IDEA.format(idea) for idea in ideas[:1])]

    def _about_answer(self, attempt: Attempt, topic: str) -> Reply:
        """Diagnoses the student's last answer, after replying to anything else that they ask with it."""
        judge, plain = self._lookup.judge, self._plain
        given = as_given(attempt, judge)
        asks_more = self._lookup.subject(re.sub(rf"\b(?:{OBJECTION})\b", "", plain))
        expected = self._expected.reply if asks_more and self._expected.match >= LIKELY else ""
        if not self._miss and expected:
            return self._as_expected()
        found = [text for text in diagnosis(attempt, plain, judge) if text]
        verdict = phrases.WAS_RIGHT if attempt.verdict == "correct" else phrases.YOU_ANSWERED.format(given)
        said = " ".join([verdict, *found])
        if not self._miss:
            is_closed = not self._open or attempt.question.id != self._open.id
            return _reply("mistake", said, attempt.question.tell) if is_closed else self._advice("hint")
        if expected:
            return _reply("mistake", expected, said if found else "")
        return self._advice("mistake", said if found else "", phrases.HOW_IT_WORKS.get(topic, ""))

    def _advice(self, topic: str, *preface: str) -> Reply:
        """Follows a preface with the next hint, or else with what has not been said of the open step yet."""
        where = self._where
        if not self._open:
            return _reply(topic, *preface)
        if where.hints_left:
            return _reply(topic, *preface)._replace(hint=True)
        leads = [
            text for text in dict.fromkeys(self._leads()) if text and text not in (*where.said, *preface)
        ]
        if leads:
            return _reply("advice" if topic == "hint" else topic, *preface, *leads[:2])
        return _reply(topic, *preface, phrases.WAY_OUT if where.retrying else phrases.TRY_FIRST)

    def _leads(self) -> Iterator[str]:
        """Gives what may help once the hints have run out, the most particular first."""
        lookup, given = self._lookup, ""
        if self._miss:
            given = as_given(self._miss, lookup.judge)
            yield " ".join(filter(None, diagnosis(self._miss, "", lookup.judge)))
            named = (
                text
                for term, text in lookup.definitions(given)
                if lookup.subject(given) == lookup.words(term)
            )
            yield from self._safe(named)
        yield from self._idea()
        ranked = lookup.expected.ranked(f"{self._text} {given}", self._here, self._context)
        own = (entry for _, entry in ranked if is_for_step(entry, self._here) and not self._withholds(entry))
        yield from (self._recall.filled(entry.reply) for entry in own)

    def _look_up(self) -> Reply:
        """Tries the surest sources first."""
        plain, (match, reply, is_value, _) = self._plain, self._expected
        wants_value = says(VALUE, plain) and not says("mean|means|why|stands?", plain)
        if found := self._about_symbols(wants_value):
            return _reply("value" if wants_value else "lookup", *found)
        if not self._expected.beats_definition and (found := self._definitions(exact=True)):
            return _reply("lookup", *found)
        source = self._safe(self._recall.source_of_number(self._text))
        if match < CERTAIN and says(SOURCE, plain) and source:
            return _reply("value", *source)
        described = self._safe(self._recall.described(self._text)) if wants_value else []
        # The lead-in may have brought in a value of its own, in place of the problem's.
        just_stated = (
            is_value and match < CERTAIN and any(text in self._recall.lead_in for text in described[:1])
        )
        if match >= LIKELY and not just_stated and (is_value or not described or not says(EARLIER, plain)):
            return self._as_expected()
        if described:
            return _reply("value", described[0])
        if source and says("why", plain):
            return self._advice("value", *source)
        if match >= POSSIBLE and reply:
            return self._as_expected()
        if says(f"{MEANING}|{COMPARISON}", plain) and (found := self._definitions()):
            return self._advice("lookup", *found)
        if wants_value and self._problem:
            return _reply("value", self._recall.so_far(givens=True))
        if len(self._lookup.subject(self._text)) > 2 and (found := self._passages()):
            return self._advice("lookup", found[0])
        if self._open:
            return self._advice("unanswered")
        explained = self._explanation(self._closed[-1]) if self._closed else []
        return _reply("unanswered", phrases.NOT_FOUND, *explained)

    def _best_expected(self) -> _Expected:
        best = 0.0
        for score, entry in self._ranked:
            if score < 0.85 * best:  # only a near equal may stand in for one that is withheld
                break
            if reply := self._recall.filled(entry.reply):
                best = best or score
                if not self._withholds(entry):
                    for_step = is_for_step(entry, self._here)
                    return _Expected(best, reply, reply != entry.reply and not for_step, for_step)
        return _Expected(best)

    def _withholds(self, entry: Entry) -> bool:
        named = self._here.difference(self._where.kcs[1:]).intersection(entry.gives_away)
        known = f"{self._context} {self._text}"
        return bool(self._open and (named or self._lookup.states_answer(entry.reply, self._open, known)))

    def _as_expected(self) -> Reply:
        match, reply, *_ = self._expected
        if not reply:
            return self._advice("withheld", phrases.WITHHELD)
        if match < LIKELY and self._open:
            return self._advice("faq", reply)
        return _reply("faq", reply)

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
        """Ranks the sentences that hold nearly all of a question's words."""
        passages = [*self._lookup.reference, *map(Passage, self._recall.stated + self._recall.told)]
        # Where the answer is in words, the statement of the step's own KC is all but that answer.
        in_words = self._open and "number" not in self._open.key
        own = [self._where.course.kcs[kc].statement for kc in self._where.kcs if in_words]
        return self._safe(
            text for text in self._lookup.best(self._text, passages, 0.8)[:3] if text not in own
        )

    def _idea(self) -> list[str]:
        """Gives the statement of the step's KC."""
        ideas = self._safe(self._where.course.kcs[kc].statement for kc in self._where.kcs)
        return [phrases.THE_IDEA.format(idea) for idea in ideas[:1]]

    def _safe(self, passages: Iterable[str]) -> list[str]:
        """Leaves out what would give the open step away. The statement and lead-in are in view anyway."""
        in_view = (*self._recall.stated, *self._recall.lead_in, self._lead_in)
        return [
            text
            for text in passages
            if not self._open
            or text in in_view
            or not self._lookup.gives_away(text, self._open, f"{self._lead_in} {self._text}")
        ]
