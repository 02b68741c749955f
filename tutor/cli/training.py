"""Commands that learn a policy from a log."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from policies.errors import UserError
from policies.fitted import Json
from policies.mdp import comparison_report
from policies.mdp.description import describe
from policies.mdp.episodes import column
from policies.mdp.feature_comparison import compare
from policies.mdp.fit import Options, fit
from policies.mdp.printout import ECR_HEADERS, fit_lines, training_rows
from policies.mdp.rewards import select_episodes
from policies.mdp.search import MOST_FEATURES, SELECTIONS
from policies.report.page import SIMULATED
from policies.runtime.features import PAPER_FEATURES
from policies.tables import Log
from policies.training import train
from policies.training_page import differing, looks_text
from tutor.cli.common import emit_json, open_study, print_table, progress, say
from tutor.cli.destinations import check_destination, default_folder, is_replaceable, unused, write
from tutor.cli.reporting import show
from tutor.cli.sources import PATH, Sources, features_in, phase_option, scores_option, with_sources
from tutor.study import keep_policy

CUTS = ("median", "auto", "none")
PAPER = "paper"

_LOG_OPTIONS = (
    scores_option,
    phase_option,
    click.option("--discount", type=float, help="The MDP's discount. Default: 0.9."),
    click.option("--seed", type=click.IntRange(min=0), default=0, help="Seeds every draw. Default: 0."),
)
_EPISODE_OPTIONS = (
    click.option("--kc", metavar="ID", help="Use this KC's episodes. Default: those of all KCs together."),
    click.option("--kind", metavar="KIND", help="The kind of decision. Default: elicit_tell."),
    *_LOG_OPTIONS,
)


@click.command("train")
@click.option(
    "--method",
    type=click.Choice(["mdp", "pooled"], case_sensitive=False),
    help="Default: pooled if the log has test scores and no MDP option is given, otherwise mdp.",
)
@click.option("--out", type=PATH, metavar="FILE", help="Where to write the policy file.")
@click.option("--report", type=PATH, metavar="FILE", help="Where to write the HTML report.")
@click.option(
    "--features", metavar="A,B", help=f"MDP: select among these only. `{PAPER}` means the 18 of Chi et al."
)
@click.option(
    "--selection",
    type=click.Choice(SELECTIONS, case_sensitive=False),
    help="MDP: one way of selecting features, not all five.",
)
@click.option(
    "--size", type=click.IntRange(1, MOST_FEATURES), help="MDP: one number of features, not 1 to 6."
)
@click.option(
    "--cut",
    type=click.Choice(CUTS[:2], case_sensitive=False),
    help="MDP: auto leaves features of up to 4 values uncut. Default: median.",
)
@click.option("--jobs", type=click.IntRange(1, 61), help="MDP: processes to use. Default: one for each core.")
@with_sources(*_LOG_OPTIONS)
def train_command(
    sources: Sources,
    method: str | None,
    out: Path | None,
    report: Path | None,
    seed: int,
    jobs: int | None,
    as_json: bool,
    **mdp_options: Any,
) -> None:
    """Learn a policy, and test whether it beats the coin.

    A SOURCE is an export folder, a table or a study file; several are trained on together. Without one, the
    study is read, and keeps the policy for `tactician mode`.

    The policy file and its report go beside --out, else beside the study, else in the current folder.
    """
    options = _given(mdp_options)
    if options and method == "pooled":
        raise UserError(f"--{min(options)} belongs to --method mdp. Leave it out, or change the method.")
    if out and report and out.resolve() == report.resolve():
        raise UserError("--out and --report name the same file. Give each its own.")
    for path, what, option in ((out, "policy", "--out"), (report, "report", "--report")):
        if path:
            check_destination(path, what, option)

    log, study_path = sources.log(), sources.study_path
    if "features" in options:
        options["features"] = _features(log, options["features"])
    folder = Path() if sources.paths else default_folder(study_path)
    if not out:
        check_destination(folder / unused(folder, "policy", [""]), "policy", "--out")
    count_look = partial(_count_look, log, sources)
    with progress("Training") as advance:
        training = train(log, "mdp" if options else method, seed, advance, jobs or -1, count_look, **options)

    name = None if sources.paths else _keep(study_path, training.document, log)
    if not out:
        stem = f"{study_path.stem}-{name}" if name else "policy"
        out = folder / f"{unused(folder, stem, ['.json', '.html'])}.json"
    report = report or _beside(out)
    sources.record({"policy file": out, "training report": report}, log.decisions["student"].unique())
    write(out, training.document, "policy", "--out")
    write(report, training.page(), "report", "--report")

    if as_json:
        emit_json({**training.summary, "policy_file": str(out), "report": str(report), "kept_as": name})
        return
    _print_summary(training.summary)
    if training.effects:
        say()
        show(training.effects.brief)
    say(f"Policy: {out}" + (f" (the study keeps it as {name})" if name else ""))
    say(f"Report: {report}")


def _given(options: Json) -> Json:
    return {name: value for name, value in options.items() if value is not None}


def _features(log: Log, given: str) -> tuple[str, ...]:
    means_paper = given.casefold() == PAPER and PAPER not in map(str.casefold, log.features)
    return tuple(features_in(log, PAPER_FEATURES if means_paper else [given], "--features"))


def _count_look(log: Log, sources: Sources) -> int | None:
    """Records a look at the log's first round in its study. A table, or several sources, keep no count."""
    if len(sources.paths) > 1 or log.participants is None or not log.manifest:
        return None
    finishers = log.participants.dropna(subset="post")
    phase = int(finishers["phase"].min())
    counts = sources.record_look(1, "train", phase, finishers["student"])
    # An export that is away from its study knows the looks before it, but only by their sizes.
    earlier = (
        look for each in log.manifest["phases"] if each["phase"] == phase for look in each.get("looks", ())
    )
    others = sum(look["command"] == "train" and look["finishers"] != len(finishers) for look in earlier)
    return max(counts, default=others + 1)


def _keep(path: Path, document: str, log: Log) -> str:
    with open_study(path) as study:
        return keep_policy(study, document, log.decisions["student"].unique().tolist())


def _beside(out: Path) -> Path:
    """A policy that is written again gets its report written again, so that the two always match."""
    report = out.with_name(f"{out.stem}-report.html") if out.suffix == ".html" else out.with_suffix(".html")
    if report.exists() and not (out.exists() and is_replaceable(report, "report")):
        return out.with_name(f"{unused(out.parent, report.stem, ['.html'])}.html")
    return report


def _print_summary(summary: Json) -> None:
    say(f"Verdict: {summary['verdict']}. {summary['reason']}")
    if looks := looks_text(summary):
        say(looks)
    if summary["simulated"]:
        say(SIMULATED)
    say(
        f"Method: {summary['method']}. Students who finished: {summary['finished']} of {summary['students']}."
    )
    if "ecr" in summary["general"]:
        say(f"Policies compared: {summary['policies']:,}, with {summary['draws']:,} draws each. The best:\n")
        rows, lines = training_rows(summary)
        print_table(["Policy", *ECR_HEADERS], rows)
        say("\n".join(lines))
    say(f"\nGeneral policy: {summary['general']['words']}")
    if summary["method"] == "pooled":
        for kc, each in differing(summary).items():
            say(f"  {kc}: {each['words']}")
    if summary["untrained"]:
        say(f"KCs that follow it, for lack of data (the report says why): {', '.join(summary['untrained'])}.")
    for kind, each in summary["other_decisions"].items():
        say(f"\nVerdict for {kind}: {each['verdict']}. {each['reason']}")
        say(f"General policy for {kind}: {each['general']['words']}")
    for kind, why in summary["untrained_decisions"].items():
        say(f"Not trained, so left to the coin: {kind}. {why}")
    for note in summary["notes"]:
        say(f"Note: {note}")


@click.command("mdp")
@click.option("--features", required=True, multiple=True, metavar="A,B", help="The features of a state.")
@click.option(
    "--cut",
    type=click.Choice(CUTS, case_sensitive=False),
    default="median",
    help="Cut each feature at its median (the default), only those of over 4 values (auto), or none.",
)
@with_sources(*_EPISODE_OPTIONS)
def mdp_command(
    sources: Sources,
    features: tuple[str, ...],
    cut: str,
    kc: str | None,
    kind: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Fit one MDP on the named features, and show its ECR, held out and as the paper has it.

    A SOURCE is an export folder, a table or a study file; by default the study.
    """
    options, log = Options(**_given(given)), sources.log()
    names = features_in(log, features, "--features")
    episodes, notes = select_episodes(log, kind, kc, names)
    result = fit(episodes, [column(episodes, name, cut) for name in names], options)
    if as_json:
        facts = {"draws": options.draws, "simulated": log.simulated, "notes": notes}
        emit_json(result.as_json() | {"words": describe(result.learned)} | facts)
        return
    if log.simulated:
        say(SIMULATED)
    say("\n".join([*fit_lines(result), *(f"Note: {note}" for note in notes)]))


@click.command("compare")
@click.option("--baseline", required=True, multiple=True, metavar="A,B", help="The baseline's features.")
@click.option("--add", required=True, multiple=True, metavar="C,D", help="Features to add, one at a time.")
@click.option("--report", type=PATH, metavar="FILE", help="The HTML page. Default: comparison.html.")
@click.option(
    "--cut",
    type=click.Choice(CUTS, case_sensitive=False),
    default="auto",
    help="Cut at the median: features of over 4 values (auto, the default), all, or none.",
)
@with_sources(*_EPISODE_OPTIONS)
def compare_command(
    sources: Sources,
    baseline: tuple[str, ...],
    add: tuple[str, ...],
    report: Path | None,
    cut: str,
    kc: str | None,
    kind: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Compare added features with a baseline, as Tetreault and Litman 2006 did.

    Gives Diffs, % policy change and ECR beside those of a random feature, and plots convergence.
    A SOURCE is an export folder, a table or a study file; by default the study.
    """
    report = report or Path(f"{unused(Path(), 'comparison', ['.html'])}.html")
    check_destination(report, "report", "--report")
    options, log = Options(**_given(given)), sources.log()
    base, added = features_in(log, baseline, "--baseline"), features_in(log, add, "--add")
    episodes, notes = select_episodes(log, kind, kc, base + added)

    with progress("Comparing") as advance:
        columns = [column(episodes, name, cut) for name in base + added]
        comparison = compare(episodes, columns[: len(base)], columns[len(base) :], options, advance)
    scope = f"Students: {episodes.students:,}. Decisions: {len(episodes.action):,}. KC: {kc or 'all'}."
    sources.record({"comparison report": report}, log.decisions["student"].unique())
    write(report, comparison_report.page(comparison, scope, log, notes), "report", "--report")

    if as_json:
        emit_json(comparison.as_json() | {"simulated": log.simulated, "notes": notes, "report": str(report)})
        return
    if log.simulated:
        say(SIMULATED)
    say(f"Baseline: {', '.join(base)}. {scope}\n")
    print_table(comparison_report.HEADERS, comparison_report.rows(comparison))
    say("\n".join(comparison_report.lines(comparison)))
    for note in notes:
        say(f"Note: {note}")
    say(f"\nConvergence plots: {report}")
