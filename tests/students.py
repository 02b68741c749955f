"""Scripted students, for tests and benchmarks."""

import csv
import sys
from dataclasses import replace
from pathlib import Path

from policies.runtime.file import format_policy
from policies.runtime.tactics import ELICIT_TELL, Coin
from tutor.course.protocol import practice_protocol
from tutor.course.protocol_file import load_protocol
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.marker import Marker
from tutor.dialogue.state import State
from tutor.study.people.log import read_exchanges
from tutor.study.people.participants import find
from tutor.study.session import Tutor
from tutor.study.storage.study import Study

ROOT = Path(__file__).parents[1]
SMALL_COURSE = ROOT / "tests" / "small_course"
TACTICIAN = [sys.executable, "-m", "tutor"]


def dialogue_for(
    course,
    tactics=None,
    kinds=(ELICIT_TELL,),
    marker=None,
    training_only=False,
    protocol=None,
    consent="",
    quick=False,
):
    protocol = protocol or (practice_protocol(course) if training_only else load_protocol(course))
    if consent:
        protocol = replace(protocol, stages=("consent", *protocol.stages), consent=consent)
    return Dialogue(
        State(Agenda(course, protocol)),
        marker or Marker(course),
        tactics or Coin(),
        (1, "s"),
        kinds,
        quick=quick,
    )


def right_line(state):
    """What a perfect student types at this prompt."""
    return {"reading": "", "consenting": "yes", "surveying": "skip"}.get(
        state.mode, state.item.question and state.item.question.answer
    )


def play(dialogue, line_for=right_line, until=lambda state: False, store=lambda batch: None):
    """Answers every ten seconds, and returns the events."""
    log = []
    batch = dialogue.open(dialogue.state.last_time or 0.0)
    while True:
        store(batch)
        log += batch.events
        if not dialogue.waiting or until(dialogue.state):
            return log
        batch = dialogue.reply(line_for(dialogue.state), dialogue.state.last_time + 10)


class Kept(list):
    """Keeps a conversation's events in memory."""

    def __bool__(self):
        return True

    def refresh(self):
        return ""

    def store(self, exchange):
        self.extend(exchange.events)


def of_kind(log, kind):
    return [event for event in log if isinstance(event, kind)]


def work(path, name, line_for=right_line, until=lambda state: False):
    """One sitting of a participant of the study at `path`."""
    with Study.open(path) as study, Tutor(study).session(name) as session:
        return play(session.dialogue, line_for, until, session.store)


def work_when_ready(barrier, path, name):
    barrier.wait(timeout=300)
    work(path, name, lambda state: "skip")


def stored_events(path, name):
    with Study.open(path) as study:
        return [event for exchange in read_exchanges(study, find(study, name)) for event in exchange.events]


def read_csv(path, **dialect):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def write_policy(path, verdict="no evidence", kc="OHM", feature="step_difficulty"):
    """Tells on hard steps of one KC and asks on its easy ones; for other KCs, asks after a tell."""

    def table(name, cut):
        policy = {"elicit": ["0"], "tell": ["1"]}
        return {"type": "table", "features": [name], "cutoffs": {name: {"above": cut}}, "policy": policy}

    rules = {"general": table("kc_last_elicit", 0.5), "kcs": {kc: table(feature, 0.45)}}
    decisions = {"elicit_tell": {"actions": ["elicit", "tell"], **rules}}
    document = {"method": "by hand", "verdict": verdict, "simulated": True, "decisions": decisions}
    Path(path).write_text(format_policy(document))
    return path
