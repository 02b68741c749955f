"""What may happen to a study's files, for tests and benchmarks."""

import os
import resource
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

NOBODY = 65534


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def holding(folder, text):
    """The files in which the text occurs."""
    return {file for file, stored in contents(folder).items() if text.encode() in stored}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def in_child(action):
    """Runs `action` in a fork, and gives its exit code, which is negative if a signal ended it."""
    if not (pid := os.fork()):
        code = 1
        try:
            action()
            code = 0
        finally:
            os._exit(code)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def die_on_writing_past(size):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def killed_at(step, action):
    """Kills `action` just before its `step`th call that changes a file. False if it finished first."""
    changing = {"fsync", "replace", "rename", "link", "unlink", "mkdir", "rmdir", "commit", "close"}
    left = step

    def watch(frame, event, function):
        nonlocal left
        if event == "c_call" and function.__name__ in changing and not isinstance(function.__self__, str):
            left -= 1
            if left < 0:
                die()

    code = in_child(lambda: (sys.setprofile(watch), action()))
    assert code in (0, -signal.SIGKILL)
    return bool(code)


def crash_in_mid_commit(path):
    """Leaves a hot rollback journal, and a file of which only the first pages are new."""
    sql_value(path, "PRAGMA journal_mode = DELETE")

    def commit():
        die_on_writing_past(path.stat().st_size)
        with sqlite3.connect(path) as connection:
            connection.execute("UPDATE participants SET exchanges = 9999")
            connection.execute("INSERT INTO settings VALUES ('filler', ?)", ["x" * 200_000])

    assert in_child(commit) == -signal.SIGXFSZ
    assert Path(f"{path}-journal").exists()


@contextmanager
def another_program(path, *statements):
    """Runs the statements in a process that keeps its connection open. Gives a way to run more."""
    script = (
        "import sqlite3, sys\n"
        "connection = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "for line in sys.stdin:\n"
        "    try: print(connection.execute(line).fetchall(), flush=True)\n"
        "    except sqlite3.Error as error: print('failed:', error, flush=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, path], **pipes) as process:

        def run(statement):
            print(statement, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        try:
            assert all(run(statement).startswith("[") for statement in statements)
            yield run
        finally:
            process.kill()


def a_long_read(path):
    return another_program(path, "BEGIN", "SELECT count(*) FROM participants")


def sql_value(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchone()[0]


@contextmanager
def unprivileged():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
