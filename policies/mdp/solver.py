"""Finds optimal policies, by policy iteration on a whole stack of MDPs.

    Q(s, a) = sum over the outcomes of a in s of  probability * (reward + discount * V(next))
    V(s)    = the highest Q(s, a) of an action that was tried in s;  V(END) = 0
    ECR     = the mean over episodes of V(first state)

A probability is a relative count.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array

from policies.mdp.chains import Chains
from policies.mdp.model import END, Model, stack

TIE = 1e-9  # of the block's largest value or reward
_CHEAP_SWEEPS = 12
_NUMBERS_AT_ONCE = 200_000  # bounds the memory


class Solution(NamedTuple):
    """The optimal values and actions of each block."""

    values: np.ndarray  # [blocks, states]
    best: np.ndarray  # [actions, blocks, states]: true for each of a state's best actions
    tried: np.ndarray  # [actions, blocks, states]: counts
    ecr: np.ndarray  # [blocks]


def solve(model: Model, discount: float) -> Solution:
    """Finds the optimal policy of every block."""
    shape, size = model.starts.shape, model.starts.size
    state = model.block * model.states + model.source
    pair = model.action * size + state
    tried = np.bincount(pair, model.seen, model.actions * size)
    probability = model.seen / tried[pair]
    reward = np.where(tried > 0, np.bincount(pair, probability * model.reward, len(tried)), -np.inf)
    reward, tried = reward.reshape(-1, size), tried.reshape(-1, size)
    reward[0, ~tried.any(axis=0)] = 0  # an unused state is worth nothing

    going = np.flatnonzero(model.target != END)
    onward = (model.block * model.states + model.target)[going]
    moves = coo_array((discount * probability[going], (pair[going], onward)), shape=(reward.size, size))

    def near_best(values: np.ndarray) -> np.ndarray:
        worth = reward + (moves @ values).reshape(-1, size)
        scale = np.abs(values).reshape(shape).max(axis=1, initial=np.abs(model.reward).max())
        return worth >= worth.max(axis=0) - TIE * scale.repeat(model.states)

    # A few sweeps of value iteration save most of the exact evaluations.
    values: np.ndarray = np.zeros(size)
    for _ in range(_CHEAP_SWEEPS):
        values = (reward + (moves @ values).reshape(-1, size)).max(axis=0)
    every = np.arange(size)
    policy = near_best(values).argmax(axis=0)
    while True:
        used = going[policy[state[going]] == model.action[going]]
        chains = Chains(shape, model.block[used], model.source[used], model.target[used], np.float64)
        values = chains.values(probability[used, None], reward[policy, every, None], discount).ravel()
        best = near_best(values)
        settled = best[policy, every]
        if settled.all():
            break
        policy = np.where(settled, policy, best.argmax(axis=0))

    values = values.reshape(shape)
    ecr = (values * model.starts).sum(axis=1) / model.starts.sum(axis=1)
    return Solution(values, (best & (tried > 0)).reshape(-1, *shape), tried.reshape(-1, *shape), ecr)


def evaluate(model: Model, best: np.ndarray, discount: float) -> tuple[float, float]:
    """Returns a given policy's ECR in a one-block model, and the share of decisions that cannot test it.

    `best` is [actions, states]. A state cannot test the policy if the policy has no action for it, or one
    that the model never tried there. The actions that were tried then share the state evenly.
    """
    tried = np.zeros(best.shape)
    np.add.at(tried, (model.action, model.source), model.seen)
    used = best & (tried > 0)
    untested = ~used.any(axis=0)
    used |= untested & (tried > 0)
    pair = model.action, model.source
    probability = used[pair] / used.sum(axis=0)[model.source] * model.seen / tried[pair]
    reward = np.bincount(model.source, probability * model.reward, model.states)
    going = model.target != END
    chains = Chains((1, model.states), model.block[going], model.source[going], model.target[going], float)
    values = chains.values(probability[going, None], reward[:, None], discount).ravel()
    return float(np.average(values, weights=model.starts[0])), float(tried[:, untested].sum() / tried.sum())


def solve_each(models: Iterable[Model], discount: float) -> Iterator[tuple[Model, Solution]]:
    """Yields each model with its solution. Solving several at once saves most of the time of small ones."""
    batch: list[Model] = []
    numbers = 0
    for model in models:
        batch.append(model)
        numbers += len(model.seen) + model.actions * model.starts.size
        if numbers > _NUMBERS_AT_ONCE:
            yield from _solve_together(batch, discount)
            batch, numbers = [], 0
    yield from _solve_together(batch, discount)


def _solve_together(models: Sequence[Model], discount: float) -> list[tuple[Model, Solution]]:
    """Solves models in stacks of a like size, since a stack is as wide as its widest model."""
    alike: dict[int, list[int]] = {}
    for index, model in enumerate(models):
        alike.setdefault(int(3 * np.log2(model.states)), []).append(index)
    found = {}
    for indices in alike.values():
        values, best, tried, ecr = solve(stack([models[index] for index in indices]), discount)
        end = 0
        for index in indices:
            start, end = end, end + models[index].blocks
            own = np.s_[..., start:end, : models[index].states]
            found[index] = Solution(values[own], best[own], tried[own], ecr[start:end])
    return [(model, found[index]) for index, model in enumerate(models)]
