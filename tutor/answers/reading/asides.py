"""Reads what students say around an answer: hedges, oaths, first attempts, doubt, pleas and questions."""

import enum
import re
from collections.abc import Callable
from typing import NamedTuple

from tutor.answers.language.english import GRADES, PREPOSITIONS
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
    idk+ | idek | idfk | dk | dunn?o+ | donno | (?<!not )forg[eo]t(?:ten)? | give up | beats me | who knows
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
_NOBODY_ELSE = "".join(map(r"(?<!\b{} )".format, ["you", "u", "we", "they", "it", "he", "she", "one", "to"]))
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
    (?<=\w )right(?= ?\?$)(?<!the right) | good old
    (?<=, )(?:right|no)(?= ?\?) | maybe | mabye | perhaps | probably | probs? | prolly | possibly
    def(?:inite|inate|initi|iant)ly | def | obviously | obv | obvi | clearly | surely | certainly | basically
    (?:i'?d|i would) (?:use|choose|put it) | (?:my |the )?calc(?:ulator)? (?:says|gives)
    (?<=\w )(?:(?:is|seems|works|would be) (?:the )?(?:best|easiest|simplest|handiest)|makes sense)$
    (?<=\w )(?:this time|(?:as|like) usual|(?:the (?:whole|entire)|all the) time|overall)$ | give or take
    honestly | actually | literally | apparently | roughly | approximately | approx | abt | for the last time
""")
_NOISES = any_of(r"""
    u+h+m* | u+m{2,} | (?<![0-9] )(?<![0-9])um | h+m+ | e+r+m* | u+g+h+ | a+r+g+h+ | o+h+ | a+h+ | oops | duh
    ^one sec$ | (?:give me|gimme) \w+ (?:sec|second|min|minute|moment)s?(?: to \w.*)?
    meh | wait | ok | okay | alright | well(?=\W)(?<!as well) | lo+l | lmao | (?:ha){2,} | omg | wtf | ffs
    smh | tbh | imo | btw | sorry | please | pls | thanks | thank you | thx | hello | hi | hey | fine(?=,)
    (?:god ?)?damn(?:ed| ?it)? | dammit | shit | crap | fuck(?:ing?|ed| it| this| you| off)? | effing | bloody
    fr(?:ea|ic)king? | (?:the )?hell | heck | jeez | dude | bro | bruh | (?<!the )(?<!a )man$ | easy | come on
    (?:you )?(?:stupid|dumb|idiot|moron)(?: (?:machine|computer|thing|tutor|program|bot))?
    (?:one|1) sec(?=\W+\w)
""")
_ASIDES = re.compile(rf"\b(?:{_HEDGES}|{_NOISES})\b(?! ?=)", re.IGNORECASE)
_NOISE = re.compile(rf"(?i)\b{_NOISES}\b(?! ?=| (?:to|if)\b),?")
_CORRECTION = re.compile(
    r"(?i)\b(?:no,? (?:wait|sorry|actually)|(?:wait|actually),? no|i meant?|(?:scratch|make) that)\b"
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
    r"(?i)\b(?:(?:is|that'?s|it'?s|are|be) (?:wrong|false|incorrect|too \w+|not (?:it|right|true|correct))"
    r"|a myth|as if$|^it used to|^whether|(?<=\w{4}, )not really$"
    r"|^(?:y\w+|no|nope),? (?:but )?(?:only )?(?:if|unless|sometimes)"
    r"|or not|but not really|just kidding|jk|(?:does ?n[o']?t|do ?n[o']?t) (?:apply|hold))\b"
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


_AUXILIARY = "(?:is|are|was|were|am|do|does|did|can|could|should|shall|would|will|must|has|have)"
_WH = "(?:what|why|how|where|when|which|who|whose)"
_PERSON = "(?:i|we|you)"
_SUBJECT = "(?:it|its|she|shes|he|hes|they|theyre|we|you|i|that|this|there|the|her|his|their|our)"
_LEAD = re.compile(
    r"(?:(?:so|but|and|then|also|now|like|just|still|again|actually|hold on|hang on|excuse me"
    r"|btw|one thing)\b[ ,:]*(?=\w))*"
)
_CLAUSE_END = re.compile(r"[,;:.?!] | - | (?=(?:but|so) )")
_spelt_out = rewriter(
    (r"(?<=[a-z])'(?=(?:s|t|re|d|m|ll)\b)", ""),
    (r"(?<![0-9] )\b(?:wh?[au]t|whet|waht|whta|wht|hwat)(s?)\b", r"what\1"),
    (r"\b(?:wy|hwy|wyh)\b|^(?-i:y)(?= (?:is|are|do|does|did|not|cant|isnt|doesnt)\b(?! not))", "why"),
    (r"\b(?:hwo|hw)\b", "how"),
    (r"\b(?:wich|whcih)\b", "which"),
    (r"\bwdym\b", "what do you mean"),
    (r"\b(what|why|how|where|when|who)s\b", r"\1 is"),
    (r"\b(what|why|how|where)d\b", r"\1 did"),
    (rf"\b({_AUXILIARY}|{_WH}) (?:u|ya)\b", r"\1 you"),
    (r"^cant(?= \w)", "cannt"),
    (r"^wont(?= (?:it|s?he|they|the|we|there)\b)", "willnt"),
)

_REQUEST = any_of(r"""
    expl[ai]+n\w* | define | clarify | elaborate | rephrase | reword | repeat | recap | summari[sz]e
    describe | (?:tell|show|remind|teach|walk|talk) (?:me|us) | (?:say|ask|put|read|show) (?:it|that|this)
    (?:give|show)(?: me)? (?:an?|another|one|some|the) | help me | (?:an(?:other)? )?example(?:$| of)
    (?:show|list) (?:all|my|previous|earlier|values|steps) | calc(?:ulate|ulator)?(?= \W?[0-9]|$) | look up
    go (?:over|through) (?:it|that|this|the \w+ (?:again|step)) | reminder | more (?:detail|info)\w*
    (?:lets |take me |go |scroll |step )+back(?:$| again| (?:a|one|two|\d)(?: step|$)| to\b(?! zero| 0))
    back (?:a|one) step | (?:the )?(?:previous|last|earlier) (?:step|question|page|answer|problem)s?
    previous$ | undo | again$ | come again | say again | one more time | once more | pardon
    (?:the )?(?:meaning|definition)
    (?:formula|equation|units?) (?:for|of) [a-z ]+$ | im (?:wondering|curious)
    i (?:wonder|was wondering|thought(?! its? )|missed|didnt (?:catch|see|read))
    i (?:want|need|would like|wanna)(?: to)? (?:know|see|go back|ask|review|look|an? (?:exa|rem|expl)\w+)
    (?:i have |i got )?(?:a |one |quick |another )*question | to (?:check|clarify|be sure) | checking
    (?:let me |lemme )?see (?:the|that|it) | (?:i )?need (?:the|a) (?:formula|equation|\w+ again)
    (?:you|the (?:text)?book|it) (?:just )?(?:said|says|told me) .*\b(?:but|earlier|before|though)
""")
_NOT_AS_A_NAME = "".join(
    rf"(?<!\b{word} )" for word in ["is", "thats", "its", "of", "as", "to", "than", "minus", "plus"]
)
_OPENS_REQUEST = re.compile(rf"{_REQUEST}\b")
_ASKS_ANYWHERE = re.compile(
    any_of(rf"""
    {_NOT_AS_A_NAME}\b(?:what|why|how) {_AUXILIARY}(?:nt)?\b
    \bwhere (?:do|does|did)\b | \bhow come\b | \bsince when\b | \bwhat (?:about|if)\b
    (?<!\bso )\b(?:do|did|can|could|should|shall|would|will|am|was|are|must|may|have)(?:nt)? {_PERSON}\b
    \b(?:means?|is|are|stands? for|equals?) how \w+$ | \w (?:meaning|definition)$
    \b(?:is|are|was|were)nt there\b | \bwhat exactly\b | ^\w+nt \w+ing (?:it|her|him|the)\b(?: \S+){{3}}
    ^(?:but that|that should|my answer)\w* (?:is |was |be )?(?:right|correct)$
    \bwhich is which\b | \bi (?:dont|cannt|cant) (?:see|find) (?:an?|the|any)\b
    \b(?:makes? no|doesnt make(?: any)?) sense\b | \bthat(?:s| is) what i (?:said|got|put|did)$ | \bwhat$
    {_NOT_AS_A_NAME}\bwhat\b(?! (?:{_SUBJECT}|is|was|else)\b)
""")
)
# "when he lets go" and "how much it gains" name things.
_NAMES_A_THING = re.compile(
    rf"(?:when|where) (?!{_AUXILIARY}(?:nt)?\b|exactly|to\b)\w|what {_SUBJECT} (?!.*\b(?:means?|for)$)"
    rf"|how (?:much|many|far|fast|high|long|hard|\w+ly)(?: (?!{_AUXILIARY}\b)\w+){{0,2}} {_SUBJECT} \w"
    r"|how (?:fast|far|high)(?: and\b|$)|which (?:is|are|means|makes|gives)\b(?!.* or )"
)
_NOT_A_SUBJECT = any_of(rf"""
    be | not | no | have | still | just | also | only | stay | remain | go | get | become | equal | the same
    both | all | more | less
    [-+.0-9(].* | \w{{3,}}(?:er|ed|ly)(?= (?:than|to|by|at|in|on|since|because)\b|\W*$)
    \w+ing (?:to|up|down|in) | {" | ".join(sorted(GRADES | PREPOSITIONS))}
""")
_INVERTED = re.compile(rf"{_AUXILIARY}(nt)? (?!{_NOT_A_SUBJECT}\b)\S+ \S")
# "doesnt depend on mass" has only lost its subject; "doesnt gravity do work" has not.
_VERB = any_of(r"""
    change | depend | matter | do | move | need | affect | act | work | apply | count | care | make | add
    lose | gain | touch | stop | know | think | speed | slow | exist | happen | take | use | point | store
    increase | decrease | reach | push | pull | say | tell | include | cancel | seem | look | come | give
    see | understand | remember
""")
_PREDICATE = r"(?:an?|\w+ing|\w{2,}[^e]ed|\w+ly|even|quite)"
_DENIED_SUBJECT = re.compile(
    rf"(?!dont \w+ (?:the|an?) )\w+nt (?!{_PREDICATE}\b|(?<!isnt )(?<!rent ){_VERB}\b)\S+ \S+ \S"
)
_TAG = re.compile(
    r"[,.?]? (?:is (?:that|this|it) (?:right|correct|ok|okay|it|wrong)|am i (?:right|close|wrong)"
    r"|(?:is|does|do|would|are)nt (?:it|they|she|he)(?: be)?|did i get (?:it|that)(?: right)?|what else)\W*$"
    r"|(?:, |\. | but )(?:(?:i (?:dont|do not) (?:know|get)|idk|not sure|no idea|dunno) (?:why|how)|why)"
    r"(?: though| tho)?\W*$"
)
_OFFER = re.compile(
    any_of(r"""
    (?:is|are|was|were)(?:nt)? (?:it|that|they|she|he|(?:the |my )?answer)
    (?:would|could|should|will|must|might)(?:nt)? (?:it|that|they|s?he|the answer)(?: just)?(?: be)?
    (?:does|do|did)(?:nt)? (?:it|they|s?he) | (?:what about|do you mean)(?= [-+.0-9]| [a-h]$) | how about
""")
    + r" (?P<answer>.+)"
)
_OFFER_FIRST = re.compile(r"(?:is|would) (?P<answer>.+?)(?: be)? (?:right|correct|it|the answer)")
_OFFER_ABOUT = re.compile(
    r"(?:is|are|was|would|will) (?:the|its|her|his) (?P<topic>[a-z][\w ]*?)(?: be)?"
    r" (?P<answer>[-+.0-9].*|(?:the )?[a-z]+|\S*[*/^]\S*)"
)
_STATEMENT = re.compile(
    r"(?:the |its |her |his )?"
    rf"(?P<topic>(?:(?!(?:{_SUBJECT}|yes|no|answer|because|since|as|i[dm]k?)\b)[a-z]\w* ){{1,3}})"
    r"(?:is|are|was|would be) \S"
)
# These hang on words that are noises elsewhere, or open with a number: "is cm ok", "is 9.8 right for g".
_ASKS_AS_TYPED = re.compile(
    r"(?i)(?:is|are) (?:.+ (?:ok|okay|alright)\W*|[0-9]\S* .*\b(?:for|the|an?|in)\b.*)|back,? ple?a?se?"
)
_MISSING = re.compile(
    r"(?:we|you|it|the (?:problem|question)) (?:(?:do|does|did|are|were|have)nt|never)"
    r" (?:know|giv|gave|say|said|tell)"
)
_ABOUT_THE_SUBJECT = re.compile(
    r"\b(?:always|ever|ok|okay|fine|alright|allowed|possible|necessary|important|true that|matters?"
    r"|means?|needs?|ha(?:ve|s) to|supposed|counts?|depend|same (?:thing )?as|different (?:from|than|to)"
    r"|or|if|whether|to (?:use|round|say|write|type)|graded|timed|test|like|include|also)\b|(?:it|be) in \w+$"
)
_SPOKEN_QUESTION = re.compile(
    rf"(?:so|but|wait|then)\b(?!.*[=0-9]),? (?!(?:its?|thats?|the answer|yes|no)\b)[a-z]\w*(?: \S+){{2,}}"
    r"|and [a-z]"
    rf"|{_PERSON} (?:can|should|need|have to|use|ignore|dont need|are|assume|take|count)\b(?!.*=)"
    r"|(?:the )?difference between [a-z ]+ and [a-z ]+\?"
    r"|(?!(?:yes|no)\b)(?:\S+ ){1,5}(?:always|never|ever|means?) \S+"
)


class Question(NamedTuple):
    """Something put to the tutor."""

    answer: str = ""  # the answer that it offers, if any: the "12 m" of "is the height 12 m?"
    topic: str = ""  # what that answer is said of, unless it is "it": "height"
    is_statement: bool = False  # whether only its mark makes it a question: "the height is 12 m?"


def question_in(typed: str) -> Question | None:
    """Returns the question in a line, with or without a question mark; None if the line only states."""
    text = _spelt_out(" ".join(_NOISE.sub(" ", typed).split()))
    if tag := _TAG.search(text.lower()):
        before = text[: tag.start()]
        if before and not (len(before.split()) > 4 and re.search("why|how", tag[0])):
            return question_in(before) or Question(before)
    is_marked = "?" in text
    text = text.strip(" ?!.,")
    if (unsure := NO_IDEA.match(text)) and _OFFER.match(rest := text[unsure.end() :].lstrip(" ,.")):
        text = rest
    lower = text.lower() if len(text.lower()) == len(text) else text
    start = _after_lead(lower)
    offers = (pattern.fullmatch(lower, start) for pattern in (_OFFER, _OFFER_FIRST, _OFFER_ABOUT))
    if offer := next(filter(None, offers), None):
        if _ABOUT_THE_SUBJECT.search(lower) or _ASKS_ANYWHERE.search(offer["answer"]):
            return Question()
        return Question(text[slice(*offer.span("answer"))], offer.groupdict().get("topic", ""))
    clauses = [clause[_after_lead(clause) :] for clause in _CLAUSE_END.split(lower[start:])]
    asks = (
        _ASKS_ANYWHERE.search(NO_IDEA.sub("", lower))
        or any(_asks(clause, is_marked, clauses[:index]) for index, clause in enumerate(clauses))
        or _wonders(lower)
        or _ASKS_AS_TYPED.fullmatch(typed)
        or is_marked
        and _SPOKEN_QUESTION.match(typed.lower())
        or re.search(r"[0-9)].*= ?\?*$|(?i:^(?:calculate|compute|evaluate|work out) .*[0-9])", typed)
    )
    if asks:
        return Question()
    if _MISSING.match(lower, start):
        return Question(text, text, is_statement=True)
    statement = _STATEMENT.match(lower, start) if typed.endswith("?") else None
    return statement and Question(text, statement["topic"], is_statement=True)


def _after_lead(text: str) -> int:
    lead = _LEAD.match(text)
    return lead.end() if lead else 0


def _asks(clause: str, is_marked: bool, earlier: list[str]) -> bool:
    is_first = not earlier
    if re.match(rf"{_WH}\b", clause):
        is_relative = not is_first and not is_marked and clause.startswith(("which", "who", "when"))
        return not (is_relative or _NAMES_A_THING.match(clause) or NO_IDEA.match(clause))
    if inverted := _INVERTED.match(clause):
        if is_marked or re.match(rf"\w+ (?:{_PERSON}|it|that|this|there|they)\b", clause):
            return True
        # After a short answer, as in "gravity, is the only one", the verb has merely lost its subject.
        follows_answer = earlier and len(" ".join(earlier).split()) < 4
        has_subject = _DENIED_SUBJECT.match(clause) if inverted[1] else clause[:2] != "ha"
        return bool(has_subject and not follows_answer)
    if not is_first and not re.match(r"expl|remind|tell me|show me|say (?:it|that)|go back|repeat", clause):
        return False
    return bool(_OPENS_REQUEST.match(clause))


def _wonders(text: str) -> bool:
    """Does it name what is not understood, and offer nothing: "i don't get why it is negative"?"""
    found = NO_IDEA.search(text)
    offers = re.search(r"[,.] |\b(?:but|maybe|guess|think)\b", text)
    if not found or offers or _after_lead(text) < found.start():
        return False
    is_lost = re.search(r"understand|follow|confused|get|heard", found[0])
    topic = rf" (?:about |on )?(?!how to){_WH} \w" + (r"| \w" if is_lost else "")
    return bool(re.match(topic, text[found.end() :]))
