"""Kills each command that writes, at random moments, and looks for anything lost or left behind.

    python -m tests.benchmarks.kills [--kills N] [--seed N] [--only COMMAND]

Each command is forked from a parent that has already run it, so that no kill is spent on imports. Half of
the kills come at any moment of its run. The rest come soon after it is seen to begin writing, or to
reply. After each:

- `status` opens the study, and every earlier row and every answer that got a reply is there;
- the command's change is there whole or not at all, and so is each study, backup or policy that it made;
- no draft is left, and `withdraw` names every file that still holds the withdrawn student's words.
"""

import argparse
import asyncio
import io
import json
import logging
import os
import random
import re
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path

import asyncssh
import httpx
from click.testing import CliRunner

from policies.runtime.file import parse_policy
from tests.mishaps import another_program, holding
from tests.people import sit
from tests.students import ROOT, SMALL_COURSE, work, write_policy
from tests.tutor.ssh.clients import Student, connect, typed
from tests.tutor.web.servers import turn_form
from tutor.cli import main as tactician
from tutor.serving.worker import Worker
from tutor.study.storage.locks import rolling_backups
from tutor.study.storage.study import Study

STUDY, PRINTED = Path("logs/study.db"), Path("../printed")
WHO, WORDS, LINES = "zq81xk", "my secret words", [f"line {number}" for number in range(12)]

# By name: the folder to start from, and the command.
COMMANDS = {
    "init": ("empty", ["init", "--content", SMALL_COURSE]),
    "upgrade": ("format-1", ["status"]),
    "upgrade 2": ("format-2", ["status"]),
    "simulate": ("simulated", ["simulate", "--students", 3]),
    "enroll": ("real", ["enroll", "x", "y", "z"]),
    "codes": ("real", ["codes", "--out", "codes.csv"]),
    "session": ("real", ["session", "fresh"]),
    "serve": ("real", ["serve", "--port", 0]),
    "web": ("real", ["web", "--port", 0]),
    "mode": ("real", ["mode", "split", "policy.json"]),
    "export": ("real", ["export", "far/out", "--format", "datashop"]),
    "export again": ("real", ["export", "earlier"]),
    "backup": ("real", ["backup", "far/copy.db"]),
    "restore": ("real", ["restore", "backup.db"]),
    "rescue": ("real", ["rescue", "far/copy.db"]),
    "withdraw": ("real", ["withdraw", WHO, "--yes"]),
    "train": ("real", ["train", "--out", "far/policy.json"]),
    "results": ("real", ["results"]),
    "compare": ("real", ["compare", "--baseline", "kc_progress", "--add", "step_difficulty"]),
    "advance": ("real", ["advance", "midway", "--why", "time"]),
    "amend": ("real", ["amend", "mended", "--why", "a wrong key", "--yes"]),
    "mark": ("real", ["mark"]),
    "exclude": ("real", ["exclude", "s1", "s2", "--why", "careless"]),
    "include": ("real", ["include", "s0"]),
    "invite": ("real", ["invite"]),
    "close": ("real", ["close"]),
}


def typing(arguments):
    return "wrong\n" * 20 if arguments[0] == "mark" else "".join(f"{line}\n" for line in LINES)


def run(*arguments):
    result = CliRunner().invoke(
        tactician, list(map(str, arguments)), typing(arguments), catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result.stdout


def prepare(root):
    """Makes the folders to start from, and gives the code and the link of `fresh`."""
    for name in ("empty", "simulated", "format-1", "format-2", "real"):
        (root / "at-work" / "logs").mkdir(parents=True)
        os.chdir(root / "at-work")
        if name == "format-1":
            late = "UPDATE participants SET code_hash = 'only in the log'"
            with another_program(shutil.copy(ROOT / "tests" / "format_1" / "study.db", "logs"), late):
                pass
        elif name == "format-2":
            shutil.copy(ROOT / "tests" / "format_2" / "study.db", "logs")
        elif name != "empty":
            run("init", "--content", SMALL_COURSE, "--seed", 1)
        if name == "simulated":
            run("simulate", "--students", 3)
        if name == "real":
            run("enroll", WHO, "midway", *(names := [f"s{number}" for number in range(12)]))
            work(STUDY, WHO, lambda state: WORDS)
            run("backup", "backup.db")
            for each in names:
                sit(STUDY, each)
            sit(STUDY, "midway", stop_at="training")
            run("enroll", "fresh")
            [code] = json.loads(run("codes", "fresh", "--json"))["codes"]
            with Study.open(STUDY) as study, Worker(study):
                pass  # leaves a rolling backup
            run("exclude", "s0", "--why", "careless")
            run("export", "earlier")
            key = Path(shutil.copytree(SMALL_COURSE, "mended"), "test.yaml")
            key.write_text(key.read_text().replace("V/R in A", "2*V/R in A"))
            write_policy("policy.json")
        os.chdir(root)
        Path("at-work").rename(name)
    return code


def start_afresh(root, folder):
    os.chdir(root)
    shutil.rmtree("at-work", ignore_errors=True)
    os.chdir(shutil.copytree(folder, root / "at-work"))
    PRINTED.write_text("")


def fork(arguments):
    if pid := os.fork():
        return pid
    code = 1
    try:
        os.setsid()
        sys.stdin = io.StringIO(typing(arguments))
        sys.stdout = sys.stderr = PRINTED.open("w", buffering=1)
        os.dup2(sys.stdout.fileno(), 2)
        tactician(list(map(str, arguments)))
    except SystemExit as end:
        code = end.code or 0
    finally:
        os._exit(code)


def is_writing():
    with suppress(FileNotFoundError):
        if Path(f"{STUDY}-wal").stat().st_size:
            return True
    folders = filter(os.path.isdir, ("logs", f"{STUDY}-backups", ".", "far", "earlier"))
    return any("-journal" in name or "-draft-" in name for folder in folders for name in os.listdir(folder))  # noqa: PTH208


async def answer_over_ssh(code, confirmed):
    while not (port := re.search(r"port (\d+)", PRINTED.read_text())):
        await asyncio.sleep(0.002)
    with suppress(EOFError, OSError, asyncssh.Error):
        async with await connect(int(port[1]), "fresh", code["code"]) as connection:
            student = await Student.sit(connection, term_type=None)
            await student.until("> ")
            for line in LINES:
                student.send(f"{line}\n")
                await student.until("> ")
                confirmed.append(line)


async def answer_in_a_browser(code, confirmed):
    while not (address := re.search(r"http://127.0.0.1:\d+", PRINTED.read_text())):
        await asyncio.sleep(0.002)
    with suppress(httpx.TransportError):
        async with httpx.AsyncClient(follow_redirects=True, trust_env=False, verify=False) as browser:
            page = await browser.get(address[0] + httpx.URL(code["link"]).path)
            for line in (None, *LINES):  # the first form only begins
                action, hidden = turn_form(page.text)
                page = await browser.post(page.url.join(action), data=hidden | {"answer": line or ""})
                assert page.status_code == 200, page.text
                confirmed += [line] * bool(line)


CLIENTS = {"serve": answer_over_ssh, "web": answer_in_a_browser}


async def watch(name, code, delay, from_writing):
    """Runs a command and kills it after `delay`. Gives whether it was killed, its times, and its replies."""
    pid, began, writing, confirmed = fork(COMMANDS[name][1]), time.monotonic(), None, []
    client = asyncio.create_task(CLIENTS[name](code, confirmed)) if name in CLIENTS else None
    while not (ended := os.waitpid(pid, os.WNOHANG))[0]:
        now = time.monotonic()
        writing = writing or (now if (confirmed if client else is_writing()) else None)
        start = writing if from_writing else began
        if (start and now - start >= delay) or (client and client.done()):
            os.kill(pid, signal.SIGKILL)
            ended = os.waitpid(pid, 0)
            break
        await asyncio.sleep(0.001)
    now, status = time.monotonic(), os.waitstatus_to_exitcode(ended[1])
    assert status in (0, -signal.SIGKILL), PRINTED.read_text()
    if client:
        client.cancel()
        with suppress(asyncio.CancelledError):
            await client
    elif name == "session":
        confirmed = re.findall(r"> (line \d+)\n", PRINTED.read_text())
    return bool(status), (now - began, now - (writing or began)), confirmed


def tables(path):
    """The log, and a summary of all else that is the same from one run to the next."""
    with Study.open(path) as study:
        study.verify()
    with closing(sqlite3.connect(path)) as connection:
        log = set(connection.execute("SELECT * FROM exchanges"))
        people = "SELECT id, stage, exchanges, arm, code_hash IS NULL, sent_on, excluded FROM participants"
        counted = ("phases", "withdrawals", "withdrawn", "audit", "amended_marks", "researcher_marks")
        counts = [connection.execute(f"SELECT count(*) FROM {table}").fetchone() for table in counted]
        return log, (connection.execute(people).fetchall(), counts)


def check(name, before, after, confirmed):
    if name == "init" and not STUDY.exists():
        run(*COMMANDS[name][1])
    run("status")
    log, summary = tables(STUDY)
    if name in ("session", *CLIENTS):
        with Study.open(STUDY) as study:
            assert typed(study, "fresh")[: len(confirmed)] == confirmed, "a confirmed answer is lost"
    elif name not in ("simulate", "mark"):  # these keep each student, or each mark, as it comes
        assert summary in (before[1], after[1]), "the change is half made"
    if name == "restore":
        log = log.union(*(tables(kept)[0] for kept in STUDY.parent.glob("*before-restore*")))
    assert log >= (before[0] & after[0] if name == "withdraw" else before[0]), "earlier rows are lost"
    if Path("far/policy.json").exists():
        parse_policy(Path("far/policy.json").read_text())
    assert not (drafts := list(Path().rglob(".*"))), f"a draft is left: {drafts}"
    if COMMANDS[name][0] == "real":
        named = CliRunner().invoke(tactician, ["withdraw", WHO, "--yes"]).stdout
        for file in holding(Path.cwd(), WORDS):
            assert f"{file}" in named or f"{file.parent}," in named, f"withdraw does not name {file}"
    for backup in rolling_backups(STUDY):
        tables(backup)  # which checks that it is whole
    if Path("far/copy.db").exists():
        assert tables("far/copy.db")[0] == before[0], "the copy is not whole"


def measure(root, name, kills, code, rng):
    folder, arguments = COMMANDS[name]
    start_afresh(root, folder)
    before = tables(STUDY) if STUDY.exists() else (set(), None)
    if name not in ("session", *CLIENTS):  # warms the parent
        start_afresh(root, folder)
        run(*arguments)
    start_afresh(root, folder)
    _, spans, confirmed = asyncio.run(watch(name, code, float("inf"), False))
    assert confirmed == LINES or name not in ("session", *CLIENTS), confirmed
    after, tally = tables(STUDY), Counter()
    while tally["kills"] < kills:
        start_afresh(root, folder)
        from_writing = tally["kills"] % 2
        delay = spans[from_writing] * rng.random() ** (1 + from_writing)
        killed, took, confirmed = asyncio.run(watch(name, code, delay, from_writing))
        if not killed:
            spans = took
            continue
        tally.update(kills=1, mid_write=is_writing())
        try:
            check(name, before, after, confirmed)
        except AssertionError as fault:
            tally["faults"] += 1
            print(f"  {name}: {fault}")
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", action="append", choices=COMMANDS)
    options = parser.parse_args()
    for module in ("tutor.ssh.server", "tutor.web.app", "tutor.web.server"):
        import_module(module)
    logging.disable(logging.WARNING)
    os.environ.pop("TACTICIAN_STUDY", None)
    names, rng, total = options.only or list(COMMANDS), random.Random(options.seed), Counter()
    with tempfile.TemporaryDirectory() as name:
        code = prepare(root := Path(name).resolve())
        print(f"{'command':14}{'kills':>6}{'mid-write':>11}{'faults':>8}")
        for place, name in enumerate(names):
            tally = measure(root, name, len(range(place, options.kills, len(names))), code, rng)
            print(f"{name:14}{tally['kills']:6}{tally['mid_write']:11}{tally['faults']:8}", flush=True)
            total += tally
        os.chdir(ROOT)
    print(f"{'all':14}{total['kills']:6}{total['mid_write']:11}{total['faults']:8}")
    sys.exit(bool(total["faults"]))


if __name__ == "__main__":
    main()
