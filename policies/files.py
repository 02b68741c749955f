"""Writes a file or a folder whole or not at all, readable by its owner only.

The work is done in a hidden draft folder beside the target. A draft is locked while its writer lives, so
`remove_abandoned_drafts` can tell what a killed program left behind.
"""

import errno
import hashlib
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

if sys.platform != "win32":
    import fcntl

OWNER_ONLY = 0o600
_DRAFT = ".tactician-draft-"
_UNSEALED = '"checksum": ""'


@contextmanager
def staged(target: Path, overwrite: bool = True, index: str = "") -> Iterator[Path]:
    """Gives a path at which to make a file or a folder, which becomes `target` if the block succeeds.

    A folder's files join those of a folder that is already there. `index` names the file that describes the
    others: it is in place whenever any of them is.
    """
    home = target if target.is_dir() else target.parent
    home.mkdir(parents=True, exist_ok=True)
    with draft_folder(home) as folder:
        yield (draft := folder / "new")
        files = sorted(draft.iterdir(), key=lambda file: file.name != index) if draft.is_dir() else [draft]
        for file in files:
            file.chmod(OWNER_ONLY)
            _flush(file)
        if draft.is_dir() and target.is_dir():
            _exchange(files, target, folder)
        elif overwrite:
            draft.replace(target)
        else:
            _add(draft, target)
        with suppress(OSError):  # Windows and some network drives cannot flush a folder
            _flush(home)


def write_text(path: Path, text: str) -> None:
    """Writes UTF-8 with Unix line ends, in place of any file that is there."""
    with staged(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def seal(text: str) -> str:
    """Fills the first empty `"checksum": ""` of a JSON text with the hash of that text."""
    checksum = hashlib.sha256(text.encode()).hexdigest()[:16]
    return text.replace(_UNSEALED, f'"checksum": "{checksum}"', 1)


def is_sealed(text: str) -> bool:
    """True if `seal` made this text, and nobody has edited it since."""
    unsealed, found = re.subn(r'"checksum": "\w+"', _UNSEALED, text, count=1)
    return bool(found) and seal(unsealed) == text


def can_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


@contextmanager
def draft_folder(home: Path) -> Iterator[Path]:
    """Gives a private folder in `home`, and removes it afterwards."""
    remove_abandoned_drafts(home)
    with ExitStack() as stack:
        while True:
            folder = Path(mkdtemp(prefix=_DRAFT, dir=home))
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            with suppress(OSError):  # where nothing can be locked, nothing is swept either
                stack.enter_context(_claimed(folder, wait=True))
            if folder.exists():  # or it was swept before it could be claimed
                break
        yield folder


def remove_abandoned_drafts(home: Path) -> None:
    with suppress(OSError):
        for folder in home.glob(f"{_DRAFT}*"):
            with suppress(OSError), _claimed(folder, wait=False):
                shutil.rmtree(folder)


@contextmanager
def _claimed(folder: Path, wait: bool) -> Iterator[None]:
    """Raises OSError if another has the folder. The system ends a claim however its process ends."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        elif wait:
            stack.enter_context((folder / "claim").open("w"))
        else:
            (folder / "claim").unlink()  # Windows does not delete an open file
        yield


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # there, fsync stops short of the drive's own cache
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _add(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)
    except OSError:  # the target exists, or the disk has no hard links
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target)) from None
        draft.rename(target)


def _exchange(files: list[Path], target: Path, aside: Path) -> None:
    """Takes all the old files out before any new one goes in, so that the two sets never mix.

    If one cannot be moved, as on Windows while a spreadsheet has it open, every move is undone.
    """
    old = [target / file.name for file in reversed(files) if (target / file.name).exists()]
    moves = [(file, aside / f"old-{file.name}") for file in old]
    moves += [(file, target / file.name) for file in files]
    with ExitStack() as undo:
        for source, destination in moves:
            source.replace(destination)
            undo.callback(destination.replace, source)
        undo.pop_all()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
