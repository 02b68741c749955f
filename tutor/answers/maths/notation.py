"""Rewrites the many ways of typing mathematics into the grammar's plain ASCII."""

import functools
import re
import unicodedata

from tutor.answers.strings import pairs, rewriter

GENOTYPE = re.compile(r"\b(?:([A-Za-z])(?i:\1))+\b")  # such as "Aa", whose capitals are the meaning
_RAISED = "⁺⁻⁽⁾⁰¹²³⁴⁵⁶⁷⁸⁹"
_SUPERSCRIPTS = re.compile(f"([{_RAISED}]*[ⁿⁱʰ-ʸˡ-ˣᵃ-ᶻ][{_RAISED}ⁿⁱʰ-ʸˡ-ˣᵃ-ᶻ]*)|[⁺⁻]?[{_RAISED[4:]}]+")
_FRACTIONS = re.compile("((?<![0-9])[0-9]+ ?)?([¼-¾⅐-⅞])")
_GREEK = {
    letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in "αβγδεηθκλμνπρστφχωΔΘΣΩ"
}
_BEFORE_FOLDING = str.maketrans({"º": "°", "˚": "°", "´": "'", "ˆ": "^", "≠": "!="})
_ALIKE = {"-": "−‐‑‒–—―➖˗", "+": "➕", "*": "×·⋅∙•∗✕✖", "/": "÷⁄∕\\", "^": "∧", "'": "‘’ʼ`′", '"': "“”"}
_ALIKE |= {"=": "≈≃≅≡", "->": "→⇒", "<=": "≤⩽", ">=": "≥⩾", "+/-": "±", "(": "[{", ")": "]}", "delta": "∆"}
_ALIKE |= {" sqrt ": "√", " deg ": "°", " percent ": "%", " perpendicular ": "⊥", " up ": "↑", " down ": "↓"}
_ALIKE |= {" not ": "¬", " or ": "∨", " ": "$£€👍✅✓🔥💀❤"}
_SIGNS = str.maketrans({sign: plain for plain, signs in _ALIKE.items() for sign in signs} | _GREEK)
_NOTHING = re.compile(
    "[😀-🙄🙏🤐-🤯🥰-🥺🏻-🏿\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2061\ufeff]|(?<=[A-Za-z])[\u00ad\u0300-\u036f]+"
)
_COMMANDS = pairs("cdot:* times:* div:/ pm:± leq?:≤ geq?:≥ lt:< gt:> neq?:!= approx:= circ:° Omega:Ω")
_GROUP = r"\s*(?:\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|([0-9A-Za-z]))"
_without_latex = rewriter(
    (r"^\{(?=\\displaystyle)(.*)\}$", r"\1"),
    (r"\\[][()]|\\(?:displaystyle|textstyle|left|right|big[lr]?|q?quad)\b|\\[,;:! ]", " "),
    (r"\\(?:text|math|operatorname|box)[a-z]*\s*\{([^{}]*)\}", r" \1"),
    (r"\\(?:(hat)|bar|overline)\s*\{?(\w)\}?", r"\2 \1bar"),
    (r"_\{ ?(\w+)\}", r"_\1"),
    *[(rf"\\[dt]?frac{_GROUP}{_GROUP}", r"((\1\2)/(\3\4))")] * 3,
    (r"\{([^{}]*)\\over\b([^{}]*)\}", r"((\1)/(\2))"),
    *[(rf"\\{name}(?![a-z])", sign) for name, sign in _COMMANDS.items()],
    (r"\^\{?°\}?", "°"),
    (r"\\(?=[A-Za-z]{2}|[%$])", " "),
    flags=0,
)
_with_names = rewriter(
    (r"(?<!\w)([A-Za-z])(?:[\u0304\u0305]|[ -]bar\b)", r"\1bar"),
    (r"(?<!\w)([A-Za-z])(?:\u0302|[ -]hat(?:bar)?\b)", r"\1hat"),
    (r"(?<=[0-9]) ?μ(?=[A-Zmsg]\W*$)(?<![*/=^][0-9]μ)", " u"),
    (r"(?<=[0-9])( *[kMm]?) ?Ω", r"\1ohm"),
    (r"~(?=[A-Za-z]\b)", "¬"),
    (r"(?<= )@(?= ?\w)", "at "),
    (r"\*\*|\^\^", "^"),
    flags=0,
)


@functools.lru_cache(maxsize=1024)
def plain_symbols(text: str) -> str:
    """Returns a text with ASCII for the signs that it knows. It leaves others in, to be asked about."""
    text = text.translate(_BEFORE_FOLDING)
    text = _SUPERSCRIPTS.sub(lambda up: f"^({up[0]})" if up[1] else f"^{up[0]} ", text)
    text = _FRACTIONS.sub(lambda mixed: f"({mixed[1]}+{mixed[2]})" if mixed[1] else f"({mixed[2]})", text)
    text = _without_latex(text) if "\\" in text or "_{" in text else text
    text = _NOTHING.sub("", _with_names(unicodedata.normalize("NFKD", text))).translate(_SIGNS)
    return " ".join(re.sub(r"\d|[\x00-\x1f\x7f-\x9f]", _plain_digit, text).split())


def plain_temperatures(text: str) -> str:
    """Turns "deg C" and "degrees Celsius" into "degC", and "degrees kelvin" into "kelvin"."""
    degrees = r"(?<![A-Za-z])deg(?:ree)?s? ?"
    text = re.sub(rf"(?i){degrees}c\b|(?:{degrees})?(?:cel[sc]ius|celcuis|centigrade)", "degC", text)
    text = re.sub(rf"(?i){degrees}f\b|(?:{degrees})?fah?re?nh[ei]+t", "degF", text)
    return re.sub(rf"(?i){degrees}(?=k\b|kelvin)", "", text)


def with_exp(text: str) -> str:
    """Turns "e^(-2t)" and "e^-2t" into "exp(-2t)"."""
    power = r"e ?\^ ?(?:(?=\()|(-?[\w.]+(?:/[\w.]+)?))"
    return re.sub(power, lambda found: f" exp({found[1]})" if found[1] else " exp", text)


def as_typed(text: str) -> str:
    """Returns the same for texts that differ only in case, spacing and the last full stop."""
    text = plain_symbols(text).strip(" .!?")
    return text if GENOTYPE.fullmatch(text) else text.lower()


def _plain_digit(found: re.Match[str]) -> str:
    """Returns a digit of any script in ASCII, and a space for a control character."""
    return str(unicodedata.decimal(found[0], " "))
