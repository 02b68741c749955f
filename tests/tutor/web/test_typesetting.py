import re
from html import unescape
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.web.mathml import GREEK, SIGNS, typeset
from tutor.web.prose import Typesetter, linked

TYPED = {shown: typed for typed, shown in (GREEK | SIGNS).items()} | {
    "⋅": "*",
    "×": "*",
    "°": "deg",
    "′": "'",
}


def read_back(element):
    """Gives the text that a page's element stands for, with {} around what a layout groups."""
    parts = [read_back(child) + (child.tail or "") for child in element]
    shapes = {"msup": "{}^{{{}}}", "msqrt": "sqrt{{{}}}", "mfrac": "{{{{{}}}/{{{}}}}}"}
    return (
        shapes[element.tag].format(*parts) if element.tag in shapes else (element.text or "") + "".join(parts)
    )


def as_typed(html):
    return "".join(TYPED.get(each, each) for each in read_back(ElementTree.fromstring(f"<p>{html}</p>")))


def bare(text):
    return re.sub(r"[\s(){}_]", "", text)


def texts_of(course):
    yield from (page.text for page in course.textbook)
    yield from (part.statement for part in course.test)
    yield from course.terms.values()
    for problem in course.problems:
        yield from (problem.statement, *problem.givens)
    for step in course.all_steps():
        yield from (step.say, step.finds, step.explain)
    for question in course.questions.values():
        yield from (question.ask, question.tell, *question.hints, *question.key.get("choice", ()))
        yield from (mistake.reply for mistake in question.mistakes)


def test_no_text_of_the_course_changes_and_its_formulas_are_set(course):
    typesetter, left_plain = Typesetter(course), []
    for text in set(texts_of(course)):
        html = typesetter.text(text)
        assert bare(as_typed(html)) == bare(text)
        outside = unescape(re.sub(r"<(math|pre).*?</\1>|<.*?>", "#", html, flags=re.DOTALL))
        left_plain += [text] * bool(re.search(r"(?<!\))[*^]|sqrt\(", outside) and "typ" not in text.lower())
    assert left_plain == []


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("KE2 = (1/2)*m*v2^2", "KE2={{1}/{2}}*m*v2^{2}"),
        ("sqrt(2 * 58.8 J / 0.75 kg) = 12.52 m/s", "sqrt{2*58.8J/0.75kg}=12.52m/s"),
        ("(3 m/s)^2 - x^(n + 1)", "(3m/s)^{2}-x^{n+1}"),
        ("a/(b*c) + (1/2)^2", "a/(b*c)+({{1}/{2}})^{2}"),
        ("3*10^8 m/s", "3*10^{8}m/s"),
        ("-x^2", "-x^{2}"),
    ],
)
def test_brackets_go_only_where_the_layout_takes_their_place(text, shape):
    assert as_typed(typeset(text)) == shape


def test_a_reading_shows_what_is_divided_by_what():
    assert as_typed(typeset("1/2 * m", stacked=True)) == "{{1}/{2}}*m"
    assert as_typed(typeset("1/(2 * m)", stacked=True)) == "{{1}/{2*m}}"


@pytest.mark.parametrize(
    "text",
    ["A 2 kg brick, 3-4 m up.", "Part (a) and/or the ball-Earth pair", "On 2026-12-31, I left.", "5 m/s"],
)
def test_prose_stays_prose(text):
    assert typeset(text) == text


@pytest.mark.parametrize("around", ["[terms]({}).", "Link:{};", '"{}",', "'{}'", "[{}]", "Seen {}?"])
@pytest.mark.parametrize("address", ["https://lab.example/@us?to=https://b.example", "ask@lab.example"])
def test_an_address_is_a_link_whatever_stands_beside_it(around, address):
    html = linked(text := around.format(address))
    assert html.striptags() == text and re.findall('href="(?:mailto:)?(.*?)"', html) == [address]


def test_units_are_upright_and_symbols_are_not():
    assert re.findall(r"<mi( [^>]*)?>m<", typeset("m*g = 2 kg * 9.8 m/s^2")) == ["", ' mathvariant="normal"']


def test_a_sentence_about_typing_keeps_the_keys(course):
    assert Typesetter(course).line("Type x^2 for a square. So v^2 grows.").count("<math") == 1


PIECES = [
    *"()|^*/+-=<>&\"' .,_",
    " - ",
    "sqrt(",
    "cos",
    "theta",
    "v1",
    "m",
    "2",
    "0.5",
    " kg",
    " deg",
    "<b>",
    "é",
]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.booleans())
def test_any_text_keeps_its_characters_and_adds_no_markup(text, stacked):
    html = typeset(text, stacked=stacked)
    assert bare(as_typed(html)) == bare(text)
    assert "<b>" not in html


@pytest.mark.parametrize(
    "text", ["(" * 2000, "x^" * 1000, "|" * 2000, "x*" * 1000, "1/" * 5000], ids=range(5)
)
def test_the_longest_lines_are_set(text):
    assert typeset(text, stacked=True)
