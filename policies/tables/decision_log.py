"""The one shape in which every method of training sees a log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.runtime.features import FEATURES
from policies.runtime.tactics import ELICIT_TELL
from policies.tables.cells import header_key
from policies.tables.export_format import KEYS, full_manifest, full_tables, in_order
from policies.tables.export_reader import check_poolable, repeaters, typed
from policies.tables.labels import naturally

ALL = "all"  # the KC of a table that names none
ALWAYS = (
    "student", "decision", "kind", "step", "kc", "main_kc", "action", "probability",
    "rule", "policy", "phase", "arm", "correct", "seconds", "reward",
)  # fmt: skip
SCORE_COLUMNS = ("student", "kc", "pre", "post", "parts")
DEFAULTS: Mapping[str, object] = {
    "kind": ELICIT_TELL, "kc": ALL, "probability": np.nan, "rule": "", "policy": "", "phase": 1, "arm": "",
    "correct": np.nan, "seconds": np.nan, "reward": np.nan, "step": "",
}  # fmt: skip
# How the notes begin that matter only to someone who learns a policy.
CONSTANT, SINGLE_DECISION = "Constant, so of no use to a policy", "Episodes of a single decision are kept"
LEFT_OUT = {"pilot": "Pilots", "excluded": "Excluded participants"}
_FRAMES = ("decisions", "scores", "answers", "participants", "endings")
_ROWS_THAT_IDENTIFY = 20
_NUMBERS = ("probability", "correct", "seconds", "reward")


@dataclass(frozen=True, eq=False)
class Log:
    """Decisions and what came of them.

    decisions: the columns ALWAYS, then the features, which are finite floats. A student's rows are in time
        order. A row's action and reward follow that row's state. An unknown number is NaN, unknown text "".
    scores: SCORE_COLUMNS, one row for each student and KC; `post` is NaN for a student who did not finish.
    answers, participants: the tables of an export, with all the columns of its newest format.
    manifest: the content of export.json; empty for another tutor's table. Of several sources, it has the
        keys on which all agree.
    endings: in Chi's layout, `student` and the features of each student's last state, which has no action.
    notes: each rule that was applied in reading, in words.
    left_out: why each other column is not a feature.
    """

    decisions: pd.DataFrame
    scores: pd.DataFrame | None = None
    answers: pd.DataFrame | None = None
    endings: pd.DataFrame | None = None
    features: tuple[str, ...] = ()
    kc_names: Mapping[str, str] = field(default_factory=dict)
    simulated: bool = False
    notes: tuple[str, ...] = ()
    left_out: Mapping[str, str] = field(default_factory=dict)
    participants: pd.DataFrame | None = None
    manifest: Mapping[str, Any] = field(default_factory=dict)

    def subset(self, students: Iterable[str]) -> "Log":
        wanted = list(students)
        kept = {
            name: frame[frame["student"].isin(wanted)].reset_index(drop=True)
            for name, frame in self._frames().items()
        }
        return replace(self, **kept)

    def in_phases(self, wanted: Sequence[str]) -> "Log":
        """Keeps the decisions of these phases, and their students."""
        phase = self.decisions["phase"].astype(str).str.removesuffix(".0")
        known = sorted(phase.unique())
        if absent := [each for each in wanted if each not in known]:
            raise UserError(
                f"The log has no decisions in phase {absent[0]}. Its phases are {', '.join(known)}."
            )
        kept = self.decisions[phase.isin(wanted)]
        notes = (*self.notes, f"Phases used: {', '.join(wanted)}.")
        return replace(self, decisions=kept, notes=notes).subset(kept["student"].unique())

    def feature_named(self, name: str) -> str:
        """Returns the feature's name as the log spells it, whatever the letter case of `name`."""
        for column, reason in self.left_out.items():
            if column.casefold() == name.strip().casefold():
                raise UserError(f"The column {column!r} is not a feature: {reason}.")
        return named(name, self.features, "feature")

    def kc_named(self, name: str) -> str:
        """Returns the KC's id as the log spells it, whatever the letter case of `name`."""
        return named(name, sorted(self.decisions["kc"].unique()), "KC")

    def _frames(self) -> dict[str, pd.DataFrame]:
        frames = {name: getattr(self, name) for name in _FRAMES}
        return {name: frame for name, frame in frames.items() if frame is not None}


def named(name: str, known: Sequence[str], what: str) -> str:
    spellings = {each.casefold(): each for each in known}
    wanted = name.strip().casefold()
    if wanted in spellings:
        return spellings[wanted]
    if len(alike := [each for each in known if header_key(each) == header_key(name)]) == 1:
        return alike[0]
    if near := get_close_matches(wanted, spellings):
        hint = f"Did you mean {' or '.join(repr(spellings[each]) for each in near)}?"
    else:
        more = f" and {len(known) - 30} more" if len(known) > 30 else ""
        hint = f"It has {', '.join(map(repr, known[:30])) or 'none'}{more}."
    raise UserError(f"The log has no {what} {name!r}. {hint}")


def complete(decisions: pd.DataFrame, features: Sequence[str]) -> pd.DataFrame:
    """Returns the columns of a Log's decisions, with a default for each that is absent."""
    absent = {name: value for name, value in DEFAULTS.items() if name not in decisions}
    table = decisions.assign(**absent).reset_index(drop=True)
    if "main_kc" not in table:
        table["main_kc"] = table["kc"]
    if "decision" not in table:
        table["decision"] = table.groupby("student", sort=False).cumcount() + 1
    not_yet_float = [name for name in (*_NUMBERS, *features) if table[name].dtype != np.float64]
    return table[[*ALWAYS, *features]].astype(dict.fromkeys(not_yet_float, np.float64))


def from_frames(frames: Mapping[str, pd.DataFrame], manifest: Mapping[str, Any] | None = None) -> Log:
    """Makes the Log of Tactician's own tables, which need no checking."""
    tables = full_tables({name: frames[name] for name in _FRAMES if name in frames})
    decisions, scores = frames["decisions"], tables["scores"]
    features = tuple(name for name in FEATURES if name in decisions)
    marks = typed(scores[list(SCORE_COLUMNS)])
    log = Log(
        decisions=complete(decisions, features),
        scores=marks.assign(post=marks["post"].where(marks["pre"].notna())),
        answers=typed(tables["answers"]) if "answers" in frames else None,
        participants=typed(tables["participants"]) if "participants" in frames else None,
        manifest=full_manifest(manifest, tables) if manifest else {},
        features=features,
        kc_names=dict(zip(scores["kc"].tolist(), scores["kc_name"].tolist(), strict=True)),
        simulated=bool(scores["simulated"].any()),
    )
    return for_training(log, {flag: set(scores.loc[scores[flag] == 1, "student"]) for flag in LEFT_OUT})


def for_training(log: Log, marked: Mapping[str, set[str]]) -> Log:
    """Leaves out pilots and excluded participants: those in `marked`, and those whom `participants` flags.

    The others are put in the order of their ids, so that no seeded draw depends on how a file was sorted.
    """
    for flag, who in LEFT_OUT.items():
        students = set(marked[flag])
        if log.participants is not None:
            students.update(log.participants.loc[log.participants[flag] == 1, "student"])
        if students:
            everyone = set().union(*(frame["student"].unique() for frame in log._frames().values()))
            notes = (*log.notes, f"{who} left out: {len(students)}.")
            log = replace(log.subset(everyone - students), notes=notes)
    ordered: dict[str, Any] = {
        name: _by_student(in_order(name, frame) if name in KEYS else frame)
        for name, frame in log._frames().items()
    }
    return replace(log, **ordered)


def _by_student(frame: pd.DataFrame) -> pd.DataFrame:
    codes, ids = pd.factorize(frame["student"])
    ranks = np.argsort(sorted(range(len(ids)), key=lambda at: (naturally(ids[at].lower()), ids[at])))[codes]
    sorted_already = (np.diff(ranks) >= 0).all()
    return frame if sorted_already else frame.iloc[np.argsort(ranks, kind="stable")].reset_index(drop=True)


def combine(logs: Sequence[Log], mixed: bool = False) -> Log:
    """Joins several logs. Students of different logs are different people, even with the same id.

    `mixed` allows studies with different courses or protocols.
    """
    if len(logs) == 1:
        return logs[0]
    check_poolable([log.manifest for log in logs], mixed)
    _check_combinable(logs)
    logs = _each_person_once(logs)
    spellings = [{name.casefold(): name for name in log.features} for log in logs]
    shared = [key for key in spellings[0] if all(key in each for each in spellings)]
    features = tuple(spellings[0][key] for key in shared)
    notes = [f"Source {number}: {note}" for number, log in enumerate(logs, 1) for note in log.notes]
    partial = {name: "not every source has it" for log in logs for name in log.features}
    partial = {name: reason for name, reason in partial.items() if name.casefold() not in shared}
    if partial:
        notes.append(f"Not features, because not every source has them: {', '.join(partial)}.")

    parts: dict[str, list[pd.DataFrame]] = {}
    for number, (log, spelling) in enumerate(zip(logs, spellings, strict=True), 1):
        for name, frame in log._frames().items():
            if name in ("decisions", "endings"):
                frame = frame.drop(columns=[each for each in log.features if each in partial])
                frame = frame.rename(columns={spelling[key]: spellings[0][key] for key in shared})
            parts.setdefault(name, []).append(frame.assign(student=f"{number}:" + frame["student"]))
    notes.append(f"{len(logs)} sources are combined; the same id in two of them counts as two students.")
    return Log(
        **{
            name: pd.concat(each, ignore_index=True) for name, each in parts.items() if len(each) == len(logs)
        },
        manifest={
            key: value
            for key, value in logs[0].manifest.items()
            if all(key in log.manifest and log.manifest[key] == value for log in logs)
        },
        features=features,
        kc_names={kc: name for log in logs for kc, name in log.kc_names.items()},
        simulated=any(log.simulated for log in logs),
        notes=tuple(notes),
        left_out={name: why for log in logs for name, why in log.left_out.items()} | partial,
    )


def _each_person_once(logs: Sequence[Log]) -> Sequence[Log]:
    """Leaves out the later visit of someone whose panel id took part at two sites."""
    people = [log.participants for log in logs if log.participants is not None]
    if len(people) < len(logs):
        return logs
    note = "Left out, as they had taken part at another site: {}."
    return [
        replace(log.subset(set(own["student"]) - again), notes=(*log.notes, note.format(len(again))))
        if again
        else log
        for log, own, again in zip(logs, people, map(set, repeaters(people)), strict=True)
    ]


def _check_combinable(logs: Sequence[Log]) -> None:
    if len({log.simulated for log in logs}) > 1:
        raise UserError("Some sources hold simulated students and some real ones. Train on them separately.")
    outcomes = {(log.decisions["reward"].notna().any(), log.endings is None) for log in logs}
    if len(outcomes) > 1:
        raise UserError(
            "The sources are in different layouts (rewards, test scores, Chi's), so their outcomes are not "
            "on one scale. Train on them separately."
        )
    # A student counted twice would sit on both sides of a held-out test and flatter the policy.
    marks = [_fingerprints(log) for log in logs]
    for (first, ours), (second, theirs) in combinations(enumerate(marks, 1), 2):
        both = ours.keys() & theirs.keys()
        same = [student for student in sorted(both) if ours[student] == theirs[student]]
        # A few short episodes can be alike by chance.
        if len(same) > len(both) / 2:
            raise UserError(
                f"Sources {first} and {second} hold the same students, such as {same[0]!r}. "
                "Give each study once: its latest export holds all its phases."
            )


def _fingerprints(log: Log) -> dict[str, int]:
    first = log.decisions.groupby("student", sort=False).head(_ROWS_THAT_IDENTIFY)
    columns = first[["kc", "action", "seconds", "reward", *log.features]].round(1)
    rows = pd.util.hash_pandas_object(columns, index=False)
    return rows.groupby(first["student"], sort=False).sum().to_dict()
