"""Gives a study, or students in memory, as the data frames that the trainer and the results read."""

import time
from collections.abc import Iterable

import pandas as pd

from tutor.course.model import Course
from tutor.course.protocol import Protocol
from tutor.course.protocol_file import load_protocol
from tutor.dialogue.agenda import Agendas
from tutor.export.codebook import codebook
from tutor.export.rows import Record, Row, Rows, audit_rows, records
from tutor.study import Study

_TABLES = ("decisions", "scores", "answers", "participants", "questionnaires")
_MAY_BE_EMPTY = {"correct", "pre", "post", "nlg", "idle_days", "delayed", "stratum", "value", "score"}
_ROWS_AT_A_TIME = 10_000  # as Python objects they take many times the room that they do in a frame


def study_frames(study: Study, features: bool = True) -> dict[str, pd.DataFrame]:
    with study.snapshot():
        audit = pd.DataFrame(audit_rows(study), columns=list(codebook()["audit"]))
        return frames(study.course, records(study, features), study.settings.protocol, features) | {
            "audit": audit
        }


def frames(
    course: Course, students: Iterable[Record], protocol: Protocol | None = None, features: bool = True
) -> dict[str, pd.DataFrame]:
    """Gives the participants' tables, under the protocol `full` by default."""
    columns, now = codebook() if features else codebook(()), time.time()
    agendas = Agendas(course, protocol or load_protocol(course))
    waiting: dict[str, list[Row]] = {name: [] for name in _TABLES}
    pieces: dict[str, list[pd.DataFrame]] = {name: [] for name in _TABLES}

    def pack(name: str) -> None:
        frame = pd.DataFrame(waiting[name], columns=list(columns[name]))
        for text in frame.select_dtypes(exclude=["number", "bool"]):  # equal texts share one object
            codes, distinct = pd.factorize(frame[text], use_na_sentinel=False)
            frame[text] = distinct.take(codes)
        pieces[name].append(frame.astype(dict.fromkeys(_MAY_BE_EMPTY & set(frame.columns), float)))
        waiting[name] = []

    for record in students:
        rows = Rows(agendas[record.form], record, now)
        for name in _TABLES:
            waiting[name] += rows.decisions(features) if name == "decisions" else getattr(rows, name)()
            if len(waiting[name]) > _ROWS_AT_A_TIME:
                pack(name)
    for name in _TABLES:
        if waiting[name] or not pieces[name]:
            pack(name)
    return {name: pd.concat(pieces.pop(name), ignore_index=True) for name in _TABLES}
