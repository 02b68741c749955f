"""Typed answers, each with the verdicts that a teacher could accept."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "answer_cases.jsonl").read_text(encoding="utf-8").splitlines()]
REFUSED = ["wrong", "incomplete", "unclear", "dont_know"]


def typed_cases():
    """Each line of the files in typed/: its place, its key, its verdicts and its answers."""
    for file in sorted(HERE.glob("typed/*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("{"):
                key = json.loads(line)
            elif not line.startswith("#"):
                verdict, answers = line.split(": ", 1)
                verdicts = REFUSED if verdict == "refused" else verdict.split(" or ")
                yield pytest.param(key, verdicts, answers.split(" | "), id=f"{file.name}:{number}")


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["answer"]))
def test_a_reported_kind_of_fault(judge, case):
    assert judge(case["key"], case["answer"], case.get("question", "")).verdict in case["expect"]


@pytest.mark.parametrize(("key", "verdicts", "answers"), list(typed_cases()))
def test_ways_of_typing(judge, key, verdicts, answers):
    given = {answer: judge(key, answer, key.get("question", "")).verdict for answer in answers}
    assert {answer: verdict for answer, verdict in given.items() if verdict not in verdicts} == {}
