"""Lists the test answers that the judge could not read, and stores the researcher's marks for them."""

from policies import RELEASE
from tutor.study.design.audit import record_action
from tutor.study.marking.marks import Marks, PartAnswer, part_answers, read_amended, read_ruled, read_voided
from tutor.study.people.log import read_exchanges, read_shared
from tutor.study.people.participants import everyone
from tutor.study.storage.study import Study

SCORES = {"correct": 1.0, "incomplete": 0.5, "wrong": 0.0}


def unclear_answers(study: Study, marked_too: bool = False) -> list[PartAnswer]:
    """Gives each distinct answer once, by part, in an order that says nothing of who gave it or when."""
    found = {}
    with study.snapshot():
        shared, ruled = read_shared(study), {} if marked_too else read_ruled(study)
        voided = read_voided(study)
        for who in everyone(study):
            marks = Marks(read_amended(study, who.number), ruled)
            for answer in part_answers(read_exchanges(study, who, shared, features=False)):
                if marks.of(answer).verdict == "unclear" and answer.texts and answer.part not in voided:
                    found[answer.part, answer.fingerprint] = answer
    return [found[key] for key in sorted(found)]


def rule_on(study: Study, answer: PartAnswer, verdict: str, reason: str) -> None:
    """Marks this answer to its part for everyone who gives it. Its words are not stored again."""
    with study.writing() as db:
        row = (answer.fingerprint, answer.part, SCORES[verdict], verdict, RELEASE)
        db.execute("INSERT OR REPLACE INTO researcher_marks VALUES (?, ?, ?, ?, ?)", row)
        record_action(study, "mark", f"an unclear answer to {answer.part}: {verdict}", reason)
