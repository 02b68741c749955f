"""Six families of simulated students, each a theory of when asking teaches more than telling.

Written by a model without sight of the exploration design or the learner.

Each family's constants centre its lead: it averages about 0 over the states that a coin-flipping tutor meets
in one 45-minute period.
"""

import math

import numpy as np

from tests.benchmarks.one_period_families import PerMinute


class ExpertiseReversal(PerMinute):
    """Learns more from being told while a KC is new, and from being asked once it is partly mastered.

    The worked-example effect and its reversal (Kalyuga, Ayres, Chandler & Sweller, 2003): guidance spares a
    novice a blind search, but is redundant for a student who already has the schema.
    """

    question = "kc_mastery"
    strength = 0.8
    centre, width = 0.322, 0.15

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh((self.mastery[kc] - self.centre) / self.width)


class ProximalZone(PerMinute):
    """Learns more from being asked a step within reach, and from being told one that is beyond it.

    Contingent scaffolding (Wood, Bruner & Ross, 1976) and the assistance dilemma (Koedinger & Aleven, 2007):
    a difficulty is desirable only if the student can meet it.
    """

    question = "challenge"
    strength = 0.75
    centre, width = -0.078, 0.25

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh((self.mastery[kc] - difficulty - self.centre) / self.width)


class ImpasseDriven(PerMinute):
    """Learns more from being told after missing a question on the KC, and otherwise from being asked.

    Impasse-driven learning (VanLehn et al., 2003) and a time for telling (Schwartz & Bransford, 1998): an
    explanation takes hold when a failure has exposed the gap that it fills. A tell or a right answer closes
    the impasse.
    """

    question = "kc_last_step_missed"
    strength = 0.9
    otherwise = 0.38  # the lead with no impasse, the commoner state

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.stuck = dict.fromkeys(opportunities, False)

    def lead(self, kc: str, difficulty: float) -> float:
        return -1.0 if self.stuck[kc] else self.otherwise

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        for kc in kcs:
            self.stuck[kc] = action == "elicit" and not correct


class ExampleProblemPairs(PerMinute):
    """Learns more from being asked after a tell on the KC, and from being told first or after a question.

    Example-problem pairs (Sweller & Cooper, 1985; Trafton & Reiser, 1993): an example is consolidated by
    using it on the next similar step, and a second example in a row is only skimmed.
    """

    question = "kc_last_elicit"
    strength = 0.65
    otherwise = -0.87  # the lead with no fresh example, which includes a KC's first step

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.has_example = dict.fromkeys(opportunities, False)

    def lead(self, kc: str, difficulty: float) -> float:
        return 1.0 if self.has_example[kc] else self.otherwise

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        for kc in kcs:
            self.has_example[kc] = action == "tell"


class RetrievalEffort(PerMinute):
    """Learns more from being asked after time away from a KC, and from being told while it is still in mind.

    Retrieval effort (Pyc & Rawson, 2009; Bjork & Bjork, 1992): a question strengthens memory only if its
    answer must be fetched from long-term memory. At a KC's first step there is little to fetch.
    """

    question = "seconds_since_kc"
    strength = 0.7
    fade_seconds = 123.0  # in which a KC's activation falls to 1/e
    first = -0.5  # the lead at a KC's first step

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.away: dict[str, float] = {}  # seconds since the end of the KC's last step

    def lead(self, kc: str, difficulty: float) -> float:
        if kc not in self.away:
            return self.first
        return 1 - 2 * math.exp(-self.away[kc] / self.fade_seconds)

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        self.away = {kc: away + seconds for kc, away in self.away.items()} | dict.fromkeys(kcs, 0.0)


class SelfEfficacy(PerMinute):
    """Learns more from being asked while confident, and from being told when recent misses have discouraged.

    Self-efficacy (Bandura, 1997) and control-value theory (Pekrun, 2006): failures on any KC sap the effort
    that a question needs. A success restores it quickly, and the respite of a tell more slowly.
    """

    question = "recent_miss_share"
    strength = 0.7
    centre, width = 0.297, 0.18

    def __init__(self, opportunities: dict[str, int], rng: np.random.Generator) -> None:
        super().__init__(opportunities, rng)
        self.discouragement = 0.0

    def lead(self, kc: str, difficulty: float) -> float:
        return math.tanh((self.centre - self.discouragement) / self.width)

    def note(self, kcs: tuple[str, ...], action: str, correct: bool | None, seconds: float) -> None:
        if action == "tell":
            self.discouragement *= 0.85
        elif correct:
            self.discouragement *= 0.65
        else:
            self.discouragement += 0.25 * (1 - self.discouragement)


FAMILIES = {
    "expertise-reversal": ExpertiseReversal,
    "proximal-zone": ProximalZone,
    "impasse-driven": ImpasseDriven,
    "example-problem-pairs": ExampleProblemPairs,
    "retrieval-effort": RetrievalEffort,
    "self-efficacy": SelfEfficacy,
}
