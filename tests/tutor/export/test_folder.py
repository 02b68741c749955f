"""A re-export replaces an earlier one whole, or leaves it whole."""

import json
from pathlib import Path

from tests.mishaps import contents
from tests.students import work


def test_a_plain_export_brings_an_earlier_datashop_file_up_to_date(path, tactician):
    tactician("export", "out", "--format", "datashop")
    work(path, "ann")
    tactician("export", "out")
    assert "ann" in Path("out/transactions.txt").read_text()
    assert "transactions.txt" in json.loads(Path("out/export.json").read_text())["sha256"]


def test_an_edited_file_is_neither_replaced_nor_deleted(path, tactician):
    tactician("export", "out", "--format", "datashop")
    Path("out/transactions.txt").write_text("mine")
    tactician("export", "out")
    Path("out/scores.csv").write_text("mine")
    assert "has been edited" in tactician("export", "out", ok=False).stderr
    assert Path("out/transactions.txt").read_text() == Path("out/scores.csv").read_text() == "mine"


def test_a_file_that_windows_will_not_release_leaves_the_earlier_export_whole(path, tactician, monkeypatch):
    tactician("export", "out")
    work(path, "ann")
    before, replace = contents("out"), Path.replace

    def unless_open(source, target):
        if Path("out/participants.csv") in (source, target):
            raise PermissionError(13, "The file is in use", str(source), None, str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_open)
    assert "participants.csv cannot be replaced" in tactician("export", "out", ok=False).stderr
    assert contents("out") == before
