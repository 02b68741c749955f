import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tutor.cli.common import console, counted, emit_json, json_option, open_study, say, study_option, table

if TYPE_CHECKING:
    from rich.console import RenderableType

REFRESH_SECONDS = 2
FLAGS = ("stuck", "idle", "pilot", "excluded")


@click.command("status")
@study_option
@json_option
@click.option("--live", is_flag=True, help="Keep the view up to date, those at work first, until Ctrl-C.")
@click.option("--finished", is_flag=True, help="Print only the ids of those who reached the last page.")
def command(study_path: Path, as_json: bool, live: bool, finished: bool) -> None:
    """Show where everyone is, and who is stuck, idle or flagged."""
    from rich.live import Live

    from tutor.study.people.progress import overview

    if live + as_json + finished > 1:
        raise click.UsageError("Give only one of --live, --json and --finished.")
    with open_study(study_path) as study:
        if finished:
            for who in overview(study, time.time())["participants"]:
                if who["stage"] == "done" and not who["pilot"]:
                    say(who["id"])
        elif as_json:
            emit_json(overview(study, time.time()))
        elif not live:
            console().print(_view(overview(study, time.time())))
        else:
            with (
                suppress(KeyboardInterrupt),
                Live(console=console(), auto_refresh=False, screen=True) as view,
            ):
                while True:
                    state = overview(study, time.time())
                    state["participants"].sort(key=_urgency)
                    view.update(_view(state), refresh=True)
                    time.sleep(REFRESH_SECONDS)


def _urgency(who: dict[str, Any]) -> tuple[bool, ...]:
    """A class is longer than a screen, so whoever needs a visit comes first."""
    from tutor.dialogue.engine import SITTING_GAP

    away = who["silent_seconds"] is None or who["silent_seconds"] > SITTING_GAP
    return who["stage"] == "done", away, not who["stuck"], not who["idle"]


def _view(state: dict[str, Any]) -> "RenderableType":
    from rich.console import Group
    from rich.text import Text

    people = state["participants"]
    counts = {flag: sum(who[flag] for who in people) for flag in ("simulated", "stuck", "idle", "excluded")}
    counts = {
        "done": sum(who["stage"] == "done" for who in people),
        **counts,
        "flagged": sum(bool(who["flags"]) for who in people),
        "withdrawn": state["withdrawn"],
    }
    summary = "".join(f", {count} {what}" for what, count in counts.items() if count)
    heading = Text(
        f"Phase {state['phase']}, {state['mode']} mode: {counted(len(people), 'participant')}{summary}."
        + " The study is closed." * bool(state["closed"])
    )
    rows = [
        (
            *(who["id"], who["arm"] if who["phase"] else "", _stage(who), f"{int(who['progress'] * 100)}%"),
            *(who["decisions"], _span(who["seconds"])),
            "" if who["silent_seconds"] is None else f"{_span(who['silent_seconds'])} ago",
            " ".join([*(flag for flag in FLAGS if who[flag]), *who["flags"]]),
        )
        for who in people
    ]
    headers = ("id", "arm", "stage", "done", "decisions", "on task", "last active", "flags")
    return Group(heading, "", table(headers, rows)) if rows else heading


def _stage(who: dict[str, Any]) -> str:
    return who["stage"] + ("" if who["seconds_left"] is None else f", {_span(who['seconds_left'])} left")


def _span(seconds: int) -> str:
    minutes = seconds // 60
    if minutes >= 48 * 60:
        return f"{minutes // (24 * 60)} days"
    return f"{minutes // 60}h{minutes % 60:02}" if minutes >= 60 else f"{minutes} min"
