"""Where a policy file or a report may be written, and the record that a study keeps of it."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from policies.errors import UserError
from policies.files import can_write, is_sealed, write_text

# From the first byte, since a study or an archive may hold a policy too.
_MARKS = {
    "policy": rb'(\xef\xbb\xbf)?\s*\{.*"format"\s*:\s*"tactician-policy"',
    "report": rb'\s*<!DOCTYPE html>.*<p class="brand">Tactician</p>',
}
_MARK_WITHIN = 20_000  # bytes


def check_destination(path: Path, what: str, option: str) -> None:
    """Only an earlier file of the same kind is ever replaced, so no input can be."""
    mend = f"Name another file with {option}."
    try:
        if path.is_dir():
            raise UserError(f"{path} is a folder. {mend}")
        if path.exists() and not is_replaceable(path, what):
            raise UserError(f"{path} exists and is not a {what} of Tactician's, so it is left alone. {mend}")
        if what == "policy" and path.exists() and _is_edited(path):
            raise UserError(
                f"{path} is not as `tactician train` last wrote it, so it is left alone. Delete it, or name "
                f"another file with {option}."
            )
        folder = next(parent for parent in path.absolute().parents if parent.exists())
    except OSError as error:
        raise UserError(f"The {what} cannot be written to {path}: {error.strerror}. {mend}") from error
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise UserError(f"The {what} cannot be written, as {folder} is not a folder you can write in. {mend}")


def is_replaceable(path: Path, what: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(_MARK_WITHIN)
    return not start or bool(re.match(_MARKS[what], start, re.DOTALL))


def _is_edited(path: Path) -> bool:
    text = path.read_text(encoding="utf-8", errors="replace")
    return bool(text) and not is_sealed(text)


def default_folder(study_path: Path) -> Path:
    """Beside the study, or the current folder if nothing can be written there."""
    return study_path.parent if can_write(study_path.parent) else Path()


def record(files: Mapping[str, Path], students: Iterable[str], sources: Sequence[Path], study: Path) -> None:
    """Tells the studies behind `sources`, by default `study`, what is about to be made from their data.

    `files` gives each one's kind. Raises UserError if one of the students has withdrawn meanwhile.
    """
    from tutor.study import note_in_origins

    ids = set(students)
    for number, source in enumerate(sources or [study], 1):
        # Pooling puts the source's number before each id, in which a colon cannot otherwise occur.
        own = {each.removeprefix(f"{number}:") for each in ids}
        note_in_origins(source, study, files, {each for each in own if ":" not in each})


def write(path: Path, text: str, what: str, option: str) -> None:
    """Whole or not at all, and for its owner only."""
    check_destination(path, what, option)
    try:
        write_text(path.resolve(), text)
    except OSError as error:
        raise UserError(
            f"The {what} cannot be written to {path}: {error.strerror}. Name another file with {option}."
        ) from error


def unused(folder: Path, stem: str, suffixes: Sequence[str]) -> str:
    """`stem`, or the first of stem-2, stem-3... that no file has yet."""
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(each for each in stems if not any((folder / f"{each}{end}").exists() for end in suffixes))
