"""The judge's two principles: roles count, and nothing unread is dropped."""

import string

from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.answers.maths.notation import plain_symbols
from tutor.answers.strings import is_word

examples = settings(max_examples=300, deadline=None, derandomize=True, database=None)

THINGS = "insulin, the price, blood glucose, wolves, the sample variance, oxygen, the nucleus, demand, copper"
RELATIONS = """
    {} divided by {}; {} minus {}; {} per {}; the ratio of {} to {}; {} lowers {}; {} inhibits {}; {} eats {}
    {} causes {}; {} is caused by {}; {} is produced by {}; {} because of {}; {} depends on {}; {} before {}
    if {} then {}; {} if {}; {} only if {}; {} implies {}; the probability of {} given {}; all {} are {}
    {} is greater than {}; {} is smaller than {}; {} is denser than {}; {} > {}; {} is part of {}; {} in {}
    {} is converted into {}; from {} to {}; {} gives an electron to {}; {} takes heat from {}; {} of {}
    {} rises and {} falls; {} but not {}; {} without {}; {} then {}; {} is inside {}; {} is a kind of {}
    {} does not affect {}; more {} and less {}; {} moves toward {}; {} with respect to {}; {} makes {}
"""
relations = st.sampled_from([each.strip() for each in RELATIONS.strip().replace("\n", ";").split(";")])
pairs = st.lists(st.sampled_from(THINGS.split(", ")), min_size=2, max_size=2, unique=True)


@settings(examples, max_examples=600)
@given(relations, pairs, st.sampled_from(["{}", "i think {}", "its {}."]), st.booleans(), st.booleans())
def test_swapping_two_roles_is_never_right(judge, relation, pair, frame, is_named, is_choice):
    right, swapped = relation.format(*pair), relation.format(*reversed(pair))
    key = {"choice": ["no link", right], "right": [right]} if is_choice else {"text": [right]}
    question = "How are {} and {} related?".format(*pair) if is_named else ""
    assert judge(key, frame.format(right), question).verdict == "correct"
    assert judge(key, frame.format(swapped), question).verdict != "correct"


ANSWERS = [
    ({"number": "40 J"}, "it is 40 J"),
    ({"number": "0.25"}, "0.25"),
    ({"number": "0 J"}, "zero"),
    ({"interval": "3 m to 5 m"}, "3 to 5 m"),
    ({"formula": "E = m*g*h"}, "E = m g h"),
    ({"formula": "x > 3"}, "x > 3"),
    ({"choice": ["red light", "blue light"], "right": ["blue light"]}, "blue light"),
    ({"choice": ["red light", "blue light"], "right": ["blue light"]}, "b"),
    ({"text": ["heat flows from the coffee to the air"]}, "heat flows from the coffee to the air"),
    ({"text": ["natural selection"], "wrong": ["drift"]}, "natural selection"),
    ({"text": ["yes"], "wrong": ["no"]}, "yes"),
]
unknown_signs = st.characters(categories=["Sm", "Sk", "Pd", "Lm"], min_codepoint=128).filter(
    lambda sign: not plain_symbols(sign).isascii()
)
nonsense = st.text(string.ascii_lowercase, min_size=5, max_size=8).filter(
    lambda word: len(set(word)) > 3 and not is_word(word)
)
unknown_words = st.sampled_from(["hardly", "negated", "halved", "bogus", "refusing", "quasi", "excluding"])


@settings(examples, max_examples=600)
@given(st.sampled_from(ANSWERS), unknown_signs | nonsense | unknown_words, st.data())
def test_an_unknown_sign_or_word_is_never_dropped(judge, case, addition, data):
    key, answer = case
    words = answer.split()
    words.insert(data.draw(st.integers(0, len(words))), addition)
    assert judge(key, answer).verdict == "correct"
    assert judge(key, " ".join(words)).verdict != "correct"


@examples
@given(st.sampled_from(ANSWERS), unknown_signs, st.data())
def test_an_unknown_sign_leaves_an_answer_neither_right_nor_wrong(judge, case, sign, data):
    key, answer = case
    at = data.draw(st.integers(0, len(answer)))
    assert judge(key, answer[:at] + sign + answer[at:]).verdict == "unclear"
