"""A study's own export, read back."""

import csv
import json
import re
from pathlib import Path

import pandas as pd
import pytest

from policies.errors import UserError
from policies.tables import check_poolable, from_frames, read_export, read_log
from tests.people import sit
from tests.students import SMALL_COURSE
from tutor.cli.sources import Sources, load_exports, study_export, study_log

IDS = ("007", "7", "NA", "1e5", "p.1", "TRUE")


@pytest.fixture
def direct(tactician):
    """The study's own Log. Its export is in `out`."""
    tactician("init", "--content", SMALL_COURSE, "--seed", 1, "--feedback", "--follow-up")
    tactician("enroll", *IDS, "leaver", "absent")
    tactician("enroll", "--pilot", "pilot")
    for name in (*IDS, "pilot"):
        sit("logs/study.db", name)
    sit("logs/study.db", "leaver", stop_at="posttest")
    tactician("export", "out")
    return study_log(Path("logs/study.db"))


def timeless(frame):
    return frame.drop(columns="idle_days", errors="ignore")


def save_as_european_excel(path):
    with path.open(encoding="utf-8", newline="") as file:
        rows = [
            [re.sub(r"^(-?\d+)\.(?=\d[\de-]*$)", r"\1,", cell) for cell in row] for row in csv.reader(file)
        ]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([*rows, [""] * len(rows[0])])


def test_an_export_gives_the_log_of_the_study_itself_even_after_excel(direct, tmp_path):
    as_written, study, exported = read_log("out"), study_export(Path("logs/study.db")), read_export("out")
    for path in (tmp_path / "out").glob("*.csv"):
        save_as_european_excel(path)
    assert set(direct.decisions["student"]) == {*IDS, "leaver"}
    for log in (as_written, read_log("out")):
        for name in ("decisions", "scores", "answers", "participants"):
            pd.testing.assert_frame_equal(
                timeless(getattr(log, name)), timeless(getattr(direct, name)), check_exact=True
            )
        assert (log.features, log.kc_names, log.simulated) == (direct.features, direct.kc_names, False)
        assert log.manifest["study"] == direct.manifest["study"]
        assert "Pilots left out: 1." in log.notes
    for export in (exported, read_export("out")):
        assert export.frames.keys() == study.frames.keys()
        for name, frame in export.frames.items():
            pd.testing.assert_frame_equal(timeless(frame), timeless(study.frames[name]), check_exact=True)
        assert all(
            export.manifest[key] == study.manifest[key] for key in study.manifest.keys() - {"exported"}
        )
    assert set(exported.frames["participants"]["student"]) > set(IDS)


def test_a_score_that_was_changed_by_hand_counts_only_where_its_table_is_named(direct):
    scores = pd.read_csv("out/scores.csv", dtype={"student": str}, keep_default_na=False, na_values="")
    scores.round(2).to_csv("out/scores.csv", index=False)
    assert len(read_log("out").answers) == len(direct.answers)
    scores.loc[0, "post"] = 0.123
    scores.to_csv("out/scores.csv", index=False)
    with pytest.raises(UserError, match="row 2: 'post' is 0.123"):
        read_log("out")
    log = read_log("out/decisions.csv")
    assert (log.answers, log.scores.query("student == '007'")["post"].iloc[0]) == (None, 0.123)


FORMAT_1 = {
    "participants": "student,phase,arm,policy,pilot,simulated,consent,stage,decisions,seconds,"
    "training_seconds,pre,post,nlg,last_active,idle_days\n"
    "007,1,random,rules,0,0,,done,1,90,30,0,1,1,,0\nNA,1,random,rules,1,0,,training,1,9,3,0,,,,0\n",
    "decisions": "student,phase,arm,policy,decision,kind,problem,step,kc,main_kc,rule,action,probability,"
    "correct,seconds,elicit_share\n007,1,random,rules,1,elicit_tell,p,p/s,K,K,,tell,0.5,,30,0.5\n"
    "NA,1,random,rules,1,elicit_tell,p,p/s,K,K,,elicit,0.5,1,3,0.25\n",
    "scores": "student,kc,pre,post,nlg,parts,kc_name,pilot,simulated\n"
    "007,K,0,1,1,1,'-W;'x,0,0\nNA,K,0,,,1,'-W;'x,1,0\n",
    "answers": "student,stage,part,kcs,score,verdict,seconds\n007,pretest,t,K,0,unclear,30\n"
    "007,posttest,t,K,1,correct,30\nNA,pretest,t,K,0,wrong,6\n",
}


def old_export(folder, **changes):
    folder.mkdir()
    for name, text in FORMAT_1.items():
        (folder / f"{name}.csv").write_text(text)
    phases = [{"phase": 1, "mode": "random", "arms": {"random": "rules"}}]
    manifest = {"format": "tactician-export", "version": 1, "study": folder.name, "course": "Energy"}
    (folder / "export.json").write_text(json.dumps(manifest | {"phases": phases} | changes))
    return folder


def test_format_1_gets_the_defaults_of_format_2(tmp_path):
    export = read_export(old_export(tmp_path / "a"))
    frames, manifest = export.frames, export.manifest
    assert frames["participants"][["student", "form", "training_end", "excluded"]].values.tolist() == [
        ["007", "A", "finished", 0],
        ["NA", "A", "", 0],
    ]
    assert frames["answers"][["pilot", "waiting", "score_at_time"]].values.tolist() == [
        [0, 0, 1],
        [0, 1, 0],
        [1, 0, 0],
    ]
    assert (frames["scores"]["kc_name"][0], len(frames["questionnaires"])) == ("-W;'x", 0)
    assert frames["participants"]["post_parts"].tolist() == [1, 0]
    assert manifest["protocol"]["forms"] == {"A": {"pretest": ["t"], "posttest": ["t"]}}
    assert manifest["phases"][0]["runs"] == [{"arm": "random", "policy": "rules"}]


def test_excluded_participants_are_not_trained_on(tmp_path):
    folder = old_export(tmp_path / "a")
    for name, text in FORMAT_1.items():  # a third student, and no pilot
        (folder / f"{name}.csv").write_text(
            text.replace(",1,0\n", ",0,0\n") + "".join(re.findall("007.*\n", text)).replace("007", "c")
        )
    people = pd.read_csv(folder / "participants.csv", dtype=str, keep_default_na=False)
    people.assign(pilot=0, excluded=[0, 0, 1]).to_csv(folder / "participants.csv", index=False)
    export = read_export(folder)
    for log in (read_log(folder), from_frames(export.frames)):
        assert "Excluded participants left out: 1." in log.notes
        assert set(log.decisions["student"]) == set(log.scores["student"]) == {"007", "NA"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"course": "Optics"}, "different courses .'Energy' and 'Optics'.*--mixed"),
        ({"course_digest": "2"}, "two versions of 'Energy'"),
        ({"protocol": {"name": "hour"}, "protocol_digest": "3"}, "different protocols"),
    ],
)
def test_unlike_studies_are_pooled_only_on_request(tmp_path, changes, message):
    folders = [old_export(tmp_path / "a", course_digest="1"), old_export(tmp_path / "b", **changes)]
    with pytest.raises(UserError, match=message):
        load_exports(folders, tmp_path)
    with pytest.raises(UserError, match=message):
        Sources(folders, tmp_path).log()
    assert len(load_exports(folders, tmp_path, mixed=True)) == 2


def test_a_study_counts_once_even_with_mixed(tmp_path):
    manifest = read_export(old_export(tmp_path / "a")).manifest
    check_poolable([manifest, {}, {}, manifest | {"study": "b", "course_digest": "1"}])
    with pytest.raises(UserError, match="1 and 3 are the same study"):
        check_poolable([manifest, {}, manifest], mixed=True)


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("export.json", "{", "cannot be read"),
        ("export.json", "[" * 100_000, "cannot be read"),
        ("export.json", "[]", "has no export.json"),
        ("export.json", '{"format": "tactician-export", "version": 1}', "not as `export` wrote it"),
        ("export.json", '{"format": "tactician-export", "version": 99}', "newer release"),
        ("scores.csv", "student,kc\na,K", "no column 'pre'"),
        ("scores.csv", FORMAT_1["scores"].replace("NA", "bob"), "'bob', whom participants.csv lacks"),
        ("answers.csv", FORMAT_1["answers"].replace(",1,", ",one,"), "row 3: 'score' holds 'one'"),
    ],
    ids=range(8),
)
def test_a_damaged_export_names_its_fault(tmp_path, file, text, message):
    (old_export(tmp_path / "a") / file).write_text(text)
    with pytest.raises(UserError, match=message):
        read_export(tmp_path / "a")
