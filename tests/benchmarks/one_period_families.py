"""Six simulated-student families for one 45-minute period on four KCs.

A model wrote them without sight of the design, but the learner has since been mended against two of them.

A step teaches in proportion to the time that its action usually takes, so neither action wins by speed.
A family says only how far asking leads, per minute, in the present state. Each lead is centred so that it
averages about 0 over the states that a coin-flipping tutor meets.
"""

import math

import numpy as np

from tutor.simulation.families.base import Student

TELL_SECONDS, RIGHT_SECONDS, WRONG_SECONDS = 25, 45, 75  # as in Student.learn
USUAL_SECONDS = 43  # of a step under a coin; such a step has a benefit of 1


class PerMinute(Student):
    """Learns 1 + lead in a minute of being asked, and 1 - lead in a minute of being told."""

    question = ""
    strength = 0.65

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.ask_seconds = 0.0

    def lead(self, kc: str, difficulty: float) -> float:
        """How far asking is ahead now, from -1 to 1."""
        raise NotImplementedError

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        """Updates the family's own state after a step."""

    def per_minute(self, kc: str, action: str, difficulty: float) -> float:
        lead = self.strength * self.lead(kc, difficulty)
        return 1 + lead if action == "elicit" else 1 - lead

    def benefit(self, kc: str, action: str, difficulty: float) -> float:
        seconds = TELL_SECONDS if action == "tell" else self.ask_seconds
        return self.per_minute(kc, action, difficulty) * seconds / USUAL_SECONDS

    def expected_ask_seconds(self, kcs: tuple[str, ...]) -> float:
        right = self.chance(kcs, "training")
        return right * RIGHT_SECONDS + (1 - right) * WRONG_SECONDS

    def learn(self, kcs: tuple[str, ...], action: str, correct: bool | None, difficulty: float) -> float:
        self.ask_seconds = self.expected_ask_seconds(kcs)
        seconds = super().learn(kcs, action, correct, difficulty)
        self.note(kcs, action, correct, seconds)
        return seconds

    def best_action(self, kcs: tuple[str, ...], difficulty: float) -> str:
        """The choice of a tutor that sees the hidden state: the action that teaches more in a minute now."""

        def worth(action: str) -> float:
            return sum(
                self.rate[kc] * (1 - self.mastery[kc]) * self.per_minute(kc, action, difficulty) for kc in kcs
            )

        return max(("elicit", "tell"), key=worth)


class Impasse(PerMinute):
    """Learns more from a tell just after missing a question on the KC, and otherwise from a question.

    A failed attempt shows the student a gap, which the next explanation fills.
    """

    question = "kc_last_step_missed"
    strength = 0.9

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.stuck = dict.fromkeys(opportunities, False)

    def lead(self, kc: str, difficulty: float) -> float:
        return -1.0 if self.stuck[kc] else 0.36  # stuck on a little over a quarter of steps

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        for kc in kcs:
            self.stuck[kc] = action == "elicit" and not correct


class EffortfulRetrieval(PerMinute):
    """Learns more from a question after time away from the KC, and from a tell while it is still in mind.

    Recalling what was just said takes no effort and strengthens little. A gap is long or short relative to
    the gaps that the student has met, which keeps the lead centred whatever the order of the course.
    """

    question = "seconds_since_kc"
    strength = 0.75

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.away: dict[str, float] = {}
        self.gaps = [0.0, 60.0, 240.0]

    def lead(self, kc: str, difficulty: float) -> float:
        if kc not in self.away:
            return 0.0
        rank = float(np.mean(np.sign(self.away[kc] - np.array(self.gaps))))
        return max(-1.0, min(1.0, 1.5 * rank))

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        self.gaps += [self.away[kc] for kc in kcs if kc in self.away]
        self.away = {kc: gap + seconds for kc, gap in self.away.items()} | dict.fromkeys(kcs, 0.0)

    def rest(self, hours: float) -> None:
        super().rest(hours)
        self.away = {kc: gap + 3600 * hours for kc, gap in self.away.items()}


class WithinReach(PerMinute):
    """Learns more from a question on a step within reach, and from a tell on one beyond it.

    Search overloads working memory when the step's difficulty outruns what the student knows.
    """

    question = "challenge"
    strength = 0.8

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.reach = 0.04 + 0.07 * rng.normal()

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh(5 * (self.mastery[kc] + self.reach - difficulty))


class Discouragement(PerMinute):
    """Learns more from a question while confident, and from a tell after a run of misses on any KC.

    Failure saps the effort put into the next attempt. Successes and told steps let it recover.
    """

    question = "recent_miss_share"
    strength = 0.8

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.tolerance = 0.24 * math.exp(0.25 * rng.normal())
        self.sting = 0.15

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh(7 * (self.tolerance - self.sting))

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        if action == "tell":
            self.sting *= 0.82
        else:
            self.sting = 0.7 * self.sting if correct else self.sting + 0.24 * (1 - self.sting)

    def rest(self, hours: float) -> None:
        super().rest(hours)
        self.sting = 0.15


class MindWandering(PerMinute):
    """Learns more from a tell while attentive, and from a question once a run of tells has let the mind go.

    Attention drifts with time spent listening, and a question on any KC brings most of it back.
    """

    question = "tells_since_elicit"
    strength = 0.75

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.span = 60 * math.exp(0.3 * rng.normal())
        self.attention = 1.0

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh(5 * (0.73 - self.attention))

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        if action == "tell":
            self.attention *= math.exp(-seconds / self.span)
        else:
            self.attention += 0.85 * (1 - self.attention)

    def rest(self, hours: float) -> None:
        super().rest(hours)
        self.attention = 1.0


class Misconception(PerMinute):
    """Learns more from a question while holding a wrong idea of the KC, and from a tell where there is none.

    An explanation is bent to fit a wrong idea, which gives way only after it has led to a miss. Wrong ideas
    differ by student and KC, and are as common in the able as in the weak, so no one feature shows them.
    """

    question = ""

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.grip = {kc: float(rng.random() < 0.62) for kc in opportunities}

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh(5 * (self.grip[kc] - 0.4))

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        if action == "elicit" and not correct:
            self.grip[kcs[0]] *= 0.88


FAMILIES = {
    "impasse": Impasse,
    "effortful-retrieval": EffortfulRetrieval,
    "within-reach": WithinReach,
    "discouragement": Discouragement,
    "mind-wandering": MindWandering,
    "misconception": Misconception,
}
