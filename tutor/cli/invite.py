import re
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import click

from policies.errors import UserError
from tutor.cli.address import address_for_links, url_option
from tutor.cli.common import (
    counted,
    emit_json,
    json_option,
    local_time,
    open_study,
    print_table,
    say,
    study_option,
)

if TYPE_CHECKING:
    from tutor.study.people.invitations import Role
    from tutor.study.storage.file import Study

DEFAULT_PLACES, MOST_PLACES = 100, 100_000
LONGEST_CODE = 100


@click.command("invite")
@study_option
@json_option
@url_option()
@click.option(
    "--places",
    type=click.IntRange(1, MOST_PLACES),
    metavar="N",
    help=f"How many people it admits. Default: {DEFAULT_PLACES}.",
)
@click.option(
    "--id-from",
    metavar="PARAM",
    help="Take each id from this query parameter, such as PROLIFIC_PID. Default: draw a pseudonym.",
)
@click.option(
    "--key-from",
    metavar="PARAM",
    help="Take each person's key from this parameter, so that their link resumes in any browser. "
    "Default: SESSION_ID, with PROLIFIC_PID.",
)
@click.option("--finish-code", metavar="CODE", help="Its own completion code, in place of the protocol's.")
@click.option("--finish-url", metavar="URL", help="Its own link back to a panel, in place of the protocol's.")
@click.option("--pilot", is_flag=True, help="Enrol those who follow it as pilots.")
@click.option("--researcher", is_flag=True, help="Make a link to the read-only page of the class instead.")
@click.option("--list", "listing", is_flag=True, help="List the invitations, and make none.")
@click.option("--revoke", "revoked", type=int, metavar="NUMBER", help="End this invitation, and make none.")
def command(
    study_path: Path,
    as_json: bool,
    address: str,
    places: int | None,
    pilot: bool,
    researcher: bool,
    listing: bool,
    revoked: int | None,
    **terms: str | None,
) -> None:
    """Make one link that enrols whoever follows it.

    The link is shown once: the study keeps only its hash. `tactician web` serves it.
    """
    from tutor.study.people.invitations import revoke

    admits = places or pilot or any(term is not None for term in terms.values())
    if sum(map(bool, (admits, researcher, listing, revoked is not None))) > 1:
        raise UserError("--researcher, --list and --revoke each stand alone, without a link's options.")
    _check_parameters(terms["id_from"], terms["key_from"])
    with open_study(study_path) as study:
        if revoked is not None:
            revoke(study, revoked)
            say(f"Invitation {revoked} is revoked. Those who came by it keep their places.", err=True)
        if listing or revoked is not None:
            _list(study, as_json)
        else:
            role: Role = "researcher" if researcher else "pilot" if pilot else "participant"
            terms |= _ending(study, terms["finish_code"], terms["finish_url"])
            _make(study, role, None if researcher else places or DEFAULT_PLACES, terms, address, as_json)


def _check_parameters(id_from: str | None, key_from: str | None) -> None:
    for option, name, example in (("id", id_from, "PROLIFIC_PID or id"), ("key", key_from, "SESSION_ID")):
        if name is not None and not re.fullmatch(r"[A-Za-z][\w.-]{0,63}", name, re.ASCII):
            raise UserError(f"--{option}-from takes only the parameter's name, such as {example}.")
    if key_from and key_from.lower() == (id_from or key_from).lower():
        raise UserError("--key-from needs --id-from, with another parameter: an id is no secret.")


def _ending(study: "Study", code: str | None, url: str | None) -> dict[str, str | None]:
    from tutor.course.protocol import url_fault
    from tutor.study.people.codes import ALPHABET

    code, url = code and code.strip(), url and url.strip()
    if code is not None and not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
        raise UserError(f"--finish-code takes one line of 1 to {LONGEST_CODE} characters.")
    if url is not None and (fault := url_fault(url, bool(code or study.settings.protocol.finish_code))):
        raise UserError(f"--finish-url cannot be used: {fault}.")
    if code == "random":  # as in a protocol
        code = "".join(secrets.choice(ALPHABET) for _ in range(8)).upper()
        say(f"Its completion code is {code}.", err=True)
    return {"finish_code": code, "finish_url": url}


def _make(
    study: "Study",
    role: "Role",
    places: int | None,
    terms: dict[str, str | None],
    address: str,
    as_json: bool,
) -> None:
    from tutor.study.people.invitations import invitation_link, invite, numbered

    number, token = invite(study, role, places, **terms)
    link = invitation_link(address_for_links(study, address), role, token)
    id_from, key_from = terms["id_from"], numbered(study, number).key_parameter
    if as_json:
        emit_json({"link": link, "number": number, "places": places, **terms, "key_from": key_from})
    else:
        say(link)
    job = (
        f"has {counted(places, 'place')}"
        if places
        else "shows the class and every transcript: keep it secret"
    )
    say(f"Invitation {number} {job}. Its link cannot be shown again.", err=True)
    if id_from and "pid" in id_from.lower():
        query = f"{id_from}={{{{%PROLIFIC_PID%}}}}" + f"&{key_from}={{{{%SESSION_ID%}}}}" * bool(key_from)
        say(f"Each person's link must add their id. On Prolific, give: {link}?{query}", err=True)
    elif id_from and key_from:
        say(
            f"Each person's link must add their id and their key: {link}?{id_from}=ID&{key_from}=KEY",
            err=True,
        )
    elif id_from:
        say(f"Each person's link must add their id. On SONA, give: {link}?{id_from}=%SURVEY_CODE%", err=True)


def _list(study: "Study", as_json: bool) -> None:
    from tutor.study.people.invitations import invitations

    fields = ("number", "role", "places", "taken", "id_from")
    rows = [
        {name: getattr(each, name) for name in fields}
        | {"key_from": each.key_parameter, "finish_code": each.finish_code, "finish_url": each.finish_url}
        | {"made": local_time(each.made), "revoked": each.revoked and local_time(each.revoked)}
        for each in invitations(study)
    ]
    if as_json:
        emit_json({"invitations": rows})
    elif rows:
        used = [name for name in rows[0] if any(row[name] is not None for row in rows)]
        print_table([name.replace("_", " ") for name in used], [[row[name] for name in used] for row in rows])
    else:
        say("There is no invitation yet. `tactician invite` makes one.", err=True)
