import numpy as np

from policies.mdp.description import describe
from policies.mdp.fit import LearnedPolicy
from policies.runtime.table import Cut, Table


def words(features, best, visits=None, actions=("elicit", "tell")):
    table = Table(features, (Cut("above", (0.5,)),) * len(features), actions, best)
    tried = np.tile(visits or [10] * len(best), (len(actions), 1))
    return describe(LearnedPolicy(table, tried, 10, len(best)))


def test_the_tutors_features_are_put_in_words():
    assert words(("discussing",), {"0": ("elicit",), "1": ("tell",)}) == (
        "Elicit while solving; otherwise tell."
    )


def test_another_tutors_actions_are_quoted():
    said = words(("level",), {"0": ("we",), "1": ("we",)}, actions=("ps", "we"))
    assert said == 'Always choose "we".'


def test_a_sketch_says_how_far_the_table_agrees():
    best = {"0:0:0": ("tell",), "0:1:1": ("tell",), "0:0:1": ("elicit",)}
    assert words(("a", "b", "c"), best, [60, 39, 1]) == (
        "Roughly: always tell. The full table agrees on 99% of logged decisions."
    )


def test_a_table_that_two_questions_cannot_sketch_says_so():
    parity = {":".join(f"{n:03b}"): (("elicit", "tell")[n.bit_count() % 2],) for n in range(8)}
    assert words(("a", "b", "c"), parity).startswith("No short rule fits well.")


def test_a_table_of_ties_prefers_nothing():
    assert "every decision is random" in words(("a",), {"0": ("elicit", "tell")})
