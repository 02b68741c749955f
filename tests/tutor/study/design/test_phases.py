import json
from collections import Counter
from itertools import accumulate

import pytest

from tests.students import SMALL_COURSE, read_csv, right_line, work, write_policy
from tutor.study.design.phases import Allotment, Arm, Phase, phases
from tutor.study.people.allocation import arm_in_blocks
from tutor.study.storage.study import Study


def arms(tactician, *options):
    return {
        who["id"]: who["arm"]
        for who in json.loads(tactician("status", "--json", *options).stdout)["participants"]
    }


def start(path, *names):
    for name in names:
        work(path, name, until=lambda state: True)


def test_in_learned_mode_each_action_is_the_policy_files(tactician):
    tactician("init", "--seed", 1)
    shown = tactician("mode", "learned", write_policy("p.json", kc="KC22")).stdout
    assert "no evidence" in shown and "simulated" in shown
    tactician("simulate", "--students", 2)
    tactician("export", "out")
    seen = Counter()
    for row in read_csv("out/decisions.csv"):
        if row["kc"] == row["main_kc"]:
            own = row["kc"] == "KC22"
            tell = float(row["step_difficulty"]) > 0.45 if own else float(row["kc_last_elicit"]) > 0.5
            assert (row["action"], float(row["probability"])) == ("tell" if tell else "elicit", 1)
            assert (row["arm"], row["policy"]) == ("learned", f"policy-1/{'KC22' if own else 'general'}")
            seen[own, tell] += 1
    assert len(seen) == 4


@pytest.mark.parametrize("lacking", [{"kc": "KC99"}, {"feature": "shoe_size"}])
def test_a_policy_that_does_not_fit_is_refused_when_the_mode_is_set(path, tactician, lacking):
    refusal = tactician("mode", "learned", write_policy("p.json", **lacking), ok=False).stderr
    assert next(iter(lacking.values())) in refusal
    assert json.loads(tactician("mode", "--json").stdout)["mode"] == "random"


def test_an_empty_policy_file_is_not_taken_for_the_latest_policy(path, tactician, tmp_path):
    tactician("mode", "split", write_policy("p.json"))
    (tmp_path / "empty.json").touch()
    assert "not valid JSON" in tactician("mode", "learned", "empty.json", ok=False).stderr


def test_learned_mode_needs_a_policy(path, tactician):
    assert "tactician train" in tactician("mode", "learned", ok=False).stderr


def test_a_split_allots_after_the_pretest_within_its_strata_and_leaves_pilots_out(tactician, tmp_path):
    names, orders = [f"s{number}" for number in range(16)], []
    for seed, pilots in [(1, 0), (1, 3), (2, 0)]:
        path = tmp_path / f"{seed}-{pilots}.db"
        tactician("init", "--content", SMALL_COURSE, "--seed", seed, "--study", path)
        tactician(
            "mode",
            "split",
            write_policy("p.json"),
            "--control",
            "tell",
            "--control",
            "elicit",
            "--study",
            path,
        )
        tactician("enroll", "leaver", *names, "--study", path)
        tactician("enroll", "--pilot", "p0", "p1", "p2", "--study", path)
        work(path, "leaver", until=lambda state: state.mode == "testing")
        for number, name in enumerate([*[f"p{number}" for number in range(pilots)], *names], -pilots):
            line_for = right_line if number % 2 else lambda state: "?"
            work(path, name, line_for, until=lambda state: state.stage == "training")
        allotted = arms(tactician, "--study", path)
        with Study.open(path) as study:
            phase = phases(study)[-1]
        assert allotted["leaver"] is None
        assert [allotted[name] for name in names] == [
            arm_in_blocks(phase, seed, at % 2, at // 2).arm for at in range(16)
        ]
        orders.append([allotted[name] for name in names])
    assert orders[0] == orders[1] != orders[2]
    assert set(orders[0]) == {"learned", "elicit", "tell"}


def test_blocks_stay_balanced_and_few_allotments_can_be_foretold():
    runs = (Arm("random", "coin"), Arm("learned", "policy-1"))
    phase = Phase(2, "split", 0, 0, runs, Allotment(True, [0.5], (1, 2, 3)), {})
    lead = [0, *accumulate(1 if arm_in_blocks(phase, 1, 0, at) == runs[0] else -1 for at in range(600))]
    assert max(map(abs, lead)) == 3
    assert sum(abs(each) == 3 for each in lead) < 0.03 * 600  # only then is the next arm certain
    assert {at % 4 for at, each in enumerate(lead) if each == 0} == {0, 2}


def test_each_arm_of_a_split_runs_its_own_tactics(tactician):
    tactician("init", "--content", SMALL_COURSE, "--seed", 1)
    policies = write_policy("p.json"), write_policy("q.json", kc="POWER")
    tactician("mode", "split", *policies, "--control", "coin", "--control", "elicit", "--control", "tell")
    tactician("simulate", "--students", 30)
    tactician("export", "out")
    rows = read_csv("out/decisions.csv")
    assert {(row["arm"], row["policy"].partition("/")[0]) for row in rows} == {
        *[("learned", "policy-1"), ("learned", "policy-2"), ("random", "coin")],
        *[("elicit", "always-elicit"), ("tell", "always-tell")],
    }
    assert all(row["action"] == row["arm"] for row in rows if row["arm"] in ("elicit", "tell"))


def test_the_latest_policy_does_not_go_by_the_clock(path, tactician, monkeypatch):
    tactician("mode", "learned", write_policy("p.json"))
    monkeypatch.setattr("time.time", lambda: 1.0)
    tactician("mode", "learned", write_policy("p.json", kc="POWER"))
    shown = json.loads(tactician("mode", "split", "--json").stdout)
    assert (shown["phases"][-1]["policy"], shown["not_started"]) == ("policy-2", 2)


def test_switching_never_changes_a_participant_who_has_started(path, tactician):
    start(path, "ann")
    tactician("mode", "learned", write_policy("p.json"))
    start(path, "007")
    tactician("mode", "learned", write_policy("p.json", kc="POWER"))
    tactician("mode", "random")
    work(path, "ann"), work(path, "007")
    tactician("export", "out")
    ran = {(row["student"], row["phase"], row["policy"]) for row in read_csv("out/decisions.csv")}
    assert ran == {("ann", "1", "rules"), ("007", "2", "policy-1/OHM"), ("007", "2", "policy-1/general")}
    history = json.loads(tactician("mode", "--json").stdout)["phases"]
    assert [phase["policy"] for phase in history] == [None, "policy-1", "policy-2", None]


def test_the_control_of_a_split_flips_a_coin(tactician):
    tactician("init", "--content", SMALL_COURSE, "--explore", "rules")
    tactician("mode", "split", write_policy("p.json"))
    tactician("simulate", "--students", 4)
    tactician("export", "out")
    control = [row for row in read_csv("out/decisions.csv") if row["arm"] == "random"]
    assert {(row["policy"], row["probability"]) for row in control} == {("coin", "0.5")}


def test_only_those_who_consent_take_a_place(tactician, tmp_path):
    (tmp_path / "consent.txt").write_text("We keep your answers.")
    tactician("init", "--content", SMALL_COURSE, "--consent", "consent.txt")
    tactician("mode", "split", write_policy("p.json"))
    tactician("enroll", "ann", "bob")
    assert "We keep your answers." in tactician("session", "ann", input="I am Ann Smith\nno\n").stdout
    tactician("session", "bob", input="yes\n")
    tactician("export", "out")
    rows = [(row["consent"], row["stage"], bool(row["phase"])) for row in read_csv("out/participants.csv")]
    assert rows == [("no", "declined", False), ("yes", "textbook", True)]
    assert b"Smith" not in b"".join(
        file.read_bytes() for file in tmp_path.glob("logs/study.db*") if file.is_file()
    )
