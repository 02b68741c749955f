"""Rewrites the contents of a format-1 study for format 2."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from string import ascii_lowercase
from typing import Any

from sqlite_utils import Database

from tutor.dialogue import events
from tutor.dialogue.events import Event, Exchange
from tutor.study.flags import Conduct
from tutor.study.settings import digest
from tutor.study.storage.encoding import insert_exchanges

# Format 1 had this design in its code, so a study that began with it must now hold it.
_EXPLORATION = {
    "follow": 0.97,
    "splits": [
        {"feature": "", "threshold": 0, "share": 0.29},
        {"feature": "kc_last_elicit", "threshold": 0.5, "share": 0.10},
        {"feature": "seconds_in_sitting", "threshold": 3000, "share": 0.18},
        {"feature": "kc_progress", "threshold": 0.45, "share": 0.16},
        {"feature": "step_difficulty", "threshold": 0.4, "share": 0.14},
        {"feature": "kc_mastery", "threshold": 0.55, "share": 0.13},
    ],
}
_PLAIN = {
    "sitting": events.Sitting,
    "opened": events.Opened,
    "entered": events.Entered,
    "queued": events.Queued,
}


def upgrade_contents(db: Database) -> None:
    stored = db.table("settings")
    if not stored.count:  # a study that is being created
        return
    settings = json.loads(stored.get("settings")["value"])
    features = settings.pop("features")
    course = stored.get("course")["value"]
    protocol = _protocol(json.loads(course), settings.pop("consent"))
    settings |= {
        "exploration": _EXPLORATION,
        "protocol": protocol,
        "course_digest": digest(course),
        "release": "0.1.0",
    }
    stored.update("settings", {"value": json.dumps(settings)})
    _upgrade_phases(db, settings["explore"])
    mark_withdrawals(db)
    for (number,) in db.execute("SELECT number FROM participants WHERE exchanges").fetchall():
        sql = "SELECT kind, time, data FROM events WHERE participant = ? ORDER BY number"
        exchanges = list(_exchanges(db.execute(sql, (number,)).fetchall(), features))
        lines = [
            event for exchange in exchanges for event in exchange.events if isinstance(event, events.Typed)
        ]
        if protocol["consent"]:  # what was typed before consent is not kept
            for line in takewhile(lambda line: not isinstance(line, events.Consented), lines):
                line.text = ""
        scores = [
            line.score for line in lines if isinstance(line, events.Answered) and line.score is not None
        ]
        parts = len(protocol["forms"]["A"]["pretest"])
        pretest = sum(scores[:parts]) / parts if len(scores) >= parts else None
        insert_exchanges(db, number, 0, exchanges, {})
        db.table("participants").update(
            number,
            {
                "exchanges": len(exchanges),
                "form": "A",
                "pretest": pretest,
                "conduct": Conduct().add(exchanges).to_json(),
            },
        )


def number_mark(number: int) -> str:
    return f"number {number}"


def mark_withdrawals(db: Database) -> None:
    """Marks each gap in the participants' numbers as a withdrawal, of which format 1 kept no hash."""
    last = max([0, *(row["seq"] for row in db.query("SELECT seq FROM sqlite_sequence"))])
    gaps = set(range(1, last + 1)) - {row["number"] for row in db.query("SELECT number FROM participants")}
    db.conn.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?, '[]')", [[number_mark(n)] for n in gaps])


def _protocol(course: dict[str, Any], consent: str) -> dict[str, Any]:
    """Spells out the one protocol that format 1 had."""
    parts = [part["question"]["id"] for part in course["test"]]
    return {
        "name": "full",
        "stages": ["consent"] * bool(consent)
        + ["welcome", "textbook", "pretest", "training", "posttest", "done"],
        "problems": [problem["id"] for problem in course["problems"]],
        "forms": {"A": {"pretest": parts, "posttest": parts}},
        "answers_questions": False,
        "consent": consent,
    }


def _upgrade_phases(db: Database, explore: str) -> None:
    """A split goes on in blocks of four, allotted at the start, from the place that it had reached."""
    for phase in list(db.table("phases").rows):
        number, mode = phase["number"], phase["mode"]
        runs = [] if mode == "learned" else [("random", explore if mode == "random" else "coin")]
        runs += [("learned", f"policy-{phase['policy']}")] * (mode != "random")
        design = {"runs": runs, "allotment": {"repeats": [2]}, "allotted": {"0": phase["joined"]}}
        db.table("phases").update(number, {name: json.dumps(value) for name, value in design.items()})
        for table in ("participants", "withdrawals"):
            sql = f"UPDATE {table} SET policy = ? WHERE phase = ? AND arm = ?"
            db.conn.executemany(sql, [(policy, number, arm) for arm, policy in runs])
        detail = f"phase {number}, {mode}: {', '.join(policy for _, policy in runs)}"
        if number > 1:
            db.execute(
                "INSERT INTO audit VALUES (NULL, ?, 'phase', NULL, ?, '', '0.1.0')",
                (phase["started"], detail),
            )
    db.execute("UPDATE phases SET policy = NULL")


def _exchanges(rows: Iterable[tuple[str, float, str]], features: Sequence[str]) -> Iterator[Exchange]:
    batch: list[Event] = []
    mode, began, previous = "between", 0.0, ""
    for kind, time, text in rows:
        if batch and kind in ("sitting", "opened", "typed") and previous != "sitting":
            yield Exchange(began, mode, batch)
            batch = []
        data = json.loads(text)
        batch.append(_event(kind, data, features))
        mode, began, previous = _mode_after(mode, kind, data), time, kind
    if batch:
        yield Exchange(began, mode, batch)


def _mode_after(mode: str, kind: str, data: dict[str, Any]) -> str:
    if kind == "entered":
        if data["item"].startswith(("pretest:", "posttest:")) and "/" in data["item"]:
            return "testing"
        return {"consent": "consenting", "done": "finished"}.get(data["stage"], "reading")
    if kind == "said" and data["role"] == "ask" and mode == "reading":
        return "asking"
    return {"retry": "retrying", "decline": "declined"}.get(data.get("outcome", ""), mode)


def _event(kind: str, data: dict[str, Any], features: Sequence[str]) -> Event:
    if kind == "said":
        options = _options(data["text"]) if data["role"] == "options" else ()
        return events.Said(data["role"], "" if options else data["text"], options)
    if kind == "decided":
        values = [dict(zip(features, row, strict=True)) for row in data["features"]]
        fields = (data[name] for name in ("kind", "action", "probability", "policy", "rule"))
        return events.Decided(*fields, dict(zip(data["kcs"], values, strict=True)))  # type: ignore[call-arg]
    if kind == "typed":
        line = events.Consented if data.pop("consent", False) else events.Typed
        return (events.Answered if "verdict" in data else line)(**data)
    return _PLAIN[kind](**data)


def _options(lettered: str) -> list[str]:
    options = [lettered.removeprefix("a) ")]
    for letter in ascii_lowercase[1:]:
        options[-1:] = options[-1].split(f"\n{letter}) ", 1)
    return options
