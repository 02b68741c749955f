"""How often careless and careful simulated students are flagged: python -m tests.benchmarks.flags"""

from policies.runtime.tactics import Always, Coin
from tutor.course.protocol_file import load_materials
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.state import State
from tutor.simulation.careless import Clicker
from tutor.simulation.families import DEFAULT_FAMILY, FAMILIES
from tutor.simulation.runner import Classroom, Student
from tutor.study.flags import Conduct

ARMS = {"coin": Coin(), "always ask": Always("elicit"), "always tell": Always("tell")}
STUDENTS = {"hour": 300, "lab": 300, "full": 100}  # in each arm, of whom a tenth click through


def is_flagged(classroom, arm, number, careless):
    key, agenda = (1, f"{arm}-{number}"), classroom.agendas[classroom.protocol.form_for(number // 10)]
    dialogue = Dialogue(State(agenda), classroom.marker, ARMS[arm], key)
    student = Student(classroom, dialogue, FAMILIES[DEFAULT_FAMILY], key)
    student = Clicker(dialogue, student, key) if careless else student
    return bool(Conduct().add(student.run("training") + student.run()).flags)


if __name__ == "__main__":
    for name, students in STUDENTS.items():
        classroom = Classroom(*load_materials(None, name))
        for arm in ARMS:
            flagged = [is_flagged(classroom, arm, number, number % 10 == 0) for number in range(students)]
            careless, tenth = sum(flagged[::10]), students // 10
            others = f"{sum(flagged) - careless} of {students - tenth} others"
            print(f"{name}, {arm}: flagged {careless} of {tenth} who click through, and {others}", flush=True)
