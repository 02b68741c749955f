"""Holds the options and output that the commands share."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from policies.runtime.exploration import questions_in
from policies.runtime.tactics import CONTROL_NAMES
from policies.text import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

    from tutor.study import Study

PIPED_WIDTH = 400  # so that nothing is folded or cut in a file


def _one_study(context: click.Context, option: click.Parameter, paths: tuple[Path, ...]) -> Path:
    if len(set(paths)) > 1:
        raise click.BadParameter("it is given more than once. Name one study.")
    return paths[0] if paths else Path(os.environ.get("TACTICIAN_STUDY") or "logs/study.db")


study_option = click.option(
    "--study",
    "study_path",
    type=click.Path(path_type=Path),
    multiple=True,
    callback=_one_study,
    metavar="FILE",
    help="The study's file. Default: TACTICIAN_STUDY, else logs/study.db.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
content_option = click.option(
    "--content",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A course's folder. Default: the bundled one.",
)


def _exploring(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> str:
    text = ",".join(given).strip().lower()
    return text if text in ("rules", "coin") else ",".join(questions_in(text))


decide_option = click.option(
    "--decide", multiple=True, metavar="NAME", help="Also vary this decision of the course. Repeatable."
)
explore_option = click.option(
    "--explore",
    multiple=True,
    default=["rules"],
    callback=_exploring,
    metavar="rules|coin|FEATURE,...",
    help="How round one decides: random rules (the default), a coin, or rules on only these features.",
)
control_option = click.option(
    "--control",
    "controls",
    type=click.Choice(list(CONTROL_NAMES), case_sensitive=False),
    multiple=True,
    help="A control arm of round two: flip a coin (the default), always ask or always tell. Repeatable.",
)
no_policy_option = click.option("--no-policy", is_flag=True, help="Give the trained policy no arm.")
planned_option = click.option(
    "--students",
    type=click.IntRange(2, 100_000),
    metavar="N",
    help="The round's planned number of finishers.",
)


def why_option(**settings: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def stated(context: click.Context, option: click.Parameter, why: str | None) -> str:
        if option.required and not (why or "").strip():
            raise click.BadParameter("it is empty. Give the reason, for the audit trail.")
        return (why or "").strip()

    return click.option(
        "--why", metavar="TEXT", callback=stated, help="The reason, for the audit trail.", **settings
    )


protocol_option = click.option(
    "--protocol",
    "protocol_name",
    default="full",
    metavar="NAME|FILE",
    help="What a participant goes through: full (the default), lab, hour, or a protocol file.",
)
learner_option = click.option(
    "--learner", metavar="NAME|FILE.py:CLASS", help="The student model. Default: expertise reversal."
)
plain_option = click.option("--plain", is_flag=True, help="Use the line mode, as for a screen reader.")


@contextmanager
def open_study(path: Path) -> Iterator["Study"]:
    """Opens a study, and makes sure that it is sound before anything is read from it or added to it."""
    from tutor.study import Study, tidy

    with Study.open(path) as study:
        study.verify()
        tidy(study)
        yield study


def say(text: str = "", err: bool = False) -> None:
    click.echo(printable(text), err=err)


def local_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))


def emit_json(value: object) -> None:
    click.echo(json.dumps(value, allow_nan=False))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives `advance(done, total)`: a bar on a terminal, and a line for each quarter in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(label, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    reported = 0

    def advance(done: int, total: int) -> None:
        nonlocal reported
        quarter = 4 * done // max(total, 1)
        if quarter > reported:
            say(f"{label}: {done} of {total}", err=True)
        reported = quarter

    yield advance


def console() -> "Console":
    from rich.console import Console

    return Console(
        width=None if sys.stdout.isatty() else PIPED_WIDTH, markup=False, highlight=False, emoji=False
    )


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> "Table":
    from rich import box
    from rich.table import Column, Table
    from rich.text import Text

    columns = [Column(Text(header), overflow="fold") for header in headers]
    made = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for row in rows:
        made.add_row(*(Text("" if cell is None else printable(str(cell))) for cell in row))
    return made


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    console().print(table(headers, rows))
