"""Time and peak memory of reading a large log, against pandas on the same file, and of refusing one."""

import resource
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.tables import read_log
from tutor.study.people.roster import read_roster

SIZES = (("csv", 50_000), ("csv", 500_000), ("xlsx", 10_000))
FEATURES, ROWS_A_STUDENT = 26, 500
MEMORY_CAP = 2_000_000_000
HEADER, ROW, WIDE = "student,action,reward\n", "a,p,1\n", "student,action,reward" + ",x" * 1997 + "\n"
# What is past its limit: the reader, and the file as (text, times repeated).
PAST_LIMITS = {
    "bytes": (read_log, [(HEADER, 1), ("a,p," + "1" * 995 + "\n", 501_000)]),
    "rows": (read_log, [(HEADER, 1), (ROW, 3_000_001)]),
    "columns": (read_log, [(HEADER[:-1], 1), (",x", 500_000)]),
    "cells": (read_log, [(WIDE, 1), (ROW, 400_000)]),
    "short rows": (read_log, [(WIDE, 1), (ROW, 40_000)]),
    "one row": (read_log, [(HEADER, 1), ("," * 1000, 400_000)]),
    "one cell": (read_log, [(HEADER + 'a,p,"', 1), ("x" * 1000, 1_000)]),
    "open quotes": (read_log, [(HEADER, 1), ('a","b\n', 2_000_000)]),
    "actions": (read_log, [(HEADER + "".join(f"a,{at},{at}\n" for at in range(200_000)), 1)]),
    "workbook bytes": (read_log, [("<sheetData>", 1), (" " * 1000, 501_000)]),
    "workbook rows": (read_log, [("<sheetData>", 1), ("<row><c><v>1</v></c></row>", 3_000_001)]),
    "roster bytes": (read_roster, [("p1\n", 2_000_000)]),
    "roster rows": (read_roster, [("p1\n", 1_000_000)]),
    "roster columns": (read_roster, [("p1,", 600_000)]),
}


def write(path, rows):
    rng, row = np.random.default_rng(0), np.arange(rows)
    table = pd.DataFrame(
        {
            "student": row // ROWS_A_STUDENT,
            "decision": row % ROWS_A_STUDENT + 1,
            "kc": rng.integers(1, 33, rows),
            "action": rng.choice(["elicit", "tell"], rows),
            "reward": rng.integers(-1, 2, rows),
            **{f"x{at}": rng.random(rows).round(at % 4 + 1) for at in range(FEATURES)},
        }
    )
    (table.to_csv if path.suffix == ".csv" else table.to_excel)(path, index=False)


def measure(read, path):
    start = time.process_time()
    read(path)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def write_past_limit(path, pieces):
    with path.open("w") as file:
        for text, times in pieces:
            for start in range(0, times, 1000):
                file.write(text * min(1000, times - start))
    if path.suffix == ".xlsx":
        sheet = path.rename(path.with_suffix(".xml"))
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(sheet, "xl/worksheets/sheet1.xml")
        sheet.unlink()


def refusal(read, path):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    try:
        read(path)
    except UserError as error:
        return time.process_time(), str(error).removeprefix(str(path))
    raise AssertionError(f"{path} was not refused")


def limits():
    with tempfile.TemporaryDirectory() as folder:
        for name, (read, pieces) in PAST_LIMITS.items():
            path = Path(folder) / ("past.xlsx" if name.startswith("workbook") else "past.csv")
            write_past_limit(path, pieces)
            seconds, message = alone(refusal, read, path)
            print(f"{name}: refused after {seconds:.1f} s of CPU, with start-up: ...{message[:70]}")


def alone(job, *arguments):
    """In a new process, so that each peak of memory is its own."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def main():
    with tempfile.TemporaryDirectory() as folder:
        for suffix, rows in SIZES:
            path = Path(folder) / f"log.{suffix}"
            alone(write, path, rows)
            seconds, peak = alone(measure, read_log, path)
            base_seconds, base_peak = alone(measure, pd.read_csv if suffix == "csv" else pd.read_excel, path)
            print(
                f"{suffix}, {rows:,} rows: {seconds:.1f} s of CPU "
                f"({seconds / base_seconds:.1f} times pandas), {peak:.0f} MB ({peak / base_peak:.1f} times)"
            )


if __name__ == "__main__":
    limits() if "--limits" in sys.argv else main()
