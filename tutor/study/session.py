"""Seats a participant, and stores each turn of their dialogue."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from filelock import FileLock, Timeout

from policies.errors import UserError
from policies.files import OWNER_ONLY
from tutor.dialogue import phrases
from tutor.dialogue.agenda import Agendas
from tutor.dialogue.endings import final_ending
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.events import Exchange
from tutor.dialogue.marker import Marker
from tutor.dialogue.state import State
from tutor.study.design.audit import closed_at, count_amendments
from tutor.study.marking.marks import marked_again, part_answers, store_amended
from tutor.study.people.allocation import give_form, place, tactics_for
from tutor.study.people.log import append_exchanges, read_exchanges
from tutor.study.people.participants import Participant, find
from tutor.study.storage.errors import explained
from tutor.study.storage.locks import lock_folder
from tutor.study.storage.study import Study


class Tutor:
    """What all the sessions of one study share."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self._load()

    def _load(self) -> None:
        study = self.study
        with study.reading():
            vars(study).pop("course", None)  # a copy read earlier may have been amended since
            self.amendments, course = count_amendments(study), study.course
        self.agendas, self.marker = Agendas(course, study.settings.protocol), Marker(course)

    def refresh(self) -> None:
        """Takes in an amendment, if there has been one."""
        if count_amendments(self.study) != self.amendments:
            self._load()

    @contextmanager
    def session(self, name: str, front_end: str = "terminal") -> Iterator["Session"]:
        """Seats a participant, who can then be at work nowhere else."""
        participant = find(self.study, name)
        if participant.simulated:
            raise UserError(f"{participant.id} is simulated. `tactician transcript` shows what they did.")
        with _seat(self.study, participant):
            yield Session(self, participant.id, front_end)


class Session:
    """One participant's dialogue, and the keeper of their conversation."""

    def __init__(self, tutor: Tutor, name: str, front_end: str) -> None:
        self._tutor, self._study, study = tutor, tutor.study, tutor.study
        with study.reading():
            who = find(study, name)
            past = read_exchanges(study, who)
        self.participant = who = who if who.form else give_form(study, who)
        tactics, settings = tactics_for(study, who), study.settings
        with study.decoding():
            state = State(tutor.agendas[who.form or ""], past)
        self.dialogue = Dialogue(
            state,
            tutor.marker,
            tactics,
            (settings.seed, who.id),
            settings.kinds,
            front_end,
            quick=front_end == "simulation",
        )
        for own in study.rows(
            "SELECT finish_code, finish_url FROM invitations WHERE number = ?", who.invitation
        ):
            self.dialogue.ending = final_ending(settings.protocol, own["finish_code"], own["finish_url"])

    def refresh(self) -> str:
        """Takes in what the researcher has changed. Returns why the participant cannot go on, if so."""
        study, tutor, dialogue, who = self._study, self._tutor, self.dialogue, self.participant
        with study.reading():
            tutor.refresh()
            if dialogue.marker is not tutor.marker:
                past = read_exchanges(study, replace(who, exchanges=dialogue.state.exchanges))
                dialogue.state, dialogue.marker = State(tutor.agendas[who.form or ""], past), tutor.marker
            dialogue.sent_on = bool(
                study.value("SELECT sent_on FROM participants WHERE number = ?", who.number)
            )
            dialogue.closed = bool(closed_at(study))
        # Whoever has done all the work still goes on to their code.
        return phrases.CLOSED if dialogue.closed and dialogue.state.stage not in ("after", "debrief") else ""

    def store(self, *exchanges: Exchange) -> None:
        """Returns once the exchanges are durable."""
        study, who, state = self._study, self.participant, self.dialogue.state
        with study.writing():
            append_exchanges(study, who, exchanges, state)
            self._tutor.refresh()
            if self.dialogue.marker is not self._tutor.marker:  # amended since this line was judged
                answers = part_answers(read_exchanges(study, replace(who, exchanges=state.exchanges)))
                store_amended(study, who.number, marked_again(answers, self._tutor.marker))
            if not who.phase or who.pretest is None and state.position >= state.agenda.training.start:
                self.participant = place(study, who, state)
                self.dialogue.tactics = tactics_for(study, self.participant)


class SeatTaken(UserError):
    pass


@contextmanager
def _seat(study: Study, participant: Participant) -> Iterator[None]:
    """The system frees this lock however the process ends. It outlives a withdrawal, so it holds no id."""
    folder = lock_folder(study.path)
    lock = FileLock(folder / str(participant.number), blocking=False, mode=OWNER_ONLY, thread_local=False)
    with explained(study.path):
        folder.mkdir(mode=0o700, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise SeatTaken(
                f"{participant.id} is already at work in another terminal. Close that one first."
            ) from None
    try:
        yield
    finally:
        lock.release()
