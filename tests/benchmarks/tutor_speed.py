"""Times the first prompt and a turn or, beside another release, a turn, `simulate` and `plan`.

    python -m tests.benchmarks.tutor_speed [OTHER] [--only turn|simulate|plan]

OTHER is a checkout of that release, installed in its own `.venv`. The two are run in turn, so that both meet
the same noise, and each runs its own bundled course.
"""

import argparse
import os
import pty
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np

from tests.students import ROOT, TACTICIAN, right_line, work
from tutor.dialogue.conversation import Conversation
from tutor.simulation.answers import wrong_answer
from tutor.study.session import Tutor
from tutor.study.storage.study import Study
from tutor.terminal.layout import lay_out

BASELINE = [sys.executable, "-c", "import prompt_toolkit, sqlite_utils, transitions"]
RUNS = 7
# Each release's own benchmark has this function.
TURNS = """
import sys, numpy
from tests.benchmarks.tutor_speed import turn_seconds
print(*numpy.percentile(turn_seconds(sys.argv[1], sys.argv[2]), [50, 99]) * 1000)
"""


def seconds_for(command):
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, capture_output=True, cwd=ROOT)
    return time.perf_counter() - start


def seconds_to_prompt(*arguments, tactician=TACTICIAN):
    """On a real terminal, from the process's start until the input line is drawn."""
    ours, theirs = pty.openpty()
    start, drawn = time.perf_counter(), b""
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen([*tactician, *arguments], stdin=theirs, stdout=theirs, env=environment) as tutor:
        os.close(theirs)
        while b"/problem  /quit" not in drawn and b"[Enter for more]" not in drawn:
            drawn += os.read(ours, 65536)
        seconds = time.perf_counter() - start
        tutor.kill()
    os.close(ours)
    return seconds


def turn_seconds(path, name, every_turn=lambda: None):
    """Every turn of the course, a third of them wrong: judged, decided, committed and laid out."""
    seconds = []
    with Study.open(path) as study, (tutor := Tutor(study)).session(name) as session:
        conversation, state = Conversation(session.dialogue, session), session.dialogue.state
        conversation.start()
        tutor.marker.warm_up()
        while session.dialogue.waiting:
            miss = state.mode != "reading" and len(seconds) % 3 == 0
            line = wrong_answer(state.item.question, tutor.marker) if miss else right_line(state)
            tutor.marker.mark.cache_clear()
            start = time.perf_counter()
            study.wait_for_write_lock()
            lay_out(conversation.take(line).blocks, 80)
            seconds.append(time.perf_counter() - start)
            every_turn()
    return np.array(seconds)


def first_prompts(path):
    work(path, "late", until=lambda state: state.stage == "posttest")
    cases = {
        "try": ["try"],
        "a session at its start": ["session", "new", "--study", path],
        "a resume at the post-test": ["session", "late", "--study", path],
    }
    runs = [
        [seconds_for(BASELINE), *(seconds_to_prompt(*case) for case in cases.values())] for _ in range(RUNS)
    ]
    baseline, *times = map(median, zip(*runs, strict=True))
    print(f"Importing the three libraries: {baseline:.2f} s")
    for name, seconds in zip(cases, times, strict=True):
        print(f"First prompt, {name}: {seconds:.2f} s, {seconds / baseline:.2f} times that (target: 3)")


def turns(path):
    syncs = []
    with path.with_name("baseline").open("wb", buffering=0) as file:

        def sync():
            start = time.perf_counter()
            file.write(bytes(8192))
            os.fsync(file.fileno())
            syncs.append(time.perf_counter() - start)

        seconds = turn_seconds(path, "timed", sync)
    (middle, slow), bare = np.percentile(seconds, [50, 99]) * 1000, np.percentile(syncs, 99) * 1000
    print(f"A turn, over {len(seconds)}: median {middle:.1f} ms, 99th percentile {slow:.1f} ms (target: 50)")
    print(f"  {slow / bare:.1f} times the 99th percentile of a bare write and fsync, {bare:.1f} ms")


class Release:
    def __init__(self, root, python, folder):
        self.root, self.python, self.folder = root, python, folder

    def run(self, *arguments):
        """Gives what Python printed, and the processor time that it and its children took."""
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = list(map(str, [self.python, *arguments]))
        printed = subprocess.run(command, check=True, capture_output=True, text=True, cwd=self.root).stdout
        return printed, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    def new_study(self):
        path = Path(tempfile.mkdtemp(dir=self.folder)) / "study.db"
        self.run("-m", "tutor", "init", "--seed", 1, "--study", path)
        return path

    def turn(self):
        self.run("-m", "tutor", "enroll", "timed", "--study", path := self.new_study())
        middle, slow = map(float, self.run("-c", TURNS, path, "timed")[0].split())
        return {"A turn, median ms": middle, "A turn, 99th percentile ms": slow}

    def simulate(self):
        _, seconds = self.run("-m", "tutor", "simulate", "--students", 128, "--study", self.new_study())
        return {"simulate, 128 students, processor s": seconds}

    def plan(self):
        report = Path(tempfile.mkdtemp(dir=self.folder)) / "plan.html"
        _, seconds = self.run("-m", "tutor", "plan", "--students", 64, "--studies", 3, "--report", report)
        return {"plan, 3 studies of 64, processor s": seconds}


def compare(other, folder, measures):
    both = [Release(ROOT, sys.executable, folder), Release(other, other / ".venv" / "bin" / "python", folder)]
    for measure in measures:
        runs = [[getattr(each, measure)() for each in both] for _ in range(3 if measure == "turn" else 1)]
        for name in runs[0][0]:
            ours, theirs = (median(run[side][name] for run in runs) for side in (0, 1))
            print(f"{name}: {ours:.2f} against {theirs:.2f}, or {ours / theirs:.0%}", flush=True)


def main():
    measures = ["turn", "simulate", "plan"]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("other", nargs="?", type=Path)
    parser.add_argument("--only", action="append", choices=measures)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.other:
            compare(options.other.resolve(), folder, options.only or measures)
            return
        study = Release(ROOT, sys.executable, folder).new_study()
        seconds_for([*TACTICIAN, "enroll", "new", "late", "timed", "--study", study])
        first_prompts(study)
        turns(study)


if __name__ == "__main__":
    main()
