import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from tests.students import ROOT, read_csv, right_line, work, write_policy
from tutor.course import load_course
from tutor.course.protocol_file import load_protocol
from tutor.dialogue.conversation import Conversation
from tutor.study.session import Tutor
from tutor.study.settings import Settings
from tutor.study.storage.study import Study

STUDY = "logs/study.db"
DOUBLED = "test/doubling/current"


def create(path, course, protocol):
    with Study.create(Path(path), course, Settings.new(course, 1, load_protocol(course, protocol))):
        pass


def edit(folder, name, old, new):
    text = (folder / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1))


def in_tests(answers):
    """Types these at test parts, by the part's id, and is otherwise right."""
    return lambda state: answers.get(state.item.id.partition(":")[2]) or right_line(state)


def scores(folder):
    people = [(row["student"], row["pre"], row["post"]) for row in read_csv(f"{folder}/participants.csv")]
    return people, read_csv(f"{folder}/scores.csv")


def take_part(path, names, truth):
    """Each student knows a part with their own ability's chance, whatever the study's keys say."""
    with Study.open(path) as study:
        tutor = Tutor(study)
        for name in names:
            rng = random.Random(name)
            ability = rng.uniform(0.1, 0.95)
            with study.writing(), tutor.session(name) as session:
                dialogue, log = session.dialogue, [session.dialogue.open(0)]
                while dialogue.waiting:
                    line = right_line(state := dialogue.state)
                    if state.mode == "testing":
                        known, guess = truth.questions[state.item.question.id].answer, rng.choice("abcd")
                        line = known if rng.random() < ability else guess if len(known) == 1 else "?"
                    log.append(dialogue.reply(line, state.last_time + 30))
                session.store(*log)


def test_a_wrong_key_is_found_by_item_analysis_and_amended_midway(tactician, tmp_path):
    Path("short.yaml").write_text(
        "format: 1\ntextbook: false\ntraining_minutes: 0.1\nproblems: [dropped-wrench]"
    )
    truth, wrong = load_course(), shutil.copytree(ROOT / "content", tmp_path / "wrong")
    edit(wrong, "test.yaml", "right:\n        - joules", "right:\n        - watts")
    names = [f"s{number}" for number in range(80)]
    for study, content in [("right.db", truth), ("mended.db", load_course(wrong))]:
        create(study, content, "short.yaml")
        tactician("enroll", *names, "--study", study)
    take_part("right.db", names, truth)
    take_part("mended.db", names[:64], truth)

    parts = json.loads(tactician("results", "--json", "--no-report", "--study", "mended.db").stdout)["parts"]
    assert {part["part"] for part in parts if part["suspect"]} == {"test/gramophone/energy-unit"}
    shown = tactician("amend", ROOT / "content", "--why", "wrong key", "--yes", "--study", "mended.db").stdout
    assert "1 change to the course" in shown and "from 0 to 1" in shown
    take_part("mended.db", names[64:], truth)

    for name in ("right", "mended"):
        tactician("export", name, "--study", f"{name}.db")
    assert scores("mended") == scores("right")
    moved = [row for row in read_csv("mended/answers.csv") if row["score"] != row["score_at_time"]]
    assert {(row["part"], row["marked_by"]) for row in moved} == {
        ("test/gramophone/energy-unit", "amendment")
    }
    assert [(row["action"], row["reason"]) for row in read_csv("mended/audit.csv")][1:] == [
        ("amend", "wrong key")
    ]


def test_a_session_at_work_takes_the_mended_course_and_the_log_is_not_rewritten(
    path, tactician, small_folder
):
    work(
        path,
        "ann",
        in_tests({DOUBLED: "it quadruples"}),
        until=lambda state: state.item.id == f"posttest:{DOUBLED}",
    )
    tactician("export", "before")
    edit(small_folder, "test.yaml", "It quadruples", "It is four times as great")
    edit(small_folder, "test.yaml", "right: It doubles", "right: It is four times as great")
    with Study.open(path) as study, Tutor(study).session("ann") as session:
        assert "Aborted" in tactician("amend", small_folder, "--why", "x", input="n\n", ok=False).output
        tactician("amend", small_folder, "--why", "x", "--yes")
        Conversation(session.dialogue, session).take("c")
    tactician("export", "after")
    marks = [
        (row["score_at_time"], row["score"])
        for row in read_csv("after/answers.csv")
        if row["part"] == DOUBLED
    ]
    assert marks == [("0", "1"), ("1", "1")]
    for table in ("turns", "decisions"):
        assert Path(f"after/{table}.csv").read_text().startswith(Path(f"before/{table}.csv").read_text())


def test_a_line_judged_just_before_an_amendment_is_marked_again(path, tactician, small_folder):
    work(path, "ann", until=lambda state: state.item.id == f"pretest:{DOUBLED}")
    edit(small_folder, "test.yaml", "right: It doubles", "right: It halves")
    with Study.open(path) as study, Tutor(study).session("ann") as session:
        judged = session.dialogue.reply("a", 500)
        tactician("amend", small_folder, "--why", "x", "--yes")
        session.store(judged)
    tactician("export", "out")
    assert (read_csv("out/answers.csv")[-1]["score_at_time"], read_csv("out/answers.csv")[-1]["score"]) == (
        "0",
        "1",
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("course.yaml", "torch, kettle", "kettle, torch", "the list of problems"),
        ("problems/torch.yaml", "kcs: OHM", "kcs: POWER", "the KCs of torch/law"),
        ("problems/torch.yaml", "id: law", "id: rule", "the list of steps in torch"),
        ("test.yaml", "It halves, It doubles", "It doubles, It halves", "reword each in its place"),
        ("test.yaml", "20 V", "30 V", "students have answered the old ones"),
    ],
)
def test_an_amendment_cannot_change_what_is_measured(path, tactician, small_folder, file, old, new, message):
    work(path, "ann")
    edit(small_folder, file, old, new)
    assert message in tactician("amend", small_folder, "--why", "x", "--yes", ok=False).stderr


def test_a_study_of_the_first_release_is_marked_again_by_this_one(tactician):
    shutil.copy(ROOT / "tests" / "format_1" / "study.db", "old.db")
    tactician("export", "before", "--study", "old.db")
    tactician("amend", "--why", "upgraded", "--yes", "--study", "old.db")
    tactician("export", "after", "--study", "old.db")
    releases = [{row["release"] for row in read_csv(f"{name}/answers.csv")} for name in ("before", "after")]
    assert (
        releases[0] == {"0.1.0"}
        and len(releases[1] - releases[0]) == 1
        and scores("before") == scores("after")
    )


def test_unclear_answers_are_marked_blind_and_once(path, tactician, small_folder):
    odd = in_tests({"test/heater/current": "qqq amperoos", "test/heater/power": "zxcv"})
    work(path, "ann", odd)
    shown = tactician("mark", input="w\nb\nright\n").stdout
    assert "Answer 1 of 2" in shown and "1 left" in shown and "qqq amperoos" in shown
    assert not any(word in shown.lower().split() for word in ("ann", "pretest", "posttest", "random"))
    work(path, "007", odd)
    tactician("amend", small_folder, "--why", "no change", "--yes")
    tactician("export", "out")
    marks = Counter(
        (row["score"], row["marked_by"], row["waiting"])
        for row in read_csv("out/answers.csv")
        if row["verdict_at_time"] == "unclear"
    )
    assert marks == {("1", "researcher", "0"): 4, ("0", "amendment", "1"): 4}
    assert "amperoos" not in Path("out/audit.csv").read_text()
    for name in ("ann", "007"):
        tactician("withdraw", name, "--yes")
    assert b"amperoos" not in path.read_bytes()


def test_exclusions_are_logged_and_erase_nothing(path, tactician):
    work(path, "ann")
    assert "Give the reason" in tactician("exclude", "ann", "--why", " ", ok=False).stderr
    tactician("exclude", "ann", "nobody", "--why", "x", ok=False)
    tactician("exclude", "ann", "--why", "used notes")
    assert "excluded" in tactician("status").stdout
    tactician("export", "out")
    assert read_csv("out/participants.csv")[0]["excluded"] == "1" and read_csv("out/decisions.csv")
    tactician("include", "ann")
    tactician("export", "out")
    assert [(row["action"], row["student"]) for row in read_csv("out/audit.csv")][1:] == [
        ("exclude", "ann"),
        ("include", "ann"),
    ]


def test_a_closed_study_says_so_and_takes_nothing_more(path, tactician):
    work(path, "007")
    with Study.open(path) as study, Tutor(study).session("ann") as session:
        conversation = Conversation(session.dialogue, session)
        conversation.start()
        tactician("close", "--why", "term is over")
        turn = conversation.take("")
        assert (
            turn.prompt is None and "has closed" in turn.blocks[0].text and session.dialogue.state.lines == 0
        )
    assert "has closed" in tactician("session", "ann", input="\n").stdout
    assert "All done" in tactician("session", "007", input="").stdout
    assert "is closed" in tactician("enroll", "bob", ok=False).stderr
    assert tactician("status", "--finished").stdout == "007\n"
    tactician("close", "--reopen")
    assert "Welcome back" in tactician("session", "ann", input="").stdout


@pytest.mark.parametrize(("missing", "post"), [(4, "1.0"), (5, "")])
def test_a_nearly_complete_posttest_is_scored_on_what_was_answered(tactician, missing, post):
    create(STUDY, load_course(unit="short"), "hour")
    tactician("enroll", "ann")
    work(STUDY, "ann", until=lambda state: state.item.label == f"Post-test {21 - missing} of 20")
    tactician("export", "out")
    [row] = read_csv("out/participants.csv")
    assert (row["post"], row["post_parts"]) == (post, str(20 - missing))


def test_those_who_click_through_are_flagged_in_every_arm_and_nobody_else(tactician):
    create(STUDY, unit := load_course(unit="short"), "hour")
    tactician(
        "mode", "split", write_policy("p.json", kc=min(unit.kcs)), "--control", "elicit", "--control", "tell"
    )
    tactician("simulate", "--students", 45, "--careless", 1 / 3)
    people = json.loads(tactician("status", "--json").stdout)["participants"]
    assert [bool(who["flags"]) for who in people] == [False, False, True] * 15
    assert {who["arm"] for who in people if who["flags"]} == {"learned", "elicit", "tell"}
    assert {flag for who in people for flag in who["flags"]} == {"fast", "giving_up", "repeating"}


def test_someone_who_skips_the_whole_pretest_at_a_glance_is_not_flagged(path, tactician):
    with Study.open(path) as study, Tutor(study).session("ann") as session:
        dialogue = session.dialogue
        session.store(dialogue.open(0))
        while dialogue.waiting:
            state, skips = dialogue.state, dialogue.state.stage == "pretest"
            session.store(
                dialogue.reply("skip" if skips else right_line(state), state.last_time + (1 if skips else 20))
            )
    tactician("session", "007", input="?\n" * 99)
    people = json.loads(tactician("status", "--json").stdout)["participants"]
    assert [who["flags"] for who in people] == [[], ["fast", "giving_up"]]


@pytest.mark.parametrize(("silences", "flags"), [(0, []), (1, []), (3, ["silent"])])
def test_training_that_long_silences_ate_is_flagged(path, tactician, silences, flags):
    with Study.open(path) as study, Tutor(study).session("ann") as session:
        dialogue, waits = session.dialogue, [500] * silences
        session.store(dialogue.open(0))
        while dialogue.waiting:
            state = dialogue.state
            wait = waits.pop() if waits and state.stage == "training" else 40
            session.store(dialogue.reply(right_line(state), state.last_time + wait))
    assert json.loads(tactician("status", "--json").stdout)["participants"][0]["flags"] == flags
