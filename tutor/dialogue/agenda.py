"""Lays out everything that a participant goes through, in order, and the detours that can be added."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from tutor.course.model import Course, Problem, Question, Step, TestPart
from tutor.course.pacing import stage_plan
from tutor.course.protocol import TESTS, Protocol, SurveyQuestion, with_problems
from tutor.dialogue import phrases
from tutor.dialogue.decisions import decisions_of
from tutor.dialogue.events import Said


@dataclass(frozen=True)
class Item:
    id: str
    stage: str
    kind: str  # consent, page, survey, part, step, follow_up, wait or end
    label: str  # where the student is, for the status line
    opening: tuple[Said, ...] = ()
    question: Question | None = None
    kcs: tuple[str, ...] = ()
    step: Step | None = None
    problem: Problem | None = None
    part: TestPart | None = None
    survey: SurveyQuestion | None = None
    detour: bool = False


class Agenda:
    """The items of one protocol, in one test form. Its course holds only the protocol's problems."""

    def __init__(self, course: Course, protocol: Protocol, form: str = "A") -> None:
        self.course, self.protocol, self.form = with_problems(course, protocol.problems), protocol, form
        self.items = [item for stage in protocol.stages for item in STAGE_ITEMS[stage](self)]
        if protocol.stages[-1] != "done":  # a stage that is tried alone
            if self.items[-1].problem:
                self.items.pop()
            ending = phrases.PRACTICE_END if self.items[-1].problem else phrases.STAGE_END
            self.items.append(Item("end", "done", "end", self.items[-1].label, (Said("note", ending),)))
        self.decisions = decisions_of(course)
        self.position = {item.id: index for index, item in enumerate(self.items)}
        training = [index for index, item in enumerate(self.items) if item.stage == "training"] or [0]
        self.training = range(training[0], training[-1] + 1)
        self.remedials = {name: list(_remedial(course, name)) for name in course.remedials}
        on_detours = [item for items in self.remedials.values() for item in items]
        follow_ups = [extra for item in self.items + on_detours for extra in _follow_ups(item)]
        self.by_id = {item.id: item for item in self.items + on_detours + follow_ups}


class Agendas(dict[str, Agenda]):
    """The agenda of each test form, laid out when it is first wanted."""

    def __init__(self, course: Course, protocol: Protocol) -> None:
        self.course, self.protocol = course, protocol

    def __missing__(self, form: str) -> Agenda:
        return self.setdefault(form, Agenda(self.course, self.protocol, form))


def presented(heading: str, statement: str, diagram: str = "") -> tuple[Said, ...]:
    blocks = (Said("heading", heading), Said("text", statement), Said("diagram", diagram))
    return tuple(block for block in blocks if block.text)


def _consent(agenda: Agenda) -> Iterator[Item]:
    opening = (*presented("Before you begin", agenda.protocol.consent), Said("ask", phrases.CONSENT))
    yield Item("consent", "consent", "consent", "Consent", opening)


def _welcome(agenda: Agenda) -> Iterator[Item]:
    protocol = agenda.protocol
    minutes = {stage: minutes for stage, _, minutes in stage_plan(agenda.course, protocol)}
    opening = presented(agenda.course.title, phrases.welcome(protocol, minutes))
    # Where the textbook follows at once, the welcome is its first page.
    stage = "textbook" if "textbook" in protocol.stages and not protocol.before else "welcome"
    yield Item("welcome", stage, "page", phrases.WELCOME, opening)


def _questionnaire(stage: str, agenda: Agenda) -> Iterator[Item]:
    questions: tuple[SurveyQuestion, ...] = getattr(agenda.protocol, stage)
    for number, question in enumerate(questions, 1):
        label = f"Questionnaire {number} of {len(questions)}"
        opening = [Said("heading", label), Said("ask", question.ask)]
        if number == 1:
            opening.insert(1, Said("text", phrases.QUESTIONNAIRE))
        if question.options:
            opening.append(Said("scale" if question.kind == "scale" else "options", options=question.options))
        yield Item(f"{stage}:{question.id}", stage, "survey", label, tuple(opening), survey=question)


def _textbook(agenda: Agenda) -> Iterator[Item]:
    for number, page in enumerate(agenda.course.textbook, 1):
        label = f"Textbook {number} of {len(agenda.course.textbook)}"
        yield Item(f"textbook/{number}", "textbook", "page", label, presented(page.title, page.text))


def _test(stage: str, agenda: Agenda) -> Iterator[Item]:
    tests, bank = agenda.protocol.forms[agenda.form], {part.question.id: part for part in agenda.course.test}
    name, count = TESTS[stage], len(tests[stage])
    repeated = (
        stage == "posttest" and tests[stage] == tests["pretest"] and not agenda.protocol.training_minutes
    )
    introduction = (phrases.SAME_TEST if repeated else phrases.TEST_OPENINGS[stage]).format(count=count)
    yield Item(stage, stage, "page", name, presented(name, f"{introduction}\n\n{phrases.TEST_RULES}"))
    for number, part in enumerate(map(bank.__getitem__, tests[stage]), 1):
        label, question = f"{name} {number} of {count}", part.question
        opening = presented(label, part.statement, part.diagram)
        yield Item(f"{stage}:{question.id}", stage, "part", label, opening, question, part.kcs, part=part)


def _training(agenda: Agenda) -> Iterator[Item]:
    problems, timed = agenda.course.problems, agenda.protocol.training_minutes
    for number, problem in enumerate(problems, 1):
        label = (
            f"Problem {number}{'' if timed else f' of {len(problems)}'}" if len(problems) > 1 else "Problem"
        )
        opening = presented(f"{label}: {problem.title}", problem.statement, problem.diagram)
        page = Item(f"{problem.id}:start", "training", "page", label, opening, problem=problem)
        yield page
        discussing = False
        for step in problem.steps:
            turn = (Said("note", phrases.DISCUSSION),) if step.discussing and not discussing else ()
            discussing = step.discussing
            yield _step(page, step, turn)
        ending = phrases.PRACTICE_END if timed else phrases.PROBLEM_END
        yield replace(page, id=f"{problem.id}:end", opening=(Said("note", ending),))


def _waiting(agenda: Agenda) -> Iterator[Item]:
    yield Item("waiting", "waiting", "wait", "The last test")


def _debrief(agenda: Agenda) -> Iterator[Item]:
    yield Item(
        "debrief", "debrief", "page", "Debriefing", presented("About this study", agenda.protocol.debrief)
    )


def _done(agenda: Agenda) -> Iterator[Item]:
    yield Item("end", "done", "end", "Finished", presented("All done", phrases.STUDY_END))


STAGE_ITEMS: dict[str, Callable[[Agenda], Iterator[Item]]] = {
    "consent": _consent,
    "welcome": _welcome,
    "textbook": _textbook,
    "training": _training,
    "waiting": _waiting,
    "debrief": _debrief,
    "done": _done,
    **{stage: partial(_questionnaire, stage) for stage in ("before", "after")},
    **{stage: partial(_test, stage) for stage in TESTS},
}


def _remedial(course: Course, name: str) -> Iterator[Item]:
    remedial = course.remedials[name]
    setting = Item(name, "training", "step", "", detour=True)
    for index, step in enumerate(remedial.steps):
        yield _step(setting, step, () if index else (Said("say", remedial.intro),))


def _step(setting: Item, step: Step, opening: tuple[Said, ...]) -> Item:
    question = step.question
    return replace(
        setting, id=question.id, kind="step", opening=opening, question=question, kcs=step.kcs, step=step
    )


def _follow_ups(item: Item) -> Iterator[Item]:
    for question in item.step.follow_ups.values() if item.step else ():
        yield replace(item, id=question.id, kind="follow_up", opening=(), question=question, detour=True)
