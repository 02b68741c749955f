"""Summarises the questionnaires by arm. They are described, and never tested."""

from dataclasses import asdict, dataclass
from itertools import product

import pandas as pd

from policies.report.page import Analysis, Table
from policies.report.wording import Cell
from policies.results.exhibits import mean_cell
from policies.results.sites import Sites
from policies.results.statistics import Mean, mean_of

STAGES = ("before", "after")


@dataclass(frozen=True)
class Responses:
    """One arm's responses to one question: a scale has a `rating`, and a scale or a choice has `counts`."""

    answered: int
    skipped: int
    rating: Mean | None
    counts: dict[str, int]


@dataclass(frozen=True)
class Question:
    stage: str
    question: str
    kind: str
    ask: str
    options: list[str]  # of a choice; for a scale, the label of each point, which may be empty
    arms: dict[str, Responses]  # by what the arm ran


def analyse(sites: Sites) -> Analysis:
    """Summarises the responses of all who have an arm and are not excluded. Free text is only counted."""
    counted = sites.students[sites.students["status"] != "excluded"]
    responses = sites.questionnaires.join(counted["policy"], "student", "inner")
    # Sites with different protocols share a question only if its words and options are the same too.
    asking: dict[tuple[str, str, str, str, tuple[str, ...]], list[int]] = {}
    for stage, (site, manifest) in product(STAGES, enumerate(sites.manifests, 1)):
        for each in manifest["protocol"][stage]:
            key = (stage, each["id"], each["kind"], each["ask"], tuple(each["options"]))
            asking.setdefault(key, []).append(site)
    questions = []
    for (stage, name, kind, ask, options), where in asking.items():
        rows = responses[(responses["stage"] == stage) & (responses["question"] == name)]
        if arms := {
            ran: _responses(arm, kind) for ran, arm in rows[rows["site"].isin(where)].groupby("policy")
        }:
            questions.append(Question(stage, name, kind, ask, list(options), arms))
    arms_shown = [ran for ran in counted["policy"].unique() if any(ran in each.arms for each in questions)]
    table = Table(
        ["When", "Question", "Response", *arms_shown],
        [row for question in questions for row in _rows(question, arms_shown)],
        "The questionnaires, by arm: numbers of students, and the mean of each scale. Those who did not "
        "finish are counted, and the excluded are not.",
        "questionnaire-summary",
    )
    return Analysis("Questionnaires", [table], json={"questionnaires": list(map(asdict, questions))})


def _responses(rows: pd.DataFrame, kind: str) -> Responses:
    given = rows.loc[rows["response"] != "", "response"]
    rating = mean_of(rows["value"]) if kind == "scale" else None
    counts = {} if kind == "text" else given.value_counts().sort_index().to_dict()
    return Responses(len(given), len(rows) - len(given), rating, counts)


def _rows(question: Question, arms: list[str]) -> list[list[object]]:
    given = [question.arms.get(ran, Responses(0, 0, None, {})) for ran in arms]
    lines: list[list[object]] = [["answered", *(each.answered for each in given)]]
    asked = [question.stage, question.ask]
    if question.kind == "scale":
        lines.append(["mean (SD)", *(each.rating and mean_cell(each.rating, ".1f") for each in given)])
        ends = {1: question.options[0], len(question.options): question.options[-1]}
        asked[1] += f" ({' to '.join(f'{at} = {label}' if label else str(at) for at, label in ends.items())})"
    else:
        options = dict.fromkeys([*question.options, *(option for each in given for option in each.counts)])
        lines += [[option, *(each.counts.get(option, 0) for each in given)] for option in options]
    return [
        [*(Cell("" if at else cell, {"": cell}) for cell in asked), *line] for at, line in enumerate(lines)
    ]
