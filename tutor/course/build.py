"""Turns what an author wrote into the course's model, noting each fault and going on."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from html import escape
from itertools import islice
from pathlib import Path

from tutor.answers import BadKey, ExpressionError, Key
from tutor.course import schema
from tutor.course.faults import BrokenCourse, Fault
from tutor.course.model import (
    VARIABLE_TEXTS,
    Mistake,
    Problem,
    Question,
    Remedial,
    Step,
    TestPart,
    Value,
    Variants,
)
from tutor.course.scope import KnownFault, Scope, quoted_names
from tutor.course.source import Cursor, read_text

MAX_DRAWING_BYTES = 200_000
# The braces of a style sheet or a comment quote no value.
_IN_DRAWING = re.compile(r"(?s)<style\b.*?(?:</style>|\Z)|<!--.*?(?:-->|\Z)|(\{[^{}<>]*\})")


def duplicate_ids(ids: Sequence[tuple[str, Cursor]]) -> Iterator[Fault]:
    """Yields a fault for each id that an earlier entry already has."""
    first: dict[str, Cursor] = {}
    for name, at in ids:
        if name in first:
            yield Fault(at.place, f"duplicate id '{name}', first used on line {first[name].place.line}")
        first.setdefault(name, at)


@dataclass
class Declarations:
    """What a course's other files declare. None stands for a file that could not be read."""

    folder: Path
    kcs: Collection[str] | None = None
    remedials: Collection[str] | None = None
    decisions: Mapping[str, Sequence[str]] | None = None
    faults: list[Fault] = field(default_factory=list)


class Builder:
    """Builds one problem, remedial or test item, from its own givens."""

    def __init__(self, entry: schema.WithGivens, at: Cursor, declared: Declarations) -> None:
        prefix = {schema.Remedial: "remedial/", schema.TestItem: "test/"}.get(type(entry), "")
        self.owner, self._at, self._declared, self._faults = prefix + entry.id, at, declared, declared.faults
        self._scope = scope = Scope()
        for section, add in (("givens", scope.add_given), ("values", scope.add_value)):
            for name, text in getattr(entry, section).items():
                with self._reporting(at.at(section, name)):
                    add(name, text)
                if name not in scope.values:
                    scope.faulty.add(name)

    @property
    def values(self) -> dict[str, Value]:
        return self._scope.values

    def problem(self, written: schema.Problem) -> Problem:
        # Givens that only a what-if brings up would puzzle the student, or give it away.
        stated = quoted_names(written.statement + written.diagram)
        return Problem(
            id=written.id,
            title=written.title,
            difficulty=written.difficulty,
            statement=self._fill(written, "statement", self._at),
            diagram=self._fill(written, "diagram", self._at),
            givens=tuple(f"{name} = {text}" for name, text in written.givens.items() if name in stated),
            steps=self._steps({"solve": written.solve, "discuss": written.discuss}, self._declared.remedials),
            drawing=self._drawing(written.drawing),
            drawing_place=self._at.at("drawing").place,
        )

    def remedial(self, written: schema.Remedial) -> Remedial:
        steps = self._steps({"steps": written.steps}, remedials=())
        return Remedial(self._fill(written, "intro", self._at), steps)

    def test_parts(self, written: schema.TestItem) -> list[TestPart]:
        statement, diagram = (self._fill(written, name, self._at) for name in ("statement", "diagram"))
        located = [(part, self._at.at("parts", index)) for index, part in enumerate(written.parts)]
        self._faults += duplicate_ids([(part.id, at) for part, at in located])
        drawing, place = self._drawing(written.drawing), self._at.at("drawing").place
        parts = []
        for part, at in located:
            if part.text:
                self._fault(at.at("text"), "no score may rest on free text; use a number, formula or choice")
            question = self._question(f"{self.owner}/{part.id}", part, at)
            kcs = self._known_kcs(part.kcs, at)
            parts.append(TestPart(question, kcs, written.id, statement, diagram, drawing, place))
        return parts

    def _drawing(self, written: str) -> str:
        """Returns the SVG that is written inline, or in the file that is named, with its values filled in."""
        svg, at = written.strip(), self._at.at("drawing")
        if svg and not svg.startswith("<"):
            name = Path(at.file).parent / svg
            if not re.fullmatch(r"(?i)[^\0]+\.svg", svg) or name.anchor or ".." in name.parts:
                self._fault(at, "a drawing is SVG text, or the name of an .svg file in or below this folder")
                return ""
            try:
                svg = read_text(self._declared.folder, name.as_posix(), MAX_DRAWING_BYTES).strip()
            except BrokenCourse as error:
                self._fault(at, f"{name.as_posix()}: {error.faults[0].message}")
                return ""
            if not svg:
                self._fault(at, f"{name.as_posix()} is empty; save the drawing again")
        if len(svg) > MAX_DRAWING_BYTES:
            self._fault(at, f"the drawing is over {MAX_DRAWING_BYTES:,} bytes; simplify it")
            return ""
        with self._reporting(at):
            return _IN_DRAWING.sub(self._label, svg)
        return ""

    def _label(self, match: re.Match[str]) -> str:
        return escape(self._scope.fill(match[0])).replace(" degrees", "\u00b0") if match[1] else match[0]

    def _steps(
        self, sections: dict[str, list[schema.Step]], remedials: Collection[str] | None
    ) -> tuple[Step, ...]:
        located = [
            (step, self._at.at(section, index), section == "discuss")
            for section, steps in sections.items()
            for index, step in enumerate(steps)
        ]
        self._faults += duplicate_ids([(step.id, at) for step, at, _ in located])
        for step, at, _ in located:
            if step.remedial and remedials is not None and step.remedial not in remedials:
                known = ", ".join(islice(remedials, 30)) or "none"
                self._fault(at.at("remedial"), f"unknown remedial '{step.remedial}'; available here: {known}")
        return tuple(self._step(f"{self.owner}/{step.id}", step, at, late) for step, at, late in located)

    def _step(self, name: str, written: schema.Step, at: Cursor, discussing: bool) -> Step:
        texts = {text: getattr(written, text) for text in VARIABLE_TEXTS}
        varied = {text: by_decision for text, by_decision in texts.items() if isinstance(by_decision, dict)}
        variants = {text: self._variants(text, each, at.at(text)) for text, each in varied.items()}
        step = self._plain_step(name, written.model_copy(update=dict.fromkeys(varied, "")), at, discussing)
        step = replace(step, variants={text: each for text, each in variants.items() if each})
        for each in step.variants.values():
            step = step.varied(each.decision, next(iter(each.texts)))
        return step

    def _variants(
        self, name: str, written: dict[str, dict[str, str | list[str]]], at: Cursor
    ) -> Variants | None:
        """Returns a text's variants in the order of the decision's actions, or None if they are faulty."""
        decision, texts = next(iter(written.items()))
        declared, known = self._declared.decisions, len(self._faults)
        actions = list(texts) if declared is None else declared.get(decision, ())
        if len(written) > 1:
            self._fault(at, f"only one decision can vary a text, and this has {len(written)}")
        if not actions:
            names = ", ".join(declared or ()) or "none"
            self._fault(at.at(decision), f"unknown decision '{decision}'; course.yaml declares: {names}")
            return None
        for action in {*texts}.difference(actions):
            self._fault(
                at.at(decision, action), f"{decision} has no action '{action}'; use {', '.join(actions)}"
            )
        filled = {}
        for action in actions:
            text = texts.get(action)
            if text is None or not text and name != "say":
                self._fault(at.at(decision), f"'{name}' has no variant for the action '{action}'; add one")
                continue
            with self._reporting(at.at(decision, action)):
                lines = [text] if isinstance(text, str) else text
                filled[action] = tuple(self._fill_all([line.rstrip() for line in lines]))
        sound = len(self._faults) == known and len(filled) == len(actions) and declared is not None
        return Variants(decision, filled) if sound else None

    def _plain_step(self, name: str, written: schema.Step, at: Cursor, discussing: bool) -> Step:
        return Step(
            question=self._question(name, written, at),
            kcs=self._known_kcs(written.kcs, at),
            difficulty=written.difficulty,
            discussing=discussing,
            say=self._fill(written, "say", at),
            finds=self._fill(written, "finds", at),
            remedial=written.remedial,
            explain=self._fill(written, "explain", at),
            follow_ups={
                form: self._question(f"{name}/{form}", question, at.at("follow_up", form))
                for form, question in written.follow_up or ()
            },
        )

    def _question(self, name: str, written: schema.Keyed, at: Cursor) -> Question:
        key, answer, tell = Key({}), "", ""
        hints, mistakes, derivation = [], [], None
        with self._reporting(at.at(written.kind)):
            key, answer = self._key(written)
        if key and written.number:
            with self._reporting(at.at("also")):
                derivation = self._scope.derivation(self.owner, written.number, written.also)
        if isinstance(written, schema.Question | schema.Step):
            tell = self._fill(written, "tell", at)
            with self._reporting(at.at("hint")):
                hints = self._fill_all([hint.rstrip() for hint in written.hint if hint.strip()])
            for index, mistake in enumerate(written.mistakes if key else ()):
                where = at.at("mistakes", index)
                with self._reporting(where):
                    answers = tuple(self._wrong_answer(text, written, key) for text in mistake.when)
                    mistakes.append(Mistake(answers, self._fill(mistake, "reply", where), where.place))
        if written.text and key:
            foreseen = [text for mistake in mistakes for text in mistake.answers]
            key = key.replace(wrong=list(dict.fromkeys(key["wrong"] + foreseen)))
        ask = self._fill(written, "ask", at)
        places = at.place, at.at(written.kind).place
        return Question(name, ask, key, answer, tell, tuple(hints), tuple(mistakes), *places, derivation)

    def _key(self, written: schema.Keyed) -> tuple[Key, str]:
        """Returns the judge's key and the model answer."""
        optional = written.model_dump(include={"tolerance", "axis", "signed"}, exclude_none=True)
        if written.number:
            amount = self._scope.amount(written.number)
            return Key.of({"number": amount.exact, **optional}), amount.shown
        if written.interval:
            low, high = map(self._scope.amount, written.interval)
            key = {"interval": f"{low.exact} to {high.exact}", **optional}
            return Key.of(key), f"{low.shown} to {high.shown}"
        if written.formula:
            also = {"also": written.also} if written.also else {}
            key = {"formula": written.formula, "symbols": written.symbols}
            return Key.of(key | also | optional), written.formula
        if written.choice:
            options, right = self._fill_all(written.choice), self._fill_all(written.right)
            if len(set(options)) < len(options):
                raise ExpressionError("two options are the same")
            for option in set(right) - set(options):
                raise ExpressionError(f"the right answer '{option}' is not an option; copy the option's text")
            choice = Key.of({"choice": options, "right": right})
            return choice, choice.model_answer
        right = self._fill_all(written.text)
        return Key.of({"text": right, "wrong": self._fill_all(written.wrong)}), right[0]

    def _wrong_answer(self, text: str, written: schema.Keyed, key: Key) -> str:
        if right := written.interval or written.number and [written.number]:
            ends, unit = text.split(" to "), self._scope.amount(right[0]).unit
            if len(ends) != len(right):
                raise ExpressionError(
                    f"write the mistake as {'LOW to HIGH' if right[1:] else 'one calculation'}"
                )
            return " to ".join(self._scope.mistaken_amount(end, unit).exact for end in ends)
        text = self._scope.fill(text)
        if written.choice and text not in key.options:
            raise ExpressionError(f"the mistake '{text}' is not an option; copy the option's text")
        return text

    def _known_kcs(self, kcs: list[str], at: Cursor) -> tuple[str, ...]:
        for kc in kcs:
            if self._declared.kcs is not None and kc not in self._declared.kcs:
                self._fault(at.at("kcs"), f"unknown KC '{kc}'; mend the id or add it to kcs.yaml")
        if len(set(kcs)) < len(kcs):
            self._fault(at.at("kcs"), "a KC is listed twice")
        return tuple(kcs)

    def _fill(self, written: schema.Strict, name: str, at: Cursor) -> str:
        text: str = getattr(written, name).rstrip()
        with self._reporting(at.at(name)):
            return self._scope.fill(text)
        return text

    def _fill_all(self, texts: list[str]) -> list[str]:
        return [self._scope.fill(text) for text in texts]

    def _fault(self, at: Cursor, message: str) -> None:
        self._faults.append(Fault(at.place, message))

    @contextmanager
    def _reporting(self, at: Cursor) -> Iterator[None]:
        try:
            yield
        except KnownFault:
            pass
        except (ExpressionError, BadKey) as error:
            self._fault(at, str(error))
