"""Defines a course with every number worked out: what the dialogue runs and a study keeps a copy of."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field, PlainSerializer, PlainValidator, TypeAdapter

from policies.runtime.tactics import ACTIONS, Actions
from tutor.answers import Key

_CHOOSE_ALL = re.compile(
    r"(?i)\b(?:choose|pick|select|tick) (?:all\b|every(?:thing| one| option)|each one|one or more)"
    r"|\ball that apply"
)
# A study of format 1 stored one `hint`, which may be empty.
_Hints = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda hints: tuple(filter(None, [hints] if isinstance(hints, str) else hints))),
    Field(validation_alias=AliasChoices("hints", "hint")),
]
# A course that uses none of the later fields is stored without them, so its digest stays as it was.
_IF_USED = Field(exclude_if=lambda value: not value)

VARIABLE_TEXTS = ("say", "ask", "tell", "hint", "explain")


@dataclass(frozen=True)
class Place:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Mistake:
    answers: tuple[str, ...]
    reply: str
    place: Place


@dataclass(frozen=True)
class Value:
    """A given, or a value that is worked out from givens and earlier values."""

    si: float
    expression: str = ""  # empty for a given


@dataclass(frozen=True)
class Derivation:
    """How a number key follows from the values of its problem, remedial or test item."""

    owner: str  # their entry in `Course.values`
    expressions: tuple[str, ...]  # each way to work the key out
    equals: tuple[str, ...]  # the worked values that are this same quantity, but for its sign


@dataclass(frozen=True)
class Rounding:
    """A common rounding of a given, and what to say to a student who has used it."""

    given: str
    si: float
    say: str


@dataclass(frozen=True)
class Question:
    id: str  # unique in the course
    ask: str
    key: Annotated[Key, PlainValidator(Key.of), PlainSerializer(dict)]
    answer: str  # the model answer, as a student would type it
    tell: str
    hints: _Hints  # the first follows a miss; a later one, a request for more help
    mistakes: tuple[Mistake, ...]
    place: Place
    key_place: Place
    derivation: Derivation | None = None

    @cached_property
    def options(self) -> list[str]:
        return self.key.options

    @cached_property
    def several(self) -> bool:
        """Tells whether this is a choice of all the options that apply, of which just one may be right."""
        return bool(self.options and (len(self.key.right) > 1 or _CHOOSE_ALL.search(self.ask)))


@dataclass(frozen=True)
class Variants:
    """The forms of one of a step's texts, among which a decision chooses."""

    decision: str
    texts: dict[str, tuple[str, ...]]  # by action; only a hint has more than one


@dataclass(frozen=True)
class Step:
    question: Question
    kcs: tuple[str, ...]
    difficulty: float
    discussing: bool
    say: str
    finds: str
    remedial: str
    explain: str
    follow_ups: dict[str, Question]  # "short" and "why", or neither
    variants: Annotated[dict[str, Variants], _IF_USED] = field(default_factory=dict)  # by text

    def offers(self, decision: str) -> bool:
        return any(each.decision == decision for each in self.variants.values())

    def varied(self, decision: str, action: str) -> "Step":
        """Returns the step with the texts of one action. Until then, it has those of the first."""
        texts = {
            name: each.texts[action] for name, each in self.variants.items() if each.decision == decision
        }
        step, question = self, self.question
        say, ask, tell, explain = (
            "".join(texts.get(name, [getattr(owner, name)]))
            for name, owner in (("say", step), ("ask", question), ("tell", question), ("explain", step))
        )
        question = replace(question, ask=ask, tell=tell, hints=texts.get("hint", question.hints))
        return replace(step, question=question, say=say, explain=explain)


@dataclass(frozen=True)
class Problem:
    id: str
    title: str
    difficulty: float
    statement: str
    diagram: str
    givens: tuple[str, ...]
    steps: tuple[Step, ...]
    drawing: str = ""  # SVG, for a browser to show in place of the diagram
    drawing_place: Place | None = None


@dataclass(frozen=True)
class Remedial:
    intro: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class TestPart:
    __test__ = False  # not for pytest

    question: Question
    kcs: tuple[str, ...]
    item: str
    statement: str
    diagram: str
    drawing: str = ""
    drawing_place: Place | None = None


@dataclass(frozen=True)
class Page:
    title: str
    text: str


@dataclass(frozen=True)
class KC:
    name: str
    kind: str
    statement: str
    place: Place


@dataclass(frozen=True)
class Course:
    title: str
    kcs: dict[str, KC]
    glossary: dict[str, Any]
    textbook: tuple[Page, ...]
    test: tuple[TestPart, ...]
    problems: tuple[Problem, ...]
    remedials: dict[str, Remedial]
    terms: dict[str, str] = field(default_factory=dict)  # a term, and a sentence that defines it
    values: dict[str, dict[str, Value]] = field(default_factory=dict)  # by problem, remedial or test item
    roundings: tuple[Rounding, ...] = ()
    faq: str = ""  # the text of faq.yaml, parsed only when needed so that a first prompt need not wait
    decisions: Annotated[dict[str, tuple[str, ...]], _IF_USED] = field(default_factory=dict)  # its own
    unit: Annotated[str, _IF_USED] = ""  # its name, if this is a unit of a larger course
    units: Annotated[tuple[str, ...], Field(exclude=True)] = field(default=(), compare=False)  # in its folder

    @property
    def actions(self) -> Actions:
        """Gives the actions of every kind of decision, built-in or declared."""
        return {**ACTIONS, **self.decisions}

    @cached_property
    def opportunities(self) -> dict[str, int]:
        """Counts, for every KC, the problems' steps that practise it."""
        counts = Counter(kc for problem in self.problems for step in problem.steps for kc in step.kcs)
        return {kc: counts[kc] for kc in self.kcs}

    @cached_property
    def tested_by(self) -> dict[str, list[str]]:
        """Lists, for each KC that the test covers, the ids of the parts that name it."""
        parts = {kc: [part.question.id for part in self.test if kc in part.kcs] for kc in self.kcs}
        return {kc: ids for kc, ids in parts.items() if ids}

    @cached_property
    def questions(self) -> dict[str, Question]:
        asked = [part.question for part in self.test]
        for step in self.all_steps():
            asked += [step.question, *step.follow_ups.values()]
        return {question.id: question for question in asked}

    def all_steps(self) -> Iterator[Step]:
        """Yields the steps of the problems, then those of the remedial sub-dialogues."""
        for problem in self.problems:
            yield from problem.steps
        for remedial in self.remedials.values():
            yield from remedial.steps

    def to_json(self) -> str:
        return TypeAdapter(Course).dump_json(self).decode()

    @staticmethod
    def from_json(text: str) -> "Course":
        return TypeAdapter(Course).validate_json(text)
