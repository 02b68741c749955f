"""Measures whether a feature is worth adding, as Tetreault and Litman did.

With D the states that keep no best action of the baseline state they split from, n(s, a) the logged decisions
of action a in state s, N all of them, and best(s) the new policy's action:

    Diffs            = the number of states in D
    % policy change  = 100 * sum over D of n(s, best(s)) / N
    % of decisions   = 100 * sum over D and every a of n(s, a) / N
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from policies.errors import UserError
from policies.mdp.episodes import Column, Episodes, state_names, trajectories
from policies.mdp.fit import FittedMdp, NoiseFloor, Options, check_size, fit, shuffled_ecrs
from policies.mdp.model import LEFT_OUT, count
from policies.mdp.solver import solve, solve_each
from policies.runtime.table import Cut

RANDOM_RUNS = 40
MOST_ADDED = 30
_LEVEL = 0.05
_CUTS = 20  # points of the convergence plot
ORDERS = 10  # of the students, which the convergence plot averages
_PLOTTED_STATES = 12


class PolicyChange(NamedTuple):
    """What adding one feature does to the baseline's policy."""

    states: float
    diffs: float
    percent_change: float
    percent_of_decisions: float
    ecr: float


class Convergence(NamedTuple):
    """The states' values as students are added."""

    students: list[int]
    values: dict[str, np.ndarray]  # of the most visited states; NaN until some order has seen a state

    def as_json(self) -> dict[str, Any]:
        values = {
            state: [None if np.isnan(value) else value for value in row.tolist()]
            for state, row in self.values.items()
        }
        return {"students": self.students, "values": values}


@dataclass(frozen=True, eq=False)
class Addition:
    """The measures of one added feature."""

    result: FittedMdp
    change: PolicyChange
    copies_as_high: int  # shuffled copies of the feature that reach its Diffs
    beats_random: bool
    convergence: Convergence

    @property
    def finding(self) -> str:
        if not self.beats_random:
            return "no better than random"
        link = "and" if self.copies_as_high < _LEVEL * RANDOM_RUNS else "but"
        return (
            f"more than random, {link} {self.copies_as_high} of {RANDOM_RUNS} shuffled copies reach as many"
        )


@dataclass(frozen=True, eq=False)
class Comparison:
    """A baseline, each feature added to it, and a random feature added to it."""

    baseline: FittedMdp
    convergence: Convergence
    added: dict[str, Addition]
    random: PolicyChange  # the mean of the runs
    random_floor: NoiseFloor

    def as_json(self) -> dict[str, Any]:
        return {
            "baseline": {**self.baseline.as_json(), "convergence": self.convergence.as_json()},
            "added": {
                name: {
                    **each.change._asdict(),
                    **each.result.as_json(),
                    "beats_random": each.beats_random,
                    "shuffled_copies_as_high": each.copies_as_high,
                    "convergence": each.convergence.as_json(),
                }
                for name, each in self.added.items()
            },
            "random": {
                **self.random._asdict(),
                "noise_floor": self.random_floor._asdict(),
                "runs": RANDOM_RUNS,
            },
        }


def compare(
    episodes: Episodes,
    baseline: Sequence[Column],
    added: Sequence[Column],
    options: Options,
    advance: Callable[[int, int], None] = lambda done, total: None,
) -> Comparison:
    """Adds each feature to the baseline alone, and measures it against a random feature."""
    if len(added) > MOST_ADDED:
        raise UserError(f"--add takes up to {MOST_ADDED} features. Compare them in several runs.")
    for extra in added:
        if any(each.name == extra.name for each in baseline):
            raise UserError(f"{extra.name!r} is in the baseline already. Take it out of --add or --baseline.")
        check_size(episodes, [*baseline, extra])
    rng = options.rng("random feature")
    runs, shuffled = [], []
    for done in range(1, RANDOM_RUNS + 1):
        coin = Column("random", Cut("above", (0,)), rng.integers(2, size=len(episodes.action)))
        runs.append(change(episodes, baseline, coin, options.discount))
        shuffled.append(shuffled_ecrs(episodes, [*baseline, coin], options, rng))
        advance(done, RANDOM_RUNS + len(added))
    random = PolicyChange(*np.mean(runs, axis=0).tolist())

    additions = {}
    for done, extra in enumerate(added, RANDOM_RUNS + 1):
        changed = change(episodes, baseline, extra, options.discount)
        # A feature of more values makes more states, and so more Diffs, than a coin can.
        rng = options.rng("copies", extra.name)
        copies = (extra._replace(digits=rng.permutation(extra.digits)) for _ in range(RANDOM_RUNS))
        additions[extra.name] = Addition(
            fit(episodes, [*baseline, extra], options),
            changed,
            sum(change(episodes, baseline, copy, options.discount).diffs >= changed.diffs for copy in copies),
            changed.diffs > random.diffs,
            convergence(episodes, [*baseline, extra], options.discount),
        )
        advance(done, RANDOM_RUNS + len(added))
    growth = convergence(episodes, baseline, options.discount)
    return Comparison(
        fit(episodes, baseline, options), growth, additions, random, NoiseFloor.of(np.array(shuffled))
    )


def change(episodes: Episodes, baseline: Sequence[Column], extra: Column, discount: float) -> PolicyChange:
    """Measures how `extra` changes the policy. A state differs if it keeps no best action of its parent."""
    coarse, fine = trajectories(episodes, baseline), trajectories(episodes, [*baseline, extra])
    taken, actions = episodes.action[None], len(episodes.actions)
    before, after = (solve(count(path, taken, actions), discount) for path in (coarse, fine))
    parent = coarse.state[fine.examples()]
    differs = ~(before.best[:, 0, parent] & after.best[:, 0]).any(axis=0)
    percent = 100 * after.tried[:, 0] * differs / len(episodes.action)
    return PolicyChange(
        states=fine.states,
        diffs=int(differs.sum()),
        percent_change=float(percent[after.best[:, 0]].sum()),
        percent_of_decisions=float(percent.sum()),
        ecr=float(after.ecr[0]),
    )


def convergence(episodes: Episodes, columns: Sequence[Column], discount: float) -> Convergence:
    """Solves the MDP as students are added, and averages the states' values over random orders of them.

    In one order alone, a curve would show who happened to come first, or a change of phase.
    """
    path, (_, student) = trajectories(episodes, columns), np.unique(episodes.student, return_inverse=True)
    plotted = np.sort(np.argsort(-np.bincount(path.state), kind="stable")[:_PLOTTED_STATES])
    sizes = np.unique(np.ceil(np.arange(1, _CUTS + 1) * episodes.students / _CUTS).astype(int))
    rng = np.random.default_rng(0)
    arrivals = (rng.permutation(episodes.students)[student] for _ in range(ORDERS))
    models = (
        count(path, np.where(arrival < size, episodes.action, LEFT_OUT)[None], len(episodes.actions))
        for arrival in arrivals
        for size in sizes
    )
    values = [
        np.where(solution.tried[:, 0, plotted].any(axis=0), solution.values[0, plotted], np.nan)
        for _, solution in solve_each(models, discount)
    ]
    means = np.ma.masked_invalid(values).reshape(ORDERS, len(sizes), -1).mean(axis=0).filled(np.nan)
    names = state_names(path, columns)
    return Convergence(sizes.tolist(), {names[s]: curve for s, curve in zip(plotted, means.T, strict=True)})
