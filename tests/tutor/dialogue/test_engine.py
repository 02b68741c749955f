from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.runtime.features import feature_values
from policies.runtime.tactics import ACTIONS, Always, Choice
from tests.students import dialogue_for, of_kind, play
from tutor.dialogue import events, phrases
from tutor.dialogue.marker import Marker, fallback_options, read_cues


class Fixed:
    def __init__(self, **actions):
        self.actions = {"elicit_tell": "elicit", "feedback": "simple", "follow_up": "none"} | actions

    def choose(self, kind, kcs, features, earlier=()):
        return Choice({self.actions[kind]: 1.0}, "fixed")


@pytest.fixture
def at(small_course):
    def reach(item, tactics=None, **options):
        dialogue = dialogue_for(small_course, tactics or Always("elicit"), **options)
        play(dialogue, until=lambda state: state.item.id == item)
        return dialogue

    return reach


def send(dialogue, text):
    """The stored line, and what the tutor says by role."""
    batch = dialogue.reply(text, dialogue.state.last_time + 10).events
    [line] = of_kind(batch, events.Typed)
    return line, [(said.role, said.as_text) for said in of_kind(batch, events.Said)]


def test_a_wrong_answer_gets_its_feedback_a_hint_another_try_and_then_the_answer(at):
    dialogue = at("torch/current")
    line, said = send(dialogue, "72 A")
    assert (line.verdict, line.attempt) == ("wrong", 1)
    assert said == [
        ("wrong", phrases.WRONG),
        ("feedback", "You multiplied."),
        ("hint", "Solve the law for the current."),
    ]
    line, said = send(dialogue, "72 A")
    assert line.attempt == 2
    assert said[:2] == [("wrong", phrases.WRONG), ("tell", "The current is 0.5 A.")]


def test_two_misses_open_the_remedial_and_the_problem_goes_on_after_it(at):
    dialogue = at("torch/current")
    send(dialogue, "?"), send(dialogue, "?")
    assert dialogue.state.item.id == "remedial/dividing/current"
    _, said = send(dialogue, "2 A")
    assert ("note", phrases.BACK_TO_PROBLEM) in said
    assert dialogue.state.item.id == "torch/needed"


@pytest.mark.parametrize(("unit", "verdict"), [("A", "correct"), ("volts", "wrong"), ("?", "dont_know")])
def test_a_missing_unit_may_be_supplied_alone(at, unit, verdict):
    dialogue = at("torch/current")
    assert send(dialogue, "0.5")[0].reason == "missing_unit"
    assert send(dialogue, unit)[0].verdict == verdict


def test_an_unclear_answer_is_asked_again_twice_and_never_marked(at):
    dialogue = at("torch/power")
    marked = feature_values(dialogue.state.history, "POWER")["kc_correct_share"]
    outcomes = [send(dialogue, "zxcv bnm")[0].outcome for _ in range(3)]
    assert outcomes == [events.REPEAT, events.REPEAT, events.SETTLE]
    assert feature_values(dialogue.state.history, "POWER")["kc_correct_share"] == marked == 1


def test_words_that_are_not_understood_lead_to_choices_and_the_log_says_so(at):
    dialogue = at("torch/needed")
    options = fallback_options(dialogue.state.item.question)
    assert "options" not in dict(send(dialogue, "zxcv")[1])
    assert "the resistance" in dict(send(dialogue, "zxcv")[1])["options"]
    line, _ = send(dialogue, "abc"[options.index("the voltage")])
    assert (line.verdict, line.chosen, line.attempt) == ("correct", True, 1)
    assert send(at("torch/needed"), "voltage")[0].chosen is False


@pytest.mark.parametrize(("text", "score"), [("4000 mA", 1), ("4", 0.5), ("5 A", 0), ("5", 0), ("skip", 0)])
def test_a_test_scores_without_feedback(at, text, score):
    line, said = send(at("pretest:test/heater/current"), text)
    assert line.score == score
    assert [role for role, _ in said] == ["heading", "text", "ask"]


def test_a_tell_waits_and_is_not_marked(at):
    dialogue = at("torch/current", Always("tell"))
    assert dialogue.state.shown == [events.Said("tell", "The current is 0.5 A.")]
    line, _ = send(dialogue, "72 A")
    assert not isinstance(line, events.Answered) and dialogue.state.item.id == "torch/needed"


@pytest.mark.parametrize(
    ("form", "roles"),
    [("simple", ["right", "tell"]), ("elaborated", ["tell", "tell"]), ("both", ["right", "tell", "tell"])],
)
def test_the_feedback_decision_is_carried_out(at, form, roles):
    _, said = send(at("torch/current", Fixed(feedback=form), kinds=tuple(ACTIONS)), "0.5 A")
    assert [role for role, _ in said] == [*roles, "ask"]


@pytest.mark.parametrize("action", ["elicit", "tell"])
@pytest.mark.parametrize(
    ("form", "asked"), [("short", ["short"]), ("why", ["why"]), ("both", ["short", "why"]), ("none", [])]
)
def test_the_follow_up_decision_is_carried_out(small_course, action, form, asked):
    log = play(dialogue_for(small_course, Fixed(elicit_tell=action, follow_up=form), tuple(ACTIONS)))
    entered = [each.item for each in of_kind(log, events.Entered)]
    assert [item.rpartition("/")[2] for item in entered if item.startswith("torch/current/")] == asked


def test_consent_comes_first_and_can_be_given_after_a_refusal(at):
    dialogue = at("consent", consent="We keep your answers.")
    assert send(dialogue, "")[0].outcome == events.REPEAT
    assert send(dialogue, "No.")[0].outcome == events.DECLINE
    assert (dialogue.state.stage, dialogue.waiting) == ("declined", False)
    dialogue.open(10_000)
    assert isinstance(send(dialogue, "Yes")[0], events.Consented)
    assert dialogue.state.stage == "textbook"


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.text() | st.sampled_from(["?", "0.5", "a", "1 A", "V"]), min_size=1, max_size=5))
def test_no_input_leaves_a_student_stuck(small_course, lines):
    dialogue = dialogue_for(small_course, Fixed(follow_up="both"), tuple(ACTIONS), Marker(small_course))
    dialogue.open(0)
    for turn in range(4 * (len(dialogue.state.agenda.by_id) + 1)):
        if dialogue.waiting:
            dialogue.reply(lines[turn % len(lines)], turn)
    assert dialogue.state.stage == "done"


@pytest.mark.parametrize(
    ("text", "cues"),
    [
        ("40 J", (0, 0)),
        ("40 J?", (-1, 0)),
        ("I’m not sure", (-1, 0)),
        ("Definitely b", (1, 0)),
        ("ugh b", (0, 1)),
    ],
)
def test_cues(text, cues):
    assert read_cues(text) == cues


def test_a_quick_dialogue_logs_what_the_librarys_machine_does(small_course):
    def log(quick):
        lines = cycle(["", "?", "why?", "zxcv", "b", "0.5 A", "zxcv"])
        return play(dialogue_for(small_course, kinds=tuple(ACTIONS), quick=quick), lambda state: next(lines))

    assert log(True) == log(False) and of_kind(log(True), events.Asked)
