"""tests/format_1 was made by release 0.1.0, and tests/format_2 by 0.2.0.

Each holds a study in mid-course, its export, and the decisions that its release made until all had finished.
"""

import shutil
from operator import itemgetter
from unittest.mock import patch

import pytest

from policies.runtime.features import FEATURES
from policies.text import cell_text
from tests.students import ROOT, SMALL_COURSE, read_csv, right_line, work


@pytest.fixture(params=["format_1", "format_2"])
def released(request):
    return ROOT / "tests" / request.param


@pytest.fixture
def old(released, tmp_path):
    (tmp_path / "logs").mkdir()
    return shutil.copy(released / "study.db", tmp_path / "logs")


def mixed(state):
    return "?" if state.mode in ("asking", "testing") and len(state.item.id) % 2 else right_line(state)


def test_it_exports_the_rows_that_it_did(released, old, tactician):
    tactician("export", "out")
    for table in ("decisions", "scores", "answers", "participants", "turns"):
        before, after = read_csv(released / "export" / f"{table}.csv"), read_csv(f"out/{table}.csv")
        for row in before + after if table == "turns" and released.name == "format_1" else ():
            row["text"] = cell_text(row["text"])  # more of a text is guarded from spreadsheets now
            if (row["student"], row["speaker"]) == ("declined", "student"):
                assert row in before or row["text"] == ""  # what was typed without consent is gone
                row["text"] = ""
        kept = itemgetter(*(name for name in before[0] if name != "idle_days"))
        assert list(map(kept, after)) == list(map(kept, before)), table


def test_its_participants_finish_with_the_arms_and_decisions_that_they_would_have_had(
    released, old, tactician
):
    begun = ["testing", "training", *["retrying"] * (released.name == "format_1"), "split-1"]
    for name in [*begun, *(f"new-{number}" for number in range(1, 7))]:
        work(old, name, mixed)
    tactician("export", "out")
    rows = [row for row in read_csv("out/decisions.csv") if row["kc"] == row["main_kc"]]
    expected = read_csv(released / "decisions_to_the_end.csv")
    assert [{name: row[name] for name in expected[0]} for row in rows] == expected
    assert {row["stage"] for row in read_csv("out/participants.csv")} == {"done", "declined"}


def test_a_feature_added_to_a_running_study_is_replayed_and_shifts_no_column(tactician):
    tactician("init", "--content", SMALL_COURSE)
    tactician("enroll", "ann")
    work("logs/study.db", "ann", mixed, until=lambda state: state.item.id == "torch/power")
    tactician("export", "before")

    steps_so_far = FEATURES["elicit_share"]._replace(value=lambda past, kc: past.elicits.count)
    added = {"steps_so_far": steps_so_far} | FEATURES
    functions = [(name, feature.value) for name, feature in added.items()]
    with patch.dict(FEATURES, added, clear=True), patch("policies.runtime.features._FUNCTIONS", functions):
        work("logs/study.db", "ann", mixed)
        tactician("export", "after")

    before, after = read_csv("before/decisions.csv"), read_csv("after/decisions.csv")
    assert 0 < len(before) < len(after)
    for earlier, later in zip(before, after, strict=False):
        assert [later[name] for name in FEATURES] == [earlier[name] for name in FEATURES]
    assert [int(row["steps_so_far"]) for row in after] == [int(row["decision"]) - 1 for row in after]
    assert "steps_so_far" in [row["column"] for row in read_csv("after/codebook.csv")]
