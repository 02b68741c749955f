import csv
import json
import re

import pytest

from policies.errors import UserError
from tests.students import SMALL_COURSE
from tutor.study.people.codes import hashed, issue, matches
from tutor.study.people.participants import everyone, find
from tutor.study.privacy.copies import withdraw
from tutor.study.storage.study import Study


@pytest.fixture
def study(tactician, tmp_path):
    tactician("init", "--content", SMALL_COURSE)
    tactician("enroll", "ann", "bob")
    with Study.open(tmp_path / "logs" / "study.db") as study:
        yield study


def issued(tactician, *ids):
    return {row["id"]: row["code"] for row in json.loads(tactician("codes", "--json", *ids).stdout)["codes"]}


def works(study, name, code):
    return matches(code, find(study, name).code_hash)


def test_each_gets_their_own_code_and_only_its_hash_is_kept(tactician, study):
    codes = dict(re.findall(r"(\w+) +(\w{4}-\w{4}-\w{4})", tactician("codes").stdout))
    assert [works(study, name, codes["ann"]) for name in ("ann", "bob")] == [True, False]
    stored = b"".join(path.read_bytes() for path in study.path.parent.iterdir())
    assert not [code for code in codes.values() if re.search(code.replace("-", "-?").encode(), stored)]


def test_hashes_are_salted_and_no_code_matches_none():
    assert hashed("abc") != hashed("abc")
    assert not matches("", None)


def test_running_again_serves_only_newcomers(tactician, study):
    first = issued(tactician)
    assert issued(tactician) == {}
    tactician("enroll", "cy")
    assert list(issued(tactician)) == ["cy"]
    assert works(study, "ann", first["ann"])


def test_reissuing_ends_that_old_code_only(tactician, study):
    old, new = issued(tactician), issued(tactician, "ANN", "ann")
    assert list(new) == ["ann"]
    assert works(study, "ann", new["ann"])
    assert not works(study, "ann", old["ann"])
    assert works(study, "bob", old["bob"])


def test_a_mistyped_id_changes_no_code(tactician, study):
    old = issued(tactician)
    assert "not enrolled" in tactician("codes", "ann", "bop", ok=False).stderr
    assert works(study, "ann", old["ann"])


def test_a_file_of_codes_is_private_and_never_overwritten(tactician, study, tmp_path):
    assert tactician("codes", "--out", "codes.csv").stdout == ""
    assert "never overwritten" in tactician("codes", "ann", "--out", "codes.csv", ok=False).stderr
    rows = list(csv.DictReader((tmp_path / "codes.csv").read_text().splitlines()))
    assert [works(study, row["id"], row["code"]) for row in rows] == [True, True]
    assert (tmp_path / "codes.csv").stat().st_mode & 0o077 == 0


def test_codes_that_cannot_be_delivered_are_not_stored(tactician, study):
    assert "No such file" in tactician("codes", "--out", "missing/codes.csv", ok=False).stderr
    assert [who.code_hash for who in everyone(study)] == [None, None]


def test_a_withdrawal_meanwhile_stores_no_code(study):
    with pytest.raises(UserError, match="were not stored"):
        issue(study, everyone(study), lambda codes: withdraw(study, "bob"))
    assert find(study, "ann").code_hash is None
