"""Reads from a study what its exported tables are made of."""

from collections.abc import Iterator

from tutor.export.rows import Record, Row
from tutor.study.design.audit import audit_trail
from tutor.study.marking.marks import Marks, read_amended, read_ruled
from tutor.study.people.participants import everyone
from tutor.study.storage.file import Study
from tutor.study.storage.log import read_exchanges, read_shared
from tutor.study.storage.timestamps import timestamp


def records(study: Study, features: bool = True) -> Iterator[Record]:
    """Reads one participant at a time. Call it inside a snapshot."""
    shared, ruled = read_shared(study), read_ruled(study)
    for who in everyone(study):
        placed = (who.policy or "", who.pilot, who.simulated, who.form or "A", who.stratum, who.excluded)
        exchanges, marks = (
            read_exchanges(study, who, shared, features),
            Marks(read_amended(study, who.number), ruled),
        )
        yield Record(who.id, who.phase, who.arm, exchanges, *placed, who.flags, marks)


def audit_rows(study: Study) -> list[Row]:
    return [tuple((entry | {"time": timestamp(entry["time"])}).values()) for entry in audit_trail(study)]
