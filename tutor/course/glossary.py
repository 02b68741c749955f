"""Reads a course's glossary.yaml, which has one section for each field of the judge's `Glossary`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import AfterValidator, create_model, model_validator

from tutor.answers import ExpressionError, Glossary, read_quantity
from tutor.course.faults import BrokenCourse, Fault
from tutor.course.schema import OneOrMore, Strict, Words
from tutor.course.source import bundled_folder, read


def _split(lines: list[str]) -> list[str]:
    return [term.strip() for line in lines for term in re.split("[,;]", line) if term.strip()]


def _two_or_more(terms: list[str]) -> list[str]:
    if len(terms) < 2:
        raise ValueError("each line holds two or more terms, like '- [up, down]'")
    return terms


Terms = Annotated[OneOrMore[str], AfterValidator(_split)]  # a list, with or without its brackets
_SHAPES: dict[Any, Any] = {
    list[str]: Terms,
    list[list[str]]: list[Annotated[Terms, AfterValidator(_two_or_more)]],
    Mapping[str, list[str]]: dict[Words, Terms],
}


class _Sections(Strict):
    version: Literal["1"] = "1"

    @model_validator(mode="before")
    @classmethod
    def lower_case_and_filled(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data or {}
        return {name.lower(): entries for name, entries in data.items() if entries}


def load_glossary(folder: Path | None = None, name: str = "glossary.yaml") -> dict[str, Any]:
    """Returns the checked contents of a course's glossary, by default the bundled course's."""
    folder = folder or bundled_folder()
    if not (folder / name).is_file():
        return {}
    fields: dict[str, Any] = {
        section: (_SHAPES.get(kind, kind), None) for section, kind in get_type_hints(Glossary).items()
    }
    written, at = read(folder, name, create_model("Glossary", __base__=_Sections, **fields))
    sections = written.model_dump(exclude_unset=True)
    for amount in sections.get("amounts", ()):
        try:
            read_quantity(amount)
        except ExpressionError as error:
            raise BrokenCourse([Fault(at.at("amounts", amount).place, str(error))]) from None
    return sections and sections | {"version": 1}


def joined(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """Adds the entries of one glossary to those of another."""
    both = first | second
    for name in first.keys() & second.keys() - {"version"}:
        both[name] = (
            first[name] | second[name] if isinstance(first[name], dict) else first[name] + second[name]
        )
    return both
