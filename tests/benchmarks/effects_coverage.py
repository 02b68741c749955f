"""How often the intervals of `effects` cover the truth, in simulated studies of 60 students.

python -m tests.benchmarks.effects_coverage rules|coin [STUDIES] [STUDENTS] [QUESTION]...

The truth is the mean of each decision's own effect, which the student model records, over 6,000 others.
"""

import sys

import pandas as pd

from policies.effects.estimates import Comparison, Split
from policies.effects.trial import trials_of
from tests.policies.effects.students import design, explored, true_effects


def main(how, studies="400", students="60", *questions):
    plan = design(questions)
    splits = [Split(each["feature"], each["threshold"], True) for each in plan["splits"] if each["feature"]]
    truth, rows = true_effects(explored(how, 6000, -1, plan)[1], splits), []
    for seed in range(int(studies)):
        (trial,) = trials_of(explored(how, int(students), seed, plan)[0])
        for outcome, by, level, found, *_ in Comparison(trial, "tell", "elicit").effects(splits):
            scope = (
                "overall"
                if not by
                else "KC"
                if by == "kc"
                else "difference"
                if level == "difference"
                else "side"
            )
            error = found.effect - truth[outcome, by, level] if found else None
            rows.append(
                (outcome, scope, error, found and found.se, found and float(abs(error) < found.reach))
            )
    table = pd.DataFrame(rows, columns=["outcome", "scope", "error", "se", "covers"]).groupby(
        ["outcome", "scope"]
    )
    summary = table.agg(
        asked=("se", "size"), given=("se", "count"), bias=("error", "mean"), se=("se", "median"),
        coverage=("covers", "mean"),
    )  # fmt: skip
    print(summary.round(3).to_string())


if __name__ == "__main__":
    main(*sys.argv[1:])
