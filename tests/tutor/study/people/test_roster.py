from pathlib import Path

import openpyxl
import pytest

from policies.errors import UserError
from tests.students import SMALL_COURSE
from tutor.study.people.roster import RosterEntry, read_roster

ROSTERS = Path(__file__).parent / "rosters"


@pytest.fixture
def read(tmp_path):
    def from_text(text, column=None):
        (tmp_path / "roster.csv").write_text(text, encoding="utf-8", newline="")
        return read_roster(tmp_path / "roster.csv", column)

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        "007\np2",
        "\ufeffID\r\n007\r\n\r\n p2 \r\n",
        ",007,\n,p2,\n,,",
        "Physics 101, spring\n\n007\np2\n\nPrinted on 3 May",
        "Participants\nid\n007\np2",
        "id\n----\n007\np2\n====",
        "# our lab\n007\np2",
        "Students;;\nName;Participant_ID;Role\nLee, Ann;007;student\nDiaz, Bo;p2;student",
        "Student\tCode\tE-mail\nAnn Lee\t007\ta@example.org\nBo Diaz\tp2\tb@example.org",
        "User ID,Pseudonym\na@example.org,007\nb@example.org,p2",
        "id,seat\n007,1\nid,seat\np2,2",
        "007\np2\nTotal",
        "id,name\n007,Sum\np2,Bo\nTotal,2",
        "name,id\nSum,007\nBo,p2\nTotal students:,2\nAverage,",
        "Student ID,Alias\n20241187,007\n20241188,p2",
        "id,Participant ID,Pseudonym (use this)\n1,8,007\n2,9,p2",
        "ID,Assigned alias for the study\n20241187,007\n20241188,p2",
        "Student ID,Random ID\n20241187,007\n20241188,p2",
        "Student number,Participant\n20241187,007\n20241188,p2",
        "Submission id,Participant id,Status\ns1,007,APPROVED\ns2,p3,RETURNED\ns3,p2,AWAITING REVIEW",
        "STUDY_ID,pid\nx1,007\nx1,p2",
        "First Name,Last Name,User ID,Survey Code\nAnn,Lee,alee,007\nBo,Diaz,bdiaz,p2",
        "timeslot_id,signup_id,anon_id_code\n1,5,007\n1,6,p2",
        "Last Name,Username,Student ID\nLee,al,007\nDiaz,bd,p2\nProf_PreviewUser,prof_previewuser,",
        "Student,ID,Quiz\n,,Manual Posting\nPoints Possible,,5\nAnn Lee,007,4\nBo D,p2,4\nTest Student,9,",
        "StartDate,Status,ResponseId,Q1\nStart Date,Response Type,Response ID,What is your SONA ID?\n"
        "1/2/26,Survey Preview,R_0,test\n1/2/26,IP Address,R_1,007\n1/2/26,IP Address,R_2,p2",
        "StartDate,Status,ResponseId,Q1\nStart Date,Response Type,Response ID,What is your SONA ID?\n"
        "1/2/26,1,R_0,test\n1/2/26,0,R_1,007\n1/2/26,2,R_3,made-up\n1/2/26,0,R_2,p2",
        "DistributionChannel,pid\npreview,me\nanonymous,007\nemail,p2",
        "id,Status\n007,1\np2,2",
        "Timestamp,Please enter your participant code\n1/2/26,007\n1/2/26,p2",
        'id,note\n007,"about 5\np2,ok',
    ],
)
def test_a_roster_as_people_save_it_gives_only_the_ids(read, text):
    assert [(entry.id, entry.pilot) for entry in read(text)] == [("007", False), ("p2", False)]


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("gradebook", ["4101", "4102"]),
        ("survey", ["50311", "50312"]),
        ("panel", ["5f00000000000000000000a1", "5f00000000000000000000a2"]),
        ("windows", ["s01", "s02"]),
    ],
)
def test_the_layouts_of_other_tools(name, ids):
    assert [entry.id for entry in read_roster(ROSTERS / f"roster_{name}.csv")] == ids


def test_enroll_says_what_it_read_and_passed_over(tactician):
    tactician("init", "--content", SMALL_COURSE)
    said = tactician("enroll", "--roster", ROSTERS / "roster_gradebook.csv").stdout
    assert "the column 'ID'" in said
    assert "Passed over row 2 and 1 more: a heading, preview or test student." in said


def test_someone_who_withdrew_comes_back_only_on_request(tactician, tmp_path):
    tactician("init", "--content", SMALL_COURSE)
    tactician("enroll", "p1", "p2")
    tactician("withdraw", "p1", "--yes")
    (tmp_path / "roster.csv").write_text("P1\np2\np3")
    said = tactician("enroll", "--roster", "roster.csv").stdout
    assert "Enrolled 1 participant;" in said
    assert "because they withdrew: P1." in said
    assert "--again" in tactician("enroll", "p1", "p4", ok=False).stderr
    assert "Enrolled 2 participants" in tactician("enroll", "p1", "p4", "--again").stdout
    assert "3 on the roster were already enrolled" in tactician("enroll", "--roster", "roster.csv").stdout


def test_words_can_be_ids(read):
    assert [entry.id for entry in read("otter\nheron")] == ["otter", "heron"]


def test_pilots_and_rows(read):
    entries = read("Lab A\nid,Pilot?\na,Yes\nb,\n\nc,x\nd,FALSE\ne,1\nf")
    assert [entry.pilot for entry in entries] == [True, False, True, False, True, False]
    assert entries[2] == RosterEntry("c", True, 6)


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Spring"], [], ["Name", "Student ID", "Pilot"], ["Ann Lee", 7, True], ["Bo Diaz", 120.0]):
        book.active.append(row)
    book.active["B4"].number_format = "000"
    book.save(tmp_path / "roster.xlsx")
    assert read_roster(tmp_path / "roster.xlsx") == [("007", True, 4), ("120", False, 5)]


def test_naming_the_column_settles_an_ambiguity(read):
    text = "ID,Participant\n20241187,p1"
    with pytest.raises(UserError, match="'ID' or 'Participant'.*--column"):
        read(text)
    assert read(text, "participant") == [("p1", False, 2)]
    with pytest.raises(UserError, match="no column 'alias'"):
        read(text, "alias")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no ids"),
        ("id\n", "no ids"),
        ("Ann Lee\nBo Diaz", "row 1: this looks like a name"),
        ("Name\nAnn\nBo", "row 1: this looks like a name"),
        ("student\np1\nann@example.org", "row 3: this looks like a name or an e-mail"),
        ("Kennung\np1\np2", "row 1: 'Kennung' could be a heading"),
        ("Spring roster 2024\np1\np2", "could be a heading"),
        ("Ann Lee,p1\nBo Diaz,p2", "several columns"),
        ("id,name\np1,Ann Lee\n,Bo Diaz", "row 3: the id is empty"),
        ("Student ID,Alias\n20241187,p1\n20241188,", "row 3: the id is empty"),
        ("Student ID,Alias\n20241187,\n20241188,", "row 2: the id is empty"),
        ('id,note\np1,"about 5\np2,ok\np3,12"', "row 2: a quotation mark opens"),
        ('"p1\np2\np3"', "row 1"),
        ("p1\np2\nP1", "rows 1 and 3"),
        ("id\n2.02412E+11", "rounded this id"),
        ("id,pilot\np1,maybe", "row 2: the pilot column holds 'maybe'"),
    ],
)
def test_a_doubtful_roster_is_refused_with_its_cause(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_an_oversized_roster_is_refused(read):
    with pytest.raises(UserError, match="the limit"):
        read("p" * 5_000_001)
    with pytest.raises(UserError, match="20,000 rows, the limit"):
        read("p\n" * 20_001)
