"""An option's identity never depends on its text."""

import asyncio
import io
from dataclasses import replace
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.runtime.tactics import Always
from tests.students import Kept, dialogue_for, of_kind, play
from tutor.answers import ChoiceKey
from tutor.course.protocol import SurveyQuestion, practice_protocol
from tutor.dialogue import events
from tutor.dialogue.conversation import Conversation, converse
from tutor.dialogue.options import read_response
from tutor.terminal.plain import Lines

AWKWARD = [
    "A",
    "B",
    "a",
    "b",
    "c",
    "I",
    "i",
    "a, b",
    "b) A",
    "(a)",
    "1",
    "2",
    "Pass",
    "skip",
    "/skip",
    "?",
    "quit",
]
AWKWARD += ["/quit", "I don't know", "hint", "why?", "I took none", "yes", "no", "...", "help"]
TEXTS = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8).map(str.strip).filter(bool)
OPTIONS = st.lists(TEXTS, min_size=2, max_size=10, unique=True)
SETTINGS = settings(max_examples=80, deadline=None, derandomize=True)


def typed_at_a_terminal(dialogue, line):
    """Returns the event that the line is stored as."""
    kept = Kept()
    asyncio.run(converse(Conversation(dialogue, kept), Lines(io.StringIO(f"{line}\n"), io.StringIO())))
    return of_kind(kept, events.Typed)[0]


def surveyed(course, options):
    question = SurveyQuestion("q", "choice", "Which?", options=tuple(options))
    protocol = replace(practice_protocol(course), stages=("before", "training"), before=(question,))
    return dialogue_for(course, protocol=protocol)


def asked(course, options, right):
    problem, key = course.problems[0], ChoiceKey({"choice": options, "right": right})
    question = replace(problem.steps[0].question, key=key, answer=key.model_answer, mistakes=())
    problem = replace(problem, steps=(replace(problem.steps[0], question=question),))
    dialogue = dialogue_for(replace(course, problems=(problem,)), Always("elicit"), training_only=True)
    play(dialogue, until=lambda state: state.mode == "asking")
    return dialogue


@SETTINGS
@given(OPTIONS, st.data())
def test_a_questionnaire_stores_the_option_at_the_position_picked(small_course, options, data):
    at = data.draw(st.integers(0, len(options) - 1))
    assert typed_at_a_terminal(surveyed(small_course, options), ascii_lowercase[at]).response == options[at]


@SETTINGS
@given(OPTIONS, st.data())
def test_the_course_marks_the_options_at_the_positions_picked(small_course, options, data):
    positions = st.sets(st.integers(0, len(options) - 1), min_size=1, max_size=2)
    right, pick = data.draw(positions), data.draw(positions)
    dialogue = asked(small_course, options, [options[at] for at in right])
    line = typed_at_a_terminal(dialogue, ", ".join(ascii_lowercase[at] for at in pick))
    assert line.verdict == ("correct" if pick == right else "incomplete" if pick < right else "wrong")


@SETTINGS
@given(OPTIONS)
def test_the_escapes_pick_no_option(small_course, options):
    assert typed_at_a_terminal(surveyed(small_course, options), "/skip").response == ""
    assert typed_at_a_terminal(asked(small_course, options, options[:1]), "?").verdict == "dont_know"


@pytest.mark.parametrize("word", ["Pass", "Skip", "Quit"])
def test_an_option_may_be_typed_whatever_it_is_called(small_course, word):
    assert typed_at_a_terminal(surveyed(small_course, ["Fail", word]), word.lower()).response == word
    assert typed_at_a_terminal(asked(small_course, ["Fail", word], [word]), word).verdict == "correct"


def test_a_line_that_is_one_options_text_and_anothers_letter_is_asked_again(small_course):
    options = ["I took none", "A", "B", "C"]
    assert typed_at_a_terminal(surveyed(small_course, options), "A").outcome == events.REPEAT
    assert typed_at_a_terminal(asked(small_course, options, ["A"]), "A").outcome == events.REPEAT


def test_pass_is_an_answer_to_a_question_that_wants_words():
    assert read_response(SurveyQuestion("q", "text", "Your last grade?"), "pass") == "pass"


def test_a_missed_option_is_marked_as_tried(small_course):
    turn = Conversation(asked(small_course, ["up", "down", "across"], ["up"])).take("b")
    assert [option.tried for option in turn.prompt.options] == [False, True, False]
