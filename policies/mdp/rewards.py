"""Cuts a log into each KC's episodes, with the reward of Chi et al. and our rules for its gaps.

NLG = (post - pre) / (1 - pre), on the KC. An episode ends with +100 above the median NLG, else with -100.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.mdp.episodes import Episodes, pool
from policies.runtime.tactics import ACTIONS, ELICIT_TELL
from policies.tables import Log

FINAL_REWARD = 100.0


class MedianSplit(NamedTuple):
    """How one KC's students were rewarded."""

    median_nlg: float | None
    won: int
    lost: int
    at_median: int
    perfect_pretest: int


@dataclass(frozen=True)
class Corpus:
    """The finished episodes of one kind of decision."""

    actions: tuple[str, ...]
    kcs: dict[str, Episodes]
    unrewarded: dict[str, str]  # why each other KC has no episodes
    splits: dict[str, MedianSplit]  # empty where the log brings its own rewards
    notes: tuple[str, ...]

    def episodes(self, kc: str | None = None) -> Episodes:
        """Returns one KC's episodes, or those of all KCs together."""
        if kc is not None and kc not in self.kcs:
            why = self.unrewarded.get(kc, "it has no decision of this kind")
            raise UserError(f"{kc} has no episode to learn from: {why}. Name another KC, or leave --kc out.")
        if not self.kcs:
            why = Counter(self.unrewarded.values()).most_common(1)[0][0]
            raise UserError(
                f"No episode has a reward to learn from: {why}. "
                "The log needs students who finished both tests, with gains that differ."
            )
        episodes = pool(list(self.kcs.values())) if kc is None else self.kcs[kc]
        if np.ptp(episodes.action) == 0:
            raise UserError(
                f"Every finished episode has only the action {self.actions[episodes.action[0]]!r}, so there "
                "is nothing to choose between. Use a log in which the tutor tried two or more actions."
            )
        return episodes


def kinds_of(log: Log) -> list[str]:
    """Lists the log's kinds of decision. Elicit/tell is first, since it gives a policy's verdict."""
    if log.decisions.empty:
        raise UserError(
            "The log has no decisions yet. Students must work through the problems and the post-test first; "
            "`tactician simulate --students 64` fills a practice study."
        )
    return sorted(log.decisions["kind"].unique(), key=lambda kind: (kind != ELICIT_TELL, kind))


def actions_of(log: Log, kind: str) -> tuple[str, ...]:
    """Lists a kind's actions: in the tutor's own log, even those that were never tried."""
    tried = set(log.decisions.loc[log.decisions["kind"] == kind, "action"].unique())
    return ACTIONS[kind] if tried <= set(ACTIONS.get(kind, ())) and tried else tuple(sorted(tried))


def select_episodes(
    log: Log, kind: str | None, kc: str | None, features: Sequence[str]
) -> tuple[Episodes, list[str]]:
    """Returns the episodes of one kind and KC, by default of all KCs, and the rules applied to get them."""
    kinds = kinds_of(log)
    if kind and kind not in kinds:
        raise UserError(f"The log has no decisions of the kind {kind!r}. It has {', '.join(kinds)}.")
    if kc is not None:
        kc = log.kc_named(kc)
    corpus = read_corpus(log, kind or kinds[0], only=kc)
    episodes = corpus.episodes(kc)
    notes = [*log.notes, *corpus.notes]
    if len(corpus.kcs) > 1:
        notes.append(f"The episodes of {len(corpus.kcs)} KCs are taken together; --kc picks one.")
    varying = episodes.varying()
    notes += [f"{name} never varies here, so it adds no state." for name in features if name not in varying]
    return episodes, notes


def read_corpus(
    log: Log, kind: str, actions: tuple[str, ...] | None = None, only: str | None = None
) -> Corpus:
    """Cuts a log into rewarded episodes, for every KC or `only` one."""
    row = np.flatnonzero(log.decisions["kind"] == kind)
    rows = log.decisions[["student", "kc", "action", "probability", "reward"]].iloc[row]
    if rows.empty:
        raise UserError("The log has no decisions yet. Let students work through the problems first.")
    actions = actions or actions_of(log, kind)
    student, ids = pd.factorize(rows["student"])
    action = pd.Index(actions).get_indexer(rows["action"])
    features = {name: log.decisions[name].to_numpy(float) for name in log.features}
    given = rows["reward"].to_numpy()
    endings = (
        {} if log.endings is None else {name: log.endings[name].to_numpy(float) for name in log.features}
    )

    splits: dict[str, MedianSplit] = {}
    unrewarded: dict[str, str] = {}
    finished = np.zeros(len(ids), bool)
    finished[student[~np.isnan(given)]] = True
    own_rewards = bool(finished.any())
    scores = {} if own_rewards else _finished_scores(log)
    for table in scores.values():
        finished |= ids.isin(table.index)

    kcs, unscored = {}, 0
    for number, (kc, where) in enumerate(rows.groupby("kc").indices.items()):
        if only not in (None, kc):
            continue
        final, nlg = np.where(finished, 0.0, np.nan), np.full(len(ids), np.nan)
        if not own_rewards:
            table = scores.get(kc)
            if table is None:
                unrewarded[kc] = "no finished test has a score on it"
                continue
            met = np.unique(student[where])
            table = table.reindex(ids[met]).dropna()
            unscored += int(finished[met].sum()) - len(table)
            finals, splits[kc] = median_split(table["pre"], table["post"])
            final = finals.reindex(ids).to_numpy()
            nlg = normalised_gain(table["pre"], table["post"]).reindex(ids).to_numpy()
        where = where[~np.isnan(final[student[where]])]
        if not len(where):
            unrewarded[kc] = _why_unrewarded(splits.get(kc))
            continue
        where = where[np.argsort(student[where], kind="stable")]
        who = student[where]
        last = np.append(who[1:] != who[:-1], True)
        reward = np.nan_to_num(given[where]) + last * final[who]
        by_row = row[where], action[where], reward, last, who, np.full(len(who), number), nlg[who]
        kcs[kc] = Episodes(actions, features, endings, *by_row)
    unrandomised = int((rows["probability"].groupby(student).min().eq(1) & finished).sum())
    notes = _notes(splits, int((~finished).sum()), unscored, unrandomised)
    return Corpus(actions, kcs, unrewarded, splits, notes)


def normalised_gain(pre: pd.Series, post: pd.Series) -> pd.Series:
    """Returns the NLG where it is defined, rounded so that equal gains from different scores tie."""
    return ((post - pre) / (1 - pre))[pre < 1].round(9)


def final_rewards(gain: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Gives +100 above the median of `reference`, or at it if none of `reference` is above; else -100."""
    median = np.median(reference)
    won = gain > median if median < reference.max() else gain >= median
    return np.where(won, FINAL_REWARD, -FINAL_REWARD)


def rewards_split_by(episodes: Episodes, reference: np.ndarray) -> np.ndarray:
    """Returns each row's reward, with each KC's median NLG taken from the `reference` rows alone."""
    reward, ends = episodes.reward.copy(), np.flatnonzero(episodes.last & ~np.isnan(episodes.nlg))
    for kc in np.unique(episodes.kc[ends[reference[ends]]]):
        own = ends[episodes.kc[ends] == kc]
        reward[own] = final_rewards(episodes.nlg[own], episodes.nlg[own[reference[own]]])
    return reward


def median_split(pre: pd.Series, post: pd.Series) -> tuple[pd.Series, MedianSplit]:
    """Rewards +100 above the median NLG and -100 otherwise. Unranked students get no entry."""
    gain, perfect = normalised_gain(pre, post), int((pre >= 1).sum())
    if gain.nunique() < 2:
        return gain[:0], MedianSplit(float(gain.iloc[0]) if len(gain) else None, 0, 0, len(gain), perfect)
    median, rewards = float(gain.median()), final_rewards(gain.to_numpy(), gain.to_numpy())
    won, tied = int((rewards > 0).sum()), int((gain == median).sum())
    return pd.Series(rewards, gain.index), MedianSplit(median, won, len(gain) - won, tied, perfect)


def _finished_scores(log: Log) -> dict[str, pd.DataFrame]:
    if log.scores is None:
        raise UserError(
            "The log has neither rewards nor test scores. Add a reward column, or give --scores FILE."
        )
    scores = log.scores.dropna(subset=["pre", "post"])
    if scores.empty and log.scores["post"].notna().any():
        raise UserError("No post-test score has a pre-test score on the same KC, and NLG needs both.")
    if scores.empty:
        raise UserError(
            "No student has finished the post-test yet, so no episode has a reward. "
            "Try again when some have: `tactician status` shows each participant's stage."
        )
    return {kc: table.set_index("student")[["pre", "post"]] for kc, table in scores.groupby("kc")}


def _why_unrewarded(split: MedianSplit | None) -> str:
    if split and split.at_median > 1:
        return "every student has the same NLG, so the median splits nobody"
    if split and split.at_median:
        return "only one student has an NLG, so the median splits nobody"
    if split and split.perfect_pretest:
        return "every student's pre-test was perfect, which leaves NLG undefined"
    return "no student who finished met it"


def _notes(
    splits: dict[str, MedianSplit], dropouts: int, unscored: int, unrandomised: int
) -> tuple[str, ...]:
    perfect = sum(split.perfect_pretest for split in splits.values())
    tied = sum(split.at_median for split in splits.values() if split.won and split.at_median > 1)
    notes = {
        f"Students who did not finish have no reward, and are left out: {dropouts}.": dropouts,
        f"Episodes left out because the student's two tests do not both score the KC: {unscored}.": unscored,
        f"Episodes left out because a perfect pre-test on the KC leaves NLG undefined: {perfect}.": perfect,
        f"Episodes tied at their KC's median NLG: {tied}. They get -100, or +100 if none is above.": tied,
        f"Students whose every action was fixed, not drawn: {unrandomised}. The MDP counts them like the "
        "rest, so an action may get credit for the students that it was given to.": unrandomised,
    }
    return tuple(note for note, applies in notes.items() if applies)
