"""Reads which options a line picks, and a response to a questionnaire.

A lower-case letter always picks by position, so an option's identity never depends on its text.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from tutor.course.protocol import SurveyQuestion

DONT_KNOW, SKIP = "?", "/skip"  # no option's text can stand for these
SKIPS = {"skip", SKIP, "pass"}
_LETTERS = re.compile(r"[a-z](?:, ?[a-z])*")


def picked(line: str, options: Sequence[str]) -> list[int]:
    """Gives the positions that a line of letters picks, such as "a, c"; none for any other line."""
    if not options or not _LETTERS.fullmatch(line := line.strip()):
        return []
    positions = sorted({ascii_lowercase.index(letter.strip()) for letter in line.split(",")})
    return positions if positions[-1] < len(options) else []


def named(line: str, options: Sequence[str]) -> list[int]:
    """Gives the position of the option whose text a line is. It gives several if the line is ambiguous."""
    text = " ".join(line.split())
    if not options or text in (DONT_KNOW, SKIP):
        return []
    exact = [at for at, option in enumerate(options) if " ".join(option.split()) == text]
    found = exact or [at for at, option in enumerate(options) if _bare(option) == _bare(text) != ""]
    return sorted({*found, *picked(_bare(text), options)}) if found else []


def _bare(text: str) -> str:
    return " ".join(text.lower().split()).lstrip("(").rstrip(").!")


def read_response(question: SurveyQuestion, line: str) -> str | None:
    """Gives the point, option or text that was meant; "" for a skip; None if the line is neither."""
    text, options, bare = " ".join(line.split()), question.options, _bare(line)
    if question.kind == "scale":
        points = [str(point) for point in range(1, len(options) + 1)]
        point = re.sub(rf" ?(/|(out )?of) ?{points[-1]}$", "", bare)
        labelled = [points[at] for at, label in enumerate(options) if label and _bare(label) == bare]
        if point in points or len(labelled) == 1:
            return point if point in points else labelled[0]
    elif question.kind == "choice":
        listed = [
            _bare(f"{letter}) {option}") for letter, option in zip(ascii_lowercase, options, strict=False)
        ]
        found = picked(text, options) or named(text, options) or picked(bare, options) or named(text, listed)
        if found:
            return options[found[0]] if len(found) == 1 else None
    if bare in ("", DONT_KNOW, "skip", SKIP) or options and bare in SKIPS:
        return None if question.required else ""
    return None if options else text
