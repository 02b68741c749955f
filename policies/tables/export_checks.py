"""Refuses an edited export whose values are impossible, missing, or at odds with its other tables.

Rows may be in any order, ids replaced, columns added and scores rounded to two decimals.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.runtime.features import FEATURES
from policies.runtime.tactics import ELICIT_TELL
from policies.tables import seals
from policies.tables.cells import quoted
from policies.tables.export_format import COLUMNS, KEYS, NEARLY_ALL, TEXT, WHOLE, YES_OR_NO

_ROUNDING = 0.0051
_TESTS = {"pretest": "pre", "posttest": "post", "delayed": "delayed"}
_SHARES = {"pre", "post", "delayed", "score", "score_at_time", "probability"}
_SIGNED = {"certainty", "challenge"}  # features
_UP_TO_1 = re.compile("share|difficulty|pretest|mastery|last_|challenge")
_MAY_BE_EMPTY = {"pre", "post", "nlg", "delayed", "correct", "value", "stratum", "idle_days", "phase"}
_SCORES = {"correct": 1, "incomplete": 0.5, "wrong": 0, "dont_know": 0, "unclear": 0}
_OF_A_PERSON = ("phase", "arm", "pilot", "simulated", "excluded", "form")
_OF_A_DECISION = ("kind", "step", "main_kc", "policy", "rule", "action", "probability", "correct", "seconds")
_ADVICE = (
    "Undo the edit, or export again. To leave someone out or change a mark, use `exclude`, `amend` or `mark` "
    "on the study; to publish, `export --public`."
)


@dataclass(frozen=True)
class _Table:
    """A table whose index is each row's number in its file."""

    path: Path
    rows: pd.DataFrame

    def refuse(self, faulty: Any, column: str, fault: str, expected: Any = None) -> None:
        """Stops at the first faulty row. `fault` may hold {}, for that row's `expected` value."""
        if not (faulty := np.asarray(faulty, dtype=bool)).any():
            return
        at, others = faulty.argmax(), faulty.sum() - 1
        cell = _shown(self.rows[column].iloc[at])
        fault = fault if expected is None else fault.format(_shown(np.asarray(expected)[at]))
        raise UserError(
            f"{self.path}, row {self.rows.index[at]}{f' and {others:,} more' if others else ''}: "
            f"{column!r} is {cell}, {fault}. {_ADVICE}"
        )

    def expect(self, column: str, expected: Any, source: str, where: Any = True) -> None:
        given, expected = self.rows[column].to_numpy(), np.asarray(expected)
        if column in TEXT:
            alike = given == expected
        else:
            alike = np.isclose(given.astype(float), expected.astype(float), 0, _ROUNDING, equal_nan=True)
        self.refuse(~alike & where, column, f"but by {source} it is {{}}", expected)


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value) if value else "empty"
    return "empty" if value != value or value is None else f"{value:.10g}"


def checked(
    frames: Mapping[str, pd.DataFrame],
    manifest: Mapping[str, Any],
    paths: Mapping[str, Path],
    counts: Mapping[str, int],
) -> dict[str, pd.DataFrame]:
    """Returns the tables, with any rounded score made exact. `counts` are the files' numbers of rows."""
    tables = {name: _Table(path, frames[name]) for name, path in paths.items()}
    people = frames["participants"].set_index("student")
    for name, table in tables.items():
        if name not in ("participants", "audit"):
            table.refuse(~table.rows["student"].isin(people.index), "student", "whom participants.csv lacks")
        _check_cells(name, table)
    _check_arms(tables["participants"], manifest)
    for name in ("decisions", "scores", "answers", "questionnaires"):
        for column in _OF_A_PERSON if name in tables else ():
            if column in COLUMNS[name] and (manifest["version"] > 1 or COLUMNS[name][column] is None):
                tables[name].expect(column, people.loc[frames[name]["student"], column], "participants.csv")
    _check_decisions(tables["decisions"], tables["participants"], manifest)
    exact = _check_scores(tables, manifest) if "scores" in tables else {}
    if "questionnaires" in tables:
        asked = frames["questionnaires"]
        points = pd.to_numeric(asked["response"].where(asked["kind"] == "scale"), errors="coerce")
        tables["questionnaires"].expect("value", points, "its response")
    if "audit" in tables:
        _check_exclusions(tables["audit"], tables["participants"])
    for name, table in tables.items():
        if counts[name] != (written := manifest.get("rows", {}).get(f"{name}.csv", counts[name])):
            raise UserError(
                f"{table.path} has {counts[name]:,} rows, and was exported with {written:,}. {_ADVICE}"
            )
    if isinstance(manifest.get("seals"), dict):
        _check_seals(tables["decisions"], tables["participants"], manifest["seals"])
    return dict(frames) | exact


def _check_cells(name: str, table: _Table) -> None:
    rows = table.rows
    for column in (column for column in COLUMNS[name] if column not in TEXT):
        values = rows[column]
        table.refuse(values.isna() & (column not in _MAY_BE_EMPTY), column, "but every row has one")
        if column in YES_OR_NO:
            table.refuse(values.notna() & ~values.isin([0, 1]), column, "and must be 0 or 1")
        elif column in _SHARES:
            table.refuse((values < 0) | (values > 1), column, "and must be from 0 to 1")
        elif column != "nlg":
            table.refuse((values < 0) | np.isinf(values), column, "and must be 0 or more")
        table.refuse((values % 1 > 0) & (column in WHOLE), column, "and must be a whole number")
    for feature in filter(rows.__contains__, FEATURES if name == "decisions" else ()):
        table.refuse(rows[feature].isna(), feature, "but every row has one")
        least = -1 if feature in _SIGNED else 0
        table.refuse(rows[feature] < least, feature, f"and must be {least} or more")
        table.refuse((rows[feature] > 1) & bool(_UP_TO_1.search(feature)), feature, "and must be 1 or less")
    for key in KEYS[name]:
        table.refuse(rows[key] == "", key, "but every row has one")
    table.refuse(
        rows.duplicated(KEYS[name]),
        KEYS[name][-1],
        f"and an earlier row has the same {', '.join(KEYS[name])}",
    )


def _check_arms(table: _Table, manifest: Mapping[str, Any]) -> None:
    rows = table.rows
    runs = {
        (phase["phase"], run["arm"], run["policy"]) for phase in manifest["phases"] for run in phase["runs"]
    }
    table.refuse(
        rows["phase"].notna() & ~rows["phase"].isin([run[0] for run in runs]),
        "phase",
        "which the study lacks",
    )
    placed = zip(rows["phase"], rows["arm"], rows["policy"], strict=True)
    unknown = [any(run[1:]) and run not in runs for run in placed]
    table.refuse(unknown, "policy", "which that phase did not run in the arm {}", rows["arm"])
    forms = ["", *manifest["protocol"]["forms"]]
    table.refuse(~rows["form"].isin(forms), "form", "which the protocol lacks")
    table.refuse(
        rows["training_seconds"] > rows["seconds"] + 1, "training_seconds", "more than all their seconds"
    )


def _check_decisions(table: _Table, participants: _Table, manifest: Mapping[str, Any]) -> None:
    rows, people = table.rows, participants.rows.set_index("student")
    known = [(kind, action) for kind, actions in manifest["decisions"].items() for action in actions]
    table.refuse(~rows["kind"].isin(list(manifest["decisions"])), "kind", "which the study lacks")
    pairs = pd.MultiIndex.from_frame(rows[["kind", "action"]])
    table.refuse(~pairs.isin(known), "action", "which is no action of {}", rows["kind"])
    told = (rows["kind"] == ELICIT_TELL) & (rows["action"] == "tell")
    table.refuse(told & rows["correct"].notna(), "correct", "but a step that was told has no answer")
    table.refuse(rows["probability"] == 0, "probability", "but the action was taken")
    table.refuse(
        ~rows["decision"].between(1, people.loc[rows["student"], "decisions"].to_numpy()),
        "decision",
        "beyond their number in participants.csv",
    )
    main = rows[rows["kc"] == rows["main_kc"]].drop_duplicates(["student", "decision"])
    first = main.set_index(["student", "decision"]).reindex(
        pd.MultiIndex.from_frame(rows[["student", "decision"]])
    )
    table.refuse(first["kc"].isna(), "main_kc", "but that decision has no row for this KC")
    for column in _OF_A_DECISION:
        table.expect(column, first[column], "the row of that decision's main KC")
    for column in filter(rows.__contains__, ("main_kc", "step_difficulty")):
        table.expect(column, rows.groupby("step")[column].transform("first"), "another row of that step")
    made = main["student"].value_counts().reindex(people.index, fill_value=0)
    participants.expect("decisions", made, f"the rows of {table.path.name}")
    ran, by = people.loc[rows["student"], "policy"].to_numpy(), rows["policy"].str.split("/").str[0]
    in_python = [each["name"] for each in manifest["policies"] if each["method"] == "python"]
    # The coin takes over the decisions that a control or a policy has no rule for.
    table.refuse(
        (by != ran) & (by != "coin") & ~np.isin(ran, in_python), "policy", "but their arm ran {}", ran
    )
    steps = main[main["kind"] == ELICIT_TELL]
    spent = (steps["seconds"] - _ROUNDING).groupby(steps["student"]).sum().reindex(people.index, fill_value=0)
    short = people["training_seconds"] + 1 < spent
    participants.refuse(
        short, "training_seconds", f"but their steps in {table.path.name} took {{}}", spent.round()
    )


def _check_scores(tables: Mapping[str, _Table], manifest: Mapping[str, Any]) -> dict[str, pd.DataFrame]:
    answers, scores, participants = tables["answers"], tables["scores"], tables["participants"]
    marks, source = answers.rows, answers.path.name
    forms, voided = manifest["protocol"]["forms"], set(manifest["voided"])
    parts = {
        (form, stage, part)
        for form in forms
        for stage, own in forms[form].items()
        for part in {*own} - voided
    }
    answers.refuse(~marks["verdict"].isin(list(_SCORES)), "verdict", "which is no verdict")
    unfinished = (marks["verdict"] == "incomplete") & (marks["score"] == 0)  # more than the unit was missing
    answers.expect("score", marks["verdict"].map(_SCORES), "its verdict", ~unfinished)
    answers.refuse(
        (marks["waiting"] == 1) & (marks["verdict"] != "unclear"), "waiting", "but the answer was not unclear"
    )
    asked = [key in parts for key in zip(marks["form"], marks["stage"], marks["part"], strict=True)]
    answers.refuse(~np.array(asked, dtype=bool), "part", "which is not in that form's {}", marks["stage"])
    answers.expect("kcs", marks.groupby("part")["kcs"].transform("first"), "another answer to that part")
    sizes, people, by_kc = Counter(key[:2] for key in parts), participants.rows.copy(), scores.rows.copy()
    for stage, column in _TESTS.items():
        given = marks[marks["stage"] == stage]
        test = given.groupby("student")["score"].agg(["size", "mean"]).reindex(people["student"])
        needed = [sizes[form, stage] * (1 if stage == "pretest" else NEARLY_ALL) for form in people["form"]]
        if manifest["version"] == 1:  # which scored only whole tests, and does not list their parts
            needed = np.where(people[column].notna(), 0, np.inf).tolist()
        whole = test["mean"].where(test["size"] >= needed)
        participants.expect(column, whole, source)
        given = given[given["student"].isin(whole.dropna().index)]
        means = (
            given.assign(kc=given["kcs"].str.split()).explode("kc").groupby(["student", "kc"])["score"].mean()
        )
        means = means.reindex(pd.MultiIndex.from_frame(by_kc[["student", "kc"]]))
        scores.expect(column, means, source)
        people[column], by_kc[column] = whole.to_numpy(), means.to_numpy()
        if stage == "posttest":
            participants.expect("post_parts", test["size"].fillna(0), source)
    for table, exact in ((participants, people), (scores, by_kc)):
        table.expect("nlg", (exact["post"] - exact["pre"]) / (1 - exact["pre"]).replace(0, np.nan), source)
    scores.expect(
        "parts", by_kc.groupby(["form", "kc"])["parts"].transform("first"), "another row of that KC"
    )
    scores.expect("kc_name", by_kc.groupby("kc")["kc_name"].transform("first"), "another row of that KC")
    return {"participants": people, "scores": by_kc}


def _check_exclusions(audit: _Table, participants: _Table) -> None:
    rows, people = audit.rows, participants.rows
    audit.refuse(~rows["student"].isin(["", *people["student"]]), "student", "whom participants.csv lacks")
    ruled = rows[rows["action"].isin(["exclude", "include"])].sort_values("entry")
    last = ruled.groupby("student")["action"].last()
    participants.expect("excluded", last.reindex(people["student"]) == "exclude", audit.path.name)


def _check_seals(decisions: _Table, participants: _Table, written: Mapping[str, Any]) -> None:
    sums = pd.Series(seals.person_sums(participants.rows))
    exported = sums.map(Counter(seals.unpacked(written, "participants").tolist()))
    columns = f"{', '.join(seals.OF_PEOPLE[:-1])} or {seals.OF_PEOPLE[-1]}"
    surplus = sums.groupby(sums).cumcount() >= exported
    participants.refuse(surplus, "student", f"whose {columns} is not as it was exported")

    present = [name for name in written["columns"] if name in decisions.rows]  # a feature may be deleted
    cells = seals.decision_cells(decisions.rows, participants.rows, present)
    for name, total in zip(present, cells.sum(axis=0).tolist(), strict=True):
        if f"{total:x}" == written["columns"][name]:
            continue
        if written["rows"] and len(present) == len(written["columns"]):
            changed = ~np.isin(seals.row_sums(cells), seals.unpacked(written, "rows"))
            decisions.refuse(changed, name, "and that column is not as it was exported")
        raise UserError(f"{decisions.path}: the column {name!r} is not as it was exported. {_ADVICE}")
