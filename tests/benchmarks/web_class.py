"""A class in browsers on one server: reply times, then kill -9, a restart and a count of every line.

    python -m tests.benchmarks.web_class [--students 300] [--seconds 40] [--gap 4]

Scripted students, spread over the bundled course, each keep one HTTP connection. A reply's time runs from
sending the form to having the whole next page. Exits 1 if a check fails.
"""

import argparse
import asyncio
import gc
import re
import signal
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

import psutil

from tests.benchmarks.ssh_class import Scripted, report
from tests.tutor.web.servers import Server, turn_form
from tutor.course import load_course
from tutor.dialogue.events import Typed
from tutor.study.people.links import new_token, store_links
from tutor.study.people.log import read_exchanges, read_shared
from tutor.study.people.participants import enroll, find
from tutor.study.session import Tutor
from tutor.study.storage.study import Settings, Study

ALONE_ANSWERS, ALONE_GAP = 100, 0.05
MOST_TIMES_SLOWER, QUICK_ENOUGH = 5, 0.1
DROPPED = (OSError, asyncio.IncompleteReadError)


class Browser(Scripted):
    """Speaks just enough HTTP, so that the clients leave the processor to the server."""

    async def connect(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port, limit=2**20)

    async def request(self, path, form=None):
        body, cookies = urlencode(form or {}), "; ".join(map("=".join, self.cookies.items()))
        self.writer.write(
            f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        page = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        self.cookies |= re.findall(r"set-cookie: ([\w-]+)=(\w*)", head)
        assert head.split()[1] in ("200", "303"), head
        if head.split()[1] == "303":
            self.confirmed = self.sent
            return await self.request("/" + re.search(r"location: [./]*(\S*)", head)[1])
        self.form = turn_form(page[page.index(b'<form id="turn"') :].decode())[1]
        return None

    async def come_in(self, port):
        self.cookies = {}
        await self.connect(port)
        await self.request(f"/in/{self.code}")
        await self.request(f"/in/{self.code}", self.form)

    async def send(self):
        started, self.sent = time.perf_counter(), self.replied + 1
        await self.request("/", self.form | {"answer": self.script[self.replied]})
        self.times.append(time.perf_counter() - started)
        self.replied += 1

    async def work(self, stop, gap):
        await asyncio.sleep(self.rng.uniform(0, gap))
        while not stop():
            await self.send()
            await asyncio.sleep(gap * self.rng.uniform(0.5, 1.5))

    async def reload(self, port):
        """Sends again the form that got no page, as a browser does, and then one more."""
        await self.connect(port)
        await self.send()
        await self.send()


def stored_lines(study, students):
    shared = read_shared(study)
    logs = (read_exchanges(study, find(study, student.name), shared) for student in students)
    return [[each.text for one in log for each in one.events if isinstance(each, Typed)] for log in logs]


async def measure(study, server, loner, students, options):
    await loner.come_in(server.port)
    await loner.work(lambda: len(loner.times) >= ALONE_ANSWERS, ALONE_GAP)
    alone, started = report("one student", loner.times), time.perf_counter()
    await asyncio.gather(*(student.come_in(server.port) for student in students))
    print(f"{len(students)} come in at once: {time.perf_counter() - started:.1f} s")

    process, end = psutil.Process(server.process.pid), time.perf_counter() + options.seconds
    used = sum(process.cpu_times()[:2])
    await asyncio.gather(*(each.work(lambda: time.perf_counter() > end, options.gap) for each in students))
    times = [each for student in students for each in student.times]
    together = report(f"{len(students)} students", times)
    print(
        f"server: {1000 * (sum(process.cpu_times()[:2]) - used) / len(times):.1f} ms of processor a reply, "
        f"{process.memory_info().rss / 1e6:.0f} MB; load average {psutil.getloadavg()[0]:.1f}"
    )

    # Everyone answers at once, and the kill comes when a third of them have been told that it is saved.
    sending = [asyncio.create_task(student.send()) for student in students]
    await asyncio.sleep(0)
    while 3 * sum(student.confirmed == student.sent for student in students) < len(students):
        await asyncio.sleep(0.001)
    server.stop(signal.SIGKILL)
    outcomes = await asyncio.gather(*sending, return_exceptions=True)
    assert all(outcome is None or isinstance(outcome, DROPPED) for outcome in outcomes), outcomes
    held = list(zip(students, map(len, stored_lines(study, students)), strict=True))
    lost = sum(count < student.confirmed for student, count in held)
    print(
        f"kill -9: {sum(map(bool, outcomes))} got no page, of whose lines "
        f"{sum(count > student.replied for student, count in held)} were stored; {lost} confirmed lines lost"
    )

    server.start()
    await asyncio.gather(*(student.reload(server.port) for student in students))
    logs = zip(students, stored_lines(study, students), strict=True)
    wrong = sum(lines != student.script[: student.replied] for student, lines in logs)
    print(f"after the restart and a reload: {wrong} logs differ from what was typed")
    quick = together < QUICK_ENOUGH or together <= MOST_TIMES_SLOWER * alone
    print(f"p99 is {together / alone:.1f} times one student's: {'within' if quick else 'OVER'} the target")
    return quick and not lost and not wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--gap", type=float, default=4, help="mean seconds between a student's answers")
    options, course = parser.parse_args(), load_course()
    with (
        tempfile.TemporaryDirectory() as folder,
        Study.create(Path(folder, "study.db"), course, Settings.new(course, 1)) as study,
    ):
        people = enroll(study, [(f"s{number}", False) for number in range(options.students + 1)])
        store_links(study, tokens := {who: new_token() for who in people})
        tutor = Tutor(study)
        loner, *students = [
            Browser(tutor, who.id, tokens[who], 0.85 * at / len(people) if at else 0.4)
            for at, who in enumerate(people)
        ]
        gc.collect()
        gc.freeze()
        with Server("web", "--study", study.path) as server:
            sys.exit(not asyncio.run(measure(study, server, loner, students, options)))


if __name__ == "__main__":
    main()
