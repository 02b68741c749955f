"""Whatever a list of options says, each front end stores the one that was picked."""

import asyncio
import re
from html import unescape
from string import ascii_lowercase
from types import SimpleNamespace

from hypothesis import example, given, settings
from hypothesis import strategies as st
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tests.students import Kept, of_kind
from tests.tutor.dialogue.test_options import OPTIONS, asked, surveyed, typed_at_a_terminal
from tests.tutor.web.servers import Client
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.events import Typed
from tutor.terminal.screen import on_screen
from tutor.web.app import practice_app


def in_a_browser(dialogue, at):
    """Ticks the radio button at this position. Returns the stored event, and the words beside the button."""
    events, reply = [], dialogue.reply
    dialogue.reply = lambda *line: (exchange := reply(*line), events.extend(exchange.events))[0]
    practice = SimpleNamespace(agenda=dialogue.state.agenda, dialogue=lambda front_end: dialogue)
    with Client(practice_app(practice, 0)) as client:
        buttons = r'type="radio" name="answer" value="([^"]*)"[^>]*>\s*<span>(.*?)</span>'
        value, label = re.findall(buttons, client.open("/").text, re.DOTALL)[at]
        client.submit(answer=unescape(value))
    return of_kind(events, Typed)[0], unescape(label)


def on_a_full_screen(dialogue, line):
    """Presses real keys, as at a terminal or over SSH."""
    kept = Kept()
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text(f"{line}\r\x04")
        asyncio.run(on_screen(Conversation(dialogue, kept)))
    return of_kind(kept, Typed)[0]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(OPTIONS, st.integers(0, 9), st.integers(0, 9))
@example(["I took none", "A", "B", "C"], 1, 1)
@example(["Fail", "Pass"], 1, 0)
def test_every_front_end_stores_what_was_picked(small_course, options, at, right):
    at, right = at % len(options), right % len(options)
    letter, verdict = ascii_lowercase[at], "correct" if at == right else "wrong"
    stored, label = in_a_browser(surveyed(small_course, options), at)
    assert stored.response == label == options[at]
    assert in_a_browser(asked(small_course, options, [options[right]]), at)[0].verdict == verdict
    for front_end in (typed_at_a_terminal, on_a_full_screen):
        assert front_end(surveyed(small_course, options), letter).response == options[at]
        assert front_end(asked(small_course, options, [options[right]]), letter).verdict == verdict
