"""Makes and looks up private links, and the return codes that can be typed in their place.

A link's token is all that a browser needs, so the study keeps only its hash. A return code spells the start
of the token, and stands for the token that has this start and then zeros. Both open the same place.
"""

import hashlib
import re
import secrets
from collections.abc import Mapping

from policies.errors import UserError
from tutor.study.people.participants import Participant
from tutor.study.storage.study import Study

DEFAULT_ADDRESS = "http://127.0.0.1:8080"
TOKEN_LENGTH = 32  # hexadecimal digits: 128 bits
CODE_LENGTH = 16  # the digits of a token that a return code spells: 64 bits

_DIGITS, _LETTERS = "0123456789abcdef", "acdefhjkmnprtwxy"  # no two letters look alike, in either case


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


def token_hash(token: str) -> str:
    """Hashes a token. It is too long to be searched for, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def private_link(address: str, token: str) -> str:
    return f"{address}/in/{token}"


def return_code(token: str) -> str:
    letters = token[:CODE_LENGTH].translate(str.maketrans(_DIGITS, _LETTERS))
    return "-".join(letters[at : at + 4] for at in range(0, CODE_LENGTH, 4))


def code_token(code: str) -> str:
    """Gives the token of a typed return code, in either case, or of a pasted private link; or else ""."""
    if link := re.search(rf"/in/([0-9a-f]{{{TOKEN_LENGTH}}})", code):
        return link[1]
    letters = "".join(filter(str.isalnum, code)).casefold()
    if len(letters) != CODE_LENGTH or not set(letters) <= set(_LETTERS):
        return ""
    return letters.translate(str.maketrans(_LETTERS, _DIGITS)).ljust(TOKEN_LENGTH, "0")


def link_holder(study: Study, token: str) -> Participant | None:
    column = "link_hash" if token[CODE_LENGTH:].strip("0") else "key_hash"
    rows = study.rows(f"SELECT * FROM participants WHERE {column} = ?", token_hash(token))
    return Participant(**rows[0]) if rows else None


def store_links(study: Study, tokens: Mapping[Participant, str]) -> None:
    """Gives each participant a new link, which ends their old one and signs out every browser of theirs."""
    with study.writing() as db:
        for who, token in tokens.items():
            hashes = token_hash(token), token_hash(code_token(return_code(token)))
            sql = "UPDATE participants SET link_hash = ?, key_hash = ? WHERE number = ? AND link_hash IS ?"
            if not db.execute(sql, (*hashes, who.number, who.link_hash)).rowcount:
                raise UserError(f"{who.id} was withdrawn or given a link meanwhile. Try again.")


def served_address(study: Study) -> str:
    """Gives the address at which the study was last served to browsers, or else the default one."""
    return study.value("SELECT value FROM settings WHERE name = 'web_address'") or DEFAULT_ADDRESS


def note_address(study: Study, address: str) -> None:
    if address != served_address(study):
        with study.writing() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES ('web_address', ?)", (address,))
