"""Login codes: drawn at random, shown once, and stored only as salted hashes."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping, Sequence

from policies.errors import UserError
from tutor.study.people.links import store_links
from tutor.study.people.participants import Participant
from tutor.study.storage.study import Study

ALPHABET = "acdefhjkmnprtwxy3479"  # no two look alike, in either case
GROUPS, GROUP_LENGTH = 3, 4  # 52 bits

_SCHEME = "scrypt1"  # names the cost below; another cost needs another name
_COST = {"n": 2**12, "r": 8, "p": 1}


def new_code() -> str:
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS))


def hashed(code: str, salt: str | None = None) -> str:
    """Only the letters and digits count, in either case."""
    salt = salt or secrets.token_hex(16)
    typed = "".join(filter(str.isalnum, code)).casefold()
    digest = hashlib.scrypt(typed.encode(), salt=salt.encode(), dklen=32, **_COST)
    return f"{_SCHEME}${salt}${digest.hex()}"


def generation(stored: str | None) -> int:
    """Counts a participant's codes, so that `restore` can tell the later of two. The salt starts with it."""
    number = re.search(r"\$(\d+)\.", stored or "")
    return int(number[1]) if number else int(bool(stored))


def matches(code: str, stored: str | None) -> bool:
    """Takes as long when nothing is stored, so that the time does not tell who is enrolled."""
    salt = stored.split("$")[1] if stored else None
    return secrets.compare_digest(hashed(code, salt), stored or "")


def code_hashes(study: Study) -> dict[int, str | None]:
    """Gives each participant's hash, by their number."""
    return {
        row["number"]: row["code_hash"] for row in study.rows("SELECT number, code_hash FROM participants")
    }


def issue(
    study: Study,
    participants: Sequence[Participant],
    deliver: Callable[[dict[str, str]], None],
    tokens: Mapping[Participant, str] | None = None,
) -> None:
    """Stores new codes only once `deliver` has returned, so that nobody gets a code that no one knows.

    The `tokens` of new private links are stored with them.
    The study is not locked meanwhile: delivery may wait on a pipe while a class is at work.
    """
    codes = {who.id: new_code() for who in participants}
    hashes = [
        hashed(codes[who.id], f"{generation(who.code_hash) + 1}.{secrets.token_hex(16)}")
        for who in participants
    ]
    deliver(codes)
    try:
        with study.writing() as db:
            for who, code_hash in zip(participants, hashes, strict=True):
                sql = "UPDATE participants SET code_hash = ? WHERE number = ? AND code_hash IS ?"
                if not db.execute(sql, (code_hash, who.number, who.code_hash)).rowcount:
                    raise UserError(f"{who.id} was withdrawn or given a code meanwhile. Try again.")
            store_links(study, tokens or {})
    except UserError as error:
        raise UserError(f"The new codes were not stored, and do not work. {error}") from error
