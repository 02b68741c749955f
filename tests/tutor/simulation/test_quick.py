import pandas as pd
import pytest

from policies.runtime.exploration import DESIGN, Rules
from tutor.course.protocol_file import load_materials
from tutor.export.rows import Record
from tutor.simulation.families import FAMILIES
from tutor.simulation.runner import Classroom, run_student
from tutor.simulation.trials import Trial


class Moody(FAMILIES["fatigue"]):
    """Hedges, falls silent now and then, and may leave."""

    def manner(self, kcs, correct):
        return self.rng.choice(["", "uncertain", "certain", "frustrated"])

    def learn(self, *step):
        return super().learn(*step) * self.rng.choice([1, 8, 50], p=[0.94, 0.04, 0.02])

    def quits(self):
        return self.rng.random() < 0.02


@pytest.mark.parametrize(
    ("protocol", "family", "students"), [("full", FAMILIES["all-or-none"], 2), ("lab", Moody, 10)]
)
def test_the_quick_path_logs_what_the_real_dialogue_does(protocol, family, students):
    classroom = Classroom(*load_materials(None, protocol))
    trial = Trial(classroom, family, 5, design=DESIGN)
    quick = list(trial.explore(students))
    real = [
        Record(
            who,
            1,
            "random",
            run_student(classroom, Rules(DESIGN, 5, who), family, 5, who, form=form),
            form=form,
        )
        for who, form in ((each.student, each.form) for each in quick)
    ]
    quick, real = trial.log(quick), trial.log(real)
    pd.testing.assert_frame_equal(quick.decisions, real.decisions)
    pd.testing.assert_frame_equal(quick.scores, real.scores)
    for table, columns in [
        ("answers", ["student", "stage", "part", "score", "seconds"]),
        (
            "participants",
            ["stage", "decisions", "seconds", "training_seconds", "pre", "post", "training_end"],
        ),
    ]:
        pd.testing.assert_frame_equal(getattr(quick, table)[columns], getattr(real, table)[columns])
