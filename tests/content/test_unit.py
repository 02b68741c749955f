"""The unit that `lab` and `hour` teach."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from policies.runtime.tactics import ACTIONS, Always
from tests.students import dialogue_for, of_kind, play, right_line
from tutor.course.drawing import description
from tutor.course.guessing import strategies
from tutor.course.protocol_file import load_materials
from tutor.dialogue import events
from tutor.dialogue.marker import Marker, fallback_options
from tutor.simulation.answers import wrong_answer
from tutor.simulation.families import FAMILIES
from tutor.simulation.runner import Classroom, run_student
from tutor.terminal.layout import lay_out

KCS = {"KC12", "KC17", "KC25", "KC27"}
SOLVED = yaml.load(Path(__file__).with_name("solved_unit.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)

# The misconceptions and slips that the test is meant to catch.
SLIPS = [
    ("piano-crane/cable", "5880 J"),  # an upward force does positive work
    ("dog-leash/dog-west", "-75 J"),  # the sign follows the axis
    ("library-book/on-floor", "0 J"),  # the floor is always the zero level
    ("cave/climb", "-10290 J"),  # less deep is less energy
    ("go-kart/slowing", "-240 J"),  # the change in speed, squared
    ("wall-bounce/net", "-15 J"),  # kinetic energy has a direction
    ("hill-climb/net", "95000 J"),  # net work changes the mechanical energy
    ("hailstone/change", "0 J"),  # a steady speed conserves it
    ("toboggan/icy", "13.85 m/s"),  # speeds add
]
HURRIED = {
    "positive": ["pos", "+", "its positive"],
    "negative": ["neg", "-ve", "negitive"],
    "zero": ["0", "none"],
    "it increases": ["up", "increase", "gets bigger"],
    "it decreases": ["down", "dec", "drops"],
    "it stays the same": ["same", "doesnt change"],
}


@pytest.fixture(scope="module")
def materials():
    return {name: load_materials(None, name) for name in ("lab", "hour")}


@pytest.fixture(scope="module")
def unit(materials):
    return materials["lab"][0]


@pytest.fixture(scope="module")
def steps(unit):
    return [step for problem in unit.problems for step in problem.steps]


@pytest.fixture(scope="module")
def marker(unit):
    return Marker(unit)


def test_only_the_short_protocols_teach_it(materials, course):
    assert {each.unit for each, _ in materials.values()} == {"short"}
    assert load_materials(None, "full")[0].to_json() == course.to_json()


def test_every_step_and_part_has_one_of_the_four_kcs(unit, steps):
    remedial = [step for each in unit.remedials.values() for step in each.steps]
    assert {tuple(each.kcs) for each in (*steps, *remedial, *unit.test)} == {(kc,) for kc in KCS}


def test_practice_is_even_wherever_the_time_runs_out(steps):
    assert len(steps) >= 160
    for start in range(len(steps) - 11):
        counts = Counter(step.kcs[0] for step in steps[start : start + 12])
        assert all(2 <= counts[kc] <= 4 for kc in KCS), steps[start].question.id


@pytest.mark.parametrize("kc", sorted(KCS))
def test_easy_and_hard_steps_are_mixed_from_the_start(steps, kc):
    difficulties = [step.difficulty for step in steps if kc in step.kcs]
    for start in range(len(difficulties) - 5):
        stretch = difficulties[start : start + 6]
        assert min(stretch) <= 0.3 and max(stretch) >= 0.6, start


def test_each_problem_is_short_and_complete(unit):
    for problem in unit.problems:
        assert 6 <= len(problem.steps) <= 10, problem.id
        assert problem.diagram and description(problem.drawing), problem.id
        # A miss shows the first hint, so the second is what a question after it gets.
        assert all(len(step.question.hints) > 1 for step in problem.steps), problem.id
        assert any(step.explain for step in problem.steps), problem.id
        assert any(step.follow_ups for step in problem.steps), problem.id
    assert sum(len(page.text.split()) for page in unit.textbook) <= 300


def test_the_bank_is_long_mostly_typed_and_free_of_cues(unit):
    assert Counter(part.kcs[0] for part in unit.test) == dict.fromkeys(KCS, 16)
    typed = Counter(part.kcs[0] for part in unit.test if "number" in part.question.key)
    assert min(typed[kc] for kc in KCS) >= 8
    scored = strategies([part.question for part in unit.test])
    assert [each.name for each in scored if each.score > each.chance + each.noise] == []


@pytest.mark.parametrize("name", ["lab", "hour"])
def test_each_form_tests_the_kcs_equally_and_repeats_nothing(materials, name):
    unit, protocol = materials[name]
    kc_of = {part.question.id: part.kcs[0] for part in unit.test}
    for form in protocol.forms.values():
        assert not set(form["pretest"]) & set(form["posttest"])
        for parts in form.values():
            assert Counter(map(kc_of.get, parts)) == dict.fromkeys(KCS, len(parts) / 4)


def test_the_keys_agree_with_answers_worked_out_apart_from_them(unit, marker):
    assert set(SOLVED) >= {part.question.id for part in unit.test}
    assert {name.partition("/")[0] for name in SOLVED} == {"test", *(each.id for each in unit.problems)}
    assert {name: text for name, text in SOLVED.items() if marker.mark(name, text).verdict != "correct"} == {}


@pytest.mark.parametrize(("part", "slip"), SLIPS)
def test_a_misconception_is_marked_wrong(marker, part, slip):
    assert marker.mark(f"test/{part}", slip).verdict == "wrong"


def test_hurried_words_are_understood(unit, marker):
    worded = [question for question in unit.questions.values() if question.answer in HURRIED]
    assert len(worded) >= 50
    for question in worded:
        for meant in HURRIED.keys() & {question.answer, *question.key["wrong"]}:
            verdicts = {marker.mark(question.id, text).verdict for text in HURRIED[meant]}
            assert verdicts == {"correct" if meant == question.answer else "wrong"}, (question.id, meant)


def test_a_student_who_is_not_understood_is_offered_each_of_three_answers_once(steps):
    questions = [each for step in steps for each in (step.question, *step.follow_ups.values())]
    assert {tuple(sorted(options)) for options in map(fallback_options, questions) if options} == {
        ("negative", "positive", "zero"),
        ("it decreases", "it increases", "it stays the same"),
    }


@pytest.mark.parametrize(
    ("step", "words", "meant"),
    [
        ("water-slide/dry-slide", "it is conserved", "it stays the same"),
        ("ferris-wheel/seat-going-up", "no work", "zero"),
    ],
)
def test_a_mistake_in_other_words_gets_its_foreseen_reply(unit, marker, step, words, meant):
    (reply,) = (mistake.reply for mistake in unit.questions[step].mistakes if meant in mistake.answers)
    mark = marker.mark(step, words)
    assert (mark.verdict, mark.feedback) == ("wrong", reply)


@pytest.mark.parametrize(("action", "right"), [("tell", True), ("elicit", True), ("elicit", False)])
def test_a_student_gets_through_the_whole_unit(unit, steps, marker, action, right):
    def line_for(state):
        return (
            right_line(state)
            if right or state.mode == "reading"
            else wrong_answer(state.item.question, marker)
        )

    dialogue = dialogue_for(unit, Always(action), tuple(ACTIONS), marker)
    log = play(dialogue, line_for)

    assert dialogue.state.stage == "done"
    assert {line.verdict for line in of_kind(log, events.Answered)} == {"correct" if right else "wrong"}
    said = of_kind(log, events.Said)
    assert {step.question.tell for step in steps} <= {each.text for each in said}
    assert [text for _, text in lay_out(said, 80) if len(text) > 79] == []


def test_a_simulated_student_who_is_always_told_does_not_run_out(materials, steps):
    classroom = Classroom(*materials["lab"])
    for seed in range(4):
        exchanges = run_student(classroom, Always("tell"), FAMILIES["fading"], seed, "s")
        decided = of_kind([event for each in exchanges for event in each.events], events.Decided)
        assert 50 < len(decided) < len(steps)
