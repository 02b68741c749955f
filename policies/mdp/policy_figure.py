"""Draws and lists a table policy, as in Figure 1 of Chi et al."""

from itertools import product
from math import prod
from typing import Any

import numpy as np
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from policies.mdp.description import legend
from policies.mdp.fit import FittedMdp, LearnedPolicy
from policies.mdp.printout import held_out_text, interval_text, number
from policies.report.charts import FAINT, GREY, PALETTE, new_figure, styled
from policies.report.page import Block, Chart, Table, Text

_MOST_DRAWN = 144
_MOST_LISTED = 300


def policy_blocks(result: FittedMdp, drawn: bool = True) -> list[Block]:
    """Shows one policy: its figures, its digits' meanings, and each state's action."""
    table, (ecr, low, high) = result.learned.table, result.estimate
    lists = table.lists()
    counts = ", ".join(f"{len(states)} {action}" for action, states in lists)
    digits = list(enumerate(map(legend, table.features, table.cuts), 1))
    blocks: list[Block] = [
        Text(
            f"Held-out ECR: {held_out_text(result)}. The paper's ECR: {number(ecr)}, with the paper's "
            f"interval {interval_text(low, high)}."
        ),
        Table(["Digit", "Meaning"], digits),
    ]
    if drawn and prod(cut.levels for cut in table.cuts) <= _MOST_DRAWN and len(table.actions) <= len(PALETTE):
        caption = f"Each state's action, and its number of logged decisions. States: {counts}."
        blocks.append(Chart(_grid(result.learned), caption))
    if len(table.best) <= _MOST_LISTED:
        listed = [[action, ", ".join(states) or "no state"] for action, states in lists]
        blocks.append(Table(["Action", "States"], listed))
    else:
        blocks.append(Text(f"States: {counts}. They are too many to show here; --json lists them."))
    return blocks


@styled()
def _grid(learned: LearnedPolicy) -> Figure:
    """Draws the states as a grid. The first digits run down and the rest across."""
    table = learned.table
    digits = [[str(digit) for digit in range(cut.levels)] for cut in table.cuts]
    half = len(digits) // 2
    down, across = list(product(*digits[:half])), list(product(*digits[half:]))
    visits = dict(zip(table.best, learned.tried.sum(axis=0).tolist(), strict=True))
    tints: dict[tuple[str, ...], Any] = {
        (action,): 0.55 + 0.45 * np.array(to_rgb(c))
        for action, c in zip(table.actions, PALETTE, strict=False)
    }

    # Laid out by hand: a report has dozens of these, and automatic layout would double their cost.
    height = 0.95 + 0.27 * len(down)
    figure = new_figure(height, layout=None)
    axes = figure.add_axes((0.09, 0.38 / height, 0.9, 1 - 0.95 / height))
    colours = np.ones((len(down), len(across), 3))
    for (row, first), (place, rest) in product(enumerate(down), enumerate(across)):
        state = ":".join(first + rest)
        if best := table.best.get(state):
            colours[row, place] = tints.get(best, to_rgb(FAINT))
            label = f"{best[0][:12] if len(best) == 1 else 'tied'} {visits[state]:.0f}"
            axes.text(place + 0.5, row + 0.5, label, ha="center", va="center", size=8.5)
    axes.pcolormesh(colours, edgecolors=FAINT, linewidth=0.8)
    axes.set_xticks(np.arange(len(across)) + 0.5, [":".join(each) for each in across])
    axes.set_yticks(np.arange(len(down)) + 0.5, [":".join(each) for each in down])
    axes.set(ylim=(len(down), 0), frame_on=False, xlabel=_digit_range(half, len(digits)))
    axes.set_ylabel(_digit_range(0, half))
    axes.xaxis.set(ticks_position="top", label_position="top")
    axes.tick_params(length=0, labelsize=9)
    axes.grid(False)
    keys = {action: tint for (action, *_), tint in tints.items()} | {
        "tied: at random": FAINT,
        "unseen: at random": "white",
    }
    handles = [Patch(facecolor=colour, edgecolor=GREY, linewidth=0.5) for colour in keys.values()]
    figure.legend(handles, keys, loc="lower center", ncols=len(keys), borderaxespad=0)
    return figure


def _digit_range(start: int, stop: int) -> str:
    return "" if start == stop else f"digit {stop}" if stop - start == 1 else f"digits {start + 1}–{stop}"
