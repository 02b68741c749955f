"""Holds episodes as arrays, and numbers the states that a set of features makes of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from policies.runtime.table import Cut

FEW_VALUES = 4  # the most that the "auto" cut leaves as they are


@dataclass(frozen=True, eq=False)
class Episodes:
    """One row for each decision. An episode's rows are adjacent and in order, and so are a student's."""

    actions: tuple[str, ...]
    features: Mapping[str, np.ndarray]  # the whole log's columns, shared and never copied
    endings: Mapping[str, np.ndarray]  # the features of states without an action, where the log has them
    row: np.ndarray  # [rows], an index into each of `features`
    action: np.ndarray  # [rows], an index into `actions`
    reward: np.ndarray  # [rows], earned after the action
    last: np.ndarray  # [rows], true where the episode ends
    student: np.ndarray  # [rows], rising numbers
    kc: np.ndarray  # [rows], a number for each KC
    nlg: np.ndarray  # [rows], the episode's; NaN where the log brings its own rewards

    def __len__(self) -> int:
        return int(self.last.sum())

    @property
    def students(self) -> int:
        return len(np.unique(self.student))

    def logged(self, feature: str) -> np.ndarray:
        """Returns every value of the feature: the decisions', then the endings'."""
        return np.concatenate([self.features[feature][self.row], self.endings.get(feature, [])])

    def varying(self) -> list[str]:
        """Names the features that take more than one value."""
        return [name for name, values in self.features.items() if np.ptp(values[self.row]) > 0]


def pool(parts: Sequence[Episodes]) -> Episodes:
    """Joins the episodes of several KCs into one set."""
    order = np.argsort(np.concatenate([part.student for part in parts]), kind="stable")
    joined: dict[str, Any] = {
        name: np.concatenate([getattr(part, name) for part in parts])[order]
        for name in ("row", "action", "reward", "last", "student", "kc", "nlg")
    }
    return replace(parts[0], **joined)


class Column(NamedTuple):
    """A feature made discrete."""

    name: str
    cut: Cut
    digits: np.ndarray  # [rows]
    endings: np.ndarray = np.zeros(0, int)  # the digits of the episodes' recorded ends


def column(episodes: Episodes, feature: str, how: str) -> Column:
    """Discretises one feature, as `choose_cut` says."""
    values = episodes.logged(feature)
    cut = choose_cut(values, how)
    digits = digits_of(cut, values).astype(np.min_scalar_type(cut.levels))
    return Column(feature, cut, *np.split(digits, [len(episodes.row)]))


def choose_cut(values: np.ndarray, how: str) -> Cut:
    """Chooses how to discretise values: "median", "none", or "auto", which cuts only many values."""
    distinct = np.unique(values)
    if how == "none" or (how == "auto" and 2 < len(distinct) <= FEW_VALUES):
        return Cut("values", tuple(distinct.tolist()))
    if len(distinct) <= 2:
        return Cut("above", (float(distinct[0]),))
    median = float(np.median(values))
    return Cut("above" if median < distinct[-1] else "at_least", (median,))


def digits_of(cut: Cut, values: np.ndarray) -> np.ndarray:
    """Applies `Cut.digit` to an array. A value that the cut does not list gets `cut.levels`."""
    if cut.test == "values":
        known = np.array(cut.numbers)
        place = np.searchsorted(known, values)
        return np.where(known.take(place, mode="clip") == values, place, cut.levels)
    return (values > cut.numbers[0] if cut.test == "above" else values >= cut.numbers[0]).astype(np.uint8)


class Trajectories(NamedTuple):
    """The episodes as sequences of numbered states."""

    states: int
    state: np.ndarray  # [rows]
    reward: np.ndarray
    last: np.ndarray

    def examples(self) -> np.ndarray:
        """Returns one row that is in each state."""
        rows = np.empty(self.states, np.intp)
        rows[self.state] = np.arange(len(self.state))
        return rows


def trajectories(episodes: Episodes, columns: Sequence[Column]) -> Trajectories:
    """Numbers the states that occur, in the order of their digits, and gives each row its state."""
    code, size = np.zeros(len(episodes.last), np.intp), 1
    for each in columns:
        code *= each.cut.levels
        code += each.digits
        size *= each.cut.levels
        if size > len(code):  # or many-valued features would overflow the code
            distinct, code = renumber(code, size)
            size = len(distinct)
    distinct, code = renumber(code, size)
    return Trajectories(len(distinct), code, episodes.reward, episodes.last)


def state_names(path: Trajectories, columns: Sequence[Column]) -> list[str]:
    """Names each state as a policy file does, like 0:1:1."""
    rows = path.examples()
    digits = [each.digits[rows].tolist() for each in columns]
    return [":".join(str(each[state]) for each in digits) for state in range(path.states)]


def count_states(columns: Sequence[Column]) -> int:
    """Counts the states that the decisions and the endings show between them."""
    digits = np.array([np.concatenate([each.digits, each.endings]) for each in columns])
    return np.unique(digits, axis=1).shape[1]


def renumber(keys: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Does np.unique with its inverse for keys below `size`, by counting unless the keys are sparse."""
    if size > 16 * len(keys):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(size, bool)
    present[keys] = True
    distinct = np.flatnonzero(present)
    number = np.empty(size, np.intp)
    number[distinct] = np.arange(len(distinct))
    return distinct, number.take(keys)
