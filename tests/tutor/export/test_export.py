import csv
import json
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest

from policies.runtime.features import FEATURES
from tests.students import ROOT, SMALL_COURSE, read_csv, right_line, work
from tutor.export.folder import export
from tutor.study.storage.study import Study

DATASHOP_SAMPLE = ROOT.parent / "shared" / "data" / "datashop_sample.txt"


def weak_at_first(state):
    return {"pretest:test/heater/current": "4", "pretest:test/heater/power": "skip"}.get(
        state.item.id, right_line(state)
    )


def transactions(folder):
    with (Path(folder) / "transactions.txt").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def test_decisions_follow_the_interface_and_agree_with_status(path, tactician):
    work(path, "007")
    work(path, "ann", lambda state: "?", until=lambda state: state.item.id == "kettle/current")
    tactician("export", "out")
    rows = read_csv("out/decisions.csv")
    named = "student phase arm policy decision kind problem step kc main_kc rule action probability correct"
    assert list(rows[0]) == [*named.split(), "seconds", *FEATURES, "pilot"]
    for who in json.loads(tactician("status", "--json").stdout)["participants"]:
        own = [row for row in rows if row["student"] == who["id"] and row["kc"] == row["main_kc"]]
        assert [int(row["decision"]) for row in own] == list(range(1, who["decisions"] + 1))
    perfect = [row for row in rows if row["student"] == "007"]
    assert {(row["action"], row["correct"], row["seconds"]) for row in perfect} == {
        ("elicit", "1", "10.0"),
        ("tell", "", "10.0"),
    }
    assert [row["kc"] for row in perfect if row["step"] == "torch/power"] == ["POWER", "OHM"]


def test_scores_and_a_dropout(path, tactician):
    work(path, "007", weak_at_first)
    work(path, "ann", until=lambda state: state.item.id == "posttest:test/doubling/power")
    tactician("export", "out")
    scores = {
        (row["student"], row["kc"]): (row["pre"], row["post"], row["nlg"])
        for row in read_csv("out/scores.csv")
    }
    assert scores == {
        ("ann", "OHM"): ("1.0", "", ""),
        ("ann", "POWER"): ("1.0", "", ""),
        ("007", "OHM"): ("0.5", "1.0", "1.0"),
        ("007", "POWER"): ("0.5", "1.0", "1.0"),
    }


def test_every_typed_line_is_exported_once_and_stays_text(path, tactician):
    lines = ["=1+1", "/help", "+cmd|x", "@SUM(A1)", "-5", "-5 J", 'a,"b"', "\x1b[2J", " =2", "'x", "é½"]
    tactician("session", "ann", input="\n".join(lines) + "\n")
    tactician("export", "out")
    exported = [row["text"] for row in read_csv("out/turns.csv") if row["speaker"] == "student"]
    assert exported == [
        *("'=1+1", "/help", "'+cmd|x", "'@SUM(A1)", "-5", "'-5 J"),
        *('a,"b"', r"\x1b[2J", "' =2", "''x", "é½"),
    ]


def test_the_codebook_has_every_column(path, tactician):
    tactician("export", "out")
    tables = [file for file in Path("out").glob("*.csv") if file.name != "codebook.csv"]
    columns = {(file.name, column) for file in tables for column in file.read_text().split()[0].split(",")}
    assert {(row["file"], row["column"]) for row in read_csv("out/codebook.csv") if row["meaning"]} == columns


def test_an_export_is_one_snapshot(path, tmp_path):
    with Study.open(path) as study:
        counts = export(study, tmp_path / "out", progress=lambda done, total: done == 1 and work(path, "007"))
    assert (counts["turns.csv"], counts["decisions.csv"], counts["participants.csv"]) == (0, 0, 2)


def test_an_interrupted_export_leaves_nothing(path, tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with Study.open(path) as study, pytest.raises(KeyboardInterrupt):
        export(study, tmp_path / "out", progress=interrupt)
    assert [file.name for file in tmp_path.iterdir()] == ["logs"]


def test_an_export_replaces_only_its_own(path, tactician):
    tactician("export", "out", "--format", "datashop")
    tactician("export", "out")
    assert Path("out/transactions.txt").exists()
    tactician("init", "--content", SMALL_COURSE, "--study", "other.db")
    assert (
        "not from an export of this study"
        in tactician("export", "out", "--study", "other.db", ok=False).stderr
    )


def test_an_export_never_replaces_an_edited_file(path, tactician):
    tactician("export", "out")
    Path("out/scores.csv").write_text("marked again")
    assert "scores.csv has been edited" in tactician("export", "out", ok=False).stderr
    assert Path("out/scores.csv").read_text() == "marked again"


def test_datashop_transactions(path, tactician):
    work(path, "007", weak_at_first)
    work(path, "ann", lambda state: "=1\t" + "x" * 300)
    tactician("export", "out", "--format", "datashop")
    header, *cells = transactions("out")
    rows = [dict(zip(header, row, strict=True)) for row in cells]
    assert header[header.index("Condition Name") + 1] == "Condition Type"
    assert Counter(header)["KC (Tactician)"] == 2
    for row in rows:
        assert all(row[name] for name in ("Anon Student Id", "Problem Name", "Step Name", "Problem View"))
        assert datetime.strptime(row["Time"], "%Y-%m-%d %H:%M:%S")
        assert len(row["Input"]) <= 255 and not row["Input"].startswith("=")
    assert len({(row["Session Id"], row["Anon Student Id"]) for row in rows}) == len(
        {r["Session Id"] for r in rows}
    )
    assert {row["Outcome"] for row in rows if row["CF (action)"] == "tell"} == {""}
    assert {row["Outcome"] for row in rows if row["CF (action)"] != "tell"} == {"CORRECT", "INCORRECT"}


@pytest.mark.skipif(not DATASHOP_SAMPLE.exists(), reason="needs DataShop's sample")
def test_datashop_columns_are_spelled_as_in_a_real_file(path, tactician):
    def plain(header):
        return {name.partition(" (")[0] for name in header}

    tactician("export", "out", "--format", "datashop")
    real = plain(DATASHOP_SAMPLE.read_text().splitlines()[0].split("\t"))
    assert plain(transactions("out")[0]) - real <= {"CF", "Condition Name", "Condition Type"}
