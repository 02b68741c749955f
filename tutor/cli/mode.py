from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from policies.errors import UserError
from tutor.cli.common import (
    control_option,
    counted,
    emit_json,
    json_option,
    local_time,
    no_policy_option,
    open_study,
    planned_option,
    print_table,
    say,
    study_option,
    why_option,
)

if TYPE_CHECKING:
    from tutor.study.design.phases import Phase
    from tutor.study.storage.file import Study


@click.command("mode")
@click.argument(
    "mode", type=click.Choice(["random", "learned", "split"], case_sensitive=False), required=False
)
@click.argument("policies", nargs=-1, metavar="[POLICY]...")
@control_option
@no_policy_option
@planned_option
@why_option()
@study_option
@json_option
def command(
    mode: str | None,
    policies: tuple[str, ...],
    controls: tuple[str, ...],
    no_policy: bool,
    students: int | None,
    why: str,
    study_path: Path,
    as_json: bool,
) -> None:
    """Show the mode and its history, or start a phase.

    `learned` gives newcomers the policy; `split` allots them to an arm for each policy and each control.
    POLICY is a policy file, FILE.py:CLASS or a kept policy's name, by default the study's latest. Whoever has
    started keeps their arm and policy. With no mode, --students sets the present round's planned size.
    """
    from tutor.study.design.phases import phases, plan_size, start_phase
    from tutor.study.people.participants import everyone

    if mode != "split" and (controls or no_policy or len(policies) > (mode == "learned")):
        takes = "one policy" if mode == "learned" else "no policy"
        raise click.UsageError(f"That mode takes {takes} and no control. Did you mean `mode split`?")
    if no_policy and policies:
        raise click.UsageError("--no-policy is for controls alone. Leave it out, or the policy.")
    with open_study(study_path) as study:
        names = policies or [None] * (mode in ("learned", "split") and not no_policy)
        documents = [_document(study, name) for name in names]
        warnings = try_policies(study, documents)
        with study.writing() if mode or students else nullcontext():
            if mode:
                begun = start_phase(study, mode, *documents, controls=controls or ("coin",), reason=why)
                students = students or begun.planned or _registered_size(study, begun.number)
            if students:
                plan_size(study, students, why)
        with study.reading():
            history = [_describe(study, phase) for phase in phases(study)]
            to_come = sum(not who.phase and who.stage != "declined" for who in everyone(study))
            warnings = _warnings(study, history[-1], dict(zip(documents, warnings, strict=True)))
    for warning in warnings:
        say(f"Warning: {warning}", err=True)
    now = history[-1]
    if as_json:
        emit_json({"mode": now["mode"], "phases": history, "not_started": to_come, "warnings": warnings})
        return
    arms = f" Its arms: {', '.join(run['policy'] for run in now['runs'])}." * (now["mode"] == "split")
    planned = f" It is planned for {now['planned']} finishers." * bool(now["planned"])
    say(f"Mode: {now['mode']} (phase {now['phase']}).{arms}{planned}")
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
    if "class" in policy:
        return f"the class {policy['class']} in {policy['file']}"
    if policy["simulated"]:
        return "trained on simulated students"
    if policy["method"] in ("mdp", "pooled"):
        return "trained on real students"
    return f'as its own file says (method "{policy["method"]}")'


def _document(study: "Study", name: str | None) -> str:
    from policies.runtime.loading import read_policy
    from tutor.study.design.phases import kept_document

    if not (name and Path(name).is_file()) and (kept := kept_document(study, name)):
        return kept
    if name is None:
        raise UserError("This study has no policy yet. Run `tactician train`, or name a policy file.")
    return read_policy(name)


def _registered_size(study: "Study", phase: int) -> int | None:
    from tutor.study.marking.preregistration import preregistrations

    plans = (each for plan in reversed(preregistrations(study)) for each in plan["phases"])
    return next((each["planned"] for each in plans if each["phase"] == phase), None)


def try_policies(study: "Study", documents: list[str]) -> list[list[str]]:
    """Runs each policy on simulated students, and returns its warnings. Raises UserError if one fails."""
    if not documents:
        return []
    from policies.runtime.loading import check_fit, policy_in
    from tutor.simulation.preview import try_policy
    from tutor.simulation.runner import Classroom

    course, kinds, policies = study.course, study.settings.kinds, list(map(policy_in, documents))
    try:
        for policy in policies:
            check_fit(policy, course.kcs, course.actions, kinds)
        classroom = Classroom(course, study.settings.protocol)
        return [try_policy(classroom, policy, kinds) for policy in policies]
    except UserError as error:
        raise UserError(f"{str(error).rstrip('.')}. The mode is unchanged.") from error


def _warnings(study: "Study", phase: dict[str, Any], tried: dict[str, list[str]]) -> list[str]:
    from tutor.study.design.phases import kept_document, trained_on_excluded

    found = []
    for name in (policy["policy"] for policy in phase["policies"]):
        found += [f"{name}: {warning}" for warning in tried.get(kept_document(study, name) or "", [])]
        if ids := trained_on_excluded(study, name):
            found.append(
                f"{name} was trained on {', '.join(ids)}, since excluded. Train again to leave them out."
            )
    return found


def _describe(study: "Study", phase: "Phase") -> dict[str, Any]:
    from tutor.study.design.phases import describe_policy, withdrawals

    policies = [{"policy": name} | describe_policy(study, name) for name in phase.policies]
    return {
        "phase": phase.number,
        "began": local_time(phase.started),
        "mode": phase.mode,
        "arms": phase.arms,
        "runs": [run._asdict() for run in phase.runs],
        **{
            key: policies[0][key] if policies else None
            for key in ("policy", "method", "verdict", "simulated")
        },
        "policies": policies,
        "planned": phase.planned,
        "started": phase.joined,
        "withdrawn": sum(row["phase"] == phase.number for row in withdrawals(study)),
    }
