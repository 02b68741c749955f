"""Holds what all the pages of one server share: its address, cookies, templates and drawings."""

import hashlib
import re
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import jinja2
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from tutor.course.drawing import description
from tutor.course.model import Course
from tutor.course.protocol import Protocol
from tutor.dialogue import endings
from tutor.dialogue.events import Said
from tutor.study import TOKEN_LENGTH, is_id
from tutor.web.guard import DRAWING_POLICY, ForeignForm, Form, form_key, is_own_form, read_form
from tutor.web.mathml import typeset
from tutor.web.messages import MESSAGES, WAYS_ON
from tutor.web.prose import Typesetter, linked, verbatim
from tutor.web.view import STATEMENT, Verbatim

STATIC = Path(__file__).with_name("static")
DAY = 24 * 3600

# place: a private link's token. visitor: drawn on the way in. watch: the researcher's token.
# declined: what a decliner's page needs, since the study has forgotten them.
Cookie = Literal["place", "visitor", "watch", "declined"]
_LIFETIMES = {"place": 365 * DAY, "visitor": DAY, "watch": None, "declined": DAY}
_TOKEN = re.compile(f"[0-9a-f]{{{TOKEN_LENGTH}}}")


class Site:
    def __init__(
        self, course: Course, name: str, address: str = "", protocol: Protocol | None = None
    ) -> None:
        """`name` tells its cookies from another site's on the same host. Only a study has a `protocol`."""
        self.given_address, self.prefix, self._name = address, urlsplit(address).path, name
        self.protocol = protocol
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader("tutor.web"),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        typesetter = Typesetter(course)
        self._templates.filters |= {
            "line": typesetter.line,
            "text": typesetter.text,
            "verbatim": verbatim,
            "linked": linked,
            "moment": lambda seconds: datetime.fromtimestamp(seconds).astimezone(),
            "as_read": partial(typeset, stacked=True),  # fractions show what is divided by what
        }
        self._drawings: dict[str, str] = {}  # by name, those that a page has shown
        # A class shares most of what its pages say.
        self._block = lru_cache(maxsize=8192)(self._draw_block)
        version = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(STATIC.iterdir())))
        self._templates.globals |= {
            "course_title": course.title,
            "version": version.hexdigest()[:8],
            "is_study": bool(protocol),
            "blocks": self._blocks,
            "figure": lru_cache(maxsize=None)(self._figure),
        }
        self._templates.globals["contact"] = self._blocks(endings.contact(protocol) if protocol else ())

    def address(self, request: Request) -> str:
        return self.given_address or str(request.base_url).rstrip("/")

    def page(self, request: Request, template: str, status: int = 200, **values: Any) -> Response:
        values = {"root": _root(request), "key": form_key(self.cookie(request, "place")), **values}
        return HTMLResponse(self._templates.get_template(f"{template}.html").render(values), status)

    def message(self, request: Request, name: str, **values: Any) -> Response:
        status, title, text = MESSAGES[name]
        return self.page(
            request, "message", status, title=title, text=text, way_on=WAYS_ON.get(name), **values
        )

    def declined(self, request: Request, name: str) -> Response:
        """Gives a decliner's page. Their browser keeps the id, and only if the link to the panel needs it."""
        assert self.protocol
        said = [Verbatim(block.role, block.text) for block in endings.declined(self.protocol, name)]
        kept = name if "{id}" in self.protocol.declined.url else "yes"
        return self.set_cookie(request, self.page(request, "declined", said=said), "declined", kept)

    def redirect(self, request: Request, page: str = "") -> Response:
        return RedirectResponse(_root(request) + page, 303)

    def cookie(self, request: Request, kind: Cookie) -> str:
        value = request.cookies.get(f"{kind}-{self._name}", "")
        return value if (is_id if kind == "declined" else _TOKEN.fullmatch)(value) else ""

    def set_cookie(self, request: Request, response: Response, kind: Cookie, value: str) -> Response:
        """An empty value removes the cookie. Lax lets it come along when a panel's link is followed."""
        response.set_cookie(
            f"{kind}-{self._name}",
            value,
            max_age=_LIFETIMES[kind] if value else 0,
            path=f"{self.prefix}/",
            secure=self.address(request).startswith("https:"),
            httponly=True,
            samesite="lax",
        )
        return response

    async def form(self, request: Request, kind: Cookie = "place") -> Form:
        """Reads a form. Raises ForeignForm unless its page was made for the holder of this cookie."""
        form = await read_form(request)
        if not is_own_form(request, form, cookie := self.cookie(request, kind), self.given_address):
            raise ForeignForm("no_cookie" if kind == "visitor" else "foreign_form" if cookie else "stranger")
        request.state.unsent = form  # to be offered again if it cannot be stored
        return form

    async def drawing(self, request: Request) -> Response:
        """Serves a drawing under its digest, so that it is fetched once, and none before its time."""
        if not (drawing := self._drawings.get(name := request.path_params["name"])):
            raise HTTPException(404)
        headers = {"etag": f'"{name}"', "content-security-policy": DRAWING_POLICY}
        return Response(drawing, headers=headers, media_type="image/svg+xml")

    def _figure(self, drawing: str) -> tuple[str, str]:
        """Gives a drawing's address and its description."""
        name = hashlib.sha256(drawing.encode()).hexdigest()[:TOKEN_LENGTH]
        self._drawings[name] = drawing
        return f"drawing/{name}", description(drawing)

    def _blocks(self, blocks: Sequence[Said], level: int = 1, statement: str = "") -> Markup:
        drawn = (
            statement
            if block is STATEMENT
            else self._block(block.role, block.text, tuple(block.options), level, type(block) is Verbatim)
            for block in blocks
        )
        return Markup("".join(drawn))

    def _draw_block(
        self, role: str, text: str, options: tuple[str, ...], level: int, as_written: bool
    ) -> str:
        parts: Any = self._templates.get_template("parts.html").module
        return str(parts.said(Said(role, text, options), level, as_written))


def link_token(request: Request) -> str:
    """Gives the token in a link's path, without what a mail program may have stuck to its end."""
    token: str = request.path_params["token"]
    return token[:TOKEN_LENGTH].lower()


def _root(request: Request) -> str:
    """Gives the site's top as a relative address, which holds under whatever prefix a proxy has removed."""
    depth = request.scope["raw_path"].count(b"/") - request.scope.get("root_path", "").count("/") - 1
    return "../" * depth or "./"
