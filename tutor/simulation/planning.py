"""Finds how many students each round of a study needs, by running many on a model of the student.

Each study is one joblib task that carries all that it needs, so any back end can run it.

Round two's power is worked out, not simulated. With n students in k equal arms, a true difference d in
post-test score between two of them, and a spread s of that score given the pre-test, the comparison's t
statistic is noncentral, with n - k - 1 degrees of freedom and centre (d / s) sqrt(n / 2k). The power is its
chance of passing the two-sided level, 5% shared among all pairs of arms, averaged over the policies that
round one might give.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy import stats

from policies.errors import UserError
from policies.evidence import BETTER
from policies.pooled.fit import fit_pooled
from policies.runtime.loading import check_fit, policy_in, tactics_of
from policies.runtime.tactics import ACTIONS, ELICIT_TELL, Coin, Tactics, control_tactics, uniform
from policies.tables import Log
from tutor.course.model import Course
from tutor.course.protocol import Protocol
from tutor.course.protocol_file import load_protocol
from tutor.dialogue.decisions import varied_kinds
from tutor.simulation.families import FAMILIES
from tutor.simulation.learner import Traits, load_learner
from tutor.simulation.preview import exploration_design
from tutor.simulation.runner import Classroom
from tutor.simulation.trials import Oracle, Trial, nlg_of, policy_with

PANEL = 6  # students that each policy is measured on
NOISY_PANEL = 48  # the same for a researcher's own model, whose scores come with the noise of the test
ENOUGH = 0.8  # chance of a clear result, in either round
MOST_STUDENTS = 20_000
TRAINED = "trained policy"


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Arms:
    """The arms of round two. The first is compared with each of the others."""

    trained: bool = True  # whether the policy from round one has an arm
    policies: Mapping[str, str] = field(default_factory=dict)  # the texts of given policies, by name
    controls: Sequence[str] = ("coin",)

    @property
    def names(self) -> list[str]:
        names = [*[TRAINED] * self.trained, *self.policies]
        return names[:1] + list(self.controls) + names[1:]


class Comparison(NamedTuple):
    against: str
    gain: Estimate  # NLG in the first arm, less that in this one
    power: Estimate
    round_two: int | None  # the students, in all arms, for ENOUGH power, if any number gives it
    round_two_low: int | None
    round_two_high: int | None


class Size(NamedTuple):
    """What a first round of one size leads to. Its gain, power and needs are its first comparison's."""

    students: int
    better: Estimate | None  # the chance of the verdict "better"
    students_after: int  # in the second round whose power is given
    comparisons: list[Comparison]

    @property
    def gain(self) -> Estimate:
        return self.comparisons[0].gain

    @property
    def power(self) -> Estimate:
        return self.comparisons[0].power

    @property
    def round_two(self) -> int | None:
        return self.comparisons[0].round_two


@dataclass(frozen=True)
class Plan:
    course: str
    protocol: str
    learner: str
    explore: str
    studies: int
    coin_nlg: float
    possible_gain: float | None  # of a tutor that sees the hidden state, which only bundled models show
    arms: list[str]
    total: int | None
    sizes: list[Size]

    @property
    def enough(self) -> Size | None:
        """Gives the smallest size from which on "better" is likely."""
        found = None
        for size in reversed(self.sizes):
            if not size.better or size.better.value < ENOUGH:
                break
            found = size
        return found

    @property
    def best(self) -> Size:
        """Gives the share of a total that is likeliest to end in a second round that shows a gain."""
        return max(self.sizes, key=lambda size: round(size.power.value, 2))


class _Study(NamedTuple):
    coin: float
    possible: float | None
    better: list[bool]
    gains: np.ndarray  # [sizes, comparisons], in NLG
    differences: np.ndarray  # [sizes, comparisons, panel], in post-test score
    spread: float  # of the post-test score, given the pre-test


def plan(
    course: Course,
    learner: str,
    sizes: Sequence[int],
    studies: int,
    explore: str = "rules",
    seed: int = 0,
    jobs: int = -1,
    progress: Callable[[int, int], None] = lambda done, total: None,
    protocol: Protocol | None = None,
    arms: Arms | None = None,
    total: int | None = None,
    traits: Traits | None = None,
) -> Plan:
    """Simulates studies under a protocol, by default `full`, with a first round of each size.

    `learner` is a family's name or FILE.py:CLASS. Round two has the rest of `total`, or else as many again.
    """
    load_learner(learner, traits)
    sizes, protocol, arms = sorted(set(sizes)), protocol or load_protocol(course), arms or Arms()
    kinds = varied_kinds(course, protocol)
    for document in arms.policies.values():
        check_fit(policy_in(document), course.kcs, course.actions, kinds)
    setting = _Setting(course.to_json(), protocol, learner, traits, arms)
    seeds = [int(uniform("plan", seed, number) * 2**32) for number in range(studies)]
    results: list[_Study] = []
    progress(0, studies)
    tasks = (delayed(_study)(setting, sizes, explore, each) for each in seeds)
    for result in Parallel(jobs, return_as="generator")(tasks):
        results.append(result)
        progress(len(results), studies)
    rows = []
    for at, students in enumerate(sizes):
        after = total - students * arms.trained if total else students
        better = share_of([each.better[at] for each in results]) if arms.trained else None
        comparisons = [_compare(results, at, other, arms, after) for other in range(len(arms.names) - 1)]
        rows.append(Size(students, better, after, comparisons))
    coin = float(np.mean([each.coin for each in results]))
    ceilings = [each.possible for each in results if each.possible is not None]
    possible = float(np.mean(ceilings)) if ceilings else None
    return Plan(
        course.title, protocol.name, learner, explore, studies, coin, possible, arms.names, total, rows
    )


def _compare(results: list[_Study], size: int, other: int, arms: Arms, students: int) -> Comparison:
    spread = max(float(np.sqrt(np.mean([each.spread**2 for each in results]))), 1e-3)
    panels = np.array([each.differences[size, other] for each in results]) / spread
    if not arms.trained and panels.mean() < 0:  # between fixed arms, either may be the one to win
        panels = -panels
    interval, count = gain_of if arms.trained else mean_of, len(arms.names)
    effects, (mean, low, high) = panels.mean(axis=1), interval(panels.mean(axis=1))
    # Part of the difference between studies is only the noise of their panels.
    noise = panels.var(axis=1, ddof=1).mean() / panels.shape[1]
    effects = (effects - mean) * np.sqrt(max(1 - noise / max(effects.var(ddof=1), 1e-12), 0))
    needs = [students_for(centre + effects, ENOUGH, count) for centre in (mean, high, low)]
    return Comparison(
        arms.names[other + 1],
        interval([each.gains[size, other] for each in results]),
        Estimate(*(power(centre + effects, students, count) for centre in (mean, low, high))),
        *(needs if mean_of(panels.mean(axis=1)).low > 0 else [None] * 3),
    )


def power(effects: np.ndarray, students: int, arms: int = 2) -> float:
    """Gives round two's power. `effects` are the values of d / s, one for each simulated first round."""
    centres, freedom = np.clip(effects * np.sqrt(students / (2 * arms)), -5, 20), students - arms - 1
    return float(stats.nct.sf(stats.t.isf(0.025 / comb(arms, 2), freedom), freedom, centres).mean())


def students_for(effects: np.ndarray, wanted: float, arms: int = 2) -> int | None:
    """Returns the fewest students, in all arms together, who give this power; None if no number does."""
    sizes = range(4 * arms, MOST_STUDENTS + 1, arms)
    place = bisect_left(sizes, wanted, key=lambda students: power(effects, students, arms))
    return sizes[place] if place < len(sizes) else None


def mean_of(values: Sequence[float] | np.ndarray) -> Estimate:
    mean, reach = float(np.mean(values)), float(stats.t.isf(0.025, len(values) - 1) * stats.sem(values))
    return Estimate(mean, mean - reach, mean + reach)


def gain_of(gains: Sequence[float] | np.ndarray) -> Estimate:
    """Widens the interval to allow for one more study that found nothing, which a few may not show."""
    seen, with_failure = mean_of(gains), mean_of([*gains, 0])
    return Estimate(seen.value, min(seen.low, with_failure.low), max(seen.high, with_failure.high))


def share_of(hits: Sequence[bool]) -> Estimate:
    low, high = stats.binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return Estimate(sum(hits) / len(hits), float(low), float(high))


class _Setting(NamedTuple):
    course: str  # as JSON
    protocol: Protocol
    learner: str
    traits: Traits | None
    arms: Arms


_classrooms: dict[tuple[str, str], Classroom] = {}


def classroom_of(course_json: str, protocol: Protocol) -> Classroom:
    """Keeps one for each worker, so that the course is prepared once."""
    if (key := (course_json, repr(protocol))) not in _classrooms:
        _classrooms.clear()
        _classrooms[key] = Classroom(Course.from_json(course_json), protocol)
    return _classrooms[key]


def _study(setting: _Setting, sizes: list[int], explore: str, seed: int) -> _Study:
    classroom, arms = classroom_of(setting.course, setting.protocol), setting.arms
    make, actions = load_learner(setting.learner, setting.traits), classroom.course.actions
    trial = Trial(classroom, make, seed, setting.learner in FAMILIES)
    panel = PANEL if trial.transparent else NOISY_PANEL
    fixed: dict[str, Tactics] = {name: control_tactics(name, actions) for name in ("coin", *arms.controls)}
    fixed |= {name: tactics_of(policy_in(text), actions, strict=True) for name, text in arms.policies.items()}
    panels = {name: trial.panel(tactics, panel) for name, tactics in fixed.items()}
    coin = nlg_of(panels["coin"])
    has_oracle = trial.transparent and classroom.kinds == (ELICIT_TELL,)
    possible = trial.true_nlg(Oracle(), panel) - coin if has_oracle else None

    # A smaller cohort is the start of the largest one that explores in the same way.
    designs = {size: exploration_design(classroom, explore, size) for size in sizes}
    largest = {size: max(each for each in sizes if designs[each] == designs[size]) for size in sizes}

    @lru_cache(maxsize=1)
    def cohort(size: int) -> Log:
        own = replace(trial, design=designs[size])
        return own.log(own.explore(size, "coin" if explore == "coin" else "rules"))

    better, gains, differences = [], [], []
    for size in sizes:
        if arms.trained:
            policy, is_better = _train(cohort(largest[size]), size, classroom)
            panels[TRAINED] = trial.panel(policy, panel)
            better.append(is_better)
        first, *others = (panels[name] for name in arms.names)
        gains.append([nlg_of(first) - nlg_of(other) for other in others])
        differences.append([(first - other)[:, 1] for other in others])
    spread = score_spread(cohort(sizes[-1]))
    return _Study(coin, possible, better, np.array(gains), np.array(differences), spread)


def _train(log: Log, size: int, classroom: Classroom) -> tuple[Tactics, bool]:
    """Learns each kind of decision. As in `train`, one that the course declares gives the verdict."""
    log, actions, fits = log.subset(log.decisions["student"].unique()[:size]), classroom.course.actions, {}
    for kind in sorted(classroom.kinds, key=ACTIONS.__contains__):
        with suppress(UserError):  # too few finished, so the tutor goes on with the coin
            fits[kind] = fit_pooled(log, kind, planned=size)
    if not fits:
        return Coin(actions), False
    policy = policy_with({kind: fit.as_json() for kind, fit in fits.items()})
    return tactics_of(policy, actions), next(iter(fits.values())).verdict.verdict == BETTER


def score_spread(log: Log) -> float:
    """Estimates s from round one, leaving out what the form and the share of questions explain."""
    assert log.participants is not None
    people = log.participants.set_index("student").dropna(subset="post")
    asked = (
        (log.decisions["action"] == "elicit").groupby(log.decisions["student"]).mean().reindex(people.index)
    )
    table = np.column_stack([np.ones(len(people)), people["pre"], people["form"] == "A", asked]).astype(float)
    table, post = np.nan_to_num(table), people["post"].to_numpy(float)
    slopes, _, rank, _ = np.linalg.lstsq(table, post, rcond=None)
    return float(np.linalg.norm(post - table @ slopes) / np.sqrt(max(len(post) - rank, 1)))
