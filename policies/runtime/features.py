"""Declares each feature once. The tutor, the export, the codebook, the learner and the docs read this.

A feature's value uses only what came before the decision, and is rounded to `DIGITS`. Another tutor's log may
have any other features.
"""

from collections.abc import Callable
from typing import NamedTuple

from policies.runtime.history import DIGITS, History, KCHistory, ratio

KINDS = {"fact": 0, "skill": 1, "concept": 2, "principle": 3}  # of KC, from simple to complex


class Feature(NamedTuple):
    group: str
    meaning: str
    at_first: str  # its value with no history
    low: str  # completes "ask ..." or "tell ..." for a low value
    high: str
    value: Callable[[History, KCHistory], float]
    from_answers: bool = False  # only a question reveals it, so it depends on the treatment


# The first 18 are in the order of Chi et al. 2008.
FEATURES = {
    "tells_since_elicit": Feature(
        "autonomy", "tells since the last elicit", "0", "soon after a question", "after a run of tells",
        lambda past, kc: past.tells_since_elicit,
    ),
    "elicit_share": Feature(
        "autonomy", "share of elicits so far", "0.5",
        "when the student has mostly been told", "when the student has mostly been asked",
        lambda past, kc: past.elicits.share,
    ),
    "kc_tell_share_sitting": Feature(
        "autonomy", "share of tells on this KC in this sitting", "0.5",
        "when this KC has mostly been asked in this sitting",
        "when this KC has mostly been told in this sitting", lambda past, kc: kc.tells_in_sitting.share,
    ),
    "seconds_since_kc": Feature(
        "time", "seconds on task since the last elicit/tell decision on this KC", "0",
        "when this KC came up a moment ago", "when this KC has not come up for a while",
        lambda past, kc: 0 if kc.decided_at is None else round(past.seconds - kc.decided_at),
    ),
    "seconds_in_problem": Feature(
        "time", "seconds on task in this problem", "0", "early in a problem", "late in a problem",
        lambda past, kc: round(past.seconds - past.problem_began),
    ),
    "seconds_in_sitting": Feature(
        "time", "seconds on task in this sitting", "0", "early in a sitting", "late in a sitting",
        lambda past, kc: round(past.seconds - past.sitting_began),
    ),
    "seconds_in_training": Feature(
        "time", "seconds on task since the first problem began", "0", "early in training", "late in training",
        lambda past, kc: round(past.seconds - past.training_began),
    ),
    "seconds_between_sittings": Feature(
        "time", "seconds from the end of the previous sitting to the start of this one", "0",
        "after a short break or none", "after a long break", lambda past, kc: round(past.seconds_away),
    ),
    "discussing": Feature(
        "situation", "1 in a problem's discussion, 0 while solving it", "",
        "while solving", "in the discussion", lambda past, kc: int(past.discussing),
    ),
    "problem_difficulty": Feature(
        "situation", "the problem's difficulty, 0 to 1", "", "in easy problems", "in hard problems",
        lambda past, kc: past.problem_difficulty,
    ),
    "problem_number": Feature(
        "situation", "the problem's place in the course, from 1", "",
        "in the first problems", "in the later problems", lambda past, kc: past.problem_number,
    ),
    "correct_share": Feature(
        "performance", "share of first attempts that were right", "0.5",
        "when the student is often wrong", "when the student is usually right",
        lambda past, kc: past.correct.share, from_answers=True,
    ),
    "correct_share_sitting": Feature(
        "performance", "share of first attempts that were right in this sitting", "0.5",
        "when the sitting is going badly", "when the sitting is going well",
        lambda past, kc: past.correct_in_sitting.share, from_answers=True,
    ),
    "kc_correct_share": Feature(
        "performance", "share of first attempts on this KC that were right", "0.5",
        "when the student is often wrong on this KC", "when the student is usually right on this KC",
        lambda past, kc: kc.correct.share, from_answers=True,
    ),
    "kc_correct_share_sitting": Feature(
        "performance", "share of first attempts on this KC that were right in this sitting", "0.5",
        "when this KC is going badly in this sitting", "when this KC is going well in this sitting",
        lambda past, kc: kc.correct_in_sitting.share, from_answers=True,
    ),
    "kc_last_correct": Feature(
        "performance", "1 if the last first attempt on this KC was right, 0 if not", "0.5",
        "after a wrong answer on this KC", "after a right answer on this KC",
        lambda past, kc: kc.last_correct, from_answers=True,
    ),
    "kc_wrong_count": Feature(
        "performance", "first attempts on this KC that were not right", "0",
        "after few mistakes on this KC", "after many mistakes on this KC",
        lambda past, kc: kc.correct.count - kc.correct.hits, from_answers=True,
    ),
    "kc_pretest": Feature(
        "performance", "pre-test score on this KC, 0 to 1", "0.5 if the test has no part on it",
        "when the pre-test on this KC was weak", "when the pre-test on this KC was strong",
        lambda past, kc: kc.pretest.share,
    ),
    "last_correct": Feature(
        "student state", "1 if the last marked answer in training was right, 0 if not", "0.5",
        "after a wrong answer", "after a right answer", lambda past, kc: past.last_correct, from_answers=True,
    ),
    "certainty": Feature(
        "student state", "cue words in the last answer: -1 hedged, 0 neutral, 1 emphatic", "0",
        "after a hedged answer", "after an unhedged answer",
        lambda past, kc: past.certainty, from_answers=True,
    ),
    "frustration": Feature(
        "student state", "1 if the last answer had cue words of frustration, else 0", "0",
        "with no sign of frustration", "after words of frustration",
        lambda past, kc: past.frustration, from_answers=True,
    ),
    "concept_repeated": Feature(
        "student state", "1 if an earlier step of this problem practised this KC, else 0", "0",
        "when this KC is new to the problem", "when this KC is repeated in the problem",
        lambda past, kc: int(kc.first_step_in_problem not in ("", past.step)),
    ),
    "kc_last_elicit": Feature(
        "practice", "1 if the last step on this KC was elicited, 0 if told", "0.5",
        "after a tell on this KC", "after a question on this KC", lambda past, kc: kc.last_elicit,
    ),
    "kc_progress": Feature(
        "practice", "share of this KC's steps in the course that are done", "0",
        "early in this KC's practice", "late in this KC's practice",
        lambda past, kc: ratio(kc.steps_done, kc.opportunities or 1),
    ),
    "step_difficulty": Feature(
        "practice", "the step's difficulty, 0 to 1", "", "on easy steps", "on hard steps",
        lambda past, kc: past.step_difficulty,
    ),
    "kc_mastery": Feature(
        "practice", "estimated chance of a right answer on this KC", "from the pre-test",
        "while estimated mastery is low", "once estimated mastery is high",
        lambda past, kc: round(past.mastery(kc), DIGITS), from_answers=True,
    ),
    "last_step_missed": Feature(
        "student state", "1 if the step just before was a question missed at the first attempt, else 0", "0",
        "after a tell or a right answer", "just after a miss",
        lambda past, kc: past.last_missed, from_answers=True,
    ),
    "kc_last_step_missed": Feature(
        "student state", "1 if the last step on this KC was a question missed at the first attempt, else 0",
        "0", "after a tell or a right answer on this KC", "after a miss on this KC's last step",
        lambda past, kc: kc.last_missed, from_answers=True,
    ),
    "recent_miss_share": Feature(
        "student state", "share of misses among about the last 5 steps, told ones too", "0",
        "after few recent misses", "after several recent misses",
        lambda past, kc: round(past.recent_misses, DIGITS), from_answers=True,
    ),
    "elicits_since_tell": Feature(
        "autonomy", "elicits since the last tell", "0", "soon after a tell", "after a run of questions",
        lambda past, kc: past.elicits_since_tell,
    ),
    "recent_elicit_share": Feature(
        "autonomy", "share of elicits among about the last 30 steps", "0.5",
        "when few recent steps were questions", "when most recent steps were questions",
        lambda past, kc: round(past.recent_elicits, DIGITS),
    ),
    "kc_elicit_share": Feature(
        "autonomy", "share of elicits on this KC so far", "0.5",
        "when this KC has mostly been told", "when this KC has mostly been asked",
        lambda past, kc: kc.elicits.share,
    ),
    "steps_since_kc": Feature(
        "practice", "steps on other KCs since the last on this one", "all steps so far",
        "when this KC came up a few steps ago", "when this KC last came up many steps ago",
        lambda past, kc: past.elicits.count - kc.last_decision,
    ),
    "kc_steps": Feature(
        "practice", "steps on this KC so far", "0",
        "in this KC's first steps", "after this KC's first steps", lambda past, kc: kc.elicits.count,
    ),
    "kc_steps_sitting": Feature(
        "practice", "steps on this KC in this sitting", "0",
        "in this KC's first steps of a sitting", "after this KC's first steps of a sitting",
        lambda past, kc: kc.tells_in_sitting.count,
    ),
    "challenge": Feature(
        "practice", "the step's difficulty less the estimated mastery, -1 to 1", "from the pre-test",
        "when the step is easy for the student", "when the step is hard for the student",
        lambda past, kc: round(past.step_difficulty - past.mastery(kc), DIGITS), from_answers=True,
    ),
    "step_kcs": Feature(
        "situation", "the number of KCs that the step practises", "",
        "on steps with few KCs", "on steps that join several KCs", lambda past, kc: past.step_kcs,
    ),
    "kc_kind": Feature(
        "situation", "the KC's kind: 0 fact, 1 skill, 2 concept, 3 principle", "",
        "on simpler kinds of KC", "on more complex kinds of KC", lambda past, kc: KINDS[kc.kind],
    ),
    "overall_pretest": Feature(
        "performance", "score on the whole pre-test, 0 to 1", "0.5 if there was none",
        "when the pre-test was weak", "when the pre-test was strong", lambda past, kc: past.pretest.share,
    ),
    "misses_in_a_row": Feature(
        "student state", "first attempts missed since the last right one", "0",
        "after few misses in a row", "after a run of misses",
        lambda past, kc: past.misses_in_a_row, from_answers=True,
    ),
}  # fmt: skip

PAPER_FEATURES = tuple(FEATURES)[:18]
FROM_ANSWERS = tuple(name for name, feature in FEATURES.items() if feature.from_answers)
_FUNCTIONS = [(name, feature.value) for name, feature in FEATURES.items()]


def feature_values(history: History, kc: str) -> dict[str, float]:
    """Works out every feature for one KC of the present step."""
    counts = history.kcs[kc]
    return {name: value(history, counts) for name, value in _FUNCTIONS}
