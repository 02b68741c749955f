"""A study's results. Each analysis is one module, and one line of ANALYSES."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from policies import RELEASE, curves, effects
from policies.errors import UserError
from policies.report import page
from policies.report.page import Analysis, Block, Callout, Section, Text, filled
from policies.report.paper import paper_files
from policies.report.wording import counted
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


def _of_log(analyse: Callable[[Log], Analysis], heading: str = "") -> Callable[[Sites], Analysis]:
    """Adapts an analysis of any tutor's log, which is left out where it has nothing to estimate."""

    def adapted(sites: Sites) -> Analysis:
        try:
            analysis = analyse(sites.log)
        except UserError:
            return Analysis("")
        return replace(analysis, brief=[Text(heading * bool(filled(analysis.brief))), *analysis.brief])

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
    _of_log(effects.analyse, "From the random decisions of all phases (`tactician effects` gives more):"),
    _of_log(curves.analyse),
    questionnaires.analyse,
    preregistration.analyse,
)
IDLE_DAYS = 14.0
TITLE = "Study results"
SIMULATED = "These students are simulated. The figures describe a model, and say nothing about real learners."


class Results:
    """Every analysis of one or more studies. An unfinished student has dropped out after `idle_days`."""

    def __init__(self, exports: Sequence[Export], idle_days: float = IDLE_DAYS) -> None:
        self.sites = sites = Sites(exports, idle_days)
        analyses = [analyse(sites) for analyse in ANALYSES]
        self.methods = page.methods_paragraphs(analyses)
        self.origin = f"{design.provenance(sites)} Analysed by Tactician {RELEASE}."
        self._label = Callout(SIMULATED * sites.simulated, tone="warning")
        warnings = [warning for each in analyses for warning in each.warnings]
        unsettled = Callout("\n".join(warnings), "Before you report this", "warning")
        findings = analyses.pop(ANALYSES.index(outcomes.analyse))
        findings = replace(
            findings, blocks=[self._label, unsettled, *findings.blocks], brief=[*findings.brief, unsettled]
        )
        self.analyses = [findings, *analyses]

    def as_json(self) -> dict[str, Any]:
        return page.joined_json(self.analyses)

    def printout(self, by_kc: bool = False) -> list[Block]:
        findings, *others = self.analyses
        shown = [block for each in others if by_kc or each.title != kcs.TITLE for block in each.brief]
        return filled([Text(self.origin), self._label, *shown, *findings.brief])

    def page(self) -> str:
        """Returns the report. It names no file, so a study and its export give the same one."""
        who = counted(len(self.sites.finished), "simulated student" if self.sites.simulated else "student")
        sections = [Section(each.title, each.blocks) for each in self.analyses if filled(each.blocks)]
        sections.append(Section("Methods", list(map(Text, self.methods))))
        return page.render(self._title, f"{who} finished. {self.origin}", sections)

    def paper(self) -> dict[str, bytes]:
        return paper_files(self._title, self.origin, self.analyses, self.sites.simulated, self.methods)

    @property
    def _title(self) -> str:
        return "Interim results" if self.sites.interim else TITLE

    @property
    def ids(self) -> list[str]:
        """Lists those whose data are in these results, each as site:id."""
        people = self.sites.people
        named = (
            people[people["pilot"] == 0].dropna(subset="student").itertuples(),
            self.sites.audit.itertuples(),
        )
        return sorted({f"{who.site}:{who.student}" for who in chain(*named) if who.student})
