"""Answers a student's question from the course. A reply depends on where they are, and never on their arm."""

import re

from tutor.course.faq import QUOTED, Entry, is_for_step
from tutor.course.model import Step
from tutor.course.protocol import TESTS
from tutor.help import phrases, requests
from tutor.help.advice import Adviser
from tutor.help.context import Attempt, Context, Reply
from tutor.help.lookup import Lookup, Passage
from tutor.help.recall import Recall
from tutor.help.requests import COMPARISON, MEANING, OBJECTION, OWN_ANSWER, plainly, request_in, says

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


class _Helper:
    def __init__(self, context: Context, lookup: Lookup, text: str) -> None:
        self._text, self._plain, self._where, self._lookup = text, plainly(text), context, lookup
        self._recall = Recall(context, lookup)
        self._adviser = adviser = Adviser(context, lookup, self._recall, text)
        self._safe, self._advice = adviser.safe, adviser.advice
        self._match, self._entry = self._best_expected()
        self._for_step = self._entry and is_for_step(self._entry, context.places)
        self._expected = self._recall.filled(self._entry.reply) if self._entry else ""

    def reply(self) -> Reply:
        where, recall, plain, topic = self._where, self._recall, self._plain, request_in(self._plain)
        if topic == "back":
            return self._earlier_steps()
        if topic in ("answer", "give_up") and where.open:
            return self._advice("answer", self._adviser.way_out)
        if topic == "example":
            return self._advice(topic, self._adviser.example() or phrases.NO_EXAMPLE)
        is_own = topic not in ("rules", "pause", "carry_on", "tutor", "test", "skip", "progress", "form")
        objects = where.miss and not says(r"does \w+ mean", plain)
        if where.last_answer and is_own and says(OBJECTION if objects else OWN_ANSWER, plain):
            return self._about_answer(where.last_answer, topic)
        if where.open and says(requests.UPSET, plain) and not topic:
            return self._advice("hint", phrases.ENCOURAGEMENT)
        particular = topic in ("hint", "problem", "again") and len(self._lookup.subject(self._text)) > 1
        if topic and " " in plain and self._match >= (LIKELY if particular else CERTAIN):
            return self._then_advice(self._as_expected())
        if topic == "problem" and where.problem:
            return self._then_advice(Reply.of(topic, where.problem.statement, recall.so_far()))
        if topic == "recap" and where.problem:
            return self._then_advice(Reply.of(topic, recall.so_far(givens=True)))
        if topic == "why" and not where.retrying and recall.closed:
            explained = self._explanation(recall.closed[-1])
            # "That" may also be the lead-in to the open step.
            both = recall.lead_in and not says("last|previous", plain)
            return self._advice(topic, *explained) if both else Reply.of(topic, *explained)
        if topic in ("why", "hint") and where.open:
            return self._advice("hint", self._adviser.idea() if says("formula|equation", plain) else "")
        if topic == "again" and (not where.open or "repeat" in plain):
            return Reply.of(topic, phrases.AGAIN)
        if topic in ("again", "form") and where.open:
            form = phrases.ANSWER_FORMS["several" if where.open.several else where.open.key.kind]
            wanted = form if says("question|asking", plain) else ""
            return (
                self._then_advice(Reply.of(topic, form)) if topic == "form" else self._advice("hint", wanted)
            )
        if topic == "progress":
            steps = where.problem and phrases.STEPS.format(len(where.problem.steps), len(where.steps_done))
            return Reply.of(topic, steps or "", phrases.PROGRESS.format(int(100 * where.progress)))
        if topic in phrases.HOW_IT_WORKS:
            tries = phrases.ONE_TRY_LEFT if topic == "rules" and where.retrying else ""
            return Reply.of(topic, tries, phrases.HOW_IT_WORKS[topic])
        return self._then_advice(self._look_up())

    def _then_advice(self, found: Reply | None) -> Reply:
        """After a miss, follows what was found with help on the step, since the match may be a near miss."""
        if found and not self._where.miss:
            return found
        return (
            self._advice(found.topic, *found.texts) if found and found.topic != "withheld" else self._guess()
        )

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
        where, plain = self._where, self._plain
        asks_more = self._lookup.subject(re.sub(rf"\b(?:{OBJECTION})\b", "", plain))
        diagnosis = self._adviser.diagnosis(attempt, plain)
        # Beside a diagnosis, an entry that was not written for this step must be sure.
        is_loose = diagnosis and self._match < CERTAIN and not self._for_step
        may_match = not is_loose if self._match >= LIKELY else not says(OWN_ANSWER, plain)
        if asks_more and may_match and (other := self._look_up()) and other.topic != "withheld":
            return self._advice(other.topic, *other.texts, diagnosis) if where.miss else other
        if where.open and attempt.question.id == where.open.id:
            return self._advice(
                "mistake", diagnosis, phrases.HOW_IT_WORKS.get(topic, "") * (topic != "precision")
            )
        return Reply.of("mistake", diagnosis, attempt.question.tell)

    def _look_up(self) -> Reply | None:
        """Tries the sources that can be sure of a question, the surest first."""
        plain, match, entry, for_step = self._plain, self._match, self._entry, self._for_step
        # A step's own entry matches easily, even when only the meaning of one of its words is wanted.
        is_value = entry and not for_step and QUOTED.search(entry.reply)
        is_expected = entry and not is_value and match >= (EXACT if for_step else CERTAIN)
        wants_value = says(requests.VALUE, plain) and not says("mean|means|why|stands?", plain)
        if (wants_value or not is_expected) and (found := self._about_symbols(wants_value)):
            return Reply.of("value" if wants_value else "lookup", *found)
        if not is_expected and (found := self._definitions(exact=True)):
            return Reply.of("lookup", *found)
        found = self._safe(self._recall.source_of_number(self._text))
        if found and match < CERTAIN and says(requests.SOURCE, plain):
            return Reply.of("value", *found)
        found = self._safe(self._recall.described(self._text))[:1] if wants_value else []
        if is_value:  # the lead-in may have brought in a value of its own, in place of the problem's
            just_stated = match < CERTAIN and any(text in self._recall.lead_in for text in found)
            fits = not just_stated and not says("how (can|come|is|does)", plain)
        else:
            fits = not found or not says(requests.EARLIER, plain)
        if match >= LIKELY and fits:
            return self._as_expected()
        return Reply.of("value", *found) if found else None

    def _guess(self) -> Reply:
        """Gives what probably answers a question, and then help with the step in case it does not."""
        where, lookup, plain, recall = self._where, self._lookup, self._plain, self._recall
        if self._match >= POSSIBLE and self._expected and (self._for_step or not where.miss):
            return self._advice("faq", self._expected)
        if says(f"{MEANING}|{COMPARISON}", plain) and (found := self._definitions()):
            return self._advice("lookup", *found)
        # The statement of the step's own KC may be all but its answer.
        own = [where.course.kcs[kc].statement for kc in where.kcs if where.open]
        texts = lookup.reference + recall.stated + recall.told
        passages = (Passage(text) for text in texts if text not in own)
        is_query = not where.miss or says(r"^(\w+ )?(wh\w+|how)", plain)
        is_particular = len(lookup.subject(self._text)) > 2
        found = lookup.best(self._text, passages, 0.8) if is_query and is_particular else []
        if found := self._safe(found[:3]):
            return self._advice("lookup", found[0])
        if where.open:
            diagnosis = self._adviser.diagnosis(where.miss, plain) if where.miss else ""
            is_answer = where.miss and lookup.judge.judge(where.open.key, self._text).verdict == "wrong"
            return self._advice("unanswered", phrases.UNMARKED if is_answer else "", diagnosis)
        explained = self._explanation(recall.closed[-1]) if recall.closed else []
        return Reply.of("unanswered", phrases.NOT_FOUND, *explained)

    def _best_expected(self) -> tuple[float, Entry | None]:
        """Gives how well the best expected question matches, and its entry unless that is withheld."""
        ranked = self._adviser.ranked(self._text)[:20]
        best = ranked[0][0] if ranked else 0.0
        near_equals = (entry for score, entry in ranked if score >= 0.85 * best)
        return best, next((entry for entry in near_equals if not self._adviser.withholds(entry)), None)

    def _as_expected(self) -> Reply:
        return Reply.of("faq", self._expected) if self._entry else self._advice("withheld", phrases.WITHHELD)

    def _about_symbols(self, wants_value: bool) -> list[str]:
        """Gives the value and the meaning of each symbol, if the question is about nothing else."""
        lookup, recall = self._lookup, self._recall
        names = recall.symbols(self._text)[:3]
        others = re.sub(rf"(?i)\b(?:{'|'.join(map(re.escape, names))})\b", "", self._text)
        if lookup.subject(others) or not (wants_value or says(f"{MEANING}|{COMPARISON}", self._plain)):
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
        names_two = len(named) > 1 and self._match < LIKELY and not self._where.miss
        asks_meaning = says(MEANING, plain) or names_two
        if exact and (asks_value or not asks_meaning or lookup.subject(self._text) - defined):
            return []
        is_about_them = 2 * len(defined) >= len(lookup.subject(self._text))
        return self._safe(definition for _, definition in named if is_about_them)
