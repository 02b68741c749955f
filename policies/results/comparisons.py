"""Tests arms against each other, with corrections for the number of comparisons and of looks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

import numpy as np
import pandas as pd

from policies.effects.regression import holm
from policies.results.statistics import (
    Effect,
    Mean,
    NotEstimable,
    adjusted_effect,
    dropout_bounds,
    extreme_marking,
    mean_of,
)

Finding = Literal["higher", "lower", "inconclusive", "not estimable", "interim"]


@dataclass(frozen=True)
class Outcome:
    """One test of two arms. They differ if `p_holm`, which allows for `tests`, is below `level`."""

    n: int
    finding: Finding
    effect: Effect | None = None
    why_not: str | None = None
    p_holm: float | None = None
    tests: int = 0
    level: float | None = None

    @property
    def differs(self) -> bool:
        return self.finding in ("higher", "lower")


@dataclass(frozen=True)
class Side:
    """One arm of a comparison. Only `excluded` counts the excluded."""

    arm: str
    ran: str
    sites: list[int]
    phases: list[int]
    finished: int
    unfinished: int
    in_progress: int
    excluded: int
    pre: Mean
    post: Mean


@dataclass(frozen=True)
class Comparison:
    """One arm, `learned`, against another. Only the post-test of a randomised one is a primary outcome.

    terms: what the model adjusts for besides the pre-test, in words.
    with_excluded, without_flagged: the post-test again, on more and on fewer students.
    if_marked: the post-test again under each extreme marking of the answers that wait for a mark.
    Each is None or empty where the study has no such students or answers.
    """

    randomised: bool
    learned: Side
    control: Side
    terms: list[str]
    post: Outcome
    dropout_bounds: tuple[float, float] | None
    time: Outcome
    delayed: Outcome | None
    kcs: dict[str, Outcome]
    with_excluded: Outcome | None
    without_flagged: Outcome | None
    if_marked: list[Outcome]

    def __str__(self) -> str:
        return f"{self.learned.ran} against {self.control.ran}"

    @property
    def samples_differ(self) -> bool:
        others = (self.with_excluded, self.without_flagged)
        return any(other and other.finding != self.post.finding for other in others)

    @property
    def marks_could_change(self) -> bool:
        return any(other.finding != self.post.finding for other in self.if_marked)


def compare(students: pd.DataFrame, scores: pd.DataFrame, has_delayed_test: bool) -> list[Comparison]:
    """Returns the randomised comparisons, then the others. Each kind is corrected among its own.

    `students` are those with an arm, as `Sites.students` describes them.
    """
    return [
        comparison
        for randomised, pairs in ((True, _within_phases(students)), (False, _across_phases(students)))
        for comparison in _family(list(pairs), scores, randomised, has_delayed_test)
    ]


def _within_phases(students: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Pairs every two arms, in the split phases that ran both."""
    split = students[students["randomised"]]
    phase = split.groupby(["site", "phase"]).ngroup()
    # A withdrawal erases the stratum, and would otherwise make one of its own.
    usual = split.groupby(phase)["stratum"].transform(lambda strata: strata.quantile(0.5, "lower"))
    split = split.assign(block=split["stratum"].fillna(usual).fillna(0))
    split["stratum"] = split.groupby([phase, "block"]).ngroup()
    controls, policies = _arms(split)
    alike = [(later, earlier) for arms in (policies, controls) for earlier, later in combinations(arms, 2)]
    for first, second in [*product(policies, controls), *alike]:
        if shared := set(phase[first.index]) & set(phase[second.index]):
            yield _paired(first, second, phase.isin(shared))


def _across_phases(students: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Pairs each policy that ran without a control with each random arm at its sites."""
    alone = (students["arm"] == "learned") & ~students["randomised"]
    controls, policies = _arms(students[alone | (students["arm"] == "random")])
    for policy, control in product(policies, controls):
        if shared := set(policy["site"]) & set(control["site"]):
            pair = _paired(policy, control, students["site"].isin(shared))
            yield pair.assign(stratum=pair["site"], block=0)


def _arms(students: pd.DataFrame) -> tuple[list[pd.DataFrame], list[pd.DataFrame]]:
    """Returns the students of each control, and those of each policy."""
    learned = students["arm"] == "learned"
    controls, policies = (students[chosen].groupby("policy", sort=False) for chosen in (~learned, learned))
    return [rows for _, rows in controls], [rows for _, rows in policies]


def _paired(first: pd.DataFrame, second: pd.DataFrame, wanted: pd.Series) -> pd.DataFrame:
    """Stacks two arms with the model's `learned` and `form`. Each site draws its own forms."""
    pair = pd.concat([first.assign(learned=True), second.assign(learned=False)])
    pair = pair[wanted[pair.index]]
    return pair.assign(form=pair.groupby(["site", pair["form"].replace("", "A")]).ngroup())


def _terms(pair: pd.DataFrame, randomised: bool) -> list[str]:
    done = pair[pair["post"].notna()]
    within = done.groupby("site")[["phase", "block", "form"]].nunique().max() > 1
    varied = {
        "the site": done["site"].nunique() > 1,
        "the phase": randomised and within["phase"],
        "the stratum of allotment": within["block"],
        "the test's form": within["form"],
    }
    return [term for term, varies in varied.items() if varies]


def _family(
    everyone: list[pd.DataFrame], scores: pd.DataFrame, randomised: bool, has_delayed_test: bool
) -> Iterator[Comparison]:
    pairs = [pair[pair["status"] != "excluded"] for pair in everyone]
    unflagged = [pair[pair["flags"] == ""] for pair in pairs]
    unused = [None] * len(pairs)
    post, time = _outcomes(pairs), _outcomes(pairs, "training_minutes", robust=True)
    delayed = _outcomes(pairs, "delayed") if has_delayed_test else unused
    with_excluded = _outcomes(everyone) if _finishers(everyone) > _finishers(pairs) else unused
    without_flagged = _outcomes(unflagged) if _finishers(unflagged) < _finishers(pairs) else unused
    if_marked = [_outcomes(marked) for marked in _extreme_markings(pairs, post)]
    kcs = _by_kc(pairs, scores)
    for at, pair in enumerate(pairs):
        learned, control = (_side(everyone[at][everyone[at]["learned"] == side]) for side in (True, False))
        bounds = dropout_bounds(pair) if post[at].effect and post[at].n < len(pair) else None
        yield Comparison(
            randomised, learned, control, _terms(pair, randomised), post[at], bounds, time[at], delayed[at],
            kcs[at], with_excluded[at], without_flagged[at], [outcomes[at] for outcomes in if_marked],
        )  # fmt: skip


def _finishers(pairs: Sequence[pd.DataFrame]) -> int:
    return sum(pair["post"].count() for pair in pairs)


def _outcomes(pairs: Sequence[pd.DataFrame], column: str = "post", robust: bool = False) -> list[Outcome]:
    """Tests one outcome in each pair, with Holm's correction over those that can be tested."""
    pairs = [pair[(pair["pre"] + pair[column]).notna().to_numpy()] for pair in pairs]
    fits: list[Effect | str] = []
    for pair in pairs:
        try:
            fits.append(adjusted_effect(pair, column, robust))
        except NotEstimable as reason:
            fits.append(str(reason))
    corrected = holm(np.array([fit.p for fit in fits if isinstance(fit, Effect)])).tolist()
    remaining, outcomes = iter(corrected), []
    for pair, fit in zip(pairs, fits, strict=True):
        if isinstance(fit, str):
            outcomes.append(Outcome(len(pair), "not estimable", why_not=fit))
        else:
            p, level = next(remaining), float(pair["level"].min())
            side: Finding = "higher" if fit.difference > 0 else "lower"
            finding = "interim" if not level else side if p < level else "inconclusive"
            outcomes.append(Outcome(len(pair), finding, fit, None, p, len(corrected), level or None))
    return outcomes


def _by_kc(pairs: Sequence[pd.DataFrame], scores: pd.DataFrame) -> list[dict[str, Outcome]]:
    """Tests each KC in each pair, corrected over all of them."""
    scores, terms = scores[["student", "kc", "pre", "post"]], ["learned", "stratum", "form", "level"]
    tested = {
        (at, kc): rows
        for at, pair in enumerate(pairs)
        for kc, rows in scores.join(pair[terms], "student", "inner").groupby("kc", observed=True)
    }
    by_kc: list[dict[str, Outcome]] = [{} for _ in pairs]
    for (at, kc), outcome in zip(tested, _outcomes(list(tested.values())), strict=True):
        by_kc[at][kc] = outcome
    return by_kc


def _extreme_markings(pairs: Sequence[pd.DataFrame], post: Sequence[Outcome]) -> Iterator[list[pd.DataFrame]]:
    """Marks each pair's waiting answers to push its t up, down, away from zero and towards it.

    The last two matter since Holm's correction of one comparison depends on the others.
    """
    if not any((pair[["pre_waiting", "post_waiting"]] > 0).any(axis=None) for pair in pairs):
        return
    signs = np.array([1 if each.effect and each.effect.difference > 0 else -1 for each in post])
    for directions in (abs(signs), -abs(signs), signs, -signs):
        yield [
            extreme_marking(pair.dropna(subset=["pre", "post"]), direction) if each.effect else pair
            for pair, direction, each in zip(pairs, directions, post, strict=True)
        ]


def _side(arm: pd.DataFrame) -> Side:
    count = arm["status"].value_counts().to_dict()
    finished, excluded = count.get("finished", 0), count.get("excluded", 0)
    return Side(
        arm=arm["arm"].iloc[0],
        ran=arm["policy"].iloc[0],
        sites=sorted(arm["site"].unique().tolist()),
        phases=sorted(arm["phase"].astype(int).unique().tolist()),
        finished=finished,
        unfinished=len(arm) - finished - excluded,
        in_progress=count.get("in_progress", 0),
        excluded=excluded,
        pre=mean_of(arm.loc[arm["status"] == "finished", "pre"]),
        post=mean_of(arm.loc[arm["status"] == "finished", "post"]),
    )
