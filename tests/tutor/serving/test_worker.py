import asyncio
from threading import Event

import pytest

from tests.mishaps import another_program
from tutor.serving.worker import Worker
from tutor.study.people.participants import enroll, everyone
from tutor.study.storage.errors import StudyError
from tutor.study.storage.study import Study


def together(study, *jobs):
    return asyncio.run(at_once(study, jobs))


async def at_once(study, jobs):
    with Worker(study) as worker:
        busy = Event()
        worker.submit(busy.wait)
        outcomes = asyncio.gather(*map(worker.write, jobs), return_exceptions=True)
        asyncio.get_running_loop().call_soon(busy.set)
        return await outcomes


@pytest.fixture
def study(path):
    with Study.open(path) as opened:
        yield opened


def adding(study, name, then=lambda: None):
    return lambda: enroll(study, [(name, False)]) and then()


def added(study):
    return [who.id for who in everyone(study)][2:]


def test_writes_that_wait_together_share_one_commit(study):
    statements = []
    study.db.conn.set_trace_callback(statements.append)
    together(study, *(adding(study, name) for name in "xyz"))
    assert (added(study), statements.count("COMMIT")) == (["x", "y", "z"], 1)


def test_a_write_that_fails_is_undone_alone(study):
    outcomes = together(study, adding(study, "x"), adding(study, "y", lambda: 1 / 0), adding(study, "z"))
    assert [type(outcome) for outcome in outcomes] == [type(None), ZeroDivisionError, type(None)]
    assert added(study) == ["x", "z"]


def test_nothing_is_reported_as_stored_that_a_full_disk_undid(study):
    study.value("PRAGMA max_page_count = 1")
    outcomes = together(
        study,
        adding(study, "x"),
        lambda: study.db.execute("INSERT INTO settings VALUES ('big', ?)", ["x" * 100_000]),
        adding(study, "z"),
    )
    assert isinstance(outcomes[1], StudyError)
    assert added(study) == [name for name, outcome in zip("xyz", outcomes, strict=True) if outcome is None]


def test_a_write_that_waits_for_the_lock_holds_up_no_read_and_is_stored_once_it_is_free(study):
    async def meanwhile(worker):
        with another_program(study.path, "BEGIN IMMEDIATE"):
            write = asyncio.create_task(worker.write(adding(study, "x")))
            await asyncio.sleep(0.05)
            assert await worker.read(lambda: added(study)) == [] and not write.done()
        await write

    with Worker(study) as worker:
        asyncio.run(meanwhile(worker))
    assert added(study) == ["x"]
