"""Runs whole studies in memory, and measures what a policy truly does for a model's students."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from policies.mdp.experiment import GENERAL, chosen_tables
from policies.mdp.fit import Options
from policies.runtime.exploration import Design, Rules
from policies.runtime.file import Policy, format_policy, parse_policy
from policies.runtime.tactics import ACTIONS, ELICIT_TELL, Choice, Coin, Earlier, Features, Tactics
from policies.tables import Log, from_frames
from tutor.dialogue.events import Answered
from tutor.export.frames import frames
from tutor.export.rows import Record
from tutor.simulation.learner import MakeLearner
from tutor.simulation.preview import exploration_design
from tutor.simulation.quick import QuickStudent
from tutor.simulation.runner import Classroom, Student, new_student


class Oracle:
    """A tutor that sees a transparent student's hidden state, and does what teaches most right now."""

    student: Any

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        return Choice({self.student.best_action(tuple(kcs), features[0]["step_difficulty"]): 1.0}, "oracle")


@dataclass(frozen=True)
class Trial:
    """One study. The same seed and name always give the same student, whatever the tactics.

    A `transparent` model has `chance(kcs, stage)` and `best_action(kcs, difficulty)`, as the bundled ones do.
    """

    classroom: Classroom
    make_learner: MakeLearner
    seed: int
    transparent: bool = True
    design: Design | None = None  # by default, what `init` would choose

    def explore(self, students: int, how: str = "rules") -> Iterator[Record]:
        """Runs round one."""
        design, actions = self.design or exploration_design(self.classroom), self.classroom.course.actions

        def tactics(who: str) -> Tactics:
            return Rules(design, self.seed, who, actions) if how == "rules" else Coin(actions)

        return self._cohort(students, 1, "random", tactics)

    def follow(self, students: int, policy: Policy) -> Iterator[Record]:
        """Runs round two, with everyone on the policy."""
        return self._cohort(students, 2, "learned", lambda who: policy)

    def log(self, records: Iterable[Record]) -> Log:
        course, protocol = self.classroom.course, self.classroom.protocol
        with _collector_paused():
            log = from_frames(frames(course, records, protocol))
        design = self.design or exploration_design(self.classroom)
        return replace(
            log, manifest={"course": course.title, "protocol": asdict(protocol), "exploration": design}
        )

    def panel(self, tactics: Tactics, students: int) -> np.ndarray:
        """Returns [students, 2]: the scores before and after of students who took no part in training.

        Every call meets the same students, so that differences between tactics are precise. A transparent
        student's are expected scores on the post-test's parts, which have no test noise. One who quits keeps
        what they knew then.
        """
        with _collector_paused():
            return np.array([self._scores(tactics, number) for number in range(students)])

    def true_nlg(self, tactics: Tactics, students: int) -> float:
        return nlg_of(self.panel(tactics, students))

    def _cohort(
        self, students: int, phase: int, arm: str, tactics: Callable[[str], Tactics]
    ) -> Iterator[Record]:
        for number in range(students):
            who, form = f"{arm}-{number:05}", self.classroom.protocol.form_for(number)
            yield Record(who, phase, arm, self._student(who, form, tactics(who)).run("waiting"), form=form)

    def _student(self, who: str, form: str, tactics: Tactics, logged: bool = True) -> QuickStudent | Student:
        """Makes a quick student, unless the protocol has decisions that only the real dialogue makes."""
        room = self.classroom
        if room.kinds == (ELICIT_TELL,):
            return QuickStudent(room.agendas[form], tactics, self.make_learner, (self.seed, who), logged)
        return new_student(room, tactics, self.make_learner, self.seed, who, room.kinds, form)

    def _scores(self, tactics: Tactics, number: int) -> tuple[float, float]:
        form = self.classroom.protocol.form_for(number)
        agenda, tests = self.classroom.agendas[form], self.classroom.protocol.forms[form]
        parts = {stage: [agenda.by_id[f"{stage}:{part}"].kcs for part in ids] for stage, ids in tests.items()}
        student = self._student(f"panel-{number}", form, tactics, logged=False)
        learner = student.learner
        if isinstance(tactics, Oracle):
            tactics.student = learner

        def expected(stage: str) -> float:
            return float(np.mean([learner.chance(kcs, stage) for kcs in parts["posttest"]]))

        if self.transparent:
            before = expected("pretest")
            student.run(until="posttest")
            student.take_break()
            return before, expected("posttest")
        exchanges = student.run("waiting")
        lines = (event for exchange in exchanges for event in exchange.events if isinstance(event, Answered))
        marks, first = [line.score for line in lines if line.score is not None], len(parts.get("pretest", ()))
        after = marks[first : first + len(parts["posttest"])]
        after = after or [learner.answer(kcs, "posttest") for kcs in parts["posttest"]]
        return sum(marks[:first]) / max(first, 1), float(np.mean(after))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Students make many small objects, and the collector would take a third of the time to look at them."""
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def nlg_of(panel: np.ndarray) -> float:
    """Returns the normalised learning gain of a panel's mean scores."""
    pre, post = panel.mean(axis=0)
    return float((post - pre) / (1 - pre)) if pre < 1 else 0.0


def policy_of(entry: Mapping[str, object]) -> Policy:
    """Returns the policy that a file with this entry for elicit/tell would run."""
    return policy_with({ELICIT_TELL: entry})


def policy_with(entries: Mapping[str, object]) -> Policy:
    return parse_policy(format_policy({"method": "trial", "simulated": True, "decisions": entries}))


def papers_policy(log: Log, seed: int) -> Policy:
    """Makes the selection of `train --method mdp`, without its intervals, noise floor and verdict."""
    actions = ACTIONS[ELICIT_TELL]
    tables = chosen_tables(log, ELICIT_TELL, actions, Options(seed=seed), jobs=1)
    rules = {kc: table.as_json() for kc, table in tables.items()}
    return policy_of({"actions": list(actions), "general": rules.pop(GENERAL), "kcs": rules})
