"""Checks a log's propensities against its actions, and estimates any that it lacks."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

LEVEL = 0.01  # of each check that the actions look like independent draws
STRICT_LEVEL = 0.0005  # the same where the log gives its probabilities, as every study's own does
LEAST_PROBABILITY = 0.02
UNFIT_Z = 6
ROUNDING = 0.02  # so that 0.33 passes for a third
_UNFIT = (
    "The log's probabilities do not fit its actions. Either they are not those of the actions taken, or some "
    "of the draws ruled an action out, and the log does not say which."
)
_MEND = (
    "so a difference in outcomes need not be their effect. If the tutor drew them at random, add a "
    "`probability` column with the chances that it really used."
)


class Draws(NamedTuple):
    """[decisions, actions]. If the propensities are true, no residual averages above 0, whatever came before.

    A rare action makes them skewed: a shortfall of it is ordinary, however far from 0. So every check looks
    only for an excess, where the realised variance keeps the normal approximation on the safe side.
    """

    residuals: np.ndarray
    variances: np.ndarray


def propensities(rows: pd.DataFrame, taken: np.ndarray, earlier: pd.DataFrame) -> tuple[np.ndarray, str]:
    """Returns the propensity of each row's action, and any reason not to trust the log.

    `taken` is [rows, actions], and `earlier` has what was known before each action. A phase and arm whose
    probabilities do not fit its actions gets 1 throughout, as if nothing in it were random.
    """
    logged = rows["probability"].to_numpy().copy()
    unfit = _unfit(rows, logged)
    logged[unfit] = 1
    # A decision with several KCs is one draw.
    once = ~rows.duplicated(["student", "decision"]).to_numpy()
    objection = _UNFIT if unfit.any() and not (logged < 1).any() and not np.isnan(logged).any() else ""
    if (drawn := once & (logged < 1)).any():
        objection = _dependence(
            rows.loc[drawn, ["student", "kc"]], taken[drawn], logged[drawn], earlier[drawn]
        )
    if (missing := np.isnan(logged)).any():
        logged[missing], doubt = _estimated(rows[missing], taken[missing], earlier[missing], once[missing])
        objection = objection or doubt
    return logged, objection


def draw_residuals(taken: np.ndarray, propensity: np.ndarray) -> Draws:
    """Returns each draw's residuals, with the greater of their expected and realised variance."""
    chance = propensity[:, None]
    if taken.shape[1] == 2:
        residuals, expected = (2 * taken - 1) * (1 - chance), chance * (1 - chance)
    else:
        residuals, expected = taken / chance - 1, np.full_like(chance, taken.shape[1] - 1)
    return Draws(residuals, np.maximum(residuals**2, expected))


def related(draws: Draws, columns: pd.DataFrame) -> np.ndarray:
    """Tests each column for a relation to the draws. An empty cell counts as the column's mean."""
    values, actions = np.nan_to_num((columns - columns.mean()).to_numpy(float)), draws.residuals.shape[1]
    high, low = np.maximum(values, 0), np.maximum(-values, 0)
    # For each pair of actions: an excess of one where the column is high, and of the other where it is low.
    excess = (draws.residuals.T @ high)[:, None] + draws.residuals.T @ low
    variance = (draws.variances.T @ high**2)[:, None] + draws.variances.T @ low**2
    z = (excess / np.sqrt(np.maximum(variance, 1e-18)))[~np.eye(actions, dtype=bool)]
    return z.max(axis=0, initial=0) > stats.norm.isf(STRICT_LEVEL / max(z.size, 1))


def _dependence(units: pd.DataFrame, taken: np.ndarray, logged: np.ndarray, earlier: pd.DataFrame) -> str:
    """Says what the actions depend on beyond their logged probabilities, if anything."""
    draws, cause = draw_residuals(taken, logged), ""
    for keys in (["student"], ["student", "kc"]):
        # A student's earlier draws must not foretell the next.
        past = pd.DataFrame(draws.residuals).groupby([units[key].to_numpy() for key in keys]).cumsum()
        past = np.maximum(past.to_numpy() - draws.residuals, 0)
        z = (draws.residuals * past).sum() / np.sqrt((draws.variances * past**2).sum() + 1e-18)
        if z > stats.norm.isf(STRICT_LEVEL / 2):
            cause = "the student"
    if not cause and len(names := earlier.columns[related(draws, earlier)]):
        cause = f"the student's state ({', '.join(names[:3])})"
    return cause and (
        f"The log's actions depend on {cause} more than its `probability` column allows, so a difference in "
        "outcomes need not be their effect. Give the chances that the tutor really used."
    )


def _unfit(rows: pd.DataFrame, logged: np.ndarray) -> np.ndarray:
    """Marks each phase and arm in which 1 / probability does not average the number of actions drawn."""
    drawn, groups = (logged > 0) & (logged < 1), [rows["phase"], rows["arm"]]
    actions = rows["action"].where(drawn).groupby(groups, dropna=False).transform("nunique").to_numpy()
    actions = np.maximum(actions, 2)
    propensity = np.where(drawn, logged, 1 / actions)
    excess = 1 / propensity - actions
    expected = 1 / propensity + (actions - 1) ** 2 / (1 - propensity) - actions**2
    table = pd.DataFrame({"excess": excess, "variance": np.maximum(expected, excess**2), "drawn": drawn})
    totals = table.groupby(groups, dropna=False).transform("sum")
    allowed = UNFIT_Z * np.sqrt(totals["variance"]) + ROUNDING * actions * totals["drawn"]
    return (drawn & (totals["excess"].abs() > allowed).to_numpy()) | (logged <= 0)


def _estimated(
    rows: pd.DataFrame, taken: np.ndarray, earlier: pd.DataFrame, once: np.ndarray
) -> tuple[np.ndarray, str]:
    """Actions pass as random only if they depend neither on the student nor on the features."""
    usual = pd.DataFrame(taken).groupby([rows[n].to_numpy() for n in ("phase", "arm", "kc")], dropna=False)
    expected = usual.transform("mean").to_numpy()
    left, values = taken - expected, earlier.to_numpy(float)
    values = (values - values.mean(axis=0)) / np.maximum(values.std(axis=0), 1e-12)
    slopes, _, rank, _ = np.linalg.lstsq(values[once], left[once], rcond=1e-6)
    objection = ""
    if _stands_out(((values[once] @ slopes) ** 2).sum(axis=0), rank, left[once]):
        objection = (
            f"The log gives no probabilities, and its actions depend on the features or pre-test, {_MEND}"
        )
        expected = np.clip(expected + values @ slopes, LEAST_PROBABILITY, 1)
        expected /= expected.sum(axis=1, keepdims=True)
    for keys in (["student"], ["student", "kc"]):
        units = pd.DataFrame(left[once]).groupby([rows[key].to_numpy()[once] for key in keys])
        between = (units.sum() ** 2).div(units.size(), axis=0).sum().to_numpy()
        if not objection and _stands_out(between, units.ngroups, left[once]):
            objection = f"The log gives no probabilities, and its actions depend on the student, {_MEND}"
    return (expected * taken).sum(axis=1), objection


def _stands_out(explained: np.ndarray, freedom: int, left: np.ndarray) -> bool:
    """Tests whether any action's explained sum of squares is more than chance would give."""
    ratio = explained / np.maximum(left.var(axis=0), 1e-12)
    return bool(freedom and stats.chi2.sf(ratio.max(), freedom) < LEVEL / len(ratio))
