"""Copies one moment of a study to a new file."""

from pathlib import Path

from policies.errors import UserError
from tutor.study.privacy.provenance import making_copy, refuse_withdrawn
from tutor.study.storage.file import Study


def back_up(study: Study, target: Path) -> int:
    """Returns the number of participants. The copy is whole or not there."""
    if target.exists():
        raise UserError(f"{target} exists, and a backup never overwrites. Name a new file.")
    with making_copy(study, "backup", target) as students:
        study.save_as(target, lambda: refuse_withdrawn(study, students))
    return len(students)
