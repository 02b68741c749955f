"""Reads one participant's events as the rows of the exported tables."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from policies.runtime.features import FEATURES, feature_values
from policies.tables.export_format import NEARLY_ALL, VOID
from policies.text import timestamp
from tutor.course.protocol import TESTS
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.events import (
    DECLINE,
    Answered,
    Asked,
    Consented,
    CutShort,
    Decided,
    Entered,
    Exchange,
    Opened,
    Responded,
    Said,
    Sitting,
    Typed,
)
from tutor.dialogue.state import State
from tutor.study import (
    Marks,
    Participant,
    Study,
    audit_trail,
    everyone,
    part_answers,
    read_amended,
    read_exchanges,
    read_ruled,
    read_shared,
    read_voided,
)

Row = tuple[Any, ...]


@dataclass(frozen=True)
class Record:
    student: str
    phase: int | None
    arm: str | None
    exchanges: Sequence[Exchange]
    policy: str = ""
    pilot: int = 0
    simulated: int = 1
    form: str = "A"
    stratum: int | None = None
    excluded: int = 0
    flags: Sequence[str] = ()
    marks: Marks = Marks()


def records(study: Study, features: bool = True, people: Sequence[Participant] = ()) -> Iterator[Record]:
    """Reads one participant at a time, by default everyone in order. Call it inside a snapshot."""
    shared, ruled, voided = read_shared(study), read_ruled(study), frozenset(read_voided(study))
    for who in people or everyone(study):
        placed = (who.policy or "", who.pilot, who.simulated, who.form or "A", who.stratum, who.excluded)
        exchanges, marks = (
            read_exchanges(study, who, shared, features),
            Marks(read_amended(study, who.number), ruled, voided),
        )
        yield Record(who.id, who.phase, who.arm, exchanges, *placed, who.flags, marks)


def audit_rows(study: Study) -> list[Row]:
    entries = (entry | {"time": timestamp(entry["time"])} for entry in audit_trail(study))
    return [(*entry.values(), number) for number, entry in enumerate(entries, 1)]


@dataclass(slots=True)
class _Decision:
    event: Decided
    problem: str
    step: str
    correct: int | None = None
    seconds: float = 0.0


class Rows:
    """The columns of each method's rows are those of `tutor.export.codebook`."""

    def __init__(self, agenda: Agenda, record: Record, now: float) -> None:
        self._agenda, self._course, self._record, self._now = agenda, agenda.course, record, now
        self._void = record.marks.voided
        self._form = {
            stage: [part for part in parts if part not in self._void]
            for stage, parts in agenda.protocol.forms[agenda.form].items()
        }
        self._who = (record.student, record.phase, record.arm)
        self._decisions: list[_Decision] = []
        self._answers = [(answer, record.marks.of(answer)) for answer in part_answers(record.exchanges)]
        self._responses: list[tuple[str, str]] = []
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._stage, self._consent, self._cut_short = "enrolled", "", ""
        self._read()

    def _read(self) -> None:
        problem = item = ""
        current: list[_Decision] = []  # those made on the open item
        for event in [
            event for each in self._record.exchanges for event in each.events if type(event) is not Said
        ]:
            if isinstance(event, Entered):
                item, self._stage = event.item, event.stage
                problem = item.removesuffix(":start") if item.endswith(":start") else problem
                # A follow-up's id extends its step's, and its answers belong to the decision to ask it.
                current = [last for last in current[-1:] if item.startswith(last.step + "/")]
            elif isinstance(event, Decided):
                current.append(_Decision(event, problem, item))
                self._decisions.append(current[-1])
            elif isinstance(event, Typed):
                self._seconds[self._stage] += event.seconds
                for decision in current:
                    decision.seconds += event.seconds
                    if (
                        decision.correct is None
                        and isinstance(event, Answered)
                        and event.verdict != "unclear"
                    ):
                        decision.correct = int(event.verdict == "correct")
                if isinstance(event, Responded):
                    self._responses.append((item, event.response))
                elif isinstance(event, Consented):
                    self._consent = "yes"
                elif event.outcome == DECLINE:
                    self._consent, self._stage = "no", "declined"
            elif isinstance(event, CutShort):
                self._cut_short = event.cause

    def decisions(self, with_features: bool = True) -> Iterator[Row]:
        names, logged = list(FEATURES), [decision.event.features for decision in self._decisions]
        if with_features and any(list(next(iter(features.values()))) != names for features in logged):
            logged = list(self._replayed_features())
        for number, (decision, features) in enumerate(zip(self._decisions, logged, strict=True), 1):
            event = decision.event
            before = (*self._who, event.policy, number, event.kind, decision.problem, decision.step)
            drawn: Row = (next(iter(features)), event.rule, event.action, event.probability)
            drawn += (decision.correct, round(decision.seconds, 2))
            for kc, values in features.items():
                yield (*before, kc, *drawn, *(values.values() if with_features else ()), self._record.pilot)

    def _replayed_features(self) -> Iterator[dict[str, dict[str, float]]]:
        """Gives each decision's features as logged, and works out those that were declared since."""
        state = State(self._agenda)
        for event in (event for exchange in self._record.exchanges for event in exchange.events):
            if isinstance(event, Decided):
                yield {
                    kc: {
                        name: seen.get(name, value)
                        for name, value in feature_values(state.history, kc).items()
                    }
                    for kc, seen in event.features.items()
                }
            state.apply(event)

    def answers(self) -> Iterator[Row]:
        record = self._record
        for answer, (score, verdict, release, marked_by) in self._answers:
            kcs, line = " ".join(self._agenda.by_id[f"{answer.stage}:{answer.part}"].kcs), answer.tries[-1]
            mark = (None, VOID) if answer.part in self._void else (score, verdict)
            yield (
                *(record.student, answer.stage, answer.part, kcs, *mark, answer.seconds),
                *(record.pilot, record.form, line.text, line.score, line.verdict, release, marked_by),
                int(mark[1] == "unclear" and bool(answer.texts)),
            )

    def questionnaires(self) -> Iterator[Row]:
        for name, response in self._responses:
            item = self._agenda.by_id[name]
            assert item.survey
            value = int(response) if response and item.survey.kind == "scale" else None
            question = (item.survey.id, item.survey.kind, item.survey.ask)
            yield (self._record.student, item.stage, *question, response, value, self._record.pilot)

    @cached_property
    def _tests(self) -> dict[str, dict[str, float]]:
        """Gives the parts' scores for each test that has a score. A pre-test needs all its parts."""
        scores: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for answer, marking in self._answers:
            if answer.part not in self._void:
                scores[answer.stage][answer.part] = marking.score
        needed = {
            stage: len(parts) * (1 if stage == "pretest" else NEARLY_ALL)
            for stage, parts in self._form.items()
        }
        return {stage: marks for stage, marks in scores.items() if len(marks) >= needed[stage]}

    def _means(self, parts: Collection[str]) -> tuple[float | None, ...]:
        """Gives pre, post, NLG and the delayed score over these parts."""
        marks = (
            [score for part, score in self._tests.get(stage, {}).items() if part in parts] for stage in TESTS
        )
        pre, post, delayed = (sum(scores) / len(scores) if scores else None for scores in marks)
        nlg = None if pre is None or post is None or pre == 1 else (post - pre) / (1 - pre)
        return pre, post, nlg, delayed

    def scores(self) -> Iterator[Row]:
        record, pretest, posttest = self._record, set(self._form["pretest"]), set(self._form["posttest"])
        for kc, parts in self._course.tested_by.items() if "pretest" in self._tests else ():
            if not pretest.isdisjoint(parts) and (count := len(posttest.intersection(parts))):
                *means, delayed = self._means(set(parts))
                about = (count, self._course.kcs[kc].name, record.pilot, record.simulated)
                yield (record.student, kc, *means, *about, delayed, record.excluded, record.form)

    def participants(self) -> Iterator[Row]:
        record, stages = self._record, self._agenda.protocol.stages
        last = record.exchanges[-1].time if record.exchanges else None
        *means, delayed = self._means(self._course.questions)
        trained = self._stage in stages[stages.index("training") + 1 :]
        yield (
            *(*self._who, record.policy, record.pilot, record.simulated, self._consent, self._stage),
            *(
                len(self._decisions),
                round(sum(self._seconds.values()), 2),
                round(self._seconds["training"], 2),
            ),
            *(*means, last and timestamp(last)),
            None if last is None or record.simulated else round(max(self._now - last, 0) / 86400, 2),
            *(record.form if last is not None else "", record.stratum, delayed),
            *(self._cut_short or "finished" * trained, record.excluded, " ".join(record.flags)),
            sum(answer.stage == "posttest" and answer.part not in self._void for answer, _ in self._answers),
        )

    def turns(self) -> Iterator[Row]:
        (student, phase, arm), sitting, turn, stage, item, front_end = self._who, 0, 0, "", "", ""
        for time, _, events in self._record.exchanges:
            when = timestamp(time)
            for event in events:
                if isinstance(event, Said):
                    text = event.text or event.as_text
                    said: Row = ("tutor", event.role, text, None, None, None, None, None, None, front_end)
                elif isinstance(event, Typed):
                    said = ("student", event.outcome, event.text, *_marks(event), event.seconds, front_end)
                else:
                    if isinstance(event, Entered):
                        stage, item = event.stage, event.item
                    elif isinstance(event, Opened):
                        front_end = event.front_end
                    sitting += isinstance(event, Sitting)
                    continue
                turn += 1
                yield (student, phase, arm, turn, when, sitting, stage, item) + said


def _marks(line: Typed) -> Row:
    """Gives a line's verdict, reason, attempt, whether it was chosen, and score."""
    if isinstance(line, Answered):
        return line.verdict, line.reason, line.attempt, int(line.chosen), line.score
    return None, line.topic if isinstance(line, Asked) else None, None, None, None
