import pytest

from tests.students import ROOT, SMALL_COURSE
from tutor.course import load_course
from tutor.dialogue.marker import Marker
from tutor.simulation.answers import QuickMarker, wrong_answer


@pytest.mark.parametrize(
    ("folder", "unit"),
    [(None, ""), (None, "short"), (SMALL_COURSE, ""), (ROOT / "tutor/course/template", "")],
)
def test_simulated_answers_get_the_marks_that_the_judge_would_give(folder, unit):
    course = load_course(folder, unit=unit)
    quick, full = QuickMarker(course), Marker(course)
    for name, question in course.questions.items():
        for text in (question.answer, wrong_answer(question, full)):
            assert quick.mark(name, text) == full.mark(name, text), (name, text)
        assert wrong_answer(question, quick) == text
