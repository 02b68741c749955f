import json
from pathlib import Path

import pandas as pd
import pytest

from policies.results import Results
from policies.runtime.features import PAPER_FEATURES
from policies.runtime.file import parse_policy
from policies.runtime.tactics import ACTIONS
from tests.policies.mdp.worlds import planted_frames
from tests.students import SMALL_COURSE
from tutor.cli.sources import study_export

QUICK = ("--size", 1, "--selection", "ecr")


def export(folder, **shape):
    folder.mkdir()
    for name, frame in zip(("decisions", "scores"), planted_frames(**shape), strict=True):
        frame.to_csv(folder / f"{name}.csv", index=False)


@pytest.fixture(autouse=True)
def planted(tmp_path):
    export(tmp_path / "one", kcs=("KC1",))


def test_the_whole_experiment_gives_its_json_its_policy_and_a_clean_report(
    tactician, tmp_path, browser_faults
):
    hostile = "<script>$x$</script>"
    export(tmp_path / "two", kcs=("KC1", hostile), noise_features=5)

    found = json.loads(tactician("train", "two", "--method", "mdp", "--out", "p.json", "--json").stdout)

    assert (found["policies"], found["draws"]) == (3 * 144, 1000)
    assert found["kcs"].keys() == parse_policy(Path("p.json").read_text()).kcs == {"KC1", hostile}
    assert {"ecr", "low", "high", "hedge", "noise_floor", "features", "policy"} <= found["kcs"]["KC1"].keys()
    page = Path("p.html").read_text()
    titles = [
        "worth a second round",
        "plain words",
        "Coverage",
        "noise floor",
        "Table 2",
        "Figure 2",
        "Figure 1",
    ]
    assert titles == sorted(titles, key=page.index)
    assert "<script>" not in page
    assert browser_faults("p.html") == []


def test_several_sources_are_trained_on_together_but_none_twice(tactician, tmp_path):
    export(tmp_path / "two", kcs=("KC1",), seed=1)
    assert "Students who finished: 120 of 120" in tactician("train", "one", "two", *QUICK).stdout
    assert "hold the same students" in tactician("train", "one", "one", *QUICK, ok=False).stderr


def test_nothing_is_overwritten_but_an_earlier_policy_that_is_named(tactician):
    Path("p.html").write_text("<!DOCTYPE html>mine")
    for _ in range(2):
        tactician("train", "one", *QUICK, "--out", "p.json")
        tactician("train", "one", *QUICK)

    assert Path("p.html").read_text() == "<!DOCTYPE html>mine"
    assert Path("policy.json").read_text() == Path("policy-2.json").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["one", "--out", "one/scores.csv"], "is left alone"),
        (["one", "--report", "one"], "is a folder"),
        (["one", "--out", "one/scores.csv/p.json"], "not a folder you can write in"),
        (["one", "--out", "a", "--report", "a"], "name the same file"),
        (["one", "--method", "pooled", "--size", "2"], "--size belongs to --method mdp"),
        (["one", "--features", "paper"], "no feature 'tells_since_elicit'"),
        (["--scores", "one/scores.csv"], "Name that table"),
        (["absent.csv"], "absent.csv"),
    ],
)
def test_a_mistake_is_named(tactician, arguments, message):
    assert message in tactician("train", *arguments, ok=False).stderr


def test_an_empty_study_says_what_is_missing(tactician):
    tactician("init", "--content", SMALL_COURSE)
    assert "no decisions yet" in tactician("train", "--method", "mdp", ok=False).stderr


def test_all_three_decisions_are_explored_trained_and_followed(tactician):
    tactician("init", "--content", SMALL_COURSE, "--seed", 1, "--feedback", "--follow-up")
    tactician("simulate", "--students", 40)
    arguments = ["--size", 2, "--selection", "ecr", "--features", "paper", "--json"]
    found = json.loads(tactician("train", *arguments).stdout)
    tactician("mode", "learned")
    tactician("simulate", "--students", 10)
    tactician("export", "out")

    policy = parse_policy(Path(found["policy_file"]).read_text())
    assert policy.simulated
    assert policy.actions == ACTIONS
    assert policy.features <= set(PAPER_FEATURES)
    rows = pd.read_csv("out/decisions.csv").query("kc == main_kc")
    explored, followed = (rows[rows["phase"] == phase] for phase in (1, 2))
    for kind, actions in ACTIONS.items():
        assert set(explored.loc[explored["kind"] == kind, "action"]) == set(actions)
        assert (followed.loc[followed["kind"] == kind, "probability"] == 1).any()
    for row in followed.to_dict("records"):
        chances = policy.choose(row["kind"], [row["kc"]], [row]).probabilities
        assert chances[row["action"]] == pytest.approx(row["probability"], abs=1e-5)
    assert (
        "Students: 10."
        in tactician("compare", "--phase", 2, "--baseline", "discussing", "--add", "certainty").stdout
    )


def test_a_table_whose_only_feature_is_text_is_told_so(tactician, tmp_path):
    rows = [f"s{row // 2},{'ab'[row % 2]},{row},{'hard' if row % 3 else 'easy'}" for row in range(20)]
    (tmp_path / "log.csv").write_text("\n".join(["student,action,reward,level", *rows]))
    assert "holds text (code it as numbers to use it): 'level'" in tactician("train", "log.csv").stdout


def test_a_study_counts_its_looks(tactician):
    tactician("init", "--content", SMALL_COURSE, "--seed", 1)
    tactician("simulate", "--students", 4)
    tactician("train", ok=False)
    looks = []
    for more in (6, 0, 2):
        if more:
            tactician("simulate", "--students", more)
        found = json.loads(tactician("train", "--json").stdout)
        looks.append(found["looks"])
    assert looks == [1, 1, 2]
    assert "trained on 2 different sets" in Path(found["report"]).read_text()
    tactician("mode", "learned")
    tactician("simulate", "--students", 2)
    methods = " ".join(Results([study_export(Path("logs/study.db"))]).methods)
    assert "took 2 looks" in methods and found["general"]["words"] in methods
