"""Estimates every effect in a log, corrects for their number, and puts them in words, tables and plots."""

from collections.abc import Sequence
from functools import partial
from textwrap import fill
from typing import TYPE_CHECKING, Any

import pandas as pd

from policies.effects.estimates import BY_KC, Comparison, Split
from policies.effects.regression import holm
from policies.effects.trial import Trial, trials_of
from policies.errors import UserError
from policies.evidence.dropout import dropout_of
from policies.evidence.post_treatment import without_post_treatment
from policies.fitted import condition
from policies.report.charts import for_print
from policies.report.page import Analysis, Block, Bullets, Callout, Chart, Details, Row, Table, Text, table
from policies.report.panels import FILLED, STAMP, forest, named_rows
from policies.report.wording import interval, interval_cell, listed, number, number_cell, p_cell
from policies.runtime.tactics import ELICIT_TELL
from policies.tables import Log
from policies.text import counted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Effects of the decisions"
OUTCOMES = {"next_answer": "Next answer", "posttest": "Post-test", "reward": "Reward", "seconds": "Seconds"}
BASELINES = ("control", "none")  # what the other actions are compared with, if there is one
LEVEL = 0.05
LITTLE = 0.2  # share of the decisions or episodes that an estimate is worth
MOST_PLOTS, MOST_PLOTTED = 8, 45  # comparisons, and rows in each
_STARRED = "The 95% intervals are not corrected; * marks p < 0.05 after Holm's correction."
_DAGGER = "† marks an exploratory comparison: one that was not declared."
_MEANINGS = {
    "next_answer": "the chance that the next answer on the KC is right, after one decision. A lift in "
    "the next answer need not be learning: an action can help briefly and teach less",
    "posttest": "the KC's post-test score (0 to 1), if all its decisions got one action and not the other",
    "reward": "the reward for one decision or, if rewards come only at the end, for a whole episode",
    "seconds": "the time that the step takes from the decision on",
}
_METHODS = (
    "Effects on what followed one decision were estimated by weighted and centred least squares (Boruvka, "
    "Almirall, Witkiewitz and Murphy 2018), with each answer also weighted for its chance of being asked.",
    "For an outcome of a whole episode, the random draws and rules were the instrument for the actions.",
    "Both allowed for the phase, arm and knowledge component, and for any pre-test.",
    "Standard errors are jackknifed over students, and each 95% interval holds for its own estimate.",
    "P-values were corrected by Holm's method, separately for the overall effects, those along the declared "
    "questions, and the exploratory ones.",
)


def analyse(log: Log, by: Sequence[str] = (), against: str | None = None, in_full: bool = False) -> Analysis:
    """Estimates each action's effects overall, for each KC, and along the declared questions and `by`.

    The terminal gets the overall effects, or all of them `in_full`.
    """
    log = without_post_treatment(log)
    trials = trials_of(log)
    every, notes = _estimated(log, trials, _splits(log, by), against)
    found, lacking = every[every["effect"].notna()], every[every["effect"].isna()]
    warnings = _little_information(every)
    if len(lacking):
        notes.append(f"Too little information to estimate: {len(lacking):,} of {len(every):,} effects.")
    if log.decisions["probability"].isna().any():
        notes.append("Where the log gives no probability, it was estimated, and is taken as a random draw's.")
    key = [f"{OUTCOMES[name]}: {text}." for name, text in _MEANINGS.items() if name in set(found["outcome"])]
    overall, exploratory = found[found["by"].isna()], found[found["exploratory"]]
    comparisons = [rows for _, rows in found.groupby("comparison", sort=False)]
    caveats: list[Block] = [Callout("\n".join(warnings), "Little information", "warning")]
    caveats += [Text(note, muted=True) for note in notes]
    sentences = Bullets([_sentence(rows) for _, rows in overall.groupby("comparison", sort=False)])
    tables = [
        _table(found[~found["exploratory"]], "Effects overall and along declared questions", "effects"),
        _table(exploratory, "Exploratory effects", "effects-exploratory"),
    ]
    drawn = pd.concat(trial.drawn for trial in trials)
    source = (
        f"The effects of the actions were estimated from {counted(len(drawn), 'decision')} that were drawn "
        f"at random, for {counted(drawn['student'].nunique(), 'student')}."
    )
    legend = Text(f"{_STARRED} {_DAGGER}")
    meanings = Text(" ".join([_STARRED, *key]))
    return Analysis(
        TITLE,
        blocks=[
            Text(source), sentences, meanings, *caveats,
            *(_chart(rows, place, log.simulated) for place, rows in enumerate(comparisons[:MOST_PLOTS], 1)),
            Details("Every effect, with its corrected p-value", tables),
        ],
        brief=[Text(source), *map(_summary, comparisons), legend, Bullets(key), *caveats]
        if in_full
        else [Text(f"{source} `tactician effects` gives more."), sentences, meanings],
        json={
            "effects": _records(found),
            "effects_not_estimated": _records(lacking),
            "effects_notes": warnings + notes,
        },
        methods=[source, *_METHODS],
    )  # fmt: skip


def _splits(log: Log, by: Sequence[str]) -> list[Split]:
    """Cuts each feature where the design did, or else at its median."""
    design = log.manifest.get("exploration") or {}
    declared = [name for name in design.get("questions", ()) if name in log.features]
    cuts = {
        each["feature"]: each["threshold"] for each in design.get("splits", ()) if each["feature"] in declared
    }
    for name in [log.feature_named(each) for each in by if each.casefold() != BY_KC]:
        values = log.decisions[name]
        if values.nunique() < 2:
            raise UserError(f"{name} is the same at every decision, so no effect can change along it.")
        cuts.setdefault(name, min(values.quantile(0.5, "lower"), values[values < values.max()].max()))
    return [Split(name, float(cut), name in declared) for name, cut in cuts.items()]


def _estimated(
    log: Log, trials: Sequence[Trial], splits: Sequence[Split], against: str | None
) -> tuple[pd.DataFrame, list[str]]:
    """Returns a row for each effect, and why any kind of decision has none."""
    against = against and against.strip().casefold()
    actions = sorted({action for trial in trials for action in trial.actions})
    if against and against not in actions:
        raise UserError(f"The log has no action {against!r}. It has {listed(map(repr, actions))}.")
    records, notes = [], []
    for trial in trials:
        base = next(each for each in (against, *BASELINES, *trial.actions) if each in trial.actions)
        others = [action for action in trial.actions if action != base and not trial.objection]
        comparisons = [Comparison(trial, action, base) for action in others]
        own = [record for comparison in comparisons for record in _rows(log, comparison, splits)]
        records += own
        if not any("effect" in record for record in own):
            notes.append(f"No effect of {trial.kind} can be estimated. {_why_not(trial)}")
        if any(comparison.censored for comparison in comparisons):
            notes.append(
                f"For {trial.kind}, the next answer is not compared in an arm where the action may decide "
                "whether the next step is certain to be told, as the answers seen there are a biased few."
            )
        finishers = pd.Index(trial.rows.dropna(subset="final")["student"].unique())
        if (
            trial.final == "posttest"
            and len(finishers)
            and (dropout := dropout_of(trial.rows, finishers)).left
        ):
            notes.append(
                f"For {trial.kind}, {counted(dropout.left, 'student')} had no post-test to count."
                + " Who left depends on the actions, so the effects on it may be biased."
                * bool(dropout.after)
            )
    if not any("effect" in record for record in records):
        raise UserError(" ".join(notes) or "There are no decisions yet, so there are no effects to estimate.")
    every = pd.DataFrame(records)
    kinds = (" (" + every["kind"] + ")").where(every["kind"] != ELICIT_TELL, "")
    every["comparison"] = every["action"] + " against " + every["against"] + kinds
    family = every["by"].notna().astype(int) + every["exploratory"]
    every["p_adjusted"] = every["p"].dropna().groupby(family).transform(lambda p: holm(p.to_numpy()))
    return every, notes


def _rows(log: Log, comparison: Comparison, splits: Sequence[Split]) -> list[dict[str, Any]]:
    records, named = [], {split.feature: split for split in splits}
    for outcome, by, level, found, effective, observed in comparison.effects(splits):
        split = named.get(by or "")
        if split and level == "difference":
            where = f"Difference along {by}: high minus low"
        elif split:
            where = condition(split.feature, split.cut, level == "high")
        else:
            where = f"{level} {log.kc_names.get(level, '')}".strip() if level else "Overall"
        record = {
            "kind": comparison.trial.kind, "action": comparison.action, "against": comparison.against,
            "outcome": outcome, "by": by, "level": level, "cut": split and split.cut,
            "where": where[0].upper() + where[1:] if split else where,
            "exploratory": by is not None and not (split and split.declared),
            "unit": "episode" if outcome == comparison.trial.final else "decision",
            "observed": observed, "effective": effective,
        }  # fmt: skip
        if found:
            low, high = found.effect - found.reach, found.effect + found.reach
            record |= found._asdict() | {"effective": effective, "low": low, "high": high, "p": found.p}
        records.append(record)
    return records


def _why_not(trial: Trial) -> str:
    drawn = trial.drawn
    if trial.objection:
        return trial.objection
    if drawn["action"].nunique() < 2:
        return "No two of its actions were drawn at random. To compare whole arms, use `tactician results`."
    return (
        f"{counted(len(drawn), 'random decision')} by {counted(drawn['student'].nunique(), 'student')} "
        "are too few, or have no outcome that varies."
    )


def _little_information(effects: pd.DataFrame) -> list[str]:
    """Says, once for each kind and outcome, where the design spent its randomness on something else."""
    overall = effects[effects["by"].isna()].sort_values("effective", kind="stable")
    weak = overall[overall["effective"] < LITTLE * overall["observed"]].drop_duplicates(["kind", "outcome"])
    sentences = []
    for (kind, unit), rows in weak.sort_index().groupby(["kind", "unit"], sort=False):
        worth = listed(
            f"{row.effective:,.0f} of {row.observed:,} for the {OUTCOMES[row.outcome].lower()}"
            for row in rows.itertuples()
        )
        sentences.append(
            f"For {kind}, one action was usually far likelier than another, so the effective number of "
            f"decisions is {worth}. A coin for each step (`init --explore coin`) would give more."
            if unit == "decision"
            else f"For {kind}, chance gave few episodes (a student's decisions on a KC) mostly one action, "
            f"so the effective number of episodes is {worth}. More students with a rule for each episode "
            "(`init --explore rules`) would give more."
        )
    return sentences


def _records(effects: pd.DataFrame) -> list[dict[str, Any]]:
    return effects.astype(object).where(effects.notna(), None).to_dict("records")


def _form(outcome: str) -> str:
    return "+.1f" if outcome == "seconds" else "+.3f"


def _star(effect: Any) -> str:
    return "*" * (effect.p_adjusted < LEVEL)


def _sentence(rows: pd.DataFrame) -> str:
    figures = (
        f"{OUTCOMES[row.outcome].lower()} {number(row.effect, _form(row.outcome))}{_star(row)} "
        f"(95% CI {interval(row.low, row.high, _form(row.outcome))})"
        for row in rows.itertuples()
    )
    return f"Effect of {rows['comparison'].iloc[0]}: {'; '.join(figures)}."


def _table(effects: pd.DataFrame, caption: str, name: str) -> Table:
    rows = (
        {"Comparison": row.comparison, "Outcome": OUTCOMES[row.outcome], "Where": row.where}
        | {"Effect": number_cell(row.effect, _form(row.outcome))}
        | {"95% CI": interval_cell(row.low, row.high, _form(row.outcome)), "p (Holm)": p_cell(row.p_adjusted)}
        | {"Effective n": number_cell(row.effective, ",.0f")}
        for row in effects.itertuples()
    )
    return table(name, f"{caption}. The intervals are not corrected.", rows)


def _labelled(effects: pd.DataFrame) -> pd.DataFrame:
    """Adds each row's label, and puts the KCs last."""
    labels = effects["where"] + effects["exploratory"].map({True: " †", False: ""})
    return effects.assign(label=labels).sort_values("by", key=lambda by: by == BY_KC, kind="stable")


def _summary(effects: pd.DataFrame) -> Table:
    rows: dict[str, Row] = {}
    for row in _labelled(effects).itertuples():
        form = _form(row.outcome)
        text = f"{number(row.effect, form)}\xa0±\xa0{row.high - row.effect:{form[1:]}}{_star(row)}"
        rows.setdefault(row.label, {"": row.label})[OUTCOMES[row.outcome]] = text
    return table("", f"Effect of {effects['comparison'].iloc[0]}, ± its 95% interval", rows.values())


def _chart(effects: pd.DataFrame, place: int, simulated: bool) -> Chart:
    caption = f"Effect of {effects['comparison'].iloc[0]}. {FILLED} {_DAGGER}"
    return Chart(partial(_forest, _labelled(effects), simulated), caption, f"effects-{place}")


@for_print()
def _forest(effects: pd.DataFrame, simulated: bool) -> "Figure":
    labels = effects.loc[effects["level"] != "difference", "label"].unique()[:MOST_PLOTTED]
    effects = effects.assign(line=pd.Index(labels).get_indexer(effects["label"])).query("line >= 0")
    effects["significant"] = effects["p_adjusted"] < LEVEL
    outcomes = [outcome for outcome in OUTCOMES if outcome in set(effects["outcome"])]
    names = [fill(label, 46, max_lines=2, placeholder="…" + " †" * label.endswith("†")) for label in labels]
    figure, panels = named_rows(STAMP * simulated, names, len(outcomes))
    for axes, outcome in zip(panels, outcomes, strict=True):
        points = effects.loc[effects["outcome"] == outcome, ["line", "effect", "low", "high", "significant"]]
        forest(axes, points.to_numpy(float), OUTCOMES[outcome])
    return figure
