import numpy as np
import pytest
from pytest import approx
from scipy.special import ndtri

from policies.results import Results
from policies.results.looks import Round
from tests.policies.results.studies import CLOSED, arm, figures, said, study
from tests.policies.results.test_results import SPLIT


def levels(sizes, planned):
    return [
        Round("split", planned, planned, tuple(sizes[:count]), planned, False, True).level
        for count in range(1, len(sizes) + 1)
    ]


def test_five_equal_looks_have_the_published_boundaries():
    """These are the usual tabled values for O'Brien and Fleming's function, at 2.5% on each side."""
    assert -ndtri(np.array(levels([20, 40, 60, 80, 100], 100)) / 2) == approx(
        [4.88, 3.36, 2.68, 2.29, 2.03], abs=0.01
    )


@pytest.mark.parametrize("planned", [None, 24, 64, 128])
def test_stopping_at_any_look_keeps_the_error_rate(planned):
    sizes = np.arange(24, 129, 8)
    steps = np.random.default_rng(0).normal(size=(200_000, len(sizes))) * np.diff(sizes, prepend=0) ** 0.5
    passed = abs(steps.cumsum(axis=1)) / sizes**0.5 > -ndtri(np.array(levels(sizes, planned)) / 2)
    assert 0.045 < passed.any(axis=1).mean() < 0.052


def look(finishers):
    return {"command": "results", "finishers": finishers, "closed": False, "planned": 60}


def test_no_finding_is_stated_before_the_planned_size_or_the_close():
    results = Results([study(SPLIT, closed=None, last_phase={"planned": 14})])
    (each,) = figures(results).comparisons
    assert each.effect.p < 0.02
    assert {each.finding, each.time.finding, each.kcs[0].finding} <= {"interim", "not estimable"}
    assert "13 of the planned 14" in said(results)
    for text in (said(results), results.page(), results.paper()["paper.tex"].decode()):
        assert "nterim" in text
        assert "scored higher" not in text
    for done in (
        study(SPLIT, closed=None, last_phase={"planned": 13}),
        study(SPLIT, last_phase={"planned": 14}),
    ):
        (each,) = figures(Results([done])).comparisons
        assert (each.finding, each.level) == ("higher", 0.05)


@pytest.mark.parametrize(("planned", "closed"), [(60, CLOSED), (13, None)])
def test_closing_or_cutting_the_plan_on_a_lucky_look_finds_nothing(planned, closed):
    results = Results(
        [study(SPLIT, closed=closed, last_phase={"planned": planned, "looks": [look(8), look(13)]})]
    )
    assert results.sites.comparisons[0].post.finding == "inconclusive"
    assert "After correction for the number of looks" in said(results)
    assert "2 looks at its results, this one included, with 8 and 13 finishers" in " ".join(results.methods)
    assert ("set after a look, in place of 60" in " ".join(results.methods)) == (planned == 13)


def test_round_one_is_interim_only_until_round_two_begins():
    first = arm(1, "rules", [(0.1, 0.3), (0.2, 0.5)])
    for people, interim in ((first, True), (first + SPLIT, False)):
        export = study(people, closed=None)
        export.manifest["phases"][0]["planned"] = 64
        assert figures(Results([export])).interim == interim
