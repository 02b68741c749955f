"""Says what is wrong with a student's own answer, and what may get them further with the step."""

from collections.abc import Iterator

from tutor.answers import Judge, NumberKey
from tutor.help import phrases
from tutor.help.context import Attempt
from tutor.help.requests import says

ROUNDING = 0.05  # the most that rounding on the way is taken to move a result


def as_given(attempt: Attempt, judge: Judge) -> str:
    """Gives an answer in words, so an option's text and not its letter."""
    question = attempt.question
    return "; ".join(judge.judge(question.key, attempt.text, question.ask).chosen) or attempt.text


def diagnosis(attempt: Attempt, plain: str, judge: Judge) -> Iterator[str]:
    """Gives the reply to a foreseen mistake, or else what is off; then the checks that were asked for."""
    key, ask = attempt.question.key, attempt.question.ask
    judgement = judge.judge(key, attempt.text, ask)
    is_foreseen = attempt.feedback not in ("", judgement.feedback)
    yield attempt.feedback if is_foreseen else judge.diagnose(key, attempt.text, ask)
    if attempt.question.several and not is_foreseen and (extra := set(judgement.chosen) - set(key.right)):
        yield phrases.EXTRA_OPTIONS.format(len(extra), len(judgement.chosen))
    if not isinstance(key, NumberKey) or judgement.reason not in ("wrong_value", "wrong_sign"):
        return
    # Of a key of zero, any remark on sign or size would be the answer.
    right = judge.judge(key, key.model_answer, ask).value
    ratio = (judgement.value or 0) / right if right else 0
    if key.unit and says("units?", plain):
        yield phrases.NOT_THE_UNIT
    if ratio and says("signs?|negative|positive|minus", plain):
        yield phrases.SIGN_IS_RIGHT if ratio > 0 else phrases.SIGN_IS_WRONG
    if ratio and says(r"round\w*|close|near\w*|almost|off|sig\w* fig\w*|decimals?", plain):
        yield phrases.SIZE_IS_CLOSE if abs(abs(ratio) - 1) < ROUNDING else phrases.NOT_ROUNDING
