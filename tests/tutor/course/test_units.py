import json
import shutil
from pathlib import Path

import pytest

from policies.errors import UserError
from tests.students import SMALL_COURSE
from tests.tutor.course.edits import edit
from tutor.course import load_course
from tutor.course.faq import read_faq
from tutor.course.protocol_file import load_materials, load_protocol
from tutor.study.settings import digest


@pytest.fixture
def with_unit(small_folder):
    """The small course, with a unit whose one problem is a copy of the kettle's."""
    unit = small_folder / "units" / "short"
    (unit / "problems").mkdir(parents=True)
    (unit / "course.yaml").write_text("format: 1\ntitle: Short\nproblems: [urn]")
    (unit / "textbook.yaml").write_text("- {title: Primer, text: Read me.}")
    shutil.copy(SMALL_COURSE / "test.yaml", unit)
    shutil.copy(SMALL_COURSE / "problems/kettle.yaml", unit / "problems/urn.yaml")
    edit(unit, "problems/urn.yaml", "id: kettle", "id: urn")
    return small_folder


def test_a_unit_changes_nothing_for_a_protocol_that_does_not_name_it(with_unit, small_course):
    assert load_materials(with_unit, "full")[0].to_json() == small_course.to_json()


def test_the_whole_bundled_course_is_the_last_releases_but_for_its_later_hints_and_glossary(course):
    def plain(fields):
        kept = (name for name in fields if name not in ("line", "glossary"))
        return {name: fields[name][:1] if name == "hints" else fields[name] for name in kept}

    assert digest(json.dumps(json.loads(course.to_json(), object_hook=plain))) == "44a2508f0be26230"


def test_a_protocol_that_names_a_unit_gets_its_problems_and_primer(with_unit):
    course, protocol = load_materials(with_unit, "lab")
    assert (course.unit, protocol.problems, course.textbook[0].title) == ("short", ("urn",), "Primer")
    assert "textbook" in protocol.stages and not course.remedials


def test_a_protocol_is_not_fitted_to_the_whole_course_in_place_of_its_unit(with_unit):
    with pytest.raises(UserError, match="unit 'short'.*load_materials"):
        load_protocol(load_course(with_unit), "lab")


def test_a_bundled_protocol_serves_a_course_with_no_unit_but_a_researchers_must_fit(tmp_path):
    course, protocol = load_materials(SMALL_COURSE, "lab")
    assert (course.unit, protocol.problems) == ("", ("torch", "kettle")) and "textbook" not in protocol.stages
    (tmp_path / "own.yaml").write_text("format: 1\nunit: short")
    with pytest.raises(UserError, match="own.yaml:2: error: the course has no unit 'short'"):
        load_materials(SMALL_COURSE, tmp_path / "own.yaml")


def test_a_unit_adds_to_the_courses_expected_questions(with_unit):
    shared = "- {ask: a, reply: 'It is #1 \\theta'}\n"
    shared += "- {ask: b, reply: Old}\n- {ask: c, reply: No, at: torch}"
    (with_unit / "faq.yaml").write_text(shared)
    (with_unit / "units/short/faq.yaml").write_text("- {ask: B, reply: New, at: urn}")
    entries, _ = read_faq(load_course(with_unit, unit="short").faq)
    assert [entry.reply for entry in entries] == ["New", "It is #1 \\theta"]


def test_check_and_try_reach_a_unit(tactician, with_unit):
    assert "Problem:" in tactician("try", "urn", "--content", with_unit, input="").stdout
    edit(with_unit, "units/short/problems/urn.yaml", "kcs: POWER", "kcs: POWRE")
    assert "units/short/problems/urn.yaml:" in tactician("check", with_unit, ok=False).stderr
    tactician("init", "--content", with_unit)
    assert Path("logs/study.db").exists()
