import asyncio

import pytest

from tests.mishaps import another_program
from tests.students import dialogue_for, play, right_line
from tests.tutor.ssh.clients import SECOND_PAGE, Student
from tutor.dialogue.engine import Dialogue
from tutor.serving import worker
from tutor.ssh import server, visits
from tutor.study.people.codes import issue
from tutor.study.people.participants import find
from tutor.study.privacy.copies import scrub, withdraw
from tutor.study.session import Tutor


@pytest.fixture
def quick_keepalive(monkeypatch):
    monkeypatch.setattr(server, "KEEPALIVE_SECONDS", 0.2)


@pytest.fixture
def no_rounds(lab, monkeypatch):
    monkeypatch.setattr(server, "CHECK_SECONDS", 3600)


async def test_students_work_side_by_side_and_see_only_their_own(lab):
    async def work(name):
        student = await lab.at_prompt(name)
        return "".join([await student.say(f"{name}-{number}") for number in range(8)])

    for name, seen in zip(lab.codes, await asyncio.gather(*map(work, lab.codes)), strict=True):
        assert lab.typed(name) == [f"{name}-{number}" for number in range(8)]
        assert [other for other in lab.codes if f"{other}-" in seen] == [name]


async def test_a_student_finishes_the_study_and_is_let_go(lab, small_course):
    script = []
    twin = dialogue_for(small_course)
    play(twin, lambda state: script.append(right_line(state)) or script[-1])
    ann = await lab.sit("ann", term_size=(80, 200))
    ann.send("".join(f"{line}\r" for line in script + ["skip"] * 100))
    text, status = await ann.farewell()
    assert (status, find(lab.study, "ann").stage) == (0, "done")
    assert "All done" in text
    assert lab.typed("ann")[: len(script)] == script


@pytest.mark.parametrize("keys", ["/quit\r", "half an ans\x03", "\x04"])
async def test_leaving_and_coming_back(lab, keys):
    ann = await lab.at_prompt("ann")
    await ann.say("")
    ann.send(keys)
    text, status = await ann.farewell()
    assert status == 0
    assert "Your work is saved" in text
    recap = await (await lab.sit("ann")).read_on()
    assert "Welcome back" in recap
    assert SECOND_PAGE in recap


async def test_a_dropped_connection_frees_the_seat_and_stores_no_half_line(lab):
    ann = await lab.at_prompt("ann")
    ann.send("half")
    await ann.until("half")
    ann.connection.abort()
    await lab.until_free("ann")
    assert lab.typed("ann") == []


async def test_a_connection_that_falls_silent_frees_the_seat(lab, quick_keepalive, caplog):
    ann, thinking = await lab.at_prompt("ann"), await lab.at_prompt("bob")
    ann.connection._transport.pause_reading()
    await lab.until_free("ann")
    assert SECOND_PAGE in await thinking.say("")
    assert "ann left: the connection dropped" in caplog.text


async def test_a_dead_connection_does_not_lock_its_student_out(lab):
    dead = await lab.at_prompt("ann")
    dead.connection._transport.pause_reading()
    assert SECOND_PAGE in await (await lab.at_prompt("ann")).say("")
    dead.connection._transport.resume_reading()
    text, status = await dead.farewell()
    assert status == 1
    assert "logged in somewhere else" in text


async def test_of_many_logins_at_once_the_last_has_the_seat(lab):
    connections = [await lab.connect("ann") for _ in range(5)]
    *earlier, last = await asyncio.gather(*map(Student.sit, connections))
    for student in earlier:
        assert "logged in somewhere else" in (await student.farewell())[0]
    await last.read_on()
    await last.say("once")
    assert lab.typed("ann") == ["once"]


async def test_a_local_session_keeps_its_seat(lab):
    with Tutor(lab.study).session("ann"):
        text, status = await (await lab.sit("ann")).farewell()
    assert status == 1
    assert "another terminal" in text


async def test_withdrawal_ends_the_visit_and_leaves_no_trace(lab):
    ann, bob = await lab.at_prompt("ann"), await lab.at_prompt("bob")
    await ann.say("something-private")
    withdraw(lab.study, "ann")
    await asyncio.to_thread(scrub, lab.study)
    assert "no longer in this study" in (await ann.farewell())[0]
    assert SECOND_PAGE in await bob.say("")
    files = [path for path in lab.study.path.parent.rglob("*") if path.is_file()]
    assert not [path for path in files if b"something-private" in path.read_bytes()]


async def test_an_answer_just_after_withdrawal_is_not_stored(lab, no_rounds, caplog):
    ann = await lab.at_prompt("ann")
    withdraw(lab.study, "ann")
    ann.send("late\r")
    assert "no longer in this study" in (await ann.farewell())[0]
    assert lab.study.value("SELECT count(*) FROM exchanges") == 0
    assert "cannot go on" not in caplog.text


async def test_a_new_code_ends_the_visit_of_whoever_has_the_old(lab):
    ann, logged_in = await lab.at_prompt("ann"), await lab.connect("ann")
    issue(lab.study, [find(lab.study, "ann")], lab.codes.update)
    assert "code was replaced" in (await ann.farewell())[0]
    text, _ = await (await Student.sit(logged_in)).farewell()
    assert text.strip() == visits.REISSUED.message
    assert "Welcome back" in await (await lab.sit("ann")).read_on()


async def test_a_fault_in_one_turn_touches_nobody_else(lab, monkeypatch, caplog):
    reply = Dialogue.reply
    monkeypatch.setattr(Dialogue, "reply", lambda self, text, now: reply(self, text, now / len(text)))
    ann, bob = await lab.at_prompt("ann"), await lab.at_prompt("bob")
    ann.send("\r")
    assert SECOND_PAGE in await bob.say("x")
    text, status = await ann.farewell()
    assert (status, "Tell the researcher" in text, "Traceback" in text) == (1, True, False)
    assert "ZeroDivisionError" in caplog.text
    assert SECOND_PAGE in await (await lab.at_prompt("ann")).say("x")


async def test_a_full_disk_is_reported_and_loses_nothing_that_was_replied_to(lab, caplog):
    ann = await lab.at_prompt("ann")
    await ann.say("kept")
    lab.served.value("PRAGMA max_page_count = 1")
    ann.send("x" * 9000 + "\r")
    text, _ = await ann.farewell()
    assert "All but your last line is saved" in text
    assert str(lab.study.path) not in text
    assert "the disk is full" in caplog.text
    lab.served.value("PRAGMA max_page_count = 1000000")
    await (await lab.at_prompt("ann")).say("again")
    assert lab.typed("ann") == ["kept", "again"]


async def test_endless_lines_end_the_visit(lab, monkeypatch):
    monkeypatch.setattr(visits, "MOST_TURNS", 20)
    ann = await lab.sit("ann", term_type=None)
    ann.send("/help\n" * 1000)
    assert "too many lines" in (await ann.farewell())[0]
    assert len(lab.typed("ann")) < 20


async def test_under_another_programs_edit_a_line_waits_to_be_sent_again(lab, monkeypatch, caplog):
    ann = await lab.at_prompt("ann")
    monkeypatch.setattr(worker, "ANSWER_SECONDS", 0.1)
    monkeypatch.setattr(worker, "LOCKED_SECONDS", 0)
    with another_program(lab.study.path, "BEGIN IMMEDIATE"):
        while "Another program has locked the study" not in caplog.text:  # before anyone has answered
            await asyncio.sleep(0.02)
        assert "not saved yet" in await ann.say("held")
        assert "locked just now" in (await (await lab.sit("bob")).farewell())[0]
    assert SECOND_PAGE in await ann.say("")
    assert lab.typed("ann") == ["held"]
