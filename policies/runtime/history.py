"""Keeps the running counts over one student's work, from which the features are worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

UNKNOWN = 0.5
DIGITS = 4  # so that a CSV file holds exactly the values that the policy saw

PRETEST_WEIGHT = 2  # the whole pre-test counts as this many parts in a KC's first mastery estimate
ANSWER_RATE = 0.25  # how far a first attempt moves the estimate toward its own result
PRACTICE_RATE = 0.04  # how far any step, told or elicited, moves it toward 1
RECENT_STEPS = 30  # a step weighs 1/30 in the recent share of elicits, and earlier ones fade
LAST_FEW_STEPS = 5  # likewise in the recent share of misses


@lru_cache(maxsize=65536)  # rounding is slow, and students go through the same few ratios
def ratio(part: float, whole: int) -> float:
    return round(part / whole, DIGITS)


@dataclass(slots=True)
class Tally:
    hits: float = 0
    count: int = 0
    share: float = UNKNOWN

    def add(self, hit: float) -> None:
        self.hits += hit
        self.count += 1
        self.share = ratio(self.hits, self.count)


@dataclass(slots=True)
class KCHistory:
    opportunities: int  # steps of the course that practise it
    kind: str
    pretest: Tally = field(default_factory=Tally)
    correct: Tally = field(default_factory=Tally)
    correct_in_sitting: Tally = field(default_factory=Tally)
    tells_in_sitting: Tally = field(default_factory=Tally)
    elicits: Tally = field(default_factory=Tally)
    last_correct: float = UNKNOWN
    last_missed: int = 0
    last_decision: int = 0  # its number among the elicit/tell decisions
    last_elicit: float = UNKNOWN
    decided_at: float | None = None
    steps_done: int = 0
    first_step_in_problem: str = ""
    mastery: float | None = None


class History:
    """One student's counts. All seconds are time on task."""

    def __init__(self, opportunities: Mapping[str, int], kinds: Mapping[str, str]) -> None:
        self.kcs = {name: KCHistory(steps, kinds[name]) for name, steps in opportunities.items()}
        self.seconds = self.seconds_away = 0.0
        self.sitting_began = self.problem_began = self.training_began = 0.0
        self.problem_number, self.problem_difficulty, self.discussing = 0, 0.0, False
        self.step, self.step_difficulty, self.step_kcs = "", 0.0, 1
        self.pretest, self.elicits, self.correct, self.correct_in_sitting = Tally(), Tally(), Tally(), Tally()
        self.tells_since_elicit = self.certainty = self.frustration = 0
        self.elicits_since_tell = self.last_missed = self.misses_in_a_row = 0
        self.last_correct, self.recent_elicits, self.recent_misses = UNKNOWN, UNKNOWN, 0.0

    def begin_sitting(self, away: float) -> None:
        self.seconds_away, self.sitting_began, self.correct_in_sitting = away, self.seconds, Tally()
        for kc in self.kcs.values():
            kc.correct_in_sitting, kc.tells_in_sitting = Tally(), Tally()

    def begin_problem(self, difficulty: float) -> None:
        if not self.problem_number:
            self.training_began = self.seconds
        self.problem_number += 1
        self.problem_difficulty, self.problem_began = difficulty, self.seconds
        for kc in self.kcs.values():
            kc.first_step_in_problem = ""

    def begin_step(self, step: str, difficulty: float, discussing: bool, kcs: int = 1) -> None:
        self.step, self.step_difficulty, self.discussing, self.step_kcs = step, difficulty, discussing, kcs

    def score_pretest(self, kcs: Sequence[str], score: float) -> None:
        self.pretest.add(score)
        for name in kcs:
            self.kcs[name].pretest.add(score)

    def decide(self, kcs: Sequence[str], elicit: bool, detour: bool) -> None:
        """Counts the decision to elicit or tell the present step."""
        self.elicits.add(elicit)
        self.tells_since_elicit = 0 if elicit else self.tells_since_elicit + 1
        self.elicits_since_tell = self.elicits_since_tell + 1 if elicit else 0
        self.recent_elicits += (elicit - self.recent_elicits) / RECENT_STEPS
        self.last_missed, self.recent_misses = 0, self.recent_misses * (1 - 1 / LAST_FEW_STEPS)
        for name in kcs:
            kc = self.kcs[name]
            kc.tells_in_sitting.add(not elicit)
            kc.elicits.add(elicit)
            kc.last_missed, kc.last_decision = 0, self.elicits.count
            kc.last_elicit, kc.decided_at = int(elicit), self.seconds
            kc.steps_done += not detour
            kc.first_step_in_problem = kc.first_step_in_problem or self.step
            mastery = self.mastery(kc)
            kc.mastery = mastery + PRACTICE_RATE * (1 - mastery)

    def hear(self, correct: bool | None, certainty: int, frustration: int) -> None:
        """Counts any answer in training; `correct` is None when it was not understood."""
        self.certainty, self.frustration = certainty, frustration
        if correct is not None:
            self.last_correct = int(correct)

    def mark_first_attempt(self, kcs: Sequence[str], correct: bool) -> None:
        self.correct.add(correct)
        self.correct_in_sitting.add(correct)
        self.last_missed = int(not correct)
        self.misses_in_a_row = 0 if correct else self.misses_in_a_row + 1
        self.recent_misses += self.last_missed / LAST_FEW_STEPS
        for name in kcs:
            kc = self.kcs[name]
            kc.correct.add(correct)
            kc.correct_in_sitting.add(correct)
            kc.last_correct, kc.last_missed = int(correct), self.last_missed
            mastery = self.mastery(kc)
            kc.mastery = mastery + ANSWER_RATE * (correct - mastery)

    def mastery(self, kc: KCHistory) -> float:
        """Estimates the chance of a right answer on a KC."""
        if kc.mastery is not None:
            return kc.mastery
        return (kc.pretest.hits + PRETEST_WEIGHT * self.pretest.share) / (kc.pretest.count + PRETEST_WEIGHT)
