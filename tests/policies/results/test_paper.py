import json
import shutil
import subprocess
from xml.etree import ElementTree

import pandas as pd
import pytest
from pytest import approx

from policies.errors import UserError
from policies.report import latex
from policies.report.paper import write_paper
from policies.results import Results
from tests.policies.results.studies import arm, figures, messy, study

pytestmark = pytest.mark.filterwarnings("error")

SIGNS = r'=1+1 \input{x} 5% & $a_b^2$ #1 ~<b>|" [*] --'
TEXT = f"{SIGNS} é Δ 漢 😀\n\n\x1b" + "w" * 60
needs_latex = pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="LaTeX or Poppler is not on PATH"
)


@pytest.fixture(scope="module")
def results():
    return Results([messy(TEXT)])


@pytest.fixture(scope="module")
def folder(results, tmp_path_factory):
    write_paper(folder := tmp_path_factory.mktemp("paper"), results.paper())
    return folder


def compiled(folder):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "paper.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout[-2000:]
    assert "Overfull" not in run.stdout
    return subprocess.run(["pdftotext", "paper.pdf", "-"], cwd=folder, capture_output=True, text=True).stdout


@needs_latex
def test_the_latex_compiles_and_users_text_stays_text(folder):
    printed = "".join(compiled(folder).split())
    assert SIGNS.replace(" ", "") in printed
    assert "[U+6F22]" in printed
    assert "privatewords" not in printed


@needs_latex
def test_any_letter_compiles(tmp_path):
    letters = " ".join(map(chr, [*range(0x500), *range(0x2000, 0x2300), 0xD800, 0xFFFF, 0x1F600]))
    (tmp_path / "paper.tex").write_text(latex.document("All", "", {"Letters": latex.paragraphs([letters])}))
    assert "Letters" in compiled(tmp_path)


def test_tables_are_unrounded_in_csv_and_run_no_formula(folder, results):
    table = pd.read_csv(folder / "primary-outcome.csv")
    effects = [each.post.effect for each in results.sites.comparisons]
    assert table["Difference"].tolist() == approx([effect.difference for effect in effects], abs=1e-15)
    assert table["95% CI low"].tolist() == approx([effect.low for effect in effects], abs=1e-15)
    questions = pd.read_csv(folder / "questionnaire-summary.csv")
    assert questions["Question"].notna().all()
    assert questions["Question"].str.startswith("'=1+1").sum() == 2
    assert questions["Question"].str.endswith("(1 = not at all to 5 = very)").sum() == 2
    assert questions.set_index("Response").loc["yes", "coin"] == 0


def test_the_questionnaires_are_summarised_by_arm(results):
    frames = messy(TEXT).frames
    people = frames["participants"].query("policy == 'coin' and pilot == 0 and excluded == 0")
    given = frames["questionnaires"][frames["questionnaires"]["student"].isin(people["student"])]
    choice, scale, text = (question.arms["coin"] for question in figures(results).questionnaires)
    assert (choice.counts["no"], choice.skipped) == tuple(
        (given["response"] == each).sum() for each in ("no", "")
    )
    assert (scale.rating.mean, scale.answered) == approx((given["value"].mean(), len(people)))
    assert (text.answered, vars(text.counts)) == (len(people), {})


def test_figures_are_at_print_size(folder):
    names = {path.stem for path in folder.glob("*.svg")}
    assert names >= {"flow", "differences", "student-scores", "learning-curves", "kcs"}
    for name in names:
        assert ElementTree.parse(folder / f"{name}.svg").getroot().get("width") == "468pt"
        assert b"/MediaBox [ 0 0 468 " in (folder / f"{name}.pdf").read_bytes()


def test_every_student_has_a_point_of_their_own_and_every_group_a_name(results):
    (chart,) = (
        b for each in results.analyses for b in each.blocks if getattr(b, "name", "") == "student-scores"
    )
    scatter, strip = chart.drawn.axes
    points = {tuple(point) for line in scatter.lines[1:] for point in line.get_xydata().round(3)}
    assert len(points) == len(results.sites.finished)
    assert [label.get_text() for label in strip.get_xticklabels()] == [
        each.label for each in results.sites.groups
    ]
    assert {0, 1} <= set(strip.get_yticks())


def test_the_methods_say_what_was_run_and_nothing_else(folder):
    methods = (folder / "methods.txt").read_text(encoding="utf-8")
    run = (
        "limit of 45 minutes",
        "2 counterbalanced forms",
        "blocks of 4 or 8 within 3 strata",
        "Holm",
        "delayed",
    )
    assert all(words in methods for words in run)
    assert "text to read" not in methods
    plain = Results([study(arm(1, "coin", [(0.1, 0.3), (0.2, 0.5)], simulated=1))]).paper()
    assert not any(words.encode() in plain["methods.txt"] for words in run)
    for name, content in plain.items():
        assert name.endswith(".pdf") or b"simulated" in content.lower(), name


def test_the_report_is_clean_in_a_browser(results, tmp_path, browser_faults):
    page = results.page()
    (tmp_path / "results.html").write_text(page, encoding="utf-8")
    assert page.count("<svg") >= 5
    assert "<b>" not in page
    assert "audit trail" in page
    assert browser_faults(tmp_path / "results.html") == []


def test_a_second_run_replaces_its_own_files_and_never_an_edited_one(folder, tmp_path):
    folder = shutil.copytree(folder, tmp_path / "paper")
    listed = json.loads((folder / "results.json").read_text())["files"]
    (folder / "notes.txt").write_text("mine")
    (folder / "test-scores.tex").write_text("edited")
    with pytest.raises(UserError, match="test-scores.tex was edited"):
        write_paper(folder, {"test-scores.tex": b"new", "gains.tex": b"new"})
    assert (folder / "gains.tex").read_bytes() != b"new"
    write_paper(folder, {"gains.tex": b"new"})
    assert {name for name in listed if (folder / name).exists()} == {"gains.tex", "test-scores.tex"}
    kept = [(folder / name).read_text() for name in ("gains.tex", "test-scores.tex", "notes.txt")]
    assert kept == ["new", "edited", "mine"]
