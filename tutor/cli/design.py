"""Commands that set what a study does, and when it ends."""

import secrets
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from policies.errors import UserError
from policies.files import write_text
from policies.runtime.loading import check_fit, policy_in, read_policy
from policies.runtime.tactics import FEEDBACK, FOLLOW_UP
from policies.text import counted
from tutor.cli.common import (
    content_option,
    control_option,
    decide_option,
    emit_json,
    explore_option,
    json_option,
    local_time,
    no_policy_option,
    open_study,
    planned_option,
    print_table,
    protocol_option,
    say,
    study_option,
    why_option,
)
from tutor.cli.destinations import default_folder, unused
from tutor.cli.sources import study_export
from tutor.course.check import check_course
from tutor.course.faults import refuse_errors, refuse_untested
from tutor.course.pacing import stage_plan
from tutor.course.protocol_file import load_protocol, unit_for
from tutor.dialogue.decisions import varied_kinds
from tutor.simulation.preview import exploration_design, try_policy
from tutor.simulation.runner import Classroom
from tutor.study import (
    CONTROLS,
    FLAGS,
    Phase,
    Settings,
    Study,
    describe_policy,
    everyone,
    kept_document,
    phases,
    plan_size,
    preregistrations,
    register,
    set_closed,
    start_phase,
    trained_on_excluded,
    withdrawals,
)


@click.command("init")
@study_option
@click.option("--seed", type=int, help="Fixes every draw. Default: a random one, which the study keeps.")
@content_option
@protocol_option
@explore_option
@planned_option
@decide_option
@click.option("--feedback", is_flag=True, help="Also decide the feedback: simple, elaborated or both.")
@click.option(
    "--follow-up", is_flag=True, help="Also decide the follow-up: short question, why, both or none."
)
@click.option(
    "--consent",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A UTF-8 text to which each participant must agree first, in place of the protocol's.",
)
def init_command(
    study_path: Path,
    seed: int | None,
    content: Path | None,
    protocol_name: str,
    explore: str,
    students: int | None,
    decide: tuple[str, ...],
    feedback: bool,
    follow_up: bool,
    consent: Path | None,
) -> None:
    """Create a study, in random mode."""
    course, faults = check_course(content, unit_for(content, protocol_name))
    refuse_errors(faults)
    refuse_untested(course)
    protocol = load_protocol(course, protocol_name, consent)
    kinds = varied_kinds(course, protocol, [*[FEEDBACK] * feedback, *[FOLLOW_UP] * follow_up, *decide])
    design = exploration_design(Classroom(course, protocol), explore, students)
    seed, how = secrets.randbits(32) if seed is None else seed, "coin" if explore == "coin" else "rules"
    settings = Settings.new(course, seed, protocol, explore=how, kinds=kinds, exploration=design)
    with Study.create(study_path, course, settings) as study:
        if students:
            plan_size(study, students)
    say(f"Created {study_path}: {course.title}, seed {seed}, exploring {', '.join(kinds)} with {how}.")
    if "questions" in design:
        cuts = [
            f"{each['feature']} above {each['threshold']:g}" for each in design["splits"] if each["feature"]
        ]
        say(f"Questions: which action is better on the whole{''.join(f'; {cut}' for cut in cuts)}.")
    minutes = sum(minutes for _, _, minutes in stage_plan(course, protocol))
    code = f" Finishers see the code {protocol.finish_code}." * bool(protocol.finish_code)
    say(f"Protocol: {protocol.name}, about {minutes:.0f} minutes.{code}")
    if faults:
        say(f"`tactician check` has {counted(len(faults), 'warning')} about this course.", err=True)


@click.command("preregister")
@click.option("--students", type=click.IntRange(2), metavar="N", help="The finishers of the split to come.")
@control_option
@click.option("--policies", type=click.IntRange(0), metavar="N", help="Its number of policies. Default: 1.")
@click.option(
    "--exclude",
    multiple=True,
    metavar="FLAG",
    help="Undertake to exclude whoever gets this flag. Repeatable.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write it.  [default: beside the study]",
)
@why_option()
@study_option
def preregister_command(
    students: int | None,
    controls: tuple[str, ...],
    policies: int | None,
    exclude: tuple[str, ...],
    out: Path | None,
    why: str,
    study_path: Path,
) -> None:
    """Write a preregistration, and record it in the study.

    It gives the questions, sizes, exclusion rules and tests. `results` then lists every deviation from it.
    """
    from policies.results import IDLE_DAYS
    from policies.results.preregistration import document, plan_of
    from policies.results.sites import Sites

    flags = {name.strip().lower() for each in exclude for name in each.split(",")}
    if unknown := flags - set(FLAGS):
        raise UserError(f"--exclude takes {', '.join(FLAGS)}, and not {min(unknown)!r}.")
    arms = sorted(CONTROLS[name][1] for name in set(controls or ["coin"]))
    to_come = {"planned": students, "controls": arms, "policies": 1 if policies is None else policies}
    if (controls or policies is not None) and not students:
        raise UserError("Give the size of that split too, with --students N.")
    if students and len(arms) + (policies != 0) < 2:
        raise UserError("A split needs two arms or more. Name another --control.")
    sites = Sites([study_export(study_path, features=False)], IDLE_DAYS)
    manifest = sites.manifests[0]
    if not students and not manifest["phases"][-1]["planned"]:
        raise UserError(
            "A plan needs a size. Set the present round's with `tactician mode --students N`, or give "
            "--students N here, for a split that is still to come."
        )
    plan = plan_of(sites, to_come if students else None, [flag for flag in FLAGS if flag in flags])
    text = document(plan, manifest)
    folder, stem = default_folder(study_path), f"{study_path.stem}-preregistration"
    path = out or folder / f"{stem}.md"
    if path.exists() and path.read_bytes() != text.encode():
        if out:
            raise UserError(f"{out} exists, and is left alone. Name another file with --out.")
        path = folder / f"{unused(folder, stem, ['.md'])}.md"
    write_text(path, text)
    with open_study(study_path) as study:
        is_new = register(study, plan, text, why)
    say(text)
    say(f"Written to {path}, and {'recorded' if is_new else 'already on record'} in the study.")
    if plan["begun"] and is_new and manifest["preregistrations"]:
        say("Students have started, so deviations are still counted from the earlier plan.")
    say("Only a public registry, such as OSF or AsPredicted, proves its date. Post it there.")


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
def mode_command(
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
    if mode != "split" and (controls or no_policy or len(policies) > (mode == "learned")):
        takes = "one policy" if mode == "learned" else "no policy"
        raise click.UsageError(f"That mode takes {takes} and no control. Did you mean `mode split`?")
    if no_policy and policies:
        raise click.UsageError("--no-policy is for controls alone. Leave it out, or the policy.")
    with open_study(study_path) as study:
        names = policies or [None] * (mode in ("learned", "split") and not no_policy)
        documents = [_document(study, name) for name in names]
        paths = [str(Path(name).resolve()) if name else "" for name in names]
        tried = dict(zip(documents, zip(paths, try_policies(study, documents), strict=True), strict=True))
        with study.writing() if mode or students else nullcontext():
            if mode:
                begun = start_phase(study, mode, *documents, controls=controls or ("coin",), reason=why)
                students = students or begun.planned or _registered_size(study, begun.number)
            if students:
                plan_size(study, students, why)
        with study.snapshot():
            history = [_describe(study, phase) for phase in phases(study)]
            to_come = sum(not who.phase and who.stage != "declined" for who in everyone(study))
            warnings = _warnings(study, history[-1], tried)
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


def _document(study: Study, name: str | None) -> str:
    if not (name and Path(name).is_file()) and (kept := kept_document(study, name)):
        return kept
    if name is None:
        raise UserError("This study has no policy yet. Run `tactician train`, or name a policy file.")
    return read_policy(name)


def _registered_size(study: Study, phase: int) -> int | None:
    plans = (each for plan in reversed(preregistrations(study)) for each in plan["phases"])
    return next((each["planned"] for each in plans if each["phase"] == phase), None)


def try_policies(study: Study, documents: list[str]) -> list[list[str]]:
    """Runs each policy on simulated students, and returns its warnings. Raises UserError if one fails."""
    if not documents:
        return []

    course, kinds, policies = study.course, study.settings.kinds, list(map(policy_in, documents))
    try:
        for policy in policies:
            check_fit(policy, course.kcs, course.actions, kinds)
        classroom = Classroom(course, study.settings.protocol)
        return [try_policy(classroom, policy, kinds) for policy in policies]
    except UserError as error:
        raise UserError(f"{str(error).rstrip('.')}. The mode is unchanged.") from error


def _warnings(study: Study, phase: dict[str, Any], tried: dict[str, tuple[str, list[str]]]) -> list[str]:
    found = []
    for name in (policy["policy"] for policy in phase["policies"]):
        path, warnings = tried.get(kept_document(study, name) or "", ("", []))
        found += [f"{name}: {warning}" for warning in warnings]
        if ids := trained_on_excluded(study, name, path):
            found.append(
                f"{name} was trained on {', '.join(ids)}, since excluded. Train again to leave them out."
            )
    return found


def _describe(study: Study, phase: Phase) -> dict[str, Any]:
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


@click.command("close")
@why_option()
@click.option("--reopen", is_flag=True, help="Undo a closing. The audit trail keeps both.")
@study_option
def close_command(why: str, reopen: bool, study_path: Path) -> None:
    """End data collection, and tell whoever is at work or comes later."""
    with open_study(study_path) as study:
        changed = set_closed(study, not reopen, why)
        unfinished = sum(who.stage not in ("enrolled", "declined", "done") for who in everyone(study))
    if not changed:
        say(f"The study is {'not' if reopen else 'already'} closed.")
    elif reopen:
        say("The study is open again.")
    else:
        left = f" It leaves {counted(unfinished, 'participant')} short of the last page." * bool(unfinished)
        say(f"The study is closed.{left}")
