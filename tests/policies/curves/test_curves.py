import io
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from policies.curves import analyse_practice
from policies.errors import UserError
from policies.tables.practice import COURSE
from tests.policies.curves.students import RATE, practice

pytestmark = pytest.mark.filterwarnings("error")

# Newton's method on the same posterior, with each opportunity counted afresh.
REFERENCE = """
d <- read.csv(file("stdin")); kcs <- paste0("KC", 0:3)
q <- sapply(kcs, function(kc) as.numeric(grepl(kc, d$kc)))
earlier <- apply(q, 2, function(on) on * (ave(on, d$student, FUN = cumsum) - 1))
seen <- !is.na(d$correct); y <- d$correct[seen]
x <- cbind(model.matrix(~ 0 + student, d), q, earlier)[seen, ]
prior <- c(rep(1, ncol(x) - 8), rep(1e-8, 8)); b <- 0 * prior
for (i in 1:10) {
  p <- c(plogis(x %*% b))
  b <- b + solve(crossprod(x, x * p * (1 - p)) + diag(prior), crossprod(x, y - p) - prior * b)
}
cat(tail(c(b), 8), sum(dbinom(y, 1, p, log = TRUE)), sep = "\\n")
"""


def kcs(log):
    return analyse_practice(log).json["curves"]["kcs"]


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R")
def test_the_fit_agrees_with_r():
    log = practice(0)
    tags = np.where(np.arange(len(log.steps)) % 12 == 0, "KC0~~KC1", log.taggings[COURSE])
    table = log.steps.assign(kc=tags).to_csv(index=False)
    theirs = np.loadtxt(
        io.StringIO(subprocess.check_output(["Rscript", "-e", REFERENCE], input=table, text=True))
    )
    ours = analyse_practice(replace(log, taggings={COURSE: tags})).json["models"][COURSE]
    assert pd.DataFrame(ours["kcs"]).to_numpy().ravel() == pytest.approx(theirs[:8], abs=1e-3)
    assert ours["log_likelihood"] == pytest.approx(theirs[8], abs=0.01)
    assert ours["bic"] == pytest.approx(72 * np.log(ours["answers"]) - 2 * theirs[8], abs=0.02)


def test_questions_and_tells_get_their_own_rates():
    for kc in kcs(practice(1, students=500, tell_rate=-0.05)).values():
        assert abs(kc["question"] - RATE) < 3.5 * kc["question_se"] < 0.08
        assert abs(kc["tell"] + 0.05) < 3.5 * kc["tell_se"] < 0.08


@pytest.mark.parametrize(
    ("fault", "flags"),
    [({}, []), ({"rate": -0.02}, ["flat"]), ({"start": 3}, ["too easy"]), ({"odd_step": 2.5}, ["jagged"])],
)
def test_only_the_faulty_kc_is_named(fault, flags):
    found = kcs(practice(2, told=0, **fault))
    assert [kc["flags"] for kc in found.values()] == [flags, [], [], []]
    assert min(kc["slope"] for kc in found.values()) >= 0
    if flags == ["jagged"]:
        (step,) = found["KC0"]["odd_steps"]
        assert int(step["step"][1:]) % 4 == 0 and step["right"] < step["expected"]


def test_the_true_tagging_predicts_held_out_students_best():
    log = practice(3, apart=2, told=0)
    second = (log.taggings[COURSE] == "KC0") & (np.arange(len(log.steps)) // 4 % 15 % 2 == 1)
    analysis = analyse_practice(
        replace(log, taggings={**log.taggings, "split": np.where(second, "new", log.taggings[COURSE])})
    )
    models = analysis.json["models"]
    assert list(models) == [COURSE, "split", "Single-KC", "Unique-step"]
    assert min(models, key=lambda name: models[name]["held_out_loss"]) == "split"
    assert max(models, key=lambda name: models[name]["log_likelihood"]) == "Unique-step"
    assert any("better by 'split'" in getattr(block, "text", "") for block in analysis.blocks)


def test_one_student_has_curves_but_no_held_out_loss():
    models = analyse_practice(practice(0, students=1)).json["models"]
    assert models[COURSE]["held_out_loss"] is None and models[COURSE]["log_likelihood"] < 0
    with pytest.raises(UserError, match="no answers"):
        analyse_practice(practice(0, told=1))
