"""Estimates one action's effect against another, overall and at each level of a moderator.

An outcome of one decision is fitted by weighted and centred least squares (Boruvka et al. 2018). An outcome
of a whole episode is regressed on the actions' shares, with what was drawn at random as the instrument.
"""

from collections.abc import Iterator, Sequence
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


class Comparison:
    """`action` against `against`, in the phases and arms that drew both.

    censored: the groups in which the action may change whether the next step is certain to be told. No
        weight can stand in for answers that had no chance of being seen.
    """

    def __init__(self, trial: Trial, action: str, against: str) -> None:
        self.trial, self.action, self.against = trial, action, against
        sign = 1.0 * (trial.rows["action"] == action) - (trial.rows["action"] == against)
        signs = sign.where(trial.rows["weight"] > 0, 0).groupby(trial.rows["group"])
        self._rows = trial.rows.assign(sign=sign)[signs.transform("max") - signs.transform("min") == 2]
        self._drawn = self._rows[self._rows["main"] & (self._rows["weight"] > 0)]
        self.censored = []
        for group in self._drawn.loc[self._drawn["never_asked"] == 1, "group"].unique():
            test = next(self._on_decisions("never_asked", self._drawn[self._drawn["group"] == group]), None)
            if test and not (test.estimate and test.estimate.p > SELECTION_LEVEL):
                self.censored.append(group)

    def effects(self, splits: Sequence[Split]) -> Iterator[Effect]:
        asked = self._drawn[~self._drawn["group"].isin(self.censored)]
        asked = asked.assign(weight=asked["weight"] * asked["asked_weight"])
        yield from self._on_decisions("next_answer", asked, splits)
        yield from self._on_episodes(self._rows.dropna(subset="final"), splits)
        yield from self._on_decisions("reward", self._drawn, splits)
        yield from self._on_decisions("seconds", self._drawn, splits)

    def _on_decisions(
        self, outcome: str, rows: pd.DataFrame, splits: Sequence[Split] = ()
    ) -> Iterator[Effect]:
        rows = rows.dropna(subset=outcome)
        if rows[outcome].nunique() < 2:
            return
        y, sign, weight, variance, chance = (
            rows[[outcome, "sign", "weight", "variance", "probability"]].to_numpy().T
        )
        # The strata and the pre-test only remove noise. Their fit is unweighted, or rare draws would set it.
        strata, known = rows["stratum"].to_numpy(), rows[["sign", "pre", "kc_pre"]].to_numpy()
        slope = np.linalg.lstsq(within(known, strata), y, rcond=1e-9)[0][0]
        raw, y = y, unexplained(y[:, None], strata, known)[:, 0] + slope * sign
        person, inverse = rows["person"].to_numpy(), weight * abs(sign) / chance
        for cells, scopes in self._moderators(rows, rows["kc"], splits):
            x = np.hstack([cells, cells * sign[:, None] / 2])
            for by, levels, at in scopes:
                found = solve(y[at], x[at], x[at] * inverse[at, None], person[at], cells.shape[1])
                # By the design, since the weights look even when no rare draw happened to occur.
                total, noise = weight[at] @ cells[at], (weight[at] ** 2 * variance[at]) @ cells[at]
                sizes = (4 * total**2 / np.maximum(noise, 1e-300)).tolist()
                for level, each, size in zip(levels, found, [*sizes, min(sizes)], strict=False):
                    trusted = size >= LEAST_EFFECTIVE and np.ptp(raw[at]) > 0
                    yield Effect(outcome, by, level, each if trusted else None, size, len(at))

    def _on_episodes(self, rows: pd.DataFrame, splits: Sequence[Split]) -> Iterator[Effect]:
        if rows["final"].nunique() < 2:
            return
        episode = rows.groupby(["person", "tested"]).ngroup().to_numpy()
        episodes = rows.iloc[np.unique(episode, return_index=True)[1]]
        strata = episodes.groupby(["group", "tested"]).ngroup().to_numpy()
        before = episodes[["pre"] if (episodes["tested"] == ALL).all() else ["pre", "kc_pre"]].to_numpy()
        person, parts, final = episodes[["person", "parts", "final"]].to_numpy().T
        sign = rows[["sign"]].to_numpy()
        draws = sign * (rows["weight"] / rows["probability"]).to_numpy()[:, None]

        def adjusted_totals(values: np.ndarray) -> np.ndarray:
            return unexplained(
                np.column_stack([np.bincount(episode, each) for each in values.T]), strata, before
            )

        y = unexplained(final[:, None], strata, before)[:, 0]
        for cells, scopes in self._moderators(rows, episodes["tested"], splits):
            x = adjusted_totals(cells * sign / 2 / np.bincount(episode)[episode, None])
            z = adjusted_totals(cells * draws + self._rule_leads(rows, cells, scopes[0][0])) * parts[:, None]
            for by, levels, at in scopes:
                for level, each in zip(
                    levels, solve(y[at], x[at], z[at], person[at], cells.shape[1]), strict=True
                ):
                    # An interval wider than all the outcomes comes from an instrument too weak to trust.
                    trusted = each and each.reach < np.ptp(final) * (2 if level == "difference" else 1)
                    effective = each.effective if each else 0
                    yield Effect(self.trial.final, by, level, each if trusted else None, effective, len(at))

    def _moderators(
        self, rows: pd.DataFrame, kcs: pd.Series, splits: Sequence[Split]
    ) -> Iterator[tuple[np.ndarray, list[tuple[str | None, Sequence[str | None], np.ndarray]]]]:
        """Yields each moderator's [rows, cells], with each fit's name, levels and places in `kcs`."""
        everyone, places = np.arange(len(kcs)), kcs.groupby(kcs.to_numpy()).indices
        by_kc = [(BY_KC, [kc], places[kc]) for kc in sorted(places, key=naturally) if len(places) > 1]
        yield np.ones((len(rows), 1)), [(None, [None], everyone), *by_kc]
        for feature, cut, _ in splits:
            yield np.eye(2)[1 * self._above(rows, feature, cut)], [(feature, LEVELS, everyone)]

    def _above(self, rows: pd.DataFrame, feature: str, cut: float) -> np.ndarray:
        return (
            self.trial.features[feature].to_numpy()[rows.index] > cut if feature else np.ones(len(rows), bool)
        )

    def _rule_leads(self, rows: pd.DataFrame, cells: np.ndarray, by: str | None) -> np.ndarray:
        """Returns, in each drawn rule's first row, how many more of each cell's decisions get the action.

        How often each side of a rule applies depends on the answers, so it is forecast from the pre-test.
        A rule on another feature than `by` is not used: its sides' different effects would leak in.
        """
        main, leads = np.flatnonzero(rows["main"]), np.zeros_like(cells)
        own, usable = rows.iloc[main], ("", by)
        episode = own.groupby(["person", "kc"]).ngroup().to_numpy()
        first = main[np.unique(episode, return_index=True)[1]]
        episodes = rows.iloc[first]
        strata, before = episodes["stratum"].to_numpy(), episodes[["pre", "kc_pre"]].to_numpy()
        for text, at in episodes.groupby("rule").indices.items():
            if (rule := parse_rule(str(text))) and rule.feature in usable:
                above, below = ((each == self.action) - (each == self.against) for each in rule[2:])
                signs = np.where(self._above(own, rule.feature, rule.threshold), above, below)
                lead = np.column_stack([np.bincount(episode, cell * signs) for cell in cells[main].T])
                leads[first[at]] = (lead - unexplained(lead, strata, before))[at]
        return leads
