import random
from pathlib import Path

import pandas as pd
import pytest

from policies.errors import UserError
from policies.tables.practice import COURSE, read_practice, with_tagging

pytestmark = pytest.mark.filterwarnings("error")
SAMPLE = Path("../shared/data/datashop_steps_sample.txt").resolve()
LOG = "student,problem,step,kc,correct\na,p,s1,work,1\na,p,07,work~~Energy,0\na,q,s1,energy,\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="log.csv"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return save


def rows(practice, tagging=COURSE):
    return list(
        zip(
            practice.taggings[tagging],
            practice.steps["correct"].fillna(-1),
            practice.steps["told"],
            strict=True,
        )
    )


@pytest.mark.parametrize(
    "text",
    [
        "student,kc,correct,action\na,x,1,ask\na,x;y,0,ask\na,y,,show",
        "User ID;Skill;Outcome\na;x;Correct\na;x y;hint\na;y;study",
        "user_id,order_id,skill_name,correct\na,9,y,-1\na,5,x,0\na,5,y,0\na,2,x,1",
        "student,kc1,kc2,correct,trial\na,y,,-1,3\na,x,y,no,2\na,x,,TRUE,1",
        "Anon Student Id,Step Name,Attempt At Step,Outcome,KC (course),KC (course),CF (action)\n"
        "a,1,1,CORRECT,x,,ask\na,2,1,HINT,x,y,ask\na,,,,,,\na,2,2,CORRECT,x,y,ask\na,3,1,,y,,tell",
        "Anon Student Id,Step Name,First Attempt,KC (course)\na,1,correct,x\na,2,hint,x~~y\na,3,study,y",
    ],
)
def test_each_layout_gives_the_same_steps(saved, text):
    assert rows(read_practice(saved(text))) == [("x", 1, False), ("x~~y", 0, False), ("y", -1, True)]


def test_an_outcome_that_means_nothing_is_refused_with_its_row(saved):
    with pytest.raises(UserError, match="row 3: 'correct' holds '7'"):
        read_practice(saved("student,kc,correct\na,x,1\na,x,7"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("step,kc\nS1,new\n7,a\n7,b\nunused,c", ["new", "a~~b", "new"]),
        (
            "My tags\n\nProblem Name;Step Name;KCs\nq;s1;work, energy\n",
            ["work", "work~~Energy", "work~~Energy"],
        ),
        ("problem,step,KC1,KC2,KC12\np,s1,1,0,X\n,7,0,1,", ["KC1~~KC12", "KC2", "Energy"]),
        ("problem,skill\np,sign of work\nq,", ["sign of work", "sign of work", ""]),
    ],
)
def test_a_table_of_steps_and_kcs_is_another_tagging(saved, text, expected):
    practice = with_tagging(read_practice(saved(LOG)), saved(text, "mine.csv"))
    assert practice.taggings["mine"].tolist() == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("step,kc\nzz,a", "none of the log's steps"),
        ("step,tag\ns1,a", "no column 'kc'"),
        ("id,kc\ns1,a", "no column 'step'"),
    ],
)
def test_a_tagging_that_fits_no_step_is_refused(saved, text, message):
    with pytest.raises(UserError, match=message):
        with_tagging(read_practice(saved(LOG)), saved(text, "mine.csv"))


@pytest.mark.skipif(not SAMPLE.exists(), reason="needs the shared data")
def test_a_shuffled_student_step_file_has_datashops_own_opportunities(saved):
    header, *lines = SAMPLE.read_text().splitlines()
    random.Random(0).shuffle(lines)
    practice = read_practice(saved("\n".join([header, *lines]), "steps.txt"))
    ours = practice.steps.assign(kc=practice.taggings["Default"]).sort_values("student", kind="stable")
    theirs = pd.read_csv(SAMPLE, sep="\t").sort_values(["Anon Student Id", "Opportunity (Single-KC)"])
    assert list(practice.taggings) == ["Default", "Single-KC", "Unique-step"]
    ours = ours.assign(kc=ours["kc"].str.split("~~")).explode("kc")
    counted = ours.groupby(["student", "kc"]).cumcount() + 1
    assert counted.astype(str).tolist() == theirs["Opportunity (Default)"].str.split("~~").explode().tolist()


def test_retyped_headers_and_marks_are_read_and_an_empty_tagging_is_refused(saved):
    log = read_practice(saved("Anon Student Id,Step Name,First Attempt,KC（course）\na,1,Correct.,x\na,2,,x"))
    assert rows(log) == [("x", 1, False), ("x", -1, False)]
    assert any("row 3: a step with no outcome" in note for note in log.notes)
    with pytest.raises(UserError, match="it is empty"):
        with_tagging(log, saved("step,kc\n1,\n2,", "kcs.csv"))
