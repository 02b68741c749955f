"""Two sites with every kind of trouble: what `results` says of them, and what editing their exports does."""

import json
import re
import shutil
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from policies import RELEASE, curves, effects
from policies.errors import UserError
from policies.results import Results
from policies.results.participants import flow
from policies.tables import read_export, read_log
from tests.people import sit
from tests.students import SMALL_COURSE, play, work, write_policy
from tutor.cli import main
from tutor.study.session import Tutor
from tutor.study.storage.study import Study

PANEL_ID = "5f3c9a7e21b04d6688aa01bc"
TABLES = ("participants", "decisions", "scores", "answers", "questionnaires", "audit")
PROTOCOL = """format: 1
consent: consent.txt
contact: Dr Private
after: [{id: fun, ask: Was it fun, scale: 5, low: dull, high: fun}, {id: remarks, ask: Anything else}]
finish: {code: PAYME, declined: {code: NOPAY}}
"""


def run(*arguments, input=None, ok=True):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)
    assert (result.exit_code == 0) == ok, result.output
    return result


def table(folder, name):
    return pd.read_csv(folder / f"{name}.csv", dtype={"student": str}, keep_default_na=False, na_values=[""])


def as_text(folder, name):
    return pd.read_csv(folder / f"{name}.csv", dtype=str, keep_default_na=False)


def make_site(folder, name, seed):
    path, one, two = (
        folder / f"{name}.db",
        [f"{name}a{n}" for n in range(6)],
        [f"{name}b{n}" for n in range(12)],
    )

    def command(*arguments, **options):
        return run(*arguments, "--study", path, **options)

    protocol = ("--protocol", folder / "protocol.yaml")
    command("init", "--content", SMALL_COURSE, "--seed", seed, "--feedback", "--students", 6, *protocol)
    command("preregister", "--students", 12, "--control", "coin", "--control", "tell", "--exclude", "fast")
    command(
        "enroll", *one, *two, PANEL_ID, "clicker", "jane.doe", "idle", "early", "refuser", "absent", "gone"
    )
    command("enroll", "--pilot", "pilot")
    for who in (*one, "pilot"):
        sit(path, who)
    command("exclude", one[0], "--why", "Jane Doe's brother")
    policy = write_policy(folder / "policy.json", verdict="untested")
    command("mode", "split", policy, "--control", "coin", "--control", "tell", "--students", 12)
    for who in two[:9]:
        sit(path, who, post=0.6)
    command("results", "--no-report")
    for who in (two[9], "idle"):
        sit(path, who, stop_at="training", days_ago=20 * (who == "idle"))
    command("advance", two[9])
    with Study.open(path) as study, Tutor(study).session(two[9]) as session:
        session.refresh()
        play(session.dialogue, store=session.store)
    for who in (*two[10:], PANEL_ID, "gone"):
        sit(path, who, post=0.6)
    work(path, "early", until=lambda state: state.item.id == "pretest:test/heater/power")
    work(
        path,
        "jane.doe",
        lambda state: {"consenting": "yes"}.get(state.mode, "3" if "fun" in state.item.id else "Jane"),
    )
    command("session", "clicker", input="yes\n" + "?\n" * 60 + "skip\n" * 4)
    command("session", "refuser", input="no\n")
    command("withdraw", "gone", "--yes")
    command("exclude", two[0], "--why", "used notes")
    command("export", folder / f"{name}-before")
    command("amend", "--void", "heater/power", "--why", "ambiguous", "--yes")
    command("close")
    command("export", folder / name, "--format", "datashop")
    return folder / name


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sites")
    (folder / "consent.txt").write_text("Will you take part? Ask Dr Private.")
    (folder / "protocol.yaml").write_text(PROTOCOL)
    north, south = make_site(folder, "north", 1), make_site(folder, "south", 2)
    return SimpleNamespace(folder=folder, north=north, south=south, before=folder / "north-before")


@pytest.fixture
def copy(sites, tmp_path):
    return shutil.copytree(sites.north, tmp_path / "copy")


def figures(folder):
    return Results([read_export(folder)]).as_json()


@cache
def results_of(*unedited):
    return Results([read_export(folder) for folder in unedited])


def everyone(folders):
    """Gives each participant's fate, from the exported files alone."""
    rows = []
    for site, folder in enumerate(folders):
        gone = pd.DataFrame(json.loads((folder / "export.json").read_text())["withdrawals"]).assign(
            fate="withdrew"
        )
        people = table(folder, "participants")
        closed = json.loads((folder / "export.json").read_text())["closed"]
        fates = {
            "pilot": people["pilot"] == 1,
            "declined": people["consent"] == "no",
            "absent": people["phase"].isna(),
            "repeated": (people["student"] == PANEL_ID) & (site > 0),
            "excluded": people["excluded"] == 1,
            "analysed": people["post"].notna(),
            "active": (people["idle_days"] < 14) & (not closed),
        }
        people["fate"] = np.select(list(fates.values()), list(fates), "dropped")
        reasons = table(folder, "audit").query("action == 'exclude'").set_index("student")["reason"]
        rows += [people.assign(site=site, reason=people["student"].map(reasons)), gone.assign(site=site)]
    return pd.concat(rows, ignore_index=True)


def counts(people, *fates):
    return [n for fate in fates if (n := (people["fate"] == fate).sum())]


LEFT_OUT, LOST = ("pilot", "declined", "absent", "repeated"), ("active", "dropped", "withdrew", "excluded")
OF_LOGS = (effects.report.TITLE, curves.report.TITLE)
SOURCES = [["before"], ["north"], ["north", "south"]]


@pytest.mark.parametrize("names", SOURCES, ids=str)
def test_the_flow_diagram_adds_up_and_follows_from_the_export(sites, names):
    folders = [getattr(sites, name) for name in names]
    people = everyone(folders)
    enrolled, left_out, phases = flow(results_of(*folders).sites)

    def numbers(box):
        return [int(re.search(r"n = (\d+)", box[0])[1]), *(int(line.split()[1]) for line in box[1:])]

    assert numbers(enrolled) == [len(people)]
    assert numbers(left_out) == [sum(counts(people, *LEFT_OUT)), *counts(people, *LEFT_OUT)]
    assert numbers(left_out)[0] + sum(numbers(head)[0] for head, _ in phases) == len(people)
    for phase, (head, arms) in enumerate(phases, 1):
        members = people[(people["phase"] == phase) & ~people["fate"].isin(LEFT_OUT)]
        early = members[members["policy"].isna()]
        assert numbers(head) == [len(members), *counts(early, *LOST), len(members) - len(early)]
        assert sum(numbers(allotted)[0] for allotted, _, _ in arms) == len(members) - len(early)
        for allotted, lost, analysed in arms:
            arm = members[members["policy"] == allotted[0].split()[2]]
            done = arm[arm["fate"] == "analysed"]
            among = [done["flags"].count(), (done["training_end"] == "researcher").sum()]
            assert numbers(allotted) == [len(arm)]
            assert numbers(lost) == [len(arm) - len(done), *counts(arm, *LOST)]
            assert numbers(analysed) == [len(done), *filter(None, among)]
            assert all(reason in " ".join(lost) for reason in arm["reason"].dropna())


def expected_numbers(folders):
    """Yields the start of each sentence of the methods that has numbers, and those numbers."""
    people, pooled = everyone(folders), len(folders) > 1
    started, done = people[~people["fate"].isin(LEFT_OUT)], people[people["fate"] == "analysed"]

    def rows(name, whose):
        every = pd.concat([table(folder, name).assign(site=site) for site, folder in enumerate(folders)])
        return every.merge(whose[["site", "student"]].dropna())

    yield "We enrolled", [len(people), *[len(folders)] * pooled]
    yield "Of these", [*counts(people, *LEFT_OUT), len(started)]
    for phase, members in started.groupby("phase"):
        early, placed = members[members["policy"].isna()], members.dropna(subset="policy")
        unplaced = [len(early), *counts(early, *LOST)] * bool(len(early))
        yield (
            f"In phase {phase:g}, ",
            [len(members), *unplaced, len(placed), *counts(placed, "analysed", *LOST)],
        )
    yield "In all", [len(done)]
    yield "The reasons", people["reason"].value_counts().tolist()
    flags = done["flags"].dropna()
    yield "Those analysed include", [len(flags), *flags.str.split().explode().value_counts().sort_index()]
    split = started[started["phase"] == 2]
    for pair in (("policy-1", "coin"), ("policy-1", "always-tell"), ("always-tell", "coin")):
        lost = [split.loc[split["policy"] == arm, "fate"] != "analysed" for arm in pair]
        first, second = (done.loc[done["policy"] == arm, "pre"] for arm in pair)
        df, difference = len(first) + len(second) - 2, first.mean() - second.mean()
        sd = np.sqrt(((len(first) - 1) * first.var() + (len(second) - 1) * second.var()) / df)
        attrition = [100 * pd.concat(lost).mean(), 100 * abs(lost[0].mean() - lost[1].mean())]
        yield (
            "For {} against {},".format(*pair),
            [*attrition, difference, difference / sd * (1 - 3 / (4 * df - 1))],
        )
    yield "Its stages", [4, 2, 4, 2]  # as the course and the protocol have them
    yield 'In the arm "rules"', [0.98]
    yield "A student's chance", [18]
    yield "It had a general rule", [1]
    decisions = rows("decisions", done).query("kc == main_kc")
    steps = decisions.query("kind == 'elicit_tell'").groupby(["site", "student"])["problem"]
    steps = steps.agg(["size", "nunique"]).reindex(
        pd.MultiIndex.from_frame(done[["site", "student"]]), fill_value=0
    )
    yield "Those analysed met", steps.agg(["median", "min", "max"]).T.to_numpy().ravel().tolist()
    yield "Training ended", [(done["training_end"] == cause).sum() for cause in ("finished", "researcher")]
    for (site, phase, arm), members in done.groupby(["site", "phase", "policy"]):
        own, shares = decisions.merge(members[["site", "student"]]), []
        for kind, actions in {"elicit_tell": "elicit tell", "feedback": "simple elaborated both"}.items():
            made = own[own["kind"] == kind]
            for action in actions.split() * bool(len(made)):
                shares.append(100 * (made["action"] == action).groupby(made["student"]).mean().mean())
        yield f'In {f"site {site + 1}, " * pooled}phase {phase:g}, "{arm}" chose', shares
        if arm == "policy-1":
            asked = (
                own[own["kind"] == "elicit_tell"]
                .groupby("kc")["action"]
                .agg(lambda each: (each == "elicit").mean())
            )
            yield "By KC, it asked", [100 * asked.min(), 100 * asked.max()]
    for site, own in started.groupby("site"):
        sizes, there = own.groupby("policy").size(), own[own["fate"] == "analysed"]
        finished, flagged = there.groupby("phase").size(), there["flags"].str.contains("fast").sum()
        yield "Phase 1 had one arm", [sizes["rules"]]
        yield "In phase 2, the software", [*sizes[["coin", "always-tell", "policy-1"]], 3, 6, 9, 2]
        yield (
            "Site " * pooled + f"{site + 1}, phase 2 was" * pooled + "Phase 2 was planned" * (not pooled),
            [12],
        )
        yield "The software recorded", [2, 9, finished[2]]
        yield "To hold the error rate", None
        yield "Phase 1 had 5", [6]
        yield f"Phase 2 had {finished[2]}", [12]
        yield "Excluded outside", [(own["fate"] == "excluded").sum()]
        yield "Analysed although", [flagged]
        yield "Sent on", [(own["training_end"] == "researcher").sum()]
    answers = rows("answers", started[started["fate"] != "excluded"]).dropna(subset="score")
    yield "The software (release", [1, 0.5, 0]
    yield f"{answers['waiting'].sum()} unclear", [0]
    if json.loads((folders[0] / "export.json").read_text())["closed"]:
        for waiting in answers.groupby("site")["waiting"].sum():
            yield "Left unmarked, and so scored 0:", [waiting]
    alphas = []
    for stage in ("pretest", "posttest"):
        marks = (
            answers[answers["stage"] == stage]
            .pivot(index=["site", "student"], columns="part", values="score")
            .dropna()
        )
        alphas.append(
            marks.shape[1] / (marks.shape[1] - 1) * (1 - marks.var().sum() / marks.sum(axis=1).var())
        )
    yield "Cronbach's alpha", alphas
    yield "Normalised", [1]
    if perfect := (done["pre"] == 1).sum():
        yield "NLG leaves out", [perfect]
    yield "Tests were two-sided", [3, 95]
    yield "The effect of missing", [0, 1]
    if amendments := (table(folders[0], "audit")["action"] == "amend").sum():
        yield "The researchers amended", [amendments]
        yield "They voided", [table(folders[0], "answers").query("verdict == 'void'")["part"].nunique()]
        yield "The study was amended", [amendments]


@pytest.mark.parametrize("names", SOURCES, ids=str)
def test_every_number_in_the_methods_follows_from_the_export(sites, names):
    folders = [getattr(sites, name) for name in names]
    results = results_of(*folders)
    # The tests of `effects` and `curves` check their paragraphs, whose numbers are constants.
    own = [
        sentence
        for each in results.analyses
        if each.title not in OF_LOGS
        for sentence in each.methods
        if sentence
    ]
    text = re.sub(rf"Site \d: |{re.escape(RELEASE)}|\(digest \w+\)", "", " ".join(own))
    unchecked = re.split(r"(?<=\.) +(?=[A-Z0-9])", text)

    def numbers(sentence):
        return re.findall(r"(?<![\w.-])[-+]?\d+(?:\.\d+)?", sentence)

    def agrees(sentence, start, expected):
        shown = numbers(sentence.removeprefix(start))
        return sentence.startswith(start) and (
            expected is None  # the level, which test_looks.py checks
            or len(shown) == len(expected)
            and all(
                abs(float(each) - value) <= 0.5001 * 10 ** -len(each.partition(".")[2])
                for each, value in zip(shown, expected, strict=True)
            )
        )

    every = list(unchecked)
    for start, expected in expected_numbers(folders):
        assert any(agrees(each, start, expected) for each in every), (
            f"{start} {expected} {[each for each in every if each.startswith(start[:12])]}"
        )
        unchecked = [each for each in unchecked if not agrees(each, start, expected)]
    assert [each for each in unchecked if numbers(each)] == []


def test_sites_pool_only_if_they_were_marked_alike(sites, tmp_path):
    assert "voided" in run("results", sites.before, sites.south, "--no-report", ok=False).stderr
    assert "different tests" in run("results", sites.before, sites.south, "--no-report", "--mixed").stdout
    course = shutil.copytree(SMALL_COURSE, tmp_path / "course")
    (course / "test.yaml").write_text(
        (course / "test.yaml").read_text().replace("right: It doubles", "right: It halves")
    )
    one, other, fresh = (tmp_path / f"{name}.db" for name in ("one", "other", "fresh"))
    for path, content in ((one, SMALL_COURSE), (other, SMALL_COURSE), (fresh, course)):
        run("init", "--content", content, "--study", path)
    run("amend", "--why", "upgraded", "--yes", "--study", other)
    run("results", one, other, "--no-report")
    run("amend", course, "--why", "a wrong key", "--yes", "--study", one)
    assert "different test keys" in run("results", one, other, "--no-report", ok=False).stderr
    run("amend", course, "--why", "a wrong key", "--yes", "--study", other)
    run("results", one, other, "--no-report")
    run("results", one, fresh, "--no-report")


def trained(folder):
    printed = run(
        "train", folder, "--json", "--out", folder / "policy.json", "--report", folder / "report.html"
    )
    said = {
        key: value for key, value in json.loads(printed.stdout).items() if key not in ("notes", "seconds")
    }
    return said, (folder / "policy.json").read_text()


@pytest.fixture(scope="module")
def unshuffled(sites):
    folder = shutil.copytree(sites.north, sites.folder / "shuffled")
    return folder, results_of(sites.north).as_json(), trained(folder)


@settings(derandomize=True, deadline=None, max_examples=2, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 1000))
def test_the_order_of_rows_changes_neither_results_nor_training(unshuffled, seed):
    folder, *expected = unshuffled
    for name in TABLES:
        as_text(folder, name).sample(frac=1, random_state=seed).to_csv(folder / f"{name}.csv", index=False)
    assert [figures(folder), trained(folder)] == expected


def without_audit(results):
    return {key: value for key, value in results.items() if key != "audit"}


def test_ids_may_be_replaced_columns_added_and_scores_rounded(sites, copy):
    ids = {"": ""} | {old: f"P{99 - at}" for at, old in enumerate(as_text(copy, "participants")["student"])}
    for name in TABLES:
        rows = as_text(copy, name)
        for column in {"pre", "post", "nlg"} & set(rows):
            rows[column] = table(copy, name)[column].round(2)
        rows.assign(student=rows["student"].map(ids), lab="north").to_csv(copy / f"{name}.csv", index=False)
    assert without_audit(figures(copy)) == without_audit(results_of(sites.north).as_json())


SORTED = {
    "participants": "student phase arm policy pilot stage decisions seconds training_seconds pre post "
    "nlg form "
    "stratum training_end excluded flags post_parts idle_days",
    "decisions": "student phase decision kind kc main_kc action correct seconds policy problem step rule "
    "probability kc_mastery tells_since_elicit",
    "scores": "student kc pre post nlg parts kc_name excluded",
    "answers": "student stage part kcs score verdict waiting",
    "questionnaires": "student response value",
    "audit": "student action",
}


@pytest.mark.parametrize("name", TABLES)
def test_a_column_sorted_alone_a_missing_half_and_a_total_are_refused(copy, name):
    rows = as_text(copy, name)
    edits = {
        column: rows.assign(**{column: sorted(rows[column], reverse=True)}) for column in SORTED[name].split()
    }
    edits = {column: edited for column, edited in edits.items() if not edited.equals(rows)}
    edits |= {"half": rows[::2], "last": rows[:-1], "twice": pd.concat([rows, rows[-1:]])}
    edits["total"] = pd.concat([rows, pd.DataFrame({rows.columns[0]: ["Total"], rows.columns[-1]: [9]})])
    accepted = []
    for what, edited in edits.items():
        edited.to_csv(copy / f"{name}.csv", index=False)
        try:
            read_export(copy)
            accepted.append(what)
        except UserError as error:
            assert re.search(r"\.csv(, row \d| has \d+ rows)", str(error))
    assert accepted == []


@pytest.mark.parametrize(
    ("name", "column", "value", "message"),
    [
        ("participants", "post", "625", "'post' is 625, and must be from 0 to 1"),
        ("participants", "post", "0.123", "by answers.csv it is"),
        ("participants", "post", "", "'post' is empty, but by answers.csv"),
        ("participants", "policy", "coin", "did not run"),
        ("participants", "seconds", "-1", "0 or more"),
        ("scores", "pre", "0.123", "by answers.csv it is"),
        ("decisions", "probability", "", "every row has one"),
        ("decisions", "action", "hint", "no action of"),
        ("decisions", "kc_mastery", "", "every row has one"),
        ("decisions", "kc_mastery", "62", "1 or less"),
        (
            "decisions",
            "kc_mastery",
            "0.123",
            "is 0.123, and that column is not as it was exported",
        ),
        ("decisions", "kc_steps", "-3", "0 or more"),
        ("answers", "score", "0.25", "by its verdict"),
    ],
)
def test_a_mistyped_cell_is_refused_with_its_row(copy, name, column, value, message):
    rows = as_text(copy, name)
    rows.loc[2, column] = value
    rows.to_csv(copy / f"{name}.csv", index=False)
    said = run("train" if name == "decisions" else "results", copy, ok=False).stderr
    assert f"{name}.csv, row 4" in said and message in said


def test_a_feature_may_be_deleted_and_the_others_are_still_checked_even_under_new_scores(copy):
    rows = as_text(copy, "decisions").drop(columns="certainty")
    rows.to_csv(copy / "decisions.csv", index=False)
    assert "certainty" not in read_log(copy).features
    rows.assign(kc_steps=sorted(rows["kc_steps"])).to_csv(copy / "decisions.csv", index=False)
    with pytest.raises(UserError, match="'kc_steps' is not as it was exported"):
        read_log(copy, copy / "scores.csv")


def test_a_deleted_column_is_refused(copy):
    as_text(copy, "participants").drop(columns="excluded").to_csv(copy / "participants.csv", index=False)
    with pytest.raises(UserError, match="no column 'excluded'"):
        read_export(copy)


def test_a_public_export_names_nobody_has_no_dates_and_gives_the_same_results(sites, tmp_path):
    study, public = sites.folder / "north.db", tmp_path / "public"
    run("export", public, "--public", "--format", "datashop", "--study", study)
    everything = "".join(path.read_text() for path in public.iterdir())
    private = [
        "jane",
        "private",
        "payme",
        "nopay",
        PANEL_ID,
        "north",
        '"seed"',
        *table(sites.north, "participants")["student"][:18],
    ]
    assert [word for word in private if word in everything.lower()] == []
    assert set(re.findall(r"\d{4}-\d\d-\d\d", everything)) <= {
        "2000-01-01",
        "2026-01-01",
    }  # the second is in the codebook
    as_text(public, "participants")[::-1].to_csv(public / "participants.csv", index=False)
    ours, theirs = (without_audit(figures(folder)) for folder in (public, sites.north))
    assert sorted(ours.pop("exclusions").values()) == sorted(theirs.pop("exclusions").values())
    for each in (ours, theirs):
        each["sites"][0]["closed"] = bool(each["sites"][0]["closed"])
    assert ours == theirs
    assert (
        table(public, "participants")["seconds"].tolist()
        != table(sites.north, "participants")["seconds"].tolist()
    )
    assert "Keep the two apart" in run("export", sites.north, "--public", "--study", study, ok=False).stderr
    assert "PAYME" not in Path(sites.north / "export.json").read_text()


def test_a_voided_part_counts_in_no_score_and_stays_on_record(sites):
    before, after = (table(folder, "answers") for folder in (sites.before, sites.north))
    void = after["part"] == "test/heater/power"
    assert after.loc[void, "score"].isna().all() and after["score_at_time"].equals(before["score_at_time"])
    kept = before[~void].query("stage == 'posttest'").groupby("student")["score"].mean()
    assert (
        table(sites.north, "participants").set_index("student")["post"].dropna().to_dict() == kept.to_dict()
    )
    assert table(sites.north, "audit")["detail"].str.contains("voided test/heater/power").any()
    amend = ("amend", "--why", "x", "--yes", "--study", sites.folder / "north.db")
    refused = {"heater/powre": "Did you mean", "heater/power": "void already"}
    for part, message in refused.items():
        assert message in run(*amend, "--void", part, ok=False).stderr
    rest = ("--void", "heater/current", "--void", "doubling/current", "--void", "doubling/power")
    assert "with no part" in run(*amend, *rest, ok=False).stderr


def test_datashops_conditions_are_whole_and_tell_the_rounds_apart(sites):
    rows = pd.read_csv(sites.north / "transactions.txt", sep="\t", dtype=str, keep_default_na=False)
    assert set(zip(rows["Condition Name"], rows["Condition Type"], strict=True)) == {
        ("", ""),
        ("phase 1, rules", "arm"),
        *((f"phase 2, {name}", "arm") for name in ("coin", "always-tell", "policy-1")),
    }
    assert set(rows.loc[rows["CF (excluded)"] == "1", "Anon Student Id"]) == {"northa0", "northb0"}
