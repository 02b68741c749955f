"""Shows which programs are tutoring from a study. The system frees a lock however its process ends."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from policies.files import OWNER_ONLY


def lock_folder(path: Path) -> Path:
    file = path.resolve()
    return file.with_name(f"{file.name}-seats")


@contextmanager
def serving(path: Path) -> Iterator[None]:
    lock_folder(path).mkdir(mode=0o700, exist_ok=True)
    file = lock_folder(path) / f"server-{secrets.token_hex(4)}"
    try:
        with FileLock(file, mode=OWNER_ONLY, thread_local=False):
            yield
    finally:
        with suppress(OSError):
            file.unlink()


def is_in_use(path: Path) -> bool:
    """True while a server or a participant's session has the study."""
    try:
        for file in lock_folder(path).glob("*"):
            with FileLock(file, mode=OWNER_ONLY, blocking=False):
                pass
    except Timeout:
        return True
    return False
