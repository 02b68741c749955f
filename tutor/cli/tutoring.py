"""Commands that tutor participants: in browsers, over SSH, or at this terminal."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path

import click

from policies.errors import UserError
from policies.text import counted
from tutor.cli.common import open_study, plain_option, say, study_option
from tutor.cli.people import url_option
from tutor.dialogue.conversation import NotSaved
from tutor.dialogue.turn import Turn
from tutor.study import Study, StudyBusy, Tutor, closed_at, everyone, note_address, refuse_if_simulated

LOOPBACK, PORT = "127.0.0.1", 8080


def _need_extra(name: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UserError(
            f"Serving needs the {name} extra. "
            f"In Tactician's folder and environment, run: pip install '.[{name}]'"
        )


def need_web_extra() -> None:
    _need_extra("web", "starlette", "uvicorn")


def _checked_host(context: click.Context, option: click.Parameter, host: str) -> str:
    if not host.strip():
        raise UserError("--host is empty. Leave it out for this machine only; 0.0.0.0 admits the network.")
    return host


host_option = click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    callback=_checked_host,
    metavar="ADDRESS",
    help="Where to listen. The default admits this machine only; 0.0.0.0 admits the network.",
)
port_option = partial(
    click.option, "--port", type=click.IntRange(0, 65535), show_default=True, help="0 takes a free one."
)


@contextmanager
def _serving(study_path: Path) -> Iterator[Tutor]:
    """Opens a study for a server, with its log on standard error."""
    from tutor.serving.process import tune_for_a_class
    from tutor.serving.server_log import logging_to

    with open_study(study_path) as study, logging_to():
        refuse_if_simulated(study)
        tune_for_a_class(tutor := Tutor(study))
        yield tutor
    # Closing the study has checked that the file is still the one that holds the work.
    say("Stopped. Everyone's work is saved.", err=True)


@click.command("web")
@study_option
@host_option
@port_option(default=PORT)
@url_option("the one that it listens on")
def web_command(study_path: Path, host: str, port: int, address: str) -> None:
    """Tutor a class or a panel in browsers, until Ctrl-C."""
    need_web_extra()
    import asyncio

    from tutor.serving.worker import Worker
    from tutor.web.app import study_app
    from tutor.web.server import address_of, listen, serve

    with _serving(study_path) as tutor, listen((host, port)) as listener:
        own, closed = address_of(listener), closed_at(tutor.study)
        note_address(tutor.study, address or own)

        def announce() -> None:
            say(f"Serving {study_path} at {own}/" + f", for {address}/" * bool(address))
            note = partial(say, err=True)
            if not ip_address(listener.getsockname()[0]).is_loopback and not address.startswith("https:"):
                note("This is plain HTTP, which others on the network can read. docs/web.md sets up HTTPS.")
            if closed:
                note("The study is closed, and takes no more answers.")
            else:
                note("`tactician invite` makes a link for a class, and `tactician codes` one a person.")
            note("`tactician invite --researcher` makes yours. Ctrl-C stops the server.")

        with Worker(tutor.study) as worker:
            asyncio.run(serve(study_app(tutor, worker, address), listener, announce, worker))


@click.command("serve")
@study_option
@host_option
@port_option(default=8022)
@click.option(
    "--host-key",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The server's private key, made if missing. Default: host-key, in the study's folder.",
)
def serve_command(study_path: Path, host: str, port: int, host_key: Path | None) -> None:
    """Tutor a class over SSH, until Ctrl-C."""
    _need_extra("ssh", "asyncssh")
    import asyncio

    from tutor.ssh.server import load_host_key, serve

    with _serving(study_path) as tutor:
        enrolled, key = everyone(tutor.study), load_host_key(host_key or study_path.with_name("host-key"))

        def announce(addresses: list[tuple[str, int]]) -> None:
            for address in addresses:
                _say_where(study_path, *address)
            say(f"Host key fingerprint: {key.get_fingerprint()}")
            if not enrolled:
                say("Nobody is enrolled yet. Run `tactician enroll`, then `tactician codes`.", err=True)
            elif lacking := sum(not who.code_hash for who in enrolled):
                say(f"{counted(lacking, 'participant')} cannot log in yet. Run `tactician codes`.", err=True)
            say("Ctrl-C stops the server.", err=True)

        asyncio.run(serve(tutor, key, (host, port), announce))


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
