"""Reduces the regression of test residuals on exposures to its score vectors and information matrix.

    residual[student, outcome] = sum over KCs k and columns c of
                                 loadings[outcome, k] * exposure[student, k, c] * coefficient[k, c]
                                 + the spillover terms + noise

A column is a basis function for one action. coefficient[k, c] = shared[c] + own[k, c]. The parameters are all
the shared ones, then a block of own ones for each column that may vary by KC, then the spillovers'.
The displacement's coefficient is integrated out.
"""

from dataclasses import dataclass

import numpy as np

from policies.evidence.sample import Sample
from policies.pooled.basis import Basis
from policies.pooled.spillover import Spillover

MOST_OWN_KCS = 64  # the rest, which are the rarest, get the shared coefficients
DISPLACEMENT_SIZE = 1.5  # the prior standard deviation of its coefficient, in the residuals' unit
_CELLS_AT_A_TIME = 4_000_000


@dataclass(frozen=True)
class Regression:
    """Parameters are in the residuals' unit. Own blocks are rotated to be uncorrelated."""

    scores: np.ndarray  # [students, parameters]: each student's gradient of the log likelihood at 0
    information: np.ndarray  # [parameters, parameters]
    prior: np.ndarray  # [columns]
    varying: np.ndarray  # the column of each own block
    varying_prior: np.ndarray
    own_kcs: np.ndarray
    rotations: np.ndarray  # [blocks, own KCs, own KCs]
    kcs: int

    @property
    def direct(self) -> int:
        """The number of parameters before the spillovers'."""
        return len(self.prior) + len(self.varying) * len(self.own_kcs)

    def coefficients(self, parameters: np.ndarray) -> np.ndarray:
        """Maps [draws, parameters] to [draws, KCs + 1, columns]. The last KC is one with no data."""
        draws, columns = len(parameters), len(self.prior)
        table = np.repeat(parameters[:, None, :columns], self.kcs + 1, axis=1)
        own = parameters[:, columns : self.direct].reshape(draws, *self.rotations.shape[:2])
        table[:, self.own_kcs[:, None], self.varying] += np.einsum("bkr,dbr->dkb", self.rotations, own)
        return table

    def gains(self, parameters: np.ndarray, exposure: np.ndarray) -> np.ndarray:
        """Returns [draws, KCs]: the direct effect on each KC of a [KCs, columns] exposure."""
        gains = parameters[:, : len(self.prior)] @ exposure.T
        own = parameters[:, len(self.prior) : self.direct].reshape(len(gains), *self.rotations.shape[:2])
        weights = self.rotations * exposure[self.own_kcs][:, self.varying].T[..., None]
        gains[:, self.own_kcs] += np.tensordot(own, weights, ([1, 2], [0, 2]))
        return gains


def regression_of(sample: Sample, basis: Basis, exposure: np.ndarray, spillover: Spillover) -> Regression:
    """Sums the scores and information over students. `exposure` is [students, KCs, columns]."""
    (students, kcs, columns), residuals = exposure.shape, sample.residuals
    prior, varying_prior = (
        np.tile(each, columns // len(each)) for each in (basis.prior, basis.varying_prior)
    )
    own_kcs = np.sort(
        np.argsort(-np.bincount(sample.assigned.kc, minlength=kcs), kind="stable")[:MOST_OWN_KCS]
    )
    varying = np.flatnonzero(varying_prior * (kcs > 1))

    direct, loadings = columns + len(varying) * len(own_kcs), sample.outcomes.loadings * residuals.unit
    size = direct + spillover.columns.shape[1] + 1
    scores, information = np.empty((students, size)), np.zeros((size, size))
    step = max(_CELLS_AT_A_TIME // (size * len(loadings)), 1)
    for part in (slice(start, start + step) for start in range(0, students, step)):
        own = (
            exposure[part][:, own_kcs][..., varying].transpose(0, 2, 1)[:, None] * loadings[:, None, own_kcs]
        )
        whole = np.repeat(spillover.columns[part, None] * residuals.unit, len(loadings), axis=1)
        shared, displaced = loadings @ exposure[part], loadings @ spillover.displacement[part, :, None]
        table = np.concatenate([shared, own.reshape(*own.shape[:2], -1), whole, displaced], axis=2)
        weighted = residuals.weigh(table, part)
        scores[part] = np.einsum("sjp,sj->sp", weighted, residuals.values[part])
        information += weighted.reshape(-1, size).T @ table.reshape(-1, size)

    overlap = information[-1, :-1] / (information[-1, -1] + DISPLACEMENT_SIZE**-2)
    information = information[:-1, :-1] - np.outer(information[:-1, -1], overlap)
    scores = scores[:, :-1] - np.outer(scores[:, -1], overlap)

    turn, rotations = np.eye(size - 1), np.empty((len(varying), len(own_kcs), len(own_kcs)))
    for block, start in enumerate(range(columns, direct, len(own_kcs))):
        inside = slice(start, start + len(own_kcs))
        turn[inside, inside] = rotations[block] = np.linalg.eigh(information[inside, inside])[1]
    return Regression(
        scores @ turn, turn.T @ information @ turn, prior, varying, varying_prior[varying],
        own_kcs, rotations, kcs,
    )  # fmt: skip
