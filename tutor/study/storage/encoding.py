"""Turns exchanges into rows, and stored events back into objects.

An exchange's events are one JSON array. An event is its tag and then its fields, in order. What many students
share is stored once, in the table `shared`, and stands in the array as its number there.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields
from itertools import compress, count
from operator import attrgetter, ne
from typing import Any

from pydantic_core import PydanticSerializationError, to_json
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
# By class: its tag, a getter of its fields and one more (so always a tuple), and each place's default.
_LAYOUTS = {
    kind: (
        tag,
        attrgetter(*(field.name for field in fields(kind)), "__class__"),
        [MISSING, *(field.default for field in fields(kind))],
    )
    for tag, kind in _CLASSES.items()
}
# These may quote the student, so they stay in the student's own rows, which a withdrawal erases.
_PERSONAL_ROLES = ("note", "feedback", "help", "link")
_dumps = json.JSONEncoder(separators=(",", ":")).encode

Shared = dict[int, Any]
SharedNumbers = dict[tuple[object, ...], int]


def insert_exchanges(
    db: Database, participant: int, after: int, exchanges: Iterable[Exchange], numbers: SharedNumbers
) -> None:
    """Adds to a participant's log. `numbers` gains the shared values, and is void if this is rolled back."""

    def share(value: tuple[object, ...]) -> int:
        if value not in numbers:
            text = _dumps(value)
            found = db.conn.execute("SELECT number FROM shared WHERE value = ?", (text,)).fetchone()
            insert = "INSERT INTO shared VALUES (NULL, ?) RETURNING number"
            numbers[value] = (found or db.conn.execute(insert, (text,)).fetchall()[0])[0]
        return numbers[value]

    def encode(event: Event) -> object:
        if type(event) is Said and event.role not in _PERSONAL_ROLES:
            return share((event.role, event.text, tuple(event.options)))
        if type(event) is Decided:
            return _encode_decision(event, share)
        tag, read, defaults = _LAYOUTS[type(event)]
        values = [tag, *read(event)[:-1]]
        while values[-1] == defaults[len(values) - 1]:
            values.pop()
        return values

    rows = [
        (participant, number, time, mode, _quick_dumps(list(map(encode, happened))))
        for number, (time, mode, happened) in enumerate(exchanges, after + 1)
    ]
    db.conn.executemany("INSERT INTO exchanges VALUES (?, ?, ?, ?, ?)", rows)


def _encode_decision(event: Decided, share: Callable[[tuple[object, ...]], int]) -> list[object]:
    main, *others = event.features.values()
    values = list(main.values())
    setting = (event.kind, event.policy, event.rule), tuple(event.features), tuple(main)
    encoded = ["do", event.action, event.probability, *map(share, setting), values]
    # Most features are the same for each of a step's KCs, so the others' are given by where they differ.
    for other in others:
        own = list(other.values())
        encoded.append([part for at in compress(count(), map(ne, own, values)) for part in (at, own[at])])
    return encoded


def _quick_dumps(value: object) -> str:
    try:
        return to_json(value).decode()
    except PydanticSerializationError:  # a typed byte that is no character
        return _dumps(value)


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
