"""Runs the experiment of Chi et al. on one kind of decision: a search for each KC, and one over all."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from policies.errors import UserError
from policies.mdp.episodes import Column, Episodes, column, digits_of
from policies.mdp.fit import Options
from policies.mdp.rewards import Corpus, read_corpus
from policies.mdp.search import ScoredCandidate, Search, search, select_policy
from policies.runtime.table import Table
from policies.tables import ALL, NOT_A_FEATURE, Log, naturally

FEWEST_STUDENTS = 6
FEWEST_DECISIONS = 100  # for a KC's own policy
GENERAL = ""  # no KC has this id
_ROWS_WORTH_WORKERS = 10_000  # below this, starting processes costs more than it saves

Found = TypeVar("Found")


@dataclass(frozen=True, eq=False)
class Experiment:
    """The searches of one training run."""

    corpus: Corpus
    options: Options
    general: Search
    kcs: dict[str, Search]  # empty for a log without KCs
    untrained: dict[str, str]
    features: list[str]  # that vary
    constant: list[str]

    @property
    def compared(self) -> list[Search]:
        """Returns the searches that the paper's tables average over."""
        return list(self.kcs.values()) or [self.general]

    @property
    def policies(self) -> int:
        return sum(len(each.trials) for each in (self.general, *self.kcs.values()))

    def trials(self) -> dict[tuple[str, int], list[ScoredCandidate]]:
        """Groups the scored candidates by way of selection and number of features."""
        groups: dict[tuple[str, int], list[ScoredCandidate]] = {}
        for each in self.compared:
            for trial in each.trials:
                groups.setdefault((trial.selection, len(trial.features)), []).append(trial)
        return groups

    def necr(self) -> dict[str, dict[int, float]]:
        """Returns the paper's Table 2: the mean NECR by way of selection and size."""
        table: dict[str, dict[int, float]] = {}
        for (selection, size), trials in self.trials().items():
            table.setdefault(selection, {})[size] = float(np.mean([trial.necr for trial in trials]))
        return table

    def found_best(self) -> Counter[str]:
        """Counts the KCs for which each way of selection reached the best ECR."""
        return Counter(selection for each in self.compared for selection in each.found_by)

    def feature_frequency(self) -> dict[str, int]:
        """Returns the paper's Figure 2: how many best policies use each feature."""
        used = Counter(name for each in self.compared for name in each.best.learned.table.features)
        return {name: used[name] for name in self.features}


def run(log: Log, kind: str, options: Options, jobs: int, advance: Callable[[int, int], None]) -> Experiment:
    """Searches for each KC's policy, and for the general one."""
    corpus = read_corpus(_offered(log, options), kind)
    tasks, untrained = _plan(corpus, log)
    found = {}
    for name, result in _for_each(search, tasks, options, jobs):
        found[name] = result
        advance(len(found), len(tasks))
    if list(corpus.kcs) != [ALL]:
        unmet = log.kc_names.keys() - tasks.keys() - untrained.keys()
        untrained |= dict.fromkeys(sorted(unmet, key=naturally), "the log has no decision of this kind on it")
    kcs = {kc: found[kc] for kc in tasks if kc != GENERAL}
    varying = tasks[GENERAL].varying()
    constant = [name for name in tasks[GENERAL].features if name not in varying]
    return Experiment(corpus, options, found[GENERAL], kcs, untrained, varying, constant)


def chosen_tables(
    log: Log, kind: str, actions: tuple[str, ...], options: Options, jobs: int
) -> dict[str, Table]:
    """Selects each KC's policy, and the GENERAL one, without intervals or floors."""
    tasks, _ = _plan(read_corpus(_offered(log, options), kind, actions), log)
    return dict(_for_each(select_policy, tasks, options, jobs))


def refit(
    log: Log, kind: str, actions: tuple[str, ...], options: Options, jobs: int
) -> Callable[[pd.DataFrame], np.ndarray]:
    """Repeats the selection on `log`, and returns its policy: from rows to [rows, actions]."""
    try:
        tables = chosen_tables(log, kind, actions, options.unseeded(), jobs)
    except UserError:  # too few students to learn from, so no preference
        return lambda rows: np.full((len(rows), len(actions)), 1 / len(actions))

    def probabilities(rows: pd.DataFrame) -> np.ndarray:
        found = np.empty((len(rows), len(actions)))
        for kc, where in rows.groupby("main_kc").indices.items():
            found[where] = follow(tables.get(kc, tables[GENERAL]), rows.iloc[where])
        return found

    return probabilities


def follow(table: Table, rows: pd.DataFrame) -> np.ndarray:
    """Applies `Table.probabilities` to many rows, once for each state."""
    values = rows[list(table.features)].to_numpy(float)
    digits = np.array([digits_of(cut, each) for cut, each in zip(table.cuts, values.T, strict=True)])
    _, examples, state = np.unique(digits, axis=1, return_index=True, return_inverse=True)
    answers = [table.probabilities(dict(zip(table.features, values[i], strict=True))) for i in examples]
    return np.array([list(answer.values()) for answer in answers])[state.ravel()]


def _offered(log: Log, options: Options) -> Log:
    return replace(log, features=options.features or log.features)


def _plan(corpus: Corpus, log: Log) -> tuple[dict[str, Episodes], dict[str, str]]:
    """Returns the episodes of each search, and why each other KC gets none."""
    everything = corpus.episodes()
    if everything.students < FEWEST_STUDENTS:
        raise UserError(
            f"Training needs {FEWEST_STUDENTS} students who finished and can be given a reward, and the log "
            f"has {everything.students}. Let {FEWEST_STUDENTS - everything.students} more finish."
        )
    if not everything.varying():
        mend = "No feature varies, so there is only one state. Add numeric columns for features."
        raise UserError(" ".join([mend, *(note for note in log.notes if note.startswith(NOT_A_FEATURE))]))
    tasks, untrained = {GENERAL: everything}, {}
    for kc in sorted({*corpus.kcs, *corpus.unrewarded}, key=naturally):
        if kc == ALL and len(corpus.kcs) == 1:
            continue
        if why := corpus.unrewarded.get(kc) or _what_lacks(corpus.kcs[kc]):
            untrained[kc] = why
        else:
            tasks[kc] = corpus.kcs[kc]
    return tasks, untrained


def _what_lacks(episodes: Episodes) -> str | None:
    if len(episodes) < FEWEST_STUDENTS:
        return f"too few students with a reward: {len(episodes)} of the {FEWEST_STUDENTS} needed"
    if len(episodes.action) < FEWEST_DECISIONS:
        return f"too few decisions with a reward: {len(episodes.action)} of the {FEWEST_DECISIONS} needed"
    if np.ptp(episodes.action) == 0:
        return f"only the action {episodes.actions[episodes.action[0]]!r} was tried"
    return None if episodes.varying() else "no feature varies"


def _for_each(
    work: Callable[[Episodes, list[Column], str, Options], Found],
    tasks: Mapping[str, Episodes],
    options: Options,
    jobs: int,
) -> Iterator[tuple[str, Found]]:
    """Runs `work` on each task, the largest first so that the cores finish together."""
    names = sorted(tasks, key=lambda name: -len(tasks[name].action))
    small = len(names) == 1 or len(tasks[GENERAL].action) < _ROWS_WORTH_WORKERS
    # Without max_nbytes=None, joblib would put students' data in shared temporary files.
    parallel = Parallel(
        1 if small and jobs < 0 else jobs, return_as="generator", batch_size=1, max_nbytes=None
    )

    def job(name: str) -> object:
        """Sends a worker the digits, an eighth of the values' size, and not the whole log."""
        episodes = tasks[name]
        columns = [column(episodes, feature, options.cut) for feature in episodes.varying()]
        return delayed(work)(replace(episodes, features={}, endings={}), columns, name, options)

    return zip(names, parallel(map(job, names)), strict=True)
