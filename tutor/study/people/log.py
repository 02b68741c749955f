"""Appends and reads a participant's exchanges."""

import json
from collections.abc import Sequence

from policies.errors import UserError
from tutor.dialogue.events import Exchange, Said
from tutor.dialogue.state import State
from tutor.study.flags import Conduct
from tutor.study.people.participants import Participant
from tutor.study.storage.encoding import Shared, decode, insert_exchanges
from tutor.study.storage.errors import damaged
from tutor.study.storage.study import Study


def append_exchanges(study: Study, who: Participant, exchanges: Sequence[Exchange], state: State) -> None:
    """Stores the exchanges that led to `state`, with the summary that `status` shows."""
    first = state.exchanges - len(exchanges)
    summary = (state.stage, state.exchanges, state.decisions, state.progress, state.history.seconds)
    latest = (state.seconds_left, state.misses_in_a_row, state.last_time)
    with study.writing() as db:
        sql = "SELECT iif(exchanges, conduct, '{}') FROM participants WHERE number = ? AND exchanges = ?"
        if not (conduct := study.value(sql, who.number, first)):
            raise UserError(f"{who.id} has been withdrawn, or has gone on in another terminal or a browser.")
        db.execute(
            "UPDATE participants SET stage = ?, exchanges = ?, decisions = ?, progress = ?, seconds = ?, "
            "seconds_left = ?, misses = ?, last_active = ?, conduct = ? WHERE number = ?",
            (*summary, *latest, Conduct.from_json(conduct).add(exchanges).to_json(), who.number),
        )
        insert_exchanges(db, who.number, first, exchanges, study.shared_numbers)


def read_shared(study: Study) -> Shared:
    with study.decoding():
        pairs = study.value("SELECT group_concat('[' || number || ',' || value || ']') FROM shared")
        values = json.loads(f"[{pairs or ''}]")
        # Only something said ends in a list, its options.
        return {number: Said(*value) if isinstance(value[-1], list) else value for number, value in values}


def read_exchanges(
    study: Study, who: Participant, shared: Shared | None = None, features: bool = True
) -> list[Exchange]:
    """Reads the exchanges that `who` sums up. To read many participants, pass `read_shared` in."""
    with study.reading(), study.decoding():
        rows = study.db.execute(
            "SELECT time, mode, events FROM exchanges WHERE participant = ? AND number <= ? ORDER BY number",
            (who.number, who.exchanges),
        ).fetchall()
        if len(rows) != who.exchanges:
            raise damaged(study.path)
        shared = shared or (read_shared(study) if rows else {})
        decoded = json.loads(f"[{','.join(happened for _, _, happened in rows)}]")
        return [
            Exchange(
                time,
                mode,
                [shared[each] if type(each) is int else decode(each, shared, features) for each in happened],
            )
            for (time, mode, _), happened in zip(rows, decoded, strict=True)
        ]
