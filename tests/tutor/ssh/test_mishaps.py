"""Whatever is done to a served study, each confirmed answer is found, or a refusal changed nothing."""

import asyncio
import re
import resource
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import asyncssh
import pytest

from tests.students import SMALL_COURSE
from tests.tutor.ssh.clients import SECOND_PAGE, Student, connect, enrol_with_codes, server_process, typed
from tutor.study.storage.study import Study

STUDY = Path("logs/study.db")


def copy(server, tactician):
    shutil.copy(STUDY, "copy.db")
    assert answers("copy.db") == ["one", "two"]


def restore(server, tactician):
    before = STUDY.read_bytes()
    assert "is using it" in tactician("restore", "backup.db", ok=False).stderr
    assert STUDY.read_bytes() == before


HARMLESS = {"copy": copy, "restore": restore}
SIGNALS = {
    "SIGHUP": lambda server, _: server.send_signal(signal.SIGHUP),
    "kill -9": lambda server, _: server.kill(),
}
LOSSES = {
    "rename": lambda *_: STUDY.rename("renamed.db"),
    "delete": lambda *_: STUDY.unlink(),
    "replace": lambda *_: Path("backup.db").replace(STUDY),
    "overwrite": lambda *_: shutil.copyfile("backup.db", STUDY),
}


def answers(path):
    with Study.open(path) as study:
        study.verify()
        return typed(study, "ann")


@pytest.mark.parametrize("mishap", [*HARMLESS, *SIGNALS, *LOSSES])
def test_a_served_study(tactician, mishap):
    tactician("init", "--content", SMALL_COURSE)
    with Study.open(STUDY) as study:
        code = enrol_with_codes(study, ["ann"])["ann"]
    tactician("backup", "backup.db")
    confirmed = []

    async def visit(server):
        ann = await Student.sit(await connect(server.port, "ann", code), term_type=None)
        await ann.until("> ")
        with suppress(EOFError, OSError, asyncssh.Error):
            for line in ("one", "two", "three"):
                if line == "three":
                    (HARMLESS | SIGNALS | LOSSES)[mishap](server, tactician)
                ann.send(f"{line}\n")
                await ann.until("> ")
                confirmed.append(line)
        ann.connection.abort()

    heed_hangup = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # the suite may run under nohup
    with server_process(STUDY.absolute(), stderr=subprocess.PIPE, preexec_fn=heed_hangup) as server:
        asyncio.run(visit(server))
        if mishap in HARMLESS:
            server.terminate()
        _, log = server.communicate(timeout=60)

    assert "Traceback" not in log
    assert (
        ("Everyone's work is saved" in log) == (server.returncode == 0) == (mishap in (*HARMLESS, "SIGHUP"))
    )
    if mishap in LOSSES:
        assert confirmed == ["one", "two"]
        tactician("restore", re.search(r"(?:saved in|restore) (\S+\.db)", log)[1])
    if mishap == "overwrite":  # which costs what came after the latest rolling backup
        assert answers(STUDY) == []
        return
    assert len(confirmed) >= 2 + (mishap in HARMLESS)
    assert answers(STUDY)[: len(confirmed)] == confirmed


@pytest.mark.parametrize(("hard_limit", "dropped"), [(1024, False), (100, True)])
def test_a_crowd_under_a_low_limit_on_open_files_locks_nobody_out(tactician, hard_limit, dropped):
    tactician("init", "--content", SMALL_COURSE)
    with Study.open(STUDY) as study:
        code = enrol_with_codes(study, ["ann"])["ann"]

    async def visit(server):
        with ExitStack() as crowd:
            for _ in range(120):
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            ann = await Student.sit(await connect(server.port, "ann", code))
            await ann.read_on()
            assert SECOND_PAGE in await ann.say("")
            ann.connection.abort()

    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (100, hard_limit))
    with server_process(STUDY.absolute(), stderr=subprocess.PIPE, preexec_fn=limit) as server:
        asyncio.run(visit(server))
        server.terminate()
        _, log = server.communicate(timeout=60)
    assert "Traceback" not in log and ("ulimit -n" in log) == dropped
