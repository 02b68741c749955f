"""Reads a course's folder, or one of its units.

A unit is a folder in units/, laid out like a course. Its problems, test and textbook take the place of the
course's. Its other files add to the course's.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from policies.errors import UserError
from policies.runtime.tactics import ACTIONS
from tutor.answers import ExpressionError, read_quantity
from tutor.course import faq, schema
from tutor.course.build import Builder, Declarations, duplicate_ids
from tutor.course.faults import BrokenCourse, Fault, refuse_errors
from tutor.course.glossary import joined, load_glossary
from tutor.course.model import KC, Course, Page, Place, Problem, Remedial, Rounding, Value
from tutor.course.source import Cursor, Shape, bundled_folder, read_text, salvage

MAX_COURSE_BYTES = 20_000_000
FILES = ("course", "kcs", "test", "textbook", "remedials", "glossary", "terms", "faq")
_READ_AS_EMPTY = ("na", "nan", "null")
_YAML_NAME = re.compile(r"(?i)([^.~#].*?)(?:\.txt)?(?:\.ya?ml)+(?:\.txt)?\s*")

Entry = TypeVar("Entry", bound=schema.WithGivens)
Built = TypeVar("Built")


def load_course(folder: Path | None = None, problem: str | None = None, unit: str = "") -> Course:
    """Loads the whole course, or a unit, or, given a problem's id or number, that problem with no test."""
    course, faults = read_course(folder, problem, unit)
    refuse_errors(faults)
    return course


def read_course(
    folder: Path | None = None, problem: str | None = None, unit: str = ""
) -> tuple[Course, list[Fault]]:
    """Builds as much of the course as it can, and lists the faults met on the way."""
    folder = folder or bundled_folder()
    if not (folder / "course.yaml").is_file():
        refuse_errors(list(_unread_files(folder, "", FILES)))
        raise UserError(f"{folder} is not a course: it has no course.yaml. Name the folder that holds one.")
    if unit and unit not in units_of(folder):
        raise UserError(f"The course has no unit '{unit}'. It has: {', '.join(units_of(folder)) or 'none'}.")
    if problem and not unit and not (folder / "problems" / f"{problem}.yaml").is_file():
        holders = (
            name for name in units_of(folder) if (folder / f"units/{name}/problems/{problem}.yaml").is_file()
        )
        unit = next(holders, "")
    reader = _Reader(folder, unit)
    return reader.course(problem), reader.faults


def units_of(folder: Path | None = None) -> list[str]:
    return sorted(
        path.name for path in ((folder or bundled_folder()) / "units").glob("[!._]*") if path.is_dir()
    )


def _unread_files(folder: Path, within: str, expected: Collection[str]) -> Iterator[Fault]:
    """Reports each YAML file that will not be read: as an error, if it looks like one that is missing."""
    missing = [name for name in expected if not (folder / within / f"{name}.yaml").exists()]
    for path in sorted((folder / within).glob("*")):
        named = _YAML_NAME.fullmatch(path.name) or re.fullmatch(r"(\w+)(?:\.txt)?", path.name)
        if not named or path.is_dir() or path.suffix == ".yaml" and path.stem in expected:
            continue
        place, is_yaml = Place(within + path.name, 1), named.re is _YAML_NAME
        if close := get_close_matches(named[1].lower().strip(), missing, n=1, cutoff=0.8):
            yield Fault(place, f"this file is not read; rename it to {close[0]}.yaml", fatal=is_yaml)
        elif is_yaml and within.endswith("problems/"):
            yield Fault(place, "no student will meet this problem; list it in course.yaml", fatal=False)
        elif is_yaml and path.name.lower().removesuffix(".yaml") not in expected:
            names = ", ".join(f"{name}.yaml" for name in expected)
            yield Fault(place, f"this file is not part of the course, which reads {names}", fatal=False)


class _Reader:
    def __init__(self, folder: Path, unit: str) -> None:
        self._folder, self._unit, self._declared = folder, unit, Declarations(folder)
        self._own = f"units/{unit}/" if unit else ""  # the folder of the problems, the test and the textbook
        self._layers = list(dict.fromkeys(["", self._own]))
        self.faults = self._declared.faults
        self._values: dict[str, dict[str, Value]] = {}
        self._texts: dict[str, str] = {}  # by file
        self._unreadable: set[str] = set()

    def course(self, only: str | None) -> Course:
        for layer in self._layers:
            self.faults += _unread_files(self._folder, layer, FILES)
        outlines = self._layered("course.yaml", schema.Outline, required=self._layers)
        kcs = {
            name: KC(kc.name, kc.kind, kc.statement, at.at(name).place)
            for written, at in self._layered("kcs.yaml", dict[schema.Id, schema.KC], required=[""])
            for name, kc in written.items()
        }
        decisions = dict(each for outline, at in outlines for each in self._decisions(outline, at))
        self._declared.kcs = kcs if self._is_whole("kcs.yaml") else None
        self._declared.decisions = decisions if self._is_whole("course.yaml") else None
        remedials = self._remedials()
        names = self._problem_names(outlines)
        items = (
            {} if only else self._entries(f"{self._own}test.yaml", list[schema.TestItem], Builder.test_parts)
        )
        if not only:
            self.faults += _unread_files(self._folder, f"{self._own}problems/", names)
        pages = self._read(f"{self._own}textbook.yaml", list[schema.Page])
        course = Course(
            title=outlines[-1][0].title if outlines else "",
            kcs=kcs,
            glossary=self._glossary(),
            textbook=tuple(Page(page.title, page.text.rstrip()) for page in pages[0]) if pages else (),
            test=tuple(part for parts in items.values() for part in parts),
            problems=tuple(filter(None, map(self._problem, [self._choose(only, names)] if only else names))),
            remedials=remedials,
            terms={
                term.strip(): definition
                for terms, _ in self._layered("terms.yaml", dict[schema.Words, schema.Words])
                for synonyms, definition in terms.items()
                for term in synonyms.split(",")
                if term.strip()
            },
            values=self._values,
            roundings=tuple(each for outline, at in outlines for each in self._roundings(outline, at)),
            decisions=decisions,
            unit=self._unit,
            units=tuple(units_of(self._folder)),
        )
        return self._with_faq(_without_unused(course) if self._unit else course, is_whole=not only)

    def _problem_names(self, outlines: list[tuple[schema.Outline, Cursor]]) -> list[str]:
        folder = self._folder / self._own / "problems"
        if f"{self._own}course.yaml" in self._unreadable:
            return sorted(path.stem for path in folder.glob("[!.]*.yaml"))[: schema.MAX_PROBLEMS]
        outline, at = outlines[-1]
        self.faults += duplicate_ids(
            [(name, at.at("problems", n)) for n, name in enumerate(outline.problems)]
        )
        paths = {folder / f"{name}.yaml" for name in outline.problems}
        if sum(path.stat().st_size for path in paths if path.is_file()) > MAX_COURSE_BYTES:
            message = f"the problems come to over {MAX_COURSE_BYTES:,} bytes; split the course"
            raise BrokenCourse([Fault(at.at("problems").place, message)])
        return list(dict.fromkeys(outline.problems))

    def _decisions(self, outline: schema.Outline, at: Cursor) -> Iterator[tuple[str, tuple[str, ...]]]:
        for name, actions in outline.decisions.items():
            place = at.at("decisions", name).place
            if name.replace("-", "_") in ACTIONS:
                self.faults.append(Fault(place, f"'{name}' is a built-in decision; choose another name"))
            elif unfit := [each for each in (name, *actions) if not each.islower() or each in _READ_AS_EMPTY]:
                message = f"a table would not keep '{unfit[0]}'; use lower case, and not na, nan or null"
                self.faults.append(Fault(place, message))
            elif len(actions) < 2 or len(set(actions)) < len(actions):
                self.faults.append(Fault(place, "a decision needs two or more different actions, as [a, b]"))
            yield name, tuple(dict.fromkeys(actions))

    def _roundings(self, outline: schema.Outline, at: Cursor) -> Iterator[Rounding]:
        for index, rounding in enumerate(outline.roundings):
            try:
                yield Rounding(rounding.given, read_quantity(rounding.to).value, rounding.say)
            except ExpressionError as error:
                self.faults.append(Fault(at.at("roundings", index, "to").place, str(error)))

    def _remedials(self) -> dict[str, Remedial]:
        remedials: dict[str, Remedial] = {}
        for layer in self._layers:
            remedials |= self._entries(f"{layer}remedials.yaml", list[schema.Remedial], Builder.remedial)
        is_sound = not any(fault.place.file.endswith("remedials.yaml") for fault in self.faults)
        named = remedials if is_sound else {*remedials, *re.findall(r"\bid: *([\w.-]+)", self._faulty_text())}
        self._declared.remedials = named if self._is_whole("remedials.yaml") else None
        return remedials

    def _glossary(self) -> dict[str, Any]:
        glossary: dict[str, Any] = {}
        for layer in self._layers:
            try:
                glossary = joined(glossary, load_glossary(self._folder, f"{layer}glossary.yaml"))
            except BrokenCourse as error:
                self.faults += error.faults
        return glossary

    def _with_faq(self, course: Course, is_whole: bool) -> Course:
        """Adds the expected questions. A unit has the course's too, but for other places' and its own."""
        if not is_whole and not self._unit and self._folder == bundled_folder():  # known to be sound
            return replace(
                course, faq=read_text(self._folder, faq.FILE) if (self._folder / faq.FILE).exists() else ""
            )
        entries, known, text = [], faq.course_places(course), ""
        for written, at in self._layered(faq.FILE, list[faq.Entry]):
            if at.file != self._own + faq.FILE:
                entries += [entry for entry in written if not entry.at or known.intersection(entry.at)]
                continue
            own = {wording.lower() for entry in written for wording in entry.ask}
            entries = written + [entry for entry in entries if own.isdisjoint(map(str.lower, entry.ask))]
            text = self._texts[at.file]
            if is_whole and not self._unreadable & {f"{self._own}course.yaml", "kcs.yaml"}:
                self.faults += faq.faq_faults(course, written, at, self._faulty_text())
        return replace(course, faq=faq.faq_text(entries) if self._unit else text)

    def _faulty_text(self) -> str:
        """Returns the text of the files with errors, which may define what the course seems to lack."""
        names = {
            fault.place.file
            for fault in self.faults
            if fault.fatal and not fault.place.file.endswith(faq.FILE)
        }
        return " ".join(f"{Path(name).stem} {self._texts.get(name, '')}" for name in names)

    def _builder(self, entry: schema.WithGivens, at: Cursor) -> Builder:
        builder = Builder(entry, at, self._declared)
        self._values[builder.owner] = builder.values
        return builder

    def _choose(self, wanted: str, names: list[str]) -> str:
        for number, name in enumerate(names, 1):
            if wanted.lower() in (name.lower(), str(number)):
                return name
        if (self._folder / self._own / "problems" / f"{wanted}.yaml").is_file():
            return wanted
        refuse_errors(self.faults)
        listing = ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))
        raise UserError(f"There is no problem '{wanted}'. Give one of these numbers or names: {listing}.")

    def _problem(self, name: str) -> Problem | None:
        found = self._read(f"{self._own}problems/{name}.yaml", schema.Problem, required=True)
        if not found:
            return None
        written, at = found
        if written.id != name:
            self.faults.append(Fault(at.at("id").place, f"the id must be the file's name, '{name}'"))
        return self._builder(written, at).problem(written)

    def _entries(
        self, name: str, shape: type[list[Entry]], build: Callable[[Builder, Entry], Built]
    ) -> dict[str, Built]:
        found = self._read(name, shape)
        located = [(entry, found[1].at(index)) for index, entry in enumerate(found[0])] if found else []
        self.faults += duplicate_ids([(entry.id, at) for entry, at in located])
        return {entry.id: build(self._builder(entry, at), entry) for entry, at in located}

    def _is_whole(self, name: str) -> bool:
        return self._unreadable.isdisjoint(layer + name for layer in self._layers)

    def _layered(
        self, name: str, shape: type[Shape], required: Collection[str] = ()
    ) -> list[tuple[Shape, Cursor]]:
        """Reads the course's file of this name, and then the unit's."""
        return [
            found for layer in self._layers if (found := self._read(layer + name, shape, layer in required))
        ]

    def _read(self, name: str, shape: type[Shape], required: bool = False) -> tuple[Shape, Cursor] | None:
        if not required and not (self._folder / name).exists():
            return None
        try:
            self._texts[name] = read_text(self._folder, name)
            if found := salvage(name, self._texts[name], shape, self.faults):
                return found
        except BrokenCourse as error:
            self.faults += error.faults
        self._unreadable.add(name)
        return None


def _without_unused(unit: Course) -> Course:
    """Leaves out the course's remedials and KCs that a unit has no use for."""
    opened = {step.remedial for problem in unit.problems for step in problem.steps}
    unit = replace(unit, remedials={name: each for name, each in unit.remedials.items() if name in opened})
    named = {kc for step in unit.all_steps() for kc in step.kcs}.union(*(part.kcs for part in unit.test))
    return replace(unit, kcs={name: kc for name, kc in unit.kcs.items() if name in named})
