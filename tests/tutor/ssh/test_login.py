import asyncio
import time

import asyncssh
import pytest
from asyncssh.packet import Boolean, String, UInt32

from tests.tutor.ssh.clients import SECOND_PAGE, Student
from tutor.ssh import limits, login
from tutor.study.people.codes import issue
from tutor.study.people.participants import enroll, find
from tutor.study.privacy.copies import withdraw

both_methods = pytest.mark.parametrize("method", ["password", "keyboard-interactive"])


class Typist(asyncssh.SSHClient):
    """Types each code in turn, and keeps what it is told."""

    def __init__(self, *codes):
        self.codes, self.told = list(codes), []

    def kbdint_auth_requested(self):
        return "" if self.codes else None

    def kbdint_challenge_received(self, name, instructions, lang, prompts):
        self.told.append(instructions)
        return [self.codes.pop(0)]

    def auth_banner_received(self, msg, lang):
        self.told.append(msg)

    async def log_in(self, lab, name):
        lab.codes = {name: None}
        return await lab.connect(name, client_factory=lambda: self, preferred_auth="keyboard-interactive")


async def refused(lab, name, code, method="password"):
    with pytest.raises(asyncssh.PermissionDenied):
        await lab.connect(name, code, preferred_auth=method)


@both_methods
async def test_an_id_and_its_code_open_the_tutor(lab, method):
    student = await Student.sit(await lab.connect("ann", preferred_auth=method))
    assert "Welcome" in await student.read_on()


async def test_case_and_dashes_do_not_matter(lab):
    student = await Student.sit(await lab.connect("ANN", lab.codes["ann"].upper().replace("-", " ")))
    await student.read_on()
    await student.say("hello")
    assert lab.typed("ann") == ["hello"]


@both_methods
@pytest.mark.parametrize("code", ["aaaa-aaaa-aaaa", "-", "a" * 20_000], ids=["wrong", "blank", "huge"])
async def test_a_wrong_code_is_refused(lab, method, code):
    await refused(lab, "ann", code, method)
    assert find(lab.study, "ann").stage == "enrolled"


@both_methods
async def test_anothers_code_is_refused(lab, method):
    await refused(lab, "ann", lab.codes["bob"], method)


@both_methods
async def test_a_withdrawn_participant_is_refused(lab, method):
    await lab.connect("ann")
    withdraw(lab.study, "ann")
    await refused(lab, "ann", lab.codes["ann"], method)


async def test_a_newcomer_needs_a_code_and_no_restart(lab):
    newcomers = enroll(lab.study, [("dee", False)])
    await refused(lab, "dee", "-")
    issue(lab.study, newcomers, lab.codes.update)
    await lab.at_prompt("dee")


async def test_a_second_try_is_told_why_but_not_who_is_enrolled(lab):
    ann, stranger = Typist("wrong", lab.codes["ann"]), Typist("wrong", "wrong")
    await ann.log_in(lab, "ann")
    with pytest.raises(asyncssh.PermissionDenied):
        await stranger.log_in(lab, "nobody")
    assert ann.told == stranger.told
    assert "do not match" in ann.told[1]


async def test_a_study_that_cannot_be_read_is_not_blamed_on_the_code(lab, caplog):
    lab.study.db.execute("ALTER TABLE participants RENAME TO lost")
    ann = Typist(lab.codes["ann"])
    with pytest.raises(asyncssh.PermissionDenied):
        await ann.log_in(lab, "ann")
    assert "Tell the researcher" in ann.told[-1]
    assert "Nobody can log in" in caplog.text


async def test_the_log_holds_no_code_and_no_unknown_name(lab, caplog):
    await refused(lab, "ann", lab.codes["bob"])
    await refused(lab, lab.codes["cy"], "cy")
    await lab.at_prompt("ann")
    assert "Refused a wrong code for ann, from 127.0.0.1" in caplog.text
    assert "ann logged in" in caplog.text
    assert not [code for code in lab.codes.values() if code in caplog.text]


async def test_wrong_codes_slow_that_id_but_still_let_its_owner_in(lab, monkeypatch):
    monkeypatch.setattr(limits, "FIRST_WAIT", 0.3)
    await refused(lab, "ann", "wrong")
    started = time.monotonic()
    await lab.connect("Ann", lab.codes["ann"])
    assert time.monotonic() - started >= 0.3


async def test_wrong_codes_do_not_slow_a_classmate_at_the_same_address(lab, monkeypatch):
    monkeypatch.setattr(limits, "FIRST_WAIT", 3600)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 3600)
    await refused(lab, "ann", "wrong")
    slowed = asyncio.create_task(lab.connect("ann", "wrong"))
    await lab.at_prompt("bob")
    await lab.at_prompt("bob")  # a right code leaves no wait behind
    assert slowed.cancel()


async def test_a_whole_lab_can_be_at_the_login_prompt_at_once(lab):
    waiting = [await asyncio.open_connection("127.0.0.1", lab.port) for _ in range(120)]
    greetings = [await reader.readline() for reader, _ in waiting]
    assert all(greeting.startswith(b"SSH-2.0") for greeting in greetings)
    await lab.at_prompt("ann")
    for _, writer in waiting:
        writer.close()


async def test_a_full_lobby_drops_its_oldest_and_nobody_at_work(lab, monkeypatch):
    monkeypatch.setattr(login, "MOST_WAITING", 2)
    ann = await lab.at_prompt("ann")
    oldest, newer = await lab.connect("cy"), await lab.connect("cy")
    await lab.at_prompt("bob")
    await oldest.wait_closed()
    assert not newer.is_closed()
    assert SECOND_PAGE in await ann.say("")


async def test_a_connection_that_never_starts_work_is_dropped(lab, monkeypatch):
    ann, idle = await lab.at_prompt("ann"), await lab.connect("bob")
    monkeypatch.setattr(login, "WAITING_SECONDS", 0)
    await idle.wait_closed()
    assert SECOND_PAGE in await ann.say("")


@pytest.mark.parametrize(
    "wanted", [{"command": "sh"}, {"command": "scp -t ."}, {"subsystem": "sftp"}], ids=str
)
@pytest.mark.parametrize("term_type", [None, "xterm"])
async def test_a_shell_command_or_file_transfer_is_refused(lab, wanted, term_type):
    ann = await lab.at_prompt("ann")
    with pytest.raises(asyncssh.ChannelOpenError, match="request failed"):
        await (await lab.connect("ann")).create_process(**wanted, term_type=term_type)
    assert SECOND_PAGE in await ann.say("")


async def test_a_command_typed_at_the_prompt_is_only_an_answer(lab, tmp_path):
    line = f"!touch {tmp_path}/made; $(touch {tmp_path}/made)"
    await (await lab.at_prompt("ann")).say(line)
    assert lab.typed("ann") == [line]
    assert not (tmp_path / "made").exists()


async def test_ports_and_sockets_are_not_forwarded(lab, tmp_path_factory):
    connection, folder = await lab.connect("ann"), tmp_path_factory.mktemp("s")
    with pytest.raises(asyncssh.ChannelOpenError):
        await connection.open_connection("127.0.0.1", lab.port)
    async with await asyncio.start_unix_server(lambda *streams: None, folder / "ours"):
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_unix_connection(str(folder / "ours"))
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", lab.port)
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.forward_remote_path(str(folder / "new"), str(folder / "ours"))


async def test_agents_and_displays_are_not_forwarded(lab):
    # The public calls would need a real agent and display on this machine, and hide the agent's refusal.
    request = (await lab.at_prompt("ann")).process.channel._make_request
    assert not await request(b"auth-agent-req@openssh.com")
    assert not await request(
        b"x11-req", Boolean(False), String("MIT-MAGIC-COOKIE-1"), String("00"), UInt32(0)
    )


async def test_a_connection_has_one_session(lab):
    ann = await lab.at_prompt("ann")
    with pytest.raises(asyncssh.ChannelOpenError):
        await Student.sit(ann.connection)
