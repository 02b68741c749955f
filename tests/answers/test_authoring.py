import pint
import pytest

from tutor.answers import ExpressionError, evaluate, read_quantity, unit_size
from tutor.answers.maths import units

GIVENS = {"m": read_quantity("500 g"), "v": read_quantity("36 km/h"), "theta": read_quantity("60 deg")}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0.5*m*v^2", "25 J"),
        ("v*cos(theta)", "5 m/s"),
        ("sqrt(v^2)", "10 m/s"),
        ("-2^2", "-4"),
        ("2^3^2", "512"),
        ("8/2*4", "16"),
        ("acos(0.5)", "60 deg"),
        ("0.1 + 0.2 - 0.3", "0"),
    ],
)
def test_an_expression_has_its_value_and_dimension(expression, expected):
    assert evaluate(expression, GIVENS).is_close(read_quantity(expected))


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("m + v", "cannot add"),
        ("m*g", "'g' is not defined"),
        ("cos(m)", "needs an angle"),
        ("m/0", "divides by zero"),
        ("sqrt(-v)", "root of a negative"),
        ("(m", "brackets"),
        ("m *", "stops before"),
    ],
)
def test_a_faulty_expression_is_refused_with_its_cause(expression, cause):
    with pytest.raises(ExpressionError, match=cause):
        evaluate(expression, GIVENS)


def test_a_mistake_may_add_unlike_things():
    assert evaluate("m + v", GIVENS, check_units=False).value == pytest.approx(10.5)


def test_an_author_s_unit_is_never_guessed():
    with pytest.raises(ExpressionError, match="not a known unit"):
        unit_size("jules")


def test_every_symbol_has_the_size_that_pint_gives_it():
    registry = pint.UnitRegistry()
    for symbol in units.SYMBOLS.keys() - {"Cal", "mcal", "ucal", "AU"}:
        one = (registry.Quantity(1.0, symbol) - registry.Quantity(0.0, symbol)).to_base_units()
        assert units.size(symbol).value == pytest.approx(one.magnitude, rel=1e-9, abs=0), symbol


def test_every_word_has_the_dimension_that_pint_gives_it():
    for word, (_, name) in units.WORDS.items():
        assert units.size(word).dimension == units.by_pint(name).dimension, word
