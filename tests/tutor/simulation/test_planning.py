import numpy as np
import pytest

from tutor.simulation.planning import power, students_for


def test_half_a_standard_deviation_needs_the_textbook_64_in_each_arm():
    assert students_for(np.array([0.5]), 0.8) == 128
    assert power(np.array([0.5]), 64) == pytest.approx(0.5, abs=0.01)


def test_no_number_is_enough_if_round_one_often_fails():
    assert power(np.array([0.0]), 64) == pytest.approx(0.025)
    assert students_for(np.array([0.5, -0.1]), 0.8) is None
