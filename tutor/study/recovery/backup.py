"""Copies one moment of a study to a new file: on request, and every few minutes while it is served."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from policies.errors import UserError
from tutor.study.privacy.provenance import making_copy, refuse_withdrawn
from tutor.study.storage.connection import dated_name, is_sound, study_id
from tutor.study.storage.errors import StudyError, StudyLost, explained
from tutor.study.storage.locks import backup_folder, backups_lock, rolling_backups
from tutor.study.storage.study import Study
from tutor.study.storage.transactions import OnDisk, Revision

ROLLING_SECONDS = 120.0
RUNS_KEPT = 5

Runner = Callable[[Callable[[], Any]], Any]  # runs a job in the thread that has the study

log = logging.getLogger(__name__)


def back_up(study: Study, target: Path) -> int:
    """Writes a backup, whole or not at all. Returns the number of participants."""
    if target.exists():
        raise UserError(f"{target} exists, and a backup never overwrites. Name a new file.")
    with making_copy(study, "backup", target) as students:
        study.save_as(target, lambda: refuse_withdrawn(study, students))
    return len(students)


@contextmanager
def rolling(study: Study, disk: OnDisk, run: Runner) -> Iterator[None]:
    """Backs the study up before the block starts, every few minutes in which it changed, and as it ends."""
    stop, backups = threading.Event(), _RollingBackups(study, disk, run)
    backups.renew()

    def keep_backing_up() -> None:
        while not stop.wait(ROLLING_SECONDS):
            backups.renew()
        backups.renew()

    (thread := threading.Thread(target=keep_backing_up, daemon=True)).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


class _RollingBackups:
    """One run of a server keeps one backup, which each sound successor replaces."""

    def __init__(self, study: Study, disk: OnDisk, run: Runner) -> None:
        self._study, self._disk, self._run = study, disk, run
        self._folder = backup_folder(study.path)
        self._latest: Path | None = None
        self._revision: Revision | None = None

    def renew(self) -> None:
        try:
            self._run(self._disk.confirm)
            if self._latest and self._latest.exists() and self._revision == self._disk.revision:
                return
            with explained(self._folder):
                self._folder.mkdir(mode=0o700, exist_ok=True)
                with backups_lock(self._study.path):
                    self._write()
        except StudyLost:
            pass  # the server stops, and says why
        except StudyError as error:
            log.error("No rolling backup could be made. %s", error)

    def _write(self) -> None:
        copy, revision = self._run(lambda: (self._study.copy(), self._disk.revision))
        with copy:
            if not is_sound(copy.connection):
                self._run(lambda: self._disk.abandon("it was damaged"))
            # Whoever has yet to consent may decline, and then no file may hold their id.
            copy.db.execute(
                "DELETE FROM participants WHERE invitation NOT NULL AND stage IN ('enrolled', 'consent')"
            )
            copy.connection.commit()
            copy.save_as(target := dated_name(self._study.path, "rolling", self._folder))
            own = [path for path in rolling_backups(copy.path) if study_id(path) == copy.settings.id]
        # The largest stays, so that restarts on an old or emptied study cannot push the best backup out.
        earlier = [path for path in own if path not in (target, self._latest)]
        kept = {
            target,
            *earlier[1 - RUNS_KEPT :],
            *sorted(earlier, key=lambda path: path.stat().st_size)[-1:],
        }
        for path in set(own) - kept:
            path.unlink()
        self._latest, self._revision = target, revision
