"""Keeps two short lists beside a study, for when its file is gone or cannot be written.

They hold no answers and no ids, and the study is whole without them.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from policies.files import write_text

# The hashes of withdrawn ids, and the paths of copies that the study itself could not record.
Subject = Literal["withdrawn", "copies"]


def read_notes(study: Path, subject: Subject) -> set[str]:
    with suppress(OSError):
        return set(_file(study, subject).read_text(encoding="utf-8", errors="replace").splitlines())
    return set()


def add_notes(study: Path, subject: Subject, lines: Iterable[str]) -> bool:
    """Returns whether they could be kept."""
    with suppress(OSError, UnicodeError):
        text = "".join(f"{line}\n" for line in sorted(read_notes(study, subject) | set(lines)))
        write_text(_file(study, subject), text)
        return True
    return False


def _file(study: Path, subject: Subject) -> Path:
    file = study.resolve()
    return file.with_name(f"{file.name}-{subject}")
