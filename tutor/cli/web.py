from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.address import url_option
from tutor.cli.common import open_study, say, study_option

LOOPBACK, PORT = "127.0.0.1", 8080


def need_web_extra() -> None:
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise UserError(
            "Browsers need the web extra. In Tactician's folder and environment, run: pip install '.[web]'"
        )


@click.command("web")
@study_option
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. The default admits this machine only, which suits a reverse proxy.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 takes a free one."
)
@url_option("the one that it listens on")
def command(study_path: Path, host: str, port: int, address: str) -> None:
    """Tutor a class or a panel in browsers, until Ctrl-C."""
    need_web_extra()
    if not host.strip():
        raise UserError("--host is empty. Leave it out for this machine only; 0.0.0.0 admits the network.")
    import asyncio

    from tutor.serving.process import tune_for_a_class
    from tutor.serving.server_log import logging_to
    from tutor.study.design.audit import closed_at
    from tutor.study.people.links import note_address
    from tutor.study.people.participants import everyone
    from tutor.study.session import Tutor
    from tutor.study.storage.worker import Worker
    from tutor.web.app import study_app
    from tutor.web.server import address_of, listen, serve

    with open_study(study_path) as study, listen((host, port)) as listener:
        if any(who.simulated for who in everyone(study)):
            raise UserError(f"{study_path} holds simulated students, who never log in. Name another study.")
        own, closed = address_of(listener), closed_at(study)
        note_address(study, address or own)
        tutor = Tutor(study)
        tune_for_a_class(tutor)

        def announce() -> None:
            say(f"Serving {study_path} at {own}/" + f", for {address}/" * bool(address))
            if not ip_address(listener.getsockname()[0]).is_loopback and not address.startswith("https:"):
                say(
                    "This is plain HTTP, which others on the network can read. docs/web.md sets up HTTPS.",
                    err=True,
                )
            if closed:
                say("The study is closed, and takes no more answers.", err=True)
            else:
                say(
                    "`tactician invite` makes a link for a class, and `tactician codes` one a person.",
                    err=True,
                )
            say("`tactician invite --researcher` makes yours. Ctrl-C stops the server.", err=True)

        with logging_to(), Worker(study) as worker:
            asyncio.run(serve(study_app(tutor, worker, address), listener, announce, worker))
    # Closing the study has checked that the file is still the one that holds the work.
    say("Stopped. Everyone's work is saved.", err=True)
