"""Selects one KC's features as Chi et al. did: four rankings and 20 random sets, at sizes 1 to 6."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from policies.mdp.cross_validation import HeldOut, NoInterval, cross_validate, half_samples
from policies.mdp.dirichlet import intervals
from policies.mdp.episodes import Column, Episodes, trajectories
from policies.mdp.fit import (
    Estimate,
    FittedMdp,
    NoiseFloor,
    Options,
    estimate,
    learn,
    model_of,
    with_shuffles,
)
from policies.mdp.model import count, stack
from policies.mdp.solver import solve, solve_each
from policies.runtime.table import Table

RANKINGS = ("upper-bound", "ecr", "hedge", "lower-bound")
RANDOM = "random"
SELECTIONS = (*RANKINGS, RANDOM)
MOST_FEATURES = 6
RANDOM_SETS = 20


class Candidate(NamedTuple):
    """A set of features, and the way of selection that proposed it."""

    selection: str
    features: tuple[int, ...]  # places among the KC's columns, rising


class ScoredCandidate(NamedTuple):
    """One of the 144 policies."""

    selection: str
    features: tuple[str, ...]
    estimate: Estimate
    floor: NoiseFloor  # of the policy that the same selection picks in each shuffle
    necr: float
    is_best: bool


@dataclass(frozen=True, eq=False)
class Search:
    """The best policy of one search, and every candidate that it scored."""

    best: FittedMdp
    trials: list[ScoredCandidate]

    @property
    def found_by(self) -> list[str]:
        return list(dict.fromkeys(trial.selection for trial in self.trials if trial.is_best))


def search(episodes: Episodes, columns: list[Column], name: str, options: Options) -> Search:
    """Scores every candidate, and picks the best. The floor repeats the whole search on each shuffle."""
    taken = with_shuffles(episodes, options.shuffles, options.rng(name, "shuffle"))
    candidates = _candidates(episodes, columns, taken, name, options)
    shuffled = _point_ecrs(episodes, columns, taken[1:], candidates[1:], options.discount)

    sets = [[columns[index] for index in candidate.features] for candidate in candidates[0]]
    estimates = _estimates(episodes, columns, candidates[0], options, options.rng(name, "interval"))
    ecr = np.array([each.ecr for each in estimates])
    top = _highest(ecr)
    chosen = max(np.flatnonzero(top), key=lambda index: estimates[index].low)
    necr = np.ones(len(ecr)) if top.all() else (ecr - ecr.min()) / np.ptp(ecr)
    trials = [
        ScoredCandidate(
            candidate.selection,
            tuple(each.name for each in sets[index]),
            estimates[index],
            NoiseFloor.of(shuffled[:, index]),
            float(necr[index]),
            bool(top[index]),
        )
        for index, candidate in enumerate(candidates[0])
    ]
    learned = learn(episodes, sets[chosen], options.discount)
    held_out = cross_validate_search(episodes, columns, name, estimates[chosen].ecr, options)
    floor = NoiseFloor.of(shuffled.max(axis=1))
    return Search(FittedMdp(learned, estimates[chosen], floor, held_out), trials)


def select_policy(episodes: Episodes, columns: list[Column], name: str, options: Options) -> Table:
    """Makes the same selection from point estimates alone, and returns its policy."""
    (chosen,) = _select_features(episodes, columns, episodes.action[None], name, options)
    return learn(episodes, chosen, options.discount).table


def cross_validate_search(
    episodes: Episodes, columns: list[Column], name: str, ecr: float, options: Options
) -> HeldOut | NoInterval:
    """Gives the interval of the policy that a search chose, by repeating the search on half-samples."""
    halves = half_samples(episodes)
    chosen = _select_features(episodes, columns, halves, name, options.unseeded())
    return cross_validate(episodes, halves, chosen, ecr, options.discount)


def _select_features(
    episodes: Episodes, columns: list[Column], taken: np.ndarray, name: str, options: Options
) -> list[list[Column]]:
    """Picks the candidate of highest ECR for each row of `taken`. Of equal ECRs, the fewest features win."""
    candidates = _candidates(episodes, columns, taken, name, options)
    ecrs = _point_ecrs(episodes, columns, taken, candidates, options.discount)
    best = (own[_highest(ecr).argmax()] for own, ecr in zip(candidates, ecrs, strict=True))
    return [[columns[index] for index in candidate.features] for candidate in best]


def _estimates(
    episodes: Episodes,
    columns: list[Column],
    candidates: list[Candidate],
    options: Options,
    rng: np.random.Generator,
) -> list[Estimate]:
    """Gives each candidate its ECR and interval. Candidates with the same features share them."""
    sets = list(dict.fromkeys(each.features for each in candidates))
    models = (model_of(episodes, [columns[index] for index in features]) for features in sets)
    found = {
        features: estimate(model, solution, options, rng)
        for features, (model, solution) in zip(sets, solve_each(models, options.discount), strict=True)
    }
    return [found[each.features] for each in candidates]


def _highest(ecr: np.ndarray) -> np.ndarray:
    return np.isclose(ecr, ecr.max(), rtol=1e-9, atol=0)


def _candidates(
    episodes: Episodes, columns: list[Column], taken: np.ndarray, name: str, options: Options
) -> list[list[Candidate]]:
    """Lists the feature sets to try for each row of `taken`, smallest first. All share the random sets."""
    most = min(options.size or MOST_FEATURES, len(columns))
    selections = [options.selection] if options.selection else SELECTIONS
    ranked = {} if options.selection == RANDOM else _rankings(episodes, columns, taken, name, options)
    rng = options.rng(name, "sets")
    found: list[list[Candidate]] = [[] for _ in taken]
    for size in [most] if options.size else range(1, most + 1):
        drawn = [rng.choice(len(columns), size, replace=False) for _ in range(RANDOM_SETS)]
        for variant, candidates in enumerate(found):
            for selection in selections:
                sets = drawn if selection == RANDOM else [ranked[selection][variant, :size]]
                candidates += [Candidate(selection, tuple(sorted(each.tolist()))) for each in sets]
    return found


def _rankings(
    episodes: Episodes, columns: list[Column], taken: np.ndarray, name: str, options: Options
) -> dict[str, np.ndarray]:
    """Orders the columns from best to worst by each measure: [variants, columns]."""
    singles = stack([count(trajectories(episodes, [each]), taken, len(episodes.actions)) for each in columns])
    solution = solve(singles, options.discount)
    measures = {"ecr": solution.ecr}
    if options.selection != "ecr":
        low, high = intervals(singles, solution, options.discount, options.draws, options.rng(name, "rank"))
        hedge = np.divide(solution.ecr, high - low, out=np.zeros_like(low), where=high > low)
        measures |= {"lower-bound": low, "upper-bound": high, "hedge": hedge}
    return {
        selection: np.argsort(-measure.reshape(len(columns), -1).T, kind="stable")
        for selection, measure in measures.items()
    }


def _point_ecrs(
    episodes: Episodes,
    columns: list[Column],
    taken: np.ndarray,
    candidates: list[list[Candidate]],
    discount: float,
) -> np.ndarray:
    """Returns the ECRs [variants, candidates]. A set's states are worked out once for all variants."""
    wanted: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for variant, own in enumerate(candidates):
        for features in dict.fromkeys(each.features for each in own):
            wanted[features].append(variant)
    sets = sorted(wanted, key=len)
    models = (
        count(
            trajectories(episodes, [columns[i] for i in features]),
            taken[wanted[features]],
            len(episodes.actions),
        )
        for features in sets
    )
    found = {
        (variant, features): ecr
        for features, (_, solution) in zip(sets, solve_each(models, discount), strict=True)
        for variant, ecr in zip(wanted[features], solution.ecr.tolist(), strict=True)
    }
    return np.array(
        [[found[variant, each.features] for each in own] for variant, own in enumerate(candidates)]
    )
