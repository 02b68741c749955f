"""Students who follow the additive factors model, on four KCs of which the first may have a fault."""

import numpy as np
import pandas as pd
from scipy.special import expit

from policies.tables.practice import COURSE, Practice

KCS, STEPS = 4, 15  # steps on each KC
RATE = 0.1


def practice(seed, students=64, rate=RATE, start=-0.5, odd_step=0.0, apart=0.0, told=0.5, tell_rate=None):
    """KC0 starts at `start` and rises by `rate`. One of its steps is harder by `odd_step`.

    With `apart`, every other step of it needs a second skill, learned separately and harder by so much.
    """
    rng = np.random.default_rng(seed)
    student, earlier, kc = (each.ravel() for each in np.indices((students, STEPS, KCS)))
    first, tells = kc == 0, rng.random(len(kc)) < told
    logit = rng.normal(0, 0.7, students)[student] + rng.normal(0, 0.4, (students, KCS))[student, kc]
    logit += np.where(first, start + rate * (earlier // 2 if apart else earlier), -0.5 + RATE * earlier)
    logit -= first * (odd_step * (earlier == rng.integers(STEPS)) + apart * (earlier % 2 - 0.5))
    if tell_rate is not None:
        logit += (tell_rate - RATE) * (pd.Series(tells).groupby([student, kc]).cumsum().to_numpy() - tells)
    steps = pd.DataFrame(
        {
            "student": [f"s{each}" for each in student],
            "problem": "",
            "step": [f"q{each}" for each in earlier * KCS + kc],
            "correct": np.where(tells, np.nan, rng.random(len(kc)) < expit(logit)),
            "told": tells,
        }
    )
    return Practice(steps, {COURSE: np.array([f"KC{each}" for each in kc], object)}, by_coin=True)
