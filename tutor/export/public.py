"""Makes an export safe to publish: new ids in a new order, and no typed text, dates or seed."""

import math
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tutor.export.rows import Record, Row
from tutor.study import Participant

REMOVED = "[removed]"  # in place of a questionnaire's free text, which still counts as answered
EPOCH = 946_684_800  # 2000-01-01, at which each student's clock starts in a DataShop file
# The tutor's own lines go too: they give the student's id, and repeat what was typed.
_EMPTIED = {"text", "time", "last_active", "detail", "Input"}
# With the seed, anyone could work out which id draws a student's rules.
_PRIVATE_KEYS = {"seed", "exported", "started", "time", "consent", "debrief", "contact", "source", "file"}


class Anonymiser:
    def __init__(self, people: Sequence[Participant]) -> None:
        self.people = secrets.SystemRandom().sample(people, len(people))
        width, batch = len(str(len(people))), secrets.token_hex(2)  # two sites' ids must not look alike
        self._ids = {who.id: f"s{batch}-{number:0{width}}" for number, who in enumerate(self.people, 1)}
        self._reasons = {"": ""}

    def record(self, record: Record) -> Record:
        return replace(record, student=self._ids[record.student])

    def rows(self, header: Iterable[str], rows: Iterable[Row]) -> Iterator[Row]:
        header = list(header)
        at = {name: place for place, name in enumerate(header)}
        emptied = [at[name] for name in _EMPTIED & at.keys()]
        for row in map(list, rows):
            for place in emptied:
                row[place] = None
            if "entry" in at:
                student, reason = row[at["student"]], row[at["reason"]]
                row[at["student"]] = student and self._ids[student]
                row[at["reason"]] = self._reasons.setdefault(reason, f"reason {len(self._reasons)}")
            elif "response" in at and row[at["kind"]] == "text":
                row[at["response"]] = row[at["response"]] and REMOVED
            elif "idle_days" in at and row[at["idle_days"]]:
                row[at["idle_days"]] = math.floor(row[at["idle_days"]])
            elif "rule" in at:  # a Python policy's error can hold a path
                row[at["rule"]] = row[at["rule"]].partition(": ")[0]
            yield tuple(row)


def undated(record: Record) -> Record:
    shift = EPOCH - record.exchanges[0].time if record.exchanges else 0
    return replace(record, exchanges=[each._replace(time=each.time + shift) for each in record.exchanges])


def public_manifest(manifest: dict[str, Any]) -> dict[str, Any]:
    def cut(entry: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in entry.items() if key not in _PRIVATE_KEYS}

    lists = {key: list(map(cut, manifest[key])) for key in ("phases", "policies", "preregistrations")}
    closed = True if manifest["closed"] else None
    return cut(manifest) | lists | {"protocol": cut(manifest["protocol"]), "closed": closed, "public": True}
