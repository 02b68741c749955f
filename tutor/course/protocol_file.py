"""Reads and checks a protocol file. docs/protocols.md describes the format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from policies.errors import UserError
from tutor.course.faults import MOST_SHOWN, BrokenCourse, Fault, listing
from tutor.course.forms import draw_forms, eligible_parts
from tutor.course.load import load_course, units_of
from tutor.course.model import Course
from tutor.course.protocol import (
    SILENCE_SECONDS,
    STAGES,
    Ending,
    Protocol,
    SurveyQuestion,
    random_code,
    url_fault,
    with_problems,
)
from tutor.course.schema import Id, OneOrMore, Strict, Words
from tutor.course.source import Cursor, bundled_folder, read, read_text

BUNDLED = ("full", "lab", "hour")
MOST_TEXT_BYTES = 100_000


class _Question(Strict):
    id: Id
    ask: Words
    required: bool = False
    scale: Annotated[int, Field(ge=2, le=11)] | None = None
    low: str = ""
    high: str = ""
    choice: Annotated[list[Words], Field(max_length=26)] = []

    @model_validator(mode="after")
    def has_one_kind(self) -> Self:
        if self.scale and self.choice:
            raise ValueError("give 'scale' or 'choice', or neither for a short text")
        if bool(self.scale) != bool(self.low and self.high) or bool(self.low) != bool(self.high):
            raise ValueError("a rating needs 'scale' (its number of points), 'low' and 'high' (its ends)")
        if len(self.choice) == 1 or len(set(self.choice)) < len(self.choice):
            raise ValueError("a choice needs two or more different options")
        return self

    def built(self) -> SurveyQuestion:
        if self.scale:
            labels = (self.low, *[""] * (self.scale - 2), self.high)
            return SurveyQuestion(self.id, "scale", self.ask, self.required, labels)
        kind: Literal["choice", "text"] = "choice" if self.choice else "text"
        return SurveyQuestion(self.id, kind, self.ask, self.required, tuple(self.choice))


def _standard(stage: str) -> BeforeValidator:
    def expand(written: object) -> object:
        if written != "standard":
            return written
        standard, _ = read(bundled_folder() / "protocols", "questionnaire.yaml", dict[str, list[_Question]])
        return standard[stage]

    return BeforeValidator(expand)


class _Test(Strict):
    parts: Annotated[int, Field(ge=1)] | None = None


class _DelayedTest(_Test):
    days: Annotated[float, Field(gt=0, le=1000)]


class _Link(Strict):
    code: Annotated[str, Field(max_length=100)] = ""
    url: Annotated[str, Field(max_length=2000)] = ""

    def built(self) -> Ending:
        code = random_code() if self.code == "random" else self.code
        return Ending(**self.model_dump(include={"url", "text"}), code=code)


class _Ending(_Link):
    text: Annotated[str, Field(max_length=10_000)] = ""


class _Finish(_Link):
    declined: _Ending = Field(default_factory=_Ending)
    waiting: _Ending = Field(default_factory=_Ending)


class _File(Strict):
    format: Literal["1"]
    unit: Id | None = None
    decide: OneOrMore[Words] = []
    contact: Annotated[str, Field(max_length=500)] = ""
    problems: Annotated[OneOrMore[Id], Field(min_length=1)] | None = None
    textbook: bool = True
    training_minutes: Annotated[float, Field(gt=0, le=100_000)] | None = None
    pretest: _Test = Field(default_factory=_Test)
    posttest: _Test = Field(default_factory=_Test)
    delayed_test: _DelayedTest | None = None
    answer_questions: bool = True
    before: Annotated[list[_Question], Field(max_length=200), _standard("before")] = []
    after: Annotated[list[_Question], Field(max_length=200), _standard("after")] = []
    consent: str = ""
    debrief: str = ""
    finish: _Finish = Field(default_factory=_Finish)


def load_materials(
    content: Path | None, name: str | Path = "full", consent: Path | None = None
) -> tuple[Course, Protocol]:
    """Loads a protocol, with the course or the unit of it that the protocol teaches."""
    course = load_course(content, unit=unit_for(content, name))
    return course, load_protocol(course, name, consent)


def unit_for(content: Path | None, name: str | Path) -> str:
    """Names the unit that a protocol teaches, or gives "" for the whole course."""
    with _explained():
        path = _path(name)
        written, at = read(path.parent, path.name, _File)
        if not written.unit or written.unit in (units := units_of(content)):
            return written.unit or ""
        if _is_bundled(name):  # it serves any course
            return ""
        message = f"the course has no unit '{written.unit}'; it has: {', '.join(units) or 'none'}"
        raise BrokenCourse([Fault(at.at("unit").place, message)])


def load_protocol(course: Course, name: str | Path = "full", consent: Path | None = None) -> Protocol:
    """Fits a bundled protocol, or a protocol file, to a course. `consent` replaces the protocol's own."""
    with _explained():
        path = _path(name)
        written, at = read(path.parent, path.name, _File)
        if written.unit and written.unit != course.unit:
            if written.unit in course.units:
                raise UserError(
                    f"The protocol {path.stem} teaches the unit '{written.unit}', which was not loaded. Get "
                    f"both from tutor.course.protocol_file.load_materials(folder, {str(name)!r})."
                )
            if not _is_bundled(name):
                raise BrokenCourse([Fault(at.at("unit").place, "this study is not of that unit")])
            written.textbook = False  # a sitting has time for a unit's primer, but not for a whole textbook
        return _built(course, written, at, path, consent, _is_bundled(name))


def _is_bundled(name: str | Path) -> bool:
    return str(name).lower() in BUNDLED


def _path(name: str | Path) -> Path:
    path = bundled_folder() / "protocols" / f"{str(name).lower()}.yaml" if _is_bundled(name) else Path(name)
    if not path.is_file():
        raise UserError(f"There is no protocol '{name}'. Name a YAML file, or one of {', '.join(BUNDLED)}.")
    return path


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BrokenCourse as error:
        raise UserError("The protocol needs mending.\n" + listing(error.faults, MOST_SHOWN + 1)) from None


def _built(
    course: Course, file: _File, at: Cursor, path: Path, consent: Path | None, bundled: bool
) -> Protocol:
    problems = tuple(file.problems or (problem.id for problem in course.problems))
    faults = list(_faults(file, at, course))
    if faults:
        raise BrokenCourse(faults)
    course = with_problems(course, problems)
    tests = {"pretest": file.pretest, "posttest": file.posttest}
    tests |= {"delayed": file.delayed_test} if file.delayed_test else {}
    if not (bank := len(eligible_parts(course))):
        message = "the course's test has no part on the KCs that these problems practise; add some"
        raise BrokenCourse([Fault(at.at("problems").place, message)])
    for key, test in zip(("pretest", "posttest", "delayed_test"), tests.values(), strict=False):
        # A bundled protocol serves any course, and takes what its test has.
        if (test.parts or 0) > bank and not bundled:
            message = f"the test has only {bank} parts on the KCs that these problems practise; ask for fewer"
            raise BrokenCourse([Fault(at.at(key, "parts").place, message)])
    agreement = consent or (path.parent / file.consent if file.consent else None)
    texts = {
        "consent": _text(agreement, None if consent else at.at("consent")),
        "debrief": _text(path.parent / file.debrief if file.debrief else None, at.at("debrief")),
    }
    textbook = file.textbook and course.textbook
    optional: dict[str, object] = {**texts, "before": file.before, "after": file.after, "textbook": textbook}
    optional |= dict.fromkeys(("waiting", "delayed"), file.delayed_test)
    finish = file.finish.built()
    return Protocol(
        name=path.stem,
        stages=tuple(stage for stage in STAGES if optional.get(stage, True)),
        problems=problems,
        forms=draw_forms(course, {stage: test.parts for stage, test in tests.items()}, file.training_minutes),
        training_minutes=file.training_minutes,
        delayed_days=file.delayed_test.days if file.delayed_test else None,
        answers_questions=file.answer_questions,
        before=tuple(question.built() for question in file.before),
        after=tuple(question.built() for question in file.after),
        consent=texts["consent"],
        debrief=texts["debrief"],
        finish_code=finish.code,
        finish_url=finish.url,
        declined=file.finish.declined.built(),
        waiting=file.finish.waiting.built(),
        contact=file.contact.strip(),
        decide=tuple(dict.fromkeys(file.decide)),
        silence_seconds=SILENCE_SECONDS if file.training_minutes else None,
    )


def _faults(file: _File, at: Cursor, course: Course) -> list[Fault]:
    found: list[tuple[tuple[str | int, ...], str]] = []
    known = [problem.id for problem in course.problems]
    for index, name in enumerate(problems := file.problems or []):
        if name not in known:
            found.append((("problems", index), f"there is no problem '{name}'; use {', '.join(known)}"))
        elif name in problems[:index]:
            found.append((("problems", index), f"'{name}' is listed twice; remove one"))
    for stage, questions in (("before", file.before), ("after", file.after)):
        ids = [question.id for question in questions]
        repeats = [index for index, name in enumerate(ids) if name in ids[:index]]
        found += [((stage, index), f"the id '{ids[index]}' is used twice; change one") for index in repeats]
    for index, name in enumerate(file.decide):
        if name not in course.actions:
            found.append(
                (("decide", index), f"there is no decision '{name}'; use {', '.join(course.actions)}")
            )
    finish = file.finish
    for route, link in {(): finish, ("declined",): finish.declined, ("waiting",): finish.waiting}.items():
        if link.url and (message := url_fault(link.url, bool(link.code))):
            found.append((("finish", *route, "url"), message))
    return [Fault(at.at(*route).place, message) for route, message in found]


def _text(path: Path | None, named_at: Cursor | None) -> str:
    """Reads a consent or debriefing text."""
    if not path:
        return ""
    if named_at and not path.is_file():
        message = f"there is no file {path}; name a text file, relative to the protocol's folder"
        raise BrokenCourse([Fault(named_at.place, message)])
    text = read_text(path.parent, path.name, MOST_TEXT_BYTES).strip()
    if not text or "\0" in text:
        raise UserError(f"{path} is {'not plain text' if text else 'empty'}. Save the text in it, as UTF-8.")
    return text
