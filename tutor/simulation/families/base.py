"""Defines what the bundled simulated students share: how they start, how they answer, how long they take."""

import math
from functools import cache
from typing import Any

import numpy as np

from policies.runtime.tactics import uniform

GUESS = 0.12
SLIP = 0.06
MAIN_WEIGHT = 0.7  # of a step's or a test part's main KC, when it has others
USUAL_STEPS = 20  # on a KC in the bundled course; `pace` is what so many steps teach


def logistic(x: float) -> float:
    return 1 / (1 + math.exp(-x))


def time_factor(difficulty: Any) -> Any:
    """Gives the time that a step takes, where 1 is that of a middling one."""
    return 0.6 + 0.8 * difficulty


@cache
def trait(kc: str, name: str) -> float:
    """Gives a number in [-1, 1) that belongs to a KC, the same for every student."""
    return 2 * uniform("family", name, kc) - 1


class Student:
    """Each step closes a share of the gap between a KC's mastery and 1. A family says what share.

    Students differ in prior knowledge and in speed, overall and by KC. A step teaches as much in a short
    course as in a long one, so less practice teaches less.
    """

    # `plan --like` fits these to real students.
    prior, spread = -0.9, 0.6  # the mean log odds of mastery at the start, and their spread over students
    pace = 0.39
    seconds = (25.0, 45.0, 75.0)  # of a tell, a right answer and a wrong one
    slowness_spread = 0.15

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        # Answers have a stream of their own, so that other tactics leave the student's other luck as it was.
        self.rng, self.answer_rng = rng, rng.spawn(1)[0]
        self.opportunities = opportunities
        ability, aptitude, slowness = rng.normal(size=3).tolist()
        speed = math.exp(0.12 * ability + 0.22 * aptitude)
        self.slowness = math.exp(self.slowness_spread * slowness)
        self.mastery = {
            kc: logistic(self.prior + self.spread * ability + 0.6 * trait(kc, "easy") + 0.6 * rng.normal())
            for kc in opportunities
        }
        self.rate = {
            kc: self.pace * speed * math.exp(0.2 * rng.normal()) / USUAL_STEPS for kc in opportunities
        }
        self.seconds_in_sitting = 0.0

    def benefit(self, kc: str, action: str, difficulty: float) -> float:
        """Says how much this action would teach now, where 1 is usual."""
        raise NotImplementedError

    def skill(self, kc: str, stage: str) -> float:
        return self.mastery[kc]

    def chance(self, kcs: tuple[str, ...], stage: str) -> float:
        """Gives the probability of a right answer."""
        skill = self.skill(kcs[0], stage)
        if len(kcs) > 1:
            weakest = min(self.skill(kc, stage) for kc in kcs[1:])
            skill = MAIN_WEIGHT * skill + (1 - MAIN_WEIGHT) * weakest
        return GUESS + (1 - GUESS - SLIP) * skill

    def answer(self, kcs: tuple[str, ...], stage: str) -> bool:
        return self.answer_rng.random() < self.chance(kcs, stage)

    def practise(self, kc: str, action: str, difficulty: float) -> None:
        kept = math.exp(-self.rate[kc] * self.benefit(kc, action, difficulty))
        self.mastery[kc] = 1 - (1 - self.mastery[kc]) * kept

    def learn(self, kcs: tuple[str, ...], action: str, correct: bool | None, difficulty: float) -> float:
        for kc in kcs:
            self.practise(kc, action, difficulty)
        usual = self.seconds[0 if action == "tell" else 1 if correct else 2]
        seconds = usual * self.slowness * time_factor(difficulty) * (0.5 + self.rng.random())
        self.seconds_in_sitting += seconds
        return seconds

    def rest(self, hours: float) -> None:
        self.seconds_in_sitting = 0.0

    def best_action(self, kcs: tuple[str, ...], difficulty: float) -> str:
        """Gives the choice of a tutor that sees the hidden state. No learner may ask."""

        def worth(action: str) -> float:
            return sum(
                self.rate[kc] * (1 - self.mastery[kc]) * self.benefit(kc, action, difficulty) for kc in kcs
            )

        return max(("elicit", "tell"), key=worth)
