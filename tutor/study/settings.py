"""Defines what is fixed when a study is created. It is stored as data, so that no upgrade changes it."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any
from uuid import uuid4

from pydantic import TypeAdapter

from policies import RELEASE
from policies.runtime.exploration import DESIGN
from policies.runtime.tactics import ELICIT_TELL
from tutor.course.model import Course
from tutor.course.protocol import Protocol


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Settings:
    seed: int
    protocol: Protocol
    course_digest: str  # of the course as it was first installed
    explore: str = "rules"
    kinds: tuple[str, ...] = (ELICIT_TELL,)
    exploration: dict[str, Any] = field(default_factory=lambda: dict(DESIGN))
    release: str = RELEASE  # that created it
    id: str = field(default_factory=lambda: uuid4().hex)

    @staticmethod
    def new(course: Course, seed: int, protocol: Protocol | None = None, **others: Any) -> "Settings":
        """Gives the settings of a new study, by default under the protocol `full`."""
        from tutor.course.protocol_file import load_protocol

        return Settings(seed, protocol or load_protocol(course), digest(course.to_json()), **others)

    def to_json(self) -> str:
        return TypeAdapter(Settings).dump_json(self).decode()

    @staticmethod
    def from_json(text: str) -> "Settings":
        return TypeAdapter(Settings).validate_json(text)
