"""`tactician serve`: tutor a class over SSH."""

import socket
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.common import counted, open_study, say, study_option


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
def command(study_path: Path, host: str, port: int, host_key: Path | None) -> None:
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
    from tutor.study.people.participants import everyone
    from tutor.study.session import Tutor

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
