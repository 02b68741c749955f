"""The simulated students that the learner's settings were chosen on, beside the bundled ones.

Each family is one function from the student's hidden state to a lead: 1 where a question teaches most, and
-1 where a tell does.
"""

import math
from collections import Counter
from functools import partial

from tests.benchmarks.misleading_families import ELICIT, SECONDS, Student, kc_property
from tutor.simulation.families import base


class Leaning(Student):
    RATE = 0.043

    def __init__(self, lead, strength, opportunities, rng):
        self.lead, self.strength = lead, strength
        super().__init__(opportunities, rng)

    def prepare(self):
        self.ability = sum(self.skill.values()) / len(self.skill) - self.PRIOR
        self.done, self.since_rest, self.seen_at, self.was_right = Counter(), Counter(), {}, {}
        self.steps = self.steps_in_sitting = self.tell_run = 0
        self.missed, self.upset, self.effort = False, 0.0, 0.0

    def gain(self, kc, kcs, action, correct, difficulty):
        return 1 + self.strength * self.lead(self, kc, kcs, difficulty) * (1 if action == ELICIT else -1)

    def update(self, kcs, action, correct, difficulty):
        super().update(kcs, action, correct, difficulty)
        self.steps += 1
        self.steps_in_sitting += 1
        self.tell_run = 0 if action == ELICIT else self.tell_run + 1
        self.missed = correct is False
        self.upset = 0.8 * self.upset + self.missed
        self.effort = 0.97 * self.effort + 0.03 * (action == ELICIT) * (1 + self.missed)
        for kc in kcs:
            self.done[kc] += 1
            self.since_rest[kc] += 1
            self.seen_at[kc], self.was_right[kc] = self.steps, correct

    def rest(self, hours):
        self.since_rest.clear()
        self.steps_in_sitting, self.upset, self.effort = 0, 0.0, 0.0

    def gap(self, kc):
        return self.steps - self.seen_at.get(kc, -100)

    def recall(self, kcs):
        return self.chance(kcs, "training")


def sign(condition):
    return 1 if condition else -1


def affected(kc):
    """Whether the family `half-the-kcs` has an effect on this KC."""
    return kc_property(kc, "affected") < 0.5


tanh = math.tanh
LEADS = {
    "tells-win": (0.33, lambda me, kc, kcs, hard: -1),
    "half-the-kcs": (0.6, lambda me, kc, kcs, hard: affected(kc)),
    "ask-the-weak": (0.55, lambda me, kc, kcs, hard: -tanh(2 * (me.skill[kc] + 0.2))),
    "retrieval-succeeds": (0.5, lambda me, kc, kcs, hard: tanh(8 * (me.recall(kcs) - 0.38))),
    "middle-mastery": (0.45, lambda me, kc, kcs, hard: 2 * math.exp(-((me.skill[kc] / 0.9) ** 2)) - 1),
    "ask-the-able": (0.45, lambda me, kc, kcs, hard: tanh(3 * me.ability)),
    "within-reach": (0.5, lambda me, kc, kcs, hard: tanh(6 * (me.mastery(kc, "training") - hard - 0.05))),
    "ask-on-hard-steps": (0.37, lambda me, kc, kcs, hard: sign(hard >= 0.5)),
    "struggle-first": (0.37, lambda me, kc, kcs, hard: sign(me.done[kc] < 6)),
    "tell-after-a-miss": (0.55, lambda me, kc, kcs, hard: -1 if me.missed else 0.6),
    "repair-the-kc": (0.4, lambda me, kc, kcs, hard: sign(me.was_right.get(kc) is not False)),
    "upset": (0.5, lambda me, kc, kcs, hard: tanh(2 * (1.4 - me.upset))),
    "ask-after-tells": (0.5, lambda me, kc, kcs, hard: tanh(me.tell_run - 0.7)),
    "depleted": (0.6, lambda me, kc, kcs, hard: tanh(5 * (0.7 - me.effort))),
    "spacing": (0.42, lambda me, kc, kcs, hard: tanh(math.log((me.gap(kc) + 1) / 6))),
    "remind-after-rest": (0.37, lambda me, kc, kcs, hard: sign(me.since_rest[kc] >= 2)),
    "warming-up": (0.4, lambda me, kc, kcs, hard: tanh((me.steps_in_sitting - 45) / 20)),
    "tell-joint-steps": (0.37, lambda me, kc, kcs, hard: sign(len(kcs) == 1)),
    "easy-and-practised": (0.37, lambda me, kc, kcs, hard: sign(hard < 0.45 and me.done[kc] >= 5)),
    "hard-late-easy-early": (
        0.37,
        lambda me, kc, kcs, hard: sign((hard > 0.4) == (me.done[kc] > me.opportunities[kc] / 2)),
    ),
    "spacing-for-the-able": (0.37, lambda me, kc, kcs, hard: sign((me.gap(kc) > 5) == (me.ability > 0))),
}
DEVELOPMENT = {name: partial(Leaning, lead, strength) for name, (strength, lead) in LEADS.items()}


PAGES = 7.5  # seconds for each step: its share of the pages that open and close a problem of the unit


class ByTheMinute(base.Student):
    """A bundled student whose two actions teach the same in a minute, but for the lead."""

    STRENGTH = 0.6

    def __init__(self, lead, opportunities, rng):
        super().__init__(opportunities, rng)
        self.lead, self.done, self.asked, self.missed, self.length = lead, Counter(), {}, False, 1.0

    def benefit(self, kc, action, difficulty):
        return self.length * (1 + self.STRENGTH * self.lead(self, kc, difficulty) * sign(action == ELICIT))

    def learn(self, kcs, action, correct, difficulty):
        self.length = (SECONDS[correct] * (0.6 + 0.8 * difficulty) + PAGES) / (42 + PAGES)
        seconds = super().learn(kcs, action, correct, difficulty)
        self.done.update(kcs)
        self.asked |= dict.fromkeys(kcs, action == ELICIT)
        self.missed = correct is False
        return seconds


class PrimerOnly(base.Student):
    """Scores higher on the post-test, and learns nothing from any step."""

    def benefit(self, kc, action, difficulty):
        return 0.0

    def skill(self, kc, stage):
        return self.mastery[kc] + 0.2 * (1 - self.mastery[kc]) * (stage != "pretest")


# For a short study: the question that is true of each family, and its lead.
SHORT_LEADS = {
    "fade": ("kc_progress", lambda me, kc, hard: tanh((me.done[kc] - 5.5) / 2)),
    "struggle-first": ("kc_progress", lambda me, kc, hard: sign(me.done[kc] < 8)),
    "ask-when-easy": ("step_difficulty", lambda me, kc, hard: tanh(10 * (0.45 - hard))),
    "ask-when-hard": ("step_difficulty", lambda me, kc, hard: tanh(10 * (hard - 0.45))),
    "take-turns": ("kc_last_elicit", lambda me, kc, hard: -sign(me.asked[kc]) if kc in me.asked else 0),
    "ask-who-knows": ("kc_mastery", lambda me, kc, hard: tanh(8 * (me.mastery[kc] - 0.38))),
    "kinds-of-kc": ("kc_kind", lambda me, kc, hard: sign(sorted(me.mastery).index(kc) % 2)),
    "tell-after-a-miss": ("last_step_missed", lambda me, kc, hard: -1 if me.missed else 0.4),
}
SHORT = {name: (partial(ByTheMinute, lead), question) for name, (question, lead) in SHORT_LEADS.items()}
NO_EFFECT = {"same-per-minute": partial(ByTheMinute, lambda me, kc, hard: 0), "primer-only": PrimerOnly}
