"""Model-written, model-labelled answers to the bundled course, in a hurried student's style."""

from pathlib import Path

import pytest

from tests.benchmarks.hurried import mark_file

MOST_UNCLEAR = {"round1": 12, "round2": 5, "round3": 6, "round4": 16}


@pytest.mark.parametrize(("name", "most_unclear"), MOST_UNCLEAR.items())
def test_hurried_answers_are_judged_as_meant(course, name, most_unclear):
    marked = mark_file(Path(__file__).parent / "hurried" / f"{name}.jsonl", course)
    misses = [one for one in marked if one.outcome != "as meant"]
    assert len(marked) > 800
    assert [one for one in misses if one.outcome != "unclear"] == []
    assert len(misses) <= most_unclear, misses
