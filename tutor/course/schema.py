"""Defines the shape of a course's files, as authors write them."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    model_validator,
)

from tutor.course.scope import plain_primes

MAX_PROBLEMS = MAX_NAMES = 500
MAX_PARTS = 100
MAX_DECISIONS, MAX_ACTIONS = 20, 10

Item = TypeVar("Item")
OneOrMore = Annotated[list[Item], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$", max_length=200)]
Name = Annotated[
    str,
    StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*'{0,3}$"),
    BeforeValidator(lambda name: plain_primes(name) if isinstance(name, str) else name),
]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Label = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$", max_length=40)]
TEXT, VARIANTS = TAGS = "<text>", "<variants>"


def _form(written: object) -> str:
    # An unquoted {m} is a mapping too, but one with nothing in it.
    return VARIANTS if isinstance(written, dict) and any(written.values()) else TEXT


Text = TypeVar("Text")
Variable = Annotated[
    Annotated[Text, Tag(TEXT)] | Annotated[dict[str, dict[str, Text]], Tag(VARIANTS)], Discriminator(_form)
]
"""A text, or its variants by decision and action."""

KEY_KINDS = {
    "number": ("tolerance", "axis", "also"),
    "interval": ("tolerance",),
    "formula": ("symbols", "signed", "also"),
    "choice": ("right",),
    "text": ("wrong",),
}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Rounding(Strict):
    given: Name
    to: Words
    say: Words


class Outline(Strict):
    format: Literal["1"]
    title: Words
    problems: Annotated[OneOrMore[Id], Field(min_length=1, max_length=MAX_PROBLEMS)]
    roundings: Annotated[list[Rounding], Field(max_length=20)] = []
    decisions: Annotated[
        dict[Label, Annotated[OneOrMore[Label], Field(max_length=MAX_ACTIONS)]],
        Field(max_length=MAX_DECISIONS),
    ] = {}


class KC(Strict):
    name: Words
    kind: Literal["concept", "principle", "fact", "skill"]
    statement: Words


class Page(Strict):
    title: Words
    text: str


class Mistake(Strict):
    when: Annotated[OneOrMore[Words], Field(min_length=1)]
    reply: Words


class Keyed(Strict):
    number: str = ""
    interval: OneOrMore[Words] = []
    tolerance: Fraction | None = None
    axis: Words | None = None
    formula: str = ""
    symbols: OneOrMore[Name] = []
    signed: OneOrMore[Name] | None = None
    also: OneOrMore[Words] = []
    choice: Annotated[list[Words], Field(max_length=26)] = []
    right: OneOrMore[Words] = []
    text: OneOrMore[Words] = []
    wrong: OneOrMore[Words] = []

    @property
    def kind(self) -> str:
        return next(kind for kind in KEY_KINDS if getattr(self, kind))

    @model_validator(mode="after")
    def has_one_key(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in KEY_KINDS) != 1:
            raise ValueError("give exactly one key: number, interval, formula, choice or text")
        for kind, companions in KEY_KINDS.items():
            for stray in self.model_fields_set.intersection(companions).difference(KEY_KINDS[self.kind]):
                raise ValueError(f"'{stray}' belongs with a {kind} key, and this is a {self.kind} key")
        if self.interval and len(self.interval) != 2:
            raise ValueError("an interval has two ends; write it as [LOW, HIGH]")
        if self.formula and not self.symbols:
            raise ValueError("a formula needs 'symbols': the names that a student may use")
        if self.choice and (len(self.choice) < 2 or not self.right):
            raise ValueError("a choice needs two or more options, and 'right'")
        return self


class Question(Keyed):
    ask: Words
    tell: Words
    hint: OneOrMore[str] = []
    mistakes: list[Mistake] = []


class FollowUp(Strict):
    short: Question
    why: Question


class Step(Keyed):
    id: Id
    kcs: Annotated[OneOrMore[str], Field(min_length=1)]
    difficulty: Fraction
    say: Variable[str] = ""
    ask: Variable[Words]
    tell: Variable[Words]
    hint: Variable[Annotated[OneOrMore[Words], Field(min_length=1)]]
    mistakes: list[Mistake] = []
    finds: str = ""
    remedial: str = ""
    explain: Variable[str] = ""
    follow_up: FollowUp | None = None


class WithGivens(Strict):
    id: Id
    givens: Annotated[dict[Name, str], Field(max_length=MAX_NAMES)] = {}
    values: Annotated[dict[Name, str], Field(max_length=MAX_NAMES)] = {}


class Problem(WithGivens):
    title: Words
    difficulty: Fraction
    statement: Words
    diagram: str = ""
    drawing: str = ""
    solve: Annotated[list[Step], Field(min_length=1)]
    discuss: list[Step] = []


class Remedial(WithGivens):
    intro: Words
    steps: Annotated[list[Step], Field(min_length=1)]


class TestPart(Keyed):
    id: Id
    ask: Words
    kcs: Annotated[OneOrMore[str], Field(min_length=1, max_length=2)]


class TestItem(WithGivens):
    statement: Words
    diagram: str = ""
    drawing: str = ""
    parts: Annotated[list[TestPart], Field(min_length=1, max_length=MAX_PARTS)]
