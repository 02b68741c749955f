"""Defines what can be wrong with a course, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

from policies.errors import UserError
from tutor.course.model import Course, Place

MOST_SHOWN = 20
LONGEST_MESSAGE = 400


@dataclass
class Fault:
    place: Place
    message: str
    fatal: bool = True  # otherwise a warning: the course still runs

    def __post_init__(self) -> None:
        # A message quotes the author's text, which may be of any length. The mend is at its end.
        if len(self.message) > LONGEST_MESSAGE:
            half = LONGEST_MESSAGE // 2
            self.message = f"{self.message[:half]} ... {self.message[-half:]}"

    def __str__(self) -> str:
        return f"{self.place}: {'error' if self.fatal else 'warning'}: {self.message}"


class BrokenCourse(UserError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("The course needs mending.\n" + listing(faults, MOST_SHOWN + 1))
        self.faults = faults


def warning(place: Place, message: str) -> Fault:
    return Fault(place, message, fatal=False)


def broken(file: str, line: int, message: str) -> BrokenCourse:
    return BrokenCourse([Fault(Place(file, line), message)])


def listing(faults: Sequence[Fault], most: int) -> str:
    """Returns the first faults, one to a line, and how many more there are."""
    more = [f"and {len(faults) - most:,} more; mend those above first"] if len(faults) > most else []
    return "\n".join([*map(str, faults[:most]), *more])


def refuse_untested(course: Course) -> None:
    if not course.test:
        raise UserError("The course has no test.yaml, so a study of it could measure nothing. Add one.")


def refuse_errors(faults: Sequence[Fault]) -> None:
    if errors := [fault for fault in faults if fault.fatal]:
        raise BrokenCourse(errors)
