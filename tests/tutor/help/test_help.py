import re
from dataclasses import replace

import pytest

from policies.runtime.features import feature_values
from policies.runtime.tactics import Always
from tests.benchmarks.questions import AFTER_WRONG, QUESTIONS, cases, put
from tests.students import Kept, dialogue_for, of_kind, play
from tutor.dialogue import events
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.marker import Marker
from tutor.dialogue.phrases import WRONG_REASON
from tutor.help import asks_for_help, phrases

SPEED = "dropped-wrench/speed-at-platform"


@pytest.fixture(scope="module")
def at(course):
    marker = Marker(course)

    def reach(item, action="elicit", **options):
        dialogue = dialogue_for(course, Always(action), marker=marker, **options or {"training_only": True})
        play(dialogue, until=lambda state: item in (state.item.id, state.mode))
        return Conversation(dialogue, log := Kept(), clock=lambda: dialogue.state.last_time + 5), log

    return reach


def said(turn, *roles):
    return " ".join(block.text for block in turn.blocks if block.role in roles)


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("what does isolated mean?", "no force from outside"),
        ("why?", "v2 = sqrt(2*KE2/m)"),
        ("explain that again", "The idea behind it"),
        ("go back", "KE2 = 147 J - 88.2 J"),
        ("what was KE2 again", "KE2 = 58.8 J"),
        ("whats the mass", "0.75 kg"),
        ("what is 2 * 58.8 J / 0.75 kg?", "156.8"),
        ("/calc 3*4.5", "13.5"),
        ("2*58.8/0.75?", "156.8"),
        ("/ask 12.52 m/s", ""),
        ("which formula do i use", "Double KE2"),
    ],
)
def test_a_question_is_answered_logged_and_not_graded(at, question, reply):
    conversation, log = at(SPEED)
    state = conversation.state
    before = feature_values(state.history, state.item.kcs[0])
    for _ in range(4):
        turn = conversation.take(question)
        assert said(turn, "ask") == state.item.question.ask
    after = feature_values(state.history, state.item.kcs[0])
    assert {name for name in before if before[name] != after[name] and "seconds" not in name} == set()
    assert len(of_kind(log, events.Asked)) == 4 and not of_kind(log, events.Answered)
    assert reply in " ".join(block.text for block in of_kind(log, events.Said))
    conversation.take("is it 12.5 m/s?")
    assert [(line.verdict, line.attempt) for line in of_kind(log, events.Answered)] == [("correct", 1)]


def test_a_question_at_a_tell_gets_the_same_reply_and_does_not_go_on(at):
    told, asked = at(SPEED, "tell")[0], at(SPEED)[0]
    replies = [said(each.take("what does isolated mean?"), "help") for each in (told, asked)]
    assert replies[0] == replies[1] != "" and told.state.item.id == SPEED


def test_in_a_test_only_the_calculator_answers(at):
    conversation, log = at("testing", training_only=False)
    part = conversation.state.item
    for _ in range(3):
        assert said(conversation.take("what is kinetic energy?"), "help") == phrases.NO_HELP_IN_TEST
    assert "29.4" in said(conversation.take("what is 3 * 9.8?"), "help")
    assert conversation.state.item is part and not of_kind(log, events.Answered)


def test_asking_a_steps_own_question_back_never_gets_its_number_or_formula(course):
    dialogue = dialogue_for(course, Always("elicit"), training_only=True)
    conversation, leaks, asked = Conversation(dialogue, clock=lambda: dialogue.state.last_time or 0), [], 0
    conversation.start()
    while dialogue.waiting:
        item = dialogue.state.item
        if item.question and item.question.key.keys() & {"number", "formula"}:
            reply, asked = said(conversation.take(f"/ask {item.question.ask}"), "help"), asked + 1
            seen = " ".join([item.problem.statement, *item.problem.givens, *dialogue.state.found])
            answer = item.question.answer
            if re.search(rf"(?<![\w.]){re.escape(answer)}(?![\w/*^])", reply) and answer not in seen:
                leaks.append((item.id, reply))
        conversation.take(item.question.answer if item.question else "")
    assert asked > 150 and leaks == []


@pytest.mark.parametrize(
    ("step", "question", "wanted", "unwanted"),
    [
        ("dropped-wrench/conservation-equation", "couldnt i use kinmatics", "kinematics gives", "Put every"),
        ("dropped-wrench/choose-system", "why include the earth?", phrases.WITHHELD, "both of them"),
        ("dropped-wrench/energy-unit", "why include the earth?", "both of them", phrases.WITHHELD),
        ("dropped-wrench/gpe-formula", "whats the formula for GPE", phrases.WITHHELD, "m*g*h"),
        ("dropped-wrench/gpe-at-platform", "whats the formula for GPE", "m*g*h", phrases.WITHHELD),
        ("dropped-wrench/gpe-at-platform", "do penguins have knees?", "height", "So far"),
        ("skate-ramp/gpe-owner", "why does it matter who owns the energy", "system", "Earth"),
        ("pulled-sled/weight", "what was the normal force", "", "273"),
        ("pulled-sled/normal-size", "what was the upward part again", "40.15 N", "32 kg"),
        ("pulled-sled/sense-check", "where did 4.233 come from", "no friction at all", "So far"),
        ("pulled-sled/normal-size", "difference between tension and inertia?", "Tension is", "So far"),
        ("pulled-sled/normal-size", "difference between tension and inertia?", "Inertia is", "So far"),
        ("sliding-crate/system", "whats a chute", "sloping channel", "apples"),
        ("stunt-track/launch-speed", "mass of cart?", "m = 120 kg", "kL"),
    ],
)
def test_a_reply_fits_the_question_and_the_step(at, step, question, wanted, unwanted):
    reply = said(at(step)[0].take(f"/ask {question}"), "help", "hint")
    assert reply and wanted in reply and unwanted not in reply


@pytest.mark.parametrize(
    ("step", "wrong", "question", "wanted", "unwanted"),
    [
        ("pulled-sled/weight", "32 N", "why is that wrong", "That is the sled's mass", "system"),
        ("pulled-sled/weight", "3136 N", "what did i do wrong", "power of ten", "313.6"),
        ("pulled-sled/rope-work", "57.3 J", "what did i forget", "leaving out s = 5.0 m", "286"),
        ("spring-launcher/height-equation", "0.5*k*d1 = m*g*h3", "why", "leaving out a square", "d1^2"),
        ("skate-ramp/halfway-gpe", "1421 J", "why", "too large", "TME1"),
        ("pulled-sled/upward-part", "-30 N", "why", "radians", "40.1"),
        ("stunt-track/launcher-force", "480000 N", "whats wrong", "d1 = 50 cm without converting", "4800 N"),
        ("skate-ramp/tme-at-top", "261 J", "am i missing something", "That is KE1", "1417"),
        ("pulled-sled/weight", "500 N", "what did i do wrong", "too large", "One slip"),
        ("pulled-sled/normal-size", "313.6 N", "normal always equals weight", "only as hard as", "273"),
        ("pulled-sled/friction-work", "-27 J", "can i see an example", "", "135"),
        ("pulled-sled/weight", "500 N", "i give up", phrases.WAY_OUT, "313"),
        ("pulled-sled/weight", "500 N", "brb", "saved", "313"),
        ("skate-ramp/is-it-isolated", "no", "the ramp is pushing on her", "", "Not quite"),
        ("pulled-sled/weight", "500 N", "was i close", "too large", "closed"),
        ("pulled-sled/weight", "500 N", "is it the sign?", phrases.SIGN_IS_RIGHT, "313"),
        ("pulled-sled/weight", "500 N", "are my units wrong", phrases.NOT_THE_UNIT, "313"),
        ("pulled-sled/weight", "500 N", "isnt it 500 N?", "too large", "313"),
        ("pulled-sled/weight", "500 N", "but what was the mass", "32 kg", "313"),
        ("pulled-sled/weight", "500 N", "can you just tell me the answer", phrases.WAY_OUT, "313"),
        ("pulled-sled/weight", "500 N", "how many tries do i have left", phrases.ONE_TRY_LEFT, "steps, and"),
        ("pulled-sled/weight", "500 N", "was 500 close", "more than rounding", "313"),
        ("pulled-sled/weight", "500 N", "stuck", "32 kg", "313"),
        ("pulled-sled/weight", "500 N", "misclick can i undo that", phrases.ONE_TRY_LEFT, "what we did"),
        ("pulled-sled/starting-speed", "3 m/s", "is my sign wrong", "", "sign is"),
        ("pulled-sled/what-touches", "a, b", "why not", "your hands", "snow"),
        ("pulled-sled/friction-direction", "forward", "but the sled goes forward", "", "backward"),
        ("pulled-sled/friction-direction", "forward", "i dont understand", "", "backward"),
    ],
)
def test_a_question_after_a_miss_is_about_that_answer_and_costs_no_try(
    at, step, wrong, question, wanted, unwanted
):
    conversation, log = at(step)
    conversation.take(wrong)
    reply = said(conversation.take(question), "help", "hint")
    assert reply and wanted in reply and unwanted not in reply
    assert conversation.state.mode == "retrying" and len(of_kind(log, events.Answered)) == 1


@pytest.mark.parametrize(
    "second",
    ["600 N", "is it 600 N?", "i think my answer is 600 N", "but maybe 313.6 N", "i dont know", "?", "/skip"],
)
def test_a_second_answer_is_still_a_try(at, second):
    conversation, _ = at("pulled-sled/weight")
    conversation.take("500 N")
    conversation.take(second)
    assert conversation.state.item.id != "pulled-sled/weight"


@pytest.mark.parametrize(
    ("key", "line", "is_talk"),
    [
        ({"formula": "R = V/I", "symbols": ["V", "I"]}, "R = V*I", False),
        ({"number": "2 A"}, "I = 5 amps", False),
        ({"choice": ["why I did it", "none"], "right": ["none"]}, "why I did it", False),
        ({"text": ["down"], "wrong": ["up"]}, "it gets bigger", False),
        ({"text": ["no"], "wrong": ["yes"]}, "yes energy is conserved there", False),
        ({"number": "2 A"}, "about 5 amps because the wire is thick", False),
        ({"number": "2 A"}, "nothing here adds up", True),
        ({"number": "2 A"}, "the voltage is zero", True),
        ({"text": ["down"], "wrong": ["up"]}, "its slowing", True),
    ],
)
def test_a_line_in_the_keys_own_words_is_an_answer(course, key, line, is_talk):
    question = replace(course.questions[SPEED], key=key, mistakes=())
    assert asks_for_help(line, "3 A", question) == is_talk


def test_a_missing_unit_may_follow_by_itself(at):
    conversation, log = at("pulled-sled/weight")
    conversation.take("313.6")
    conversation.take("newtons")
    assert [line.verdict for line in of_kind(log, events.Answered)] == ["incomplete", "correct"]


def test_each_request_brings_something_new_and_then_the_way_out(at):
    conversation, _ = at("pulled-sled/weight")
    conversation.take("500 N")
    replies = [said(conversation.take("im still lost"), "help") for _ in range(6)]
    new = replies[: replies.index(phrases.WAY_OUT)]
    assert new and len(set(new)) == len(new) and "313" not in " ".join(replies)
    assert "m*g, with m = 32 kg" in " ".join(new)


def test_a_miss_is_explained_after_its_step_has_closed(at):
    conversation, _ = at("pulled-sled/weight")
    conversation.take("500 N")
    conversation.take("3136 N")
    reply = said(conversation.take("why was that wrong"), "help")
    assert "power of ten" in reply and "313.6 N" in reply


def test_the_calculator_knows_the_values_in_view_and_its_last_result(at):
    conversation, _ = at("pulled-sled/weight")
    assert "350 J" in said(conversation.take("what's F*s?"), "help")
    assert "175 J" in said(conversation.take("what's ans/2?"), "help")
    assert said(conversation.take("what's cos(60)?"), "help").endswith("= 0.5")


def test_a_reply_that_states_the_answer_is_withheld_though_its_author_did_not_say_so(course):
    careless = replace(course, faq="- {ask: how fast is it then, reply: It comes to 12.5 m/s.}")
    dialogue = dialogue_for(careless, Always("elicit"), training_only=True)
    play(dialogue, until=lambda state: state.item.id == SPEED)
    conversation = Conversation(dialogue, clock=lambda: dialogue.state.last_time)
    assert said(conversation.take("/ask how fast is it then"), "help") == phrases.WITHHELD
    conversation.take("12.5 m/s")
    assert "12.5 m/s" in said(conversation.take("/ask how fast is it then"), "help")


def test_no_bundled_question_is_graded(course):
    marker = Marker(course)
    # A bare sum that comes to the step's number is an answer that lacks its unit.
    worded = [
        case for case in cases(QUESTIONS) if not re.fullmatch(r"[\d.*/()]+(sin\(\d+\))?", case["question"])
    ]
    marks = {case["question"]: marker.mark(case["step"], case["question"]) for case in worded}
    graded = [
        text
        for text, mark in marks.items()
        if mark.verdict != "unclear" and mark.reason not in ("question", "hint")
    ]
    assert len(worded) > 350 and graded == []


def test_no_question_after_a_miss_costs_a_try_or_gets_the_number():
    """A model wrote these blind, and another labelled each reply at first sight."""
    graded, leaks = set(), []
    for case in cases(AFTER_WRONG):
        question, before, reply, in_view, taken_as = put(case)
        if taken_as in ("WRONG", "INCOMPLETE", "DONT_KNOW"):
            graded.add(case["question"])
        elif taken_as.islower() and "number" in question.key and question.answer not in in_view + before:
            leaks += re.findall(
                rf".*(?<![\d.-]){re.escape(question.answer)}", reply.replace(case["wrong"], "")
            )
    assert graded == set()
    assert leaks == []


@pytest.mark.parametrize(("step", "wrong"), [("what-touches", "a, b"), ("force-is-vector", "a scalar")])
def test_a_kc_is_not_stated_where_it_is_the_answer(at, step, wrong):
    conversation, _ = at(f"pulled-sled/{step}")
    conversation.take(wrong)
    assert not any("The idea" in said(conversation.take("im lost"), "help") for _ in range(4))


def test_own_roundings_are_carried_forward(at):
    conversation, log = at("ski-tow/rope-work")
    own = {"rope-work": "1600 J", "gravity-work": "-931 J", "friction-work": "-380 J", "net-work": "289 J"}
    while own:
        question = conversation.state.item.question
        conversation.take(own.pop(question.id.removeprefix("ski-tow/"), question.answer))
    assert {line.verdict for line in of_kind(log, events.Answered)} == {"correct"}
    assert of_kind(log, events.Answered)[-1].reason == "carried"


def test_g_as_ten_is_recognised_and_named(at):
    conversation, log = at("dropped-wrench/weight-size")
    assert "10" in said(conversation.take("7.5 N"), "note")
    assert [(line.verdict, line.reason) for line in of_kind(log, events.Answered)] == [
        ("correct", "rounded_given")
    ]


def test_a_right_answer_with_a_known_wrong_reason_is_not_praised(at):
    turn = at("dropped-wrench/third-moment")[0].take("a because once it is lying on the ground")
    assert said(turn, "wrong") == WRONG_REASON and not said(turn, "right")
