import json
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path
from unittest.mock import patch

import click
import pytest

from policies.runtime.features import FEATURES
from policies.runtime.tactics import Always
from tests.students import ROOT, SMALL_COURSE, TACTICIAN, dialogue_for, play
from tutor.cli import main
from tutor.course import load_course
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.events import Said
from tutor.dialogue.machine import TRANSITIONS
from tutor.simulation.families import DEFAULT_FAMILY
from tutor.simulation.learner import load_learner
from tutor.simulation.runner import Classroom, Student
from tutor.study.people.participants import everyone
from tutor.study.session import Tutor
from tutor.study.storage.study import Study
from tutor.terminal.layout import lay_out

DOCS = ROOT / "docs"


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_each_command_and_option_is_documented(name):
    page = (DOCS / "commands.md").read_text()
    shared, row = page.partition("| command |")[0], re.search(rf"^\| `{name}[ `].*", page, re.MULTILINE)
    assert row
    for option in main.get_command(click.Context(main), name).params:
        if isinstance(option, click.Option):
            assert re.search(rf"`{option.opts[0]}[ `]", shared + row[0])


def test_the_methods_page_has_each_feature_as_the_tutor_defines_it():
    page = (DOCS / "methods.md").read_text()
    for name, feature in FEATURES.items():
        assert f"| `{name}` | {feature.group} | {feature.meaning} | {feature.at_first} |" in page


def test_the_diagram_is_the_state_machine():
    drawn = re.findall(r"(\w+) --> (\w+): (.+)", (DOCS / "architecture.md").read_text())
    assert drawn == [(move["source"], move["dest"], move["trigger"]) for move in TRANSITIONS]


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    linked = {
        page: {page.parent / target for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())}
        for page in [ROOT / "README.md", *DOCS.glob("*.md")]
    }
    assert [target for targets in linked.values() for target in targets if not target.exists()] == []
    assert set(DOCS.iterdir()) <= linked[ROOT / "README.md"]


def test_the_readmes_dialogue_is_real():
    excerpt = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    typed = re.findall(r"^> (.*)", excerpt, re.MULTILINE)
    dialogue = dialogue_for(load_course(problem="1"), Always("elicit"), training_only=True)
    play(dialogue, until=lambda state: state.item.id == "dropped-wrench/speed-at-platform")
    said, conversation = list(dialogue.state.shown), Conversation(dialogue, clock=lambda: 0)
    for line in typed:
        said += [Said("student", line), *conversation.take(line).blocks]
    assert " ".join(excerpt.split()) in " ".join(" ".join(text for _, text in lay_out(said, 80)).split())


def test_links_to_sections_lead_to_headings():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}

    assert not [
        (page.name, target, anchor)
        for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS.glob("*.md")]
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text())
        if anchor not in anchors(page.parent / target if target else page)
    ]


def class_finishes():
    with Study.open("logs/study.db") as study:
        tutor, classroom = Tutor(study), Classroom(study.course, study.settings.protocol)
        for who in everyone(study):
            with tutor.session(who.id) as session:
                student = Student(classroom, session.dialogue, load_learner(DEFAULT_FAMILY), (0, who.id))
                if not who.phase:
                    session.store(*student.run(until="training"))
                    session.store(*student.run())


def serve_until_ctrl_c(arguments):
    """On loopback and a free port, whatever the guide's address."""
    command = [*TACTICIAN, *arguments, "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert "127.0.0.1" in server.stdout.readline()
        server.send_signal(signal.SIGINT)
        server.communicate(timeout=60)
    assert server.returncode == 0


def test_the_guides_commands_run_a_two_round_study(tactician, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("tutor.course.load.bundled_folder", lambda: SMALL_COURSE)
    Path("consent.txt").write_text("We keep your answers.")
    rounds = {"round-one.csv": [f"s{number:02}" for number in range(1, 33)]}
    rounds["round-two.csv"] = ["NA", "null", "007", *(f"s{number}" for number in range(33, 54))]
    for name, ids in rounds.items():
        Path(name).write_text("\n".join(["id", *ids]))

    for line in (DOCS / "guide.md").read_text().splitlines():
        if line == "When the class has finished:":
            class_finishes()
        elif line.startswith("$ tactician web"):
            serve_until_ctrl_c(shlex.split(line)[2:])
        elif line.endswith("--live"):
            with patch("tutor.cli.watching.time.sleep", side_effect=KeyboardInterrupt):
                tactician(*shlex.split(line)[2:])
        elif line.startswith("$ "):
            quickly = ["--studies", 2, "--jobs", 1] if " plan " in line else []
            tactician(*shlex.split(line)[2:], *quickly, input="yes\n\n")

    [_, round_two] = json.loads(tactician("mode", "--json").stdout)["phases"]
    assert (round_two["mode"], round_two["started"]) == ("split", 24)
    arms = json.loads(tactician("results", "data", "--json", "--no-report").stdout)["arms"]
    assert arms["learned"]["n"] + arms["tell"]["n"] + arms["random"]["n"] == 31 + 24
    assert all(any(Path(folder).rglob("*.tex")) for folder in ("paper", "rehearsal-paper"))

    shutil.rmtree("data")  # the public export has new ids
    tactician("export", "data")
    exec(re.search(r"```python\n(.*?)```", (DOCS / "data.md").read_text(), re.DOTALL)[1], names := {})
    assert "learned" in capsys.readouterr().out and {"NA", "null", "007"} <= set(names["people"]["student"])
