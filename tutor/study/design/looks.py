"""Counts the looks at a round's outcomes: the different sets of its finishers that were analysed."""

import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tutor.study.design.audit import closed_at
from tutor.study.settings import digest
from tutor.study.storage.errors import StudyError
from tutor.study.storage.study import Study

WAIT_SECONDS = 5  # a study that stays locked must not stop its own analysis


def record_look(study: Study, command: str, phase: int, finishers: Iterable[str]) -> int:
    """Records that `command` analysed these finishers of a phase. Returns its looks, this one included."""
    people = sorted(set(finishers))
    key = digest("\n".join([study.settings.id, *people]))
    with suppress(StudyError), study.writing(WAIT_SECONDS) as db:  # a read-only copy can still be analysed
        db.execute(
            "INSERT OR IGNORE INTO looks VALUES (?, ?, ?, ?, ?, ?)",
            (command, phase, key, len(people), time.time(), bool(closed_at(study))),
        )
    others = "SELECT count(*) FROM looks WHERE command = ? AND phase = ? AND digest != ?"
    return 1 + int(study.value(others, command, phase, key))


def looks(study: Study) -> list[dict[str, Any]]:
    """Lists each look's command, phase, finishers and time, and whether the study was closed."""
    return study.rows("SELECT command, phase, finishers, time, closed FROM looks ORDER BY rowid")
