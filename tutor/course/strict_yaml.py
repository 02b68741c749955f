"""Parses YAML into plain data, and refuses whatever YAML would silently drop from an author's text.

Every scalar stays text, so that `no` is not False and `2.50` keeps its zero.
"""

import json
import re
from contextlib import suppress
from typing import Any

import yaml

from tutor.course.faults import BrokenCourse, Fault, broken

MAX_DEPTH = 20
MAX_ENTRIES = 50_000  # names, texts and lists in one file

Route = tuple[str | int, ...]
"""The names and positions that lead from the top of a file to one entry."""

_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# No # can belong to these fields or values, so one that follows them starts a comment.
_NOT_PROSE = {"id", "kcs", "kind", "problems", "remedial", "givens", "values", "number", "formula", "symbols"}
_TOKEN = re.compile(r"true|false|\S*[\d./_-]\S*")
_SET_OFF_COMMENT = re.compile(r"(?:\S(?:\s\s+|\t)|[.?!] )#+(?:\s+\D|\s*$)")
_LATEX_AS_ESCAPE = re.compile(r"(?<!\\)\\(?:[abefrtvLNP][a-z]+|n(?:u|eq?|abla)\b)")
_USUAL_MEND = "Check the indentation and the brackets, and quote text that starts with { or holds ': '"
_UNQUOTED_TEXT = re.compile(r"([ -]*\w+: +)(\{[^{}:]*\}.+|[^\s\"'\[{|>].*:(?: .*)?)")
# What to advise, by what the line of a syntax error or the one before it holds.
_MENDS = {
    r"(?m)^```": "Remove the lines of ```",
    r"(?m)^ *\t": "Indent with spaces, not tabs",
    r"(?m)(?:^ *-?|:)\xa0": "Replace the no-break spaces on this line or the one above by ordinary ones",
    r'(?m)^[^"\n]*"[^"\n]*\\': "Put text that holds a backslash in single quotes",
}


def parse(name: str, text: str, faults: list[Fault], tries: int = 10) -> tuple[Any, dict[Route, int]]:
    """Returns a file's data (None if it has none), and the line of each entry.

    It adds to `faults` those that it can read past, and raises BrokenCourse at any other.
    """
    known = len(faults)
    try:
        return _Parser(name, text, faults).document()
    except yaml.MarkedYAMLError as error:
        rows, line = _LINE_BREAK.split(text) + [""], error.problem_mark.line + 1 if error.problem_mark else 1
        near = "\n".join(rows[max(line - 2, 0) : line])
        mend = next((mend for sign, mend in _MENDS.items() if re.search(sign, near)), _USUAL_MEND)
        failure = broken(name, line, f"not valid YAML: {error.problem}. {mend}")
        # The usual cause is a text that lacks its quotes. With them, the rest of the file can be checked.
        if tries and (unquoted := _UNQUOTED_TEXT.fullmatch("".join(rows[line - 1 : line]))):
            rows[line - 1], others = unquoted[1] + json.dumps(unquoted[2], ensure_ascii=False), list[Fault]()
            with suppress(BrokenCourse):
                found = parse(name, "\n".join(rows), others, tries - 1)
                faults[known:] = [*failure.faults, *others]
                return found
        raise failure from None
    except yaml.reader.ReaderError:
        control = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, control.start() if control else 0) + 1
        raise broken(name, line, "there is a control character on this line; remove it") from None


class _Parser:
    """Builds the data from the parser's events, so that the limits hold before anything large is built."""

    def __init__(self, name: str, text: str, faults: list[Fault]) -> None:
        self._faults = faults
        self._name, self._rows = name, _LINE_BREAK.split(text) + [""]
        self._events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._lines: dict[Route, int] = {}
        self._entries = 0

    def document(self) -> tuple[Any, dict[Route, int]]:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (found := self._entry(event, ())) != "":
                if data is not None:
                    raise self._fault(event, "a line of --- has started a second document; remove it")
                data = found
        return data, self._lines

    def _entry(self, event: Any, route: Route) -> Any:
        self._admit(event)
        self._lines.setdefault(route, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            try:
                self._refuse_altered_text(event, route)
            except BrokenCourse as error:
                self._faults += error.faults
            return event.value
        if len(route) >= MAX_DEPTH:
            raise self._fault(event, f"nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.MappingStartEvent):
            return self._fields(route)
        items: list[Any] = []
        while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
            items.append(self._entry(item, (*route, len(items))))
        return items

    def _fields(self, route: Route) -> dict[str, Any]:
        fields = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            self._admit(key)
            if not isinstance(key, yaml.ScalarEvent):
                raise self._fault(key, "a field's name must be plain text; quote text that starts with {")
            if key.value in fields:
                self._faults += self._fault(key, f"duplicate '{key.value}'; rename or remove one").faults
            self._lines[(*route, key.value)] = key.start_mark.line + 1  # type: ignore[union-attr]
            fields[key.value] = self._entry(next(self._events), (*route, key.value))
        return fields

    def _admit(self, event: Any) -> None:
        self._entries += 1
        if self._entries > MAX_ENTRIES:
            raise self._fault(event, f"the file has over {MAX_ENTRIES:,} entries; shorten or split it")
        if event.anchor:
            raise self._fault(event, "YAML aliases are not supported; quote text that starts with * or &")
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._fault(event, "YAML tags are not supported; quote text that starts with !")

    def _refuse_altered_text(self, event: Any, route: Route) -> None:
        start, end = event.start_mark, event.end_mark
        if event.style == '"':
            for line, row in enumerate(self._rows[start.line : end.line + 1], start.line):
                within = (
                    start.column if line == start.line else 0,
                    end.column if line == end.line else len(row),
                )
                if found := _LATEX_AS_ESCAPE.search(row, *within):
                    raise self._fault(event, f"double quotes would garble '{found[0]}'; use single quotes")
        if event.style or end.line + 1 >= len(self._rows):
            return
        row = self._rows[end.line]
        rest = row[end.column : end.column + 80]
        if re.match(r",000\b", rest) and event.value[-1:].isdigit():
            raise self._fault(event, "a comma splits this number in two; quote it, or leave the comma out")
        wrapped = self._rows[end.line + 1][:200] if not rest.strip() and event.value else ""
        if rest.lstrip().startswith("#"):
            is_comment = _SET_OFF_COMMENT.match(row, end.column - 1) or _TOKEN.fullmatch(event.value[:200])
        elif re.match(r"\s+#\d", wrapped):
            rest, is_comment = wrapped, None
        else:
            return
        if not is_comment and _NOT_PROSE.isdisjoint(route[-2:]):
            message = (
                f"YAML would drop '{rest.strip()[:30]}' as a comment. If it is part of the text, put the "
                "text in quotes; if it is a comment, put two spaces before the # and one after"
            )
            raise broken(self._name, end.line + 1, message)

    def _fault(self, event: Any, message: str) -> BrokenCourse:
        return broken(self._name, event.start_mark.line + 1, message)
