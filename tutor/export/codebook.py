"""Lists every exported column, in order, with its meaning."""

from collections.abc import Iterable

from policies.runtime.features import FEATURES
from policies.runtime.tactics import ACTIONS, Actions
from tutor.course.protocol import STAGES

_STUDENT = {"student": "the participant's pseudonymous id; read it as text"}
_WHO = _STUDENT | {
    "phase": "the phase in which they started, from 1; empty until they start",
    "arm": "random, learned, elicit (always ask) or tell (always tell); empty until it is allotted",
}
_PILOT = {"pilot": "1 for a pilot, whom training and results leave out"}
_FLAGS = _PILOT | {"simulated": "1 for a simulated student"}
_NEARLY = "over the parts answered, and empty until 80% of the test's are"
_FORM = {"form": "the test form, A or B; a whole test has only form A"}
_EXCLUDED = {"excluded": "1 if the researcher has excluded them; audit.csv has the reason"}
_GUARD = (
    "An apostrophe is put wherever a spreadsheet could start a formula: to get the text back, drop one at "
    "the start and after each comma, semicolon, bar, tab or line break. Control characters are spelled out"
)
_VERDICT = "correct, incomplete, wrong, dont_know or unclear"
_SCORE = "1 if correct, 0.5 if only the unit was missing, else 0"
_NLG = "(post - pre) / (1 - pre); empty if pre is 1 or a test is unfinished"

_TABLES = {
    "decisions": {
        **_WHO,
        "policy": "what decided: coin, rules, always-elicit, always-tell, "
        "a kept policy and its part, as in policy-1/KC22, or the class of a policy in Python",
        "decision": "counts from 1 for each student; a step with several KCs has a row for each",
        "kind": "the kind of decision",
        "problem": "the problem's id",
        "step": "the step's id; those of remedial sub-dialogues start with remedial/",
        "kc": "the KC that this row's features are about",
        "main_kc": "the id of the step's main KC; rows where it equals kc hold each decision once",
        "rule": "the exploration rule that the student had for the main KC, if any; "
        "or how a policy in Python failed, where the coin stood in",
        "action": "the action taken",
        "probability": "the probability that the action taken had",
        "correct": "1 or 0 for the first marked attempt; empty if nothing was asked or understood",
        "seconds": "time on task from this decision to the end of its step or follow-up",
    },
    "scores": {
        **_STUDENT,
        "kc": "a KC that both tests cover; a student has rows once their pre-test is finished",
        "pre": "mean score of the pre-test's parts that name this KC, 0 to 1",
        "post": f"the same on the post-test; {_NEARLY}",
        "nlg": f"{_NLG}. Its mean is biased upwards, since so few parts often give a pre of 1",
        "parts": "how many of the post-test's parts name this KC",
        "kc_name": "the KC's name",
        **_FLAGS,
        "delayed": f"the same on the delayed test; {_NEARLY}",
        **_EXCLUDED,
        **_FORM,
    },
    "answers": {
        **_STUDENT,
        "stage": "pretest, posttest or delayed",
        "part": "the test part's id",
        "kcs": "its KCs, the main one first, separated by a space",
        "score": f"the mark that counts: {_SCORE}; empty if the part was voided",
        "verdict": f"{_VERDICT}; void if an amendment dropped the part from every score",
        "seconds": "time on task on this part",
        **_PILOT,
        **_FORM,
        "text": f"the line that closed the part. {_GUARD}",
        "score_at_time": "the score that it got when it was typed",
        "verdict_at_time": "the verdict that it got when it was typed",
        "release": "the release of Tactician that gave the mark in score and verdict",
        "marked_by": "what gave that mark: the judge at the time, an amendment or the researcher",
        "waiting": "1 if it stayed unclear, and the researcher has not marked it",
    },
    "questionnaires": {
        **_STUDENT,
        "stage": "before or after",
        "question": "the question's id",
        "kind": "scale, choice or text",
        "ask": "the question",
        "response": f"the point, option or text; empty if it was skipped. {_GUARD}",
        "value": "on a scale, the point, from 1",
        **_PILOT,
    },
    "participants": {
        **_WHO,
        "policy": "what their arm ran: coin, rules, always-elicit, always-tell or a kept policy's name",
        **_FLAGS,
        "consent": "yes or no; empty if not asked or not answered",
        "stage": f"enrolled, declined, or the stage that they are in: {', '.join(STAGES)}",
        "decisions": "how many decisions the tutor has made for them",
        "seconds": "time on task in all stages",
        "training_seconds": "time on task in the problems",
        "pre": "mean score on the whole pre-test; empty until it is finished",
        "post": f"mean score on the whole post-test; {_NEARLY}",
        "nlg": _NLG,
        "last_active": "the time of their last event, UTC",
        "idle_days": "days from then to the export; empty for simulated students",
        **_FORM,
        "stratum": "in a split, the stratum of the pre-test in which their arm was allotted, from 0",
        "delayed": f"mean score on the whole delayed test; {_NEARLY}",
        "training_end": "why training ended: finished, time or researcher; empty until it has",
        **_EXCLUDED,
        "flags": "signs of careless answering, separated by a space: fast, giving_up, repeating or silent",
        "post_parts": "how many parts of the post-test they answered, but for voided ones",
    },
    "turns": {
        **_WHO,
        "turn": "counts from 1 for each student",
        "time": "UTC; a simulated student's clock starts on 2026-01-01",
        "sitting": "counts from 1; more than 30 minutes of silence starts a new one",
        "stage": "the stage of the study",
        "item": "the page, test part, step or follow-up",
        "speaker": "tutor or student",
        "role": "for the tutor, the kind of utterance; for the student, what the line did: "
        "settle (closed the prompt), retry (marked, another try follows), repeat (not understood), "
        "question (asked the tutor), aside (a command, or a stray Enter) or decline",
        "text": f"what was said or typed, but nothing that was typed before consent. {_GUARD}",
        "verdict": f"{_VERDICT}; empty unless the line was an answer",
        "reason": "the judge's reason, such as missing_unit; for a question, the kind of reply that it got",
        "attempt": "1 or 2, in training",
        "chosen": "1 if picked from choices that were offered after the student's words were not understood",
        "score": f"in a test: {_SCORE}",
        "seconds": "time on task before this line: at most 600, and 0 after a silence that ends a sitting",
        "front_end": "terminal, ssh, web or simulation; empty in what release 0.1.0 logged",
    },
    "audit": {
        "time": "UTC",
        "action": "what the researcher did",
        "student": "the participant whom it concerned, if any",
        "detail": "what it changed",
        "reason": "the reason that they gave",
        "release": "the release of Tactician that did it",
        "entry": "counts from 1",
    },
}


def codebook(features: Iterable[str] = FEATURES, actions: Actions = ACTIONS) -> dict[str, dict[str, str]]:
    """Gives the meaning of each column, by table. `actions` are those of each kind of decision."""
    described = {
        "kind": f"the kind of decision: {', '.join(actions)}",
        "action": "the action taken. "
        + "; ".join(f"{kind}: {', '.join(own)}" for kind, own in actions.items()),
    }
    for name in features:
        feature = FEATURES[name]
        at_first = f"; with no history, {feature.at_first}" if feature.at_first else ""
        described[name] = f"feature ({feature.group}), before the decision: {feature.meaning}{at_first}"
    return _TABLES | {"decisions": _TABLES["decisions"] | described | _PILOT}
