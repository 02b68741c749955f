import csv
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from policies.errors import UserError
from policies.files import OWNER_ONLY
from tutor.cli.address import address_for_links, url_option
from tutor.cli.common import counted, emit_json, json_option, open_study, say, study_option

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
def command(ids: tuple[str, ...], study_path: Path, as_json: bool, address: str, out: Path | None) -> None:
    """Issue private links for the browser, and codes for SSH.

    Everyone who has no code gets one, and everyone who has no link gets one. With ids, those participants
    get a new code and a new link, and the old ones end. Each is shown once: the study keeps only its hash.
    """
    from tutor.study.people.codes import issue
    from tutor.study.people.links import new_token, private_link
    from tutor.study.people.participants import everyone, find

    if not out and sys.stdout is None:
        raise UserError("Standard output is closed, so nobody would see the codes. Use --out FILE.")
    with open_study(study_path) as study, ExitStack() as on_failure:
        enrolled = list(dict.fromkeys(find(study, name) for name in ids)) or everyone(study)
        if any(who.simulated for who in enrolled):
            raise UserError(f"{study_path} holds simulated students, who never log in. Name another study.")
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
