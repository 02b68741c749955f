"""Counts observed transitions into MDPs. Small ones are stacked, so that one array operation serves all."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from policies.mdp.episodes import Trajectories, renumber

END = -1
LEFT_OUT = -1  # in place of the action, on every row of an episode that is not to be counted
_SIGNS = 3


class Model(NamedTuple):
    """A stack of MDPs, called blocks, as a list of edges.

    An edge is an outcome of an action in a state: the next state, or END, and the sign of the reward. The
    sign keeps a won ending apart from a lost one. A block with fewer states leaves the highest unused.
    """

    actions: int
    starts: np.ndarray  # [blocks, states]: episodes that start there
    block: np.ndarray  # [edges], as are the rest
    source: np.ndarray
    action: np.ndarray
    target: np.ndarray
    seen: np.ndarray
    reward: np.ndarray  # its mean
    variance: np.ndarray  # of the reward

    @property
    def blocks(self) -> int:
        return self.starts.shape[0]

    @property
    def states(self) -> int:
        return self.starts.shape[1]


def count(path: Trajectories, taken: np.ndarray, actions: int) -> Model:
    """Counts the transitions into one block for each row of `taken` [blocks, rows].

    A row of `taken` is the logged actions, a shuffle of them, or those of some students only.
    """
    states, blocks = path.states, len(taken)
    rewarded = np.flatnonzero(path.reward)
    earned = path.reward[rewarded]

    keys = path.state * (states + 1)
    keys[:-1] += np.where(path.last[:-1], 0, path.state[1:] + 1)
    keys *= _SIGNS
    keys[rewarded] += 1 + (earned > 0)
    moves, move = renumber(keys, states * (states + 1) * _SIGNS)

    slots = actions + 1  # the first collects the rows that are left out
    cell = (taken + 1 + slots * np.arange(blocks)[:, None]) * len(moves) + move
    size = blocks * slots * len(moves)
    seen = np.bincount(cell.ravel(), minlength=size)
    seen.reshape(blocks, slots, -1)[:, 0] = 0
    edges = np.flatnonzero(seen)
    seen = seen[edges]
    cell, earned = cell[:, rewarded].ravel(), np.tile(earned, blocks)
    mean, square = (np.bincount(cell, power, size)[edges] / seen for power in (earned, earned**2))

    owner, which = np.divmod(edges, len(moves))
    block, action = np.divmod(owner - 1, slots)
    source, following = np.divmod(moves // _SIGNS, states + 1)
    first = np.append(0, np.flatnonzero(path.last[:-1]) + 1)
    start = (path.state[first] + states * np.arange(blocks)[:, None])[taken[:, first] != LEFT_OUT]
    starts = np.bincount(start, minlength=blocks * states).reshape(blocks, states)
    variance = np.maximum(square - mean**2, 0)
    return Model(actions, starts, block, source[which], action, following[which] + END, seen, mean, variance)


def stack(models: Sequence[Model]) -> Model:
    """Joins models into one, with their blocks in order."""
    offsets = np.cumsum([0, *(model.blocks for model in models)])
    starts = np.zeros((offsets[-1], max(model.states for model in models)), int)
    for offset, model in zip(offsets, models, strict=False):
        starts[offset : offset + model.blocks, : model.states] = model.starts
    block = np.concatenate([model.block + offset for offset, model in zip(offsets, models, strict=False)])
    rest = (np.concatenate([getattr(model, name) for model in models]) for name in Model._fields[3:])
    return Model(models[0].actions, starts, block, *rest)
