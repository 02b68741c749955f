from datetime import datetime, timedelta
from itertools import permutations
from random import Random

import pytest

from policies.errors import UserError
from policies.tables import read_log

pytestmark = pytest.mark.filterwarnings("error")

TIMES = [datetime(2026, 9, 30, 9, 5) + timedelta(hours=7 * at, minutes=at) for at in range(6)]
FORMATS = {
    "timestamp": lambda time: f"{time:%Y-%m-%d %H:%M:%S}",
    "created_at": lambda time: f"{time:%Y-%m-%dT%H:%M:%S}.250+02:00",
    "Time": lambda time: f"{time.month}/{time.day}/{time:%y %I:%M %p}",
    "datetime": lambda time: f"{time:%d.%m.%Y %H:%M}",
    "when": lambda time: f"{time:%d %b %Y %H:%M}",
    "ts": lambda time: f"{time.timestamp():.0f}",
    "date;time": lambda time: f"{time:%Y-%m-%d};{time:%H:%M}",
}


@pytest.fixture
def rewards(tmp_path):
    """Reads one student's rows, given as (time, reward), and returns the rewards in the order taken."""

    def read(header, rows):
        lines = [f"a;{'pq'[reward % 2]};{reward};{time}" for time, reward in rows]
        (tmp_path / "log.csv").write_text("\n".join([f"student;action;reward;{header}", *lines]))
        return read_log(tmp_path / "log.csv").decisions["reward"].tolist()

    return read


@pytest.mark.parametrize("header", FORMATS)
@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (5, 4, 3, 2, 1, 0), (2, 0, 5, 1, 3, 4)])
def test_rows_are_sorted_by_their_times(rewards, header, order):
    assert rewards(header, [(FORMATS[header](TIMES[at]), at) for at in order]) == list(range(6))


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Zeitpunkt", ("2026-10-03", "2026-10-02", "2026-10-01")),
        ("time", ("10:30:00", "10:05:10", "9:59:00")),
        ("step", (10, 9, 2)),
    ],
)
def test_other_times_and_counts_only_undo_a_reversal(rewards, header, cells):
    assert rewards(header, zip(cells, (2, 1, 0), strict=True)) == [0, 1, 2]
    assert rewards(header, [(cells[1], 0), (cells[0], 1), (cells[2], 2)]) == [0, 1, 2]


def test_a_duration_is_no_time(rewards):
    assert rewards("time", [(30, 0), (20, 1), (10, 2)]) == [0, 1, 2]


def test_a_day_that_could_be_a_month_is_read_as_keeps_the_order(rewards):
    assert rewards("date", [("02/01/2026", 0), ("01/02/2026", 1), ("01/02/2026", 2)]) == [0, 1, 2]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (("2026-10-02", "2026-10-01", "2026-10-01"), "row 4: .* the same time"),
        (("2026-10-02", "", "2026-10-01"), "row 3: .* no time to sort it by"),
        (("02/01/2026", "03/03/2026", "01/02/2026"), "row 2 .* the day or the month"),
    ],
)
def test_an_order_that_cannot_be_known_is_refused(rewards, cells, message):
    with pytest.raises(UserError, match=message):
        rewards("date", zip(cells, range(3), strict=True))


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Trial", ("1", "2", "10")),
        ("timestamp;order_id", ("0;4", "0;5", "0;9")),
        ("date;Row", ("2026-10-01;3", "2026-10-02;1", "2026-10-02;2")),
    ],
)
def test_a_counter_orders_rows_that_no_time_tells_apart(rewards, header, cells, order):
    assert rewards(header, [(cells[at], at) for at in order]) == [0, 1, 2]


@pytest.mark.parametrize("seed", range(3))
def test_shuffled_tables_read_to_the_same_log(tmp_path, seed):
    tables = {
        "log": ["student,decision,kc,main_kc,action,x"]
        + [
            f"s{who},{at},{kc},{'ab'[at % 2]},{'pq'[at % 2]},{at}"
            for who in (2, 10)
            for at in range(4)
            for kc in "abc"
        ],
        "scores": ["student,kc,post"] + [f"s{who},{kc},0.{who}" for who in (2, 10) for kc in "abc"],
    }
    logs = []
    for order in (list, lambda rows: Random(seed).sample(rows, len(rows))):
        for name, (header, *rows) in tables.items():
            (tmp_path / f"{name}.csv").write_text("\n".join([header, *order(rows)]))
        logs.append(read_log(tmp_path / "log.csv"))
    assert logs[0].decisions.equals(logs[1].decisions) and logs[0].scores.equals(logs[1].scores)
