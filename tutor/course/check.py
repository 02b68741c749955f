"""Finds the faults that only show when a course's keys are put to the judge, and counts KC coverage."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from policies.errors import UserError
from tutor.answers import IntervalKey, Judge, NumberKey, TextKey
from tutor.course.drawing import drawing_faults
from tutor.course.faults import Fault, warning
from tutor.course.guessing import strategies
from tutor.course.load import read_course
from tutor.course.model import Course, Place, Question, Step
from tutor.course.pacing import PAGE_SECONDS, expected_practice, expected_steps
from tutor.course.protocol import Ending, Protocol, with_problems
from tutor.course.scope import LATEX

FEWEST_STEPS = 5
FEWEST_TEST_PARTS = 2
MOST_UNTESTED = 0.1  # of the steps that a student is expected to reach


class Coverage(NamedTuple):
    steps: int
    test_parts: int


class Practice(NamedTuple):
    expected_steps: float
    posttest_parts: int


def check_course(folder: Path | None = None, unit: str = "") -> tuple[Course, list[Fault]]:
    """Reads a course, or one unit of it, and returns it with all its faults, the errors first."""
    course, faults = read_course(folder, unit=unit)
    counts_are_whole = not any(fault.fatal for fault in faults)
    judge = Judge(course.glossary)
    has_glossary = not any(fault.fatal and "glossary" in fault.place.file for fault in faults)
    for question in course.questions.values():
        if question.key and (has_glossary or not isinstance(question.key, TextKey)):
            faults += _key_faults(question, judge)
    for lead_in, question in _wordings(course):
        faults += _giveaways(question, lead_in)
    faults += _unsound_drawings(course)
    faults += _latex(course)
    if counts_are_whole:
        faults += _thin_kcs(course)
        faults += _thin_decisions(course, course.decisions, [(step, 1) for step in _steps(course)], "")
        faults += _cues(course)
        faults += () if unit else _unused_roundings(course)
    return course, in_order(faults)


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    """Sorts faults by their place, the errors first, and lists each once."""
    once = {str(fault): fault for fault in faults}.values()
    return sorted(once, key=lambda fault: (not fault.fatal, fault.place.file, fault.place.line))


def coverage(course: Course) -> dict[str, Coverage]:
    """Counts the steps and test parts of which each KC is the main one."""
    steps = Counter(step.kcs[0] for step in _steps(course))
    parts = Counter(part.kcs[0] for part in course.test)
    return {kc: Coverage(steps[kc], parts[kc]) for kc in course.kcs}


def tested_practice(course: Course, protocol: Protocol) -> dict[str, Practice]:
    """Gives the practice of each KC that the post-test names."""
    practice = expected_practice(
        with_problems(course, protocol.problems), protocol.training_minutes, PAGE_SECONDS
    )
    forms = [set(form["posttest"]) for form in protocol.forms.values()]
    parts = {kc: min(len(form.intersection(ids)) for form in forms) for kc, ids in course.tested_by.items()}
    return {kc: Practice(round(practice[kc], 1), count) for kc, count in parts.items() if count}


def protocol_faults(course: Course, protocol: Protocol) -> Iterator[Fault]:
    """Warns of repeated parts, an unpaid sitting, untested practice, and decisions that few reach."""
    under, place = f"under the protocol {protocol.name}, ", _file(course, "test.yaml")
    repeated = max(len(set(form["pretest"]) & set(form["posttest"])) for form in protocol.forms.values())
    if repeated and len(protocol.forms) > 1:
        message = (
            f"{under}the post-test repeats {repeated} of the pre-test's parts; "
            "add parts for the KCs that its problems practise, or ask for shorter tests"
        )
        yield warning(place, message)
    is_paid = protocol.finish_code or protocol.finish_url
    if protocol.delayed_days and is_paid and protocol.waiting == Ending():
        yield warning(
            Place(f"{protocol.name}.yaml", 1),
            "the first sitting ends with no code or link, so a panel cannot pay for it; add finish.waiting",
        )
    taught = with_problems(course, protocol.problems)
    steps = list(expected_steps(taught, protocol.training_minutes, PAGE_SECONDS))
    tested, untested = tested_practice(course, protocol), Counter[str]()
    for step, reach in steps:
        untested.update({step.kcs[0]: reach} if reach and step.kcs[0] not in tested else {})
    share = untested.total() / (sum(reach for _, reach in steps) or 1)
    if share > MOST_UNTESTED:
        message = (
            f"{under}{share:.0%} of the expected practice is untested, since the post-test never names "
            f"{', '.join(kc for kc, _ in untested.most_common(12))}; add parts for them, or choose other "
            "problems"
        )
        yield warning(place, message)
    if protocol.training_minutes or taught is not course:
        yield from _thin_decisions(course, course.decisions.keys() & protocol.decide, steps, under)


def _thin_decisions(
    course: Course, names: Iterable[str], steps: Sequence[tuple[Step, float]], under: str
) -> Iterator[Fault]:
    for name in names:
        offers = sum(reach for step, reach in steps if step.offers(name))
        if offers < FEWEST_STEPS:
            message = (
                f"{under}too few steps offer the decision {name} to learn about it: {int(offers)}, where it "
                f"needs {FEWEST_STEPS}; give more steps a variant for each of its actions"
            )
            yield warning(_file(course, "course.yaml"), message)


def _file(course: Course, name: str) -> Place:
    return Place(f"units/{course.unit}/{name}" if course.unit else name, 1)


def _steps(course: Course) -> Iterator[Step]:
    return (step for problem in course.problems for step in problem.steps)


def _forms(course: Course) -> Iterator[Step]:
    """Yields each step, and then each of its variants."""
    for step in course.all_steps():
        yield step
        for each in step.variants.values():
            yield from (step.varied(each.decision, action) for action in each.texts)


def _wordings(course: Course) -> Iterator[tuple[str, Question]]:
    """Yields each wording of each question that has a key, with its lead-in."""
    plain = [("", question) for question in course.questions.values()]
    worded = [(step.say, step.question) for step in _forms(course)]
    led = {question.id for _, question in worded}
    return (each for each in worded + [each for each in plain if each[1].id not in led] if each[1].key)


def _key_faults(question: Question, judge: Judge) -> Iterator[Fault]:
    key, place = question.key, question.key_place

    def verdict(answer: str) -> str:
        return judge.judge(key, answer, question.ask).verdict

    try:
        for answer in dict.fromkeys([question.answer, *(() if key.options else key.right)]):
            if verdict(answer) != "correct":
                yield Fault(place, f"the key rejects its own model answer '{answer}' ({verdict(answer)})")
    except UserError as error:
        yield Fault(place, str(error))
        return
    wrong = dict.fromkeys(() if key.options else key.wrong, place)
    wrong |= {answer: mistake.place for mistake in question.mistakes for answer in mistake.answers}
    for answer, where in wrong.items():
        if answer in key.right if key.options else verdict(answer) == "correct":
            yield Fault(where, f"the wrong answer '{answer}' is accepted; change it, or tighten the key")
        elif key.symbols and verdict(answer) == "unclear":
            yield Fault(where, f"the mistake '{answer}' cannot be read; are all its names in 'symbols'?")
    if isinstance(key, TextKey) and not key.wrong:
        message = "add 'wrong' answers: they are the choices offered to a student who is not understood"
        yield warning(place, message)
    if isinstance(key, TextKey) and key.uses_likeness:
        message = (
            "this key has many long examples, so it is judged by likeness, which can accept a "
            "wrong answer; shorten its examples"
        )
        yield warning(place, message)


def _giveaways(question: Question, lead_in: str) -> Iterator[Fault]:
    key = question.key
    as_shown = key.replace(**{key.kind: question.answer}) if isinstance(key, NumberKey | IntervalKey) else key
    if found := as_shown.given_away_by(f"{lead_in} {question.ask}"):
        yield Fault(question.place, f"the question contains its answer, '{found}'; reword it")


def _thin_kcs(course: Course) -> Iterator[Fault]:
    for kc, covered in coverage(course).items():
        if covered.steps < FEWEST_STEPS or covered.test_parts < FEWEST_TEST_PARTS:
            yield warning(
                course.kcs[kc].place,
                f"{kc} is too thin to train: it is the main KC of {covered.steps} steps and "
                f"{covered.test_parts} test parts, and needs {FEWEST_STEPS} and {FEWEST_TEST_PARTS}",
            )


def _cues(course: Course) -> Iterator[Fault]:
    for strategy in strategies([part.question for part in course.test]):
        if strategy.beats_chance:
            lines = ", ".join(str(question.key_place.line) for question in strategy.wins[:12])
            message = (
                f"the test has a cue: {strategy.name} is right {strategy.score:.1f} times, where chance "
                f"gives {strategy.chance:.1f}; reword or reorder some options"
                + (lines and f", as on lines {lines}")
            )
            yield warning(strategy.wins[0].key_place if lines else _file(course, "test.yaml"), message)


def _unsound_drawings(course: Course) -> Iterator[Fault]:
    figures = {(each.drawing, each.diagram): each.drawing_place for each in course.problems}
    figures |= {(each.drawing, each.diagram): each.drawing_place for each in course.test}
    for (drawing, diagram), place in figures.items():
        if drawing and place:
            yield from (Fault(place, message) for message in drawing_faults(drawing, diagram))


def _latex(course: Course) -> Iterator[Fault]:
    texts = [(_file(course, f"problems/{problem.id}.yaml"), problem.statement) for problem in course.problems]
    texts += [(part.question.place, part.statement) for part in course.test]
    texts += [(step.question.place, f"{step.say} {step.explain}") for step in _forms(course)]
    texts += [(each.place, " ".join([each.ask, each.tell, *each.hints])) for _, each in _wordings(course)]
    for place, text in texts:
        if found := LATEX.search(text):
            yield warning(
                place,
                f"students will see the LaTeX '{found[0]}' as it is typed; write formulas like 0.5*m*v1^2",
            )


def _unused_roundings(course: Course) -> Iterator[Fault]:
    for rounding in course.roundings:
        if not any(rounding.given in values for values in course.values.values()):
            message = f"no problem has a given '{rounding.given}' to round; mend the name under 'roundings'"
            yield warning(Place("course.yaml", 1), message)
