import json
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.runtime.tactics import Always, Coin
from tests.students import ROOT, SMALL_COURSE, dialogue_for, of_kind, play, read_csv, right_line, work
from tutor.course.forms import draw_forms, eligible_parts
from tutor.course.pacing import expected_practice
from tutor.course.protocol import STAGES, url_fault, with_problems
from tutor.course.protocol_file import load_materials, load_protocol
from tutor.dialogue import events
from tutor.dialogue.conversation import Conversation
from tutor.simulation.learner import load_learner
from tutor.simulation.runner import Classroom, run_student
from tutor.study.session import Tutor
from tutor.study.storage.study import Study
from tutor.terminal.plain import as_text

DAY = 86_400
QUESTIONS = """
before:
  - {id: sure, ask: "Sure?", scale: 5, low: not at all, high: very, required: true}
  - {id: year, ask: "Year?", choice: [First, Later]}
after:
  - {id: notes, ask: "Notes?"}
finish: {code: C7 K2, url: "https://panel.example/done?cc={code}&who={id}"}
"""


def protocol_file(folder, text):
    path = Path(folder) / "mine.yaml"
    path.write_text(f"format: 1\n{text}")
    return path


@pytest.mark.parametrize(("name", "minutes"), [("lab", 90), ("hour", 60)])
def test_simulated_students_finish_in_time_in_every_arm(name, minutes):
    classroom = Classroom(*load_materials(None, name))
    for tactics in (Coin(), Always("elicit"), Always("tell")):
        for number in range(6):
            form = classroom.protocol.form_for(number)
            log = run_student(classroom, tactics, load_learner("fatigue"), 1, f"s{number}", form=form)
            assert log[-1].mode == "finished" and log[-1].time - log[0].time < 60 * minutes


@pytest.mark.parametrize("name", ["lab", "hour"])
def test_the_bundled_short_tests_are_matched_unshared_and_counterbalanced(name):
    course, protocol = load_materials(None, name)
    main = {part.question.id: part.kcs[0] for part in course.test}
    a, b = protocol.forms["A"], protocol.forms["B"]
    for form in (a, b):
        assert not set(form["pretest"]) & set(form["posttest"])
        assert {main[part] for part in form["pretest"]} == {main[part] for part in form["posttest"]}
    assert Counter(map(main.get, a["posttest"])) == Counter(map(main.get, b["posttest"]))
    assert set(a["pretest"]) <= set(b["posttest"]) and set(b["pretest"]) <= set(a["posttest"])
    practice = expected_practice(course, protocol.training_minutes)
    assert min(practice[main[part]] for part in a["posttest"]) >= 2


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.integers(1, 8),
    st.integers(1, 70),
    st.integers(1, 70),
    st.integers(1, 70),
    st.none() | st.floats(1, 300),
)
def test_any_short_tests_have_their_sizes_and_only_practised_kcs(
    course, problems, pre, post, delayed, minutes
):
    cut = with_problems(course, tuple(problem.id for problem in course.problems[:problems]))
    bank, sizes = eligible_parts(cut), {"pretest": pre, "posttest": post, "delayed": delayed}
    for form in draw_forms(cut, sizes, minutes).values():
        for stage, size in sizes.items():
            assert len(set(form[stage])) == min(size, len(bank)) and set(form[stage]) <= set(bank)


def test_the_time_limit_waits_for_the_step_to_close(small_course, tmp_path):
    protocol = load_protocol(small_course, protocol_file(tmp_path, "training_minutes: 1"))
    dialogue = dialogue_for(small_course, Always("elicit"), protocol=protocol)
    play(dialogue, until=lambda state: state.item.id == "torch/current")
    assert Conversation(dialogue).current().status.minutes_left == 1
    dialogue.reply("72 A", dialogue.state.last_time + 300)
    assert dialogue.mode == "retrying"
    closing = dialogue.reply("72 A", dialogue.state.last_time + 10).events
    assert of_kind(closing, events.CutShort) == [events.CutShort("time")]
    assert events.Said("tell", "The current is 0.5 A.") in closing
    assert dialogue.state.item.id == "posttest" and not dialogue.state.pending


def test_someone_who_must_leave_is_sent_on_and_that_is_logged(tactician):
    tactician("init", "--content", SMALL_COURSE)
    tactician("enroll", "ann", "bob")
    work("logs/study.db", "ann", until=lambda state: state.item.id == "torch/current")
    with Study.open("logs/study.db") as study, Tutor(study).session("ann") as session:
        assert "Nobody was sent on" in tactician("advance", "ann", "bob", ok=False).stderr
        tactician("advance", "ann", "--why", "has a bus to catch")
        assert Conversation(session.dialogue, session).take("0.5 A").status.stage == "posttest"
    tactician("export", "out")
    assert [row["training_end"] for row in read_csv("out/participants.csv")] == ["researcher", ""]
    entry = read_csv("out/audit.csv")[-1]
    assert (entry["action"], entry["student"], entry["reason"]) == ("advance", "ann", "has a bus to catch")


def test_a_delayed_test_opens_on_its_day_and_only_then_is_the_code_shown(small_course, tmp_path):
    file = protocol_file(tmp_path, "delayed_test: {days: 7, parts: 2}\nfinish: {code: C7K2M9}")
    dialogue = dialogue_for(small_course, protocol=load_protocol(small_course, file))
    log, left = play(dialogue), dialogue.state.last_time
    early = Conversation(dialogue, clock=lambda: left + 6 * DAY).start()
    assert early.prompt is None and re.search(r"opens on \w+day \d+ January 1970", as_text(early))
    assert "C7K2M9" not in repr([log, early])
    assert Conversation(dialogue, clock=lambda: left + 7 * DAY).start().prompt
    log = play(dialogue)
    assert len(of_kind(log, events.Answered)) == 2 and log[-1] == events.Said("code", "C7K2M9")


def test_questionnaires_are_asked_ungraded_and_exported(tactician, tmp_path):
    tactician("init", "--content", SMALL_COURSE, "--protocol", protocol_file(tmp_path, QUESTIONS))
    tactician("enroll", "ann")
    shown = tactician("session", "ann", input="\nskip\n9\n?\n4/5\nlater\n").stdout
    assert shown.count("Type a number from 1 to 5.") == 4 and "5) very" in shown
    work("logs/study.db", "ann", lambda state: "=1+1" if state.mode == "surveying" else right_line(state))
    assert "https://panel.example/done?cc=C7%20K2&who=ann" in tactician("session", "ann", input="").stdout
    tactician("export", "out")
    rows = [(row["question"], row["response"], row["value"]) for row in read_csv("out/questionnaires.csv")]
    assert rows == [("sure", "4", "4"), ("year", "Later", ""), ("notes", "'=1+1", "")]
    assert "C7 K2" not in Path("out/export.json").read_text()


@pytest.mark.parametrize(
    ("ending", "paid"),
    [
        ("debrief: mine.yaml\nfinish: {code: EARNED}", ()),
        ("delayed_test: {days: 7}\nfinish: {code: LAST, waiting: {code: EARNED}}", ("--first-part",)),
    ],
)
def test_closing_asks_nothing_more_of_a_finisher_and_gives_their_code(tactician, tmp_path, ending, paid):
    file = protocol_file(tmp_path, f"after: standard\n{ending}")
    tactician("init", "--content", SMALL_COURSE, "--protocol", file)
    tactician("enroll", "ann")
    work("logs/study.db", "ann", until=lambda state: state.stage == "after")
    tactician("close")
    shown = tactician("session", "ann", input="too late\n\n").stdout
    assert "has closed" in shown and "code: EARNED" in shown and not re.search("2 of 3|it opens", shown)
    assert tactician("status", "--finished", *paid).stdout == "ann\n"
    tactician("export", "out")
    assert read_csv("out/questionnaires.csv") == [] and "too late" not in Path("out/turns.csv").read_text()


def test_forms_take_turns_and_the_welcome_promises_only_what_comes(tactician, tmp_path):
    file = protocol_file(tmp_path, "textbook: false\npretest: {parts: 2}\nposttest: {parts: 2}")
    tactician("init", "--content", SMALL_COURSE, "--protocol", "hour", "--study", "hour.db")
    refused = tactician("simulate", "--students", 1, "--protocol", "lab", "--study", "hour.db", ok=False)
    assert "follows the protocol 'hour'" in refused.stderr
    tactician("init", "--content", SMALL_COURSE, "--protocol", file)
    tactician("simulate", "--students", 4)
    tactician("export", "out")
    assert [row["form"] for row in read_csv("out/participants.csv")] == list("ABAB")
    assert "textbook" not in Path("out/turns.csv").read_text()
    assert json.loads(Path("out/export.json").read_text())["protocol"]["name"] == "mine"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("problems: [torch, kettel]", "mine.yaml:2: error: there is no problem 'kettel'"),
        ("\ntraining_minute: 4", "mine.yaml:3: error: unknown field 'training_minute'; did you mean"),
        ("pretest: {parts: 9}", "mine.yaml:2: error: the test has only 4 parts"),
        ("training_minutes: 0", "mine.yaml:2: error"),
        ("consent: gone.txt", "mine.yaml:2: error: there is no file"),
        ("finish: {url: 'javascript:alert(1)'}", "must start with https://"),
        ("finish: {url: 'https://a.example/{pid}'}", "placeholder"),
        *(
            (
                f"finish: {{{ending}url: 'https://a.example/done?c={blank}'{'}' * (1 + bool(ending))}",
                "placeholder",
            )
            for blank in (
                "%SURVEY_CODE%",
                "%ACCESS%",
                "[id]",
                "<id>",
                "%5Bid%5D",
                "$PID",
                "{{%PID%}}",
                "XXXX",
            )
            for ending in ("", "declined: {")
        ),
        ("decide: framing", "there is no decision 'framing'"),
        ("after: [{id: a, ask: b, scale: 5}]", "'low' and 'high'"),
    ],
)
def test_a_faulty_protocol_is_refused_with_its_line(tactician, tmp_path, text, message):
    file = protocol_file(tmp_path, text)
    assert message in tactician("init", "--content", SMALL_COURSE, "--protocol", file, ok=False).stderr
    assert not Path("logs/study.db").exists()


@pytest.mark.parametrize("query", ["name=caf%C3%A9", "ids[]=1&user[id]={id}", "to=https%3A%2F%2Fb.example"])
def test_a_url_may_have_escapes_and_brackets(query):
    assert url_fault(f"https://a.example/?{query}", False) == ""


def test_a_stage_or_a_step_can_be_tried_alone(tactician, tmp_path):
    shown = tactician("try", "--protocol", "hour", "--stage", "after", input="3\n7\nskip\n").stdout
    assert "Questionnaire 3 of 3" in shown and "end of this stage" in shown
    shown = tactician(
        "try", "--content", SMALL_COURSE, "--step", "power", "--always", "elicit", input=""
    ).stdout
    assert "A battery of 6 V" in shown and "Found: I = 0.5 A" in shown and "? What power" in shown
    assert "PROBLEM/STEP" in tactician("try", "--step", "powr", ok=False).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_student_who_quits_stays_unfinished(tactician):
    Path("own.py").write_text(
        "from tutor.simulation.families import FAMILIES\n"
        "class Own(FAMILIES['no-effect']):\n    def quits(self): return True\n"
    )
    tactician("init", "--content", SMALL_COURSE)
    tactician("simulate", "--students", 1, "--learner", "own.py:Own")
    assert json.loads(tactician("status", "--json").stdout)["participants"][0]["stage"] == "training"


def test_the_manuals_protocol_file_loads(course, tmp_path):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "protocols.md").read_text(), re.DOTALL)[1]
    for name, text in [("mine.yaml", example), ("consent.txt", "Agree?"), ("debrief.txt", "Thanks.")]:
        (tmp_path / name).write_text(text)
    assert set(STAGES) - set(load_protocol(course, tmp_path / "mine.yaml").stages) == {"textbook"}
