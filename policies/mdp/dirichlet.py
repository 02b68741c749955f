"""Gives the paper's interval: the middle 95% of a fixed policy's ECR in Dirichlet draws of the MDP.

It ranks features and breaks ties. It ignores that the same data chose the policy, so it is too high for a
learned one; cross_validation.py gives the interval that covers.

Each draw takes the probabilities of the outcomes of each action that the policy uses from Dirichlet(counts +
prior), and the probabilities of the first states from Dirichlet(counts).

The prior is one observation for each state and action: half of it a good ending, half a bad one. They are
worth the log's mean outcome plus and minus a typical reward (the root mean square of those that are not 0),
but no more or less than any logged outcome. With the rewards of Chi et al. that is about +100 and -100, and
for a single step it is Jeffreys' prior. It keeps the model sparse, and it stops a state that was seen once
from looking certain.
"""

import numpy as np

from policies.arrays import group_sum_matrix
from policies.mdp.chains import Chains
from policies.mdp.model import END, Model
from policies.mdp.solver import Solution

_NUMBERS_AT_ONCE = 1_000_000  # to stay near the processor's cache
_REAL = np.float32  # its error is far below that of 1,000 draws


def intervals(
    model: Model, solution: Solution, discount: float, draws: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Returns the lower and upper bounds, [blocks] each, widened where needed to hold the ECR itself."""
    low, high = np.quantile(draw_ecrs(model, solution, discount, draws, rng), [0.025, 0.975], axis=1)
    return np.minimum(low, solution.ecr), np.maximum(high, solution.ecr)


def draw_ecrs(
    model: Model, solution: Solution, discount: float, draws: int, rng: np.random.Generator
) -> np.ndarray:
    """Draws the policy's ECR, [blocks, draws]. Tied actions share a state evenly, as in the tutor."""
    size = model.starts.size
    unit = np.sqrt(model.reward**2 + model.variance).max() or 1.0  # keeps any reward in float32's range
    used = np.flatnonzero(solution.best[model.action, model.block, model.source])
    used = used[np.argsort(model.target[used] == END, kind="stable")]
    going = used[model.target[used] != END]
    chains = Chains(model.starts.shape, model.block[going], model.source[going], model.target[going], _REAL)

    state = model.block[used] * model.states + model.source[used]
    pairs, pair = np.unique(state * model.actions + model.action[used], return_inverse=True)
    pair_state = pairs // model.actions
    share = (1 / np.bincount(pair_state)[pair_state, None]).astype(_REAL)
    least, most = (
        (each / unit)[pair_state // model.states, None].astype(_REAL)
        for each in _prior_endings(model, solution, discount)
    )
    by_pair = group_sum_matrix(pair, len(pairs), np.ones(len(used), _REAL))
    pairs_by_state = group_sum_matrix(pair_state, size, np.ones(len(pairs), _REAL))
    rewards_by_state = group_sum_matrix(state, size, (model.reward[used] / unit).astype(_REAL))
    # Where an edge's rewards vary, a Dirichlet-weighted mean of them has this variance.
    variance = (model.variance[used] / unit**2 / (model.seen[used] + 1)).astype(_REAL)
    variance_by_state = group_sum_matrix(state, size, variance) if variance.any() else None
    first = np.flatnonzero(model.starts)
    by_block = group_sum_matrix(first // model.states, model.blocks, np.ones(len(first), _REAL))

    def draw(many: int) -> np.ndarray:
        probability = _gamma(model.seen[used], many, rng)
        good, bad = rng.standard_normal((2, len(pairs), many), _REAL) ** 2 / 2  # Gamma(1/2), quickly
        scale = share / (by_pair @ probability + good + bad)
        probability *= scale[pair]
        reward = rewards_by_state @ probability
        reward += pairs_by_state @ ((good * most + bad * least) * scale)
        if variance_by_state is not None:
            reward += np.sqrt(variance_by_state @ probability**2) * rng.standard_normal(reward.shape, _REAL)
        values = chains.values(probability[: len(going)], reward, discount)
        weight = _gamma(model.starts.ravel()[first], many, rng)
        return (by_block @ (weight * values[first])) / (by_block @ weight)

    batch = max(1, _NUMBERS_AT_ONCE // max(chains.numbers_per_draw, len(used)))
    return unit * np.hstack([draw(min(batch, draws - done)) for done in range(0, draws, batch)], dtype=float)


def _gamma(counts: np.ndarray, many: int, rng: np.random.Generator) -> np.ndarray:
    """Draws positive gamma variates which, divided by their sum, are a Dirichlet draw."""
    drawn = rng.standard_gamma(counts[:, None].astype(_REAL), (len(counts), many), _REAL)
    drawn += 1e-20
    return drawn


def _prior_endings(model: Model, solution: Solution, discount: float) -> tuple[np.ndarray, np.ndarray]:
    """Returns the worth of the prior's bad and good endings, [blocks] each."""
    onward = np.where(model.target == END, 0, solution.values[model.block, model.target])
    worth, spread = model.reward + discount * onward, np.sqrt(model.variance)
    least, most = np.full(model.blocks, np.inf), np.full(model.blocks, -np.inf)
    np.minimum.at(least, model.block, worth - spread)
    np.maximum.at(most, model.block, worth + spread)

    def mean(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return np.bincount(model.block, weights * values) / np.bincount(model.block, weights).clip(min=1)

    middle = mean(worth, model.seen)
    typical = np.sqrt(mean(model.reward**2 + model.variance, model.seen * (model.reward != 0)))
    return np.maximum(middle - typical, least), np.minimum(middle + typical, most)
