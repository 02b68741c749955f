"""Holds what the tutor says of its own accord.

Anything about the subject belongs in the course, and anything about keys or buttons in a front end.
"""

from collections.abc import Mapping

from tutor.course.protocol import Protocol

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
ONE_SITTING = 120  # minutes


def welcome(protocol: Protocol, minutes: Mapping[str, float]) -> str:
    """Describes what lies ahead, given the minutes that each stage is expected to take."""
    limit, total = protocol.training_minutes, sum(minutes.values())
    # A short course runs out before the limit does.
    timed = f" for {limit:g} minutes" if limit and minutes.get("training", 0) >= limit - 1e-9 else ""
    days = "a day" if protocol.delayed_days == 1 else f"{protocol.delayed_days or 0:g} days"
    described = {
        "before": "a few questions about you",
        "textbook": "a few pages to read",
        "pretest": "a pre-test",
        "training": f"some problems that we work through together{timed}",
        "posttest": "a post-test",
        "after": "a few questions about how it went",
        "delayed": f"a last test {days} later",
    }
    *parts, last = [described[stage] for stage in protocol.stages if stage in described] or ["this page"]
    length = f" In all, it takes about {max(5 * round(total / 5), 5)} minutes." * (total < ONE_SITTING)
    code = " A completion code is on the last page." * bool(protocol.finish_code)
    return (
        f"Welcome. There are {_NUMBERS[len(parts) + 1]} parts: {', '.join(parts)}, and {last}."
        f"{length}{code}\n\n"
        "Every answer is saved as you go. Stop whenever you like, and you will come back to the same place."
    )


WELCOME = "Welcome"
GUIDE = """\
Answer in your own words.
  a number     with its unit, if it has one: 12.5 m, or 3*4.2 m
  a formula    a = b*c^2/2, or just the right side
  a question   why? what does that word mean? go back; what is 3 * 4.2?"""
GOODBYE = "Your work is saved. Next time we will go on from here."
NOT_SAVED = "That is not saved yet, since another program is editing the study. Please tell the researcher."
CONTACT = "If you have a question, or something went wrong, contact {}"

CONSENT = "Do you agree to take part?"
CONSENT_AGAIN = "I couldn't tell whether you agree."
DECLINED = "Thank you. You are not taking part, and nothing more will be asked."

QUESTIONNAIRE = "These questions have no right or wrong answers."
RESPONSE_NEEDED = "This question needs an answer."
NOT_A_RESPONSE = "I couldn't tell which answer you meant."

TEST_OPENINGS = {
    "pretest": "These {count} short questions show where you are starting from. "
    "You are not expected to know all the answers yet.",
    "posttest": "These {count} short questions show what you have learned. Some may be on things that we did "
    "not reach.",
    "delayed": "These {count} short questions show what has stayed with you.",
}
SAME_TEST = "That was the last problem. The {count} questions of the pre-test now come once more."
CUT_SHORT = {
    "time": "The time for the problems is up, so we stop here. Nobody is expected to finish them all.",
    "researcher": "We stop the problems here, and go on to the last part.",
}
COME_BACK = (
    "That is all for now, and your answers are saved. One short test remains. "
    "Please come back when it opens, the same way that you came today."
)
WELCOME_BACK = "Welcome back. The last test is open now."
CLOSED = (
    "This study has closed, so nothing more will be asked. What you did is saved. Thank you for taking part."
)
TEST_RULES = (
    "Work on your own, with paper and a calculator. Give each number with its unit, if it has one. You will "
    "not be told whether you are right, and you cannot go back. You may skip a question."
)

DISCUSSION = "The problem is solved. Now let's talk it over."
BACK_TO_PROBLEM = "Now, back to our problem."
PROBLEM_END = "That finishes this problem. If you want a break, this is a good place for one."
PRACTICE_END = "That finishes this problem."
STAGE_END = "That is the end of this stage."
STUDY_END = "You have finished, and all your answers are saved. Thank you for taking part."

RIGHT = ("Right.", "That's it.", "Correct.", "Exactly.", "Good.")
WRONG = "Not quite."
PARTLY = "Partly."
NEARLY = "Nearly."
COMPARE = "My answer is different, and here is why."
TRY_AGAIN = "Have another try."
NO_IDEA = "That's fine."
HERE_IT_IS = "That's fine. Here it is."
NOT_UNDERSTOOD = "I couldn't tell what you meant. Could you put it another way?"
AMBIGUOUS = "That could mean more than one of the options."
NOTHING_GIVEN = "You have not given an answer yet."
OFFER = "I still can't tell, so here are some choices."
GIVING_UP = "I couldn't follow that, so I won't mark it. Here is my answer."
GIVING_UP_IN_TEST = "I couldn't read that, so we'll go on."
READING = "I read that as {reading}."
WRONG_REASON = "That is the answer, but check your reason."

NO_HELP = "I don't answer questions in this study."
