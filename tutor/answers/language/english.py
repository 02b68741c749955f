"""The small words of English, and how typed text splits into words."""

import functools
import math
import re

from tutor.answers.maths.notation import GENOTYPE
from tutor.answers.maths.spelling import digits_for_words, without_digit_groups
from tutor.answers.strings import pairs, rewriter


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


AUXILIARIES = _words("""
    is are was were be been being am do does did done doing has have had having will would can could should
    must may might shall get gets got getting
""")
PRONOUNS = _words("""
    it its they them their theyre there theres thats this that these those we you i he she her his hes shes im
    ur u youre ones hers
""")
NEGATORS = _words("""
    not no never non neither nor without cannot nothing none nobody except hardly lack lacks lacking fail
    fails failed failing failure violate violates violated breaks
""")
JOINERS = _words("and or nor")
BREAKS = _words(", but while whereas although however because since so therefore then")
"""These end a clause, and with it the reach of a "not"."""
TOWARDS = _words("to into than")
PREPOSITIONS = _words("in on at by from with as when where while before after during over through across")
PREPOSITIONS |= {"between", "thru"}
"""These may open a phrase that only adds detail: "heat from the brakes"."""
QUALIFIERS = _words("""
    almost nearly partly partially slightly barely sometimes first initially some part half away near below
    above wrong false other else
""")
"""These change what an answer claims, and so are never passed over."""
MODIFIERS = QUALIFIERS - {"above", "below", "part"} | _words("""
    inverse reciprocal opposite reverse reversed complement negative minus plus twice double root square
    squared scale divided most least off short extra maximum minimum max min sense instead except unless
    hardly never negated halved doubled pair pairs dozen flipped swapped inverted against excluding excess
    logarithm logarithmic halve halving doubling subtract subtracting subtracted dividing multiplying
    multiplied addition additional error apiece hundreds thousands millions billions percentage sign
""")
"""These would change a value or a claim that they stand beside."""
GRADES = _words("more less same positive negative zero double half opposite")
"""These answer "how much?" or "which way?" by themselves. The glossary gives their synonyms."""
_GLUE = _words("""
    a an the of in on at by for from with as if when where which who what how why whether onto toward towards
    our ours your my me us him itself themselves just only also still too very really quite simply purely
    alone both each every any all own other here now again already yet even much well about like such together
    go goes going gone went come comes came make makes made keep keeps kept lot out off gonna
    between during through throughout whole entire anymore ever else way say says tell tells yes always
    mostly mainly completely totally entirely somewhere
""")
SMALL_WORDS = AUXILIARIES | PRONOUNS | JOINERS | BREAKS | TOWARDS | _GLUE
YES = _words("yes yeah yep yup yea ya yah ye y t yess mhm true correct right sure indeed agree absolutely")
NO = _words("no nope nah n f noo naw false incorrect wrong disagree never")
_ROMAN = ("i", "ii", "iii", "iv")
_AFTER_LABEL = AUXILIARIES | JOINERS | BREAKS | TOWARDS | _words("in on at with the not only")

_SHORTHAND = pairs("""
    w/o:without b/w:between btwn:between b4:before pt:point teh:the hte:the da:the nto:not nt:not adn:and
    nad:and strait:straight str8:straight bc:because cuz:because coz:because b/c:because yeah:yes yep:yes
""")
_written_out = rewriter(
    (rf"\b(?<!')(?:{'|'.join(_SHORTHAND)})\b", lambda word: _SHORTHAND[word[0].lower()]),
    (r"\bw/(?= )", "with"),
    (r"\b(?:can['\"]?t|cannot)\b", "can not"),
    (r"\b(?:won['\"]?t|ain['\"]?t)\b", "will not"),
    (r"\b(is|are|was|were|do|does|did|has|have|had|would|could|should|must)n['\";]?t\b", r"\1 not"),
    (r"\b(?:dosent|doesent|dosnt|deosnt|doens'?t|dint)\b", "does not"),
    (r"\b(it|that|there|he|she)['\"]s\b|\b(they|we|you)['\"]re\b", r"\1\2 is"),
    (r"(?<=[a-z])['\"](?:s|d|ll|ve|m)\b|['_]", ""),
    (r"\b(what|how|where|who)s\b", r"\1 is"),
    (r"\bno longer\b", "not"),
    (r"\bthere (?:is|are|exists?) (?:an?|some) (\w+) (?:that|which|who)\b", r"some \1"),
    (r"\bat least (?:one|1)\b", "some "),
    (r"\bif and only if\b", "iff"),
    (r"\bnot (?:all|every)\b(?! (?:of|the)\b)(.+?) (is|are)\b", r"some\1 \2 not"),
    (r"\b(?:(?:given|assuming|provided) that|assuming|whenever)\b", "if"),
    (r"(?<=\w )(?<!is )(?<!the )given (?!up|to|by|off)", "if "),
    (r"\b(?:divided?|dividing) (.+?) by\b(?<!divided by)|\bratio of (.+?) to\b", r"\1\2 per"),
    (r"\bdivided by\b|\bper unit\b|(?<=[a-z]{3} )over(?= [a-z]+$)(?! time| it)", "per"),
    (r"\b(?:made (?:up |out )?|composed )of\b", "consists of"),
    (r"\bmultiplied by\b", "times"),
    (r"(.+?) (?:is )?(?:subtracted|taken away) from (.+)", r"\2 subtract \1"),
    (r"\bexceeds?(?= \w)", "is greater than"),
    (r"\bexceeded by\b", "less than"),
    (r"\b(?:each other|one another)\b", "mutually"),
    (r"\b(?:as well as|along with|together with)\b", "and"),
    (r"\b(?:likelihood|chances?)(?= of| that)", "probability"),
    (r"\b(eat|beat|fall)en\b|\b(tak|giv|driv)en(?= (?:by|up|in|from|to)\b)", r"\1\2ed"),
    (r"\bsubtract(?:ing)? (.+) from (.+)", r"\2 subtract \1"),
    (r"(?<=\w )minus(?= [a-z]{2})(?<!is minus)(?<!its minus)(?! sign)", "subtract"),
    *[(rf"\b(type|\w+ase|\w+osis|class|stage|\w*system) {i}\b", rf"\1 {n}") for n, i in enumerate(_ROMAN, 1)],
    (r"\b(?:rather than|instead of|as opposed to)\b", ", not"),
    (r"\b(?:anything|everything|all) but\b", "not"),
    (r"\b(?:besides|other than|apart from|aside from)\b", "except"),
    (r"\b(?:nothing (?:but|except)|(?:none|no \w+) except|not only)\b", ""),
    (r"(?<=\w),? (?:and )?(?:nothing (?:else|more)|no others?(?: \w+)?$|on (?:its|her|his) own)", " only"),
    (r"\bright (?=(?:before|after|at the|when|as|where)\b)", "just "),
    (r"\b(?:just|exactly) as (?=(?:much|far|long|high|fast|big|\w+ly)\b)", "same "),
    (r"(?<=\w and )(?:you|me|u)$|^(?:you|me|u)(?= and )", "yourself"),
    (r"\bone (?:and|&|\+) (?:the )?same\b", "the same"),
    (r"\b(t(?:akes?|aking|ook))((?: \w+){1,3}) (away|out)\b", r"\1 \3\2"),
    (r"\bfor (?:an?|one|1) (?:split )?(?:sec(?:ond)?|moment|instant|bit)\b|\b(?:momentari|brief)ly\b", ""),
    (r"\bover (?=half|twice|[0-9])(?<!\w\w over )", "more than "),
    (r"\bunder (?=half|twice|[0-9])", "less than "),
    (r"\bover (?=(?:an?|the|more|less) )", "across "),
    (r"\b(it|that|they|she|you)(?:d|ll)\b(?:(?<!shed)(?<!shell)|(?= be ))", r"\1 will"),
    (r"\bany more$", "anymore"),
    (r"\b(the \w+) part\b(?! of)", r"\1 portion"),
    (r"\b([0-9]+)x\b", r"\1 times"),
    (r"\b(\w+er|\w+st|the \w+|that|this|which) one\b(?! ?\w*(?:half|third|quarter))", r"\1"),
    (r"\bt ([0-9])\b", r"t\1"),
    (r"\bhalf way\b", "halfway"),
    (r"\ball (?:three|four|3|4)\b(?! ?[0-9.])", "all"),
    (r"\bdelta(?=[a-z])", "delta "),
    (r"(?<=\b\w) \+ (?=\w\b)", " and "),
    (r"(?<=\w) n (?=\w\w)(?<![0-9] n )(?!per\b)", " and "),
    (
        r"&|(?<=[a-z]{2}) plus (?=[a-z]{2}|a )|(?<=\w) ?\+ ?(?=[a-z]{2})(?!ve\b|.*-$)",
        " and ",
    ),
    (r"(?<=[a-z]) ?/ ?(?=[a-z])", " per "),
    (r"(?<=[a-z]) ?\* ?(?=[a-z]{2})", " times "),
    (r"\b(?-i:([A-Z]{2,4}|[a-z]{1,2}e)(\d?) ?- ?(?=(?:[A-Z]{2,4}|[b-su-z]{1,2}e)\d?$))", r"\1\2 subtract "),
    (r"(?<=[0-9]) ratio\b", ""),
    (r"(?<=not \w) ?[-=]+>", " implies "),
    (r"[-=]+>", " to "),
    (r"\b(?:equals?|(?:is|are) equal to) (?=zero|-?[0-9])", "is "),
    (r"!=", " not equal "),
    (r"(?<=\w) ?= ?(?=0|zero)", " is "),
    (r"(?<=[<>])=", " or equal "),
    (r"=", " equal "),
    (r">", " greater than "),
    (r"<", " less than "),
    (r"(?<=\b[a-z])\.(?=[a-z]\b)", ""),
    (r"^([a-z]+) - (?=[a-z]+$)", r"\1 subtract "),
    (r"[;()]|:(?! ?[0-9])|(?<![0-9])(?<![0-9] ):|\.(?![0-9])|(?<=\w) - (?=[a-z])", ","),
)
_RATIO = re.compile(r"(?<![\w.])[0-9]+(?:(?: ?: ?| to )[0-9]+)+(?![\w.]| [a-z]{1,2}\b)")
_WORD = re.compile(
    r"[0-9]+(?:st|nd|rd|th|(?::[0-9]+)+)\b|(?:(?<!\w)-)?[0-9]*\.?[0-9]+|[^\W\d_]+[0-9]*"
    r"|[-+]ve\b|-(?!\w)|(?<!\w)-|[^-\w\s.:!?\"#~]"
)


@functools.lru_cache(maxsize=8192)
def split_words(text: str) -> tuple[str, ...]:
    """Lower-case words and commas. The "a" of "ball a" comes out as "A", to tell it from the article."""
    text = digits_for_words(_written_out(without_digit_groups(text)))
    typed = _WORD.findall(_RATIO.sub(_in_lowest_terms, text))
    words = [f"{float(word):g}" if re.fullmatch(r"-?[0-9.]+", word) else word.lower() for word in typed]
    for index, following in enumerate([*words[1:], ","] if words else []):
        is_capital = typed[index] == "A" and index > 0 and not text.isupper()
        is_label = is_capital or following in _AFTER_LABEL or len(following) == 1 and following.isalpha()
        if words[index] == "a" and is_label:
            words[index] = "A"
        elif GENOTYPE.fullmatch(typed[index]):
            words[index] = "".join(sorted(typed[index], key=lambda letter: (letter.lower(), letter)))
    return tuple(words)


def _in_lowest_terms(ratio: re.Match[str]) -> str:
    terms = [int(term) for term in re.findall("[0-9]+", ratio[0])]
    return ":".join(str(term // (math.gcd(*terms) or 1)) for term in terms)
