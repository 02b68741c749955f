"""Answers a student's question from the course. A reply depends on where they are, and never on their arm."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.course.faq import Entry, is_for_step, places
from tutor.course.model import Step
from tutor.course.protocol import TESTS
from tutor.help import phrases
from tutor.help.context import Context, Reply
from tutor.help.lookup import Lookup, Passage
from tutor.help.recall import Recall
from tutor.help.requests import COMPARISON, EARLIER, MEANING, SOURCE, VALUE, request_in, says

LONGEST_QUESTION = 400  # characters that are looked up
STEPS_AT_A_TIME = 3  # that "go back" shows
# How well a question matches one that the course expects.
EXACT, CERTAIN, LIKELY, POSSIBLE = 0.95, 0.85, 0.74, 0.6


def reply_to(text: str, context: Context, lookup: Lookup) -> Reply:
    if calculation := lookup.judge.calculate(text):
        return _reply("calculator", calculation)
    if not context.teaching:
        return _reply("refused", phrases.NO_HELP_IN_TEST if context.stage in TESTS else phrases.NO_TEACHING)
    text = text[:LONGEST_QUESTION]
    plain = " ".join(re.sub(r"[?!.,]", " ", text.lower().replace("\u2019", "'")).split())
    return _Helper(context, lookup, text, plain).reply(request_in(plain))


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
    def __init__(self, context: Context, lookup: Lookup, text: str, plain: str) -> None:
        self._text, self._plain = text, plain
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

    def reply(self, topic: str) -> Reply:
        problem, recall = self._problem, self._recall
        if topic == "back":
            return self._earlier_steps()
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
            return self._hint(*explained)._replace(topic=topic) if both else _reply(topic, *explained)
        if topic in ("why", "hint") and self._open:
            return self._hint(*self._idea() if says("formula|equation", self._plain) else ())
        if topic == "again":
            repeated = not self._open or "repeat" in self._plain
            return _reply(topic, phrases.AGAIN) if repeated else self._hint(phrases.ANOTHER_WAY)
        if topic == "progress":
            return _reply(topic, self._progress())
        if topic == "form" and self._open:
            return _reply(topic, phrases.ANSWER_FORMS["several" if self._open.several else self._open.key.kind])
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

    def _hint(self, *preface: str) -> Reply:
        """Asks for the next hint, after a preface."""
        if not self._open or not self._open.hints:
            return _reply("unanswered", *preface or [phrases.NOT_FOUND])
        return _reply("hint", *preface)._replace(hint=True)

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
            return self._hint(*source)._replace(topic="value")
        if match >= POSSIBLE and reply:
            return self._as_expected()
        if says(f"{MEANING}|{COMPARISON}", plain) and (found := self._definitions()):
            return self._hint(*found, *self._on_this_step())._replace(topic="lookup")
        if wants_value and self._problem:
            return _reply("value", *self._on_this_step(), self._recall.so_far(givens=True))
        if len(self._lookup.subject(self._text)) > 2 and (found := self._passages()):
            return self._hint(found[0])._replace(topic="lookup")
        if self._open:
            nearest = self._on_this_step() or self._idea()
            return self._hint(phrases.NOTHING_ON_IT, *nearest)._replace(topic="unanswered")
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

    def _on_this_step(self) -> list[str]:
        """Gives the nearest reply that was written for this very step, however poor the match."""
        own = (entry for _, entry in self._ranked if is_for_step(entry, self._here))
        replies = (self._recall.filled(entry.reply) for entry in own if not self._withholds(entry))
        return list(filter(None, replies))[:1]

    def _withholds(self, entry: Entry) -> bool:
        named = self._here.difference(self._where.kcs[1:]).intersection(entry.gives_away)
        known = f"{self._context} {self._text}"
        return bool(self._open and (named or self._lookup.states_answer(entry.reply, self._open, known)))

    def _as_expected(self) -> Reply:
        match, reply, *_ = self._expected
        if not reply:
            return self._hint(phrases.WITHHELD)._replace(topic="withheld")
        if match < LIKELY and self._open:
            return self._hint(reply)._replace(topic="faq")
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
        """Gives the statement of a calculation's KC."""
        kcs = self._where.kcs if self._open and "number" in self._open.key else ()
        ideas = self._safe(self._where.course.kcs[kc].statement for kc in kcs)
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
