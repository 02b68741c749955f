import asyncio
import io
import re
from dataclasses import replace
from functools import partial

import pytest

from policies.runtime.tactics import Always
from tests.students import Kept, dialogue_for, of_kind, play
from tutor.course.protocol import Ending
from tutor.course.protocol_file import load_protocol
from tutor.dialogue import events, phrases
from tutor.dialogue.conversation import Conversation, NotSaved, converse
from tutor.dialogue.endings import final_ending
from tutor.dialogue.engine import Dialogue
from tutor.terminal.plain import Lines, as_text

MINUTE, DAY = 60, 86_400
PANEL = """
format: 1
textbook: false
training_minutes: 28
delayed_test: {days: 7}
consent: consent.txt
contact: ask@lab.example
before: [{id: age, ask: Type a number from 18 to 99}]
finish:
  code: LAST1
  declined: {url: "https://panel.example/no?who={id}", text: Please return the study.}
  waiting: {code: FIRST1, url: "https://panel.example/done?cc={code}"}
"""
CONSENT = "Form v2.1\n- £9.00/h\n- N/A\n\nhttps://lab.example/" + "long" * 30


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def panel(small_course, tmp_path):
    (tmp_path / "consent.txt").write_text(CONSENT, encoding="utf-8")
    (tmp_path / "panel.yaml").write_text(PANEL)
    return load_protocol(small_course, tmp_path / "panel.yaml")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def at(small_course, panel, clock):
    def reach(item, **changes):
        dialogue = dialogue_for(small_course, Always("elicit"), protocol=replace(panel, **changes))
        conversation = Conversation(dialogue, Kept(), clock)
        play(dialogue, until=lambda state: state.item.id == item or state.mode == "waiting")
        if dialogue.mode == "waiting" and item != "waiting":
            dialogue.open(8 * DAY)
            play(dialogue, until=lambda state: state.item.id == item)
        clock.now = dialogue.state.last_time
        return conversation

    return reach


def texts(turn, role):
    return [block.text for block in turn.blocks if block.role == role]


def test_a_declared_stop_costs_no_time(at, clock):
    conversation = at("torch/current")
    left = conversation.state.seconds_left
    conversation.take("/quit")
    clock.now += 15 * MINUTE
    conversation.resume()
    clock.now += 20
    conversation.resume()
    conversation.take("0.5 A")
    assert conversation.state.seconds_left == left - 20


def test_an_outage_costs_no_time(at, clock):
    before = at("torch/current")
    state, left = before.state, before.state.seconds_left
    clock.now += 4 * MINUTE
    restarted = Dialogue(state, before._dialogue.marker, Always("elicit"), (1, "s"))
    Conversation(restarted, Kept(), clock).take("0.5 A")
    assert (state.item.id, state.seconds_left) == ("torch/needed", left)


@pytest.mark.parametrize(("older", "stage"), [({}, "training"), ({"silence_seconds": None}, "posttest")])
def test_long_silences_do_not_end_training_but_in_a_study_that_began_so(at, clock, older, stage):
    conversation = at("torch/law", **older)
    for _ in range(3):
        clock.now += 12 * MINUTE
        conversation.take(conversation.state.question.answer)
    assert conversation.state.stage == stage


@pytest.mark.parametrize("item", ["welcome", "before:age", "pretest", "posttest", "delayed"])
def test_nothing_teaches_outside_the_reading_stage_and_training(at, item):
    conversation = at(item)
    turns = [conversation.take(line) for line in ("/textbook 1", "/ask what is power?")]
    assert conversation.state.item.id == item and not turns[0].status.textbook_open
    assert "V*I" not in repr(turns) and "I*R" not in repr(turns)
    assert "I*R" in repr(at("torch/needed").take("/textbook 1"))


@pytest.mark.parametrize("answers_questions", [True, False])
@pytest.mark.parametrize("item", ["torch/current", "pretest:test/heater/current"])
def test_confusion_costs_no_try_and_ends_no_test_part(at, item, answers_questions):
    conversation = at(item, answers_questions=answers_questions)
    mode = conversation.state.mode
    for line in ["i dont understand", "can you just tell me the answer", "im so confused"] * 2:
        conversation.take(line)
    assert (conversation.state.item.id, conversation.state.mode, conversation.state.repeats) == (
        item,
        mode,
        0,
    )


@pytest.mark.parametrize(
    "lines",
    [["V = I/R", "V = I/R"], ["V = I/R", "V = R/I"], ["V = I/R", *["but i got V = R/I"] * 2]],
)
def test_a_second_wrong_answer_closes_the_step_even_if_it_was_first_taken_for_talk(at, lines):
    conversation = at("torch/law")
    for line in lines:
        assert conversation.state.item.id == "torch/law"
        conversation.take(line)
    assert conversation.state.item.id == "torch/current"


def test_a_hint_is_not_repeated_under_every_reply(at):
    conversation = at("torch/current")
    assert texts(conversation.take("72 A"), "hint")
    assert not texts(conversation.take("do penguins have knees?"), "hint")


def test_the_dialogue_names_no_key_or_command(at, small_course, panel):
    lines = ["", "zxcv", "zxcv", "zxcv", "yes"]
    dialogue = dialogue_for(small_course, protocol=replace(panel, before=()))
    log = play(dialogue, lambda state: lines[state.exchanges % len(lines)])
    said = " ".join(block.text for block in of_kind(log, events.Said))
    assert dialogue.mode == "waiting" and not re.search(r"(?i)\btype\b|\bletter|\benter\b| /\w", said)


def test_a_researchers_words_are_shown_as_written(at):
    assert CONSENT in as_text(at("consent").current())
    turn = at("before:age").current()
    assert turn.status.verbatim and texts(turn, "ask") == ["Type a number from 18 to 99"]


def test_someone_who_declines_gets_a_page_with_the_way_back(at):
    conversation = at("consent")
    for turn in (conversation.take("no"), conversation.current()):
        assert texts(turn, "link") == ["https://panel.example/no?who=s"]
        assert (
            texts(turn, "text") == ["Please return the study."] and "ask@lab.example" in turn.blocks[-1].text
        )


def test_part_one_ends_with_its_own_code_and_the_time_to_return(at):
    turn = at("waiting").start()
    assert (texts(turn, "code"), texts(turn, "link")) == (
        ["FIRST1"],
        ["https://panel.example/done?cc=FIRST1"],
    )
    assert 6.5 * DAY < turn.status.returns_at < 7.1 * DAY and "LAST1" not in repr(turn)


@pytest.mark.parametrize(
    ("url", "own", "ending"),
    [
        ("https://a.example/{code}", ("NEW", None), Ending("NEW", "https://a.example/{code}")),
        ("https://a.example/LAST1", ("NEW", None), Ending("NEW", "")),
        ("https://a.example/", (None, "https://b.example/"), Ending("LAST1", "https://b.example/")),
    ],
)
def test_an_invitations_ending_replaces_the_protocols(panel, url, own, ending):
    assert final_ending(replace(panel, finish_url=url), *own) == ending


def test_a_turn_gives_progress_within_the_problem_and_a_detour_keeps_it(at):
    conversation = at("torch/current")
    steps = len(conversation.state.item.problem.steps)
    assert [conversation.take(line).status.step for line in ("?", "?", "2 A")] == [
        (2, steps),
        (2, steps),
        (3, steps),
    ]


def test_the_calculator_knows_the_values_in_view_and_its_last_result(at):
    conversation = at("torch/current")
    assert texts(conversation.take("/ask 2*V/R"), "help")[0].endswith("= 1 A")
    assert texts(conversation.take("/ask ans/4"), "help")[0].endswith("= 0.25 A")


def test_enter_sends_again_a_line_that_could_not_be_saved(at):
    conversation, out, busy = at("torch/current"), io.StringIO(), [False, True, True, False]

    async def run(job):
        if busy.pop(0):
            raise NotSaved
        return job()

    asyncio.run(partial(converse, conversation, Lines(io.StringIO("0.5 A\n\n\n"), out), run)())
    assert " ".join(out.getvalue().split()).count(phrases.NOT_SAVED) == 2
    assert conversation.state.item.id == "torch/needed"
