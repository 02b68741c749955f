"""What must hold for every answer, however it is typed."""

import math
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tutor.answers import Judge, keys
from tutor.answers.maths import grammar

examples = settings(max_examples=150, deadline=None, derandomize=True, database=None)

KEYS = [
    {"number": "40 J"},
    {"number": "0 m/s"},
    {"number": "4"},
    {"formula": "W = F*s*cos(theta)", "symbols": ["W", "F", "s", "theta"]},
    {"formula": "KE1 + GPE1 = KE2 + GPE2"},
    {"formula": "m*g"},
    {"choice": ["gravity", "friction", "40 J", "m*g", "yes, both"], "right": ["gravity", "40 J"]},
    {"text": ["energy is conserved", "the joule"], "wrong": ["kinetic to thermal energy", "12 m"]},
    {"text": ["no"], "wrong": ["yes"]},
    {"text": [f"bulb {n} is in a closed path" for n in range(24)], "wrong": list("wxyz")},
]
PIECES = """
    0 1 2 40 .5 1e99 1e-99 1,000 , . ; + - * / ^ ** = ( ) ( ) | ? ! ' " \\ _ % ° ² ⁻¹ ½ √ Δ μ θ × − → $ { }
    J kg m s ms N km/h deg pi sqrt sin cos acos tan W F g KE1 GPE2 KE theta x a b d half twice hundred point
    not no yes or and but because so to than of per is it the idk maybe wait energy gravity conserved all both
"""
soup = st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " ", " "])), max_size=14)
any_text = st.text(max_size=40) | soup.map(lambda pieces: "".join(map("".join, pieces)))


@pytest.mark.parametrize("key", KEYS, ids=str)
@examples
@given(any_text)
def test_any_text_gets_a_verdict(judge, key, text):
    judgement = judge(key, text, "Is it so?")
    assert judgement.verdict in ("correct", "incomplete", "wrong", "dont_know", "unclear")
    assert judgement.feedback or judgement.verdict != "unclear"
    assert (judgement.feedback + judgement.reading).isprintable()


@examples
@given(any_text)
def test_any_text_may_be_put_to_the_calculator_or_looked_up(text):
    plain = Judge()
    assert (plain.calculate(text) or "").isprintable()
    assert plain.is_question(text) in (True, False)
    assert all(plain.terms(text))


@examples
@given(st.integers(1, 999), st.integers(1, 999), st.sampled_from("+-*/"))
def test_the_judge_accepts_what_the_calculator_gives(judge, first, second, sign):
    working, _, result = Judge().calculate(f"what is {first} J {sign} {second} J?").partition(" = ")
    assert judge({"number": result}, working).verdict == "correct"


def _scientific(layout, digits=str):
    return lambda value: layout.format(value.scaleb(-value.adjusted()), digits(value.adjusted()))


def _raised(power):
    return str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


NUMERALS = [
    lambda value: f"{value:f}",
    lambda value: f"{value:,f}",
    lambda value: f"{value:,f}".replace(",", " "),
    lambda value: f"{value:.12f}".replace(".", ","),
    lambda value: f"{value:f}".replace("-", "−"),
    lambda value: f"{value:f}".replace("-", "minus "),
    lambda value: f"{value * 4:f}/4",
    lambda value: f"({value + 7:f} - 7)",
    lambda value: f"2*{value / 2:f} = {value:f}",
    _scientific("{}e{}"),
    _scientific("{} E{}"),
    _scientific("{}*10^{}"),
    _scientific("{} x 10^({})"),
    _scientific("{}×10{}", _raised),
]
UNITS = {
    "J": {"J": 1, "joules": 1, "kJ": 1000, "mJ": "0.001", "N m": 1, "Nm": 1, "kg·m²/s²": 1, "Wh": 3600},
    "m/s": {"m/s": 1, "ms^-1": 1, "meters per second": 1, "cm/s": "0.01", "ft/s": "0.3048"},
    "N/m": {"N/m": 1, "N/cm": 100, "kg/s^2": 1, "Nm^-1": 1},
    "A": {"A": 1, "mA": "0.001", "amps": 1},
}
FRAMES = [
    "{}",
    "X = {}",
    "i think it's {}?",
    "ugh {}.",
    "{} because I said so",
    "the answer is {}, obviously",
]


@st.composite
def typed_values(draw):
    """A value in SI units, its unit, and one way to type it."""
    value = Decimal(draw(st.integers(-99999, 99999).filter(bool))).scaleb(draw(st.integers(-6, 4)))
    unit = draw(st.sampled_from(list(UNITS)))
    spelling, size = draw(st.sampled_from(list(UNITS[unit].items())))
    amount = f"{draw(st.sampled_from(NUMERALS))(value)}{draw(st.sampled_from(['', ' ']))}{spelling}"
    return float(value * Decimal(size)), unit, draw(st.sampled_from(FRAMES)).format(amount)


@settings(examples, max_examples=600)
@given(typed_values(), st.sampled_from([0, 0.01, 0.1]), st.floats(-0.99, 0.99))
def test_a_value_within_the_tolerance_is_accepted_in_any_form(judge, typed, tolerance, share):
    value, unit, answer = typed
    key = {"number": f"{value / (1 + share * tolerance)!r} {unit}", "tolerance": tolerance}
    assert judge(key, answer).verdict == "correct"


@settings(examples, max_examples=600)
@given(typed_values(), st.sampled_from([0.001, 0.05, 0.1]), st.floats(1.01, 9) | st.floats(-9, -1.01))
def test_a_value_outside_the_tolerance_is_never_accepted(judge, typed, tolerance, share):
    value, unit, answer = typed
    key = {"number": f"{value / (1 + share * tolerance)!r} {unit}", "tolerance": tolerance}
    assert judge(key, answer).verdict in ("wrong", "unclear")


@examples
@given(typed_values(), st.sampled_from([-1, 10, 0.1, 1000, 0.001]))
def test_a_slip_of_sign_or_scale_is_never_accepted(judge, typed, factor):
    value, unit, answer = typed
    assert judge({"number": f"{value * factor!r} {unit}"}, answer).verdict in ("wrong", "unclear")


@examples
@given(st.integers(1000, 9999), st.integers(-6, 3), st.sampled_from([2, 3]), st.sampled_from([-1, 0, 1]))
def test_by_default_only_the_correct_rounding_extends_the_tolerance(judge, digits, power, figures, miss):
    exact = Decimal(digits).scaleb(power)
    step = Decimal(1).scaleb(exact.adjusted() + 1 - figures)
    typed = exact.quantize(step, ROUND_HALF_UP) + miss * step
    assume(abs(typed - exact) != step / 2 and (figures == 2 or typed / step % 10))
    is_right = miss == 0 or abs(typed - exact) <= exact / 100
    assert (judge({"number": f"{exact} J"}, f"{typed:e} J").verdict == "correct") == is_right


@examples
@given(st.permutations(["m", "g", "h^2", "3"]), st.sampled_from(["*", " * ", "·", ")("]), st.integers(2, 9))
def test_a_product_is_right_in_any_order_and_wrong_when_scaled(judge, factors, sign, scale):
    key, product = {"formula": "U = 3*m*g*h^2"}, f"({sign.join(factors)})"
    assert judge(key, product).verdict == "correct"
    assert judge(key, f"{scale}{product} = {scale}U").verdict == "correct"
    assert judge(key, f"U = {scale}{product}").verdict == "wrong"
    assert judge(key, f"{product} = {product}").verdict == "wrong"


@examples
@given(
    st.lists(st.sampled_from("abcde"), min_size=1, unique=True), st.sampled_from([",", ", ", " ", " and "])
)
def test_only_the_right_letters_are_accepted(judge, letters, separator):
    key = {"choice": ["red", "green", "blue", "black", "white"], "right": ["green", "black"]}
    assert (judge(key, separator.join(letters)).verdict == "correct") == (set(letters) == {"b", "d"})


def _nested(depth):
    return "(" * depth + "40" + ")" * depth + " J"


@pytest.mark.parametrize(
    ("within", "beyond"),
    [
        ("40 J".ljust(keys.MAX_LENGTH), "40 J".ljust(keys.MAX_LENGTH + 1)),
        (_nested(grammar.MAX_NESTING), _nested(grammar.MAX_NESTING + 1)),
        (f"40*1^{grammar.MAX_EXPONENT} J", f"40*1^{grammar.MAX_EXPONENT + 1} J"),
        ("1*" * (grammar.MAX_TOKENS // 2 - 1) + "40 J", "1*" * (grammar.MAX_TOKENS // 2) + "40 J"),
    ],
    ids=["length", "nesting", "exponent", "tokens"],
)
def test_past_a_limit_the_verdict_is_unclear(judge, within, beyond):
    assert judge({"number": "40 J"}, within).verdict == "correct"
    assert judge({"number": "40 J"}, beyond).verdict == "unclear"


@pytest.mark.parametrize("key", KEYS, ids=str)
@pytest.mark.parametrize("piece", ["(", "-", "2^", "sqrt ", "not ", "m", "9", "a,", "½", "ﷺ"])
def test_long_repetitions_are_not_accepted(judge, key, piece):
    for length in (140, keys.MAX_LENGTH - 1, 10**6):
        assert judge(key, piece * math.floor(length / len(piece)) + "7").verdict != "correct"
