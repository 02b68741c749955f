"""Finds the values of many Markov chains at once: V = r + P V, where P already holds the discount."""

import numpy as np

from policies.arrays import group_sum_matrix

MOST_DENSE_STATES = 100


class Chains:
    """The moves of a stack of chains. Their probabilities are given later, in any number of draws."""

    def __init__(
        self, shape: tuple[int, ...], block: np.ndarray, source: np.ndarray, target: np.ndarray, dtype: type
    ) -> None:
        self._blocks, self._states = blocks, states = shape
        self._dense = states <= MOST_DENSE_STATES
        ones: np.ndarray = np.ones(len(block), dtype)
        if self._dense:
            cell = (source * (states + 1) + target) * blocks + block
            self._sum = group_sum_matrix(cell, states * (states + 1) * blocks, -ones)
        else:
            self._sum = group_sum_matrix(block * states + source, blocks * states, ones)
            self._target = block * states + target

    @property
    def numbers_per_draw(self) -> int:
        return max(self._sum.shape)

    def values(self, probability: np.ndarray, reward: np.ndarray, discount: float) -> np.ndarray:
        """Solves for V, [blocks * states, draws] as `reward` is. `probability` is [moves, draws]."""
        if not self._dense:
            return self._iterate(probability * discount, reward, discount)
        states, blocks = self._states, self._blocks
        system = (self._sum @ (probability * discount)).reshape(states, states + 1, blocks, -1)
        system[np.arange(states), np.arange(states)] += 1
        system[:, states] = reward.reshape(blocks, states, -1).swapaxes(0, 1)
        values = _eliminate(system.reshape(states, states + 1, -1))
        return values.reshape(states, blocks, -1).swapaxes(0, 1).reshape(reward.shape)

    def _iterate(self, probability: np.ndarray, reward: np.ndarray, discount: float) -> np.ndarray:
        """Sums r + P r + P P r + ..., whose terms shrink by the discount or faster."""
        negligible = 1000 * np.finfo(reward.dtype).eps * (1 - discount) * np.abs(reward).max()
        values, term = reward.copy(), reward
        while np.abs(term).max() > negligible:
            term = self._sum @ (probability * term[self._target])
            values += term
        return values


def _eliminate(system: np.ndarray) -> np.ndarray:
    """Solves augmented systems [n, n + 1, many] in place, by Crout's method.

    I - P is diagonally dominant, so no pivoting is needed and each step can run across all the systems.
    At these sizes that is 2 to 10 times as fast as LAPACK, and no thread count can change the result.
    """
    size = len(system)
    for k in range(size):
        if k:
            system[k:, k] -= np.einsum("ijd,jd->id", system[k:, :k], system[:k, k])
            system[k, k + 1 :] -= np.einsum("jd,jid->id", system[k, :k], system[:k, k + 1 :])
        system[k, k + 1 :] /= system[k, k]
    values = system[:, size]
    for k in range(size - 2, -1, -1):
        values[k] -= np.einsum("jd,jd->d", system[k, k + 1 : size], values[k + 1 :])
    return values
