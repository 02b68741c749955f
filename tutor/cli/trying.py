"""Commands that show the tutor, with no study of your own."""

import sys
from pathlib import Path
from typing import Any

import click

from policies.errors import UserError
from policies.runtime.tactics import ACTIONS, ELICIT_TELL
from tutor.cli.common import content_option, plain_option, protocol_option, say
from tutor.practice import Practice


@click.command("try")
@click.argument("problem", required=False)
@content_option
@click.option("--step", metavar="ID", help="Start at this step.")
@click.option("--protocol", metavar="NAME|FILE", help="Walk through this protocol, in place of one problem.")
@click.option("--stage", metavar="NAME", help="Walk through just this stage of the protocol.")
@click.option(
    "--always", type=click.Choice(ACTIONS[ELICIT_TELL]), help="Elicit every step, or tell every step."
)
@click.option("--variant", metavar="DECISION=ACTION", multiple=True, help="Take this action every time.")
@click.option("--policy", metavar="FILE[.py:CLASS]", help="Let this policy decide, in place of the coin.")
@click.option("--extras", is_flag=True, help="Draw feedback, follow-ups and the course's own decisions too.")
@click.option("--seed", type=int, help="Repeat the same draws.")
@plain_option
@click.option("--web", is_flag=True, help="Be tutored in a browser.")
@click.option("--port", type=click.IntRange(0, 65535), help="For --web. Default: 8080, or else a free one.")
def try_command(plain: bool, web: bool, port: int | None, **options: Any) -> None:
    """Be tutored at once; nothing is saved.

    PROBLEM is a problem's id or its number in the course, by default the first.
    """
    if port is not None and not web:
        raise UserError("--port is for the browser. Add --web.")
    if web:
        _in_browser(Practice(**options), port)
    else:
        from tutor.terminal.local import run_locally

        run_locally(Practice(**options).dialogue(), None, plain)


def _in_browser(practice: Practice, port: int | None) -> None:
    from tutor.cli.tutoring import LOOPBACK, PORT, need_web_extra

    need_web_extra()
    import asyncio

    from tutor.web.app import practice_app
    from tutor.web.server import address_of, listen, serve

    practice.dialogue()  # so that a mistake in the options is told here, and not on a page
    try:
        listener = listen((LOOPBACK, PORT if port is None else port))
    except UserError:
        if port is not None:
            raise
        listener = listen((LOOPBACK, 0))

    def announce() -> None:
        say(f"Open {address_of(listener)}/")
        say("Nothing is saved. Ctrl-C stops the tutor.", err=True)
        if sys.stdout.isatty():
            click.launch(f"{address_of(listener)}/")

    with listener:
        asyncio.run(serve(practice_app(practice, listener.getsockname()[1]), listener, announce))


@click.command("demo")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="A new or empty folder for the study and its reports. Default: a temporary one.",
)
@click.option(
    "--students",
    type=click.IntRange(20, 1000),
    default=64,
    show_default=True,
    help="How many in round one, and in each arm of round two.",
)
@click.option("--seed", type=int, default=1, show_default=True, help="Fixes every draw.")
@content_option
@protocol_option
def demo_command(**options: Any) -> None:
    """Run a whole study on simulated students, in about a minute.

    It makes a study of its own, and never touches yours.
    """
    from tutor.cli.demo import demonstrate

    demonstrate(**options)
