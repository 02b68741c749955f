"""A class on one server: reply times, an export and a backup meanwhile, then kill -9 and a resume.

    python -m tests.benchmarks.ssh_class [--students 60] [--seconds 30] [--key-by-key] [--flooders N]

Scripted students, spread over the bundled course, answer on the 80x24 screen over real SSH connections.
A reply's time runs from sending Enter to the next prompt, fully drawn. Exits 1 if a check fails.
"""

import argparse
import asyncio
import gc
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import asyncssh
import numpy as np
import pandas as pd

from tests.students import ROOT, TACTICIAN, play, right_line
from tests.tutor.ssh.clients import Student, connect, enrol_with_codes, server_process, typed
from tutor.course import load_course
from tutor.simulation.answers import wrong_answer
from tutor.study.session import Tutor
from tutor.study.storage.study import Settings, Study

ALONE_ANSWERS, ALONE_GAP = 100, 0.2
KEY_GAP = 0.125
MOST_TIMES_SLOWER, QUICK_ENOUGH = 5, 0.2
FLOODS = ["x" * 30_000, "/help\r" * 5000, "ab\x7f\x1b[D" * 5000, "\x1b[200~" + "a paste\r" * 4000]
MOST_LINES = 150  # that one student sends to the server


class Scripted:
    """Has done the start of their script already. `replied` counts the lines that got a reply."""

    def __init__(self, tutor, name, code, progress):
        self.name, self.code, self.script, self.rng = name, code, [], random.Random(name)
        self.times = []

        def line_for(state):
            line = right_line(state)
            if state.mode != "reading":
                line = wrong_answer(state.item.question, tutor.marker) if self.rng.random() < 0.3 else line
            self.script.append(line)
            return line

        with tutor.session(name) as session:
            with tutor.study.writing():
                play(session.dialogue, line_for, lambda state: state.progress >= progress, session.store)
            self.replied = self.sent = len(self.script)
            play(session.dialogue, line_for, lambda state: len(self.script) >= self.sent + MOST_LINES)
        # Spaces keep the server from reusing a verdict.
        to_come = self.script[self.sent :]
        self.script[self.sent :] = [line and line + " " * self.rng.randrange(60) for line in to_come]

    async def log_in(self, port):
        self.terminal = await Student.sit(await connect(port, self.name, self.code))
        return "Welcome back" in await self.terminal.read_on()

    async def work(self, stop, gap=1.0, key_by_key=False):
        await asyncio.sleep(self.rng.uniform(0, gap))
        while not stop():
            due = time.perf_counter() + gap * self.rng.uniform(0.5, 1.5)
            line = self.script[self.replied]
            while key_by_key and line.strip() and time.perf_counter() + KEY_GAP < due:
                self.terminal.send(line[0])
                line = line[1:]
                await asyncio.sleep(KEY_GAP)
            await asyncio.sleep(due - time.perf_counter())
            started, self.sent = time.perf_counter(), self.replied + 1
            self.terminal.send(f"{line}\r")
            shown = await self.terminal.screenful()
            self.times.append(time.perf_counter() - started)
            self.replied += 1
            await self.terminal.read_on(shown)


async def flood(port, name, code, text):
    async def discard(output):
        while await output.read(65536):
            pass

    with suppress(OSError, asyncssh.Error):
        student = await Student.sit(await connect(port, name, code))
        discarding = asyncio.create_task(discard(student.process.stdout))
        try:
            while True:
                student.send(text)
                await student.process.stdin.drain()
                await asyncio.sleep(0)
        finally:
            discarding.cancel()


async def command(study, *arguments):
    process = await asyncio.create_subprocess_exec(
        *TACTICIAN, *arguments, "--study", study.path, cwd=ROOT, stdout=subprocess.DEVNULL
    )
    return await process.wait() == 0


def report(label, times):
    median, p99, longest = np.percentile(times, [50, 99, 100]) * 1000
    print(
        f"{label}: {len(times)} replies, median {median:.1f} ms, p99 {p99:.1f} ms, longest {longest:.1f} ms"
    )
    return p99 / 1000


async def until_killed(study, server, loner, students, flooders, options):
    await loner.log_in(server.port)
    await loner.work(lambda: len(loner.times) >= ALONE_ANSWERS, ALONE_GAP)
    loner.terminal.connection.close()
    started = time.perf_counter()
    await asyncio.gather(*(student.log_in(server.port) for student in students))
    print(f"{len(students)} logins at once: {time.perf_counter() - started:.1f} s")

    floods = [asyncio.create_task(flood(server.port, *flooder)) for flooder in flooders]
    working = [student.work(lambda: False, key_by_key=options.key_by_key) for student in students]
    working = asyncio.gather(*working, return_exceptions=True)
    started = time.perf_counter()
    await asyncio.sleep(options.seconds / 3)
    folder = study.path.parent
    copied = await asyncio.gather(
        command(study, "export", folder / "export"), command(study, "backup", folder / "backup.db")
    )
    await asyncio.sleep(max(started + options.seconds - time.perf_counter(), 1))
    undisturbed = all(not student.terminal.process.is_closing() for student in students)
    while all(student.sent == student.replied for student in students):
        await asyncio.sleep(0.001)
    server.kill()
    seconds = time.perf_counter() - started
    faults = [end for end in await working if not isinstance(end, EOFError | OSError | asyncssh.Error)]
    for task in floods:
        task.cancel()

    times = [reply for student in students for reply in student.times]
    alone, together = report("1 client", loner.times), report(f"{len(students)} clients", times)
    print(
        f"p99 ratio {together / alone:.1f}; {len(times) / seconds / len(students):.2f} answers a second each"
    )
    return {
        "everyone worked until the kill": undisturbed and not faults,
        "the export and the backup succeeded": all(copied),
        "p99 is at most 5 times one client's, or under 200 ms": (
            together <= MOST_TIMES_SLOWER * alone or together < QUICK_ENOUGH
        ),
    }


async def after_the_kill(study, server, students):
    kept = {student: typed(study, student.name) for student in students}
    whole = all(
        lines in (student.script[: student.replied], student.script[: student.sent])
        for student, lines in kept.items()
    )
    for student, lines in kept.items():
        student.replied = len(lines)  # a person would see from the recap whether their last line was taken
    welcomed = await asyncio.gather(*(student.log_in(server.port) for student in students))
    await asyncio.gather(*(one.work(lambda one=one: one.replied >= len(kept[one]) + 3) for one in students))
    for student in students:
        student.terminal.connection.close()
    return {"kill -9 lost no answer that was replied to": whole, "everyone resumed": all(welcomed)}


def stored_once(study, students, before):
    """Each copy must hold the start of each script, with more of it than there was before the class."""

    def is_a_start(lines_of):
        lines = {student: lines_of(student.name) for student in students}
        grew = sum(map(len, lines.values())) > before
        return grew and all(held == student.script[: len(held)] for student, held in lines.items())

    turns = pd.read_csv(study.path.parent / "export" / "turns.csv", dtype=str, keep_default_na=False)
    exported = turns[turns.speaker == "student"].groupby("student").text.agg(list)
    verdicts = Counter(turns.verdict[turns.verdict != ""])
    print("Verdicts in the export:", ", ".join(f"{count} {name}" for name, count in verdicts.most_common()))
    with Study.open(study.path.parent / "backup.db") as backup:
        backup.verify()
        return {
            "no answer lost or doubled": all(
                typed(study, student.name) == student.script[: student.replied] for student in students
            ),
            "the backup is whole": is_a_start(lambda name: typed(backup, name)),
            "the export is whole": is_a_start(
                lambda name: [cell.removeprefix("'") for cell in exported[name]]
            ),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--key-by-key", action="store_true", help="type 8 keys a second, not whole lines")
    parser.add_argument("--flooders", type=int, default=0, help="further clients that send without pause")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Study.create(
            Path(folder) / "study.db", course := load_course(), Settings.new(course, 1, explore="coin")
        ) as study,
        (Path(folder) / "server.log").open("w+") as log,
    ):
        tutor = Tutor(study)
        codes = enrol_with_codes(study, [f"s{number:02}" for number in range(options.students + 1)])
        loner, *students = (
            Scripted(tutor, name, code, 0.7 * at / options.students if at else 0.35)
            for at, (name, code) in enumerate(codes.items())
        )
        codes = enrol_with_codes(study, [f"flooder{number}" for number in range(options.flooders)])
        flooders = [(*login, FLOODS[at % len(FLOODS)]) for at, login in enumerate(codes.items())]
        before = sum(student.replied for student in students)
        gc.freeze()  # a pause of the clients' own would count against the server
        with server_process(study.path, stderr=log) as server:
            checks = asyncio.run(until_killed(study, server, loner, students, flooders, options))
        with server_process(study.path, stderr=log) as server:
            checks |= asyncio.run(after_the_kill(study, server, students))
        checks |= stored_once(study, students, before)
        log.seek(0)
        checks["the server logged no fault"] = "Traceback" not in log.read()
    for claim, holds in checks.items():
        print("ok    " if holds else "FAILED", claim)
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
