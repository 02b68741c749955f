"""Reads and answers the commands that a participant can type at any prompt."""

import re
from typing import NamedTuple

from tutor.course.protocol import TESTS
from tutor.dialogue import phrases
from tutor.dialogue.agenda import presented
from tutor.dialogue.events import Said
from tutor.dialogue.state import State

_COMMAND = re.compile(r"(?:/(?!skip\b)|(?=quit$))([a-z]+|\?)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_ALIASES = {
    "?": "help",
    "h": "help",
    "p": "problem",
    "t": "textbook",
    "q": "quit",
    "exit": "quit",
    "calc": "ask",
}


class Command(NamedTuple):
    name: str
    argument: str


def read_command(line: str) -> Command | None:
    match = _COMMAND.fullmatch(line.strip())
    return Command(_ALIASES.get(match[1].lower(), match[1].lower()), match[2] or "") if match else None


def run_command(command: Command, state: State) -> list[Said]:
    """Gives what a command shows."""
    if command.name == "help":
        return [Said("guide", phrases.GUIDE)]
    if command.name == "problem":
        return problem(state) or [Said("note", "There is no problem open just now.")]
    if command.name == "textbook":
        return _textbook(state, command.argument.lower())
    return [Said("note", f"There is no command /{command.name}."), Said("guide", phrases.GUIDE)]


def problem(state: State) -> list[Said]:
    """Gives the open problem with the values found so far, or the open test part's statement."""
    item = state.main_item
    if not item.problem:
        return list(item.opening) if item.kind == "part" else []
    shown = presented(f"{item.label}: {item.problem.title}", item.problem.statement, item.problem.diagram)
    return [*shown, Said("found", "\n".join(state.found))] if state.found else list(shown)


def _textbook(state: State, wanted: str) -> list[Said]:
    pages = state.agenda.course.textbook
    if not state.teaching:
        return [
            Said(
                "note",
                f"The textbook is closed {'during a test' if state.stage in TESTS else 'in this part'}.",
            )
        ]
    if not pages:
        return [Said("note", "This course has no textbook.")]
    matches = [page for number, page in enumerate(pages, 1) if wanted == str(number)]
    matches += [page for page in pages if wanted in page.title.lower()]
    matches += [page for page in pages if wanted in page.text.lower()]
    if wanted and matches:
        return list(presented(matches[0].title, matches[0].text))
    contents = "\n".join(f"  {number:2}  {page.title}" for number, page in enumerate(pages, 1))
    return [Said("heading", "Textbook"), Said("contents", contents)]
