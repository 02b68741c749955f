import json
from pathlib import Path

import pytest

from policies.errors import UserError
from policies.runtime.tactics import Choice, Coin
from tests.students import dialogue_for, of_kind, play, write_policy
from tests.tutor.course.edits import TORCH, edit
from tutor.course import load_course
from tutor.course.check import check_course
from tutor.course.differences import changes, obstacles
from tutor.course.model import VARIABLE_TEXTS, Course
from tutor.course.protocol import practice_protocol
from tutor.dialogue import events
from tutor.dialogue.decisions import varied_kinds
from tutor.dialogue.state import State

KINDS = ("elicit_tell", "feedback", "framing")


def vary(folder, *texts):
    """Gives the step torch/current a variant of each text, named after it."""
    edit(folder, "course.yaml", "title:", "decisions:\n  framing: [plain, story]\ntitle:")
    lines = (folder / TORCH).read_text().splitlines(keepends=True)
    first = next(at for at, line in enumerate(lines) if "id: current" in line)
    last = next(at for at, line in enumerate(lines) if at > first and line.startswith("  - id"))
    kept = [
        line for line in lines[first:last] if not line.startswith(tuple(f"    {text}:" for text in texts))
    ]
    kept += [
        f"    {text}:\n      framing: {{story: 'Story {text} {{V}}', plain: Plain {text}}}\n"
        for text in texts
    ]
    (folder / TORCH).write_text("".join(lines[:first] + kept + lines[last:]))
    return load_course(folder)


class Story:
    def __init__(self, **actions):
        self.actions = {"elicit_tell": "elicit", "feedback": "both", "framing": "story"} | actions

    def choose(self, kind, kcs, features, earlier=()):
        self.earlier = earlier
        return Choice({self.actions[kind]: 1.0}, "fixed")


def run(course, lines, tactics=None, kinds=KINDS):
    """Returns the events of the whole training, with these lines typed at torch/current."""
    dialogue, lines = dialogue_for(course, tactics or Story(), kinds, training_only=True), iter(lines)

    def line(state):
        return (
            next(lines)
            if state.item.id == "torch/current"
            else state.question.answer
            if state.question
            else ""
        )

    return play(dialogue, line)


def framings(log):
    return [at for at, event in enumerate(log) if getattr(event, "kind", "") == "framing"]


@pytest.mark.parametrize("text", VARIABLE_TEXTS)
def test_a_decision_is_drawn_just_before_its_text_is_shown(small_folder, text):
    log = run(vary(small_folder, text), ["72 A", "0.5 A"])
    [drawn] = framings(log)
    assert log[drawn + 1].text == f"Story {text} 6 V" and "Plain" not in repr(log)


def test_an_explanation_is_shown_when_its_own_decision_is_varied_though_feedback_is_not(small_folder):
    course = vary(small_folder, "explain")
    assert "Story explain" in repr(run(course, ["0.5 A"], kinds=("elicit_tell", "framing")))
    assert " explain" not in repr(run(course, ["0.5 A"], kinds=("elicit_tell",)))


def test_one_draw_serves_all_of_a_steps_texts(small_folder):
    log = run(vary(small_folder, *VARIABLE_TEXTS), ["72 A", "0.5 A"])
    assert len(framings(log)) == 1 and repr(log).count("Story") == len(VARIABLE_TEXTS)


@pytest.mark.parametrize(
    ("lines", "drawn"), [(["0.5 A"], 0), (["0.5", "A"], 0), (["hint please", "0.5 A"], 1)]
)
def test_a_decision_about_hints_is_made_only_for_those_who_get_one(small_folder, lines, drawn):
    log = run(vary(small_folder, "hint"), lines)
    assert len(framings(log)) == repr(log).count("Story hint") == drawn


def test_a_study_that_does_not_vary_it_shows_the_first_action_and_draws_as_before(small_folder, small_course):
    course = vary(small_folder, "say")
    assert "Plain say" in repr(run(course, ["0.5 A"], kinds=("elicit_tell",)))
    drawn = [
        of_kind(play(dialogue_for(each, Coin(each.actions))), events.Decided)
        for each in (course, small_course)
    ]
    assert drawn[0] == drawn[1]


def test_a_policy_is_told_each_earlier_decision_with_its_outcome(small_folder):
    run(vary(small_folder, "hint"), ["72 A", "0.5 A"], tactics := Story())
    told = [
        (each["kind"], each["correct"], each["seconds"])
        for each in tactics.earlier
        if each["step"] == "torch/current"
    ]
    assert told == [("elicit_tell", False, 20), ("framing", True, 10), ("feedback", None, 0)]


def test_a_resumed_step_keeps_its_variant(small_folder):
    course, exchanges = Course.from_json(vary(small_folder, "say", "tell").to_json()), []
    dialogue = dialogue_for(course, Story(), KINDS)
    play(dialogue, until=lambda state: state.item.id == "torch/current", store=exchanges.append)
    assert State(dialogue.state.agenda, exchanges).question.tell == "Story tell 6 V"


def test_an_unknown_action_is_an_error(small_course):
    with pytest.raises(UserError, match="'show', but those of elicit_tell are elicit, tell"):
        play(dialogue_for(small_course, Story(elicit_tell="show")))


def test_a_study_varies_only_what_the_course_declares_and_offers(small_folder):
    course = vary(small_folder)
    with pytest.raises(UserError, match="no decision 'framng'"):
        varied_kinds(course, practice_protocol(course), ["framng"])
    with pytest.raises(UserError, match="No step offers"):
        varied_kinds(course, practice_protocol(course), ["framing"])


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (TORCH, ", plain: Plain ask", "", "no variant for the action 'plain'"),
        (TORCH, "plain: Plain", "plain: A, plan: Plain", "no action 'plan'"),
        (TORCH, "framing: {", "frame: {", "unknown decision 'frame'"),
        (TORCH, "      framing: {", "      {", "under the decision's name"),
        (TORCH, "Story ask {V}", "Is it {I}?", "contains its answer"),
        ("course.yaml", "[plain, story]", "[plain, story]\n  feedback: [a, b]", "built-in"),
        ("course.yaml", "[plain, story]", "[plain, story]\n  lone: [a]", "two or more"),
        ("course.yaml", "framing", "framing", "too few steps offer the decision framing"),
    ],
)
def test_check_reports_a_faulty_decision(small_folder, name, old, new, message):
    vary(small_folder, "ask")
    edit(small_folder, name, old, new)
    assert message in check_course(small_folder)[1][0].message


def test_an_amendment_may_reword_a_variant_but_not_add_one(small_folder, small_course):
    before = vary(small_folder, "say")
    edit(small_folder, TORCH, "Story say", "A tale")
    after = load_course(small_folder)
    assert [change.what for change in changes(before, after)] == ["say (story)"]
    assert not obstacles(before, after, ()) and obstacles(small_course, after, ())


def test_try_forces_a_variant_and_takes_either_sort_of_policy(tactician):
    tactician("new", "mine")

    def shown(*options, ok=True):
        return tactician("try", "--content", "mine", *options, input="\n?\n", ok=ok).output

    assert "Hint: Speed is" in shown("--always", "elicit", "--variant", "support=example")
    assert "Hint: How much" in shown("--always", "elicit")
    assert "support=hint|example" in shown("--variant", "support=sample", ok=False)
    Path("own.py").write_text("class Teller:\n    def choose(self, *known): return {'tell': 1.0}\n")
    assert "? " not in shown("--policy", "own.py:Teller").partition("[Enter to go on]")[2].replace("> ?", "")
    assert "KCs that this study lacks" in shown("--policy", write_policy("other.json"), ok=False)
    asks = Path("other.json").read_text().replace("OHM", "DENSITY")
    Path("asks.json").write_text(asks)
    assert "rho" in shown("--policy", "asks.json")


def test_a_protocol_names_the_decisions_that_its_study_varies(tactician):
    tactician("new", "mine")
    Path("own.yaml").write_text("format: 1\ndecide: support")
    tactician("init", "--content", "mine", "--protocol", "own.yaml")
    tactician("simulate", "--students", 4)
    tactician("export", "out")
    assert json.loads(Path("out/export.json").read_text())["kinds"] == ["elicit_tell", "support"]
    assert ",support," in Path("out/decisions.csv").read_text()
