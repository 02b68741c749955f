"""Writes a study's tables to a folder: from one snapshot, and whole or not at all."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from policies.errors import UserError
from policies.files import file_digest, staged
from policies.tables.export_reader import seals_in
from tutor.export.manifest import manifest
from tutor.export.public import public_manifest
from tutor.export.tables import TRANSACTIONS, Progress, write_tables
from tutor.study import MANIFEST, STUDY_FILE, Study, explained, making_copy, refuse_withdrawn


def export(
    study: Study, folder: Path, datashop: bool = False, progress: Progress | None = None, public: bool = False
) -> dict[str, int]:
    """Returns each file's number of rows.

    An earlier export of this study is replaced, unless edited. If it had DataShop's file, so has the new one.
    """
    with explained(folder):
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is a file. An export needs a folder.")
        earlier = (folder / MANIFEST).read_bytes() if (folder / MANIFEST).is_file() else b""
        datashop = datashop or _is_unedited(folder / TRANSACTIONS, earlier)
        _check_target(study, folder, [MANIFEST], earlier)
        if earlier and (b'"public": true' in earlier) != public:
            kind = "an export that is not public" if public else "a public export"
            raise UserError(f"{folder} holds {kind}. Keep the two apart: name another folder.")
        with making_copy(study, "export", folder) as students, explained(folder):
            try:
                with staged(folder, index=MANIFEST) as draft:
                    draft.mkdir(mode=0o700)
                    counts = write_tables(study, draft, datashop, public, progress)
                    _write_manifest(study, draft, None if public else folder, counts)
                    _check_target(study, folder, counts, earlier)
                    refuse_withdrawn(study, students)
            except PermissionError as error:
                if not error.filename2:  # only a rename has two names
                    raise
                raise UserError(
                    f"{error.filename} cannot be replaced, so the earlier export is unchanged. "
                    "If a program such as Excel has it open, close that and try again."
                ) from error
    return counts


def _check_target(study: Study, folder: Path, names: Iterable[str], earlier: bytes) -> None:
    for path in (folder / name for name in names if (folder / name).exists()):
        if study.settings.id.encode() not in earlier:
            raise UserError(f"{path} is not from an export of this study. Name another folder.")
        if path.name != MANIFEST and not _is_unedited(path, earlier):
            raise UserError(f"{path} has been edited since it was exported. Name another folder, or move it.")


def _is_unedited(path: Path, earlier: bytes) -> bool:
    return path.is_file() and file_digest(path).encode() in earlier


def _write_manifest(study: Study, draft: Path, folder: Path | None, counts: dict[str, int]) -> None:
    """Writes export.json, with the way to the study from `folder`. With none, the export is public."""
    described = manifest(study) if folder else public_manifest(manifest(study))
    described |= {"rows": counts, "sha256": {name: file_digest(draft / name) for name in counts}}
    if folder:
        with suppress(ValueError):  # on Windows, no relative path leads to another drive
            described[STUDY_FILE] = Path(os.path.relpath(study.path.resolve(), folder.resolve())).as_posix()
    described["seals"] = seals_in(draft)
    (draft / MANIFEST).write_text(json.dumps(described, indent=2), encoding="utf-8", newline="\n")
