"""Finds a log's files, and settles where its outcomes come from."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.tables import decisions as decision_table
from policies.tables import scores as score_table
from policies.tables.decision_log import LEFT_OUT, Log, for_training
from policies.tables.export_format import full_manifest, full_tables
from policies.tables.export_reader import is_unedited, read_export, read_exported_table, read_manifest, typed
from policies.tables.labels import flagged, respell
from policies.tables.sheet import Sheet, find_table, read_sheet

_EXPORTED = ("decisions", "transactions")


def read_log(path: Path | str, scores: Path | str | None = None) -> Log:
    """Reads an export folder or one table. `scores` names a file of test scores, to be the outcome."""
    notes: list[str] = []
    source = Path(path)
    if source.is_dir() and read_manifest(source) and not is_unedited(source):
        read_export(source, scores is not None)  # refuses impossible, missing and inconsistent values
    table = find_table(source, "decisions", notes) if source.is_dir() else source
    if table is None:
        raise UserError(f"{source} has no decisions.csv. Give a folder that `export` wrote, or one table.")
    log, sheet = decision_table.read_decisions(read_sheet(table, decision_table.REQUIRED))
    sheets = [sheet]
    manifest = read_manifest(table.parent) if table.stem.lower() in _EXPORTED else {}

    rewards = log.decisions["reward"]
    score_sheet = None
    if scores is not None:
        score_sheet = read_sheet(Path(scores), score_table.REQUIRED)
    elif rewards.nunique() < 2:
        score_sheet = _scores_nearby(sheet, notes)

    if score_sheet is not None:
        if rewards.notna().any():
            notes.append("The outcome is the test scores; the reward column is not used.")
        marks, kc_names = score_table.read_scores(score_sheet, log.decisions)
        log = replace(log, decisions=log.decisions.assign(reward=np.nan), scores=marks, kc_names=kc_names)
        if score_sheet is not sheet:
            sheets.append(score_sheet)
    elif rewards.isna().all():
        raise UserError(
            f"{table} has no outcome to learn from. Add a 'reward' column, or give test scores "
            "(student, pre, post, and kc if you have it) with --scores FILE or as scores.csv beside it."
        )
    elif rewards.nunique() == 1:
        notes.append(
            f"Every reward is {rewards.iloc[0]:g}, so only the length of an episode tells policies apart."
        )

    log = _with_tables_beside(log, table.parent, manifest, notes)
    marked: dict[str, set[str]] = {flag: set() for flag in LEFT_OUT}
    for each in sheets:
        for flag, students in marked.items():
            if (rows := flagged(each, flag)).any():
                students.update(score_table.students_of(each, log.decisions)[rows])
        notes += each.notes
    simulated = any(flagged(each, "simulated").any() for each in sheets)
    if log.participants is not None:
        simulated |= bool((log.participants["simulated"] == 1).any())
    log = for_training(replace(log, simulated=simulated, notes=tuple(dict.fromkeys(notes))), marked)
    if log.decisions.empty:
        raise UserError(f"Every student in {table} is a pilot or excluded, and so is not trained on.")
    return log


def _with_tables_beside(log: Log, folder: Path, manifest: dict[str, Any], notes: list[str]) -> Log:
    """Adds what an export holds besides decisions and scores: answers, participants and the manifest."""
    found: dict[str, pd.DataFrame] = {}
    for name, wanted in (("answers", log.kc_names), ("participants", manifest)):
        if wanted and (path := find_table(folder, name, notes)):
            frame = found[name] = read_exported_table(path, name, manifest or {"version": 1})
            frame["student"] = respell(frame["student"].to_numpy(object), log.decisions["student"].unique())
    tables = full_tables(found)
    if manifest:
        log = replace(log, manifest=full_manifest(manifest, tables | {"decisions": log.decisions}))
    if "answers" in found and not score_table.add_up(tables["answers"], log.scores):
        notes.append("answers.csv is not used, as it does not add up to scores.csv.")
        del found["answers"]
    kept: dict[str, Any] = {name: typed(tables[name]) for name in found}
    return replace(log, **kept)


def _scores_nearby(sheet: Sheet, notes: list[str]) -> Sheet | None:
    """Finds the table's own columns of scores, or else a scores file in its folder."""
    if sheet.find(*score_table.POST):
        notes.append("The test scores are read from the table's own columns.")
        return sheet
    found = find_table(sheet.path.parent, "scores", notes)
    if found is not None and sheet.path.stem.lower() != "decisions":
        notes.append(f"The test scores are read from {found.name}, beside the table.")
    return None if found is None else read_sheet(found, score_table.REQUIRED)
