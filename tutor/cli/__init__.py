"""The `tactician` command. Each group of subcommands is imported only when one of them runs."""

import ast
import gc
import sys
from difflib import get_close_matches
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import click

from policies import RELEASE
from policies.errors import UserError
from policies.text import printable

# Each group of --help is a module, with its heading and its commands. A command is a function NAME_command.
GROUPS = {
    "trying": ("Try it", ("try", "demo")),
    "design": ("Design a study", ("init", "preregister", "mode", "close")),
    "people": ("Let people in", ("enroll", "codes", "invite", "advance")),
    "tutoring": ("Tutor them", ("web", "serve", "session")),
    "watching": ("Watch it", ("status", "transcript")),
    "mending": ("Mend it", ("amend", "mark", "exclude", "include", "withdraw")),
    "recovery": ("Keep it safe", ("backup", "restore", "rescue")),
    "training": ("Learn from it", ("train", "mdp", "compare")),
    "reporting": ("Report it", ("results", "effects", "curves", "export")),
    "simulation": ("Simulate it", ("simulate", "plan")),
    "authoring": ("Write a course", ("new", "check", "judge", "review")),
}
_MODULES = {name: module for module, (_, names) in GROUPS.items() for name in names}


class _Tactician(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            close = get_close_matches(name.lower(), _MODULES, n=1)
            if close and not ctx.resilient_parsing:
                ctx.fail(f"No such command {name!r}. Did you mean '{close[0]}'?")
            return None
        command: click.Command = getattr(import_module(f"tutor.cli.{_MODULES[name]}"), f"{name}_command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Lists each docstring's first line. It reads the modules, as importing them all takes a second."""
        for module, (heading, names) in GROUPS.items():
            body = ast.parse(Path(__file__).with_name(f"{module}.py").read_bytes()).body
            texts = {each.name: ast.get_docstring(each) for each in body if isinstance(each, ast.FunctionDef)}
            with formatter.section(heading):
                formatter.write_dl([(name, str(texts[f"{name}_command"]).split("\n")[0]) for name in names])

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
    """A tutor that learns when to ask and when to tell."""
    gc.set_threshold(50_000)  # at the default of 700, collecting takes a third of an export or a simulation
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
