import asyncio
import inspect
import logging

import asyncssh
import pytest

from tests.tutor.ssh.clients import PATIENCE, Student, connect, enrol_with_codes, typed
from tutor.ssh import limits, server
from tutor.study.session import SeatTaken, Tutor
from tutor.study.storage.study import Settings, Study


class Lab:
    """A study of three students. `study` is the researcher's connection to it, and `served` the server's."""

    def __init__(self, study, served):
        self.study, self.served = study, served
        self.codes = enrol_with_codes(study, ["ann", "bob", "cy"])
        self.port = None
        self._connections = []

    async def run(self, test):
        key = asyncssh.generate_private_key("ssh-ed25519")
        async with server.listening(Tutor(self.served), key, ("127.0.0.1", 0)) as addresses:
            self.port = addresses[0][1]
            try:
                async with asyncio.timeout(PATIENCE):
                    await test
            finally:
                for connection in self._connections:
                    connection.abort()

    async def connect(self, name, code=None, **options):
        code = self.codes[name] if code is None else code
        self._connections.append(await connect(self.port, name, code, **options))
        return self._connections[-1]

    async def sit(self, name, **options):
        return await Student.sit(await self.connect(name), **options)

    async def at_prompt(self, name, **options):
        student = await self.sit(name, **options)
        await student.read_on()
        return student

    def typed(self, name):
        return typed(self.study, name)

    async def until_free(self, name):
        """Until a local session could have the seat."""
        while True:
            try:
                with Tutor(self.study).session(name):
                    return
            except SeatTaken:
                await asyncio.sleep(0.02)


@pytest.fixture
def lab(tmp_path, small_course, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "tutor.ssh")
    monkeypatch.setattr(server, "CHECK_SECONDS", 0.05)
    monkeypatch.setattr(limits, "FIRST_WAIT", 0.001)
    monkeypatch.setattr(limits, "SHARE", 1)
    path = tmp_path / "study.db"
    with Study.create(path, small_course, Settings.new(small_course, 1)) as study, Study.open(path) as served:
        yield Lab(study, served)
    unhandled = [record for record in caplog.get_records("call") if record.name == "asyncio"]
    assert not [record.getMessage() for record in unhandled if record.levelno >= logging.ERROR]


def pytest_pyfunc_call(pyfuncitem):
    """Runs each `async` test while its lab is being served."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}
    asyncio.run(pyfuncitem.funcargs["lab"].run(pyfuncitem.obj(**arguments)))
    return True
