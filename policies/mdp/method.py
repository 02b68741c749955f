"""Runs `train --method mdp`: the experiment, the held-out verdict on it, and what is said of both."""

from collections.abc import Callable
from dataclasses import asdict

import numpy as np
import pandas as pd

from policies.evidence.verdict import checked_without_flagged, held_out_verdict, level_at_look
from policies.fitted import Advance, Fitted, Json, Looks
from policies.mdp.description import describe
from policies.mdp.experiment import GENERAL, refit, run
from policies.mdp.fit import Options
from policies.mdp.search import Search
from policies.mdp.training_report import experiment_sections
from policies.tables import ALL, Log

_SEARCH_SHARE = 80  # per cent of the work; the folds are the rest


def train_mdp(
    log: Log, kind: str, options: Options, jobs: int, progress: Advance, count_look: Looks
) -> Fitted:
    """Runs the feature selection on one kind of decision, and tests it on held-out students."""
    experiment = run(
        log, kind, options, jobs, lambda done, total: progress(_SEARCH_SHARE * done // total, 100)
    )
    logged = sorted(log.decisions.loc[log.decisions["kind"] == kind, "action"].unique())

    def fit(part: Log) -> Callable[[pd.DataFrame], np.ndarray]:
        return refit(part, kind, tuple(logged), options, jobs)

    def judging(done: int, total: int) -> None:
        progress(_SEARCH_SHARE + (100 - _SEARCH_SHARE) * done // total, 100)

    # More students change the folds and the search, so each look is a test of its own.
    level = level_at_look(count_look() or 1)
    verdict = held_out_verdict(log, kind, fit, judging, level)
    verdict = checked_without_flagged(
        verdict, log, lambda rest: held_out_verdict(rest, kind, fit, None, level)
    )

    general = _summary(experiment.general)
    summaries = {kc: _summary(found) for kc, found in experiment.kcs.items()}
    for kc in summaries.keys() & experiment.corpus.splits.keys():
        summaries[kc]["rewards"] = experiment.corpus.splits[kc]._asdict()
    searches = {GENERAL: experiment.general, **experiment.kcs}
    rules = {kc: found.best.learned.table.as_json() for kc, found in searches.items()}
    return Fitted(
        entry={"actions": list(experiment.corpus.actions), "general": rules.pop(GENERAL), "kcs": rules},
        summaries={ALL: general} if list(experiment.corpus.kcs) == [ALL] else summaries,
        untrained=experiment.untrained,
        verdict=verdict,
        sections=experiment_sections(experiment, log.kc_names),
        general_summary=general,
        facts={
            "policies": experiment.policies,
            "draws": options.draws,
            "necr": experiment.necr(),
            "found_best": dict(experiment.found_best()),
            "feature_frequency": experiment.feature_frequency(),
            "constant_features": experiment.constant,
        },
        settings=asdict(options),
        notes=experiment.corpus.notes,
    )


def _summary(found: Search) -> Json:
    return {
        "words": describe(found.best.learned),
        **found.best.as_json(),
        "found_by": found.found_by,
        "policies": len(found.trials),
    }
