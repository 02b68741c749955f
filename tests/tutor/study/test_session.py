import json
import multiprocessing
import random
import re
import subprocess
import time
from pathlib import Path

import pytest

from policies.errors import UserError
from policies.runtime.features import feature_values
from policies.runtime.tactics import ACTIONS
from tests.students import (
    ROOT,
    SMALL_COURSE,
    TACTICIAN,
    of_kind,
    play,
    right_line,
    stored_events,
    work,
    work_when_ready,
)
from tutor.course.protocol_file import load_protocol
from tutor.dialogue import events
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.state import State
from tutor.study.people.invitations import admit, invite
from tutor.study.session import Tutor
from tutor.study.storage.errors import StudyBusy
from tutor.study.storage.study import Study


def decisions(path, name):
    return [
        (each.kind, list(each.features), each.action, each.probability)
        for each in of_kind(stored_events(path, name), events.Decided)
    ]


def typed(path, name):
    return [line.text for line in of_kind(stored_events(path, name), events.Typed)]


def sometimes_wrong(state):
    return "?" if state.mode != "reading" and len(state.item.id) % 2 else right_line(state)


def read_to_prompt(process):
    shown = b""
    while not shown.endswith(b"> ") and (more := process.stdout.read1()):
        shown += more


def test_a_participant_killed_at_random_points_ends_as_one_left_alone(tactician, tmp_path):
    for name in ("alone.db", "killed.db"):
        tactician(
            "init", "--content", SMALL_COURSE, "--seed", 5, "--feedback", "--follow-up", "--study", name
        )
        tactician("enroll", "ann", "--study", name)
    work(tmp_path / "alone.db", "ann", sometimes_wrong)
    script, path, rng = typed(tmp_path / "alone.db", "ann"), tmp_path / "killed.db", random.Random(0)

    kills = 0
    while (done := len(typed(path, "ann"))) < len(script):
        command = [*TACTICIAN, "session", "ann", "--study", path]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as tutor:
            *replied_to, in_flight = script[done : done + rng.randint(3, 9)]
            for line in [*replied_to, in_flight]:
                read_to_prompt(tutor)
                tutor.stdin.write(f"{line}\n".encode())
                tutor.stdin.flush()
            time.sleep(rng.choice([0, 0.001, 0.003, 0.02]))
            if not replied_to:  # or a busy machine might never get past the last line
                read_to_prompt(tutor)
            tutor.kill()
        kills += 1
        assert len(typed(path, "ann")) >= done + len(replied_to)

    assert kills >= 4
    assert typed(path, "ann") == script
    assert decisions(path, "ann") == decisions(tmp_path / "alone.db", "ann")


def test_a_resume_at_every_turn_changes_nothing(path, tactician):
    tactician("backup", "copy.db")
    work(path.parents[1] / "copy.db", "ann", sometimes_wrong)
    with Study.open(path) as study:
        tutor = Tutor(study)
        for _ in typed(path.parents[1] / "copy.db", "ann"):
            with tutor.session("ann") as session:
                dialogue = session.dialogue
                session.store(dialogue.open(dialogue.state.last_time or 0.0))
                session.store(dialogue.reply(sometimes_wrong(dialogue.state), dialogue.state.last_time + 10))

    def without_openings(path):
        return [event for event in stored_events(path, "ann") if not isinstance(event, events.Opened)]

    assert without_openings(path) == without_openings(path.parents[1] / "copy.db")


def test_replaying_a_log_gives_the_logged_features(tactician, tmp_path, course):
    tactician("init", "--seed", 2, "--feedback", "--follow-up")
    tactician("simulate", "--students", 1)
    state, kinds = State(Agenda(course, load_protocol(course))), set()
    for event in stored_events(tmp_path / "logs" / "study.db", "sim-0001"):
        if isinstance(event, events.Decided):
            replayed = {kc: feature_values(state.history, kc) for kc in state.item.kcs}
            assert replayed == event.features
            kinds.add(event.kind)
        state.apply(event)
    assert kinds == set(ACTIONS) and state.stage == "done"


def test_eight_processes_write_to_one_study(path, tactician):
    names = [f"p{number}" for number in range(8)]
    tactician("enroll", *names)
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["tests.students"])
    ready = processes.Barrier(len(names))
    writers = [processes.Process(target=work_when_ready, args=[ready, path, name]) for name in names]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert [writer.exitcode for writer in writers] == [0] * 8
    status = json.loads(tactician("status", "--json").stdout)["participants"]
    assert [who["id"] for who in status if who["stage"] == "done"] == names


def test_one_participant_cannot_run_in_two_terminals(path, tactician):
    with Study.open(path) as study, Tutor(study).session("ann"):
        assert "another terminal" in tactician("session", "ANN", input="", ok=False).stderr
        tactician("session", "007", input="")
    tactician("session", "ann", input="")


def test_a_mistyped_id_starts_nobody(path, tactician):
    assert "not enrolled" in tactician("session", "7", input="\n", ok=False).stderr
    assert len(json.loads(tactician("status", "--json").stdout)["participants"]) == 2


def test_a_participant_withdrawn_at_work_leaves_nothing_more(path, tactician):
    with Study.open(path) as study, Tutor(study).session("ann") as session:
        tactician("withdraw", "ann", "--yes")
        with pytest.raises(UserError, match="withdrawn"):
            play(session.dialogue, store=session.store)
        assert study.value("SELECT count(*) FROM exchanges") == 0


def test_the_next_sitting_opens_at_the_same_question_with_a_recap(path, tactician):
    work(path, "ann", until=lambda state: state.item.id == "torch/power")
    before = decisions(path, "ann")
    shown = tactician("session", "ann", input="").stdout
    assert "Welcome back" in shown and "A battery of 6 V" in shown and "Found: I = 0.5 A" in shown
    assert {"elicit": "? What power", "tell": "The bulb takes 3 W"}[before[-1][2]] in shown
    assert decisions(path, "ann") == before


@pytest.mark.parametrize(("stage", "code"), [("debrief", ["OWN1"]), ("posttest", [])])
def test_closing_lets_whoever_is_on_the_debriefing_reach_their_invitations_code(
    tactician, tmp_path, stage, code
):
    (tmp_path / "thanks.txt").write_text("Thanks.")
    plan = "format: 1\ndebrief: thanks.txt\ncontact: ask@lab.example\nfinish: {code: ALL1}"
    (tmp_path / "own.yaml").write_text(plan)
    tactician("init", "--content", SMALL_COURSE, "--protocol", "own.yaml")
    with Study.open("logs/study.db") as study:
        admit(study, invite(study, "participant", 5, finish_code="OWN1")[0], "ann", "her token")
    work("logs/study.db", "ann", until=lambda state: state.stage == stage)
    tactician("close", "--why", "enough students")
    shown = tactician("session", "ann", input="\n").stdout
    assert re.findall(r"completion code: (\w+)", shown) == code and "ask@lab.example" in shown


def test_a_terminal_offers_to_send_again_while_another_program_holds_the_study(tactician, monkeypatch):
    tactician("init", "--content", SMALL_COURSE)
    tactician("enroll", "ann")
    waits = iter([None, StudyBusy(Path("study.db"), "busy"), None])

    def wait(study):
        if error := next(waits):
            raise error

    monkeypatch.setattr(Study, "wait_for_write_lock", wait)
    assert "Enter to send it again" in tactician("session", "ann", input="go on\n\n").stdout
    assert typed("logs/study.db", "ann") == ["go on"]
