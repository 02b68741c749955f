"""Reads rows straight from the pages of an SQLite file, passing over the pages that are damaged.

SQLite itself gives up on all that lies below a bad page, and Python's build of it has no recovery extension.
The layout is that of https://www.sqlite.org/fileformat.html, sections 1.6 and 2.1.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_SIZES = [2**power for power in range(9, 16)]
_USUAL_SIZE = 4096
_FAULTS = (ValueError, IndexError, struct.error)


class Record(NamedTuple):
    rowid: int | None  # None in an index, and in a table WITHOUT ROWID
    values: list[object]


class Pages:
    def __init__(self, image: bytes) -> None:
        stated = int.from_bytes(image[16:18])
        self._image, self._size = image, stated if stated in _SIZES else _USUAL_SIZE
        self._unvisited = set(range(1, len(image) // self._size + 1))

    def tree(self, root: int) -> tuple[list[Record], bool]:
        """The records that can be reached from a root page, and whether those are all."""
        records, whole, waiting = [], True, [root]
        while waiting:
            if (number := waiting.pop()) not in self._unvisited:
                whole = False
                continue
            self._unvisited.remove(number)
            found, children, sound = self._read(number)
            records += found
            waiting += reversed(children)
            whole &= sound
        return records, whole

    def strays(self) -> Iterator[Record]:
        """The records on pages that no tree has reached. Freed pages are zeroed, so none was deleted."""
        for number in sorted(self._unvisited):
            yield from self._read(number)[0]

    def _page(self, number: int) -> bytes:
        if number < 1:
            raise ValueError(number)
        return self._image[(number - 1) * self._size : number * self._size]

    def _read(self, number: int) -> tuple[list[Record], list[int], bool]:
        page, start = self._page(number), 100 * (number == 1)
        kind, cells = page[start], int.from_bytes(page[start + 3 : start + 5])
        if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF) or cells > self._size // 4:
            return [], [], False
        branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        pointers = start + (12 if branch else 8)
        records, children, sound = [], [], True
        for at in struct.unpack_from(f">{cells}H", page, pointers):
            if branch:
                children.append(int.from_bytes(page[at : at + 4]))
            try:
                if kind != _TABLE_BRANCH:
                    records.append(self._cell(page, at + 4 * branch, kind == _TABLE_LEAF))
            except _FAULTS:
                sound = False
        if branch:
            children.append(int.from_bytes(page[start + 8 : pointers]))
        return records, children, sound

    def _cell(self, page: bytes, at: int, has_rowid: bool) -> Record:
        size, at = _varint(page, at)
        rowid, at = _varint(page, at) if has_rowid else (None, at)
        most = self._size - 35 if has_rowid else (self._size - 12) * 64 // 255 - 23
        least = (self._size - 12) * 32 // 255 - 23
        local = size if size <= most else least + (size - least) % (self._size - 4)
        local = local if local <= most else least
        if size > len(self._image) or (rowid or 0) >= 2**63:
            raise ValueError(size)
        parts, link = [page[at : at + local]], page[at + local : at + local + 4]
        for _ in range(local, size, self._size - 4):
            overflow = self._page(int.from_bytes(link))
            link = overflow[:4]
            parts.append(overflow[4:])
        return Record(rowid, _values(b"".join(parts)[:size], size))


def _values(payload: bytes, size: int) -> list[object]:
    end, at = _varint(payload, 0)
    values: list[object] = []
    body = end
    while at < end:
        code, at = _varint(payload, at)
        length = (code - 12) // 2 if code >= 12 else 8 if code == 7 else _INTEGER_BYTES.get(code, 0)
        data, body = payload[body : body + length], body + length
        if code in _CONSTANTS:
            values.append(_CONSTANTS[code])
        elif code in _INTEGER_BYTES:
            values.append(int.from_bytes(data, signed=True))
        elif code == 7:
            values += struct.unpack(">d", data)
        elif code % 2 and b"\0" not in data:  # a study holds no NUL, and a wiped stretch holds nothing else
            values.append(data.decode())
        else:
            raise ValueError(code)
    if not body == size == len(payload):
        raise ValueError(size)
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9
