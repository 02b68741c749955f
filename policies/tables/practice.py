"""Reads what students practised and got right, from any log, and the ways in which its steps are tagged."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, combinations
from pathlib import Path

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.runtime.tactics import ELICIT_TELL
from policies.tables.cells import MISSING, parse_number, quoted
from policies.tables.datashop_layout import JOIN, TUTOR_ACTION, first_attempts, is_datashop, kc_models
from policies.tables.decision_log import LEFT_OUT, Log
from policies.tables.decisions import without_duplicates
from policies.tables.labels import KC, STUDENT, flagged, labels, lower_case, plain, respell
from policies.tables.sheet import Sheet, read_sheet
from policies.tables.time_order import in_time_order

COURSE = "course"  # the name of a log's own tagging
_CORRECT = ("correct", "iscorrect", "firstattempt", "correctfirstattempt", "outcome", "success")
_PROBLEM = ("problem", "problemname", "problemid")
_STEP = ("step", "stepname", "stepid", "item", "itemid", "question", "questionid")
_TOLD = -1.0  # as pyBKT writes a step with no response
_MARKS = (
    dict.fromkeys(("correct", "right", "ok"), 1.0)
    | dict.fromkeys(("incorrect", "wrong", "error", "bug", "hint", "initial_hint", "hint_level_change"), 0.0)
    | {"study": _TOLD, "unknown": np.nan}
)


@dataclass(frozen=True, eq=False)
class Practice:
    """Each step that a student met, with each student's rows in time order.

    steps: `student`, `problem`, `step`, `correct` (of the first attempt: 1, 0 or NaN) and `told`.
    taggings: by name, each row's KCs, joined by `~~` with the main one first; "" where it has none.
    by_coin: whether a coin alone decided which steps were told.
    """

    steps: pd.DataFrame
    taggings: Mapping[str, np.ndarray]
    kc_names: Mapping[str, str] = field(default_factory=dict)
    simulated: bool = False
    by_coin: bool = False
    notes: tuple[str, ...] = ()


def practice_of(log: Log) -> Practice:
    """Returns the steps of a study's log."""
    rows = log.decisions[log.decisions["kind"] == ELICIT_TELL]
    rows = rows.iloc[np.lexsort((rows["kc"], rows["kc"] != rows["main_kc"], rows["decision"]))]
    steps, kcs = _one_row_a_step(rows, rows["kc"].to_numpy(object), rows["decision"].to_numpy())
    # A step's id is unique in its course, and a remedial step may come in several problems.
    steps = steps[["student", "step", "correct"]].assign(problem="", told=steps["action"] == "tell")
    by_coin = bool((rows["probability"] == 0.5).all())
    return Practice(steps, {COURSE: kcs}, log.kc_names, log.simulated, by_coin, log.notes)


def read_practice(path: Path) -> Practice:
    """Reads a plain table, or DataShop's transactions or student-step file."""
    sheet = _steps_only(read_sheet(path, (STUDENT, _CORRECT)))
    marks = _marks(sheet)
    told = marks == _TOLD
    if action := sheet.find(*TUTOR_ACTION, *["action"] * (not is_datashop(sheet))):
        told |= pd.Series(np.isnan(marks)).groupby(lower_case(action)).transform("all").to_numpy()
    sheet.note(np.isnan(marks) & ~told, "a step with no outcome counts as practice, but not as an answer.")
    steps = pd.DataFrame(
        {"student": labels(sheet, sheet.require(*STUDENT)), **_step_ids(sheet)}
        | {"correct": np.where(told, np.nan, marks), "told": told}
    )
    taggings = _taggings(sheet, COURSE)
    counter = sheet.find("decision") if sheet.find("mainkc") else sheet.find("orderid")
    if counter and list(taggings) == [COURSE]:  # a step with several KCs has a row for each
        steps, taggings[COURSE] = _one_row_a_step(steps, taggings[COURSE], counter.codes)
    chances = sheet.find("probability", "cfprobability")
    by_coin = chances is not None and set(sheet.numbers(chances)[~chances.missing()]) == {0.5}
    simulated = any(flagged(sheet, key).any() for key in ("simulated", "cfsimulated"))
    return Practice(steps, taggings, {}, simulated, by_coin, tuple(sheet.notes))


def pooled(logs: Sequence[Practice]) -> Practice:
    """Joins logs, with the taggings that all of them have. The same id in two logs is two students."""
    if len(logs) == 1:
        return logs[0]
    if len({log.simulated for log in logs}) > 1:
        raise UserError("Some sources hold simulated students and some real ones. Use them separately.")
    if any(one.steps.equals(other.steps) for one, other in combinations(logs, 2)):
        raise UserError("Two of the sources hold the same rows. Give each log once.")
    shared = [name for name in logs[0].taggings if all(name in log.taggings for log in logs)]
    steps = [
        log.steps.assign(student=f"{number}:" + log.steps["student"]) for number, log in enumerate(logs, 1)
    ]
    return Practice(
        pd.concat(steps, ignore_index=True),
        {name: np.concatenate([log.taggings[name] for log in logs]) for name in shared},
        {kc: name for log in logs for kc, name in log.kc_names.items()},
        logs[0].simulated,
        all(log.by_coin for log in logs),
        (*(note for log in logs for note in log.notes), "The same id in two sources counts as two students."),
    )


def with_tagging(practice: Practice, path: Path) -> Practice:
    """Adds the taggings in a table of steps and KCs. A step that it leaves out keeps the log's own KCs."""
    sheet = read_sheet(path, ((*_STEP, *_PROBLEM),))
    own = next(iter(practice.taggings.values()), np.full(len(practice.steps), "", object))
    given = _q_matrix(sheet, path.stem) or _taggings(sheet, path.stem, JOIN.join(pd.unique(own)).split(JOIN))
    if not any(cells.any() for cells in given.values()):
        raise UserError(f"{path} has no column 'kc', or it is empty. Add it, with each step's KCs.")
    listed = pd.DataFrame(_step_ids(sheet))
    listed["problem"] = listed["problem"].mask(listed["problem"] == "").ffill().fillna("")  # merged cells
    in_full = listed["problem"] + "/" + listed["step"]  # as a course's log names its steps
    listed["step"] = in_full.where(in_full.isin(practice.steps["step"]), listed["step"])
    keys = [key for key in ("problem", "step") if listed[key].any() and practice.steps[key].any()]
    if not keys:
        raise UserError(f"The log does not name its steps as {path} does. Give both a column 'step'.")
    for key in keys:
        listed[key] = respell(listed[key].to_numpy(object), practice.steps[key].unique())
    listed_steps, met = (pd.MultiIndex.from_frame(table[keys]) for table in (listed, practice.steps))
    if not (found := met.isin(listed_steps)).any():
        raise UserError(
            f"{path} has none of the log's steps: it has {quoted(' '.join(listed_steps[0]))} where the log "
            f"has {quoted(' '.join(met[0]))}. Use the same ids in both."
        )
    sheet.note(~listed_steps.isin(met), "nobody in the log met this step.")
    if absent := met[~found].nunique():
        sheet.notes.append(f"Steps that {path.name} leaves out keep the log's own KCs: {absent:,}.")
    taggings = dict(practice.taggings)
    for name, cells in given.items():
        by_step = pd.Series(cells).groupby([listed[key] for key in keys]).agg(JOIN.join)
        by_step.index = pd.MultiIndex.from_frame(by_step.index.to_frame())
        while name in taggings:
            name = f"{name} ({path.name})"
        taggings[name] = _tidied(np.where(found, by_step.reindex(met).to_numpy(object), own))
    return replace(practice, taggings=taggings, notes=(*practice.notes, *sheet.notes))


def _steps_only(sheet: Sheet) -> Sheet:
    """Keeps, in time order, the rows that are steps of those who count."""
    sheet = in_time_order(without_duplicates(sheet, quietly=True))
    for flag, who in LEFT_OUT.items():
        if (rows := flagged(sheet, flag) | flagged(sheet, f"cf{flag}")).any():
            sheet.note(rows, f"{who.lower()} are left out.")
            sheet = sheet.keep(~rows)
    for key, wanted in (("kind", ELICIT_TELL), ("levelstage", "training")):  # as in Tactician's own files
        if (column := sheet.find(key)) and wanted in column.texts:
            sheet = sheet.keep(column.cells() == wanted)
    if is_datashop(sheet) and not sheet.find("firstattempt"):
        action = sheet.find(*TUTOR_ACTION)
        sheet = sheet.keep(~sheet.require(*_CORRECT).missing() | (~action.missing() if action else False))
        sheet = sheet.keep(first_attempts(sheet))
        sheet.notes.append("Only the first attempt at a step counts, and a hint counts as wrong.")
    return sheet


def _marks(sheet: Sheet) -> np.ndarray:
    column = sheet.require(*_CORRECT)
    words = (_MARKS.get(plain(text), parse_number(text.replace(",", "."), ".")) for text in column.texts)
    marks = np.array([np.inf if mark is None else mark for mark in words])[column.codes]
    sheet.refuse(
        (marks != _TOLD) & ((marks < 0) | (marks > 1)),
        column,
        "Write 1 or 'correct' for a right first attempt, and 0 or 'incorrect' for a wrong one.",
    )
    sheet.note((marks > 0) & (marks < 1), "partial credit counts as wrong.")
    return np.floor(marks)


def _step_ids(sheet: Sheet) -> dict[str, np.ndarray]:
    """Reads `problem` and `step`, each "" if absent. DataShop's `Step ID` yields to its `Step Name`."""
    columns = {"problem": sheet.find(*_PROBLEM), "step": sheet.find(*_STEP)}
    blank = np.full(len(sheet.rows), "", object)
    return {
        key: respell(column.cells(), column.texts[::-1]) if column else blank
        for key, column in columns.items()
    }


def _taggings(sheet: Sheet, name: str, known: Iterable[str] = ()) -> dict[str, np.ndarray]:
    """Reads each `KC (NAME)` column, or else the plain columns of KCs, which are given `name`.

    In those, `;` and `|` also part a step's KCs, as do commas and spaces between KCs that occur alone.
    """
    if models := kc_models(sheet):
        return {name: _tidied(cells) for name, cells in models.items()}
    numbered = [sheet.legible(each) for each in sheet.columns if re.fullmatch(r"(kc|skill)\d", each.key)]
    if not (columns := list(filter(None, [sheet.find(*KC), *numbered]))):
        return {}
    codes, texts = pd.factorize(np.sum([column.cells() + JOIN for column in columns], axis=0))
    lists = [re.split(f"[;|]|{JOIN}", text) for text in texts]
    alone = {kc.strip().casefold() for kc in chain(known, *lists)}

    def parted(kc: str) -> str:
        splits = (re.split(marks, kc.strip()) for marks in (r"\s*[,+]\s*", r"[\s,+]+"))
        return JOIN.join(
            next((each for each in splits if each[1:] and alone >= {*map(str.casefold, each)}), [kc])
        )

    return {name: _tidied(np.array([JOIN.join(map(parted, kcs)) for kcs in lists], object)[codes])}


def _q_matrix(sheet: Sheet, name: str) -> dict[str, np.ndarray]:
    """Reads a table that has a column for each KC, with 1 or x at its steps."""
    kcs = [each for each in sheet.columns if each.key not in ("", *_STEP, *_PROBLEM)]
    kcs = [each for each in kcs if {*lower_case(each)} <= {"", "0", "1", "x"}]
    if len(kcs) < 2 or kc_models(sheet) or sheet.find(*KC):
        return {}
    cells = [np.where(np.isin(each.cells(), ["", "0"]), "", each.name + JOIN).astype(object) for each in kcs]
    return {name: np.sum(cells, axis=0)}


def _tidied(cells: np.ndarray) -> np.ndarray:
    """Drops empty and repeated KCs, and gives one spelling to those that differ only in case or spacing."""
    codes, texts = pd.factorize(cells)
    parted = [
        [kc.strip() for kc in text.split(JOIN) if kc.strip().casefold() not in MISSING] for text in texts
    ]
    every = np.array(list(dict.fromkeys(kc for kcs in parted for kc in kcs)), object)
    spelling = dict(zip(every, respell(every, every[::-1]), strict=True))
    return np.array([JOIN.join(dict.fromkeys(spelling[kc] for kc in kcs)) for kcs in parted], object)[codes]


def _one_row_a_step(rows: pd.DataFrame, kcs: np.ndarray, step: np.ndarray) -> tuple[pd.DataFrame, np.ndarray]:
    """Joins the rows that have the same student and number."""
    joined = pd.Series(kcs + JOIN, dtype=object).groupby([rows["student"].to_numpy(), step], sort=False).sum()
    first = ~pd.DataFrame({"student": rows["student"].to_numpy(), "step": step}).duplicated().to_numpy()
    return rows[first].reset_index(drop=True), _tidied(joined.to_numpy(object))
