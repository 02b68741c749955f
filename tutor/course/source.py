"""Reads one YAML file of a course or a protocol into a pydantic shape, keeping the line of everything."""

import json
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from tutor.course.faults import MOST_SHOWN, BrokenCourse, Fault, broken
from tutor.course.model import Place
from tutor.course.patching import likely_field, patch, route_of
from tutor.course.schema import VARIANTS
from tutor.course.strict_yaml import Route, parse

MAX_BYTES = 2_000_000

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Cursor:
    """A position in a file's data, which knows its line."""

    file: str
    lines: dict[Route, int]
    route: Route = ()

    def at(self, *parts: str | int) -> "Cursor":
        return Cursor(self.file, self.lines, self.route + parts)

    @property
    def place(self) -> Place:
        route = self.route
        while route and route not in self.lines:
            route = route[:-1]
        return Place(self.file, self.lines.get(route, 1))


def bundled_folder() -> Path:
    return Path(str(files("content")))


def read(folder: Path, name: str, shape: type[Shape]) -> tuple[Shape, Cursor]:
    """Reads a file into a pydantic shape. Raises BrokenCourse, with the line and mend of each fault."""
    return read_from(name, read_text(folder, name), shape)


def read_from(name: str, text: str, shape: type[Shape]) -> tuple[Shape, Cursor]:
    faults: list[Fault] = []
    found = salvage(name, text, shape, faults)
    if faults or not found:
        raise BrokenCourse(faults)
    return found


def salvage(name: str, text: str, shape: type[Shape], faults: list[Fault]) -> tuple[Shape, Cursor] | None:
    """Reads what is sound in a file, and adds to `faults` what is not."""
    try:
        data, lines = parse(name, text, faults)
    except BrokenCourse as error:
        faults += error.faults
        return None
    cursor, adapter, is_patched = Cursor(name, lines), TypeAdapter(shape), False
    for _ in range(4):  # leaving one entry out can leave its list too short, and so on upward
        try:
            return adapter.validate_python(data), cursor
        except ValidationError as error:
            details, known = error.errors(include_url=False), _field_names(shape)
        # Rules between fields are tried only once the fields are sound, so those faults are news.
        faults += _listed(
            [each for each in details if not is_patched or "error" in each.get("ctx", ())], cursor, known
        )
        if len(details) > MOST_SHOWN or not (is_patched := patch(data, lines, details, known)):
            break
    return None


def _listed(details: list[ErrorDetails], cursor: Cursor, known: set[str]) -> list[Fault]:
    faults = [Fault(cursor.at(*route_of(each)).place, _explain(each, known)) for each in details[:MOST_SHOWN]]
    if len(details) > MOST_SHOWN:
        message = f"this file has {len(details) - MOST_SHOWN:,} more faults; mend those above first"
        faults.append(Fault(Place(cursor.file, max(fault.place.line for fault in faults)), message))
    return faults


def read_text(folder: Path, name: str, most_bytes: int = MAX_BYTES) -> str:
    """Returns a file's text. Raises BrokenCourse if it is missing, too large or not Unicode."""
    path = folder / name
    try:
        if path.stat().st_size > most_bytes:
            raise broken(name, 1, f"the file is over {most_bytes:,} bytes; shorten or split it")
        if not path.is_file():
            raise broken(name, 1, f"{path} is not an ordinary file")
        content = path.read_bytes()
        return content.decode(json.detect_encoding(content)).replace("\r\n", "\n")
    except OSError as error:
        raise broken(name, 1, f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise broken(name, line, "the file is not UTF-8 text; save it as UTF-8") from None


def _field_names(shape: Any) -> set[str]:
    """Collects the names of the fields of a shape, and of the shapes within it."""
    if isinstance(shape, type) and not get_args(shape) and issubclass(shape, BaseModel):
        fields = shape.model_fields
        return set(fields).union(*(_field_names(field.annotation) for field in fields.values()))
    return set().union(*map(_field_names, get_args(shape)))


def _explain(detail: ErrorDetails, known: set[str]) -> str:
    field = next((part for part in reversed(route_of(detail)) if isinstance(part, str)), "the file")
    match detail["type"]:
        case _ if detail["input"] is None:
            return "the file is empty"
        case "missing":
            return f"'{field}' is missing; add it"
        case "extra_forbidden":
            close = likely_field(field, known)
            return f"unknown field '{field}'; " + (f"did you mean '{close}'?" if close else "remove it")
        case "string_type":
            return f"'{field}' must be text; quote text that starts with {{ or [, or holds ': '"
        case "string_pattern_mismatch":
            return f"'{detail['input']}' cannot be a name here; use letters and digits, with no spaces"
        case "value_error":
            return detail["msg"].removeprefix("Value error, ")
        case "dict_type" if VARIANTS in detail["loc"]:
            return "write a text's variants under the decision's name, each as `action: text`"
        case "model_type" | "dict_type":
            return f"'{field}' must hold fields, each written as `name: value`"
        case "too_long":
            return f"'{field}' may hold at most {detail['ctx']['max_length']:,} entries"
    return f"'{field}': {detail['msg'][0].lower()}{detail['msg'][1:]}"
