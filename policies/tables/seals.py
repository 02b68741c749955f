"""Makes the checksums by which an edit shows, in the cells of an export that no other table can confirm.

They depend neither on ids nor on the order of rows, nor on how a spreadsheet writes a number or a word.
"""

from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

import numpy as np
import pandas as pd

from policies.runtime.features import FEATURES
from policies.tables.cells import clean, header_key
from policies.tables.export_format import TEXT

OF_PEOPLE = (
    "phase", "policy", "decisions", "stage", "consent", "stratum", "training_end", "flags", "seconds",
    "training_seconds", "idle_days",
)  # fmt: skip
OF_DECISIONS = (
    "decision", "kc", "kind", "problem", "step", "main_kc", "policy", "rule", "action", "probability",
    "correct", "seconds", *FEATURES,
)  # fmt: skip
_DECIMALS = 4
_MOST_ROWS = 400_000  # with more, the manifest would be too long, and an edit is known by its column alone
_ROW = ">u4"


def seals_of(people: pd.DataFrame, decisions: Iterable[pd.DataFrame]) -> dict[str, Any]:
    """Returns the manifest's checksums: of each participant, and of the decisions' rows and columns.

    The decisions may come a part at a time.
    """
    rows, totals = [], np.zeros(len(OF_DECISIONS), np.uint64)
    for part in decisions:
        cells = decision_cells(part, people, OF_DECISIONS)
        rows.append(row_sums(cells))
        totals += cells.sum(axis=0)
    return {
        "participants": _packed(person_sums(people)),
        "rows": _packed(np.concatenate(rows)) if sum(map(len, rows)) <= _MOST_ROWS else "",
        "columns": {name: f"{total:x}" for name, total in zip(OF_DECISIONS, totals.tolist(), strict=True)},
    }


def person_sums(people: pd.DataFrame) -> np.ndarray:
    return row_sums(_cells(people, OF_PEOPLE))


def decision_cells(decisions: pd.DataFrame, people: pd.DataFrame, columns: Iterable[str]) -> np.ndarray:
    """Returns [rows, columns] of hashes, each tied to its student, decision and KC."""
    student = pd.Series(person_sums(people), people["student"])[decisions["student"]].to_numpy(np.uint64)
    place = student + _cells(decisions, ("decision", "kc")).sum(axis=1)
    return _mixed(_cells(decisions, columns) + place[:, None])


def row_sums(cells: np.ndarray) -> np.ndarray:
    return cells.sum(axis=1).astype(np.uint32)


def unpacked(seals: Mapping[str, str], key: str) -> np.ndarray:
    return np.frombuffer(bytes.fromhex(seals[key]), _ROW).astype(np.uint32)


def _packed(sums: np.ndarray) -> str:
    return np.sort(sums).astype(_ROW).tobytes().hex()


def _cells(rows: pd.DataFrame, columns: Iterable[str]) -> np.ndarray:
    def hashed(name: str) -> np.ndarray:
        if name in TEXT:
            codes, texts = pd.factorize(rows[name])
            values = np.array([crc32(header_key(clean(text)).encode()) for text in texts], np.uint64)[codes]
        else:
            numbers = np.rint(rows[name].to_numpy(float) * 10**_DECIMALS) + 0.0  # no negative zero
            values = np.nan_to_num(numbers, nan=0.5).view(np.uint64)
        return _mixed(values ^ np.uint64(crc32(name.encode())))

    return np.column_stack([hashed(name) for name in columns])


def _mixed(values: np.ndarray) -> np.ndarray:
    """Scrambles each number's bits, as SplitMix64 does."""
    values = (values ^ (values >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> 27)) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> 31)
