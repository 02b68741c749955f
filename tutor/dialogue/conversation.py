"""Gives a dialogue as the Turns that a front end draws, and stores each exchange before it is shown."""

import math
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_lowercase
from typing import Protocol

from policies.errors import UserError
from tutor.dialogue import endings, phrases
from tutor.dialogue.commands import problem, read_command, run_command
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.events import REPEAT, Asked, Exchange, Said, Typed
from tutor.dialogue.options import DONT_KNOW, SKIP, named, picked
from tutor.dialogue.state import State
from tutor.dialogue.turn import VERBATIM_STAGES, Option, Prompt, Statement, Status, Turn

Runner = Callable[[Callable[[], Turn]], Awaitable[Turn]]


class NotSaved(UserError):
    """A runner could not begin its job, since the study is busy. The dialogue is as it was."""


class FrontEnd(Protocol):
    async def show(self, turn: Turn) -> str | None:
        """Draws a turn and, if it has a prompt, returns the line typed there. None is leaving."""


class Keeper(Protocol):
    """Where a conversation is kept."""

    def refresh(self) -> str:
        """Takes in what the researcher has changed. Returns why the participant cannot go on, if so."""

    def store(self, exchange: Exchange, /) -> None:
        """Returns once the exchange is durable."""


class Conversation:
    def __init__(
        self,
        dialogue: Dialogue,
        keeper: Keeper | None = None,
        clock: Callable[[], float] = time.time,
        scripted: bool = False,
    ) -> None:
        """With no `keeper`, nothing is kept. Only where lines are `scripted` is a blank one a test answer."""
        self._dialogue, self._keeper, self._clock, self._scripted = dialogue, keeper, clock, scripted

    @property
    def state(self) -> State:
        return self._dialogue.state

    def current(self, refresh: bool = True) -> Turn:
        """Gives the open prompt, after all that was said on this page or problem. Changes nothing."""
        state = self.state
        if state.mode == "declined":
            return self._turn(endings.declined(state.agenda.protocol, self._dialogue.participant))
        return refresh and self._refusal() or self._turn(state.transcript)

    def pause(self) -> None:
        """Stops the clock: the open prompt is out of view. A new dialogue starts so."""
        self._dialogue.shown_at = None

    def resume(self) -> None:
        """Starts the clock, if it has stopped: the open prompt is in view again. Stores nothing."""
        if self._dialogue.shown_at is None:
            self._dialogue.shown_at = self._clock()

    def start(self) -> Turn:
        if self.state.mode == "finished":
            return self._turn(self.state.shown)
        if refusal := self._refusal():
            return refusal
        state, resuming = self.state, self._dialogue.waiting
        said = self._keep(self._dialogue.open(self._clock()))
        recap = [Said("note", "Welcome back.")] * resuming + (problem(state) if state.item.step else [])
        if resuming and state.item.step and state.steps_done:
            recap.append(Said("note", f"Last time: {state.steps_done[-1].question.tell}"))
        return self._turn(recap + (state.shown if resuming else said))

    def take(self, line: str) -> Turn:
        if refusal := self._refusal():
            return refusal
        state, command = self.state, read_command(line)
        if command and not line.lstrip().startswith("/") and named(line, _offered(state)):
            command = None  # an option may be called "Quit"
        # Whoever taps Enter through the pages overshoots, and that must not cost them a question.
        stray = state.mode in ("testing", "surveying") and not line.strip() and not self._scripted
        if command and command.name == "ask" and state.mode != "consenting":
            return self._answered(self._dialogue.query(command.argument, self._clock()))
        if not command and not stray:
            turn = self._answered(self._dialogue.reply(line, self._clock()))
            return self._dialogue.closed and self._refusal() or turn  # no delayed test will open
        self._keep(self._dialogue.aside(line, self._clock()))
        if not command:
            note = phrases.NOTHING_GIVEN if _prompt(state).escape else phrases.RESPONSE_NEEDED
            return self._turn([*problem(state), *state.question_blocks, Said("note", note)], refused=True)
        if command.name == "quit":
            return self.leave()
        return self._turn(run_command(command, state) + state.question_blocks)

    def leave(self) -> Turn:
        self.pause()
        return self._turn([Said("note", phrases.GOODBYE)] if self._keeper else [], over=True)

    def _answered(self, exchange: Exchange) -> Turn:
        """After the reply to a student's question, the tutor's own is put again."""
        said, state = self._keep(exchange), self.state
        if any(isinstance(event, Asked) for event in exchange.events):
            again = state.question_blocks if state.mode != "reading" or state.asked[-1] == "again" else []
            said += [block for block in again if block.role != "hint"]
        refused = any(isinstance(event, Typed) and event.outcome == REPEAT for event in exchange.events)
        return self._turn(said, refused=refused)

    def _refusal(self) -> Turn | None:
        reason = self._keeper.refresh() if self._keeper and self.state.mode != "finished" else ""
        earned = [block for block in self.state.shown if block.role in ("code", "link")]
        return self._turn([Said("note", reason), *earned], over=True) if reason else None

    def _keep(self, exchange: Exchange) -> list[Said]:
        if self._keeper:
            self._keeper.store(exchange)
        return [event for event in exchange.events if isinstance(event, Said)]

    def _turn(self, blocks: Sequence[Said], over: bool = False, refused: bool = False) -> Turn:
        state = self.state
        if over or not self._dialogue.waiting:
            status = Status(state.stage, "Goodbye", state.progress) if over else _status(state)
            return Turn((*blocks, *endings.contact(state.agenda.protocol)), None, status, state.lines)
        return Turn(tuple(blocks), _prompt(state, refused), _status(state), state.lines)


def _offered(state: State) -> Sequence[str]:
    return next((block.options for block in state.shown if block.options), ())


def _prompt(state: State, refused: bool = False) -> Prompt:
    item, offered = state.item, _offered(state)
    if state.mode == "reading":
        return Prompt("go_on")
    if state.mode == "consenting":
        answers = (Option("yes", "Yes, I agree to take part"), Option("no", "No, I do not agree"))
        return Prompt("consent", answers, None, refused)
    escape = Option(DONT_KNOW, "I don't know") if item.step else Option(SKIP, "Skip")
    allowed = None if item.survey and item.survey.required else escape
    if item.survey and item.survey.kind == "scale":
        points = [Option(str(point), label) for point, label in enumerate(offered, 1)]
        return Prompt("scale", points, allowed, refused)
    several = item.question and item.question.several
    # Among several ticks, a miss does not show which was wrong.
    missed = state.last_answer[1].text if state.last_answer and state.mode == "retrying" else ""
    tried = [] if several else picked(missed, offered) or named(missed, offered)
    options = [Option(ascii_lowercase[at], label, [at] == tried) for at, label in enumerate(offered)]
    return Prompt("several" if several else "one" if options else "text", options, allowed, refused)


def _status(state: State) -> Status:
    item, main, left = state.item, state.main_item, state.seconds_left
    subject, protocol = main.problem or main.part, state.agenda.protocol
    title = f"{main.label}: {main.problem.title}" if main.problem else main.label
    # A remedial has its own example, whose symbols would clash with the problem's.
    values = (item.problem.givens, tuple(state.found)) if item.problem and item.step else ((), ())
    steps = len(main.problem.steps) if main.problem else 0
    return Status(
        state.stage,
        main.label,
        state.progress,
        Statement(title, subject.statement, subject.diagram, subject.drawing) if subject else None,
        *values,
        minutes_left=None if left is None else max(math.ceil(left / 60), 0),
        textbook_open=bool(state.agenda.course.textbook) and state.teaching,
        calculates=protocol.answers_questions and state.stage not in VERBATIM_STAGES,
        takes_questions=state.teaching and protocol.answers_questions,
        step=(len(state.steps_done) + (not item.detour), steps) if main.step else None,
        verbatim=state.stage in VERBATIM_STAGES and (state.stage != "done" or "done" in protocol.stages),
        returns_at=state.delayed_test_opens if state.mode == "waiting" else None,
    )


async def at_once(job: Callable[[], Turn]) -> Turn:
    return job()


async def converse(conversation: Conversation, front_end: FrontEnd, run: Runner = at_once) -> None:
    """Shows, reads and stores until the end. `run` lets a server take each turn off its event loop."""
    turn = await run(conversation.start)
    unsent: str | None = None
    while turn.prompt:
        line = await front_end.show(turn)
        if line is None:
            turn = conversation.leave()
            break
        line = line if line.strip() or unsent is None else unsent
        try:
            turn, unsent = await run(partial(conversation.take, line)), None
        except NotSaved:
            conversation.pause()
            turn, unsent = replace(turn, blocks=[Said("unsaved", phrases.NOT_SAVED)]), line
    await front_end.show(turn)
