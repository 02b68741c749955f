"""Time to the first prompt, a turn, and simulation: python -m tests.benchmarks.tutor_speed"""

import os
import pty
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
from tutor.study.storage.file import Study
from tutor.terminal.layout import lay_out

BASELINE = [sys.executable, "-c", "import prompt_toolkit, sqlite_utils, transitions"]
RUNS = 7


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


def simulation(path):
    seconds_for([*TACTICIAN, "init", "--seed", 1, "--study", path])
    seconds = seconds_for([*TACTICIAN, "simulate", "--students", 64, "--study", path])
    with Study.open(path) as study:
        decisions = study.value("SELECT sum(decisions) FROM participants")
    rate = decisions / seconds
    print(f"simulate, 64 students: {seconds:.1f} s, {rate:,.0f} decisions a second (target: 2,000)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder) / "study.db"
        seconds_for([*TACTICIAN, "init", "--seed", 1, "--study", study])
        seconds_for([*TACTICIAN, "enroll", "new", "late", "timed", "--study", study])
        first_prompts(study)
        turns(study)
        simulation(Path(folder) / "simulated.db")
