import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from policies.results import Results
from policies.runtime.file import format_policy
from policies.tables import read_export
from tests.people import sit
from tests.students import SMALL_COURSE
from tests.tutor.dialogue.test_decisions import vary

STUDY, REPORT = "logs/study.db", Path("logs/study-results.html")
RULE = {
    "type": "table",
    "features": ["discussing"],
    "cutoffs": {"discussing": {"above": 0.5}},
    "policy": {"elicit": ["0", "1"]},
}
DECISIONS = {"elicit_tell": {"actions": ["elicit", "tell"], "general": RULE, "kcs": {}}}
POLICY = format_policy(
    {"method": "by hand", "verdict": "no evidence", "simulated": True, "decisions": DECISIONS}
)


@pytest.fixture
def study(tactician):
    Path("consent.txt").write_text("Will you take part?")
    tactician("init", "--content", SMALL_COURSE, "--seed", 1, "--consent", "consent.txt")
    Path("policy.json").write_text(POLICY)
    return tactician


@pytest.fixture
def messy(study):
    """Two phases, with every way of not finishing."""
    finishers = [f"p{number}" for number in range(8)]
    study("enroll", "first", *finishers, "perfect", "idle", "busy", "gone", "refuser", "absent", "unseen")
    study("enroll", "--pilot", "pilot")
    sit(STUDY, "first")
    study("mode", "split", "policy.json")
    for name in (*finishers, "gone", "pilot"):
        sit(STUDY, name, post=0.6)
    sit(STUDY, "perfect", pre=1)
    sit(STUDY, "idle", stop_at="training", days_ago=20)
    sit(STUDY, "busy", stop_at="pretest")
    study("session", "refuser", input="no\n")
    for name in ("gone", "unseen"):
        study("withdraw", name, "--yes")
    return study


def test_everyone_is_accounted_for_and_the_figures_follow_from_the_export(messy):
    results = json.loads(messy("results", "--json", "--no-report").stdout)
    assert not REPORT.exists()
    split = results["phases"][1]["arms"].values()
    counts = {"enrolled": 11, "finished": 9, "in_progress": 0, "dropped_out": 1, "withdrew": 1}
    assert {key: sum(arm[key] for arm in split) for key in counts} == counts
    assert results["before_allotment"] == {"in_progress": 1}
    assert results["left_out"] == {"pilots": 1, "declined": 1, "not_started": 1, "withdrew_before_start": 1}
    assert results["policies"] == {
        "policy-1": {"method": "by hand", "verdict": "no evidence", "simulated": True}
    }
    assert results["phases"][1]["arms"]["learned"]["elicit_share"]["mean"] == 1

    messy("export", "out")
    done = pd.read_csv("out/participants.csv").query("stage == 'done' and pilot == 0")
    for arm, rows in done.groupby("arm"):
        assert (results["arms"][arm]["n"], results["arms"][arm]["nlg"]) == approx(
            (len(rows), rows["nlg"].mean())
        )
    done = done.query("phase == 2")
    design = np.column_stack([done["arm"] == "learned", done["pre"], pd.get_dummies(done["stratum"])])
    (primary,) = results["comparisons"]
    assert primary["effect"]["difference"] == approx(np.linalg.lstsq(design, done["post"])[0][0])


def test_the_terminal_fits_80_columns_and_a_withdrawal_names_the_report(messy):
    printed = messy("results", "--kcs").stdout
    assert "Withdrew" in printed
    assert "Excluded" not in printed
    assert max(map(len, printed.splitlines())) <= 80
    for words in ("may still finish", "No post-test from", "1 student with a perfect", "Secondary outcomes"):
        assert words in " ".join(printed.split())
    assert "are simulated" not in printed
    assert str(REPORT.resolve()) in messy("withdraw", "p1", "--yes").stdout
    assert REPORT.name not in messy("withdraw", "pilot", "--yes").stdout


def test_an_empty_study_and_an_empty_arm(study):
    assert "Nobody has started" in study("results").stdout
    study("simulate", "--students", 3)
    results = json.loads(study("results", "--json").stdout)
    assert (results["simulated"], results["comparisons"], results["arms"]["random"]["n"]) == (True, [], 3)
    assert (results["arms"]["learned"]["n"], results["arms"]["learned"]["nlg"]) == (0, None)


@pytest.mark.parametrize("target", [STUDY, "notes.html"])
def test_the_report_replaces_nothing_else(study, target):
    Path("notes.html").write_text("my notes")
    before = Path(target).read_bytes()
    assert "--report" in study("results", "--report", target, ok=False).stderr
    assert Path(target).read_bytes() == before


def test_an_export_gives_the_same_figures_and_the_same_paper(messy):
    messy("export", "export")
    printed = [
        json.loads(messy("results", *source, "--json", "--out", out).stdout) | {"report": None, "out": None}
        for source, out in (([], "from-study"), (["export"], "from-export"))
    ]
    assert printed[0] == printed[1]
    assert REPORT.read_bytes() == Path("export-results.html").read_bytes()
    files = [
        {path.name: path.read_bytes() for path in Path(out).iterdir()}
        for out in ("from-study", "from-export")
    ]
    assert files[0] == files[1]
    assert {"paper.tex", "methods.txt", "flow.pdf", "primary-outcome.csv"} <= set(files[0])
    assert str(Path("from-export").resolve()) in messy("withdraw", "p1", "--yes").stdout


def test_sites_are_pooled_and_no_study_counts_twice(study):
    study("init", "--content", SMALL_COURSE, "--seed", 2, "--consent", "consent.txt", "--study", "other.db")
    for path in (STUDY, "other.db"):
        study("mode", "split", "policy.json", "--study", path)
        study("simulate", "--students", 10, "--study", path)
    study("export", "export")
    results = json.loads(study("results", "export", "other.db", "--json", "--no-report").stdout)
    (pooled,) = results["comparisons"]
    assert (pooled["n"], pooled["learned"]["sites"]) == (20, [1, 2])
    assert "holds an export" in study("results", "--out", "export", "--no-report", ok=False).stderr
    assert "same study" in study("results", "export", STUDY, ok=False).stderr


def test_the_figures_are_printed_even_where_no_report_can_go(study):
    REPORT.mkdir()
    run = study("results", "--json")
    assert json.loads(run.stdout)["report"] is None
    assert "No report was written" in run.stderr


def test_looks_are_counted_whether_at_the_study_or_at_its_export(study):
    def look(*source):
        results = json.loads(study("results", *source, "--json", "--no-report").stdout)
        return results["rounds"][-1]["looks"], results["comparisons"][0]["level"]

    study("mode", "split", "policy.json", "--students", 12)
    study("simulate", "--students", 10)
    study("export", "out")
    assert look("out") == look("out") == (1, None)
    study("simulate", "--students", 2)
    looks, level = look()
    assert looks == 2 and 0.03 < level < 0.05
    study("close")
    assert look() == (looks, level)


def test_a_declared_decision_and_a_python_policy_are_exported_and_described(tactician, small_folder):
    vary(small_folder, "say", "hint")
    Path("own.py").write_text(
        "class Teller:\n    def choose(self, kind, kcs, features, history):\n"
        "        if len(history) == 3 and Path('real').exists():\n            raise OSError('/home/jane')\n"
        "        return {'story': 1.0} if kind == 'framing' else None\nfrom pathlib import Path\n"
    )
    tactician("init", "--content", small_folder, "--decide", "framing")
    tactician("mode", "split", "own.py:Teller")
    Path("real").touch()
    tactician("simulate", "--students", 8)
    tactician("export", "out", "--format", "datashop", "--public")
    decisions = pd.read_csv("out/decisions.csv").query("kc == main_kc")
    pd.read_csv("out/decisions.csv")[::-1].to_csv("out/decisions.csv", index=False)
    results = Results([read_export("out")])
    methods, failures = " ".join(results.methods), (decisions["rule"] == "Teller failed").sum()
    assert results.as_json()["phases"][0]["arms"]["learned"]["actions"]["framing"]["story"]["mean"] == 1
    assert failures and f"failed at {failures} decision" in methods
    assert "Python class Teller" in methods and "framing (plain or story)" in methods
    assert "framing: plain, story" in Path("out/codebook.csv").read_text()
    assert set(pd.read_csv("out/transactions.txt", sep="\t")["CF (action framing)"].dropna()) == {
        "plain",
        "story",
    }
    asked = decisions.query("step == 'torch/current'").groupby("student")["correct"].nunique()
    assert asked.max() == 1
