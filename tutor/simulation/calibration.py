"""Fits a bundled family of simulated students to the students of a study, by the method of moments.

Times come straight from the log. Prior knowledge and its spread are set to give the pre-test's mean and
variance. The rate of learning is set so that the steps which the students took give their mean post-test.
What each action teaches, against the other, stays the family's own assumption.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import brentq

from policies.errors import UserError
from policies.runtime.tactics import ELICIT_TELL
from policies.tables import Export
from tutor.simulation.families import FAMILIES
from tutor.simulation.families.base import Student, time_factor
from tutor.simulation.learner import Traits, load_learner
from tutor.simulation.runner import Classroom
from tutor.simulation.trials import Trial

FEWEST = 3  # finishers
MODELS = 400  # simulated students for each trial value
MOST_STEPS = 30_000  # replayed for each trial value


class Means(NamedTuple):
    students: int
    pre: float
    gain: float  # post-test less pre-test
    minutes: float  # of training

    @staticmethod
    def of(people: pd.DataFrame) -> "Means":
        gains, minutes = people["post"] - people["pre"], people["training_seconds"] / 60
        return Means(len(people), float(people["pre"].mean()), float(gains.mean()), float(minutes.mean()))


class Calibration(NamedTuple):
    traits: Traits
    observed: Means
    simulated: Means  # of new students with those traits, exploring under the protocol that is planned


def calibrate(export: Export, classroom: Classroom, family: str) -> Calibration:
    """Fits a family to an export's finishers, pilots too, but for the excluded."""
    if family not in FAMILIES:
        raise UserError("--like adjusts a bundled student model, and cannot adjust your own. Leave one out.")
    people, decisions = export.frames["participants"], export.frames["decisions"]
    people = people[people["excluded"] == 0].dropna(subset=["pre", "post"]).sort_values("student")
    steps = decisions[(decisions["kind"] == ELICIT_TELL) & decisions["student"].isin(people["student"])]
    people = people[people["student"].isin(steps["student"])]
    if len(people) < FEWEST:
        raise UserError(
            f"--like needs {FEWEST} students who finished the post-test, and found {len(people)}."
        )
    steps = steps.assign(other=steps["kc"] != steps["main_kc"]).sort_values(
        ["student", "decision", "other", "kc"]
    )
    sample = _Sample(people, steps, export.frames["answers"], classroom, family)

    traits: dict[str, Any] = _times(steps[~steps["other"]], Student.seconds)
    for _ in range(2):  # each moves the other's moment a little
        traits["prior"] = _solve(
            lambda x: sample.pretest(traits | {"prior": x})[0], people["pre"].mean(), -6, 6
        )
        traits["spread"] = _solve(
            lambda x: sample.pretest(traits | {"spread": x})[1], people["pre"].var(), 0, 3
        )
    traits["prior"] = _solve(lambda x: sample.pretest(traits | {"prior": x})[0], people["pre"].mean(), -6, 6)
    traits["pace"] = _solve(lambda x: sample.posttest(traits | {"pace": x}), people["post"].mean(), 0, 8)

    trial = Trial(classroom, load_learner(family, traits), 0)
    again = trial.log(trial.explore(MODELS // 4)).participants
    assert again is not None
    return Calibration(traits, Means.of(people), Means.of(again))


def _times(steps: pd.DataFrame, usual: tuple[float, ...]) -> dict[str, Any]:
    """Gives the seconds of a tell, a right answer and a wrong one, and how much students differ in speed."""
    sort = np.select([steps["action"] == "tell", steps["correct"] == 1], [0, 1], 2)
    scaled = steps["seconds"] / time_factor(steps["step_difficulty"])
    means = scaled.groupby(sort).mean().reindex(range(3)).fillna(pd.Series(usual)).clip(lower=0.1)
    slowness = (scaled / means.to_numpy()[sort]).groupby(steps["student"]).mean().clip(lower=0.05)
    spread = float(np.log(slowness).std())
    return {"seconds": tuple(means * slowness.mean() / np.exp(spread**2 / 2)), "slowness_spread": spread}


def _solve(moment: Callable[[float], float], wanted: float, low: float, high: float) -> float:
    """Finds where a rising function takes the wanted value, or else the nearer end of the range."""
    if moment(low) >= wanted:
        return low
    return (
        high if moment(high) <= wanted else float(brentq(lambda x: moment(x) - wanted, low, high, xtol=2e-3))
    )


class _Sample:
    """Gives the moments of model students on the real ones' tests and steps, always with the same luck."""

    def __init__(
        self,
        people: pd.DataFrame,
        steps: pd.DataFrame,
        answers: pd.DataFrame,
        classroom: Classroom,
        family: str,
    ) -> None:
        self._family, self._ids = family, people["student"].tolist()
        self._opportunities = dict(classroom.course.opportunities)
        kcs = answers["kcs"].str.split().map(tuple)
        self._parts = kcs.groupby([answers["student"], answers["stage"]]).agg(list).to_dict()
        if unknown := set(steps["kc"]).union(*kcs) - set(self._opportunities):
            raise UserError(
                f"The students of --like met {min(unknown)}, which this course and protocol lack."
            )
        self._steps: dict[str, list[list[Any]]] = {student: [] for student in self._ids}
        columns = [
            "student",
            "other",
            "kc",
            "action",
            "correct",
            "step_difficulty",
            "seconds_between_sittings",
        ]
        for student, other, kc, *rest in steps[columns].itertuples(index=False):
            if other:
                self._steps[student][-1][0] += (kc,)
            else:
                self._steps[student].append([(kc,), *rest])
        self._models = min(MODELS, max(MOST_STEPS * len(people) // len(steps), len(people)))

    def _students(self, traits: Traits) -> list[tuple[str, Any]]:
        make, ids = load_learner(self._family, traits), self._ids
        return [
            (ids[number % len(ids)], make(self._opportunities, np.random.default_rng(number)))
            for number in range(self._models)
        ]

    def pretest(self, traits: Traits) -> tuple[float, float]:
        """Gives the pre-test's mean and variance, the luck of its parts included."""
        chances = [
            np.array([model.chance(kcs, "pretest") for kcs in self._parts[who, "pretest"]])
            for who, model in self._students(traits)
        ]
        means, luck = [each.mean() for each in chances], [(p * (1 - p)).mean() / len(p) for p in chances]
        return float(np.mean(means)), float(np.var(means) + np.mean(luck))

    def posttest(self, traits: Traits) -> float:
        scores = []
        for who, model in self._students(traits):
            before = 0.0
            for kcs, action, correct, difficulty, away in self._steps[who]:
                if away != before:
                    model.rest(away / 3600)
                model.learn(kcs, action, None if action == "tell" else correct == 1, difficulty)
                before = away
            scores.append(np.mean([model.chance(kcs, "posttest") for kcs in self._parts[who, "posttest"]]))
        return float(np.mean(scores))
