"""Model-written, model-labelled answers: hurried ones to the bundled course, and others to other subjects."""

from collections import Counter
from pathlib import Path

import pytest

from tests.benchmarks.hurried import mark_file
from tests.benchmarks.other_subjects import judge_file

MOST_UNCLEAR = {"round1": 5, "round2": 1, "round3": 3, "round4": 13, "round5": 12}
ANSWERS = {"round1": 1137, "round2": 860, "round3": 860, "round4": 802, "round5": 400}


@pytest.mark.parametrize(("name", "most_unclear"), MOST_UNCLEAR.items())
def test_hurried_answers_are_judged_as_meant(course, name, most_unclear):
    marked = mark_file(Path(__file__).parent / "hurried" / f"{name}.jsonl", course)
    misses = [one for one in marked if one.outcome != "as meant"]
    assert len(marked) == ANSWERS[name]
    assert [one for one in misses if one.outcome != "unclear"] == []
    assert len(misses) <= most_unclear, misses


def test_the_latest_hurried_answers_are_never_wrongly_accepted_or_refused(course):
    counts = Counter(one.outcome for one in mark_file(Path(__file__).parent / "hurried/round6.jsonl", course))
    assert counts.keys() <= {"as meant", "unclear", "other verdict"} and counts["as meant"] >= 425


@pytest.mark.parametrize(("name", "least"), [("set1", 240), ("set2", 240), ("set3", 240), ("set4", 195)])
def test_answers_on_other_subjects_are_judged_as_meant_or_asked_again(judge, name, least):
    path = Path(__file__).parent / "other_subjects" / f"{name}.jsonl"
    counts = Counter(outcome for outcome, _, _ in judge_file(path, judge))
    assert counts.keys() == {"as meant", "asked again"}
    assert counts.total() == 300 and counts["as meant"] >= least
