"""Gives the tutor's conditions and actions, which the machine calls between a line and the next prompt."""

import math
import re
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from urllib.parse import quote

from policies import RELEASE
from policies.runtime.features import feature_values
from policies.runtime.tactics import ELICIT_TELL, FEEDBACK, FOLLOW_UP, Tactics, pick, uniform
from tutor.course.model import Question
from tutor.course.protocol import SurveyQuestion
from tutor.dialogue import phrases
from tutor.dialogue.cues import read_cues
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
from tutor.dialogue.machine import MACHINE, PROMPTS
from tutor.dialogue.marker import Mark, Marker, fallback_options
from tutor.dialogue.state import State
from tutor.dialogue.survey import read_response
from tutor.help import Reply, asks_for_help, reply_to

SITTING_GAP = 30 * 60  # a longer silence ends a sitting, and none of it is time on task
LONGEST_WAIT = 10 * 60  # the most that one prompt adds to time on task
DAY = 24 * 3600
MOST_REPEATS = 2
MAX_LINE = 10_000  # characters of a typed line that are kept

FOLLOW_UP_FORMS = {"short": ["short"], "why": ["why"], "both": ["short", "why"], "none": []}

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
    ) -> None:
        """`draws` is the seed and the participant; `kinds` are the decisions that are switched on."""
        self.state, self.mode, self.tactics = state, state.mode, tactics
        self.marker, self._draws, self._kinds = marker, draws, kinds
        self._in_browser = front_end == "web"
        self.sent_on = False  # the researcher wants training to end
        self._opening: Opened | None = Opened(front_end, RELEASE)  # until it is logged
        self._events: list[Event] = []
        self._now = 0.0
        self._text, self._seconds, self._mark, self._attempt = "", 0.0, Mark(""), 1

    @property
    def waiting(self) -> bool:
        return self.mode in PROMPTS

    def open(self, now: float) -> Exchange:
        self._begin("", now)
        if self.mode in ("declined", "waiting"):
            self._fire("reopen")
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
        self._begin(text, now)
        self._fire("hear")
        return self._finish()

    def _begin(self, text: str, now: float) -> None:
        last, self._now, self._events = self.state.last_time, now, []
        self._text = text[:MAX_LINE]
        gap = 0.0 if last is None else max(now - last, 0.0)
        self._seconds = round(min(gap, LONGEST_WAIT), 2) if gap <= SITTING_GAP else 0.0
        if last is None or gap > SITTING_GAP:
            self._emit(Sitting(round(gap)))
        if self._opening:
            self._emit(self._opening)
            self._opening = None

    def _finish(self) -> Exchange:
        if self.mode == "between":
            self._enter_next()
        exchange = Exchange(self._now, self.mode, self._events)
        self.state.end_exchange(exchange)
        return exchange

    def _enter_next(self) -> None:
        state, left = self.state, self.state.item
        if state.pending:
            item = state.agenda.by_id[state.pending[0]]
        else:
            item = left if state.mode in ("declined", "waiting") else state.agenda.items[state.position + 1]
        if left.stage == item.stage == "training" and (cause := self._cause_to_stop()):
            self._emit(CutShort(cause))
            self._say("note", phrases.CUT_SHORT[cause])
            item = state.agenda.items[state.agenda.training.stop]
        self._emit(Entered(item.id, item.stage))
        if left.detour and left.kind == "step" and item.step and not item.detour:
            self._say("note", phrases.BACK_TO_PROBLEM)
        for block in item.opening:
            self._emit(block)
        self._fire(item.kind)

    def _cause_to_stop(self) -> str:
        left = self.state.seconds_left
        return "time" if left is not None and left <= 0 else "researcher" if self.sent_on else ""

    def _fire(self, trigger: str) -> None:
        MACHINE.events[trigger].trigger(self)

    def _emit(self, event: Event) -> None:
        if self._in_browser and isinstance(event, Said):
            event = replace(event, text=phrases.in_browser(event.text))
        self._events.append(event)
        self.state.apply(event)

    def _say(self, role: str, text: str) -> None:
        if text:
            self._emit(Said(role, text))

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
        state, kcs = self.state, self.state.item.kcs
        features = {kc: feature_values(state.history, kc) for kc in kcs}
        choice = self.tactics.choose(kind, kcs, list(features.values()))
        action = pick(choice.probabilities, uniform("decision", *self._draws, state.decisions + 1))
        self._emit(Decided(kind, action, choice.probabilities[action], choice.policy, choice.rule, features))
        return action

    @property
    def _question(self) -> Question:
        assert self.state.item.question
        return self.state.item.question

    @property
    def _survey(self) -> SurveyQuestion:
        assert self.state.item.survey
        return self.state.item.survey

    # The machine's conditions.

    def elicits(self) -> bool:
        """Draws and logs the step's form."""
        return self._decide(ELICIT_TELL) == "elicit"

    def agrees(self) -> bool:
        return bool(_AGREES.fullmatch(" ".join(self._text.lower().split())))

    def declines(self) -> bool:
        return bool(_DECLINES.fullmatch(" ".join(self._text.lower().split())))

    def settled(self) -> bool:
        """The answer was understood, or has been asked for often enough."""
        return (self._mark.verdict != "unclear" or self.state.repeats >= MOST_REPEATS) and not self.asks()

    def asks(self) -> bool:
        """What was typed in place of an answer is a question to the tutor."""
        confused = self._mark.verdict in ("dont_know", "unclear") and asks_for_help(self._text)
        return confused or self._mark.reason in ("question", "hint")

    def wonders(self) -> bool:
        """What was typed at a page or a tell is a question to the tutor."""
        judge, text = self.marker.judge, self._text.strip()
        listening = bool(text) and self.state.agenda.protocol.answers_questions
        return listening and (judge.is_question(text) or asks_for_help(text))

    def settled_at_once(self) -> bool:
        """The answer leaves nothing to try again."""
        return self._mark.verdict in ("correct", "unclear") and self.settled()

    def responds(self) -> bool:
        """The line answers the questionnaire's question, or an optional one has been put often enough."""
        given_up = self.state.repeats >= MOST_REPEATS and not self._survey.required
        return given_up or read_response(self._survey, self._text) is not None

    def is_due(self) -> bool:
        return self._now >= (self.state.delayed_test_opens or 0)

    # The machine's callbacks.

    def answer_question(self) -> None:
        state, reply = self.state, Reply("refused", [phrases.NO_HELP])
        if state.agenda.protocol.answers_questions:
            reply = reply_to(self._text, help_context(state, self.marker), self.marker.lookup)
        self._emit(Asked(self._text, self._seconds, QUESTION, reply.topic))
        for text in reply.texts:
            self._say("help", text)
        if reply.hint and state.mode in ("asking", "retrying"):
            again = self._question.hints[-1:] if reply.topic == "hint" or not reply.texts else ()
            self._say("hint", next(iter(state.hints_left or again), ""))

    def record_response(self) -> None:
        self._emit(
            Responded(self._text, self._seconds, SETTLE, read_response(self._survey, self._text) or "")
        )

    def ask_response_again(self) -> None:
        self._log_line(REPEAT)
        form = phrases.RESPONSE_FORMS[self._survey.kind].format(len(self._survey.options))
        self._say("note", form if self._survey.required else form + phrases.OR_SKIP)

    def schedule(self) -> None:
        """Opens the delayed test at the start of its day, but never more than half a day early."""
        if self.state.delayed_test_opens is None:
            wait = (self.state.agenda.protocol.delayed_days or 0) * DAY
            midnight = (
                datetime.fromtimestamp(self._now + wait).replace(hour=0, minute=0, second=0).timestamp()
            )
            earliest = self._now + wait - (DAY / 2 if wait >= DAY else 0)
            self._emit(Scheduled(max(int(midnight), math.ceil(earliest / 60) * 60)))

    def name_the_day(self) -> None:
        day = datetime.fromtimestamp(self.state.delayed_test_opens or 0).astimezone()
        self._say("note", phrases.COME_BACK.format(day=f"{day:%A} {day.day} {day:%B %Y, at %H:%M %Z}"))

    def welcome_back(self) -> None:
        self._say("note", phrases.WELCOME_BACK)

    def give_code(self) -> None:
        protocol = self.state.agenda.protocol
        if "done" in protocol.stages:
            self._say("code", protocol.finish_code)
            link = protocol.finish_url.replace("{code}", quote(protocol.finish_code, safe=""))
            self._say("link", link.replace("{id}", quote(self._draws[1], safe="")))

    def decide_follow_up(self) -> None:
        item = self.state.item
        offered = (
            item.step.follow_ups if item.step and item.kind == "step" and FOLLOW_UP in self._kinds else {}
        )
        if offered and (forms := FOLLOW_UP_FORMS[self._decide(FOLLOW_UP)]):
            self._emit(Queued([offered[form].id for form in forms]))

    def ask(self) -> None:
        self._say("ask", self._question.ask)
        if options := self._question.key.get("choice"):
            self._emit(Said("options", options=options))

    def tell(self) -> None:
        self._say("tell", self._question.tell)

    def go_on(self) -> None:
        self._log_line(SETTLE)

    def record_consent(self) -> None:
        self._emit(Consented(self._text, self._seconds, SETTLE))

    def record_refusal(self) -> None:
        self._log_line(DECLINE)
        self._say("note", phrases.DECLINED)

    def ask_consent_again(self) -> None:
        self._log_line(REPEAT)
        self._say("note", phrases.CONSENT_AGAIN)

    def judge(self) -> None:
        state, question, self._attempt = self.state, self._question, 2 if self.mode == "retrying" else 1
        offered = state.repeats == MOST_REPEATS and bool(fallback_options(question))
        accepted = tuple(state.accepted.items()) if question.derivation else ()
        self._mark = self.marker.mark(question.id, self._text, offered, accepted)
        if self._mark.verdict == "unclear" and state.bare_number and self._text.strip() and not self.asks():
            # Asked for the unit, a student may well type just that.
            joined = self.marker.mark(question.id, f"{state.bare_number} {self._text}", offered, accepted)
            self._mark = joined if joined.verdict in ("correct", "wrong") else self._mark

    def score(self) -> None:
        self._log_answer(SETTLE, self._mark.score)
        if self._mark.verdict == "unclear":
            self._say("note", phrases.GIVING_UP_IN_TEST)

    def ask_again(self) -> None:
        self._log_answer(REPEAT)
        if self.state.repeats == MOST_REPEATS and (options := fallback_options(self._question)):
            self._say("note", phrases.OFFER)
            self._emit(Said("options", options=options))
        elif self._text.strip():
            self._say("note", self._mark.feedback or phrases.NOT_UNDERSTOOD)
        else:
            self._say(
                "note", phrases.NOTHING_TYPED_IN_TEST if self.mode == "testing" else phrases.NOTHING_TYPED
            )

    def give_another_try(self) -> None:
        mark, shown = self._mark, self.state.shown
        hint = next((hint for hint in self._question.hints if Said("hint", hint) not in shown), "")
        self._log_answer(RETRY)
        if mark.verdict == "dont_know":
            self._say("feedback", phrases.NO_IDEA)
        else:
            self._say("wrong", _verdict_word(mark))
            self._say("feedback", mark.feedback)
        if mark.reason != "missing_unit":
            self._say("hint" if hint else "feedback", hint or phrases.TRY_AGAIN)

    def close(self) -> None:
        """Ends a question with its feedback and its tell, so that both forms carry the same content."""
        state, mark = self.state, self._mark
        self._log_answer(SETTLE)
        step = state.item.step if state.item.kind == "step" else None
        feedback = self._decide(FEEDBACK) if step and step.explain and FEEDBACK in self._kinds else "simple"
        if mark.verdict == "unclear":
            self._say("note", phrases.GIVING_UP)
        elif mark.verdict == "dont_know":
            self._say("feedback", phrases.HERE_IT_IS)
        elif mark.verdict != "correct":
            # A miss is never passed over in silence, or the student would take it for right.
            self._say("wrong", phrases.COMPARE if feedback == "elaborated" else _verdict_word(mark))
            if Said("feedback", mark.feedback) not in state.shown:
                self._say("feedback", mark.feedback)
        elif mark.reason == "wrong_reason":
            self._say("wrong", phrases.WRONG_REASON)
            self._say("feedback", mark.feedback)
        elif feedback != "elaborated":
            self._say("right", phrases.RIGHT[state.decisions % len(phrases.RIGHT)])
        self.tell()
        if step and feedback != "simple":
            self._say("tell", step.explain)
        self.decide_follow_up()
        if step and step.remedial and mark.verdict in ("wrong", "dont_know"):
            detour = [extra.id for extra in state.agenda.remedials[step.remedial]]
            if detour[0] not in state.detours_taken:
                self._emit(Queued(detour))


def _verdict_word(mark: Mark) -> str:
    if mark.verdict != "incomplete":
        return phrases.WRONG
    return phrases.NEARLY if mark.reason == "missing_unit" else phrases.PARTLY
