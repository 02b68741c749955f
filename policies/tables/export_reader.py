"""Holds a study's tables and manifest in one shape, whether they come from a study file or an export."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.files import file_digest
from policies.runtime.features import FEATURES
from policies.tables.cells import header_key
from policies.tables.export_checks import checked
from policies.tables.export_format import (
    COLUMNS,
    FREE_TEXT,
    TEXT,
    VERSION,
    WHOLE,
    full_manifest,
    full_tables,
    in_order,
)
from policies.tables.labels import labels, respell
from policies.tables.seals import seals_of
from policies.tables.sheet import MANIFEST, find_table, read_sheet
from policies.text import cell_text

MAX_MANIFEST_BYTES = 5_000_000
_ROWS_AT_A_TIME = 20_000
_TYPED = ("text", "response")  # may hold any character
_MAY_BE_DELETED = ("questionnaires", "audit")
_MAY_BE_CUT = ("text", "ask", "last_active", "detail", "reason", "time", "kc_name")  # columns
_PANEL_ID = "[0-9a-fA-F]{20,}|A[A-Z0-9]{11,}"  # as of Prolific and CloudResearch, and of Mechanical Turk


class Export:
    """A study's data as the newest export format has them. What an older format lacks gets its default.

    frames: `decisions`, `scores`, `answers`, `participants`, `questionnaires` and `audit`, with pilots and
        excluded participants still in them, and rows in the order of their keys. Unknown text is "", and an
        unknown number NaN.
    manifest: the content of export.json. Its `version` stays that of the source.
    """

    def __init__(self, frames: Mapping[str, pd.DataFrame], manifest: Mapping[str, Any]) -> None:
        self.frames = {name: in_order(name, typed(frame)) for name, frame in full_tables(frames).items()}
        self.manifest = full_manifest(json.loads(json.dumps(manifest)), self.frames)  # tuples become lists


def typed(frame: pd.DataFrame) -> pd.DataFrame:
    """Gives each column the one type that it has in every source."""

    def column(name: str, cells: pd.Series) -> pd.Series:
        if name in TEXT:
            return cells.astype(object).where(cells.notna(), "").astype(str)
        try:
            numbers = cells.astype(float)
        except ValueError:
            return cells
        return numbers.astype(np.int64) if name in WHOLE and (numbers % 1 == 0).all() else numbers

    return pd.DataFrame({name: column(name, cells) for name, cells in frame.items()})


def read_export(folder: Path | str, marked_again: bool = False) -> Export:
    """Reads a folder that `export` wrote, and checks it if it was edited.

    Scores that were `marked_again` by hand are not checked against the answers.
    """
    folder = Path(folder)
    manifest = read_manifest(folder)
    if not manifest:
        raise UserError(f"{folder} has no {MANIFEST}. Give a study file, or a folder that `export` wrote.")
    paths = {name: path for name in COLUMNS if (path := find_table(folder, name, []))}
    if absent := [name for name in COLUMNS if name not in (*paths, *_MAY_BE_DELETED)]:
        raise UserError(f"{folder} has no {absent[0]}.csv. Export the study again.")
    frames = {name: read_exported_table(path, name, manifest) for name, path in paths.items()}
    if not is_unedited(folder):
        for frame in frames.values():
            frame["student"] = respell(frame["student"].to_numpy(object), frames["participants"]["student"])
        tables = {name: typed(frame) for name, frame in full_tables(frames).items()}
        counts = {name: len(frame) for name, frame in frames.items()}
        paths = {name: path for name, path in paths.items() if not (marked_again and name == "scores")}
        frames = checked(tables, full_manifest(manifest, tables), paths, counts)
    return Export(frames, manifest)


def is_unedited(folder: Path) -> bool:
    """Says whether the tables of an export are as they were written."""
    manifest, paths = read_manifest(folder), (find_table(folder, name, []) for name in COLUMNS)
    return all(_is_unchanged(path, manifest) for path in paths if path)


def read_manifest(folder: Path) -> dict[str, Any]:
    """Returns the content of a folder's export.json, or nothing if Tactician did not write one there."""
    path = folder / MANIFEST
    if not path.is_file():
        return {}
    try:
        if path.stat().st_size > MAX_MANIFEST_BYTES:
            raise ValueError(f"it is over {MAX_MANIFEST_BYTES / 1e6:g} MB")
        manifest = json.loads(path.read_bytes())
        if not isinstance(manifest, dict) or manifest.get("format") != "tactician-export":
            return {}
        if manifest["version"] > VERSION:
            raise UserError(f"{folder} was exported by a newer release of Tactician. Upgrade to read it.")
        full_manifest(manifest, full_tables({}))
    except (OSError, ValueError, RecursionError) as error:
        raise UserError(f"{path} cannot be read: {error}. Export the study again.") from error
    except (KeyError, TypeError, AttributeError) as error:
        raise UserError(f"{path} is not as `export` wrote it. Export the study again.") from error
    return manifest


def read_exported_table(path: Path, table: str, manifest: Mapping[str, Any]) -> pd.DataFrame:
    """Reads one table of an export, with its texts as they were before their spreadsheet guard.

    The index is each row's number in the file.
    """
    if _is_unchanged(path, manifest):
        frame = pd.read_csv(path, **_as_written(path))
        frame.index += 2
    else:
        frame = _edited_table(path, table, manifest["version"])
    for name in FREE_TEXT.intersection(frame.columns):
        cells = frame[name].astype(str)
        frame[name] = cells.map(cell_text) if manifest["version"] > 1 else cells.str.removeprefix("'")
    return frame


def seals_in(folder: Path) -> dict[str, Any]:
    """Returns the checksums of tables that have just been exported."""
    people, decisions = folder / "participants.csv", folder / "decisions.csv"
    with pd.read_csv(decisions, chunksize=_ROWS_AT_A_TIME, **_as_written(decisions)) as parts:
        return seals_of(pd.read_csv(people, **_as_written(people)), parts)


def _as_written(path: Path) -> dict[str, Any]:
    """Gives the options under which pandas reads an unedited table exactly."""
    gaps = dict.fromkeys(set(pd.read_csv(path, nrows=0).columns) - TEXT, "")
    return {"dtype": dict.fromkeys(TEXT, str), "keep_default_na": False, "na_values": gaps}


def _is_unchanged(path: Path, manifest: Mapping[str, Any]) -> bool:
    digests = manifest.get("sha256")
    try:
        digest = file_digest(path)
    except OSError:  # the reader of edited tables explains it
        return False
    return isinstance(digests, dict) and digests.get(path.name) == digest


def _edited_table(path: Path, table: str, version: int) -> pd.DataFrame:
    """Reads a table that was saved again, with the checks that any spreadsheet's file gets."""
    written = [name for name, default in COLUMNS[table].items() if default is None or version > 1]
    needed = [name for name in written if name not in _MAY_BE_CUT and (name != "entry" or version > 2)]
    required = [(header_key(name),) for name in needed]
    sheet = read_sheet(path, required, verbatim=FREE_TEXT, may_be_empty=True)
    known = {header_key(name): name for name in (*COLUMNS[table], *TEXT, *FEATURES)}
    columns: dict[str, Any] = {}
    for each in (each for each in sheet.columns if each.key):
        key, name = each.key, known.get(each.key, each.name)
        column = sheet.require(key) if key in known and name not in _TYPED else each
        if name == "student" and table != "audit":
            columns[name] = labels(sheet, column)
        elif name in TEXT or (
            key not in known and not sheet.is_numeric(column) and not column.missing().all()
        ):
            columns[name] = column.cells()
        else:
            columns[name] = sheet.numbers(column)
    cut = {name: "" for name in written if name not in columns and name in _MAY_BE_CUT}
    return pd.DataFrame(columns | cut, index=sheet.rows)


def check_poolable(manifests: Sequence[Mapping[str, Any]], mixed: bool = False) -> None:
    """Refuses one study given twice and, unless `mixed`, studies that did not measure the same thing."""
    for (first, ours), (second, theirs) in combinations(enumerate(manifests, 1), 2):
        if ours and theirs and ours["study"] == theirs["study"]:
            raise UserError(
                f"Sources {first} and {second} are the same study, and hold the same students. "
                "Give each study once: its latest export holds all its phases."
            )
    for first, second, what in () if mixed else differences(manifests):
        raise UserError(
            f"Sources {first} and {second} ran different {what}, so their scores may not be comparable. "
            f"{'Amend them alike' if what.startswith('test') else 'Use them separately'}, or add --mixed to "
            "pool them anyway."
        )


def differences(manifests: Sequence[Mapping[str, Any]]) -> Iterator[tuple[int, int, str]]:
    """Yields the numbers of each two studies that differ in their course, protocol or marking, and how."""
    numbered = [(number, manifest) for number, manifest in enumerate(manifests, 1) if manifest]
    for (first, ours), (second, theirs) in combinations(numbered, 2):
        same = {
            what: ours[key] == theirs[key] if ours[key] and theirs[key] else None
            for what in ("course", "protocol", "amended", "keys")
            for key in [f"{what}_digest"]
        }
        same["course"] = same["amended"] or same["course"]
        titles = {
            "course": (ours["course"], theirs["course"]),
            "protocol": (ours["protocol"]["name"], theirs["protocol"]["name"]),
        }
        for what, (our_title, their_title) in titles.items():
            if not (our_title == their_title if same[what] is None else same[what]):
                named = f"{our_title!r} and {their_title!r}"
                named = f"two versions of {our_title!r}" if our_title == their_title else named
                yield first, second, f"{what}s ({named})"
        if ours["voided"] != theirs["voided"]:
            yield first, second, "tests (not the same parts were voided)"
        elif (ours["amendments"] or theirs["amendments"]) and not same["keys"]:
            unsure = ", and an export of format 2 does not say how" * (same["keys"] is None)
            yield first, second, f"test keys (a study was amended{unsure})"


def repeaters(participants: Sequence[pd.DataFrame]) -> list[set[str]]:
    """Returns, for each site, the panel ids of those who had already started at another.

    Ids such as s01 are alike by chance, so only those in the shape of a panel's are taken for one person.
    """
    if len(participants) < 2:
        return [set() for _ in participants]
    people = pd.concat([rows.assign(site=site) for site, rows in enumerate(participants)])
    people = people[
        people["student"].str.fullmatch(_PANEL_ID) & (people["pilot"] == 0) & people["phase"].notna()
    ]
    people = people.sort_values("last_active", kind="stable")
    again = people[people["student"].str.lower().duplicated()]
    return [set(again.loc[again["site"] == site, "student"]) for site in range(len(participants))]
