"""Gives the mark that counts for each test answer: the researcher's, else an amendment's, else the judge's.

The log keeps the mark that was given at the time, and is never rewritten.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from policies import RELEASE
from tutor.course.protocol import TESTS
from tutor.dialogue.events import Answered, Entered, Exchange, Opened, Said, Typed
from tutor.dialogue.marker import Marker
from tutor.study.design.audit import record_action
from tutor.study.people.log import read_exchanges, read_shared
from tutor.study.people.participants import Participant, everyone
from tutor.study.settings import digest
from tutor.study.storage.study import Study

SCORES = {"correct": 1.0, "incomplete": 0.5, "wrong": 0.0}  # that a researcher may give


class Marking(NamedTuple):
    score: float
    verdict: str
    release: str
    marked_by: str  # judge, amendment or researcher


class PartAnswer(NamedTuple):
    """What one participant did with one test part."""

    stage: str
    part: str
    options: Sequence[str]  # as they were shown
    tries: list[Answered]  # all but the last were unclear
    seconds: float
    release: str

    @property
    def texts(self) -> tuple[str, ...]:
        """Gives the different things that were typed, which together are the answer."""
        return tuple(dict.fromkeys(filter(None, (" ".join(line.text.split()) for line in self.tries))))

    @property
    def fingerprint(self) -> str:
        return digest(repr((self.part, self.texts)))


class Marks(NamedTuple):
    """The later marks that may apply to one participant."""

    amended: Mapping[str, Marking] = {}  # by stage:part
    ruled: Mapping[str, Marking] = {}  # by an answer's fingerprint
    voided: Collection[str] = ()  # the parts that count in no score

    def of(self, answer: PartAnswer) -> Marking:
        last = answer.tries[-1]
        marking = self.amended.get(f"{answer.stage}:{answer.part}")
        marking = marking or Marking(last.score or 0, last.verdict, answer.release, "judge")
        return (
            self.ruled.get(answer.fingerprint, marking)
            if "unclear" in (last.verdict, marking.verdict)
            else marking
        )


def part_answers(exchanges: Iterable[Exchange]) -> Iterator[PartAnswer]:
    item, release, testing, seconds = "", "", False, 0.0
    options: Sequence[str] = ()
    tries: list[Answered] = []
    for exchange in exchanges:
        for event in exchange.events:
            if isinstance(event, Entered):
                item, testing, options, tries, seconds = event.item, event.stage in TESTS, (), [], 0.0
            elif isinstance(event, Opened):
                release = event.release
            elif testing and isinstance(event, Said):
                options = event.options or options
            elif testing and isinstance(event, Typed):
                seconds += event.seconds
                tries += [event] if isinstance(event, Answered) else []
                if isinstance(event, Answered) and event.score is not None:
                    stage, _, part = item.partition(":")
                    yield PartAnswer(stage, part, options, tries, round(seconds, 2), release)


def marked_again(answers: Iterable[PartAnswer], marker: Marker) -> dict[str, Marking]:
    """Marks one participant's answers as the dialogue would now: by the first try that is understood."""
    markings, accepted = {}, {stage: dict[str, float]() for stage in TESTS}
    for answer in answers:
        own = tuple(accepted[answer.stage].items())
        for line in answer.tries:
            mark = marker.mark_part(answer.part, line.text, answer.options, own)
            if mark.verdict != "unclear":
                break
        if mark.value is not None:
            accepted[answer.stage][answer.part] = mark.value
        markings[f"{answer.stage}:{answer.part}"] = Marking(mark.score, mark.verdict, RELEASE, "amendment")
    return markings


def everyones_answers(study: Study) -> Iterator[tuple[Participant, list[PartAnswer], Marks]]:
    """Gives each participant with their test answers, and the later marks. Call it inside a snapshot."""
    shared, ruled, voided = read_shared(study), read_ruled(study), read_voided(study)
    for who in everyone(study):
        answers = list(part_answers(read_exchanges(study, who, shared, features=False)))
        yield who, answers, Marks(read_amended(study, who.number), ruled, voided)


def store_amended(study: Study, participant: int, markings: Mapping[str, Marking]) -> None:
    rows = [(participant, item, *marking[:3]) for item, marking in markings.items()]
    with study.writing() as db:
        db.conn.executemany("INSERT OR REPLACE INTO amended_marks VALUES (?, ?, ?, ?, ?)", rows)


def read_amended(study: Study, participant: int) -> dict[str, Marking]:
    rows = study.rows("SELECT * FROM amended_marks WHERE participant = ?", participant)
    return {row["item"]: _marking(row, "amendment") for row in rows}


def read_ruled(study: Study) -> dict[str, Marking]:
    return {
        row["answer"]: _marking(row, "researcher") for row in study.rows("SELECT * FROM researcher_marks")
    }


def read_voided(study: Study) -> list[str]:
    return list(json.loads(study.value("SELECT value FROM settings WHERE name = 'voided'") or "[]"))


def _marking(row: Mapping, marked_by: str) -> Marking:
    score = row["score"] if row["score"] % 1 else int(row["score"])
    return Marking(score, row["verdict"], row["release"], marked_by)


def unclear_answers(study: Study, marked_too: bool = False) -> list[PartAnswer]:
    """Gives each distinct one once, by part, in an order that says nothing of who gave it or when."""
    with study.snapshot():
        found = {
            (answer.part, answer.fingerprint): answer
            for _, answers, marks in everyones_answers(study)
            for answer in answers
            if answer.texts and answer.part not in marks.voided
            if (Marks(marks.amended) if marked_too else marks).of(answer).verdict == "unclear"
        }
    return [found[key] for key in sorted(found)]


def rule_on(study: Study, answer: PartAnswer, verdict: str, reason: str) -> None:
    """Marks this answer to its part for everyone who gives it. Its words are not stored again."""
    with study.writing() as db:
        row = (answer.fingerprint, answer.part, SCORES[verdict], verdict, RELEASE)
        db.execute("INSERT OR REPLACE INTO researcher_marks VALUES (?, ?, ?, ?, ?)", row)
        record_action(study, "mark", f"an unclear answer to {answer.part}: {verdict}", reason)
