"""Arranges a Turn's blocks for the page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.dialogue import phrases
from tutor.dialogue.events import Said
from tutor.dialogue.options import DONT_KNOW, SKIP, picked
from tutor.dialogue.turn import Statement, Turn

MOST_EARLIER = 10  # blocks before the latest reply, which is about two steps
STATEMENT = Said("statement")  # stands where the open problem or test item was put

_ESCAPES = {DONT_KNOW: "I don't know", SKIP: "Skip"}


class Verbatim(Said):
    """A block in the researcher's own words, in which nothing is set as a formula."""


class View(NamedTuple):
    beside: bool  # the statement stands beside the conversation, and not in it
    cut: bool  # more was said before `earlier`
    earlier: list[Said]
    latest: list[Said]
    question: list[Said]  # stands with the control that takes the answer


def arrange(turn: Turn, fresh: int, whole: bool = False) -> View:
    """Divides the blocks at the last `fresh`, and leaves out those that the page shows in another way."""
    blocks, status, prompt = _readable(turn.blocks, turn.status.verbatim), turn.status, turn.prompt
    typed = [at for at, block in enumerate(blocks) if block.role in ("student", "formula")]
    reply = typed[-1] + 1 if typed else 0
    shown, question = dict(enumerate(blocks)), []
    if prompt and prompt.kind != "go_on":
        asks = [at for at, block in shown.items() if block.role == "ask"] or [len(blocks)]
        question = blocks[asks[-1] : asks[-1] + 1]
        for at, block in enumerate(blocks):
            # A question that has had an answer also stays above that answer.
            if at >= asks[-1] and block.role in ("options", "scale") or at == asks[-1] >= reply:
                del shown[at]
    for at in [at + 1 for at, block in shown.items() if block.role == "formula"]:
        if at in shown and shown[at].text.startswith(phrases.READING.partition("{")[0]):
            del shown[at]
    if statement := status.statement:
        parts = [at for at, block in shown.items() if _states(block, statement)]
        shown = {
            at: STATEMENT if at in parts else block for at, block in shown.items() if at not in parts[1:]
        }
    is_opening = [*shown.values()][-1:] == [STATEMENT] and not question
    beside = status.stage == "training" and bool(statement) and not is_opening
    if beside:
        shown = {at: block for at, block in shown.items() if block is not STATEMENT}
    first = max(len(blocks) - fresh, reply)
    earlier = [block for at, block in shown.items() if at < first]
    kept = earlier[-MOST_EARLIER:] if beside and not whole else earlier
    latest = [block for at, block in shown.items() if at >= first]
    return View(beside, len(kept) < len(earlier), kept, latest, question)


def chosen(line: str, offer: Said | None) -> list[str]:
    """Gives the words that a student clicked to send this line, if it picks among the offered options."""
    if line in _ESCAPES:
        return [_ESCAPES[line]]
    if offer and offer.role == "scale":
        points = {str(point): label for point, label in enumerate(offer.options, 1)}
        return [f"{line} {points[line]}".strip()] if line in points else []
    return [offer.options[at] for at in picked(line, offer.options)] if offer and offer.options else []


def _states(block: Said, statement: Statement) -> bool:
    texts = {"heading": statement.title, "text": statement.text, "diagram": statement.diagram}
    return block.text == texts.get(block.role)


def _readable(blocks: Sequence[Said], verbatim: bool) -> list[Said]:
    """Gives the blocks, with the words that a student clicked in place of the line that they sent."""
    readable, offer = [], None
    for block in blocks:
        if block.role in ("ask", "options", "scale"):
            offer = block
        elif block.role == "student" and (words := chosen(block.text, offer)):
            block = replace(block, text="", options=words)
        readable.append(Verbatim(block.role, block.text, block.options) if verbatim else block)
    return readable
