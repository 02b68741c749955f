"""Estimates how long each stage takes. The times are those of the bundled simulated students."""

from collections import Counter
from collections.abc import Iterator

from tutor.course.model import Course, Step
from tutor.course.protocol import Protocol, with_problems

PAGE_SECONDS, PART_SECONDS, FOLLOW_UP_SECONDS, SURVEY_SECONDS = 50.0, 45.0, 20.0, 15.0
STEP_SECONDS = 45.0  # of middling difficulty, where half of the steps are told
PACES = (0.6, 0.8, 1.0, 1.2, 1.4)  # from a student who is always told to one who is always asked


def step_seconds(step: Step) -> float:
    return STEP_SECONDS * (0.6 + 0.8 * step.difficulty)


def closing_seconds(course: Course) -> float:
    """Gives the time on the one line that ends a problem. After a long problem, a student also pauses."""
    return 10.0 if course.unit else PAGE_SECONDS


def expected_steps(
    course: Course, minutes: float | None, page_seconds: float
) -> Iterator[tuple[Step, float]]:
    """Yields each step, with the share of students who are expected to reach it in the time."""
    ends = 0.0
    for number, problem in enumerate(course.problems):
        for step in problem.steps:
            ends += step_seconds(step)
            pages = page_seconds and (number + 1) * page_seconds + number * closing_seconds(course)
            yield (
                step,
                sum(minutes is None or pace * ends + pages <= 60 * minutes for pace in PACES) / len(PACES),
            )


def expected_practice(course: Course, minutes: float | None, page_seconds: float = 0) -> Counter[str]:
    """Counts, for each KC, the steps that a student is expected to reach in the time.

    Test forms are drawn with no time for pages, and must stay as they are for sites to be pooled.
    """
    practice: Counter[str] = Counter()
    for step, reach in expected_steps(course, minutes, page_seconds):
        practice.update(dict.fromkeys(step.kcs, reach))
    return practice


def stage_plan(course: Course, protocol: Protocol) -> list[tuple[str, str, float]]:
    """Lists each stage with what it holds and its expected minutes."""
    problems = with_problems(course, protocol.problems).problems
    steps = [step for problem in problems for step in problem.steps]
    training = sum(map(step_seconds, steps)) + (PAGE_SECONDS + closing_seconds(course)) * len(problems)
    limit = f", for at most {protocol.training_minutes:g} minutes" if protocol.training_minutes else ""
    plan = {
        "textbook": (f"{len(course.textbook)} pages", PAGE_SECONDS * len(course.textbook)),
        "training": (
            f"{len(steps)} steps in {len(problems)} of the course's problems{limit}",
            min(training, 60 * (protocol.training_minutes or training)),
        ),
        "waiting": (f"{protocol.delayed_days or 0:g} days", 0.0),
        "done": ("the completion code" if protocol.finish_code else "", 0.0),
    }
    for stage, questions in (("before", protocol.before), ("after", protocol.after)):
        plan[stage] = f"{len(questions)} questions", SURVEY_SECONDS * len(questions)
    for stage, parts in protocol.forms["A"].items():
        forms = f" in each of {len(protocol.forms)} forms" if len(protocol.forms) > 1 else ""
        plan[stage] = f"{len(parts)} parts{forms}", PAGE_SECONDS + PART_SECONDS * len(parts)
    rows = ((stage, *plan.get(stage, ("1 page", PAGE_SECONDS))) for stage in protocol.stages)
    return [(stage, holds, seconds / 60) for stage, holds, seconds in rows]
