"""Finds what the student has already been shown in this problem: a value, a symbol or a number's source."""

import re

from tutor.course.faq import QUOTED, value_name
from tutor.help import phrases
from tutor.help.context import Context
from tutor.help.lookup import NUMBER, Lookup, Passage, sentences

_TOKEN = re.compile(r"[\w']+(?:/\w+)*")  # so that a unit such as N/m names no symbol
_SYMBOL = re.compile(r"[A-Za-z]+\d'?|[A-Z]{2,}")


class Recall:
    def __init__(self, context: Context, lookup: Lookup) -> None:
        problem, step = context.problem, context.step
        self._context, self._lookup = context, lookup
        self.stated = sentences(problem.statement) if problem else []
        self._givens = problem.givens if problem else ()
        self._values = [*self._givens, *context.found]
        self.closed = closed = [*context.steps_done, *([step] if step and not context.is_open else [])]
        self.told = [part for each in closed for part in (*sentences(each.say), each.question.tell) if part]
        self.lead_in = sentences(step.say) if step and step.say else []

    def so_far(self, givens: bool = False) -> str:
        values = self._values if givens else self._context.found
        return phrases.SO_FAR.format("; ".join(values)) if values else ""

    def value(self, name: str) -> str:
        """Gives a symbol's value as stated and as found since, as in "m = 60 g, or m = 0.06 kg"."""
        exact = dict.fromkeys(each for each in self._values if value_name(each) == name)
        numbered = (each for each in self._values if name[1:] and value_name(each)[:-1] == name.upper())
        return ", or ".join(exact) or "; ".join(numbered)

    def filled(self, reply: str) -> str:
        """Puts in the values that a reply quotes. Gives nothing if one of them is not known yet."""
        known = all(map(self.value, QUOTED.findall(reply)))
        return QUOTED.sub(lambda name: self.value(name[1]), reply) if known else ""

    def source_of_number(self, question: str) -> list[str]:
        """Gives the sentences in which a number that the student quotes first came up."""
        for number in NUMBER.findall(question):
            # A lone digit turns up everywhere, so it counts only with the unit that follows it.
            quoted = number if number[1:] else "".join(re.findall(rf"\b{number} [\w/]+", question)[:1])
            pattern = re.compile(rf"(?<![\w.^]){re.escape(quoted)}(?!\.?\d|[\w/])")
            for texts in (self.stated, self.told, [" ".join(self.lead_in)]):
                if quoted and (found := [text for text in texts if pattern.search(text)]):
                    return found[:1]
        return []

    def described(self, question: str) -> list[str]:
        """Gives what was said of a quantity that is named in words. Results and later steps come first."""
        passages = [Passage(text, 2) for text in self.stated if NUMBER.search(text)]
        for at, asked in enumerate(step.question for step in self.closed):
            weight = (1 + at / len(self.closed) / 3) * (2 if "number" in asked.key else 1)
            passages.append(Passage(asked.tell, weight, asked.ask))
        passages += [Passage(text, 2.7) for text in self.lead_in if NUMBER.search(text)]
        return self._lookup.best(question, passages, 0.55)

    def symbols(self, question: str) -> list[str]:
        """Gives the symbols in use that a question names."""
        asked = self._context.question
        texts = [*self.told, *self.stated, *self.lead_in, asked.ask if asked else ""]
        inner = (token for text in texts for token in _TOKEN.findall(text) if _SYMBOL.fullmatch(token))
        names = [*map(value_name, self._values), *(asked.key.get("symbols", ()) if asked else ()), *inner]
        names += [name[:-1] for name in names if name[2:] and name[-1].isdigit()]
        typed = set(_TOKEN.findall(question)) - {"a", "I"}
        return [name for name in dict.fromkeys(names) if name in typed or name[1:] and name.lower() in typed]

    def spelt_out(self, name: str) -> list[str]:
        """Says what a symbol stands for, by the first of the terms that share its definition."""
        terms = self._context.course.terms
        definition = terms.get(name.rstrip("0123456789'"))
        return [phrases.STANDS_FOR.format(name, term) for term in terms if terms[term] == definition][:1]

    def about(self, name: str) -> list[str]:
        """Gives a symbol's definition, and the sentence that brought it in if that says more."""
        uses = [text for text in (*self.told, *self.stated, *self.lead_in) if name in _TOKEN.findall(text)]
        amounts = [given.partition("= ")[2] for given in self._givens if value_name(given) == name]
        stated = [text for amount in amounts for text in self.stated if amount in text]
        letters = name.rstrip("0123456789'")
        definition = self._context.course.terms.get(letters)
        label = [phrases.NUMBERED.format(name, letters, name[len(letters) :])] * (name != letters)
        return [definition, *label, *stated[:1]] if definition else (stated or uses)[:1]
