"""States what a student model must offer, and finds one by name."""

import sys
from collections.abc import Callable, Mapping
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from policies.errors import UserError
from tutor.simulation.families import FAMILIES

METHODS = ("answer", "learn", "rest")
OPTIONAL_METHODS = ("manner", "feedback", "decided", "follow_up", "quits")


class Learner(Protocol):
    """A model of one student.

    It may also have any of these, which the runner calls if they are there:
    `manner(kcs, correct) -> "certain" | "uncertain" | "frustrated" | ""`, to colour a typed answer;
    `feedback(kcs, action)`, after a feedback decision;
    `decided(kind, kcs, action)`, after each decision of a kind that the course declares;
    `quits() -> bool`, after each step;
    `follow_up(kcs, form) -> bool`, to answer a "short" or "why" question.
    """

    def answer(self, kcs: tuple[str, ...], stage: str) -> bool:
        """Is the first attempt right? `stage` is "pretest", "training" or "posttest"."""

    def learn(self, kcs: tuple[str, ...], action: str, correct: bool | None, difficulty: float) -> float:
        """After each step. Returns the seconds taken."""

    def rest(self, hours: float) -> None:
        """Between sittings."""


MakeLearner = Callable[[dict[str, int], np.random.Generator], Learner]
Traits = Mapping[str, Any]  # values for a family's class attributes


def load_learner(name: str, traits: Traits | None = None) -> MakeLearner:
    """Finds a bundled family by name, with any traits in place of its own, or loads `FILE.py:CLASS`."""
    if name in FAMILIES:
        return type(name, (FAMILIES[name],), dict(traits)) if traits else FAMILIES[name]
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise UserError(
            f"There is no learner '{name}'. Give FILE.py:CLASS, or one of: {', '.join(FAMILIES)}."
        )
    found = getattr(_import(Path(file)), class_name, None)
    if not isinstance(found, type):
        raise UserError(f"{file} has no class '{class_name}'. Check the name after the colon.")
    if missing := [method for method in METHODS if not callable(getattr(found, method, None))]:
        raise UserError(f"{name} is not a learner: add the method {' and '.join(missing)}.")
    return found


def _import(path: Path) -> object:
    spec = spec_from_file_location(f"tactician_learner_{path.stem}", path)
    if not path.is_file() or not spec or not spec.loader:
        raise UserError(f"There is no file {path}. Check the path before the colon.")
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise UserError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    return module
