"""A participant's events as DataShop transactions."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from policies.runtime.tactics import ELICIT_TELL
from policies.text import datashop_cell
from tutor.dialogue.agenda import Agendas
from tutor.dialogue.events import RETRY, SETTLE, Answered, Decided, Entered, Sitting, Typed
from tutor.export.rows import Record, Row

KC_MODEL = "Tactician"


class Transactions:
    """One row for each marked answer, and one with no outcome for each tell: HINT would count as an error."""

    def __init__(self, agendas: Agendas, kinds: Sequence[str]) -> None:
        self._agendas, course = agendas, agendas.course
        self._most_kcs = max(
            map(len, [part.kcs for part in course.test] + [step.kcs for step in course.all_steps()])
        )
        self._others = [kind for kind in kinds if kind != ELICIT_TELL]
        self.header = (
            *("Anon Student Id", "Session Id", "Time", "Time Zone", "Student Response Type"),
            *("Tutor Response Type", "Level (Stage)", "Problem Name", "Problem View", "Step Name"),
            *("Outcome", "Selection", "Action", "Input", "Condition Name", "Condition Type"),
            *[f"KC ({KC_MODEL})"] * self._most_kcs,
            *("CF (action)", "CF (probability)", "CF (policy)", "CF (verdict)"),
            *("CF (phase)", "CF (pilot)", "CF (simulated)", "CF (excluded)", "CF (arm)"),
            *(f"CF ({what} {kind})" for kind in self._others for what in ("action", "probability")),
        )

    def rows(self, record: Record) -> Iterator[Row]:
        agenda = self._agendas[record.form]
        sitting, problem, item = 0, "", agenda.items[0]
        decided: dict[str, Decided] = {}
        # DataShop refuses a whole file for one condition that has a type and no name.
        condition = (f"phase {record.phase}, {record.policy}", "arm") if record.arm else ("", "")
        for time, event in (
            (exchange.time, event) for exchange in record.exchanges for event in exchange.events
        ):
            if isinstance(event, Sitting):
                sitting += 1
            elif isinstance(event, Entered):
                left, item = item, agenda.by_id[event.item]
                # A follow-up is asked by the last decision of its step.
                decided = dict(list(decided.items())[-1:]) if item.id.startswith(f"{left.id}/") else {}
                problem = item.problem.id if item.problem else problem
            elif isinstance(event, Decided):
                decided[event.kind] = event
            elif isinstance(event, Typed) and item.question and _is_transaction(event):
                verdict = event.verdict if isinstance(event, Answered) else None
                outcome = _outcome(verdict, event.outcome)
                response = ("HINT_REQUEST", "HINT_MSG") if outcome == "HINT" else ("ATTEMPT", "RESULT")
                name = item.question.id.rpartition("/")[0] if item.kind == "part" else problem
                when = datetime.fromtimestamp(time, UTC).strftime("%Y-%m-%d %H:%M:%S")
                yield (
                    *(record.student, f"{record.student}:{sitting}", when, "UTC"),
                    *(response if verdict else ("", "")),
                    *(item.stage, name, 1, item.question.id, outcome, item.question.id),
                    *("answer" if verdict else "read", datashop_cell(event.text), *condition),
                    *item.kcs,
                    *[""] * (self._most_kcs - len(item.kcs)),
                    *_fields(decided.get(ELICIT_TELL), "action", "probability", "policy"),
                    *(verdict, record.phase, record.pilot, record.simulated, record.excluded, record.arm),
                    *(
                        cell
                        for kind in self._others
                        for cell in _fields(decided.get(kind), "action", "probability")
                    ),
                )


def _fields(decision: Decided | None, *names: str) -> Row:
    return tuple(decision and getattr(decision, name) for name in names)


def _is_transaction(line: Typed) -> bool:
    """An unclear answer is not marked, unless it closes a test part, which then scores 0."""
    if isinstance(line, Answered):
        return line.verdict != "unclear" or line.score is not None
    return line.outcome == SETTLE


def _outcome(verdict: str | None, outcome: str) -> str:
    if verdict == "dont_know" and outcome == RETRY:
        return "HINT"
    return "" if not verdict else "CORRECT" if verdict == "correct" else "INCORRECT"
