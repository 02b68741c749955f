"""Private links. A link's token is all that a browser needs, so the study keeps only its hash."""

import hashlib
import secrets
from collections.abc import Mapping

from policies.errors import UserError
from tutor.study.people.participants import Participant
from tutor.study.storage.file import Study

DEFAULT_ADDRESS = "http://127.0.0.1:8080"
TOKEN_LENGTH = 32  # hexadecimal digits: 128 bits


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


def token_hash(token: str) -> str:
    """Hashes a token. It is too long to be searched for, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def private_link(address: str, token: str) -> str:
    return f"{address}/in/{token}"


def link_holder(study: Study, token: str) -> Participant | None:
    rows = study.rows("SELECT * FROM participants WHERE link_hash = ?", token_hash(token))
    return Participant(**rows[0]) if rows else None


def store_links(study: Study, tokens: Mapping[Participant, str]) -> None:
    """Gives each participant a new link, which ends their old one and signs out every browser of theirs."""
    with study.writing() as db:
        for who, token in tokens.items():
            sql = "UPDATE participants SET link_hash = ? WHERE number = ? AND link_hash IS ?"
            if not db.execute(sql, (token_hash(token), who.number, who.link_hash)).rowcount:
                raise UserError(f"{who.id} was withdrawn or given a link meanwhile. Try again.")


def served_address(study: Study) -> str:
    """Gives the address at which the study was last served to browsers, or else the default one."""
    return study.value("SELECT value FROM settings WHERE name = 'web_address'") or DEFAULT_ADDRESS


def note_address(study: Study, address: str) -> None:
    if address != served_address(study):
        with study.writing() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES ('web_address', ?)", (address,))
