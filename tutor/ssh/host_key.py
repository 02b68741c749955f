"""Loads the server's private key, which is made at the first start and is for its owner only."""

import os
import shlex
from pathlib import Path

import asyncssh

from policies.errors import UserError
from policies.files import write_text
from tutor.study.storage.errors import explained

LARGEST = 64 * 1024


def load_host_key(path: Path) -> asyncssh.SSHKey:
    with explained(path):
        if not path.exists():
            write_text(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode())
        with path.open("rb") as file:
            stored = file.read(LARGEST)
        shared = os.name == "posix" and path.stat().st_mode & 0o077
    try:
        key = asyncssh.import_private_key(stored)
    except ValueError:
        raise UserError(
            f"{path} is not a private SSH key without a passphrase. Restore it, or name a new file with "
            "--host-key; students' ssh will then warn that the key has changed."
        ) from None
    if shared:
        raise UserError(f"Others can use the host key {path}. Run: chmod 600 {shlex.quote(str(path))}")
    return key
