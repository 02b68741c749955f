"""The processor time and memory of `curves` on a real log and on ten copies of it, beside scikit-learn.

python -m tests.benchmarks.curves_speed statics.tsv

scikit-learn, which must be installed, makes the same twelve fits with its default settings.
"""

import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import pandas as pd
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from policies.curves import analyse_practice
from policies.curves.model import FOLDS
from policies.tables.practice import read_practice


def command(*arguments):
    child = subprocess.Popen([sys.executable, "-m", "tutor", "curves", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


def scikit_learn(log):
    student, right = pd.factorize(log["user_id"])[0], log["correct"].to_numpy()
    for kc in (log["skill_id"], 0 * log["skill_id"], log["item_id"]):
        earlier, kcs = log.groupby([student, kc]).cumcount().to_numpy(float), pd.factorize(kc)[0]
        columns = ((right * 0.0 + 1, student), (right * 0.0 + 1, kcs), (earlier, kcs))
        design = sparse.hstack([sparse.csr_array((values, (log.index, at))) for values, at in columns], "csr")
        design.indices, design.indptr = design.indices.astype("int32"), design.indptr.astype("int32")
        for kept in (student >= 0, *(student % FOLDS != fold for fold in range(FOLDS))):
            LogisticRegression().fit(design[kept], right[kept])


def seconds(work, *arguments):
    start = time.process_time()
    with warnings.catch_warnings(action="ignore"):  # scikit-learn stops before it converges
        work(*arguments)
    return f"{time.process_time() - start:.1f} s"


def main(path):
    log = pd.read_csv(path, sep="\t")
    print("scikit-learn's fits:", seconds(scikit_learn, log))
    print("curves' fits and checks:", seconds(analyse_practice, read_practice(Path(path))))
    with tempfile.TemporaryDirectory() as folder:
        print("curves --json:", command(path, "--json"))
        print("curves, with its report:", command(path, "--report", f"{folder}/report.html"))
        copies = (log.assign(user_id=log["user_id"] + copy * 10**6) for copy in range(10))
        pd.concat(copies).to_csv(f"{folder}/ten.csv", index=False)
        print("curves --json, ten times the size:", command(f"{folder}/ten.csv", "--json"))


if __name__ == "__main__":
    main(*sys.argv[1:])
