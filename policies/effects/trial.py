"""Gathers one kind of decision as a micro-randomised trial: each draw, its chance, and what followed."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from policies.evidence.propensity import propensities
from policies.runtime.exploration import parse_rule
from policies.runtime.tactics import ACTIONS, ELICIT_TELL
from policies.tables import ALL, ALWAYS, Log


@dataclass(frozen=True)
class Trial:
    """The decisions of one kind.

    rows: one for each decision and KC, with the log's columns but for its features, and these:
        main: whether it is the row of the decision's main KC
        probability: of the action taken, estimated if the log has none, and 1 if it was not drawn
        group, stratum, person: a number for the phase and arm, for the KC within those, and for the student
        weight: of the group, in proportion to what one of its draws can tell; 0 if this one was not drawn
        variance: of the estimate that this draw alone would give of a difference, for a unit of noise
        pre, kc_pre: the pre-test's scores less their means; 0 if unknown
        next_answer, asked_weight: the next first attempt on the KC, and its weight for being asked
        never_asked: whether that step was certain to be told
        final, parts, tested: the outcome of the episode, its weight, and its KC (ALL for a whole student)
    features: a row for each place in the index of `rows`.
    final: the name of the episodes' outcome.
    """

    kind: str
    actions: tuple[str, ...]
    rows: pd.DataFrame
    features: pd.DataFrame
    final: str
    objection: str  # why the actions cannot be taken as random, if they cannot

    @property
    def drawn(self) -> pd.DataFrame:
        """Gives one row for each decision that was drawn at random."""
        return self.rows[self.rows["main"] & (self.rows["weight"] > 0)]


def trials_of(log: Log) -> list[Trial]:
    """Returns a trial for each kind of decision, in the order in which the course declares them."""
    rows, features = (
        log.decisions[list(names)].reset_index(drop=True).copy() for names in (ALWAYS, log.features)
    )
    main_first = rows.assign(other=rows["kc"] != rows["main_kc"]).sort_values(["other", "kc"])
    rows = rows.assign(
        main=~main_first.duplicated(["student", "kind", "decision"]),
        group=rows.groupby(["phase", "arm"], dropna=False).ngroup(),
        stratum=rows.groupby(["phase", "arm", "kc"], dropna=False).ngroup(),
        person=pd.factorize(rows["student"])[0],
        **_pretests(rows, log.scores),
    )
    objections = {}
    for kind, own in rows.groupby("kind"):
        taken = pd.get_dummies(own["action"], dtype=float).to_numpy()
        earlier = features.loc[own.index].assign(**{"the pre-test": own["pre"]})
        rows.loc[own.index, "probability"], objections[str(kind)] = propensities(own, taken, earlier)
    rows = rows.join(_next_answers(rows))
    declared = {**ACTIONS, **log.manifest.get("decisions", {})}
    trials = []
    for kind in dict.fromkeys(kind for kind in (*declared, *objections) if kind in objections):
        own = rows[rows["kind"] == kind]
        taken = sorted(own["action"].unique())
        actions = tuple(dict.fromkeys([each for each in declared.get(kind, ()) if each in taken] + taken))
        own, final = _with_finals(own.assign(**_weights(own)), log.scores)
        trials.append(Trial(kind, actions, own, features, final, objections[kind]))
    return trials


def _pretests(rows: pd.DataFrame, scores: pd.DataFrame | None) -> dict[str, np.ndarray]:
    if scores is None:
        return dict.fromkeys(("pre", "kc_pre"), np.zeros(len(rows)))
    own = (scores["pre"] - scores.groupby("kc")["pre"].transform("mean")).set_axis(
        pd.MultiIndex.from_frame(scores[["student", "kc"]])
    )
    return {
        "pre": own.groupby("student").mean().reindex(rows["student"]).fillna(0).to_numpy(),
        "kc_pre": own.reindex(pd.MultiIndex.from_frame(rows[["student", "kc"]])).fillna(0).to_numpy(),
    }


def _weights(rows: pd.DataFrame) -> dict[str, pd.Series]:
    chance = rows["probability"].where(rows["probability"] < 1)
    actions = rows["action"].where(chance.notna()).groupby(rows["group"]).transform("nunique").clip(lower=2)
    # The sum of 1 / probability over all actions, if those not taken were equally likely.
    spread = 1 / chance + (actions - 1) ** 2 / (1 - chance)
    weight = actions / spread.groupby(rows["group"]).transform("mean")
    return {"weight": weight.where(chance.notna(), 0), "variance": (2 * spread / actions).fillna(0)}


def _next_answers(rows: pd.DataFrame) -> pd.DataFrame:
    """Pairs each decision with the student's next step that has the same main KC."""
    asking = rows["kind"] == ELICIT_TELL
    steps = rows["main"] & (asking | ~asking.any())
    answered = rows["correct"].where(steps).notna()
    told = steps & answered.any() & ~answered.groupby(rows["action"]).transform("any")
    # A rule and its opposite are equally likely, so a step under a drawn rule is asked half of the time.
    by_rule = rows["rule"].isin([text for text in rows["rule"].unique() if parse_rule(text)])
    chance = rows["probability"].mask(by_rule, 0.5) if told.any() else pd.Series(1.0, rows.index)
    never = 1.0 * (told & (chance >= 1))
    # A policy that seldom asks leaves a few heavily weighted answers, so its arm counts for less.
    asked = chance.mask(told, 1 - chance).where(steps & (never == 0))
    weight = 1 / chance / (1 / asked).groupby(rows["group"]).transform("mean")
    table = pd.DataFrame({"next_answer": rows["correct"], "asked_weight": weight, "never_asked": never})
    episodes = [rows["person"], rows["kc"]]
    following = rows.index.to_series().where(steps).groupby(episodes).shift(-1).groupby(episodes).bfill()
    return table.reindex(following.fillna(-1).astype(int)).set_axis(rows.index)


def _with_finals(rows: pd.DataFrame, scores: pd.DataFrame | None) -> tuple[pd.DataFrame, str]:
    """Adds the outcome of whole episodes: the post-test, or a reward that comes only at their end."""
    if scores is not None:
        scores = scores[scores["post"].notna() & (scores["parts"] > 0)].rename(columns={"post": "final"})
        by_student = scores.groupby("student")["final"]
        # One score may stand for all of a student's KCs.
        whole = len(scores) > by_student.ngroups and (by_student.nunique() == 1).all()
        episode = ["student"] if whole else ["student", "kc"]
        rows = rows.join(scores.groupby(episode)[["final", "parts"]].first(), on=episode)
        return rows.assign(tested=ALL if whole else rows["kc"]), "posttest"
    for episode, tested in ((["student"], ALL), (["student", "kc"], rows["kc"])):
        early = rows.duplicated(episode, keep="last")
        if early.any() and not rows.loc[early, "reward"].any():
            final = rows.groupby(episode)["reward"].transform("last")
            return rows.assign(final=final, parts=1, tested=tested, reward=np.nan), "reward"
    return rows.assign(final=np.nan), ""
