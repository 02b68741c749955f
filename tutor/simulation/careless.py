"""Simulates a participant who clicks through a study, to rehearse with a messy class."""

from policies.runtime.tactics import uniform
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.events import Exchange
from tutor.simulation.runner import START, Student

STYLES = ("gives up", "skips", "repeats", "guesses", "tires")


class Clicker:
    """Runs as a `Student` does. One who tires is that student until the post-test, and then guesses."""

    def __init__(self, dialogue: Dialogue, honest: Student, key: tuple[int, str]) -> None:
        self._dialogue, self._honest, self._key = dialogue, honest, key
        self._style = STYLES[int(uniform("style", *key) * len(STYLES))]

    def run(self, until: str = "") -> list[Exchange]:
        dialogue, state = self._dialogue, self._dialogue.state
        if self._style == "tires":
            log = self._honest.run(until or "posttest")
        else:
            log = [] if dialogue.waiting else [dialogue.open(START)]
        while dialogue.waiting and state.stage != until:
            draw = uniform("click", *self._key, state.exchanges)
            # Someone who repeats one answer need not hurry.
            seconds = 8 + 10 * draw if self._style == "repeats" else 0.4 + 1.6 * draw
            log.append(dialogue.reply(self._line(), (state.last_time or START) + seconds))
        return log

    def _line(self) -> str:
        state = self._dialogue.state
        if state.mode in ("consenting", "reading"):
            return "yes" if state.mode == "consenting" else ""
        if survey := state.item.survey:
            return "a" if survey.kind == "choice" else "1"
        if self._style in ("guesses", "tires"):
            draw, question = uniform("guess", *self._key, state.exchanges), state.item.question
            return "abc"[int(3 * draw)] if question and question.options else f"{int(100 * draw)}"
        return {"gives up": "?", "skips": "skip", "repeats": "b"}[self._style]
