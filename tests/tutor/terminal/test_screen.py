import asyncio
import io
import os
import pty
import re
import subprocess

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from policies.runtime.tactics import Always
from tests.students import ROOT, SMALL_COURSE, TACTICIAN, Kept, dialogue_for, of_kind, play
from tutor.dialogue import events
from tutor.dialogue.conversation import Conversation
from tutor.terminal.screen import on_screen

CTRL_A, CTRL_C, CTRL_D, LEFT, BACKSPACE = "\x01", "\x03", "\x04", "\x1b[D", "\x7f"
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@pytest.fixture
def press(small_course):
    """Presses keys at one item. Returns the lines stored, and the text drawn."""

    def run(keys, at="torch/current", rows=24):
        dialogue, log, drawn = dialogue_for(small_course, Always("elicit")), Kept(), io.StringIO()
        play(dialogue, until=lambda state: state.item.id == at)
        output = Vt100_Output(drawn, lambda: Size(rows, 80), term="xterm")
        with create_pipe_input() as keyboard, create_app_session(keyboard, output):
            keyboard.send_text(keys)
            asyncio.run(asyncio.wait_for(on_screen(Conversation(dialogue, log)), 60))
        return [line.text for line in of_kind(log, events.Typed)], ESCAPES.sub("", drawn.getvalue())

    return run


def test_a_line_can_be_edited(press):
    typed, drawn = press(f"6 A{LEFT}{LEFT}{BACKSPACE}5{CTRL_A}0.\r{CTRL_D}")
    assert typed == ["0.5 A"]
    assert (
        "Given: V = 6 V   R = 12 ohm" in drawn and "Found: I = 0.5 A" in drawn and "Problem 1 of 2" in drawn
    )


def test_a_paste_is_one_answer(press):
    typed, _ = press(f"\x1b[200~0.5\r\nA\r\n\x1b[201~\r{CTRL_D}")
    assert typed == ["0.5 A"]


@pytest.mark.parametrize(
    ("keys", "stored"), [(f"half{CTRL_C}", []), (CTRL_D, []), ("/quit\r", ["/quit"]), ("Quit\r", ["Quit"])]
)
def test_each_way_of_leaving_says_that_the_work_is_saved(press, keys, stored):
    typed, drawn = press(keys)
    assert typed == stored and "Your work is saved" in drawn


def test_commands_answer_and_then_repeat_the_question(press):
    _, drawn = press(f"/help\r/textbook 1\r/nope\r{CTRL_D}", rows=60)
    assert "/problem     show" in drawn and "V = I*R" in drawn and "no command /nope" in drawn
    assert drawn.count("? What current flows?") == 4


def test_the_textbook_is_closed_in_a_test(press):
    _, drawn = press(f"/textbook 1\r{CTRL_D}", at="pretest:test/heater/current")
    assert "closed during a test" in drawn and "V = I*R" not in drawn


def test_stray_enters_cost_no_test_part(press):
    _, drawn = press(f"\r\r\r\r{CTRL_D}", at="pretest:test/heater/current")
    assert drawn.count("not given an answer yet") == 4 and "Pre-test 2 of 4" not in drawn
    assert drawn.count("? What current flows?") == 5


def test_a_long_text_stops_at_each_screenful_and_those_enters_answer_nothing(press):
    typed, drawn = press(f"\r{CTRL_D}", rows=10)
    assert typed == [] and "[Enter for more]" in drawn


def test_a_command_works_at_a_stop(press):
    typed, drawn = press("/quit\r", rows=10)
    assert typed == ["/quit"] and "[Enter for more]" in drawn


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_in_a_real_terminal(no_color):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": no_color}
    command = [*TACTICIAN, "try", "--content", SMALL_COURSE]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment, cwd=ROOT) as tutor:
        os.close(theirs)
        drawn = b""
        while b"/quit" not in drawn:
            drawn += os.read(ours, 4096)
        os.write(ours, CTRL_D.encode())
    os.close(ours)
    assert tutor.returncode == 0
    assert bool(re.search(rb"\x1b\[(?:\d+;)*3\d[;m]", drawn)) != bool(no_color)
