"""Fits each tagging of a log, checks the first, and puts what it finds in words, tables and plots."""

from collections.abc import Mapping
from functools import partial
from itertools import compress
from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from policies.curves.checks import Z, answers_of, checked_kcs, odd_steps
from policies.curves.model import FOLDS, Model, Tagging
from policies.errors import UserError
from policies.report import charts
from policies.report.page import Analysis, Block, Bullets, Chart, Details, Row, Table, Text, table
from policies.report.panels import STAMP
from policies.report.wording import interval_cell, known, listed, number_cell, shortened
from policies.tables import Log
from policies.tables.decision_log import named
from policies.tables.practice import Practice, practice_of
from policies.text import counted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Learning curves"
SINGLE, UNIQUE = "Single-KC", "Unique-step"  # DataShop's names for one KC in all, and one for each step
MOST_KCS = 1_500  # in the tagging that is checked
MOST_PLOTTED, MOST_PRINTED, MOST_NAMED = 120, 12, 3  # KCs, findings, and steps in each
IN_A_FIGURE = 24  # curves
ADVICE = {
    "flat": "A flat KC shows no learning. Split it if its steps need different skills, or teach it better.",
    "too easy": "A KC that is too easy was known from the start. Cut its steps, or make them harder.",
    "jagged": "A jagged KC has steps that are far harder or easier than its curve. Check their wording "
    "and keys. If they need another skill, retag them in a table, and test that with `curves --kcs FILE`.",
}
_METHODS = (
    "Learning curves were fitted to first attempts with the additive factors model (Cen, Koedinger and "
    "Junker 2006), with a standard normal prior on each student and no rate below 0.",
    f"Taggings were compared by their log loss on held-out students, in {FOLDS} folds.",
)
_TELL_METHODS = "Instructional factors (Chi et al. 2011) counted questions and tells apart."
_MORE = "The report has {} more."
_DESCRIPTIVE = "A rate is the gain from one more step. It is only descriptive, as later steps may be harder."
_BY_COIN = (
    " A coin chose between questions and tells, so the difference between their rates is an effect on later "
    "answers in practice. That need not be lasting learning."
)
_NOT_BY_COIN = (
    " Not every tell came from a fair coin, so who was told may depend on what they knew, and the rates of "
    "questions and tells are only descriptive too. `effects` compares them fairly."
)


def analyse(log: Log) -> Analysis:
    """Analyses a study's log, with one line for the terminal."""
    return analyse_practice(practice_of(log))


def analyse_practice(practice: Practice, checked: str | None = None, in_full: bool = False) -> Analysis:
    """Compares the taggings, and draws and checks the curves of one, by default the first."""
    step, told = _step_names(practice.steps), practice.steps["told"].to_numpy(bool)
    correct, taggings = practice.steps["correct"].to_numpy(float), _taggings(practice, step)
    name = named(checked, list(taggings), "tagging") if checked else next(iter(taggings))
    if len(ids := pd.Series(taggings[name].kcs)) > MOST_KCS:
        raise UserError(
            f"The tagging {name!r} has {len(ids):,} KCs; the limit is {MOST_KCS:,}. "
            "Check that its column holds KCs and not steps."
        )
    models = {each: Model(tagging, correct) for each, tagging in taggings.items()}
    model, compared = models[name], _compared(models, name)
    answers = answers_of(model, step)
    kcs, odd = checked_kcs(model, answers), odd_steps(answers)
    kcs = kcs.join(pd.DataFrame({"id": ids, "intercept": model.intercepts, "slope": model.rates[0]}))
    kcs["label"] = [f"{kc} {practice.kc_names.get(kc, '')}".strip() for kc in kcs["id"]]
    raised = np.column_stack([kcs[["flat", "easy"]], kcs.index.isin(odd["kc"])])
    kcs["flags"] = [list(compress(ADVICE, row)) for row in raised]
    if told.any():
        kcs = kcs.join(_instructional_factors(model.tagging, correct, told))
    odd["kc"] = ids[odd["kc"]].to_numpy()

    findings = [_finding(kc, odd[odd["kc"] == kc.id]) for kc in kcs.itertuples() if kc.flags]
    doubts = (
        f"In doubt: {counted(len(findings), 'KC')}."
        if findings
        else "None is clearly flat, too easy or jagged."
    )
    headline = Text(
        f"{counted(len(model.rows), 'answer')} by {counted(answers['student'].nunique(), 'student')}, on "
        f"{counted(len(kcs), 'KC')} of the tagging {name!r}. {doubts}"
    )
    advice = Text(" ".join(compress(ADVICE.values(), raised.sum(axis=0))))
    caveat = Text(
        _DESCRIPTIVE + (_BY_COIN if practice.by_coin else _NOT_BY_COIN) * bool(told.any()), muted=True
    )
    ending: list[Block] = [caveat, _taggings_table(compared), Text(_verdict(compared, name))]
    odd_table = Table(
        ["KC", "Step", "Answers", "Share right", "Expected"], odd.drop(columns="p").to_numpy().tolist(),
        "Steps that lie off their KC's curve.", "odd-steps",
    )  # fmt: skip
    printed = Bullets(_first(findings, MOST_PRINTED, _MORE))
    return Analysis(
        TITLE,
        blocks=[
            headline, Bullets(findings), advice, *_charts(kcs, answers, practice.simulated),
            *_rates_tables(kcs), *ending, Details("Every step that is off its curve", [odd_table]),
        ],
        brief=[headline, printed, advice, *_rates_tables(kcs, short=True), *ending]
        if in_full
        else [Text(f"Learning curves: {headline.text}"), Bullets(_first(findings, MOST_NAMED, _MORE))],
        json={
            "models": compared,
            "curves": {"model": name, "descriptive": not practice.by_coin, "kcs": _kcs_json(kcs, odd)},
        },
        methods=[*_METHODS, *[_TELL_METHODS] * bool(told.any())],
    )  # fmt: skip


def _step_names(steps: pd.DataFrame) -> np.ndarray:
    """Names each row's step, with its problem where the step's own name is not enough."""
    problem, step = steps["problem"].to_numpy(object), steps["step"].to_numpy(object)
    if not step.any():
        return problem
    distinct = steps[["problem", "step"]].drop_duplicates()["step"]
    shared = steps["step"].isin(distinct[distinct.duplicated()])
    return np.where(shared, problem + " / " + step, step) if shared.any() else step


def _taggings(practice: Practice, step: np.ndarray) -> dict[str, Tagging]:
    """Returns the log's taggings, then one KC for all, and one for each step."""
    answered = practice.steps["correct"].notna().to_numpy()
    if not answered.any():
        raise UserError("The log has no answers, so there are no learning curves to fit.")
    cells = {name: each for name, each in practice.taggings.items() if each[answered].any()}
    if not cells:
        raise UserError(
            "The log gives no KCs. Add a column 'kc', or name a table of steps and KCs with --kcs."
        )
    cells.setdefault(SINGLE, np.full(len(step), SINGLE, object))
    if step[answered].any():
        codes, texts = pd.factorize(step)
        cells.setdefault(UNIQUE, np.array([text.replace("~~", "~") for text in texts], object)[codes])
    student = pd.factorize(practice.steps["student"], sort=True)[0]
    return {name: Tagging(student, each) for name, each in cells.items()}


def _instructional_factors(tagging: Tagging, correct: np.ndarray, told: np.ndarray) -> pd.DataFrame:
    """Returns each KC's rates for a question, a tell, a right and a wrong answer, with their errors."""
    rates, by_answer = {}, {"right": correct == 1, "wrong": correct == 0, "tell": told}
    for apart in (by_answer, {"question": ~told, "tell": told}):
        model = Model(tagging, correct, list(apart.values()))
        for name, mean, rate, error in zip(apart, model.centres, *model.rates_and_errors(), strict=True):
            rates[name], rates[f"{name}_se"] = np.where(mean > 0, [rate, error], np.nan)
    return pd.DataFrame(rates)


def _compared(models: Mapping[str, Model], checked: str) -> dict[str, dict[str, Any]]:
    """Scores each tagging on the answers that all of them tag, and tests it against `checked`, by student."""
    losses = pd.DataFrame({name: model.held_out_losses() for name, model in models.items()}).dropna()
    excess = losses.sub(losses[checked], axis=0)
    totals = (excess - excess.mean()).groupby(models[checked].tagging.student[losses.index]).sum()
    errors = totals.sem() * len(totals) / len(losses)
    return {
        name: {
            "answers": len(model.rows), "log_likelihood": model.log_likelihood, "bic": model.bic,
            "held_out_loss": known(losses[name].mean()), "excess_loss": known(excess[name].mean()),
            "excess_loss_se": known(errors[name]),
            "kcs": {
                kc: {"intercept": float(start), "slope": float(rate)}
                for kc, start, rate in zip(model.tagging.kcs, model.intercepts, *model.rates, strict=True)
            },
        }
        for name, model in models.items()
    }  # fmt: skip


def _verdict(compared: Mapping[str, Mapping[str, Any]], checked: str) -> str:
    def against(each: Mapping[str, Any]) -> str:
        clear = abs(each["excess_loss"]) > Z * each["excess_loss_se"]
        return "about as well" if not clear else "worse" if each["excess_loss"] > 0 else "better"

    if compared[checked]["excess_loss_se"] is None:
        return "No student can be held out: that needs two or more, with answers that every tagging tags."
    others: dict[str, list[str]] = {}
    for name in (name for name in compared if name != checked):
        others.setdefault(against(compared[name]), []).append(repr(name))
    clauses = "; ".join(f"{how} by {listed(names)}" for how, names in others.items())
    text = f"Against {checked!r}, held-out students are predicted {clauses}." * bool(others)
    if len({each["answers"] for each in compared.values()}) > 1:
        text += " Some taggings leave answers untagged, so their BICs cannot be compared."
    return text


def _finding(kc: Any, odd: pd.DataFrame) -> str:
    faults = [f"flat (its rate is at most {max(kc.high, 0):.2f})"] * kc.flat
    faults += [f"too easy ({kc.first_right:.0%} right at the start)"] * kc.easy
    steps = [
        f"{'step' if isinstance(row.step, str) else 'opportunity'} {row.step} "
        f"({row.right:.0%} right, against {row.expected:.0%})"
        for row in odd.itertuples()
    ]
    faults += [f"jagged at {listed(_first(steps, MOST_NAMED, '{} more'))}"] if steps else []
    return f"{'KC ' * kc.id.isdigit()}{kc.label}: {'; '.join(faults)}."


def _first(items: list[str], most: int, rest: str) -> list[str]:
    return items[:most] + [rest.format(len(items) - most)] * (len(items) > most)


def _rates_tables(kcs: pd.DataFrame, short: bool = False) -> list[Table]:
    """Short tables, for the terminal, have only the ids of the most practised KCs."""
    shown = kcs.nlargest(2 * MOST_PRINTED, "answers").sort_index() if short else kcs
    rates, apart = [], []
    for kc in shown.assign(slope=shown["slope"].where(shown["low"].notna())).to_dict("records"):
        row: Row = {"KC": kc["id" if short else "label"]}
        rates.append(
            row
            | {"Answers": kc["answers"], "Intercept": number_cell(kc["intercept"], "+.2f")}
            | {"Rate": number_cell(kc["slope"], ".3f"), "95% CI": interval_cell(kc["low"], kc["high"])}
        )
        for name in filter(kc.__contains__, ("question", "tell")):
            rate, reach = kc[name], Z * kc[f"{name}_se"]
            row[name.title()] = number_cell(rate, "+.3f")
            row[f"{name.title()} CI"] = interval_cell(rate - reach, rate + reach)
        apart += [row] * (len(row) > 1)
    which = f"the {len(shown)} most practised KCs" if len(shown) < len(kcs) else "each KC"
    caption = f"Rates of learning for {which}, in log odds. A rate stops at 0, but its interval does not."
    return [
        table("curve-rates", caption, rates),
        table(
            "action-rates", "Rates of learning from a question and from a tell, with 95% intervals.", apart
        ),
    ]


def _taggings_table(compared: Mapping[str, Mapping[str, Any]]) -> Table:
    rows = (
        {
            "Tagging": name,
            "KCs": len(each["kcs"]),
            "Log likelihood": number_cell(each["log_likelihood"], ",.0f"),
        }
        | {
            "BIC": number_cell(each["bic"], ",.0f"),
            "Held-out loss": number_cell(each["held_out_loss"], ".4f"),
        }
        for name, each in compared.items()
    )
    return table("taggings", "Taggings compared. A lower BIC or loss is better.", rows)


def _kcs_json(kcs: pd.DataFrame, odd: pd.DataFrame) -> dict[str, Any]:
    kcs = kcs.set_index("id").drop(columns=["label", "flat", "easy"])
    steps = {kc: rows.drop(columns="kc").to_dict("records") for kc, rows in odd.groupby("kc")}
    records = kcs.astype(object).where(kcs.notna(), None).to_dict("index")
    return {kc: record | {"odd_steps": steps.get(kc, [])} for kc, record in records.items()}


def _charts(kcs: pd.DataFrame, answers: pd.DataFrame, simulated: bool) -> list[Block]:
    shown = kcs.nlargest(MOST_PLOTTED, "answers").sort_index()
    caption = (
        "Share of first attempts that were right at each opportunity to practise a KC: observed (points, "
        "larger for more answers) and fitted for the same students (line). "
        "Opportunities with few answers are left out. A KC in doubt is orange."
    ) + f" The {len(shown)} most practised KCs are drawn." * (len(shown) < len(kcs))
    pages = [
        shown.loc[each] for each in np.array_split(shown.index.to_numpy(), ceil(len(shown) / IN_A_FIGURE))
    ]
    return [
        Chart(partial(_curves, page, answers, simulated), caption, f"curves-{place}")
        for place, page in enumerate(pages, 1)
    ]


@charts.for_print()
def _curves(kcs: pd.DataFrame, answers: pd.DataFrame, simulated: bool) -> "Figure":
    across = 2 if len(kcs) <= 4 else 4
    down = ceil(len(kcs) / across)
    figure = charts.new_figure(0.4 + down * (1.9 if across == 2 else 1.3), charts.PRINT_WIDTH)
    grid = figure.add_gridspec(down, across)
    for place, kc in enumerate(kcs.itertuples()):
        axes = figure.add_subplot(grid[place])
        points = answers[answers["kc"] == kc.Index].groupby("earlier")[["right", "fitted"]]
        means, sizes = points.mean(), points.size() / points.size().max()
        kept = sizes >= 0.1  # the long tail of a few students is mostly noise
        means, colour = means[kept], charts.ORANGE if kc.flags else charts.BLUE
        axes.scatter(means.index + 1, means["right"], 2 + 12 * sizes[kept], colour, alpha=0.6, lw=0)
        axes.plot(means.index + 1, means["fitted"], color=charts.INK)
        axes.set_title(shortened(kc.label, 88 // across), fontsize=7.5, fontweight="normal")
        axes.text(0.98, 0.04, ", ".join(kc.flags), color=colour, ha="right", transform=axes.transAxes)
        axes.set(ylim=(-0.04, 1.04), yticks=(0, 0.5, 1))
        axes.tick_params(labelleft=place % across == 0)
        axes.locator_params("x", nbins=4, integer=True, min_n_ticks=1)
    figure.text(0.995, 0.005, STAMP * simulated, ha="right", color=charts.GREY, size=7)
    figure.supxlabel("Opportunity", fontsize=8)
    figure.supylabel("Share right", fontsize=8)
    return figure
