import asyncio
from threading import Event

from tests.mishaps import another_program
from tutor.study.people.participants import enroll, everyone
from tutor.study.storage.errors import StudyError
from tutor.study.storage.worker import Worker


async def together(study, *jobs):
    with Worker(study) as worker:
        busy = Event()
        worker.submit(busy.wait)
        outcomes = asyncio.gather(*map(worker.write, jobs), return_exceptions=True)
        asyncio.get_running_loop().call_soon(busy.set)
        return await outcomes


def adding(study, name, then=lambda: None):
    return lambda: enroll(study, [(name, False)]) and then()


def added(lab):
    return [who.id for who in everyone(lab.study) if who.id not in lab.codes]


async def test_writes_that_wait_together_share_one_commit(lab):
    statements = []
    lab.study.db.conn.set_trace_callback(statements.append)
    await together(lab.study, *(adding(lab.study, name) for name in "xyz"))
    assert (added(lab), statements.count("COMMIT")) == (["x", "y", "z"], 1)


async def test_a_write_that_fails_is_undone_alone(lab):
    study = lab.study
    outcomes = await together(
        study, adding(study, "x"), adding(study, "y", lambda: 1 / 0), adding(study, "z")
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), ZeroDivisionError, type(None)]
    assert added(lab) == ["x", "z"]


async def test_nothing_is_reported_as_stored_that_a_full_disk_undid(lab):
    study = lab.study
    study.value("PRAGMA max_page_count = 1")
    outcomes = await together(
        study,
        adding(study, "x"),
        lambda: study.db.execute("INSERT INTO settings VALUES ('big', ?)", ["x" * 100_000]),
        adding(study, "z"),
    )
    assert isinstance(outcomes[1], StudyError)
    assert added(lab) == [name for name, outcome in zip("xyz", outcomes, strict=True) if outcome is None]


async def test_a_write_that_waits_for_the_lock_holds_up_no_read_and_is_stored_once_it_is_free(lab):
    with Worker(lab.study) as worker:
        with another_program(lab.study.path, "BEGIN IMMEDIATE"):
            write = asyncio.create_task(worker.write(adding(lab.study, "x")))
            await asyncio.sleep(0.05)
            assert await worker.read(lambda: added(lab)) == [] and not write.done()
        await write
    assert added(lab) == ["x"]
