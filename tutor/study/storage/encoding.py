"""Turns exchanges into rows, and stored events back into objects.

An exchange's events are one JSON array. An event is its tag and then its fields, in order. What many students
share is stored once, in the table `shared`, and stands in the array as its number there.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from typing import Any

from sqlite_utils import Database

from tutor.dialogue import events
from tutor.dialogue.events import Decided, Event, Exchange, Said

_CLASSES: dict[str, Any] = {
    "sit": events.Sitting,
    "open": events.Opened,
    "in": events.Entered,
    "queue": events.Queued,
    "type": events.Typed,
    "yes": events.Consented,
    "ans": events.Answered,
    "ask": events.Asked,
    "resp": events.Responded,
    "cut": events.CutShort,
    "due": events.Scheduled,
    "say": Said,
}
_TAGS = {kind: tag for tag, kind in _CLASSES.items()}
_FIELDS = {kind: [(field.name, field.default) for field in fields(kind)] for kind in _TAGS}
# These may quote the student, so they stay in the student's own rows, which a withdrawal erases.
_PERSONAL_ROLES = ("note", "feedback", "help", "link")
_dumps = json.JSONEncoder(separators=(",", ":")).encode

Shared = dict[int, Any]


def insert_exchanges(db: Database, participant: int, after: int, exchanges: Iterable[Exchange]) -> None:
    @cache
    def share(*value: object) -> int:
        text = _dumps(value)
        found = db.conn.execute("SELECT number FROM shared WHERE value = ?", (text,)).fetchone()
        insert = "INSERT INTO shared VALUES (NULL, ?) RETURNING number"
        return int((found or db.conn.execute(insert, (text,)).fetchall()[0])[0])

    rows = [
        (participant, number, time, mode, _dumps([_encode(event, share) for event in happened]))
        for number, (time, mode, happened) in enumerate(exchanges, after + 1)
    ]
    db.conn.executemany("INSERT INTO exchanges VALUES (?, ?, ?, ?, ?)", rows)


def _encode(event: Event, share: Callable[..., int]) -> object:
    if isinstance(event, Said) and event.role not in _PERSONAL_ROLES:
        return share(event.role, event.text, tuple(event.options))
    if isinstance(event, Decided):
        main, *others = event.features.values()
        # Most features are the same for each of a step's KCs, so the others' are given by where they differ.
        changes = [
            [
                part
                for at, (name, value) in enumerate(other.items())
                if value != main[name]
                for part in (at, value)
            ]
            for other in others
        ]
        setting = share(event.kind, event.policy, event.rule), share(*event.features), share(*main)
        return ["do", event.action, event.probability, *setting, list(main.values()), *changes]
    values = [getattr(event, name) for name, _ in _FIELDS[type(event)]]
    while values and values[-1] == _FIELDS[type(event)][len(values) - 1][1]:
        values.pop()
    return [_TAGS[type(event)], *values]


def decode(stored: Any, shared: Shared, features: bool) -> Event:
    if kind := _CLASSES.get(stored[0]):
        return kind(*stored[1:])
    _, action, probability, chooser, kcs, names, values, *changes = stored
    (kind, policy, rule), names = shared[chooser], shared[names]
    if not features:
        return Decided(kind, action, probability, policy, rule, dict.fromkeys(shared[kcs], {}))
    rows = [dict(zip(names, values, strict=True))]
    for change in changes:
        rows.append(rows[0].copy())
        rows[-1].update(zip(map(names.__getitem__, change[::2]), change[1::2], strict=True))
    return Decided(kind, action, probability, policy, rule, dict(zip(shared[kcs], rows, strict=True)))
