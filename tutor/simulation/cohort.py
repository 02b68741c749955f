"""Takes new simulated students through a study, in its current mode."""

from collections.abc import Callable

from policies.runtime.python_policy import PythonPolicy
from tutor.simulation.careless import Clicker
from tutor.simulation.learner import MakeLearner
from tutor.simulation.runner import Classroom, Student
from tutor.study import Session, Study, Tutor, enroll_simulated, kept_policy, phases


def simulate(
    study: Study,
    students: int,
    make_learner: MakeLearner,
    seed: int | None = None,
    progress: Callable[[int, int], None] | None = None,
    careless: float = 0.0,
) -> int:
    """Returns the number of decisions made. Each student is stored whole, or not at all.

    The share `careless` of them, evenly spread, click through instead of following the model.
    """
    tutor, classroom, decisions = Tutor(study), Classroom(study.course, study.settings.protocol), 0
    tutor.marker = classroom.marker
    for policy in (kept_policy(study, name) for name in phases(study)[-1].policies):
        if isinstance(policy, PythonPolicy):
            policy.check_file()
    for done in range(1, students + 1):
        with study.writing():
            session = Session(tutor, enroll_simulated(study).id, "simulation")
            identity = (study.settings.seed if seed is None else seed, session.participant.id)
            honest = Student(classroom, session.dialogue, make_learner, identity)
            clicks = int(done * careless + 1e-9) > int((done - 1) * careless + 1e-9)
            student = Clicker(session.dialogue, honest, identity) if clicks else honest
            session.store(*student.run(until="training"))  # which allots their arm
            session.store(*student.run())
        decisions += session.dialogue.state.decisions
        if progress:
            progress(done, students)
    return decisions
