"""The `tactician` command. Each subcommand is a module, imported only when it runs."""

import gc
import sys
from difflib import get_close_matches
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from policies import RELEASE
from policies.errors import UserError
from policies.text import printable

COMMANDS = {
    "Try it": ("try", "demo"),
    "Run a study": (
        "init",
        "preregister",
        "enroll",
        "codes",
        "invite",
        "web",
        "serve",
        "session",
        "mode",
        "advance",
        "close",
    ),
    "Watch it": ("status", "transcript", "results", "export"),
    "Mend it": ("amend", "mark", "exclude", "include", "withdraw"),
    "Keep it safe": ("backup", "restore", "rescue"),
    "Learn from it": ("train", "effects", "curves", "mdp", "compare", "simulate", "plan"),
    "Write a course": ("new", "check", "judge", "review"),
}
_MODULES = {"try": "practice"}  # a keyword cannot name a module


class _Tactician(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(ctx):
            close = get_close_matches(name.lower(), self.list_commands(ctx), n=1)
            if close and not ctx.resilient_parsing:
                ctx.fail(f"No such command {name!r}. Did you mean '{close[0]}'?")
            return None
        command: click.Command = import_module(f"tutor.cli.{_MODULES.get(name, name)}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for group, names in COMMANDS.items():
            commands = [(name, self.get_command(ctx, name)) for name in names]
            with formatter.section(group):
                formatter.write_dl(
                    [(name, found.get_short_help_str(66)) for name, found in commands if found]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(printable(str(error))) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{where}{error.strerror or error}.")) from error


@click.group(cls=_Tactician, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(RELEASE, prog_name="tactician")
def main() -> None:
    """A physics tutor that learns when to ask and when to tell."""
    gc.set_threshold(50_000)  # at the default of 700, collecting takes a third of an export or a simulation
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
