"""Reads and checks faq.yaml: the questions that an author expects from students, each with its reply."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated

import yaml
from pydantic import Field

from tutor.course.faults import Fault
from tutor.course.model import Course, Problem, Step
from tutor.course.schema import OneOrMore, Strict, Words
from tutor.course.source import Cursor, read_from

FILE = "faq.yaml"
MAX_ENTRIES = 2_000
QUOTED = re.compile(r"\{([^{}]*)\}")


class Entry(Strict):
    ask: Annotated[OneOrMore[Words], Field(min_length=1)]
    reply: Words
    at: OneOrMore[Words] = []  # the only places where it is offered
    gives_away: OneOrMore[Words] = []  # the places where it is withheld while the step is open


def read_faq(text: str) -> tuple[list[Entry], Cursor]:
    return read_from(FILE, text, list[Entry]) if text else ([], Cursor(FILE, {}))


def places(step: Step | None, problem: Problem | None) -> set[str]:
    """Gives the names by which an entry can refer to a step: its ids, its problem's and its KCs'."""
    names = {step.question.id, step.question.id.rpartition("/")[2], *step.kcs} if step else set()
    return names | {problem.id} if problem else names


def is_for_step(entry: Entry, here: Collection[str]) -> bool:
    """Tells whether an entry names, as PROBLEM/STEP, the step that has these places."""
    return any("/" in place and place in here for place in entry.at)


def value_name(value: str) -> str:
    """Gives the symbol of a given or a find, such as "v1 = 0 m/s" or "T1: let go"."""
    return re.split(r"\s*[=:]", value)[0]


def course_places(course: Course) -> set[str]:
    known = {*course.kcs, *(problem.id for problem in course.problems)}
    return known.union(*(places(step, None) for step in course.all_steps()))


def faq_text(entries: list[Entry]) -> str:
    """Writes entries as a file would hold them."""
    written = [entry.model_dump(exclude_defaults=True) for entry in entries]
    # Quoted and unwrapped, so that no backslash or # in a text is read as anything else.
    return yaml.safe_dump(written, default_style="'", allow_unicode=True, width=10**6) if written else ""


def faq_faults(course: Course, entries: list[Entry], at: Cursor, unread: str) -> Iterator[Fault]:
    """Reports each place or value that entries name and the course lacks, unless its `unread` text has it."""
    if len(entries) > MAX_ENTRIES:
        yield Fault(at.at(MAX_ENTRIES).place, f"the file may hold at most {MAX_ENTRIES:,} entries")
    known, words = course_places(course), set(re.findall(r"[\w.'-]+", unread))
    values = {value_name(given) for problem in course.problems for given in problem.givens}
    values |= {value_name(step.finds) for step in course.all_steps() if step.finds}
    for index, entry in enumerate(entries):
        for field in ("at", "gives_away"):
            for name in getattr(entry, field):
                if name not in known and not words.issuperset(name.removeprefix("remedial/").split("/")):
                    message = f"'{name}' is no problem, step or KC of this course; mend the id"
                    yield Fault(at.at(index, field).place, message)
        for name in QUOTED.findall(entry.reply):
            if name not in values and name not in words:
                message = f"no problem states or finds '{name}'; quote the symbol of a given or a find"
                yield Fault(at.at(index, "reply").place, message)
