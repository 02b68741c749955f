"""Puts a mended course into a running study, and marks everyone's tests again by its keys."""

import json
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from policies import RELEASE
from policies.errors import UserError
from tutor.course.differences import changes, obstacles
from tutor.course.model import Course
from tutor.course.protocol import TESTS
from tutor.dialogue.marker import Marker
from tutor.study.design.audit import count_amendments, record_action
from tutor.study.marking.marks import (
    Marks,
    everyones_answers,
    marked_again,
    part_answers,
    read_voided,
    store_amended,
)
from tutor.study.people.log import read_exchanges
from tutor.study.people.participants import everyone
from tutor.study.storage.study import Study

MOST_NAMED = 10


class Amendment:
    """Works out what would change. Nothing does until `apply`."""

    def __init__(self, study: Study, course: Course | None, void: Sequence[str] = ()) -> None:
        """With no `course`, the study's own is kept. `void` names test parts that will count in no score."""
        with study.snapshot():
            self._study, self._course = study, course or study.course
            self._number, self._voided = count_amendments(study) + 1, read_voided(study)
            self.voids = _parts_to_void(study, void, self._voided)
            people = list(everyones_answers(study))
        answered = {answer.part for _, answers, _ in people for answer in answers}
        if found := obstacles(study.course, self._course, answered):
            raise UserError(
                "An amendment may mend keys, wording and the glossary, but not what a study measures:\n"
                + "".join(f"  {obstacle}\n" for obstacle in found[:MOST_NAMED])
                + "Undo that in the course, or start a new study with it. Nothing was changed."
            )
        self.changes, self._marker = changes(study.course, self._course), Marker(self._course)
        self._rekeyed = {change.where for change in self.changes if change.what == "key"}
        self._markings = {who.number: marked_again(answers, self._marker) for who, answers, _ in people}
        self._seen = {who.number: who.exchanges for who, _, _ in people}
        self.answers = sum(len(answers) for _, answers, _ in people)
        self.moved: Counter[tuple[str, float, float]] = Counter()  # by part, old score and new score
        for who, answers, marks in people:
            for answer in answers:
                ruled = {} if answer.part in self._rekeyed else marks.ruled
                old, new = marks.of(answer).score, Marks(self._markings[who.number], ruled).of(answer).score
                self.moved[answer.part, old, new] += old != new
        self.moved = +self.moved

    def apply(self, reason: str) -> None:
        study = self._study
        with study.writing() as db:
            if count_amendments(study) + 1 != self._number:
                raise UserError("The study was amended meanwhile. Nothing was changed; run this again.")
            for who in everyone(study):
                if who.exchanges != self._seen.get(who.number):  # they have gone on since
                    answers = part_answers(read_exchanges(study, who, features=False))
                    self._markings[who.number] = marked_again(answers, self._marker)
                store_amended(study, who.number, self._markings[who.number])
            db.conn.executemany(
                "DELETE FROM researcher_marks WHERE part = ?", [(name,) for name in self._rekeyed]
            )
            if self.changes:
                db.execute("UPDATE settings SET name = ? WHERE name = 'course'", [f"course-{self._number}"])
                db.table("settings").insert({"name": "course", "value": self._course.to_json()})
            if self.voids:
                voided = json.dumps(sorted(self._voided + self.voids))
                db.execute("INSERT OR REPLACE INTO settings VALUES ('voided', ?)", [voided])
            record_action(study, "amend", self._detail(), reason)
        del study.course

    def _detail(self) -> str:
        named = ", ".join(f"{change.where} ({change.what})" for change in self.changes[:MOST_NAMED])
        more = f" and {len(self.changes) - MOST_NAMED} more" * (len(self.changes) > MOST_NAMED)
        return f"voided {', '.join(self.voids)}; " * bool(self.voids) + (
            f"changed {named or 'nothing in the course'}{more}; release {RELEASE} marked {self.answers} test "
            f"answers again, and {self.moved.total()} scores changed"
        )


def _parts_to_void(study: Study, names: Sequence[str], voided: list[str]) -> list[str]:
    tests = [
        (stage, parts) for form in study.settings.protocol.forms.values() for stage, parts in form.items()
    ]
    known = {
        spelling: part
        for _, parts in tests
        for part in parts
        for spelling in (part, part.removeprefix("test/"))
    }
    for name in names:
        if name not in known:
            near = "".join(f" Did you mean {known[each]}?" for each in get_close_matches(name, known, 1))
            raise UserError(f"{name!r} is no part of this study's tests.{near} Nothing was changed.")
        if known[name] in voided:
            raise UserError(f"{known[name]} is void already. Nothing was changed.")
    parts = sorted({known[name] for name in names})
    for stage, own in tests:
        if own and not set(own) - {*parts, *voided}:
            raise UserError(f"That would leave the {TESTS[stage].lower()} with no part. Nothing was changed.")
    return parts
