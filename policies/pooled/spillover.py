"""Builds the terms by which a student's actions on one KC may move their scores on the others.

Comparing a student's KCs with each other cannot show these, so they rest on the students whom the saturation
design asked far more, or far less, than the others. With no time limit there are two kinds:

    linear        each question has a price, or a bonus
    saturation    a step taken while the recent share of an action is past a knot teaches less, or more

Under a time limit whole students show an action's own worth, so only the saturation of either action is kept.
Without it, harm from sameness would pass for a reason to fade. A nuisance takes the linear term's place:
allowing for it makes every effect one on what is taught in a minute, so that speed alone gets no credit.

    displacement  a KC with the slower action gets time that the student's other KCs lose
"""

from dataclasses import dataclass

import numpy as np

from policies.arrays import group_sum_matrix
from policies.evidence.outcomes import centred
from policies.evidence.sample import Sample

KNOTS, WIDTH = (0.55, 0.65, 0.75, 0.83), 0.15  # a saturation term climbs from 0 to 1 over WIDTH
RIDGE = 0.3


@dataclass(frozen=True)
class Saturation:
    knots: tuple[float, ...] = ()
    by_action: bool = False

    def terms(self, recent: np.ndarray) -> np.ndarray:
        """Returns [decisions, terms]: any for asking and for telling, and those for either."""
        asking, telling = np.clip((np.stack([recent, 1 - recent])[..., None] - self.knots) / WIDTH, 0, 1)
        return np.hstack([*(asking, telling) * self.by_action, asking + telling])


@dataclass(frozen=True)
class Spillover:
    columns: np.ndarray  # [students, terms]: the linear term, then the saturation terms
    price: np.ndarray  # [columns of the regression]: what the linear term adds to every KC's coefficients
    saturation: Saturation
    extra_time: np.ndarray  # [columns of the regression]: each one's effect on a step's length, in mean steps
    displacement: np.ndarray  # [students, KCs]: the share by which the time on a KC was raised


def spillover_of(sample: Sample, exposure: np.ndarray, values: np.ndarray) -> Spillover:
    """Builds the terms from [students, KCs, columns] exposures, and the basis functions' `values`."""
    assigned, outcomes, (students, _, columns) = sample.assigned, sample.outcomes, exposure.shape
    student, price = assigned.student[assigned.leading], np.zeros(columns)
    practice = np.bincount(assigned.kc, assigned.weight) / students
    extra_time = _extra_time(sample, values[assigned.leading]) if sample.timed else np.zeros(columns)
    displacement = exposure @ extra_time
    displacement -= np.average(displacement, axis=1, weights=practice)[:, None]

    # With one outcome for each student, the direct effect already is the whole effect.
    price[0] = len(assigned.actions) == 2 and outcomes.after.shape[1] > 1 and not sample.timed
    scale = practice @ outcomes.loadings.mean(axis=0)  # from a mean over decisions to an outcome's exposure
    own_practice = np.bincount(assigned.student, assigned.weight)
    terms = (scale * exposure.sum(axis=1) @ price / own_practice)[:, None]

    saturation, ruled = Saturation(), assigned.rule[assigned.leading] >= 0
    if sample.recent is not None and ruled.any():
        saturation = Saturation(KNOTS, by_action=not sample.timed)
        means = group_sum_matrix(student, students, ruled / np.bincount(student)[student])
        terms = np.hstack([terms, means @ saturation.terms(sample.recent)])
    terms = centred(terms[:, None], outcomes.groups, np.ones((students, 1), bool))[:, 0]
    return Spillover(terms, price, saturation, extra_time, displacement)


def _extra_time(sample: Sample, values: np.ndarray) -> np.ndarray:
    """Regresses each step's seconds on its action and state, with a ridge on all but the constant."""
    assigned = sample.assigned
    seconds = np.nan_to_num(assigned.rows["seconds"].to_numpy()[assigned.leading])
    seconds = np.minimum(seconds, np.quantile(seconds, 0.99))
    contrasts, middle = assigned.taken[assigned.leading] @ assigned.contrasts, values.mean(axis=0)[1:]
    state = np.column_stack([values[:, 0], values[:, 1:] - middle])
    table = np.hstack([state, *(contrast[:, None] * state for contrast in contrasts.T)])
    penalty = np.resize(np.r_[1e-6, np.full(len(middle), RIDGE * len(table))], table.shape[1])
    slopes = np.linalg.solve(table.T @ table + np.diag(penalty), table.T @ seconds)
    extra = slopes.reshape(-1, state.shape[1])[1:]
    extra[:, 0] -= extra[:, 1:] @ middle
    return extra.ravel() / max(float(seconds.mean()), 1e-9)
