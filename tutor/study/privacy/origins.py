"""Finds the study behind a study file, an export or an export's table, to record what is made from it."""

import json
from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from pathlib import Path

from tutor.study.privacy.provenance import note_in_studies
from tutor.study.storage.connection import identity, origins, peek, study_id

MANIFEST = "export.json"
STUDY_FILE = "study_file"  # the manifest's key for the way from the export to its study
_LARGEST_MANIFEST = 20_000_000


def studies_behind(source: Path, default: Path) -> list[Path]:
    """Lists the files of the study that `source` comes from: those that it leads to, and maybe `default`."""
    wanted, path = _origin(source)
    paths = [path, default]
    if study_id(path):
        with closing(peek(path)) as copy:
            paths += origins(copy)
    return list({identity(each): each for each in paths if study_id(each) == wanted}.values())


def note_in_origins(
    source: Path, default: Path, files: Mapping[str, Path], students: Collection[str]
) -> None:
    """Records files, by their kinds, in the studies behind `source`."""
    if _origin(source)[0]:
        note_in_studies(studies_behind(source, default), files, students)
    elif study_id(default):  # a table that names no study is taken for this one's, if its students all are
        note_in_studies([default], files, students, only_if_all=True)


def _origin(source: Path) -> tuple[str, Path]:
    if own := study_id(source):
        return own, source
    folder = source if source.is_dir() else source.parent
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        with (folder / MANIFEST).open(encoding="utf-8-sig") as file:
            manifest = json.loads(file.read(_LARGEST_MANIFEST))
        return str(manifest["study"]), folder.resolve() / manifest.get(STUDY_FILE, "")
    return "", source
