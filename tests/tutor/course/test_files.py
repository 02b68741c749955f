"""A course's files as people type, name and save them."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tutor.course.edits import TORCH, edit
from tutor.course import load_course
from tutor.course.check import check_course
from tutor.course.faults import BrokenCourse
from tutor.course.source import read_from


@pytest.fixture(params=["libyaml", "pure Python"])
def either_parser(request, monkeypatch):
    if request.param != "libyaml":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("hint: Use équation #2 here.", "drop '#2 here.'"),
        ("hint: Count the # of cells.", "drop '# of cells.'"),
        ("hint: See Fig. # 3.", "drop '# 3.'"),
        ("hint: #1 is the law.", "drop '#1 is"),
        ("hint:\n      - Bulb #1", "drop '#1'"),
        ("hint: Use equation\n      #2 here.", "drop '#2 here.'"),
        ("hint:\xa0Multiply.", "no-break spaces"),
        ("hint: Multiply.\n```", "Remove the lines"),
        ("hint: !Careful with units.", "tags"),
        ("hint: &c. is not a unit.", "aliases|not valid"),
        ("hint: [It is 1,000 J, or so]", "comma"),
        (r'hint: "Use \theta."', r"garble '\\theta'"),
        (r'hint: "Use \mu."', "single quotes"),
        ("hint: Multiply.\n---\nid: other", "second document|not valid"),
    ],
)
def test_text_that_yaml_would_alter_is_refused(either_parser, small_folder, typed, message):
    edit(small_folder, TORCH, "hint: Multiply.", typed)
    with pytest.raises(BrokenCourse, match=rf"torch.yaml:6\d: .*({message})"):
        load_course(small_folder)


def test_comments_change_nothing(either_parser, small_folder, small_course):
    for line, comment in [
        ("hint: Multiply.", " # too easy?"),
        ("title: A torch", "  # rename"),
        ("V: 6 V", " # four cells"),
        ("difficulty: 0.4", " #0.5"),
        ("givens:", " # from the label"),
        ("symbols: [V, I, R]", " # no P"),
    ]:
        edit(small_folder, TORCH, line, line + comment)
    assert load_course(small_folder) == small_course


@settings(derandomize=True, deadline=None)
@given(st.text("ab1 #&!*,:'{", min_size=1, max_size=12).map(lambda text: f"A{text}z"))
def test_a_line_of_text_is_read_whole_or_refused_unless_a_comment_is_set_off(text):
    try:
        read = read_from("file", f"tell: {text}", dict[str, str])[0]["tell"]
    except BrokenCourse:
        return
    assert read == text or "# " in text and ("  #" in text or "! #" in text)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"$\frac{1}{2} m v_{1}^{2}$ at {V}", r"$\frac{1}{2} m v_{1}^{2}$ at 6 V"),
        (r"\sqrt{\frac{V}{R}} and \vec{I}_{R}", None),
        (r"x_{R}, e^{V}, 10^{-3} and {\rm kg}", None),
        ("the set {{1, 2}} and ___{V}___", "the set {1, 2} and ___6 V___"),
    ],
)
def test_braces_that_quote_no_value_are_kept(small_folder, typed, shown):
    edit(small_folder, TORCH, "hint: Multiply.", f"hint: {typed}")
    course, faults = check_course(small_folder)
    assert course.questions["torch/power"].hints == (shown or typed,)
    assert ["LaTeX" in fault.message for fault in faults] == [True] * ("\\" in typed)


@pytest.mark.parametrize(
    ("name", "misnamed"),
    [
        ("test.yaml", "test.yml"),
        ("test.yaml", "tests.yaml"),
        ("textbook.yaml", "Textbook.yaml.txt"),
        ("kcs.yaml", "kc.yaml"),
        ("course.yaml", "course.yml"),
        (TORCH, "problems/torch.yml"),
    ],
)
def test_a_misnamed_file_is_an_error(tactician, small_folder, name, misnamed):
    (small_folder / name).rename(small_folder / misnamed)
    mend = f"{misnamed}:1: error: this file is not read; rename it to {name.split('/')[-1]}"
    assert mend in tactician("check", small_folder, ok=False).stderr


def test_a_stray_yaml_file_is_a_warning_and_other_files_are_passed_over(small_folder):
    for name in ("quiz.yaml", "problems/draft.yml", "notes.txt", "README", "._test.yaml", "test.yaml~"):
        (small_folder / name).write_text("a: b")
    found = [(fault.place.file, fault.fatal) for fault in check_course(small_folder)[1]]
    assert found == [("problems/draft.yml", False), ("quiz.yaml", False)]


@pytest.mark.parametrize(
    ("count", "message"), [(5_000, "4,980 more faults"), (150_000, "over 50,000 entries")]
)
def test_a_flood_of_unknown_fields_gets_a_short_message(tactician, small_folder, count, message):
    edit(small_folder, TORCH, "id: torch", "".join(f"k{n}: 1\n" for n in range(count)) + "id: torch")
    printed = tactician("check", small_folder, ok=False).stderr
    assert message in printed and len(printed) < 3000
