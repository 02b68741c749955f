"""Takes a simulated student through a protocol with no dialogue, for the many studies that planning runs.

It logs only what a learner reads: each decision to ask or tell, with its features, and the marks and times of
the answers. A test holds those to what the real dialogue logs.
"""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from policies.runtime.features import FEATURES, feature_values
from policies.runtime.history import History
from policies.runtime.tactics import ELICIT_TELL, Tactics, pick, uniform
from tutor.course.pacing import PART_SECONDS, STEP_SECONDS, SURVEY_SECONDS
from tutor.dialogue.agenda import Agenda, Item
from tutor.dialogue.engine import SITTING_GAP, time_on_task
from tutor.dialogue.events import SETTLE, Answered, CutShort, Decided, Entered, Event, Exchange, Typed
from tutor.dialogue.marker import read_cues
from tutor.simulation.answers import wrong_answers
from tutor.simulation.learner import MakeLearner
from tutor.simulation.runner import Person


class QuickStudent(Person):
    def __init__(
        self, agenda: Agenda, tactics: Tactics, make: MakeLearner, key: tuple[int, str], logged: bool = True
    ) -> None:
        """Unless the student is `logged`, only the features that the tactics read are worked out."""
        super().__init__(agenda.course, make, key)
        self._agenda, self._tactics, course = agenda, tactics, agenda.course
        self._features: Any = feature_values if logged else _LazyFeatures
        self._history = History(course.opportunities, {name: kc.kind for name, kc in course.kcs.items()})
        self._events: list[Event] = []
        self._earlier: list[dict[str, Any]] = []
        self._allowed = 60 * (agenda.protocol.training_minutes or math.inf)
        self._gave_up = False  # the last step was wrong at both attempts
        self._silence = agenda.protocol.silence_seconds or math.inf

    def run(self, until: str = "waiting") -> list[Exchange]:
        """Works until the stage `until`, the end or quitting, and returns the log as one exchange."""
        history, left = self._history, self._agenda.items[0]
        for item in self._items():
            self._events.append(Entered(item.id, item.stage))
            if item.stage in (until, "done"):
                break
            if item.problem and item.problem is not left.problem and not item.detour:
                history.begin_problem(item.problem.difficulty)
            left = left if item.detour else item
            if item.step and left.step:
                history.begin_step(item.id, item.step.difficulty, left.step.discussing, len(item.kcs))
                action = self._decide(item)
            if self._quit:  # with the next step already put to them
                break
            if item.step:
                self._work_step(item, action)
            elif item.part:
                self._answer_part(item)
            else:
                seconds = SURVEY_SECONDS if item.survey else self._page_seconds(item)
                self._events.append(Typed("", self._spend(seconds, item), SETTLE))
        return [Exchange(self._now, "reading", self._events)]

    def _items(self) -> Iterator[Item]:
        """Yields the agenda's items, with each remedial after the miss that starts it, while time lasts."""
        agenda, history = self._agenda, self._history
        yield from agenda.items[: agenda.training.start + 1]
        ahead, taken = agenda.items[agenda.training.stop - 1 : agenda.training.start : -1], set()
        while ahead:
            if history.seconds - history.training_began >= self._allowed:
                self._events.append(CutShort("time"))
                break
            yield (item := ahead.pop())
            if item.step and item.step.remedial and self._gave_up and item.step.remedial not in taken:
                taken.add(item.step.remedial)
                ahead += reversed(agenda.remedials[item.step.remedial])
        yield from agenda.items[agenda.training.stop :]

    def _decide(self, item: Item) -> str:
        history, kcs, earlier = self._history, item.kcs, self._earlier
        features = {kc: self._features(history, kc) for kc in kcs}
        chances, policy, rule = self._tactics.choose(ELICIT_TELL, kcs, list(features.values()), earlier)
        action = pick(chances, uniform("decision", *self._key, len(earlier) + 1))
        history.decide(kcs, action == "elicit", item.detour)
        self._events.append(Decided(ELICIT_TELL, action, chances[action], policy, rule, features))
        return action

    def _work_step(self, item: Item, action: str) -> None:
        history, kcs = self._history, item.kcs
        correct, seconds = self._attempt(item, action)
        self._gave_up = False
        if correct is None:
            line = Typed("", self._spend(seconds, item), SETTLE)
        else:
            spent = self._spend(seconds if correct else seconds / 2, item)
            history.hear(correct, *read_cues(self._in_manner(item, _typed(item, correct), correct)))
            history.mark_first_attempt(kcs, correct)
            if not correct:
                self._gave_up = not self._mends(item)
                spent += self._spend(seconds / 2, item)
                history.hear(not self._gave_up, *read_cues(_typed(item, not self._gave_up)))
            line = Answered("", spent, SETTLE, "correct" if correct else "wrong")
        self._events.append(line)
        made = {"kind": ELICIT_TELL, "kcs": kcs, "step": item.id, "action": action}
        self._earlier.append(made | {"correct": correct, "seconds": line.seconds})
        self._may_quit()

    def _answer_part(self, item: Item) -> None:
        score, seconds = int(self._knows(item)), self._spend(PART_SECONDS, item)
        if item.stage == "pretest":
            self._history.score_pretest(item.kcs, score)
        self._events.append(Answered("", seconds, SETTLE, "correct" if score else "wrong", score=score))

    def _spend(self, seconds: float, item: Item) -> float:
        before, self._now = self._now, self._now + seconds
        counted = time_on_task(self._now - before)
        if seconds > SITTING_GAP:
            self._history.begin_sitting(round(seconds))
        self._history.seconds += counted
        if counted > self._silence and item.stage == "training":
            self._allowed += counted - STEP_SECONDS
        return counted

    def _return(self, away: float) -> None:
        self._history.begin_sitting(round(away))


def _typed(item: Item, correct: bool) -> str:
    assert item.question
    return item.question.answer if correct else next(wrong_answers(item.question), "")


class _LazyFeatures(Mapping[str, float]):
    """A KC's features, each worked out when it is read, which must be before the history moves on."""

    def __init__(self, history: History, kc: str) -> None:
        self._history, self._kc = history, history.kcs[kc]

    def __getitem__(self, name: str) -> float:
        return FEATURES[name].value(self._history, self._kc)

    def __iter__(self) -> Iterator[str]:
        return iter(FEATURES)

    def __len__(self) -> int:
        return len(FEATURES)
