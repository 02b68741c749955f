"""Commands that show how participants are getting on."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from rich.console import Group, RenderableType
from rich.live import Live
from rich.text import Text

from policies.text import counted, printable
from tutor.cli.common import console, emit_json, json_option, open_study, say, study_option, table
from tutor.dialogue.engine import SITTING_GAP
from tutor.export.transcript import transcript
from tutor.study import (
    Participant,
    Study,
    everyone,
    find,
    numbered,
    overview,
    policy_failures,
    read_exchanges,
)
from tutor.terminal.layout import lay_out

REFRESH_SECONDS = 2
FLAGS = ("stuck", "idle", "pilot", "excluded")


@click.command("status")
@study_option
@json_option
@click.option("--live", is_flag=True, help="Keep the view up to date, those at work first, until Ctrl-C.")
@click.option("--finished", is_flag=True, help="Print only the ids of those who reached the last page.")
@click.option(
    "--invitation", type=int, metavar="N", help="With --finished: only those who came by this invitation."
)
@click.option(
    "--first-part", is_flag=True, help="With --finished: also those who have only a delayed test left."
)
def status_command(
    study_path: Path, as_json: bool, live: bool, finished: bool, invitation: int | None, first_part: bool
) -> None:
    """Show where everyone is, and who is stuck, idle or flagged."""
    if live + as_json + finished > 1:
        raise click.UsageError("Give only one of --live, --json and --finished.")
    if not finished and (first_part or invitation is not None):
        raise click.UsageError("--invitation and --first-part go with --finished.")
    with open_study(study_path) as study:
        if finished:
            _list_finishers(study, invitation, first_part)
        elif as_json:
            emit_json(_state(study))
        elif not live:
            console().print(_view(_state(study)))
        else:
            with (
                suppress(KeyboardInterrupt),
                Live(console=console(), auto_refresh=False, screen=True) as view,
            ):
                while True:
                    state = _state(study)
                    state["participants"].sort(key=_urgency)
                    view.update(_view(state), refresh=True)
                    time.sleep(REFRESH_SECONDS)


def _state(study: Study) -> dict[str, Any]:
    with study.snapshot():
        return overview(study, time.time()) | {"policy_failures": policy_failures(study)}


def _list_finishers(study: Study, number: int | None, first_part: bool) -> None:
    """Prints the ids to pay and, apart from them, what to know before paying."""
    with study.snapshot():
        people = everyone(study)
    if number is not None:
        made = numbered(study, number).made
        # An older study has no record of who came by which invitation.
        unknown = [who for who in people if who.enrolled > made and not (who.invitation or who.code_hash)]
        _note("Not listed, as their invitation is unknown", [who for who in unknown if who.stage == "done"])
        people = [who for who in people if who.invitation == number]
    people = [who for who in people if not who.pilot]
    has_two_parts = "waiting" in study.settings.protocol.stages
    stages = ("waiting", "delayed", "debrief", "done") if first_part and has_two_parts else ("done",)
    listed = [who for who in people if who.stage in stages]
    others = [who for who in people if who.stage not in stages]
    for who in listed:
        say(who.id)
    _note("Listed, but excluded from the results", [who for who in listed if who.excluded])
    _note("Not listed, though only the debriefing is left", [who for who in others if who.stage == "debrief"])
    _note(
        "Not listed without --first-part, as the delayed test is left",
        [who for who in others if who.stage in ("waiting", "delayed")],
    )


def _note(what: str, people: list[Participant]) -> None:
    if people:
        say(f"{what}: {', '.join(who.id for who in people)}.", err=True)


def _urgency(who: dict[str, Any]) -> tuple[bool, ...]:
    """A class is longer than a screen, so whoever needs a visit comes first."""
    away = who["silent_seconds"] is None or who["silent_seconds"] > SITTING_GAP
    return who["stage"] == "done", away, not who["stuck"], not who["idle"]


def _view(state: dict[str, Any]) -> RenderableType:
    people = state["participants"]
    counts = {flag: sum(who[flag] for who in people) for flag in ("simulated", "stuck", "idle", "excluded")}
    counts = {
        "done": sum(who["stage"] == "done" for who in people),
        **counts,
        "flagged": sum(bool(who["flags"]) for who in people),
        "declined": state["declined"] + sum(who["stage"] == "declined" for who in people),
        "withdrawn": state["withdrawn"],
    }
    summary = "".join(f", {count} {what}" for what, count in counts.items() if count)
    heading = Text(
        f"Phase {state['phase']}, {state['mode']} mode: {counted(len(people), 'participant')}{summary}."
        + f" Finishers in this round: {state['finishers']} of {state['planned']} planned."
        * bool(state["planned"])
        + " The study is closed." * bool(state["closed"])
        + "".join(f"\n{printable(failure['message'])}" for failure in state["policy_failures"])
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


@click.command("transcript")
@click.argument("participant", metavar="ID")
@study_option
def transcript_command(participant: str, study_path: Path) -> None:
    """Print one participant's dialogue, with each decision and verdict."""
    with open_study(study_path) as study, study.snapshot():
        who = find(study, participant)
        shown = transcript(read_exchanges(study, who))
    say(f"{who.id}{' (simulated)' * who.simulated}: stage {who.stage}, arm {who.arm or 'not yet allotted'}")
    say("\n".join(text for _, text in lay_out(shown, console().width)))
