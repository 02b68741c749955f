"""Tells `tutor.help` where a student is."""

from tutor.dialogue.marker import Marker
from tutor.dialogue.state import State
from tutor.help import Attempt, Context


def help_context(state: State, marker: Marker) -> Context:
    item, attempt = state.item, None
    if state.last_answer:
        question, line = state.last_answer
        feedback = "" if line.chosen else marker.mark(question.id, line.text).feedback
        attempt = Attempt(question, line.text, line.verdict, line.reason, feedback)
    return Context(
        course=state.agenda.course,
        stage=state.stage,
        teaching=state.teaching,
        progress=state.progress,
        problem=state.main_item.problem,
        step=state.step,
        kcs=item.kcs,
        question=state.question,
        is_open=state.mode in ("asking", "retrying"),
        retrying=state.mode == "retrying",
        steps_done=state.steps_done,
        found=state.found,
        last_answer=attempt,
        said=[block.text for block in state.shown],
        hints_left=len(state.hints_left),
        topics=state.asked,
        values=state.values,
    )
