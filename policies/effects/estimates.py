"""Estimates one action's effect against another, overall and at each level of a moderator.

An outcome of one decision is fitted by weighted and centred least squares (Boruvka et al. 2018). An outcome
of a whole episode is regressed on the actions' shares, with what was drawn at random as the instrument.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from policies.effects.regression import Estimate, solve, unexplained, within
from policies.effects.trial import Trial
from policies.runtime.exploration import parse_rule
from policies.tables import ALL, naturally

BY_KC = "kc"
LEVELS = ("low", "high", "difference")
LEAST_EFFECTIVE = 20  # decisions; with fewer, an interval cannot be trusted
SELECTION_LEVEL = 0.05  # of the test that the action changes whether the next step can be asked


class Split(NamedTuple):
    """A feature, cut in two."""

    feature: str
    cut: float
    declared: bool


class Effect(NamedTuple):
    outcome: str
    by: str | None
    level: str | None  # a KC, or one of LEVELS
    estimate: Estimate | None  # None if there is too little information
    effective: float
    observed: int  # decisions or episodes


@dataclass(frozen=True)
class Comparison:
    """`action` against `against`, in the phases and arms that drew both."""

    trial: Trial
    action: str
    against: str

    @cached_property
    def rows(self) -> pd.DataFrame:
        rows = self.trial.rows
        sign = 1.0 * (rows["action"] == self.action) - (rows["action"] == self.against)
        drawn = sign.where(rows["weight"] > 0, 0).groupby(rows["group"])
        rows = rows.assign(sign=sign, stratum=rows.groupby(["group", "kc"]).ngroup())
        return rows[drawn.transform("max") - drawn.transform("min") == 2]

    @cached_property
    def _drawn(self) -> pd.DataFrame:
        return self.rows[self.rows["main"] & (self.rows["weight"] > 0)]

    @cached_property
    def censored(self) -> list[int]:
        """The groups in which the action may change whether the next step is certain to be told.

        No weight can stand in for answers that had no chance of being seen.
        """
        groups = self._drawn.dropna(subset="never_asked").groupby("group")
        tests = {
            group: next(_on_decisions("never_asked", rows, ()), None)
            for group, rows in groups
            if rows["never_asked"].any()
        }
        return [
            group
            for group, test in tests.items()
            if not (test and test.estimate and test.estimate.p > SELECTION_LEVEL)
        ]

    def effects(self, splits: Sequence[Split]) -> Iterator[Effect]:
        drawn = self._drawn
        asked = drawn[~drawn["group"].isin(self.censored)]
        asked = asked.assign(weight=asked["weight"] * asked["asked_weight"])
        yield from _on_decisions("next_answer", asked, splits)
        if self.trial.final:
            yield from self._on_episodes(splits)
        yield from _on_decisions("reward", drawn, splits)
        yield from _on_decisions("seconds", drawn, splits)

    def _on_episodes(self, splits: Sequence[Split]) -> Iterator[Effect]:
        outcome, finals = self.trial.final, self.trial.finals
        whole = (finals["kc"] == ALL).all()
        rows = self.rows.assign(tested=ALL if whole else self.rows["kc"])
        rows = rows.merge(finals.rename(columns={"kc": "tested"}), on=["student", "tested"])
        if rows.empty:
            return
        episode = rows.groupby(["person", "tested"]).ngroup().to_numpy()
        episodes = rows.groupby(episode).first()
        strata = episodes.groupby(["group", "tested"]).ngroup().to_numpy()
        before = episodes[["pre"] if whole else ["pre", "kc_pre"]].to_numpy()
        person, parts, final = (episodes[name].to_numpy(float) for name in ("person", "parts", "final"))
        sign, steps = rows["sign"].to_numpy(), np.bincount(episode)
        draws = (rows["weight"] / rows["probability"]).to_numpy() * sign
        rules = _Rules(rows, self.action, self.against)

        def fitted(by: str | None, levels: Sequence[str | None], cells: np.ndarray) -> Iterator[Effect]:
            shares = np.column_stack([np.bincount(episode, cell * sign) / steps / 2 for cell in cells.T])
            drawn = np.column_stack(
                [np.bincount(episode, cell * draws + rules.lead(cell)) for cell in cells.T]
            )
            y, x, z = np.split(
                unexplained(np.column_stack([final, shares, drawn]), strata, before),
                [1, 1 + cells.shape[1]],
                axis=1,
            )
            z = z * parts[:, None]
            subsets = episodes.groupby("tested").indices if by == BY_KC else {None: np.arange(len(y))}
            for kc, at in _in_order(subsets):
                found = solve(y[at, 0], x[at], z[at], person[at], _contrasts(cells.shape[1], 0))
                for level, each in zip([kc] if kc else levels, found or [None] * 3, strict=False):
                    effective = each.effective if each else 0
                    # An interval wider than all the outcomes comes from an instrument too weak to trust.
                    enough = each and each.reach < np.ptp(final) * (2 if level == "difference" else 1)
                    yield Effect(outcome, by, level, each if enough else None, effective, len(at))

        everything = np.ones((len(rows), 1))
        yield from fitted(None, [None], everything)
        for split in splits:
            yield from fitted(split.feature, LEVELS, _cells(rows, split))
        if episodes["tested"].nunique() > 1:
            yield from fitted(BY_KC, [], everything)


class _Rules:
    """The part of the actions that a drawn rule set, free of anything that the student then did.

    How often each side of a rule applies depends on the answers, so it is forecast from the pre-test.
    """

    def __init__(self, rows: pd.DataFrame, action: str, against: str) -> None:
        self._main = rows["main"].to_numpy()
        own = rows[self._main]
        self._episode = own.groupby(["person", "kc"]).ngroup().to_numpy()
        self._first = np.unique(self._episode, return_index=True)[1]
        episodes = own.iloc[self._first]
        self._strata, self._before = episodes["stratum"].to_numpy(), episodes[["pre", "kc_pre"]].to_numpy()
        # For each threshold: the decisions above it, and each episode's lead for the action on either side.
        self._sides: dict[tuple[str, float], tuple[np.ndarray, np.ndarray]] = {}
        for text, at in episodes.groupby("rule").indices.items():
            if (rule := parse_rule(str(text))) and rule.feature in ("", *own):
                if (key := (rule.feature, rule.threshold)) not in self._sides:
                    above = own[rule.feature] > rule.threshold if rule.feature else own["main"]
                    self._sides[key] = above.to_numpy(float), np.zeros((len(episodes), 2))
                self._sides[key][1][at] = [(each == action) - (each == against) for each in rule[2:]]

    def lead(self, cell: np.ndarray) -> np.ndarray:
        """Forecasts how many more of the cell's decisions get the action, in each episode's first row."""
        lead = np.zeros(len(self._main))
        for above, sides in self._sides.values():
            inside = cell[self._main]
            counts = np.column_stack(
                [np.bincount(self._episode, inside * side) for side in (above, 1 - above)]
            )
            forecast = counts - unexplained(counts, self._strata, self._before)
            lead[np.flatnonzero(self._main)[self._first]] += (forecast * sides).sum(axis=1)
        return lead


def _on_decisions(outcome: str, rows: pd.DataFrame, splits: Sequence[Split]) -> Iterator[Effect]:
    rows = rows[rows[outcome].notna()]
    if rows[outcome].nunique() < 2:
        return
    y, sign, weight, variance, person = (
        rows[name].to_numpy(float) for name in (outcome, "sign", "weight", "variance", "person")
    )
    inverse = weight * abs(sign) / rows["probability"].to_numpy()
    # The strata and the pre-test only remove noise. Their fit is unweighted, or rare draws would set it.
    strata, known = rows["stratum"].to_numpy(), np.column_stack([sign, rows[["pre", "kc_pre"]]])
    slope = np.linalg.lstsq(within(known, strata), y, rcond=1e-9)[0][0]
    y = unexplained(y[:, None], strata, known)[:, 0] + slope * sign

    def fitted(
        by: str | None, levels: Sequence[str | None], cells: np.ndarray, at: np.ndarray
    ) -> Iterator[Effect]:
        x, width = np.hstack([cells, cells * sign[at, None] / 2]), cells.shape[1]
        found = solve(y[at], x, x * inverse[at, None], person[at], _contrasts(width, width))
        # Going by the design, as the weights look even when no rare draw happened to occur.
        noise = cells.T @ (weight**2 * variance)[at] / np.maximum(cells.T @ weight[at], 1e-100) ** 2
        sizes = 4 / np.where(noise > 0, noise, np.inf)
        for level, size, each in zip(levels, [*sizes, sizes.min()], found or [None] * 3, strict=False):
            yield Effect(outcome, by, level, each if size >= LEAST_EFFECTIVE else None, float(size), len(at))

    everyone = np.arange(len(y))
    yield from fitted(None, [None], np.ones((len(y), 1)), everyone)
    for split in splits:
        yield from fitted(split.feature, LEVELS, _cells(rows, split), everyone)
    if rows["kc"].nunique() > 1:
        for kc, at in _in_order(rows.groupby("kc").indices):
            yield from fitted(BY_KC, [kc], np.ones((len(at), 1)), at)


def _cells(rows: pd.DataFrame, split: Split) -> np.ndarray:
    return np.eye(2)[(rows[split.feature] > split.cut).to_numpy(int)]


def _contrasts(cells: int, skipped: int) -> np.ndarray:
    """Picks each cell's effect and, if there are two, the second less the first."""
    picked = np.eye(1) if cells == 1 else np.array([[1, 0], [0, 1], [-1, 1]])
    return np.hstack([np.zeros((len(picked), skipped)), picked])


def _in_order(subsets: Mapping) -> list[tuple[str | None, np.ndarray]]:
    return sorted(subsets.items(), key=lambda each: naturally(each[0] or ""))
