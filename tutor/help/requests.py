"""Recognises the kinds of thing that students ask for, by how they are worded."""

import re

from tutor.answers import ExpressionError, unit_size
from tutor.course.model import Question

_CONFUSED = (
    r"(don'?t|do not|can'?t) (really |even )?(understand|get (it|this|that)|follow)|confus(ed|ing)"
    r"|(i'?m|i am) (\w+ )?(lost|stuck)|^lost$|(no|zero) sense|make (any )?sense"
)
# These can only be about an answer that was given.
OWN_ANSWER = (
    r"wrong|incorrect|mistakes?|errors?|(mess|screw|slip)\w* (\w+ )?up|mine|(you|u) sure|partly|right track"
    r"|my (\w+ )?(answer|number|value|formula|equation|maths?|calc\w+|working|reasoning|method|sign|units?)"
    r"|(i|that|it) (even |at least |at all |\w+ly )?(close|near|way off)|(far|much) off|off by|my work$"
    r"|(not|n'?t) (\w+ )?(right|correct|accept\w*)|i (miss|missing|forget|forgetting|leave out)"
    r"|what i (just )?(said|put|wrote|typed|did|got)|^close$|ballpark|anywhere near"
    r"|^(\w+ )?(close|units?|rounding)$|off about|(seems?|way) (too )?(high|low|big|small|off)"
)
# Straight after a miss, these are about it too.
_PROTEST = r"^(\w+ )?but|tho(ugh)?|no way|^(really|seriously)$|too (big|small|high|low|large)"
OBJECTION = (
    rf"{OWN_ANSWER}|{_PROTEST}|(is|are|was|does|did|should|would|ca|wo)n'?t (?!know|get|under)\w+|missing"
    r"|i (just |already |literally )?(thought|figured|said|did|used|checked|swear|got|put|forgot)|why not?"
    r"|^(\w+ )?(why|how come)$|is it (the|a|just|because)|how is|(did|was|(?<!how )do) i"
    r"|sign|(be|it|a) (negative|positive|minus)"
)
UPSET = (
    r"u+g+h+|hate|annoy\w+|stupid|dumb|frustrat\w+|(bad|terrible|good) at|killing me|too (hard|much)|so hard"
    r"|trick|sucks?|(i'?m|so) tired|my (brain|head)|fail\w*|cry\w*|stress\w*|impossible|hopeless"
)
_WORD = re.compile(r"[\w']+")
_GIVES_UP = re.compile(r"(?:ok(?:ay)? )?(?:i )?(?:(?:don'?t|do not) know|dunno)|idk|/?skip|pass")
# What may surround a second try: a hedge or a correction before it, and a reason after it.
_AROUND_TRY = re.compile(
    r"\b(?:(?:but )?maybe|i (?:think|guess|meant?|got|get|choose|pick)|i(?:'?d|'?ll| would) (?:say|go|try)"
    r"|my answer is|(?:i'?m )?not sure|i(?= ?=)|(?<=\w )(?:because|since|bc|cause|cuz)\b.*)\b"
)
_FILLERS = (
    r"an?|the|it'?s?|is|are|be|of|to|and|in|on|at|with|so|then|oh+|ok(ay)?|wait|sorry|actually|about|around"
    r"|roughly|approx\w*|probably|just|only|both|must|should|would|will|answer|option|one"
    r"|gets|goes|stays|remains|all|them|her|his|than|from|first|second|third|last"
)
_TALK = (
    rf"{OWN_ANSWER}|{_PROTEST}|{UPSET}|why|y not|how|what'?s?|i|i'?m|me|my|u|ur|your?|idk|pl[sz]|please|^well"
    r"|^(do|does|did|can|should)|(is|are|should|would)n'?t|\w+n'?t it|always|never|usually|seems?"
    r"|[\d.]+ (times|minus|plus|over|divided)"
)
_VALUE = re.compile(r"\d|\b(?:zero|none|nothing$|no \w+$|twice|two|three|four|five|six|ten)")
# The first that matches names what is wanted. Any other question is looked up.
_REQUESTS = {
    "back": r"go back|back ?up a|rewind|scroll|^back$|what (did|have) we (do|done|just do)"
    r"|(see|show|was|redo|change).*(previous|last|earlier) (steps?|question|one|answer)"
    r"|what was the \w+ we just (wrote|did)",
    "skip": r"(can|could|may|let'?s|lemme|wanna) (i |we )?(just )?(skip( this| it| that|$)|move on)"
    r"|easier (one|question)|skip (this|it)|next (one|question)( pl\w+)?$",
    "pause": r"(take|need) a (\w+ )?break|pause|quit|(i|and) come back|tomorrow|(can|could|may) i stop|brb"
    r"|(progress|work|this|it) (be )?saved?|be right back|(one|a) (sec|min|minute)$|hold on$|g2g|gtg"
    r"|(gotta|have to|need to) (go|leave|eat|run)(?! (up|down|back|through))",
    "carry_on": r"thanks|thank you|thx|^(\w+ )?(i think )?i (see|get|got) it( now)?$|never ?mind|nvm"
    r"|(let me|lemme) (think|try|re\w+)|(stop|no more) (\w+ ){,2}hints|^(o+ps|my bad)$"
    r"|^(oh+|ah+|ok|okay)( ok| right| wait| i see| duh)?$",
    "rules": r"graded?|marked(?! (as )?(wrong|incorrect))|(lose|get|cost me) (points|marks)"
    r"|(can|could|may) i use (a|my|the) (calculator|textbook|notes)"
    r"|if i('?m| am| get \w+) wrong|penal\w+|(this|it|these) count (for|toward|against)"
    r"|my (score|marks?)|(many|more|another|any) (tries|attempts?|chances?|try|go|guesses)|(try|go) again"
    r"|typo|mis(read|typed|click\w*)|undo|meant to (type|click)|if i miss|by accident|accidental\w*",
    "tutor": r"(are|r) (you|u) (an? )?(real|human|person|bot|robot|ai|chat ?gpt)|who (are|r) (you|u)"
    r"|(have|do) (you|u) (ever|like)|videos?",
    "progress": r"how (many|much|long).*(steps|questions|problems|left|longer|to go|more|is this)"
    r"|how am i doing|(is this|was that) the last|(almost|nearly|are we) (done|finished)",
    "test": r"(on|in|for) the (test|exam|quiz|midterm)|memori[sz]e|need to (remember|learn)|formula sheet",
    "answer": r"(tell|give|show)( me)?( what)? the (right |correct )?(answer|solution|number)"
    r"|^answer ple?a?se?$|just (say|do|mark) it|just (tell|show) me( this| it| th\w+ one)?$"
    r"|what('?s| is| was) (the (right |correct )?(answer|one)|it)( then)?$|which (one )?is (it|right)",
    "give_up": r"give up|(n'?t know|not know|idk|dunno|no idea|no clue)(?! (wh|how|if)\w*)( \w+)?$",
    "example": r"(an|another|worked|similar) (example|problem)(?! of)|^example",
    "form": r"(numbers?|values?|symbols|letters|formula|equation|words?) or (just |the |a |an |in )*"
    r"(numbers?|values?|symbols|letters?|variables|formula|words?|type)|(plug|put) (in )?(the )?numbers"
    r"|(pick|choose|select|be) (more than(?! \d)|several|multiple|two)|more than one$|full sentences?"
    r"|type the letters?|(kind|sort|form) of answer|format|left (hand )?side|show my work\w*|equals? sign",
    "typing": r"(do|should|can) i type \S*\W\S+ or|(put|type|need) the \* \w+|capitali[sz]\w+|case sensitive"
    r"|how (do|should|can|would) (i|you|u) (type|enter|input|write (a|the) (square|half|frac\w+|power))"
    r"|exponents?|upper ?case|lower ?case|(type|use|write) (\S+ )+(instead of|for) (times|0\.5)",
    "precision": r"sig(nificant)? ?(fig|digit)\w*|decimals?|(i|to|should|we) round|round(ing|ed)"
    r"|how (precise|exact|accurate)|scientific notation",
    "units": r"^units?$|answer in \w+$|^is \S+ (ok|okay|fine)$"
    r"|(need|include|want|put|add|type|write) (the |a )?units?",
    "problem": r"(show|see|repeat|read|where).*(problem|diagram|picture|figure|givens?)|draw"
    r"|what (was|is) the problem|(are|were) the (givens|numbers|values)|part \w (asking|again)"
    r"|what (were|are) we given"
    r"|what (are we|am i|do we need to) (actually |even )?(find|trying|looking|solving)\w*",
    "recap": r"(values|numbers|found|have|know) so far|recap|list (all|the)|(what|which) (numbers|values)"
    r"|what were (all )?the \w+s( again)?$|summar\w+|sum up",
    "again": r"(explain|understand|get) the (options|choices)|option \w"
    r"|repeat|re-?phrase|re-?word|say (that|it|this) again|come again|differently|another way|pardon"
    r"|what (was|is) the question|what (are you|is (it|this|the question))( even)? asking|simpl(y|er)"
    r"|what do (you|u) mean$|^(sorry |wait |huh |why not )?(what|huh)$|smaller (pieces|steps)"
    r"|(get|understand) (what this|the question)|break (it|this|that|the \w+) down",
    "why": r"explain (why )?the (last|previous)|explain why that|why did (you|u|we) \w+ (that|it|this)$"
    r"|^(but |wait |ok |so )*(why|how come|how)( (is|was|does|though|tho|not|so|that|it|this|true))*$"
    r"|explain( (that|it|this|more|again|please|pls|why|the|last|step|to|me))*$"
    r"|(how|where) did (you|u|we) get (that|this|it)|where did (that|this) (\w+ )?come from",
    "hint": r"(^|please |need |more )help|help (me|pl\w+)|hint|(?<!no )clue|stuck|show me how"
    r"|where to (start|begin)|(which|what)('?s| is)? (the )?(formula|equation)|what am i (supposed|meant) to"
    rf"|{_CONFUSED}|walk me|what (do|should) i do|(how|where) (do|would|should|can) (i|we|you) (even )?"
    r"(start|begin|do|find|get|work|solve|calculate|figure|know|tell|set)",
}
VALUE = (
    r"^(so |wait |sorry )?wh(at|ich|ere).* (again|was|were|did we|do we use)|^(his |her |the |its )?\w+$"
    r"|(we|you|u) (just )?(get|got|found)|value|remind"
    r"|how (hard|high|far|fast|long|heavy|big|much|steep|tall)"
)
EARLIER = r"what (was|were|did)|(we|you|u) (just )?(got|found)"
MEANING = (
    r"mean(s|ing|t)?|stands? for|defin(e|ition)|wdym|^(so |wait |sorry )?wh?at('?s| is| are)|what a \w+ is"
)
COMPARISON = r"diff\w+|vs|versus|same (thing )?as|the same( thing)?$|mix up"
SOURCE = r"where|why was|how did|what.* (for|from)|what('?s| is) the \d+"


def says(pattern: str, plain: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", plain))


def request_in(plain: str) -> str:
    """Names what a line in lower case asks for, or gives "" if it must be looked up."""
    return next((topic for topic, pattern in _REQUESTS.items() if says(pattern, plain)), "")


def plainly(line: str) -> str:
    """Puts a line in lower case, without its punctuation."""
    return " ".join(re.sub(r"[?!,]|\.(?!\d)", " ", line.lower().replace("\u2019", "'")).split())


def asks_for_help(line: str, missed: str = "", question: Question | None = None) -> bool:
    """Tells whether a line that is no right answer asks for help, or talks of the answer just `missed`."""
    plain = plainly(line)
    if _GIVES_UP.fullmatch(plain):
        return False
    if not (missed and question):
        return says(f"{_CONFUSED}|hints?", plain) or request_in(plain) == "answer"
    if re.fullmatch(r"[-+\d.,e]+", missed.strip()) and _is_unit(line):
        return False
    # The missed answer, or its number, comes back with a question mark or an argument.
    again = re.sub(r"^(-?[\d.]+) [a-z/]+$", r"\1", plainly(missed))
    is_back = bool(again[1:] or again.isdigit()) and f" {again} " in f" {plain} "
    return is_back and "?" in line or line.startswith("??") or not _is_try(plain, question, is_back)


def _is_unit(line: str) -> bool:
    """Tells whether a line is just a unit, such as the one that a bare number lacked."""
    try:
        return bool(unit_size(re.sub(r"^(\w+ )?in |\b[.?!]+$", "", line).replace(" per ", "/")))
    except ExpressionError:
        return False


def _is_try(plain: str, question: Question, repeats_miss: bool) -> bool:
    """Tells whether a line has the shape of an answer: a value, a formula or a few fitting words."""
    key, claim = question.key, " ".join(_AROUND_TRY.sub("", plain).split())
    foreseen = [answer for each in question.mistakes for answer in each.answers]
    listed = [text for name in ("text", "choice", "wrong", "symbols") for text in key.get(name, ())]
    own = set(_WORD.findall(plainly(" ".join([*listed, *foreseen, key.get("formula", "")]))))
    asked, words = _WORD.findall(plainly(question.ask)), _WORD.findall(claim)
    others = [word for word in words if word[1:] and word.replace("'", "").isalpha() and word not in own]
    foreign = [word for word in others if word not in asked and not re.fullmatch(_FILLERS, word)]
    if says(_TALK, claim if foreign else " ".join(others)) or plain and not claim:
        return False
    if request_in(claim) and (foreign or others == words):
        return False
    if not foreign:  # a sentence made of the question's own words is a remark on it
        return len(set(others) & set(asked)) < 3 or bool(own & set(words) - set(asked) or "number" in key)
    if repeats_miss and len(words) > 2:
        return False
    if any(re.match(rf"{re.escape(plainly(text))} (?!is|are|does)", claim) for text in listed if text[1:]):
        return True  # a known answer, and then its reason
    if " " in key.get("number", "") or "interval" in key:  # a unit and a direction may follow the value
        before, *after = _VALUE.split(claim, maxsplit=1)
        return bool(after) and len(foreign) < 4 and set(foreign).isdisjoint(_WORD.findall(before))
    if any(says(rf"{word} (is|are)|(is|it'?s) (?=\w+ing){word}", claim) for word in foreign):
        return False  # a statement about something else
    return len(words) < (6 if len(foreign) == 1 else 3) or "*" in claim or "^" in claim
