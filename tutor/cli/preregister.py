from collections.abc import Collection, Sequence
from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.common import open_study, say, study_option, why_option


@click.command("preregister")
@click.option("--students", type=click.IntRange(2), metavar="N", help="The finishers of the split to come.")
@click.option(
    "--control",
    "controls",
    multiple=True,
    metavar="NAME",
    help="A control of that split. Repeatable. Default: coin.",
)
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
def command(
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
    from policies.files import write_text
    from policies.results import IDLE_DAYS
    from policies.results.preregistration import document, plan_of
    from policies.results.sites import Sites
    from tutor.cli.destinations import default_folder, unused
    from tutor.cli.sources import study_export
    from tutor.study.design.phases import CONTROLS
    from tutor.study.marking.flags import FLAGS
    from tutor.study.marking.preregistration import register

    arms = sorted(CONTROLS[name][1] for name in _among(controls or ["coin"], CONTROLS, "--control"))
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
    plan = plan_of(sites, to_come if students else None, _among(exclude, FLAGS, "--exclude"))
    text, folder, stem = (
        document(plan, manifest),
        default_folder(study_path),
        f"{study_path.stem}-preregistration",
    )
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


def _among(given: Sequence[str], known: Collection[str], option: str) -> list[str]:
    names = {name.strip().lower() for each in given for name in each.split(",")}
    if unknown := names - set(known):
        raise UserError(f"{option} takes {', '.join(known)}, and not {min(unknown)!r}.")
    return [name for name in known if name in names]
