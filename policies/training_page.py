"""Writes the training report: what the researcher must decide, then the policy, then the workings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from policies.fitted import Fitted, Json, kc_label, percent
from policies.report.page import (
    SIMULATED,
    Analysis,
    Block,
    Bullets,
    Callout,
    Details,
    Section,
    Table,
    Text,
    Tiles,
)
from policies.tables import ALL

Answer = tuple[str, Literal["good", "warning", "bad"], str]  # a title, its tone, and advice
ANSWERS: Mapping[str, Answer] = {
    "better": (
        "Yes: better than the coin",
        "good",
        "Run it against a control, with `tactician mode split`. Only that round can measure the gain.",
    ),
    "no evidence": (
        "Not on this log: no evidence that it beats the coin",
        "warning",
        "That does not show that it is useless. A second round, with `tactician mode split`, tests it "
        "against a control.",
    ),
    "worse": (
        "No: worse than the coin on held-out students",
        "bad",
        "Do not tutor students with this policy.",
    ),
}
UNTESTED: Answer = (
    "This log cannot say: the policy is untested",
    "warning",
    "Treat the policy as a guess. Test it on a log that allows a verdict, or in a round with a control.",
)


def subtitle(summary: Json) -> str:
    who = "simulated students" if summary["simulated"] else "students"
    return f"Method: {summary['method']}. Log: {summary['students']:,} {who}. {summary['origin']}"


def training_sections(summary: Json, fits: Mapping[str, Fitted], effects: Analysis | None) -> list[Section]:
    sections = [_decision(summary), Section("What the actions did", effects.brief if effects else [])]
    first, *others = (fitted.sections for fitted in fits.values())
    common = [section for section in first if others and all(section in own for own in others)]
    for each in (summary, *summary["other_decisions"].values()):
        own = [
            _policies(each),
            *(section for section in fits[each["kind"]].sections if section not in common),
        ]
        prefix = f"{each['kind']}: " if len(fits) > 1 else ""
        sections += [replace(section, title=prefix + section.title) for section in own]
    notes = summary["notes"] + [
        f"{kind}: {note}" for kind, each in summary["other_decisions"].items() for note in each["notes"]
    ]
    return [*sections, *common, Section("Rules applied to the data", [Bullets(notes)])]


def differing(summary: Json) -> Json:
    """Returns the KCs whose policy differs from the general one."""
    return {kc: each for kc, each in summary["kcs"].items() if each.get("differs", True) and kc != ALL}


def looks_text(summary: Json) -> str:
    if (summary["looks"] or 1) == 1:
        return ""
    return (
        f"This round has now been trained on {summary['looks']} different sets of finishers. The verdict's "
        "threshold allows for repeated looks; report their number with it."
    )


def _decision(summary: Json) -> Section:
    title, tone, advice = ANSWERS[summary["verdict"]] if summary["held_out"]["students"] else UNTESTED
    blocks: list[Block] = [Callout(SIMULATED * summary["simulated"])]
    tiles = [
        ("Verdict", summary["verdict"]),
        ("Students who finished", f"{summary['finished']:,} of {summary['students']:,}"),
        ("Decisions", f"{summary['decisions']:,}"),
    ]
    if summary["looks"]:
        tiles.append(("Looks at this round", str(summary["looks"])))
    blocks += [
        Callout(summary["reason"], title, tone),
        Text(f"{advice} {looks_text(summary)}".strip()),
        Tiles(tiles),
        Text(
            "The verdict allows for the search that chose the policy. No figure further down shows that "
            "the policy works: each was measured on the data that chose it.",
            muted=True,
        ),
    ]
    others = [[kind, each["verdict"], each["reason"]] for kind, each in summary["other_decisions"].items()]
    others += [[kind, "left to the coin", why] for kind, why in summary["untrained_decisions"].items()]
    caption = f"The verdict above is for {summary['kind']}. The log has other decisions too."
    blocks.append(Table(["Decision", "Verdict", "Why"], others, caption))
    return Section("Is this policy worth a second round?", blocks)


def _policies(summary: Json) -> Section:
    blocks: list[Block] = []
    if "sure" in summary:
        chance = f"The model's probability that the whole policy beats the coin is {percent(summary['sure'])}"
        blocks.append(Text(f"{chance}." + " That alone is no verdict." * (summary["verdict"] != "better")))
    title, general = "The policy in plain words", summary["general"]
    if ALL in summary["kcs"]:
        return Section(title, [*blocks, Text(general["words"])])
    rows = [
        [kc_label(kc, own.get("name")), own["words"], *map("{:.0%}".format, own.get("shares", {}).values())]
        for kc, own in [("General", general), *summary["kcs"].items()]
    ]
    blocks += [
        Text(
            f"The file has a rule for each of these {len(summary['kcs'])} knowledge components (KCs), and a "
            "general one for any other. A step follows the rule of its main KC. The words are the closest "
            "short sketch of each rule, on this log's decisions."
        ),
        Table(["KC", "Rule", *(f"Share of {action}" for action in general.get("shares", ()))], rows),
    ]
    untrained = [
        [kc_label(kc, each.get("name")), each["reason"]] for kc, each in summary["untrained"].items()
    ]
    heading = f"KCs that could not be trained, and follow the general policy: {len(untrained)}"
    blocks.append(Details(heading, [Table(["KC", "Why"], untrained)]))
    return Section(title, blocks)
