import json
from pathlib import Path

import pandas as pd
import pytest

from tests.students import SMALL_COURSE


def test_a_study_its_export_and_its_table_give_the_same_curves(tactician):
    tactician("init", "--content", SMALL_COURSE, "--seed", 1, "--follow-up")
    tactician("simulate", "--students", 12)
    tactician("export", "out")
    step = pd.read_csv("out/decisions.csv")["step"][0]
    Path("mine.csv").write_text(f"Step;KC\n{step};<b>new</b>\n")
    study, *others = (
        json.loads(tactician("curves", *source, "--kcs", "mine.csv", "--json").stdout)["models"]
        for source in ([], ["out"], ["out/decisions.csv"])
    )
    assert list(study) == ["course", "mine", "Single-KC", "Unique-step"]
    for models in others:
        for name, model in study.items():
            assert models[name]["held_out_loss"] == pytest.approx(model["held_out_loss"], rel=1e-3)
            assert models[name]["log_likelihood"] == pytest.approx(model["log_likelihood"])

    printed = tactician("curves", "--kcs", "mine.csv", "--model", "MINE", "--out", "paper").stdout
    assert "only descriptive" in " ".join(printed.split()) and "<b>new</b>" in printed
    page = Path("logs/study-curves.html").read_text()
    assert "<svg" in page and "<b>new" not in page
    assert Path("paper/curves-1.pdf").exists()
