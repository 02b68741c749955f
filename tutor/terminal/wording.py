"""Words what to do at a terminal. The dialogue itself names no key or command."""

from datetime import datetime

from tutor.dialogue.events import Said
from tutor.dialogue.options import DONT_KNOW, named
from tutor.dialogue.phrases import WELCOME
from tutor.dialogue.turn import Prompt, Turn

_KEYS = """\
  a choice     its letter, or several: a, c
  ?            if you don't know; in a test, type skip

  /problem     show the problem, and the values found so far
  /textbook    look something up, while we work on problems
  /quit        stop for now; Ctrl-C and Ctrl-D do the same"""
# What follows a block of each role.
_SEQUELS = {
    "guide": _KEYS,
    "contents": "\nType /textbook with a page's number, or with a word.",
    "unsaved": "Then press Enter to send it again.",
}
_INSTRUCTIONS = {
    "consent": "Type yes or no",
    "text": "Type an answer",
    "one": "Type one letter",
    "several": "Type each letter that applies (as in a, c)",
    "scale": "Type a number from 1 to {}",
}


def worded(turn: Turn) -> list[Said]:
    """Gives a turn's blocks, with what to type, and the time of the delayed test in this computer's zone."""
    blocks = [
        Said("text", f"{block.text}\n{_SEQUELS[block.role]}") if block.role in _SEQUELS else block
        for block in turn.blocks
    ]
    prompt, status = turn.prompt, turn.status
    if status.returns_at:
        day = datetime.fromtimestamp(status.returns_at).astimezone()
        blocks.append(Said("note", f"The last test opens on {day:%A} {day.day} {day:%B %Y, at %H:%M %Z}."))
    if prompt and status.label == WELCOME:
        blocks.append(Said("note", "Type /quit to stop for now, or /help at any time."))
    # In training, a reminder under every step would only be in the way.
    elif prompt and prompt.kind != "go_on" and (prompt.refused or status.stage != "training"):
        blocks.append(Said("instruction", _instruction(prompt)))
    return blocks


def _instruction(prompt: Prompt) -> str:
    labels = [option.label for option in prompt.options]
    how = _INSTRUCTIONS[prompt.kind].format(len(labels))
    if prompt.escape and prompt.escape.value == DONT_KNOW:
        how += ", or ? if you don't know"
    elif prompt.escape:
        how += f", or {prompt.escape.value if named('skip', labels) else 'skip'}"
    looks_like_letters = prompt.kind != "scale" and any(named(label, labels)[1:] for label in labels)
    return f"{how}." + " Use the small letter that stands before an option." * looks_like_letters
