import json
import re

import pytest

from tests.students import ROOT
from tests.tutor.course.edits import TORCH, edit
from tutor.answers import FUNCTIONS
from tutor.course import load_course
from tutor.course.carrying import carried_keys
from tutor.course.check import check_course
from tutor.course.model import Course
from tutor.course.new import TEMPLATE


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (TORCH, "kcs: POWER", "kcs: POWRE", "unknown KC 'POWRE'"),
        ("test.yaml", "kcs: OHM", "kcs: OM", "unknown KC 'OM'"),
        (TORCH, "id: power", "id: current", "duplicate id 'current', first used on line"),
        ("test.yaml", "id: doubling", "id: heater", "duplicate id 'heater'"),
        ("kcs.yaml", "POWER:", "OHM:", "duplicate 'OHM'"),
        (TORCH, "formula: V = I*R", "formula: V = I*Q", "Q"),
        (TORCH, "when: V*R", "when: V/R", "the wrong answer '0.5 A' is accepted"),
        (TORCH, "I: V/R in A", "I: V*R in A", "units don't agree"),
        (TORCH, "P: V*I in W", "P: V + I in W", "cannot add"),
        (TORCH, "The current is {I}", "The current is {Z}", "Z"),
        (TORCH, "remedial: dividing", "remedial: divide", "unknown remedial 'divide'"),
        (TORCH, "finds: I", "find: I", "did you mean 'finds'"),
        (TORCH, "difficulty: 0.4", "difficulty: 4", "less than or equal to 1"),
        (TORCH, "finds: I = {I}", "finds: {I}", "quote text"),
        (TORCH, "    hint: Multiply.", "\thint: Multiply.", "not valid YAML"),
        (TORCH, "title: A torch", "title: " + "[" * 50, "nested more than"),
        (TORCH, "    finds: P = {P}", "    also: 2*V*I", "comes to 6 W, but the key is 3 W"),
        (TORCH, "V: 6 V", "V: __import__('os')", "a given is a number"),
        (TORCH, "V: 6 V", "V: 12/2 V", "write a number and then its unit"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(tactician, small_folder, name, old, new, message):
    line = edit(small_folder, name, old, new)
    assert re.search(
        rf"^{name}:{line}: error: .*{re.escape(message)}",
        tactician("check", small_folder, ok=False).stderr,
        re.MULTILINE,
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ask: What current flows?", "ask: Is the current {I}, then?", "contains its answer, '0.5 A'"),
        ("ask: How does the voltage V", "ask: Given V = I * R, how does V", "contains its answer"),
        ("wrong: [the resistance,", "wrong: [volts, the resistance,", "volts"),
        ("right: It falls", "right: It drops", "not an option"),
    ],
)
def test_a_fault_of_a_whole_question_is_reported(small_folder, old, new, message):
    line = edit(small_folder, TORCH, old, new)
    fault = check_course(small_folder)[1][0]
    assert fault.fatal and message in fault.message
    assert fault.place.file == TORCH and 0 <= line - fault.place.line <= 3


def test_a_thin_kc_is_a_warning(tactician, small_folder):
    edit(small_folder, TORCH, "kcs: OHM", "kcs: POWER")
    assert "kcs.yaml:1: warning: OHM is too thin to train" in tactician("check", small_folder).stderr


def test_a_text_key_long_enough_to_be_scored_is_a_warning(small_folder):
    assert not [fault for fault in check_course(small_folder)[1] if "likeness" in fault.message]
    sentences = ", ".join(f"the wire number {n} is much too thin to glow" for n in range(20))
    edit(small_folder, TORCH, "wrong: [the resistance,", f"wrong: [{sentences}, the resistance,")
    sentences = ", ".join(f"it is the voltage across cell number {n} of the battery" for n in range(20))
    edit(small_folder, TORCH, "voltage, volts]", f"voltage, {sentences}]")
    faults = [fault for fault in check_course(small_folder)[1] if "judged by likeness" in fault.message]
    assert [(fault.place.file, fault.fatal) for fault in faults] == [(TORCH, False)]


def test_coverage_counts_main_kcs_only(tactician, small_folder):
    counts = {"steps": 5, "test_parts": 2}
    report = json.loads(tactician("check", small_folder, "--json").stdout)
    assert [stage["stage"] for stage in report.pop("stages")][-3:] == ["training", "posttest", "done"]
    assert report == {
        "problems": 2,
        "steps": 10,
        "test_parts": 4,
        "kcs": {"OHM": counts, "POWER": counts},
        "tested": {
            "OHM": {"expected_steps": 6, "posttest_parts": 3},
            "POWER": {"expected_steps": 5, "posttest_parts": 2},
        },
        "decisions": {},
        "faults": [],
    }


def test_a_protocol_is_shown_with_its_minutes_and_its_repeated_parts(tactician, small_folder, tmp_path):
    plan = "format: 1\ntraining_minutes: 5\npretest: {parts: 2}\nposttest: {parts: %d}"
    (tmp_path / "mine.yaml").write_text(plan % 2)
    shown = tactician("check", small_folder, "--protocol", "mine.yaml")
    assert re.search(r"training +5 +10 steps", shown.stdout) and not shown.stderr
    (tmp_path / "mine.yaml").write_text(plan % 3)
    assert "the post-test repeats" in tactician("check", small_folder, "--protocol", "mine.yaml").stderr


def test_a_course_with_no_test_is_sound_until_a_protocol_is_named(tactician, small_folder):
    (small_folder / "test.yaml").unlink()
    assert "0 errors" in tactician("check", small_folder).stdout
    assert "no test.yaml" in tactician("check", small_folder, "--protocol", "lab", ok=False).stderr


def test_a_broken_course_starts_no_study(tactician, small_folder, tmp_path):
    edit(small_folder, TORCH, "kcs: POWER", "kcs: POWRE")
    assert "POWRE" in tactician("init", "--content", small_folder, ok=False).stderr
    assert not (tmp_path / "logs").exists()


def test_changing_a_given_changes_every_text_and_key(small_folder):
    edit(small_folder, TORCH, "V: 6 V", "V: 3.0 V")
    problem = load_course(small_folder).problems[0]
    power = problem.steps[3]
    assert problem.statement.startswith("A battery of 3.0 V")
    assert (power.question.key, power.finds) == ({"number": "0.75 W"}, "P = 0.75 W")
    assert power.question.tell == "The bulb takes 0.75 W."
    assert problem.steps[1].question.mistakes[0].answers == ("36 A",)


def test_only_the_stated_givens_are_listed(small_folder):
    edit(small_folder, TORCH, "  R: 12 ohm", "  R: 12 ohm\n  later: 2 V")
    assert load_course(small_folder).problems[0].givens == ("V = 6 V", "R = 12 ohm")


def test_files_saved_on_windows_give_the_same_course(small_folder, small_course):
    for path in small_folder.rglob("*.yaml"):
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load_course(small_folder) == small_course


def test_a_stored_course_comes_back_whole(course):
    assert Course.from_json(course.to_json()) == course


def test_a_course_stored_with_one_hint_and_no_later_field_loads(small_course):
    def as_first_stored(fields):
        if "hints" in fields:
            fields["hint"] = "".join(fields.pop("hints"))
        later = {"derivation", "drawing", "drawing_place", "terms", "values", "roundings", "faq"}
        return {name: value for name, value in fields.items() if name not in later}

    stored = Course.from_json(json.dumps(json.loads(small_course.to_json(), object_hook=as_first_stored)))
    assert stored.questions["torch/law"].hints == ("It is a product.",)
    assert stored.questions["test/heater/power"].hints == ()
    assert carried_keys(stored, "torch/power", {"torch/current": 0.51}) == []


def test_a_step_may_have_several_hints(small_folder):
    edit(small_folder, TORCH, "hint: Multiply.", "hint: [Multiply., 'Take {V} times {I}.']")
    assert load_course(small_folder).questions["torch/power"].hints == ("Multiply.", "Take 6 V times 0.5 A.")


def test_a_choose_all_question_is_known_by_its_wording_or_its_key(small_folder):
    edit(small_folder, TORCH, "battery runs down?", "battery runs down? Choose all that apply.")
    edit(small_folder, "test.yaml", "right: It doubles", "right: [It doubles, It halves]")
    questions = load_course(small_folder).questions.values()
    assert [question.id for question in questions if question.several] == [
        "test/doubling/current",
        "torch/weaker",
    ]


def test_a_name_may_have_primes(small_folder):
    edit(small_folder, TORCH, "  P: V*I in W", "  P: V*I in W\n  I\u2032: 2*I in A\n  I'': 2*I' in A")
    edit(small_folder, TORCH, "hint: Multiply.", "hint: Not {I'} or {I\u2033}.")
    edit(small_folder, TORCH, "V = I*R\n    symbols: [V, I, R]", "V' = I'*R\n    symbols: [V', I', I, R]")
    course, faults = check_course(small_folder)
    assert faults == [] and course.questions["torch/power"].hints == ("Not 1 A or 2 A.",)


def test_synonyms_share_a_definition(small_folder):
    (small_folder / "terms.yaml").write_text("voltage, emf: What drives a current.")
    assert load_course(small_folder).terms == dict.fromkeys(["voltage", "emf"], "What drives a current.")


def cues(folder, options, right, ask="Which?"):
    parts = [
        {"id": f"p{n}", "kcs": "OHM", "ask": ask, "choice": options(n), "right": right} for n in range(12)
    ]
    (folder / "test.yaml").write_text(json.dumps([{"id": "item", "statement": "Think.", "parts": parts}]))
    return [fault.message for fault in check_course(folder)[1] if "cue" in fault.message]


def turned(*options):
    return lambda n: options[n % 4 :] + options[: n % 4]


@pytest.mark.parametrize(
    ("options", "right", "cue"),
    [
        (lambda n: ["aa", "bb", "cc", "dd"], "cc", "the third option"),
        (turned("aa", "bb", "cccc", "dd"), "cccc", "the longest"),
        (turned("aa xx", "aa bb", "yy bb", "zz zz"), "aa bb", "most words with the others"),
        (turned("aa", "bb", "cc", "dd"), ["aa", "bb"], "has just 2 right"),
    ],
)
def test_a_cue_in_the_test_is_a_warning(small_folder, options, right, cue):
    assert any(cue in message for message in cues(small_folder, options, right))


def test_a_fair_test_has_no_cue(small_folder):
    assert cues(small_folder, turned("aa", "bb", "cc", "dd"), "aa") == []


def test_a_new_course_is_clean_and_can_be_taken_and_studied(tactician):
    tactician("new", "mine")
    assert "0 errors, 0 warnings" in tactician("check", "mine").stdout
    typed = "\ndensity = mass/volume\n2.7 g/cm^3\nb\n2025 g\nit goes to the bottom\n"
    lesson = tactician("try", "--content", "mine", "--always", "elicit", input=typed).stdout
    assert "Not quite" not in lesson and "That finishes this problem" in lesson
    tactician("init", "--content", "mine")


def test_a_new_course_replaces_nothing(tactician, small_folder, small_course):
    assert "already in use" in tactician("new", small_folder, ok=False).stderr
    assert load_course(small_folder) == small_course


def test_the_authors_page_quotes_the_template_and_lists_the_functions():
    page = (ROOT / "docs" / "authoring.md").read_text()
    excerpt = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    assert set(excerpt.splitlines()) <= set((TEMPLATE / "problems/metal-block.yaml").read_text().splitlines())
    assert [name for name in FUNCTIONS if f"`{name}`" not in page] == []


FAULTS = [
    ("course.yaml", "title:", "titel:", "did you mean 'title'"),
    ("kcs.yaml", "kind: principle", "kind: law", "'kind'"),
    (TORCH, "P: V*I in W", "P: V + I in W", "cannot add"),
    (TORCH, "    hint: It is a product.\n", "", "'hint' is missing"),
    (TORCH, "difficulty: 0.4", "difficulty: 4", "less than or equal to 1"),
    (TORCH, "remedial: dividing", "remedial: divide", "unknown remedial 'divide'"),
    (TORCH, "when: V*R", "when: V/R", "is accepted"),
    (TORCH, "hint: Multiply.", "hint: Use rule #2 here.", "as a comment"),
    (TORCH, "text: [", "number: V\n    text: [", "exactly one key"),
    (TORCH, "right: It falls", "right: It drops", "not an option"),
    ("test.yaml", "kcs: OHM", "kcs: OM", "unknown KC 'OM'"),
    ("faq.yaml", "torch/law", "torch/lwa", "no problem, step or KC"),
    ("glossary.yaml", "synonyms", "synonims", "unknown field"),
]


def test_every_error_is_reported_in_one_run_and_none_is_invented(small_folder):
    (small_folder / "faq.yaml").write_text("- {ask: why, reply: Because., at: [torch/needed, torch/law]}")
    (small_folder / "glossary.yaml").write_text("synonyms: [[a, b]]")
    for name, old, new, _ in FAULTS:
        edit(small_folder, name, old, new)
    errors = [fault for fault in check_course(small_folder)[1] if fault.fatal]
    found = [message for *_, message in FAULTS if any(message in fault.message for fault in errors)]
    assert (
        found == [message for *_, message in FAULTS] and len(errors) == len(FAULTS) + 1
    )  # the missing title
    wrong_option = next(fault for fault in errors if "not an option" in fault.message)
    assert "choice:" in (small_folder / TORCH).read_text().splitlines()[wrong_option.place.line - 1]


@pytest.mark.parametrize("name", ["course.yaml", "kcs.yaml", "remedials.yaml", "problems/kettle.yaml"])
def test_a_file_that_is_not_yaml_hides_no_error_of_another(small_folder, name):
    (small_folder / name).write_text("a: [")
    edit(small_folder, TORCH, "when: V*R", "when: V/R")
    assert {fault.place.file for fault in check_course(small_folder)[1]} == {name, TORCH}
    assert len(check_course(small_folder)[1]) == 2


def test_practice_that_no_test_measures_is_a_warning(tactician, small_folder):
    (small_folder / "test.yaml").write_text(
        (small_folder / "test.yaml").read_text().replace("[POWER, OHM]", "OHM").replace("POWER", "OHM")
    )
    assert "50% of the expected practice is untested" in tactician("check", small_folder).stderr


def test_an_interval_key_is_worked_out_from_the_givens(small_folder):
    edit(small_folder, TORCH, "number: I", "interval: [I, 2*I in A]")
    edit(small_folder, TORCH, "when: V*R", "when: 0 to I")
    course, faults = check_course(small_folder)
    assert not faults and course.questions["torch/current"].answer == "0.5 A to 1 A"


def test_a_first_sitting_with_no_code_is_a_warning(tactician, small_folder, tmp_path):
    (tmp_path / "own.yaml").write_text("format: 1\ndelayed_test: {days: 7}\nfinish: {code: A1}")
    assert "add finish.waiting" in tactician("check", small_folder, "--protocol", "own.yaml").stderr


@pytest.mark.parametrize("text", ["Recall: multiply.", "{V} is the voltage.", "Use {V}, thus:"])
def test_a_text_that_lacks_its_quotes_hides_no_other_error_of_its_file(small_folder, text):
    lines = [
        edit(small_folder, TORCH, "title: A torch", "title: Part 1: a torch"),
        edit(small_folder, TORCH, "difficulty: 0.4", "difficulty: 4"),
        edit(small_folder, TORCH, "hint: Multiply.", f"hint: {text}"),
    ]
    assert [fault.place.line for fault in check_course(small_folder)[1] if fault.fatal] == sorted(lines)


@pytest.mark.parametrize("declared", ["tone: [Plain, story]", "tone: [plain, null]", "Tone: [plain, story]"])
def test_a_decision_is_refused_whose_names_would_not_come_back_from_an_export(small_folder, declared):
    edit(small_folder, "course.yaml", "format: 1", f"format: 1\ndecisions:\n  {declared}")
    assert "use lower case" in check_course(small_folder)[1][0].message
