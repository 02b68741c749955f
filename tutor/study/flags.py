"""Flags careless answering. Each rule reads what is the same in every arm, and none knows the arm.

- fast: most parts of a test were closed sooner than they can be read, or most steps took under 4 seconds.
- giving_up: nearly every part of the post-test or the delayed test was skipped.
- repeating: most parts of a test got the same answer as the part before.
- silent: waits of over five minutes at one prompt took ten minutes or more, and a third, of training.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.course.protocol import SILENCE_SECONDS, TESTS
from tutor.dialogue.events import SETTLE, Answered, Decided, Entered, Exchange, Said, Typed

READING_SPEED = 50  # characters a second, which is about 600 words a minute
QUICKEST_STEP = 4.0  # seconds, asked or told
FEWEST_PARTS, FEWEST_STEPS = 4, 10  # that a rule needs
SHARES = {"fast": 0.6, "giving_up": 0.8, "repeating": 0.7}  # at which a flag is raised
LEAST_SILENCE, SILENT_SHARE = 600, 1 / 3  # seconds, and their share of training
FLAGS = (*SHARES, "silent")


@dataclass
class Conduct:
    """Running counts over one participant's exchanges, small enough to store with each of them."""

    counts: dict[str, list[int]] = field(default_factory=dict)  # by stage: items, then one for each flag
    stage: str = ""
    is_step: bool = False
    characters: int = 0  # that the open item put to the student
    seconds: float = 0.0
    last_answer: str = ""
    training_seconds: float = 0.0
    silent_seconds: float = 0.0

    @staticmethod
    def from_json(text: str) -> "Conduct":
        return Conduct(**json.loads(text))

    def to_json(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))

    @property
    def flags(self) -> list[str]:
        raised = {
            flag
            for stage, (items, *hits) in self.counts.items()
            for (flag, share), hit in zip(SHARES.items(), hits, strict=True)
            if items >= (FEWEST_PARTS if stage in TESTS else FEWEST_STEPS) and hit >= share * items
        }
        if self.silent_seconds >= max(LEAST_SILENCE, SILENT_SHARE * self.training_seconds):
            raised.add("silent")
        return [flag for flag in FLAGS if flag in raised]

    def add(self, exchanges: Iterable[Exchange]) -> "Conduct":
        for event in (event for exchange in exchanges for event in exchange.events):
            if isinstance(event, Said):
                # A statement may be one that was read for the part before.
                self.characters += len(event.as_text) if event.role in ("ask", "options") else 0
            elif isinstance(event, Entered):
                self.stage, self.is_step, self.characters, self.seconds = event.stage, False, 0, 0.0
            elif isinstance(event, Decided):
                self.is_step = True
            elif isinstance(event, Typed):
                self.seconds += event.seconds
                if self.stage == "training":
                    self.training_seconds += event.seconds
                    self.silent_seconds += event.seconds * (event.seconds > SILENCE_SECONDS)
                if event.outcome == SETTLE:
                    self._close(event)
        return self

    def _close(self, line: Typed) -> None:
        if self.is_step:
            self._count(self.seconds < QUICKEST_STEP, False, False)
        elif self.stage in TESTS and isinstance(line, Answered):
            answer = " ".join(line.text.lower().split())[:80]
            skipped = line.verdict == "dont_know" or not answer
            # Before any teaching, it is honest to see at a glance that one does not know.
            excused = skipped and self.stage == "pretest"
            fast = self.seconds < max(self.characters / READING_SPEED, 2) and not excused
            self._count(fast, skipped and not excused, not skipped and answer == self.last_answer)
            self.last_answer = answer

    def _count(self, *hits: bool) -> None:
        before = self.counts.get(self.stage, [0] * (1 + len(hits)))
        self.counts[self.stage] = [count + hit for count, hit in zip(before, (True, *hits), strict=True)]
