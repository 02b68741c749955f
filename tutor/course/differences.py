"""Compares a mended course with the one that a study runs."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.course.faq import read_faq
from tutor.course.model import Course, Question

_NUMBER = re.compile(r"(?<![\w.^])\d+(?:\.\d+)?")


class Change(NamedTuple):
    where: str  # a question's id, or a part of the course
    what: str  # key, ask, tell, hints...
    before: object
    after: object


def changes(old: Course, new: Course) -> list[Change]:
    """Lists what differs in the keys and the wording."""
    before, after = _contents(old), _contents(new)
    return [
        Change(*place, before.get(place), after.get(place))
        for place in after | before
        if before.get(place) != after.get(place)
    ]


def obstacles(old: Course, new: Course, answered: Collection[str]) -> list[str]:
    """Says what differs that an amendment may not change, given the test parts that have been answered."""
    before, after = _structure(old), _structure(new)
    if differing := [name for name in before | after if before.get(name) != after.get(name)]:
        return [f"{name} changed" for name in differing if name in before and name in after]
    found = []
    for name, question in old.questions.items():
        options, mended = question.key.options, new.questions[name].key.options
        moved = any(option in mended and mended.index(option) != at for at, option in enumerate(options))
        if moved or len(options) != len(mended):
            found.append(f"the options of {name} were moved, added or removed; reword each in its place")
    for part, other in zip(old.test, new.test, strict=True):
        numbers = [sorted(_NUMBER.findall(f"{each.statement} {each.question.ask}")) for each in (part, other)]
        if part.question.id in answered and numbers[0] != numbers[1]:
            found.append(
                f"the numbers in {part.question.id} changed, and students have answered the old ones"
            )
    return found


def _structure(course: Course) -> dict[str, object]:
    """Gives all that decides the order of items, the features and what a score is about."""
    structure: dict[str, object] = {
        "the list of KCs, or a KC's kind,": {name: kc.kind for name, kc in course.kcs.items()},
        "the list of problems, or a problem's difficulty,": [
            (each.id, each.difficulty) for each in course.problems
        ],
        "the list of decisions, or their actions,": course.decisions,
        "the list of remedials": sorted(course.remedials),
        "the list of test parts": [part.question.id for part in course.test],
        "the number of textbook pages": len(course.textbook),
    }
    owners = {problem.id: problem.steps for problem in course.problems}
    owners |= {name: remedial.steps for name, remedial in course.remedials.items()}
    for name, steps in owners.items():
        structure[f"the list of steps in {name}"] = [step.question.id for step in steps]
    for step in course.all_steps():
        structure[f"the KCs of {step.question.id}"] = step.kcs
        structure[f"which texts of {step.question.id} vary"] = {
            name: each.decision for name, each in step.variants.items()
        }
        setting = (
            step.difficulty,
            step.discussing,
            step.remedial,
            sorted(step.follow_ups),
            bool(step.explain),
        )
        structure[f"the difficulty, remedial, explanation or follow-ups of {step.question.id}"] = setting
    return structure | {f"the KCs of {part.question.id}": part.kcs for part in course.test}


def _contents(course: Course) -> dict[tuple[str, str], object]:
    def fields(where: str, owner: object, names: str) -> Iterator[tuple[tuple[str, str], object]]:
        return (((where, name), getattr(owner, name)) for name in names.split())

    contents = dict(fields("the course", course, "title glossary terms roundings"))
    replies: dict[tuple[str, str], list[object]] = {}
    for entry in read_faq(course.faq)[0]:
        replies.setdefault((f"'{entry.ask[0]}'", "faq"), []).append(entry.model_dump(exclude_defaults=True))
    contents |= replies
    for name, question in course.questions.items():
        contents |= dict(fields(name, question, "ask tell hints"))
        contents |= {(name, "key"): dict(question.key), (name, "mistakes"): _mistakes(question)}
    for step in course.all_steps():
        contents.update(fields(step.question.id, step, "say finds explain"))
        for name, each in step.variants.items():
            contents |= {
                (step.question.id, f"{name} ({action})"): text for action, text in each.texts.items()
            }
    for problem in course.problems:
        contents.update(fields(problem.id, problem, "title statement diagram drawing givens"))
    for part in course.test:
        contents.update(fields(part.question.id, part, "statement diagram drawing"))
    for number, page in enumerate(course.textbook, 1):
        contents.update(fields(f"textbook page {number}", page, "title text"))
    for name, kc in course.kcs.items():
        contents.update(fields(name, kc, "name statement"))
    return contents | {(name, "intro"): remedial.intro for name, remedial in course.remedials.items()}


def _mistakes(question: Question) -> list[tuple[tuple[str, ...], str]]:
    return [(mistake.answers, mistake.reply) for mistake in question.mistakes]
