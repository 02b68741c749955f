"""Runs a conversation on this process's own terminal, or on its pipes."""

import asyncio
import os
import sys
from threading import Timer

from tutor.dialogue.conversation import Conversation, Keeper, Runner, at_once, converse
from tutor.dialogue.engine import Dialogue
from tutor.terminal.plain import Lines

WARM_UP_AFTER = 0.05  # seconds, so that the judge loads while the student reads the first prompt


def run_locally(
    dialogue: Dialogue, keeper: Keeper | None, plain: bool = False, run: Runner = at_once
) -> None:
    conversation = Conversation(dialogue, keeper, scripted=not sys.stdin.isatty())
    warm_up = Timer(WARM_UP_AFTER, dialogue.marker.warm_up)
    if plain or not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        talk = converse(conversation, Lines(sys.stdin, sys.stdout), run)
    else:
        from tutor.terminal.screen import on_screen

        talk = on_screen(conversation, run)
    warm_up.start()
    loop = asyncio.new_event_loop()  # asyncio.run handles Ctrl-C itself, and would leave a read waiting
    try:
        loop.run_until_complete(talk)
    finally:
        warm_up.cancel()
        loop.close()
