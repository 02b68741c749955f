"""R_VALUES are what agreement.R printed, under R 4.2.2, for the exports that `exported` writes."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from policies.effects.regression import holm
from policies.tables import Export
from tests.policies.results.studies import figures_of, modelled

# By the number of sites. An outcome has its difference, the ends of its interval, and p.
R_VALUES = {
    1: {
        "post": [0.0428641479838, -0.0367732405937, 0.122501536561, 0.284708544457],
        "delayed": [0.0826596413385, -0.020712800986, 0.186032083663, 0.113279822989],
        "time": [-2.19959472636, -6.86512753206, 2.46593807933, 0.34807048705],
        "alpha": [0.772306225701],
    },
    2: {
        "post": [0.0514488828382, -0.00680418396838, 0.109701949645, 0.0826576808071],
        "delayed": [0.0612866190898, -0.015357339406, 0.137930577586, 0.11464549484],
        "time": [-0.498215741907, -4.40862265557, 3.41219117175, 0.800551480492],
        "alpha": [0.814591794657],
    },
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    exports = {}
    for site, (n, mean) in enumerate([(96, 0), (60, 0.8)]):
        arms = {"policy-1": 0.4, "coin": 0, "always-tell": 0.1}
        export = Export(*modelled(site, n, arms, mean, dropout=0.1, bank=0, study=f"site {site}"))
        people = export.frames["participants"]
        people.loc[people["student"].isin(["s0", "s1", "s2"]), "excluded"] = 1
        exports[folder := tmp_path_factory.mktemp("export")] = export
        for name, frame in export.frames.items():
            frame.to_csv(folder / f"{name}.csv", index=False)
    return exports


@pytest.mark.parametrize("sites", [1, 2])
def test_the_outcomes_and_the_reliability_agree_with_r(exported, sites):
    results = figures_of(*list(exported.values())[:sites])
    ours = {
        "alpha": [each.alpha for each in results.reliability if (each.stage, each.form) == ("posttest", "A")]
    }
    for name in ("post", "delayed", "time"):
        effect = getattr(results.comparisons[0], name, results.comparisons[0]).effect
        ours[name] = [effect.difference, effect.low, effect.high, effect.p]
    assert ours == {name: approx(values, rel=1e-9) for name, values in R_VALUES[sites].items()}


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not on PATH")
@pytest.mark.parametrize("sites", [1, 2])
def test_r_still_gives_the_recorded_values(exported, sites):
    command = [
        "Rscript",
        Path(__file__).with_name("agreement.R"),
        "policy-1",
        "coin",
        *list(exported)[:sites],
    ]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    printed = {name: list(map(float, values)) for name, *values in map(str.split, lines)}
    assert printed == {name: approx(values, rel=1e-9) for name, values in R_VALUES[sites].items()}


def test_holms_correction_agrees_with_p_adjust():
    assert holm(np.array([0.04, 0.011, 0.6, 0.01, 0.7])) == approx([0.12, 0.05, 1, 0.05, 1])
