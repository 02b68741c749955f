"""A study's results. Each analysis is one module, and one line of ANALYSES."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from policies import RELEASE, curves, effects
from policies.errors import UserError
from policies.report import page
from policies.report.page import SIMULATED, Analysis, Block, Callout, Text, filled
from policies.report.paper import Report
from policies.results import (
    design,
    item_analysis,
    kcs,
    learning,
    marking,
    outcomes,
    participants,
    practice,
    preregistration,
    questionnaires,
)
from policies.results.sites import Sites
from policies.tables import Export, Log


def _of_log(analyse: Callable[[Log], Analysis]) -> Callable[[Sites], Analysis]:
    """Adapts an analysis of any tutor's log, which is left out where it has nothing to estimate."""

    def adapted(sites: Sites) -> Analysis:
        try:
            analysis = analyse(sites.log)
        except UserError:
            return Analysis("")
        said = "Interim rounds are left out of this." * sites.interim
        return replace(analysis, brief=[*analysis.brief, Text(said)], methods=[*analysis.methods, said])

    return adapted


# In the order of the methods. The findings are moved to the top of a page, and to the end of a terminal.
ANALYSES: tuple[Callable[[Sites], Analysis], ...] = (
    participants.analyse,
    design.analyse,
    practice.analyse,
    marking.analyse,
    learning.analyse,
    item_analysis.analyse,
    outcomes.analyse,
    kcs.analyse,
    _of_log(effects.analyse),
    _of_log(curves.analyse),
    questionnaires.analyse,
    preregistration.analyse,
)
IDLE_DAYS = 14.0
TITLE = "Study results"


class Results(Report):
    """Every analysis of one or more studies. An unfinished student has dropped out after `idle_days`."""

    def __init__(self, exports: Sequence[Export], idle_days: float = IDLE_DAYS) -> None:
        self.sites = sites = Sites(exports, idle_days)
        analyses = [analyse(sites) for analyse in ANALYSES]
        methods = page.methods_paragraphs(analyses)
        self._label = Callout(SIMULATED * sites.simulated, tone="warning")
        warnings = [warning for each in analyses for warning in each.warnings]
        unsettled = Callout("\n".join(warnings), "Before you report this", "warning")
        findings = analyses.pop(ANALYSES.index(outcomes.analyse))
        findings = replace(
            findings, blocks=[self._label, unsettled, *findings.blocks], brief=[*findings.brief, unsettled]
        )
        title = "Interim results" if sites.interim else TITLE
        origin = f"{design.provenance(sites)} Analysed by Tactician {RELEASE}."  # an export gives the same
        super().__init__(title, origin, [findings, *analyses], methods, sites.simulated)

    def printout(self, by_kc: bool = False) -> list[Block]:
        findings, *others = self.analyses
        shown = [block for each in others if by_kc or each.title != kcs.TITLE for block in each.brief]
        return filled([Text(self.origin), self._label, *shown, *findings.brief])

    @property
    def ids(self) -> list[str]:
        """Lists those whose data are in these results, each as site:id."""
        people = self.sites.people.query("pilot == 0").dropna(subset="student")
        named = chain(people.itertuples(), self.sites.audit.itertuples())
        return sorted({f"{who.site}:{who.student}" for who in named if who.student})
