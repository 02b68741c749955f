import asyncio
import socket

import pytest

from tests.tutor.ssh.clients import SECOND_PAGE
from tutor.dialogue.engine import MAX_LINE
from tutor.ssh import limits, login
from tutor.ssh.channel import MOST_COLUMNS, WINDOW
from tutor.ssh.keys import PASTE_END, PASTE_START


async def test_the_screen_edits_a_line(lab):
    await (await lab.at_prompt("ann")).say("gone\x152 Ωx\x7f\x1b[H1")
    assert lab.typed("ann") == ["12 Ω"]


async def test_a_paste_is_one_answer(lab):
    await (await lab.at_prompt("ann")).say(f"{PASTE_START}one\rtwo{PASTE_END}")
    assert lab.typed("ann") == ["one two"]


async def test_without_a_terminal_each_line_answers_a_prompt(lab):
    connection = await lab.connect("ann")
    result = await connection.run(input=b"one\r\nt\xffo\n\nlast\n", encoding=None)
    assert result.exit_status == 0
    assert lab.typed("ann") == ["one", "t\ufffdo", "", "last"]
    assert b"[Enter to go on] > " in result.stdout
    assert b"Your work is saved" in result.stdout
    assert not set(b"\x1b\r") & set(result.stdout)


async def test_a_terminal_that_cannot_draw_gets_lines_with_an_echo(lab):
    result = await (await lab.connect("ann")).run(input="onx\x7fe\r\x04", term_type="dumb")
    assert lab.typed("ann") == ["one"]
    assert "> onx\b \be\r\n" in result.stdout
    assert "\x1b" not in result.stdout


async def test_stray_enters_on_a_terminal_that_cannot_draw_cost_no_test_part(lab):
    result = await (await lab.connect("ann")).run(input="\r" * 8 + "\x04", term_type="dumb")
    assert "Pre-test 1 of" in result.stdout and "Pre-test 2 of" not in result.stdout


@pytest.mark.parametrize("term_type", ["xterm", "dumb", None])
async def test_a_half_typed_line_is_not_submitted_when_the_input_ends(lab, term_type):
    await (await lab.connect("ann")).run(input="whole\rhalf", term_type=term_type)
    assert lab.typed("ann") == ["whole"]


async def at_the_test(lab):
    """Gives a person under `ssh -T`, at the first question of the pre-test."""
    ann = await lab.sit("ann", term_type=None)
    while "Pre-test 1 of" not in await ann.until("> "):
        ann.send("\n")
    return ann


@pytest.mark.parametrize("sent", ["\n\n\n", "I = V/R\nI = 20/5\nI = 4 A\n", "one\n\ntwo\nthr"])
async def test_stray_enters_and_a_paste_cost_no_test_part(lab, sent):
    ann = await at_the_test(lab)
    ann.send(sent)
    assert "Pre-test 2 of" not in await ann.until("> ")
    ann.send("4 A\n\n")
    assert "Pre-test 2 of" in await ann.until("> ")
    assert [line for line in lab.typed("ann") if line] == ["4 A"]


async def test_a_paste_on_a_page_does_not_run_on_into_the_test(lab):
    ann = await lab.sit("ann", term_type=None)
    await ann.until("> ")
    ann.send("skip\n" * 12)
    assert "not taken as your answer" in await ann.until("Pre-test 1 of")
    ann.process.stdin.write_eof()
    assert "Pre-test 2 of" not in (await ann.farewell())[0]


async def test_a_script_still_answers_every_prompt(lab):
    result = await (await lab.connect("ann")).run(input="skip\n" * 99)
    assert "All done" in result.stdout


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (2**32 - 1, 2**32 - 1)])
async def test_an_absurd_window_is_drawn_at_a_sane_size(lab, size):
    ann = await lab.at_prompt("ann", term_size=size)
    ann.process.change_terminal_size(*size)
    shown = await ann.say("x")
    assert SECOND_PAGE in shown
    assert len(shown) < 5 * MOST_COLUMNS


async def test_text_is_wrapped_to_a_resized_window(lab):
    ann = await lab.at_prompt("ann")
    ann.process.change_terminal_size(30, 40)
    assert "A voltage V drives a current\n" in await ann.say("")


@pytest.mark.parametrize("term_type", ["xterm", None])
@pytest.mark.parametrize("wrap", ["{}", PASTE_START + "{}" + PASTE_END], ids=["typed", "pasted"])
async def test_a_huge_line_is_cut_while_others_work(lab, term_type, wrap):
    ann, bob = await lab.sit("ann", term_type=term_type), await lab.at_prompt("bob")
    ann.send(wrap.format("x" * 500_000) + "\rnext\r")
    ann.process.stdin.write_eof()
    assert SECOND_PAGE in await bob.say("")
    assert (await ann.farewell())[1] == 0
    assert lab.typed("ann")[0] == "x" * MAX_LINE


async def test_a_flood_is_held_back_at_its_sender(lab, monkeypatch):
    monkeypatch.setattr(limits, "SHARE", 1e-6)
    monkeypatch.setattr(limits, "BURST", 0.05)
    ann = await lab.sit("ann")
    ann.send("a\x7f" * 2_000_000)
    await asyncio.sleep(0.5)
    assert ann.process.channel.get_write_buffer_size() > 4_000_000 - 3 * WINDOW
    await (await lab.sit("bob")).until("Welcome")


async def test_a_long_flood_does_not_pile_up_in_the_server(lab):
    ann = await lab.sit("ann", term_type=None)
    for piece in ["x" * 1000] * 500 + ["\n"] + ["x" * 1000] * 5000:
        ann.send(piece)
    await ann.until(SECOND_PAGE)
    assert ann.process.channel.get_write_buffer_size() > 4_500_000


async def test_a_client_is_slowed_in_step_with_the_work_it_causes(lab, monkeypatch):
    monkeypatch.setattr(limits, "SHARE", 1e-6)
    monkeypatch.setattr(limits, "BURST", 0)
    ann = await lab.at_prompt("ann")
    ann.send("/help\r" * 50)
    await asyncio.sleep(0.5)
    assert len(lab.typed("ann")) <= 1


async def stop_reading(lab):
    ann = await lab.at_prompt("ann", window=4096, term_size=(80, 200))
    ann.process.channel.pause_reading()
    ann.send("/help\r" * 160)
    return ann


async def test_a_client_that_stops_reading_is_not_heard_until_it_reads_again(lab):
    ann, bob = await stop_reading(lab), await lab.at_prompt("bob", term_size=(80, 200))
    heard = None
    while heard != (heard := len(lab.typed("ann"))):
        for _ in range(5):  # they take turns, so this is time enough for more of the other's
            await bob.say("/help")
    assert 0 < heard < 150
    ann.process.stdin.write_eof()
    ann.process.channel.resume_reading()
    await ann.farewell()
    assert len(lab.typed("ann")) == 160


async def test_a_client_with_too_much_unread_is_dropped(lab, monkeypatch):
    monkeypatch.setattr(login, "MOST_UNREAD", 10_000)
    await (await stop_reading(lab)).connection.wait_closed()
    await lab.until_free("ann")


async def test_a_client_whose_socket_stays_full_is_dropped(lab, monkeypatch):
    monkeypatch.setattr(login, "MOST_UNREAD", 10**9)
    made = login.Login.connection_made

    def with_a_small_buffer(self, connection):
        made(self, connection)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)

    monkeypatch.setattr(login.Login, "connection_made", with_a_small_buffer)
    ann = await lab.at_prompt("ann", term_size=(80, 200))
    ann.connection.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    ann.send("/help\r" * 1000)
    ann.connection._transport.pause_reading()
    await lab.until_free("ann")
