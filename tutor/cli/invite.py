import re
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
@click.option("--pilot", is_flag=True, help="Enrol those who follow it as pilots.")
@click.option("--researcher", is_flag=True, help="Make a link to the read-only page of the class instead.")
@click.option("--list", "listing", is_flag=True, help="List the invitations, and make none.")
@click.option("--revoke", "revoked", type=int, metavar="NUMBER", help="End this invitation, and make none.")
def command(
    study_path: Path,
    as_json: bool,
    address: str,
    places: int | None,
    id_from: str | None,
    pilot: bool,
    researcher: bool,
    listing: bool,
    revoked: int | None,
) -> None:
    """Make one link that enrols whoever follows it.

    The link is shown once: the study keeps only its hash. `tactician web` serves it.
    """
    from tutor.study.people.invitations import revoke

    jobs = (places or pilot or id_from is not None, researcher, listing, revoked is not None)
    if sum(map(bool, jobs)) > 1:
        raise UserError(
            "--researcher, --list and --revoke each stand alone, without --places, --id-from or --pilot."
        )
    if id_from is not None and not re.fullmatch(r"[A-Za-z][\w.-]{0,63}", id_from, re.ASCII):
        raise UserError("--id-from takes only the parameter's name, such as PROLIFIC_PID or id.")
    with open_study(study_path) as study:
        if revoked is not None:
            revoke(study, revoked)
            say(f"Invitation {revoked} is revoked. Those who came by it keep their places.", err=True)
        if listing or revoked is not None:
            _list(study, as_json)
        elif researcher:
            _make(study, "researcher", None, None, address, as_json)
        else:
            _make(
                study,
                "pilot" if pilot else "participant",
                places or DEFAULT_PLACES,
                id_from,
                address,
                as_json,
            )


def _make(
    study: "Study", role: "Role", places: int | None, id_from: str | None, address: str, as_json: bool
) -> None:
    from tutor.study.people.invitations import invitation_link, invite

    number, token = invite(study, role, places, id_from=id_from)
    link = invitation_link(address_for_links(study, address), role, token)
    emit_json({"link": link, "number": number, "places": places, "id_from": id_from}) if as_json else say(
        link
    )
    job = (
        f"has {counted(places, 'place')}"
        if places
        else "shows the class and every transcript: keep it secret"
    )
    say(f"Invitation {number} {job}. Its link cannot be shown again.", err=True)
    if id_from:
        panel, blank = (
            ("Prolific", "{{%PROLIFIC_PID%}}") if "pid" in id_from.lower() else ("SONA", "%SURVEY_CODE%")
        )
        say(f"Each person's link must add their id. On {panel}, give: {link}?{id_from}={blank}", err=True)


def _list(study: "Study", as_json: bool) -> None:
    from tutor.study.people.invitations import invitations

    fields = ("number", "role", "places", "taken", "id_from")
    rows = [
        {name: getattr(each, name) for name in fields}
        | {"made": local_time(each.made), "revoked": each.revoked and local_time(each.revoked)}
        for each in invitations(study)
    ]
    if as_json:
        emit_json({"invitations": rows})
    elif rows:
        print_table([name.replace("_", " ") for name in rows[0]], [list(row.values()) for row in rows])
    else:
        say("There is no invitation yet. `tactician invite` makes one.", err=True)
