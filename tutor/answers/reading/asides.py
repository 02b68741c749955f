"""Reads what students say around an answer: hedges, oaths, first attempts, doubt and pleas for help."""

import enum
import re
from collections.abc import Callable

from tutor.answers.strings import any_of, rewriter

_DONT = r"(?:(?:do|did|can|could|would) ?n?['o;\"]?t|can ?not|(?:do|did|could) not|di?nt|dotn|odnt|dun)"
_VERY = r"(?:(?:really|quite|too|so|even|\w+ly|\w+ing|100 percent|at all|that|very) ){0,3}"
_KNOW = "(?:k[nm].w|kno.?|knw|konw|knwo|kow|nkow|now|no)"
_I = r"(?:(?:i'?m|i am|i'?ve|i have(?: got)?|i got|i) )?(?:(?:really|honestly|still|just|so|\w+ely) ){0,3}"
_HAVE_NO = rf"(?:no|not a|(?:have ?n[o']?t(?: got)?|{_DONT} have) (?:a|any|the))"
_NOT_KNOWING = any_of(rf"""
    {_DONT} {_VERY}(?:{_KNOW}|rem\w+ber|recall|understand|follow|get (?:it|this|that)|do (?:it|this))
    {_DONT} {_VERY}get(?= (?:wh|how|the))
    {_DONT} (?:figure|work) (?:it |this )?out | {_DONT} think of (?:it|anything)
    not {_VERY}(?:sure|suer|shure|sur|certain) | unsure | no se | how (?:should|would|do) i know(?! \w\w+ )
    {_HAVE_NO} {_VERY}(?:\w+est )?(?:ide(?:a|ia|ea|as)|idae|clue)
    idk+ | idek | idfk | dk | dunn?o+ | donno | forg[eo]t(?:ten)? | give up | beats me | who knows
    (?:(?:none of )?(?:this|that|it) )?makes? (?:zero|0) sense
    (?:nothing|none of (?:this|that|it)) makes (?:any )?sense | (?:zero|0) (?:idea|clue) | (?<=\bi'm )lost
    not following | ^(?:lost|too hard)$
    understand (?:nothing|none) | (?:this is|that'?s|it'?s) {_VERY}(?:confusing|(?:too|so) (?:hard|difficult))
    (?:(?<=ly )|(?<=\bso ))lost(?= here|\W*$) | confused | (?<!is )(?<!gets )stuck | clueless | stumped
    (?<=\b(?:im|am) )lost
    never (?:learn\w+|heard of|seen) (?:it|this|that) | never heard(?= of)
    (?<=, )(?:pass|skip)(?=\W*$) | (?:drawing a blank|blanking)
""")
# "you would not know which" says something of the subject.
_NOBODY_ELSE = "".join(
    rf"(?<!\b{word} )" for word in ["you", "u", "we", "they", "it", "he", "she", "one", "to"]
)
NO_IDEA = re.compile(rf"\b{_NOBODY_ELSE}{_I}{_NOT_KNOWING}\b", re.IGNORECASE)

_HEDGES = any_of(r"""
    i (?:think|thnk|thikn|tink|guess|believe|reckon|suppose|hope|assume|feel like|bet|remember)(?: that)?
    (?:i|\w+er|book) (?:already |just )?(?:said|says?|told you) | i (?:got|get|meant?|pick|choose|chose|put)
    (?:i'?d|i would|i'?ll|i will|(?:i'?m )?(?:gonna|going to)|let'?s) (?:say|guess|go with|pick|take|try)
    (?:i'?m |i am )?(?:guessing|thinking|saying|going with) | (?:we|i) know(?: that)?
    (?:i'?m |i am )?(?:pretty|fairly|quite|almost|[0-9]+ percent) (?:sure|certain) | i'?m (?:sure|certain)
    (?:my |the )?(?:final |best |right |correct )?(?:answer|ans|guess)(?: is| would be| ?[:=])?
    just a guess | (?:i )?(?:could|might|may) be wrong | if i'?m not (?:wrong|mistaken) | no doubt
    if i remember(?: right| correctly)? | iirc | afaik | of course | ofc | for sure | more or less
    or (?:so|something|smth|sth|whatever)(?: like that)? | something like | thingy | hopefully | ig
    (?:is|isn'?t) it(?=\W*$) | ^(?:is|isn'?t|wouldn'?t|shouldn'?t) it(?: be)?
    (?<=\w )right(?= ?\?$)(?<!the right)
    (?<=, )(?:right|no)(?= ?\?) | maybe | mabye | perhaps | probably | probs? | prolly | possibly
    def(?:inite|inate|initi|iant)ly | def | obviously | obv | obvi | clearly | surely | certainly | basically
    honestly | actually | literally | apparently | roughly | approximately | approx | for the last time
""")
_NOISES = any_of(r"""
    u+h+m* | u+m{2,} | (?<![0-9] )(?<![0-9])um | h+m+ | e+r+m* | u+g+h+ | a+r+g+h+ | o+h+ | a+h+ | oops | duh
    meh | wait | ok | okay | alright | well(?=\W)(?<!as well) | lo+l | lmao | (?:ha){2,} | omg | wtf | ffs
    smh | tbh | imo | btw | sorry | please | pls | thanks | thank you | thx | hello | hi | hey | fine(?=,)
    (?:god ?)?damn(?:ed| ?it)? | dammit | shit | crap | fuck(?:ing?|ed| it| this| you| off)? | effing | bloody
    fr(?:ea|ic)king? | (?:the )?hell | heck | jeez | dude | bro | bruh | (?<!the )(?<!a )man$ | easy | come on
    (?:you )?(?:stupid|dumb|idiot|moron)(?: (?:machine|computer|thing|tutor|program|bot))?
    (?:one|1) sec(?=\W+\w)
""")
_ASIDES = re.compile(rf"\b(?:{_HEDGES}|{_NOISES})\b(?! ?=)", re.IGNORECASE)
_CORRECTION = re.compile(
    r"\b(?:no,? wait|wait,? no|i meant?|scratch that|make that|no,? (?:sorry|actually)|actually,? no)\b",
    re.IGNORECASE,
)

_plainly = rewriter(
    (r"^([*^'\"_]+)(?! )(.+?)\1$", r"\2"),
    (rf"^(?:i )?(?:{_DONT} (?:think|believe) so|doubt it)\b", "no"),
    (r"^(?:i (?:think|guess|believe|suppose) so\b|(?:of course|definitely|certainly|for sure)\W*$)", "yes"),
    (rf"\b(?:i )?(?:{_DONT} (?:think|believe)|(?<!no )doubt|no way(?= (?:it|that)))\b(?: that\b)?", "not"),
    (r"^([^\"]*\w)\"(?![A-Za-z])(?=[^\"]*$)", r"\1''"),
    (r"\banything (?:but|except)\b", "not"),
    (r"(?<=\w)\?+ (?=\S+\?$)", " or "),
    (r"(?<=\S)\?+ ", ", "),
    (r"(?:,|\bbut) (?:maybe|perhaps|possibly|(?:it )?(?:might|could) be) (?!bec|since|wrong)\b", ", or "),
)
tidied = rewriter(
    (r"(?<!\w)(?<![0-9] )[:;]-?[()DP/](?!\w)|\.{2,}|[?\"]|(?<![0-9])!(?!=)|!+$|\( *\)", " "),
    (r"(?<![\w'])'([^']+)'(?!\w)", r"\1"),
    (r"\s+", " "),
    (r" ?,(?: ?,)+| ,(?![0-9])", ","),
    (r"^(?:[\s;:#]|[.,](?![0-9])|(?:but|so|or|and)\b)+", ""),
    (r"(?:[\s,;:.(]|\b(?:though|tho|then|but)\b)+$", ""),
)


def without_noises(text: str) -> str:
    """Removes oaths, groans and greetings, and keeps the rest as it is."""
    return " ".join(re.sub(rf"(?i)\b{_NOISES}\b(?! ?=| (?:to|if)\b),?", " ", text).split())


def without_asides(text: str, keep: Callable[[str], bool] = lambda _: False) -> str:
    """Returns the final answer, without hedges, oaths, smileys and the punctuation at its ends."""

    def dropped(aside: re.Match[str]) -> str:
        return aside[0] if keep(aside[0]) else " "

    for attempt in reversed(_CORRECTION.split(_plainly(text))):
        if bare := tidied(_ASIDES.sub(dropped, NO_IDEA.sub(dropped, attempt))):
            return bare
    return ""


_ASKING = any_of("""
    please | pls | plz | just | can | could | you | u | i | id | get | need | want | have | give | gimme
    me | a | some | ill | the | answer | it | this | one | lets | like | to | for | more | another | will
    bigger | better
""")
_PLEA = re.compile(
    rf"(?:{_ASKING} )*"
    r"(?:help|hints?|clue|pass|skip|(?:tell|show)(?: me)?$|reveal|next|move on|give me the"
    r"|(?:tell|show)(?=.* answer))"
    rf"(?: (?:{_ASKING}|do|that|question|with|on))*|what|wat|huh|eh|what(?:s| is) the (?:right )?answer"
)
_HINT = re.compile(r"\b(?:help|hints?|clue|wh?at|huh|eh|tell|show|reveal|give)\b")
_CONFUSION = re.compile(
    r"(?i)underst|\bget\b|follow|lost|stuck|confus|sense|hard|help|what|tell|forg[eo]t \w"
)
_ABOUT_THE_LESSON = re.compile(
    r"(?i)\b(?:an?|the|that|your|\w+er) hint\b|\bmy (?:mistake|error)|i thought it"
)
_IDLE = re.compile(
    any_of("""
    i | im | am | is | it | its | this | that | the | a | an | to | do | of | how | what | whats | why | where
    start | at | all | really | but | so | one | yet | here | anymore | about | which | question | formula
    equation | you | sure | just | and | either | called | name | word | solve | out | on | me
    answer | mean | asking | asked | saying | means | want | sorry | anything | now | are | be | supposed
    tell | help | hint | can | find | work | calculate | going | stuff | any | still | again
""")
)
_SHRUG = re.compile(r"[?!.\s]*\?[?!.\s]*|🤷.{0,2}|.{0,4}\(ツ\).{0,4}|n/a|shrugs?", re.IGNORECASE)
_DISOWNING = re.compile(
    r"\b(?:(?:is|that'?s|it'?s|are|be) (?:wrong|false|incorrect|too \w+|not (?:it|right|true|correct))"
    r"|a myth|as if$|^it used to|^whether|(?<=\w{4}, )not really$"
    r"|^(?:y\w+|no|nope),? (?:but )?(?:only )?(?:if|unless|sometimes)"
    r"|or not|but not really|just kidding|jk|(?:does ?n[o']?t|do ?n[o']?t) (?:apply|hold))\b",
    re.IGNORECASE,
)


class Doubt(enum.Flag):
    UNSURE = enum.auto()  # admits not knowing, perhaps beside an answer: "not sure, 12 m"
    GIVES_UP = enum.auto()  # offers nothing else: "idk", "?", "help"
    WANTS_HINT = enum.auto()  # is confused, or asks for help: "hint please", "i am lost"
    DISOWNS = enum.auto()  # takes back what it says: "12 m is wrong"


def doubt_in(typed: str, text: str, claim: str) -> Doubt:
    """Returns the doubts in a line, given the parts of its `Reply`."""
    words = re.findall(r"\w+|[-+]", text.lower().replace("'", ""))
    plea = " ".join(re.findall(r"\w+", typed.lower().replace("'", "")) if "answer" in typed else words)
    if NO_IDEA.search(typed) or _ABOUT_THE_LESSON.search(typed) and not _PLEA.fullmatch(plea):
        # The "no" of "no, I don't understand" answers nothing.
        said = words[1:] if re.match(r"(?i)no,? i.*(?:underst|get|follow|lost)", typed) else words
        is_idle = all(map(_IDLE.fullmatch, said)) and words[-1:] != ["a"]  # a last "a" is an option
        doubt = Doubt.UNSURE | Doubt.GIVES_UP if is_idle else Doubt.UNSURE
        if _CONFUSION.search(typed) or _ABOUT_THE_LESSON.search(typed) or "hint" in words:
            doubt |= Doubt.WANTS_HINT
    elif _PLEA.fullmatch(plea) and not re.match("(?:can|could) i (?:skip|pass|move)", plea):
        doubt = Doubt.GIVES_UP | Doubt.WANTS_HINT if _HINT.search(plea) else Doubt.GIVES_UP
    else:
        doubt = Doubt.GIVES_UP if _SHRUG.fullmatch(typed) else Doubt(0)
    return doubt | Doubt.DISOWNS if _DISOWNING.search(claim) else doubt
