"""Serves the participant's pages. The conversation has one address, so Back never finds an old question."""

import time
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutor.dialogue.commands import read_command
from tutor.dialogue.engine import MAX_LINE
from tutor.study import new_token, private_link, return_code
from tutor.web.guard import form_key
from tutor.web.site import Site
from tutor.web.view import arrange
from tutor.web.visits import ASK, NotStarted, PracticeVisits, Screen, Visit, Visits

_PAGES = {"textbook": "textbook", "quit": "stop"}  # the commands that have a page of their own
REDIRECT_SECONDS = 0.3


class Lesson:
    def __init__(self, site: Site, visits: Visits) -> None:
        self._site, self._visits = site, visits
        # A form's outcome waits here for the GET that follows, which then need not queue behind a commit.
        self._outcomes: dict[str, tuple[Screen, float]] = {}

    def routes(self) -> list[Route]:
        return [
            Route("/", self.show),
            Route("/", self.take, methods=["POST"]),
            Route("/start", self.start, methods=["POST"]),
            Route("/textbook", self.textbook),
            Route("/stop", self.stop),
            Route("/sign-out", self.sign_out, methods=["POST"]),
        ]

    async def show(self, request: Request) -> Response:
        token = self._token(request)
        screen, stored_at = self._outcomes.pop(token, (None, 0))
        try:
            if not screen or time.monotonic() - stored_at > REDIRECT_SECONDS:
                screen = await self._visits.read(token, Visit.show)
        except NotStarted:
            return self._site.page(request, "resume")
        if screen.paused or request.scope["query_string"] == b"who":
            return self._site.page(request, "resume", who=screen.who)
        return self._draw(request, token, screen)

    async def take(self, request: Request) -> Response:
        token, form = self._token(request), await self._site.form(request)
        if not (number := form.get("turn", "")).isdecimal() or len(number) > 9:
            raise HTTPException(400)
        typed = form.get("question", form.get("answer", ""))
        if len(typed) > MAX_LINE:
            raise HTTPException(413)
        line = ASK + typed if "question" in form else form.get("line", typed)
        command = read_command(line)
        page = _PAGES.get(command.name, "") if command else ""

        def job(visit: Visit) -> tuple[bool, Screen]:
            taken = visit.take(int(number), line)
            if page:
                visit.forget_reply()
            return taken, visit.screen() if page else visit.show(just_taken=taken)

        self._outcomes.pop(token, None)
        taken, screen = await self._visits.write(token, job)
        if not taken and not page:
            return self._draw(request, token, screen, late=True, late_text=typed)
        if not page:
            self._outcomes[token] = (screen, time.monotonic())
        return self._site.redirect(request, page)

    async def start(self, request: Request) -> Response:
        await self._site.form(request)
        await self._visits.write(self._token(request), Visit.start)
        return self._site.redirect(request)

    async def textbook(self, request: Request) -> Response:
        screen = await self._visits.read(self._token(request), Visit.screen)
        if not screen.turn.status.textbook_open:
            return self._site.message(request, "textbook_closed")
        return self._site.page(request, "textbook", pages=screen.course.textbook)

    async def stop(self, request: Request) -> Response:
        token = self._token(request)
        screen = await self._visits.read(token, Visit.screen)
        return self._site.page(request, "stop", who=screen.who, **self._way_back(request, token))

    async def sign_out(self, request: Request) -> Response:
        await self._site.form(request)
        response = self._site.message(request, "signed_out", signed_out=True)
        self._site.set_cookie(request, response, "visitor", "")  # or an old door's form would let someone in
        return self._site.set_cookie(request, response, "place", "")

    def _token(self, request: Request) -> str:
        return self._site.cookie(request, "place")

    def _way_back(self, request: Request, token: str) -> dict[str, Any]:
        return {"link": private_link(self._site.address(request), token), "code": return_code(token)}

    def _draw(self, request: Request, token: str, screen: Screen, **values: Any) -> Response:
        if screen.turn.status.stage == "declined" and screen.who and screen.who.invitation:
            return self._site.declined(request, screen.who.id)
        return self._site.page(
            request,
            "lesson",
            key=form_key(token),
            view=arrange(screen.turn, screen.fresh, whole=request.scope["query_string"] == b"earlier"),
            longest=MAX_LINE,
            **vars(screen),
            **self._way_back(request, token),
            **values,
        )


class PracticeLesson(Lesson):
    """Begins at once for any browser, and again on request."""

    def __init__(self, site: Site, visits: PracticeVisits) -> None:
        super().__init__(site, visits)
        self._begin = visits.begin

    def routes(self) -> list[Route]:
        return [*super().routes(), Route("/again", self.again, methods=["POST"])]

    async def show(self, request: Request) -> Response:
        if self._visits.knows(self._token(request)):
            return await super().show(request)
        self._begin(token := new_token())
        response = self._draw(request, token, await self._visits.read(token, Visit.show))
        return self._site.set_cookie(request, response, "place", token)

    async def again(self, request: Request) -> Response:
        await self._site.form(request)
        self._begin(self._token(request))
        return self._site.redirect(request)
