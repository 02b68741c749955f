"""Commands that let participants in, and send them on."""

import csv
import os
import re
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from policies.errors import UserError
from policies.files import OWNER_ONLY
from policies.text import counted
from tutor.cli.common import (
    emit_json,
    json_option,
    local_time,
    open_study,
    print_table,
    say,
    study_option,
    why_option,
)
from tutor.course.protocol import random_code, url_fault
from tutor.study import (
    Role,
    Study,
    enroll_all,
    everyone,
    find,
    invitation_link,
    invitations,
    invite,
    issue,
    new_token,
    numbered,
    private_link,
    read_roster,
    refuse_if_simulated,
    revoke,
    send_on,
    served_address,
)

_ADDRESS = re.compile(
    r"(https?)://((?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?)((?:/[\w~-][\w.~-]*)*)/*", re.IGNORECASE | re.ASCII
)


def _checked(context: click.Context, option: click.Parameter, text: str | None) -> str:
    if text is None:
        return ""
    if not (match := _ADDRESS.fullmatch(text.strip())):
        raise click.BadParameter(
            "give the address that participants see, such as https://lab.example.edu/tutor. "
            "It starts with https:// or http://, and has no query, spaces or password."
        )
    return f"{match[1]}://{match[2]}".lower() + match[3]


def url_option(default: str = "the one that `tactician web` last used") -> Callable[[Any], Any]:
    text = f"The address that participants see. Default: {default}."
    return click.option("--url", "address", callback=_checked, metavar="BASE", help=text)


def address_for_links(study: Study, given: str) -> str:
    """Gives the address that new links start with, and says so if they will work on this machine only."""
    address = given or served_address(study)
    if not given and urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1"):
        say(f"Links start with {address}, which is this machine. For another address, add --url.", err=True)
    return address


MOST_SHOWN = 8


@click.command("enroll")
@click.argument("ids", nargs=-1, metavar="ID...")
@study_option
@click.option(
    "--roster", type=click.Path(path_type=Path), metavar="FILE", help="A CSV, text or xlsx file of ids."
)
@click.option("--column", metavar="NAME", help="The roster's column of ids, if that is not plain.")
@click.option(
    "--pilot", is_flag=True, help="Leave these participants out of balancing, training and results."
)
@click.option("--again", is_flag=True, help="Take back the ids given, though they withdrew.")
def enroll_command(
    ids: tuple[str, ...], study_path: Path, roster: Path | None, column: str | None, pilot: bool, again: bool
) -> None:
    """Add participants, by pseudonymous id."""
    for name in ids:
        if Path(name).suffix.lower() in (".csv", ".tsv", ".txt", ".xlsx"):
            raise UserError(f"{name} looks like a file, not an id. To enrol from it, use --roster {name}.")
    if not ids and not roster:
        raise click.UsageError("Give one or more ids, or --roster FILE.")
    if again and not ids:
        raise click.UsageError("--again needs the id of each person who asks to come back.")
    notes: list[str] = []
    listed = [(entry.id, entry.pilot) for entry in read_roster(roster, column, notes)] if roster else []
    with open_study(study_path) as study:
        enrolled, known, withdrawn = enroll_all(study, ids, listed, pilot, again)

    pilots = sum(participant.pilot for participant in enrolled)
    say(
        f"Enrolled {counted(len(enrolled), 'participant')}"
        + (f", {pilots} as pilot" if pilots else "")
        + (f"; {known} on the roster were already enrolled." if known else ".")
    )
    for note in notes:
        say(note)
    if withdrawn:
        say(
            f"Left out, because they withdrew: {_some(withdrawn)}. Take them off the "
            "roster. If one asks to come back, use `tactician enroll --again ID`."
        )
    if roster and enrolled:  # shown, so that a wrong column is noticed at once
        stored = _some([participant.id for participant in enrolled])
        say(f"Stored as ids: {stored}. They should be pseudonyms, not names or student numbers.")


def _some(ids: list[str]) -> str:
    return ", ".join(ids[:MOST_SHOWN]) + (", ..." if len(ids) > MOST_SHOWN else "")


Row = tuple[str, str, str]
HEADERS: Row = ("id", "code", "link")


@click.command("codes")
@click.argument("ids", nargs=-1, metavar="[ID...]")
@study_option
@json_option
@url_option()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the codes and links to a new CSV file that only you can read, and print none.",
)
def codes_command(
    ids: tuple[str, ...], study_path: Path, as_json: bool, address: str, out: Path | None
) -> None:
    """Issue private links for the browser, and codes for SSH.

    Everyone who has no code gets one, and everyone who has no link gets one. With ids, those participants
    get a new code and a new link, and the old ones end. Each is shown once: the study keeps only its hash.
    """
    if not out and sys.stdout is None:
        raise UserError("Standard output is closed, so nobody would see the codes. Use --out FILE.")
    with open_study(study_path) as study, ExitStack() as on_failure:
        enrolled = list(dict.fromkeys(find(study, name) for name in ids)) or everyone(study)
        refuse_if_simulated(study)
        wanting = [who for who in enrolled if ids or not (who.code_hash and who.link_hash)]
        tokens = {who: new_token() for who in wanting if ids or not who.link_hash}
        address = address_for_links(study, address) if tokens else address
        links = {who.id: private_link(address, token) for who, token in tokens.items()}

        def deliver(codes: dict[str, str]) -> None:
            rows = [(who.id, codes.get(who.id, ""), links.get(who.id, "")) for who in wanting]
            _write(rows, out, on_failure) if out else _print(rows, as_json)

        if wanting:
            issue(study, [who for who in wanting if ids or not who.code_hash], deliver, tokens)
        on_failure.pop_all()

    if as_json and not wanting:
        _print([], as_json)
    elif as_json and out:
        emit_json({"file": str(out), "ids": [who.id for who in wanting]})
    if wanting:
        kept = f"They are in {out}, and nowhere else." if out else "They cannot be shown again."
        ended = " Any older code or link of theirs has ended." * bool(ids)
        ended += " Whoever already had a link keeps it." * (len(tokens) < len(wanting))
        say(f"Issued codes and links to {counted(len(wanting), 'participant')}. {kept}{ended}", err=True)
    elif enrolled:
        say(
            "Everyone has a code and a link, so none was issued. `tactician codes ID` replaces them.",
            err=True,
        )
    else:
        say("Nobody is enrolled, so no code was issued. Run `tactician enroll` first.", err=True)


def _print(rows: list[Row], as_json: bool) -> None:
    if as_json:
        codes = [{"id": name, "code": code, "link": link or None} for name, code, link in rows if code]
        links = [{"id": name, "link": link} for name, code, link in rows if not code]
        emit_json({"codes": codes} | ({"links": links} if links else {}))
        return
    # A table would fold the links, and a folded link cannot be copied.
    width = max(len(row[0]) for row in (HEADERS, *rows))
    for name, code, link in (HEADERS, *rows):
        say(f"{name:{width}}  {code:14}  {link}".rstrip())


def _write(rows: list[Row], path: Path, on_failure: ExitStack) -> None:
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ONLY)
    except FileExistsError:
        raise UserError(f"{path} exists, and is never overwritten. Name a new file.") from None
    on_failure.callback(path.unlink)
    with os.fdopen(descriptor, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEADERS, *rows])
        file.flush()
        os.fsync(descriptor)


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
def invite_command(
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


def _ending(study: Study, code: str | None, url: str | None) -> dict[str, str | None]:
    code, url = code and code.strip(), url and url.strip()
    if code is not None and not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
        raise UserError(f"--finish-code takes one line of 1 to {LONGEST_CODE} characters.")
    if url is not None and (fault := url_fault(url, bool(code or study.settings.protocol.finish_code))):
        raise UserError(f"--finish-url cannot be used: {fault}.")
    return {"finish_code": random_code() if code == "random" else code, "finish_url": url}  # as in a protocol


def _make(
    study: Study,
    role: Role,
    places: int | None,
    terms: dict[str, str | None],
    address: str,
    as_json: bool,
) -> None:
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
    if terms["finish_code"]:
        say(f"Its completion code is {terms['finish_code']}.", err=True)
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


def _list(study: Study, as_json: bool) -> None:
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


@click.command("advance")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@why_option()
@study_option
def advance_command(ids: tuple[str, ...], why: str, study_path: Path) -> None:
    """Send participants who must leave early on to the post-test."""
    with open_study(study_path) as study:
        people = send_on(study, ids, why)
    say(f"{', '.join(who.id for who in people)} will go on to the post-test once their step is closed.")
