"""Runs one participant's dialogue: reads each line, draws each decision, and has the machine's callbacks."""

import math
import re
from collections.abc import Collection
from datetime import datetime

from policies import RELEASE
from policies.errors import UserError
from policies.runtime.features import feature_values
from policies.runtime.tactics import ELICIT_TELL, FEEDBACK, FOLLOW_UP, Tactics, pick, uniform
from tutor.course.model import Question, Step
from tutor.course.protocol import SurveyQuestion
from tutor.dialogue import endings, phrases
from tutor.dialogue.events import (
    ASIDE,
    DECLINE,
    QUESTION,
    REPEAT,
    RETRY,
    SETTLE,
    Answered,
    Asked,
    Consented,
    CutShort,
    Decided,
    Entered,
    Event,
    Exchange,
    Opened,
    Queued,
    Responded,
    Said,
    Scheduled,
    Sitting,
    Typed,
)
from tutor.dialogue.help_context import help_context
from tutor.dialogue.machine import BUILT_IN, PROMPTS, fire, fire_quickly
from tutor.dialogue.marker import Mark, Marker, fallback_options, read_cues
from tutor.dialogue.options import read_response
from tutor.dialogue.state import State
from tutor.help import Reply, asks_for_help, reply_to

SITTING_GAP = 30 * 60  # a longer silence ends a sitting, and none of it is time on task
LONGEST_WAIT = 10 * 60  # the most that one prompt adds to time on task
DAY = 24 * 3600
MOST_REPEATS = 2
MAX_LINE = 10_000  # characters of a typed line that are kept

_UNMARKED = Mark("")

_WORDED = re.compile(r"\?|[A-Za-z]{3}")
_AGREES = re.compile(r"(y|yes|yeah|yep|(yes,? )?i (agree|consent)|agree)[.!]*")
_DECLINES = re.compile(r"(n|no|nope|no,? thanks?( you)?|(no,? )?i (do not|don'?t) (agree|consent))[.!]*")


class Dialogue:
    """One participant's dialogue. `open`, `aside` and `reply` each return the exchange that they added.

    An exchange ends at a prompt or at the end, so a log resumes without judging or drawing anything again.
    """

    def __init__(
        self,
        state: State,
        marker: Marker,
        tactics: Tactics,
        draws: tuple[int, str],
        kinds: Collection[str] = (ELICIT_TELL,),
        front_end: str = "terminal",
        quick: bool = False,
    ) -> None:
        """`draws` is the seed and the participant; `kinds` are the decisions that the study varies.

        `front_end` is for the log. A `quick` dialogue logs the same, but looks its transitions up in a table.
        """
        self.state, self.mode, self.tactics = state, state.mode, tactics
        self.marker, self._draws, self._fire = marker, draws, fire_quickly if quick else fire
        varied = {ELICIT_TELL, *kinds}
        self._fixed = {
            kind: each.usual for kind, each in state.agenda.decisions.items() if kind not in varied
        }
        self.ending = endings.final_ending(state.agenda.protocol)
        self.sent_on = False  # the researcher wants training to end
        self.closed = False  # the study has closed, so the last questionnaire is passed over
        self._opening: Opened | None = Opened(front_end, RELEASE)  # until it is logged
        self._events: list[Event] = []
        self._now = 0.0
        self.shown_at: float | None = None  # when the open prompt came into view; None while it is not
        self._text, self._seconds, self._mark, self._attempt = "", 0.0, _UNMARKED, 1

    @property
    def waiting(self) -> bool:
        return self.mode in PROMPTS

    @property
    def participant(self) -> str:
        return self._draws[1]

    def open(self, now: float) -> Exchange:
        self._begin("", now)
        if self.mode in ("declined", "waiting"):
            self._fire(self, "reopen")
        return self._finish()

    def aside(self, text: str, now: float) -> Exchange:
        """Logs a line that is not an answer, such as a command."""
        self._begin(text, now)
        self._log_line(ASIDE)
        return self._finish()

    def query(self, text: str, now: float) -> Exchange:
        """Answers a line that was sent as a question, whatever it looks like."""
        self._begin(text, now)
        self.answer_question()
        return self._finish()

    def reply(self, text: str, now: float) -> Exchange:
        too_late = self.closed and self.mode == "surveying"
        self._begin("" if too_late else text, now)
        self._fire(self, "go_on" if too_late else self._read_line())
        return self._finish()

    def _begin(self, text: str, now: float) -> None:
        last, self._now, self._events = self.state.last_time, now, []
        self._text, self._mark = text[:MAX_LINE], _UNMARKED
        wait = 0.0 if self.shown_at is None else max(now - self.shown_at, 0.0)
        self._seconds = time_on_task(wait)
        gap, self.shown_at = 0.0 if last is None else now - last, now
        if last is None or gap > SITTING_GAP:
            self._emit(Sitting(round(gap)))
        if self._opening:
            self._emit(self._opening)
            self._opening = None

    def _finish(self) -> Exchange:
        while (mode := self.mode) == "between" or mode in BUILT_IN:
            trigger = self._enter_next() if mode == "between" else self._fixed.get(mode) or self._decide(mode)
            self._fire(self, trigger)
        exchange = Exchange(self._now, self.mode, self._events)
        self.state.end_exchange(exchange)
        return exchange

    def _enter_next(self) -> str:
        """Goes on to the next item, and returns the trigger that opens it."""
        state, left = self.state, self.state.item
        if state.pending:
            item = state.agenda.by_id[state.pending[0]]
        else:
            item = left if state.mode in ("declined", "waiting") else state.agenda.items[state.position + 1]
        if left.stage == item.stage == "training" and (cause := self._cause_to_stop()):
            self._emit(CutShort(cause))
            self._say("note", phrases.CUT_SHORT[cause])
            item = state.agenda.items[state.agenda.training.stop]
        elif self.closed and left.stage == "after":
            self._say("note", phrases.CLOSED)
            item = next(each for each in state.agenda.items[state.position :] if each.stage != "after")
        self._emit(Entered(item.id, item.stage))
        if left.detour and left.kind == "step" and item.step and not item.detour:
            self._say("note", phrases.BACK_TO_PROBLEM)
        self._emit(*item.opening)
        if item.kind == "wait" and self._now >= (state.delayed_test_opens or math.inf):
            return "due"
        return "follow_up_question" if item.kind == "follow_up" else item.kind

    def _cause_to_stop(self) -> str:
        left = self.state.seconds_left
        return "time" if left is not None and left <= 0 else "researcher" if self.sent_on else ""

    def _emit(self, *events: Event) -> None:
        for event in events:
            self._events.append(event)
            self.state.apply(event)

    def _say(self, role: str, text: str) -> None:
        if text:
            self._events.append(block := Said(role, text))
            self.state.show(block)

    def _log_line(self, outcome: str) -> None:
        # Nothing that someone types is kept until they have agreed to take part.
        self._emit(Typed("" if self.state.item.kind == "consent" else self._text, self._seconds, outcome))

    def _log_answer(self, outcome: str, score: float | None = None) -> None:
        mark, training = self._mark, self.state.item.kind != "part"
        attempt, cues = (self._attempt, read_cues(self._text)) if training else (None, (0, 0))
        marked = (mark.verdict, mark.reason, attempt, score, mark.chosen, *cues, mark.value, mark.formula)
        self._emit(Answered(self._text, self._seconds, outcome, *marked))
        if mark.reading and training and outcome != REPEAT:
            self._say("note", phrases.READING.format(reading=mark.reading))
        if mark.note and training:
            self._say("note", mark.note)

    def _decide(self, kind: str) -> str:
        """Draws and logs an action, if the study varies this decision and the step offers it."""
        state, item = self.state, self.state.item
        decision = state.agenda.decisions[kind]
        if kind in self._fixed or item.kind != "step" or not decision.offered_by(self._step):
            return decision.usual
        features = {kc: feature_values(state.history, kc) for kc in item.kcs}
        chances, policy, rule = self.tactics.choose(kind, item.kcs, list(features.values()), state.earlier)
        for unknown in chances.keys() - decision.actions:
            raise UserError(
                f"The policy {policy} gave the action '{unknown}', but those of {kind} are "
                f"{', '.join(decision.actions)}."
            )
        action = pick(chances, uniform("decision", *self._draws, state.decisions + 1))
        self._emit(Decided(kind, action, chances[action], policy, rule, features))
        return action

    def _need(self, text: str) -> None:
        """Decides among the variants of one of the step's texts, when the first of them is needed."""
        step = self.state.step
        if step and text in step.variants and step.variants[text].decision not in self.state.actions:
            self._decide(step.variants[text].decision)

    @property
    def _step(self) -> Step:
        assert self.state.step
        return self.state.step

    @property
    def _question(self) -> Question:
        assert self.state.question
        return self.state.question

    @property
    def _survey(self) -> SurveyQuestion:
        assert self.state.item.survey
        return self.state.item.survey

    def _read_line(self) -> str:
        """Returns the trigger for what a typed line is at this prompt."""
        mode, text, state = self.mode, self._text, self.state
        if mode == "reading":
            listening = text.strip() and state.agenda.protocol.answers_questions
            asks = listening and (self.marker.judge.is_question(text) or asks_for_help(text))
            return "question" if asks else "go_on"
        if mode == "consenting":
            plain = " ".join(text.lower().split())
            if _AGREES.fullmatch(plain):
                return "agree"
            return "decline" if _DECLINES.fullmatch(plain) else "unclear"
        asked_enough = state.repeats >= MOST_REPEATS
        if mode == "surveying":
            given_up = asked_enough and not self._survey.required
            return "answer" if given_up or read_response(self._survey, text) is not None else "unclear"
        self._judge()
        if self._wants_help():
            return "question"
        if self._mark.verdict == "unclear":
            return "answer" if asked_enough else "unclear"
        return "miss" if mode == "asking" and self._mark.verdict != "correct" else "answer"

    def _judge(self) -> None:
        state, question, self._attempt = self.state, self._question, 2 if self.mode == "retrying" else 1
        offered = state.repeats == MOST_REPEATS and bool(fallback_options(question))
        accepted = tuple(state.accepted.items()) if question.derivation else ()
        setting = offered, accepted, "" if question is state.item.question else question.ask
        self._mark = mark = self.marker.mark(question.id, self._text, *setting)
        if mark.verdict == "unclear" and state.bare_number and self._text.strip() and not self._wants_help():
            # Asked for the unit, a student may well type just that.
            joined = self.marker.mark(question.id, f"{state.bare_number} {self._text}", *setting)
            self._mark = joined if joined.verdict in ("correct", "wrong") else mark

    def _wants_help(self) -> bool:
        """Tells whether what was typed in place of an answer is a question, or a sign of confusion."""
        mark, state, text = self._mark, self.state, self._text.strip()
        if mark.reason in ("question", "hint") or mark.verdict == "correct":
            return mark.verdict != "correct"
        missed = state.last_answer[1].text if state.last_answer and self.mode == "retrying" else ""
        # After a miss students argue, which the judge may mark wrong. A line with no word is no argument,
        # and one that has been sent before is meant as the answer.
        if missed and text not in missed and text not in state.questions_put and _WORDED.search(text):
            return asks_for_help(text, missed, self._question)
        return mark.verdict in ("dont_know", "unclear") and asks_for_help(text)

    # The machine's callbacks.

    def answer_question(self) -> None:
        state, reply = self.state, Reply("refused", [phrases.NO_HELP])
        if state.agenda.protocol.answers_questions:
            reply = reply_to(self._text, help_context(state, self.marker), self.marker.lookup)
        self._emit(Asked(self._text, self._seconds, QUESTION, reply.topic))
        for text in reply.texts:
            self._say("help", text)
        if reply.hint and state.mode in ("asking", "retrying"):
            self._need("hint")
            again = self._question.hints[-1:] if reply.topic == "hint" or not reply.texts else ()
            self._say("hint", next(iter(state.hints_left or again), ""))

    def record_response(self) -> None:
        response = read_response(self._survey, self._text) or ""
        self._emit(Responded(self._text, self._seconds, SETTLE, response))

    def ask_response_again(self) -> None:
        self._log_line(REPEAT)
        self._say("note", phrases.RESPONSE_NEEDED if self._survey.required else phrases.NOT_A_RESPONSE)

    def schedule(self) -> None:
        """Opens the delayed test at the start of its day, but never more than half a day early."""
        if self.state.delayed_test_opens is None:
            wait = (self.state.agenda.protocol.delayed_days or 0) * DAY
            midnight = (
                datetime.fromtimestamp(self._now + wait).replace(hour=0, minute=0, second=0).timestamp()
            )
            earliest = self._now + wait - (DAY / 2 if wait >= DAY else 0)
            self._emit(Scheduled(max(int(midnight), math.ceil(earliest / 60) * 60)))
        self._say("note", phrases.COME_BACK)
        self._emit(*endings.way_back(self.state.agenda.protocol.waiting, self.participant))

    def welcome_back(self) -> None:
        self._say("note", phrases.WELCOME_BACK)

    def give_code(self) -> None:
        if "done" in self.state.agenda.protocol.stages:
            self._emit(*endings.way_back(self.ending, self.participant))

    def lead_in(self) -> None:
        self._need("say")
        self._say("say", self._step.say)

    def ask(self) -> None:
        self._need("ask")
        question = self._question
        self._say("ask", question.ask)
        if question.options:
            self._emit(Said("options", options=question.options))

    def tell(self) -> None:
        self._need("tell")
        self._say("tell", self._question.tell)

    def explain(self) -> None:
        self._need("explain")
        self._say("tell", self._step.explain)

    def explain_if_varied(self) -> None:
        """Explains although the study does not vary feedback, if it varies the explanation itself."""
        variants = self._step.variants.get("explain") if self.state.item.kind == "step" else None
        if variants and variants.decision not in self._fixed and FEEDBACK in self._fixed:
            self.explain()

    def go_on(self) -> None:
        self._log_line(SETTLE)

    def record_consent(self) -> None:
        self._emit(Consented(self._text, self._seconds, SETTLE))

    def record_refusal(self) -> None:
        self._log_line(DECLINE)
        self._emit(*endings.declined(self.state.agenda.protocol, self.participant))

    def ask_consent_again(self) -> None:
        self._log_line(REPEAT)
        self._say("note", phrases.CONSENT_AGAIN)

    def score(self) -> None:
        self._log_answer(SETTLE, self._mark.score)
        if self._mark.verdict == "unclear":
            self._say("note", phrases.GIVING_UP_IN_TEST)

    def ask_again(self) -> None:
        self._log_answer(REPEAT)
        if self.state.repeats == MOST_REPEATS and (options := fallback_options(self._question)):
            self._say("note", phrases.OFFER)
            self._emit(Said("options", options=options))
        else:
            unread = self._mark.feedback or phrases.NOT_UNDERSTOOD
            self._say("note", unread if self._text.strip() else phrases.NOTHING_GIVEN)

    def give_another_try(self) -> None:
        mark = self._mark
        self._log_answer(RETRY)
        if mark.verdict == "dont_know":
            self._say("feedback", phrases.NO_IDEA)
        else:
            self._say("wrong", _verdict_word(mark))
            self._say("feedback", mark.feedback)
        if mark.reason != "missing_unit":
            self._need("hint")
            hints = self.state.hints_left
            self._emit(Said("hint", hints[0]) if hints else Said("feedback", phrases.TRY_AGAIN))

    def record_answer(self) -> None:
        self._log_answer(SETTLE)

    def give_verdict(self) -> None:
        if self._mark.verdict == "correct" and self._mark.reason != "wrong_reason":
            self._say("right", phrases.RIGHT[self.state.decisions % len(phrases.RIGHT)])
        else:
            self._point_out_miss(_verdict_word(self._mark))

    def compare(self) -> None:
        """Gives no word of verdict. A miss is still pointed out, or the student would take it for right."""
        self._point_out_miss(phrases.COMPARE)

    def _point_out_miss(self, opening: str) -> None:
        mark = self._mark
        if mark.verdict == "unclear":
            self._say("note", phrases.GIVING_UP)
        elif mark.verdict == "dont_know":
            self._say("feedback", phrases.HERE_IT_IS)
        elif mark.verdict != "correct":
            self._say("wrong", opening)
            if Said("feedback", mark.feedback) not in self.state.shown:
                self._say("feedback", mark.feedback)
        elif mark.reason == "wrong_reason":
            self._say("wrong", phrases.WRONG_REASON)
            self._say("feedback", mark.feedback)

    def queue_follow_ups(self) -> None:
        action, offered = self.state.actions[FOLLOW_UP], self._step.follow_ups
        self._emit(Queued([offered[form].id for form in ("short", "why") if action in (form, "both")]))

    def queue_remedial(self) -> None:
        state, item = self.state, self.state.item
        if self._mark.verdict in ("wrong", "dont_know") and item.kind == "step" and self._step.remedial:
            detour = [extra.id for extra in state.agenda.remedials[self._step.remedial]]
            if detour[0] not in state.detours_taken:
                self._emit(Queued(detour))


def time_on_task(wait: float) -> float:
    """Gives the seconds that count, of those for which a prompt waited."""
    return round(min(wait, LONGEST_WAIT), 2) if wait <= SITTING_GAP else 0.0


def _verdict_word(mark: Mark) -> str:
    if mark.verdict != "incomplete":
        return phrases.WRONG
    return phrases.NEARLY if mark.reason == "missing_unit" else phrases.PARTLY
