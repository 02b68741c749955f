"""Accounts for everyone from enrolment to analysis, with the flow diagram that CONSORT asks for."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

import pandas as pd

from policies.report.charts import GREY, PRINT_WIDTH, for_print
from policies.report.page import Analysis, Chart, Row, Text, table
from policies.report.panels import blank_figure
from policies.report.wording import listed, number_cell
from policies.results import exhibits
from policies.results.comparisons import Comparison
from policies.results.exhibits import arm_cells, group_cells
from policies.results.sites import Group, Sites
from policies.results.statistics import standardised_difference
from policies.text import counted

LEFT_OUT = {
    "pilots": "piloted the study",
    "declined": "declined consent",
    "not_started": "did not start",
    "withdrew_before_start": "withdrew before starting",
    "repeated": "had taken part at another site",
}
LOST = {
    "in_progress": "still active",
    "dropped_out": "dropped out",
    "withdrew": "withdrew",
    "excluded": "excluded",
}
FLAGS = {
    "fast": "too fast",
    "giving_up": "giving up",
    "repeating": "repeating one answer",
    "silent": "long silences",
}
_COLUMNS = {"enrolled": "Allotted", "finished": "Finished", "in_progress": "Active", "dropped_out": "Dropped"}
_COLUMNS_IF_ANY = {"withdrew": "Withdrew", "excluded": "Excluded"}
_GAP, _PAD, _SIZE = 0.22, 0.07, 7.5  # inches, inches and points
_NARROWEST, _WIDEST = 1.3, 2.4  # inches for an arm's column
_REASON = 60  # letters of a reason that a box has room for

Box = list[str]


def analyse(sites: Sites) -> Analysis:
    people, counts = sites.people, {group: _counts(group) for group in sites.groups}
    present = set(sites.students["status"])
    columns = _COLUMNS | {status: header for status, header in _COLUMNS_IF_ANY.items() if status in present}
    rows = (
        group_cells(sites, group) | {columns[key]: n[key] for key in columns} for group, n in counts.items()
    )
    arms, notes = table("arms", "Students who were given an arm.", rows), list(map(Text, _notes(sites)))
    caption = "The flow of participants, from enrolment to analysis."
    diagram = [Chart(partial(_diagram, sites), caption, "flow")] * bool(sites.groups)
    attrition, account = list(map(_attrition, sites.comparisons)), _account(sites)
    caption = (
        "Attrition (the share of those allotted who were not analysed, for any cause), and the difference "
        "in the pre-test among those analysed."
    )
    count, flagged = Counter(people["status"]), sum(each["flagged"] for each in counts.values())
    figures = {
        "left_out": {why: count[why] for why in LEFT_OUT if sites.pooled or why != "repeated"},
        "before_allotment": dict(Counter(people.loc[people["started"] & (people["arm"] == ""), "status"])),
        "exclusions": _reasons(people),
        "idle_days": sites.idle_days,
        "comparisons": [each for each, _, _ in attrition],
    }
    warning = (
        f"The figures include {counted(flagged, 'flagged student')}. `tactician status` shows why, and "
        "`tactician exclude` leaves someone out."
    )
    simulated = "The students were simulated, so the results describe a model and not real learners."
    return Analysis(
        "Who took part",
        [*diagram, arms, table("attrition", caption, (row for _, row, _ in attrition)), *notes],
        brief=[arms, Text(" ".join(account)), *notes],
        json=sites.json_by_group(counts) | figures,
        methods=[simulated * sites.simulated, *account, *(said for _, _, said in attrition)],
        warnings=[warning] * bool(flagged),
    )


def _reasons(people: pd.DataFrame) -> dict[str, int]:
    return dict(Counter(sorted(people.loc[people["status"] == "excluded", "reason"])).most_common())


def _counts(group: Group) -> dict[str, Any]:
    count = Counter(group.members["status"])
    return (
        {"site": group.site, "phase": group.phase, "arm": group.arm, "ran": group.ran}
        | {"randomised": bool(group.members["randomised"].iloc[0]), "enrolled": len(group.members)}
        | {status: count[status] for status in ("finished", *LOST)}
        | {"flagged": int((group.finished["flags"] != "").sum())}
    )


def _causes(people: pd.DataFrame, phrases: Mapping[str, str]) -> list[str]:
    count = Counter(people["status"])
    return [f"{count[status]} {phrase}" for status, phrase in phrases.items() if count[status]]


def _account(sites: Sites) -> list[str]:
    people, started = sites.people, sites.people[sites.people["started"]]
    said = [
        f"We enrolled {counted(len(people), 'student')}{f' at {len(sites.manifests)} sites' * sites.pooled}."
    ]
    if causes := _causes(people, LEFT_OUT):
        said.append(f"Of these, {listed(causes)}, which left {len(started)}.")
    for phase, members in started.groupby("phase"):
        early, placed = members[members["arm"] == ""], members[members["arm"] != ""]
        lost = ", ".join(_causes(placed, LOST))
        said.append(
            f"In phase {phase:g}, {len(members)} started"
            + f", {len(early)} entered no arm ({', '.join(_causes(early, LOST))})" * bool(len(early))
            + f", {len(placed)} were given an arm, and {(placed['status'] == 'finished').sum()} were analysed"
            + f" ({lost})" * bool(lost)
            + "."
        )
    if started["phase"].nunique() > 1:
        said.append(f"In all, {len(sites.finished)} finished both tests and were analysed.")
    if reasons := _reasons(people):
        given = (f'"{reason}" ({n})' if reason else f"none given ({n})" for reason, n in reasons.items())
        said.append(f"The reasons for exclusion were: {listed(given)}.")
    if len(flagged := sites.finished.loc[sites.finished["flags"] != "", "flags"]):
        kinds = Counter(sorted(" ".join(flagged).split()))
        said.append(
            f"Those analysed include {len(flagged)} whom the software flagged as possibly careless "
            f"({', '.join(f'{FLAGS.get(flag, flag)}: {n}' for flag, n in kinds.items())})."
        )
    return said


def _notes(sites: Sites) -> list[str]:
    unfinished = sites.people["status"].isin(["in_progress", "dropped_out"]).any()
    may_return = unfinished and not sites.simulated and not all(each["closed"] for each in sites.manifests)
    ids = sites.finished["student"]
    shared = ids[ids.duplicated()].nunique() * (not sites.simulated)
    oldest = min(manifest["version"] for manifest in sites.manifests)
    notes = {
        f"An unfinished student counts as dropped out after {sites.idle_days:g} idle days, but can come back "
        "until `tactician close` ends the study.": may_return,
        f"{counted(shared, 'id')} finished at several sites. They are no panel's, and count as different "
        "people.": shared,
        "Export format 1 records neither withdrawals nor which policy a name stood for.": oldest == 1,
    }
    return [note for note, applies in notes.items() if applies]


def _attrition(comparison: Comparison) -> tuple[dict[str, Any], Row, str]:
    """Gives a comparison's attrition and baseline difference: as figures, as a row and as a sentence."""
    sides = comparison.learned, comparison.control
    lost = [side.unfinished + side.excluded for side in sides]
    allotted = [side.finished + gone for side, gone in zip(sides, lost, strict=True)]
    ours, theirs, overall = lost[0] / allotted[0], lost[1] / allotted[1], sum(lost) / sum(allotted)
    shares = {"learned": ours, "random": theirs, "overall": overall, "differential": abs(ours - theirs)}
    difference, g = standardised_difference(sides[0].pre, sides[1].pre)
    headers = ("Lost from the first", "From the second", "Overall", "Differential")
    row = {header: number_cell(share, ".1%") for header, share in zip(headers, shares.values(), strict=True)}
    row |= {"Pre-test": number_cell(difference, "+.3f"), "g": number_cell(g)}
    said = (
        f"For {comparison}, attrition was {overall:.1%} overall and differed by "
        f"{100 * abs(ours - theirs):.1f} "
        f"points between the arms, and those analysed differed by {row['Pre-test']} on the pre-test "
        f"(g = {row['g']})."
    )
    figures = {"attrition": shares, "baseline": {"difference": difference, "g": g}}
    return figures, arm_cells(comparison) | row, said * (g is not None)


def flow(sites: Sites) -> tuple[Box, Box, list[tuple[Box, list[list[Box]]]]]:
    """Returns the boxes of the enrolled, of those left out, and of each phase with three for each arm.

    Sites are added up. A box is a title with its count, and then a line for each part of that count.
    """
    people, phases = sites.people, []
    for phase, members in people[people["started"]].groupby("phase"):
        placed = sites.students[sites.students["phase"] == phase]
        verb = "randomised" if len(placed) and placed["randomised"].all() else "given an arm"
        early = [f"{cause} before allotment" for cause in _causes(members[members["arm"] == ""], LOST)]
        arms = [_arm_boxes(str(ran), arm) for ran, arm in placed.groupby("policy", sort=False)]
        phases.append((_box(f"Started phase {phase:g}", members, [*early, f"{len(placed)} {verb}"]), arms))
    left_out = people[~people["started"]]
    return _box("Enrolled", people, []), _box("Left out", left_out, _causes(left_out, LEFT_OUT)), phases


def _box(title: str, people: pd.DataFrame, details: list[str]) -> Box:
    return [f"{title} (n = {len(people)})", *(f"• {detail}" for detail in details)]


def _arm_boxes(ran: str, arm: pd.DataFrame) -> list[Box]:
    done, lost = arm[arm["status"] == "finished"], arm[arm["status"] != "finished"]
    causes = _causes(lost[lost["status"] != "excluded"], LOST) + [
        f"{n} excluded: {textwrap.shorten(reason, _REASON, placeholder='…') or 'no reason given'}"
        for reason, n in _reasons(lost).items()
    ]
    among = {
        "flagged": (done["flags"] != "").sum(),
        "sent on early": (done["training_end"] == "researcher").sum(),
        "with a delayed test": done["delayed"].count(),
    }
    return [
        _box(f"Allotted to {ran}", arm, []),
        _box("Not analysed", lost, causes),
        _box("Analysed", done, [f"{n} {what}" for what, n in among.items() if n]),
    ]


@for_print()
def _diagram(sites: Sites) -> exhibits.Figure:
    """Lays the boxes out in inches from the top, and then draws them on a figure of that height."""
    from matplotlib.lines import Line2D
    from matplotlib.patches import Rectangle

    enrolled, left_out, phases = flow(sites)
    spans = [max(len(arms), 1) for _, arms in phases]
    width = max(PRINT_WIDTH, _NARROWEST * sum(spans))
    pitch, middle = min(width / sum(spans), _WIDEST), width / 2
    boxes: list[tuple[float, float, float, float, str]] = []
    arrows: list[list[tuple[float, float]]] = []

    def add_row(row: list[tuple[Box, float, float]], top: float) -> float:
        """Places each box, given its centre and its width, and returns the row's lower edge."""
        texts = [_wrapped(box, wide) for box, _, wide in row]
        height = max(map(len, texts), default=0) * 1.32 * _SIZE / 72 + 2 * _PAD
        boxes.extend(
            (x - w / 2, top, w, height, "\n".join(t)) for (_, x, w), t in zip(row, texts, strict=True)
        )
        return top + height

    def fork(start: float, top: float, end: float, bottom: float) -> None:
        arrows.append([(start, top), (start, bottom - _GAP * 0.7), (end, bottom - _GAP * 0.7), (end, bottom)])

    y = top = add_row([(enrolled, middle, 1.6)], 0.2)
    if len(left_out) > 1:
        y = add_row([(left_out, middle + 1.75, 2.5)], top + _PAD)
        arrows.append([(middle, (top + _PAD + y) / 2), (middle + 0.5, (top + _PAD + y) / 2)])
    edge, heads, columns = middle - pitch * sum(spans) / 2, [], []
    for (head, arms), span in zip(phases, spans, strict=True):
        heads.append((head, centre := edge + pitch * span / 2, min(pitch * span - 0.12, _WIDEST)))
        fork(middle, top, centre, y + 1.5 * _GAP)
        columns += [(arm, edge + pitch * (at + 0.5), centre) for at, arm in enumerate(arms)]
        edge += pitch * span
    y = add_row(heads, y + 1.5 * _GAP)
    for stage, gap in enumerate((1.5 * _GAP, _GAP, _GAP)):
        for _, x, centre in columns:
            fork(x if stage else centre, y, x, y + gap)
        y = add_row([(arm[stage], x, pitch - 0.12) for arm, x, _ in columns], y + gap)

    figure = blank_figure(sites.stamp, whole := y + _PAD, width)
    inches = figure.dpi_scale_trans
    for left, top, wide, height, text in boxes:
        corner = (left, whole - top - height)
        figure.add_artist(Rectangle(corner, wide, height, transform=inches, fc="none", ec=GREY, lw=0.8))
        figure.text(
            left + _PAD, whole - top - _PAD, text, transform=inches, va="top", size=_SIZE, linespacing=1.3
        )
    for points in arrows:
        xs, ys = [x for x, _ in points], [whole - depth for _, depth in points]
        caret: Any = 7 if xs[-1] == xs[-2] else 5  # down or right
        line = Line2D(
            xs, ys, transform=inches, color=GREY, lw=0.8, marker=caret, markevery=[-1], ms=4.5, mew=0
        )
        figure.add_artist(line)
    return figure


def _wrapped(box: Box, inches: float) -> list[str]:
    wrapper = textwrap.TextWrapper(int((inches - 2 * _PAD) * 72 / (0.56 * _SIZE)), break_on_hyphens=False)
    title = wrapper.wrap(box[0].replace(" = ", "\xa0=\xa0"))
    wrapper.subsequent_indent = "\xa0" * 3
    return title + [piece for line in box[1:] for piece in wrapper.wrap(line)]
