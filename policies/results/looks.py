"""Sets the level of a round's tests, so that looking again and again does not raise the error rate.

This is Lan and DeMets's method. By a look at n finishers, a round that is planned for N may have spent

    4 - 4 Phi(2.24 / sqrt(n / N))

of its 5% error (O'Brien and Fleming's function). A round with no planned size may have spent 5% * j / (j + 1)
by its j-th look. A look's level is the one at which a test that no earlier look would have passed uses up
what is left of that. A first look at a closed study has it all. Looks past the end share a further 0.1%.
Changing the plan after a look changes when a finding is stated, and not its level.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import ndtr, ndtri

from policies.results.statistics import ALPHA

OVERRUN = 0.001
_FARTHEST = 8.0  # standard errors
_GRID = 401


@dataclass(frozen=True)
class Round:
    """One phase of one site. `sizes` are its numbers of finishers at each look, with the present one last."""

    mode: str
    planned: int | None
    first_planned: int | None  # at the first look
    sizes: tuple[int, ...]
    end: int | None  # the size at which all the error is spent, as it was settled before the first look
    interim: bool
    is_new: bool  # the present look is not on record

    @staticmethod
    def of(phase: Mapping[str, Any], manifest: Mapping[str, Any], finished: int) -> "Round":
        looks = [look for look in phase["looks"] if look["command"] == "results"]
        sizes = [look["finishers"] for look in looks]
        closed = bool(manifest["closed"])
        # No test waits on an exploring round that has been left behind.
        over = closed or (phase["mode"] == "random" and phase is not manifest["phases"][-1])
        first = looks[0] if looks else {"closed": closed, "finishers": finished, "planned": phase["planned"]}
        return Round(
            phase["mode"],
            phase["planned"],
            first["planned"],
            tuple(sizes if sizes[-1:] == [finished] else [*sizes, finished]),
            first["finishers"] if first["closed"] else first["planned"],
            not over and finished < (phase["planned"] or 0),
            sizes[-1:] != [finished],
        )

    @cached_property
    def level(self) -> float:
        """Gives the level of the present look: 0 while it is interim, and NaN where nothing is on trial."""
        if self.mode == "random":
            return np.nan
        if self.interim or not self.sizes[-1]:
            return 0.0
        # An exclusion or a withdrawal can leave fewer than an earlier look had.
        sizes = np.unique(np.minimum(self.sizes, self.sizes[-1]))
        sizes = sizes[sizes > 0]
        if not (end := self.end):
            counts = np.arange(len(self.sizes) - len(sizes), len(self.sizes)) + 1
            return last_level(sizes, ALPHA * counts / (counts + 1))
        past = np.cumsum(sizes >= end)
        early = 4 * ndtr(ndtri(ALPHA / 4) * np.sqrt(end / sizes))
        return last_level(sizes, np.where(past, ALPHA + OVERRUN * (1 - 1 / np.maximum(past, 1)), early))


def last_level(sizes: Sequence[int] | np.ndarray, spent: np.ndarray) -> float:
    """Returns the two-sided level of the last look, given the error that may be spent by each.

    With no effect, z * sqrt(n) is a random walk in n. A grid holds the chance that it is at each point
    without having crossed a boundary.
    """
    if len(sizes) == 1:
        return float(spent[0])
    from scipy.optimize import brentq

    points, chances = np.zeros(1), np.ones(1)

    def unspent(bound: float, step: float, allowed: float) -> float:
        return allowed - float(2 * chances @ ndtr((points - bound) / step))

    for size, step, allowed in zip(
        sizes, np.diff(sizes, prepend=0) ** 0.5, np.diff(spent, prepend=0), strict=True
    ):
        bound = _FARTHEST * size**0.5
        if unspent(bound, step, allowed) > 0:
            bound = brentq(unspent, 0, bound, (step, allowed))
        edges = np.linspace(-bound, bound, _GRID)
        chances = chances @ np.diff(ndtr((edges - points[:, None]) / step))
        points = (edges[1:] + edges[:-1]) / 2
    return float(2 * ndtr(-bound / size**0.5))
