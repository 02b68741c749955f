"""Commands that tutor participants: in browsers, over SSH, or at this terminal."""

import socket
from collections.abc import Callable
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.common import counted, open_study, plain_option, say, study_option
from tutor.cli.people import url_option
from tutor.dialogue.conversation import NotSaved
from tutor.dialogue.turn import Turn
from tutor.study import Study, StudyBusy, Tutor, closed_at, everyone, note_address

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
def web_command(study_path: Path, host: str, port: int, address: str) -> None:
    """Tutor a class or a panel in browsers, until Ctrl-C."""
    need_web_extra()
    if not host.strip():
        raise UserError("--host is empty. Leave it out for this machine only; 0.0.0.0 admits the network.")
    import asyncio

    from tutor.serving.process import tune_for_a_class
    from tutor.serving.server_log import logging_to
    from tutor.serving.worker import Worker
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


@click.command("serve")
@study_option
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. The default admits this machine only; 0.0.0.0 admits the network.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8022, show_default=True, help="0 takes a free one."
)
@click.option(
    "--host-key",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The server's private key, made if missing. Default: host-key, in the study's folder.",
)
def serve_command(study_path: Path, host: str, port: int, host_key: Path | None) -> None:
    """Tutor a class over SSH, until Ctrl-C."""
    if not find_spec("asyncssh"):
        raise UserError(
            "Serving needs the ssh extra. In Tactician's folder and environment, run: pip install '.[ssh]'"
        )
    if not host.strip():
        raise UserError("--host is empty. Leave it out for this machine only; 0.0.0.0 admits the network.")
    import asyncio

    from tutor.serving.process import tune_for_a_class
    from tutor.serving.server_log import logging_to
    from tutor.ssh.server import load_host_key, serve

    with open_study(study_path) as study:
        enrolled = everyone(study)
        if any(who.simulated for who in enrolled):
            raise UserError(f"{study_path} holds simulated students, who never log in. Name another study.")
        key = load_host_key(host_key or study_path.with_name("host-key"))
        tutor = Tutor(study)
        tune_for_a_class(tutor)

        def announce(addresses: list[tuple[str, int]]) -> None:
            for address in addresses:
                _say_where(study_path, *address)
            say(f"Host key fingerprint: {key.get_fingerprint()}")
            if not enrolled:
                say("Nobody is enrolled yet. Run `tactician enroll`, then `tactician codes`.", err=True)
            elif lacking := sum(not who.code_hash for who in enrolled):
                say(f"{counted(lacking, 'participant')} cannot log in yet. Run `tactician codes`.", err=True)
            say("Ctrl-C stops the server.", err=True)

        with logging_to():
            asyncio.run(serve(tutor, key, (host, port), announce))
    # Closing the study has checked that the file is still the one that holds the work.
    say("Stopped. Everyone's work is saved.", err=True)


def _say_where(study_path: Path, host: str, port: int) -> None:
    address = ip_address(host)
    say(f"Serving {study_path} on {host}, port {port}.")
    if address.is_loopback:
        say("Only this machine can connect. For a lab, add --host 0.0.0.0")
    say(f"Students type: ssh -p {port} ID@{socket.gethostname() if address.is_unspecified else host}")


@click.command("session")
@click.argument("participant", metavar="ID")
@study_option
@plain_option
def session_command(participant: str, study_path: Path, plain: bool) -> None:
    """Run or resume one participant."""
    from tutor.terminal.local import run_locally

    async def when_writable(job: Callable[[], Turn]) -> Turn:
        try:
            study.wait_for_write_lock()
        except StudyBusy as error:
            raise NotSaved(str(error)) from None
        return job()

    with Study.open(study_path) as study, Tutor(study).session(participant) as session:
        run_locally(session.dialogue, session, plain, when_writable)
