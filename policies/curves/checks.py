"""Finds the KCs whose learning curves cast doubt on their tags: flat, too easy, or jagged at some steps.

A KC is named only on evidence of a fault, never for want of evidence that it is sound.
"""

import numpy as np
import pandas as pd
from scipy import special

from policies.curves.model import Model

Z = float(special.ndtri(0.975))
FLAT_LEVEL, EASY_LEVEL, JAGGED_LEVEL = 0.01, 0.025, 0.025  # of each KC's tests, and of all steps' together
SLOWEST, USUAL_RATE = 0.03, 0.1  # log odds a step; the latter is from Koedinger et al. 2023
EASY = 0.8  # share right, at the start and overall
START = 3  # opportunities
LEAST_GAP = 0.1  # between a step's share right and its curve, to be worth an author's time
FEWEST_ANSWERS = 8  # to a step


def answers_of(model: Model, step: np.ndarray) -> pd.DataFrame:
    """Returns a row for each answer and KC, with its opportunity and fitted chance.

    Where the log does not name its steps, each opportunity stands for one.
    """
    tagging, place = model.tagging, np.full(len(step), -1)
    place[model.rows] = np.arange(len(model.rows))
    at, earlier = place[tagging.row], tagging.earlier(np.ones(len(step))).astype(int)
    answers = pd.DataFrame(
        {"kc": tagging.kc, "main": tagging.main, "student": tagging.student[tagging.row], "earlier": earlier}
        | {"step": step[tagging.row] if step.any() else earlier + 1}
        | {"right": model.right[at], "fitted": model.chances[at]}
    )
    return answers[at >= 0]


def checked_kcs(model: Model, answers: pd.DataFrame) -> pd.DataFrame:
    """Returns each answered KC's counts, its rate's 95% interval, and whether it is flat or easy."""
    (rate,), (error,) = model.rates_and_errors()
    kcs = answers.groupby("kc").agg(
        answers=("right", "size"), share_right=("right", "mean"), opportunities=("earlier", "nunique")
    )
    rate, error = rate[kcs.index], error[kcs.index]
    first = answers[answers["earlier"] < START].groupby("kc")["right"]
    right, asked = (each.reindex(kcs.index, fill_value=0) for each in (first.sum(), first.size()))
    easy = special.betaincinv(right, asked - right + 1, EASY_LEVEL) > EASY  # Clopper and Pearson's bound
    easy &= kcs["share_right"] > EASY
    # Flat is no clear rise, and clearly less than the log's usual rise.
    usual = np.clip(np.average(rate, weights=error**-2), SLOWEST, USUAL_RATE)
    flat = (rate < Z * error) & (rate - special.ndtri(FLAT_LEVEL) * error < usual)
    known = kcs["opportunities"] > 1
    return kcs.assign(
        first_right=right / asked,
        low=np.where(known, rate - Z * error, np.nan),
        high=np.where(known, rate + Z * error, np.nan),
        easy=easy,
        flat=flat & known & ~easy,
    )


def odd_steps(answers: pd.DataFrame) -> pd.DataFrame:
    """Returns the steps that lie off their main KC's curve, the furthest first."""
    weight, kc = answers["fitted"] * (1 - answers["fitted"]), answers["kc"]

    def total(values: pd.Series) -> pd.Series:
        return values.groupby(kc).transform("sum")

    late = answers["earlier"] - total(weight * answers["earlier"]) / total(weight)
    parts = answers.assign(
        size=1,
        weight=weight,
        level=weight / total(weight) ** 0.5,
        tilt=weight * late / np.maximum(total(weight * late**2), 1e-12) ** 0.5,
    )
    steps = (
        parts[parts["main"]]
        .groupby(["kc", "step"])[["size", "right", "fitted", "weight", "level", "tilt"]]
        .sum()
    )
    steps = steps[steps["size"] >= FEWEST_ANSWERS]
    right, fitted = steps["right"] / steps["size"], steps["fitted"] / steps["size"]
    deviance = 2 * steps["size"] * (special.rel_entr(right, fitted) + special.rel_entr(1 - right, 1 - fitted))
    # The curve leans towards each step, and students who differ vary less than a binomial.
    free = (steps["weight"] - steps["level"] ** 2 - steps["tilt"] ** 2) / (
        steps["size"] * fitted * (1 - fitted)
    )
    p = special.chdtrc(1, deviance / free.clip(lower=0.05)) * len(steps)
    odd = pd.DataFrame({"answers": steps["size"], "right": right, "expected": fitted, "p": p})
    return odd[(p < JAGGED_LEVEL) & ((right - fitted).abs() >= LEAST_GAP)].sort_values("p").reset_index()
