import json
import shutil
from pathlib import Path

import pytest

from policies.runtime import python_policy
from tests.students import SMALL_COURSE, read_csv, right_line, work

STUDY = Path("logs/study.db")
POLICY = """
import os, sys
from pathlib import Path

Path("ran").touch()

class TellAfterAMiss:
    def choose(self, kind, kcs, features, history):
        print("thinking")
        if Path("fault").exists() and len(history) == 1:
            exec(Path("fault").read_text(), globals())
            return RESULT
        if kind != "elicit_tell":
            return None
        assert 0 <= features["step_difficulty"] <= 1 and all(each["seconds"] >= 0 for each in history)
        steps = [each for each in history if each["kind"] == kind]
        return {"tell": 0.75, "elicit": 0.25} if steps and steps[-1]["correct"] is False else {"elicit": 1}
"""
NAME = "mine.py:TellAfterAMiss"


@pytest.fixture(autouse=True)
def study(tactician, monkeypatch):
    monkeypatch.setattr(python_policy, "_processes", {})
    Path("mine.py").write_text(POLICY)
    tactician("init", "--content", SMALL_COURSE, "--seed", 1, "--feedback")


def decisions(tactician):
    tactician("export", "out")
    return [row for row in read_csv("out/decisions.csv") if row["kc"] == row["main_kc"]]


def failures(tactician):
    return json.loads(tactician("status", "--json").stdout)["policy_failures"]


def test_the_class_decides_from_the_history_and_its_probabilities_are_logged(tactician):
    tactician("simulate", "--students", 6, "--policy", NAME)
    missed, seen = {}, set()
    for row in decisions(tactician):
        if row["kind"] == "feedback":
            assert (row["policy"], float(row["probability"])) == ("TellAfterAMiss/coin", pytest.approx(1 / 3))
            continue
        chances = {"tell": 0.75, "elicit": 0.25} if missed.get(row["student"]) else {"elicit": 1}
        assert (row["policy"], float(row["probability"])) == ("TellAfterAMiss", chances[row["action"]])
        missed[row["student"]] = row["correct"] == "0"
        seen.add(float(row["probability"]))
    assert seen == {0.25, 0.75, 1} and not failures(tactician)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "ZeroDivisionError at line 11"),
        ("sys.exit()", "SystemExit"),
        ("os._exit(1)", "its process ended"),
        ("while True: pass", "took over"),
        ("RESULT = 'tell'", "it returned 'tell'"),
        ("RESULT = {'shout': 1}", "it returned {'shout'"),
        ("RESULT = {'simple': float('nan')}", "it returned"),
        ("RESULT = {'simple': 2, 'both': -1}", "it returned"),
    ],
)
def test_when_it_fails_in_class_the_coin_decides_and_no_answer_is_lost(tactician, monkeypatch, fault, cause):
    tactician("mode", "learned", NAME)
    tactician("enroll", "ann")
    Path("fault").write_text(fault)
    monkeypatch.setattr(python_policy, "SECONDS_TO_CHOOSE", 1)
    work(STUDY, "ann")
    rows = decisions(tactician)
    assert rows[1]["policy"] == "coin" and cause in rows[1]["rule"]
    assert all(row["policy"].startswith("TellAfterAMiss") for row in rows[:1] + rows[2:])
    assert read_csv("out/participants.csv")[0]["post"] == "1.0"
    [failure] = failures(tactician)
    assert failure["decisions"] == 1 and cause in tactician("status").output


@pytest.mark.parametrize("edit", ["Path('edited').touch()\n", None])
def test_a_file_that_is_edited_or_deleted_in_class_is_never_run(tactician, edit):
    tactician("mode", "learned", NAME)
    tactician("enroll", "ann", "bob")

    def line(state):
        if state.decisions == 1:
            Path("mine.py").write_text(POLICY + edit) if edit else Path("mine.py").unlink(missing_ok=True)
        return right_line(state)

    work(STUDY, "ann", line)
    python_policy._processes.clear()  # as when the server is started again
    work(STUDY, "bob")
    chosen = {(row["student"], row["policy"].split("/")[0]) for row in decisions(tactician)}
    assert chosen == {("ann", "TellAfterAMiss"), ("bob", "coin")} and not Path("edited").exists()
    assert [row["stage"] for row in read_csv("out/participants.csv")] == ["done", "done"]
    assert ("has changed" if edit else "There is no file") in failures(tactician)[0]["message"]
    assert "mode is unchanged" in tactician("mode", "learned", "policy-1", ok=False).stderr


def test_opening_a_study_runs_no_code_and_a_moved_file_stays_the_same_policy(tactician):
    tactician("simulate", "--students", 2, "--policy", NAME)
    Path("ran").unlink()
    python_policy._processes.clear()
    for command in (
        ["status"],
        ["mode"],
        ["export", "out"],
        ["backup", "copy.db"],
        ["results", "--no-report"],
    ):
        tactician(*command)
    assert not Path("ran").exists()
    shutil.move("mine.py", "moved.py")
    assert "There is no file" in tactician("simulate", "--students", 1, ok=False).stderr
    [_, phase] = json.loads(tactician("mode", "learned", "moved.py:TellAfterAMiss", "--json").stdout)[
        "phases"
    ]
    assert (phase["policies"][0]["source"], phase["policies"][0]["file"]) == (POLICY, "moved.py")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("class TellAfterAMiss", "class Other", "no such class"),
        ("def choose", "def pick", "lacks the method choose"),
        ("import os, sys", "import os sys", "SyntaxError"),
        ('{"elicit": 1}', '{"ask": 1}', "add up to 1 for elicit, tell"),
    ],
)
def test_a_faulty_policy_is_refused_before_its_phase_starts(tactician, old, new, cause):
    Path("mine.py").write_text(POLICY.replace(old, new))
    assert cause in tactician("mode", "split", NAME, ok=False).stderr
    assert json.loads(tactician("mode", "--json").stdout)["mode"] == "random"


def test_a_json_file_cannot_name_code_to_run(tactician):
    Path("p.json").write_text(python_policy.PythonPolicy.read("mine.py", "TellAfterAMiss").document)
    assert "not a policy file" in tactician("mode", "learned", "p.json", ok=False).stderr
    assert not Path("ran").exists()


def test_a_policy_that_hangs_as_it_loads_is_not_waited_for_at_each_decision(tmp_path, monkeypatch):
    monkeypatch.setattr(python_policy, "SECONDS_TO_LOAD", 1)
    (file := tmp_path / "stuck.py").write_text("open(__file__ + '.loads', 'a').write('x')\nwhile True: pass")
    policy = python_policy.PythonPolicy.read(file, "Stuck")
    tactics = python_policy.PythonTactics(policy, {"kind": ("a", "b")})
    assert [tactics.choose("kind", ["KC"], [{}]).policy for _ in range(3)] == ["coin"] * 3
    assert (tmp_path / "stuck.py.loads").read_text() == "x"
