"""Declares the tutor's state machine, and the decisions that are built into it.

A trigger is the kind of the next item, what a typed line turned out to be, or the action of a decision.
Its callbacks are methods of `engine.Dialogue`.
"""

from collections.abc import Callable
from typing import Any

from transitions import Machine

from policies.runtime.tactics import ELICIT_TELL, FEEDBACK, FOLLOW_UP
from tutor.course.model import Step

# For each built-in decision: its usual action, and which steps offer it. Each is also a state.
BUILT_IN: dict[str, tuple[str, Callable[[Step], object]]] = {
    ELICIT_TELL: ("elicit", lambda step: True),
    FEEDBACK: ("simple", lambda step: step.explain),
    FOLLOW_UP: ("none", lambda step: step.follow_ups),
}
PROMPTS = ("consenting", "reading", "surveying", "testing", "asking", "retrying")
MODES = ("between", *BUILT_IN, *PROMPTS, "declined", "waiting", "finished")

_MOVES = [
    # source, trigger, destination, callbacks
    ("between", "consent", "consenting", ""),
    ("between", "page", "reading", ""),
    ("between", "survey", "surveying", ""),
    ("between", "part", "testing", "ask"),
    ("between", "step", ELICIT_TELL, "lead_in"),
    ("between", "follow_up_question", "asking", "ask"),
    ("between", "wait", "waiting", "schedule"),
    ("between", "due", "reading", "welcome_back"),
    ("between", "end", "finished", "give_code"),
    ("consenting", "agree", "between", "record_consent"),
    ("consenting", "decline", "declined", "record_refusal"),
    ("consenting", "unclear", "consenting", "ask_consent_again"),
    ("declined", "reopen", "between", ""),
    ("waiting", "reopen", "between", ""),
    ("surveying", "answer", "between", "record_response"),
    ("surveying", "go_on", "between", "go_on"),
    ("surveying", "unclear", "surveying", "ask_response_again"),
    ("testing", "answer", "between", "score"),
    ("testing", "unclear", "testing", "ask_again"),
    ("testing", "question", "testing", "answer_question"),
    (ELICIT_TELL, "elicit", "asking", "ask"),
    (ELICIT_TELL, "tell", "reading", "tell"),
    ("reading", "go_on", FOLLOW_UP, "go_on"),
    ("reading", "question", "reading", "answer_question"),
    ("asking", "answer", FEEDBACK, "record_answer"),
    ("asking", "miss", "retrying", "give_another_try"),
    ("asking", "unclear", "asking", "ask_again"),
    ("asking", "question", "asking", "answer_question"),
    ("retrying", "answer", FEEDBACK, "record_answer"),
    ("retrying", "unclear", "retrying", "ask_again"),
    ("retrying", "question", "retrying", "answer_question"),
    # A question closes with its tell, so that both forms of a step carry the same content.
    (FEEDBACK, "simple", FOLLOW_UP, "give_verdict tell explain_if_varied"),
    (FEEDBACK, "elaborated", FOLLOW_UP, "compare tell explain"),
    (FEEDBACK, "both", FOLLOW_UP, "give_verdict tell explain"),
    (FOLLOW_UP, "short", "between", "queue_follow_ups queue_remedial"),
    (FOLLOW_UP, "why", "between", "queue_follow_ups queue_remedial"),
    (FOLLOW_UP, "both", "between", "queue_follow_ups queue_remedial"),
    (FOLLOW_UP, "none", "between", "queue_remedial"),
]
TRANSITIONS: list[dict[str, Any]] = [
    {"source": source, "trigger": trigger, "dest": dest, "after": after.split()}
    for source, trigger, dest, after in _MOVES
]

# All dialogues share it. Each drives it from a loop, since triggers fired from callbacks overflow the stack.
MACHINE = Machine(None, MODES, "between", TRANSITIONS, auto_transitions=False, model_attribute="mode")
_TABLE = {(move["source"], move["trigger"]): (move["dest"], move["after"]) for move in TRANSITIONS}


def fire(dialogue: Any, trigger: str) -> None:
    MACHINE.events[trigger].trigger(dialogue)


def fire_quickly(dialogue: Any, trigger: str) -> None:
    """Takes the same transition by looking it up. A simulated student takes thousands."""
    dialogue.mode, callbacks = _TABLE[dialogue.mode, trigger]
    for callback in callbacks:
        getattr(dialogue, callback)()
