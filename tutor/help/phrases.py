"""What the tutor says of its own accord in a reply. It names no key, command or button."""

NO_HELP_IN_TEST = (
    "During a test I can only calculate for you, as in: what is 3 * 4.2? You may guess, or skip."
)
NO_TEACHING = "In this part, I can only calculate for you, as in: what is 3 * 4.2?"
EARLIER = "Here is what we did. Your answers stay as they are."
NO_EARLIER = "There is no earlier step in this problem."
AGAIN = "Here it is again."
STEPS = "This problem has {} steps, and we have done {}."
PROGRESS = "You are {}% of the way through."
THE_IDEA = "The idea behind it: {}"
SO_FAR = "So far we have: {}."
VALUE = "We have {}."
STANDS_FOR = "{} stands for {}."
NUMBERED = "{} is {} at the point numbered {}."
WITHHELD = "Answering that would give this step away."
YOU_ANSWERED = 'You answered "{}".'
WAS_RIGHT = "Your last answer was right."
OPTIONS = "Right choices among yours: {1} of {0}."
ALL_RIGHT = "What you chose does belong, so keep it and add what is missing."
NOT_THE_UNIT = "The unit is of the right kind, so look at the value, and at any conversion."
SIGN_IS_RIGHT, SIGN_IS_WRONG = "The result has the right sign, but not the right size.", "Its sign is wrong."
ONLY_SIGN = "Its size is right, or nearly, but its sign is wrong."
NOT_THE_SIGN = "A change of sign would not mend it."
OTHER_VALUE = "That is {} = {}, and this step asks for something else."
SLIP = "One slip that gives that answer is {}."
LEFT_OUT, AS_IT_IS, IN_PLACE = "leaving out {}", "putting in {} without converting it", "using {} for {}"
RADIANS = "a calculator set to radians, where it should be set to degrees"
SLIPS = (  # a piece of a calculation, what a slip makes of it, and the words for that
    (r"\^2", "", "leaving out a square"),
    (r"sqrt", "", "leaving out a square root"),
    (r"\b0\.5\*", "", "leaving out a half"),
    (r"(?<![\w.^])2\*", "", "leaving out a 2"),
    (r"\bsin\b", "cos", "a cosine in place of a sine"),
    (r"\bcos\b", "sin", "a sine in place of a cosine"),
    (r" \+ ", " - ", "giving one term the wrong sign"),
    (r" - ", " + ", "giving one term the wrong sign"),
    (r"/", "*", "multiplying where you should divide"),
    (r"\*", "/", "dividing where you should multiply"),
)
EXAMPLE = 'An earlier step used the same idea. There I said: "{}"'
NO_EXAMPLE = "I have no example that would leave this step to you, but this may help."
UNMARKED = "I have not counted that as your try."
RELATION = "Work it out as {}, with {}."
ENCOURAGEMENT = "A miss here is not scored: this is practice. Let's take it slowly."
NEAR, FAR = "Its size is close.", "It is off by more than rounding{}."
ONE_TRY_LEFT = "Your first answer stands, but you have one more try, and then I will show you the answer."
TRY_FIRST = "Have a try first. If two tries miss, I will show you."
WAY_OUT = 'Have one more try, or say just "I don\'t know". Either way, I will then show you the answer.'
ANSWER_FORMS = {
    "number": "This step wants a number, with its unit if it has one. No working is needed.",
    "interval": "This step wants an interval: its two ends, as in 3 to 5.",
    "formula": "This step wants a formula in the symbols that it names, with no values put in. Where it asks "
    "for one quantity, the right-hand side alone will do.",
    "choice": "Just one option is right here.",
    "several": "More than one option may apply. Give every one that does, with commas between.",
    "text": "A few words of your own are enough here.",
}
NOT_FOUND = "I can't find that in the course. Try asking what one word means, or look in the textbook."
HOW_IT_WORKS = {
    "rules": "The steps are practice, and are not scored. You have two tries at each, and a question uses up "
    "neither. You may use the textbook and a calculator.",
    "pause": "Take your time. Your work is saved, so you can stop and will come back to this same step.",
    "carry_on": "Go ahead, and give your answer when you are ready.",
    "tutor": "I am a program. I answer only from this course's text, so I may miss what you mean.",
    "test": "I know only of this course's own test. It is on the ideas that these steps practise, in new "
    "problems. The textbook is closed during it, so the main formulas are worth remembering.",
    "skip": 'We take every step, since later ones build on it. Say just "I don\'t know", and I will '
    "help you through this one.",
    "typing": "Type * for times, / for divided by, 0.5 or 1/2 for a half, ^2 for squared, sqrt(...) for a "
    "square root, and a Greek letter's name, such as theta. Keep capitals, and type a subscript as in v2.",
    "precision": "Two or three significant figures are enough, and you may carry your own rounded values on.",
    "units": "Give each number with its sign and its unit. Any unit of the right kind will do.",
}
