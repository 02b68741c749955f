from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from policies.errors import UserError
from tutor.cli.common import (
    counted,
    emit_json,
    json_option,
    local_time,
    open_study,
    print_table,
    say,
    study_option,
    why_option,
)

if TYPE_CHECKING:
    from tutor.study.design.phases import Phase
    from tutor.study.storage.file import Study

MAX_POLICY_BYTES = 50_000_000


@click.command("mode")
@click.argument(
    "mode", type=click.Choice(["random", "learned", "split"], case_sensitive=False), required=False
)
@click.argument("policies", type=click.Path(path_type=Path), nargs=-1, metavar="[POLICY]...")
@click.option(
    "--control",
    "controls",
    type=click.Choice(["coin", "elicit", "tell"], case_sensitive=False),
    multiple=True,
    help="A control arm of a split: flip a coin (the default), always ask or always tell. Repeatable.",
)
@why_option()
@study_option
@json_option
def command(
    mode: str | None,
    policies: tuple[Path, ...],
    controls: tuple[str, ...],
    why: str,
    study_path: Path,
    as_json: bool,
) -> None:
    """Show the mode and its history, or start a phase.

    `learned` gives newcomers the policy; `split` allots them to an arm for each policy and each control.
    POLICY is a file or a kept policy's name, by default the study's latest. Whoever has started keeps
    their arm and policy.
    """
    from tutor.study.design.phases import phases, start_phase
    from tutor.study.people.participants import everyone

    if mode != "split" and (controls or len(policies) > (mode == "learned")):
        takes = "one policy" if mode == "learned" else "no policy"
        raise click.UsageError(f"That mode takes {takes} and no control. Did you mean `mode split`?")
    with open_study(study_path) as study:
        if mode:
            documents = [_document(study, policy) for policy in policies]
            documents = documents or ([] if mode == "random" else [_document(study, None)])
            start_phase(study, mode, *documents, controls=controls or ("coin",), reason=why)
        with study.reading():
            history = [_describe(study, phase) for phase in phases(study)]
            to_come = sum(not who.phase and who.stage != "declined" for who in everyone(study))
    now = history[-1]
    if as_json:
        emit_json({"mode": now["mode"], "phases": history, "not_started": to_come})
        return
    arms = f" Its arms: {', '.join(run['policy'] for run in now['runs'])}." * (now["mode"] == "split")
    say(f"Mode: {now['mode']} (phase {now['phase']}).{arms}")
    for policy in now["policies"]:
        say(f'{policy["policy"]}: verdict "{policy["verdict"]}" against the coin, {_origin(policy)}.')
    say(f"Enrolled and not yet started, so still to join this phase: {counted(to_come, 'participant')}.")
    if not mode:
        say()
        print_table(
            ("phase", "began", "mode", "arms", "verdict", "started", "withdrawn"),
            [
                (
                    *(phase["phase"], phase["began"], phase["mode"]),
                    "\n".join(f"{run['arm']}: {run['policy']}" for run in phase["runs"]),
                    ", ".join(policy["verdict"] for policy in phase["policies"]),
                    *(phase["started"], phase["withdrawn"]),
                )
                for phase in history
            ],
        )


def _origin(policy: dict[str, Any]) -> str:
    if policy["simulated"]:
        return "trained on simulated students"
    if policy["method"] in ("mdp", "pooled"):
        return "trained on real students"
    return f'as its own file says (method "{policy["method"]}")'


def _document(study: "Study", name: Path | None) -> str:
    from policies.runtime.loading import read_policy
    from tutor.study.design.phases import kept_document

    if not (name and name.is_file()) and (kept := kept_document(study, name and str(name))):
        return kept
    if name is None:
        raise UserError("This study has no policy yet. Run `tactician train`, or name a policy file.")
    return read_policy(str(name))


def _describe(study: "Study", phase: "Phase") -> dict[str, Any]:
    from tutor.study.design.phases import kept_policy, withdrawals

    kept = {name: kept_policy(study, name) for name in phase.policies}
    policies = [
        {"policy": name, "method": policy.method, "verdict": policy.verdict, "simulated": policy.simulated}
        for name, policy in kept.items()
    ]
    return {
        "phase": phase.number,
        "began": local_time(phase.started),
        "mode": phase.mode,
        "arms": phase.arms,
        "runs": [run._asdict() for run in phase.runs],
        **next(iter(policies), dict.fromkeys(("policy", "method", "verdict", "simulated"))),
        "policies": policies,
        "started": phase.joined,
        "withdrawn": sum(row["phase"] == phase.number for row in withdrawals(study)),
    }
