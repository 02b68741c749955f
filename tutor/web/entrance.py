"""The ways in: a private link and an invitation. Following either changes nothing until its form is sent."""

import logging
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutor.study.people.invitations import (
    Invitation,
    Refused,
    admit,
    check_admission,
    find_invitation,
    id_among,
)
from tutor.study.people.links import link_holder, new_token
from tutor.study.people.participants import Participant
from tutor.web.guard import ForeignForm, check_form, derived, form_key, read_form
from tutor.web.site import Site, link_token
from tutor.web.visits import StudyVisits, Visit

log = logging.getLogger(__name__)


class Entrance:
    def __init__(self, site: Site, visits: StudyVisits) -> None:
        self._site, self._visits = site, visits
        self._study, self._worker = visits.tutor.study, visits.worker

    def routes(self) -> list[Route]:
        return [
            Route("/in/{token:path}", self.private_link, methods=["GET", "POST"]),
            Route("/join/{token:path}", self.invitation, methods=["GET", "POST"]),
        ]

    async def private_link(self, request: Request) -> Response:
        token = link_token(request)
        if not (who := await self._holder(token)):
            return self._site.message(request, "unknown_link")
        if self._site.cookie(request, "place") == token:
            return self._site.redirect(request)
        if request.method != "POST":
            return self._door(request, name=who.id, returning=bool(who.exchanges))
        if not await self._is_sent_from_door(request):
            return self._site.message(request, "no_cookie")
        return await self._enter(request, token)

    async def invitation(self, request: Request) -> Response:
        invitation = await self._worker.read(lambda: find_invitation(self._study, link_token(request)))
        if not invitation or invitation.role == "researcher":
            return self._site.message(request, "unknown_link")
        try:
            return await self._follow(request, invitation)
        except Refused as refusal:
            about_id = refusal.cause in ("no_id", "placeholder", "bad_id")
            return self._site.message(request, refusal.cause, detail=about_id and invitation.id_from)

    async def _follow(self, request: Request, invitation: Invitation) -> Response:
        name = id_among(request.query_params.getlist(invitation.id_from)) if invitation.id_from else None
        present = await self._holder(self._site.cookie(request, "place"))
        if present and name and present.id.lower() == name.lower():
            return self._site.redirect(request)
        # The token follows from a cookie that the browser already holds. So a double click, or a reply that
        # never arrives, leads to the same place again.
        visitor = self._site.cookie(request, "visitor")
        token = derived(visitor or new_token(), f"{invitation.token_hash} {name or ''}".lower())
        if request.method != "POST":
            if present and not name:  # it may be a shared computer
                return self._door(request, present=present.id)
            await self._worker.read(
                lambda: link_holder(self._study, token) or check_admission(self._study, invitation, name)
            )
            return self._door(request, name=name)
        if not await self._is_sent_from_door(request):
            return (
                self._site.redirect(request)
                if present and not name
                else self._site.message(request, "no_cookie")
            )
        await self._worker.write(lambda: admit(self._study, invitation.number, name, token))
        return await self._enter(request, token)

    async def _holder(self, token: str) -> Participant | None:
        return await self._worker.read(lambda: link_holder(self._study, token)) if token else None

    def _door(self, request: Request, **values: Any) -> Response:
        visitor = self._site.cookie(request, "visitor") or new_token()
        response = self._site.page(request, "door", visitor_key=form_key(visitor), **values)
        return self._site.set_cookie(request, response, "visitor", visitor)

    async def _is_sent_from_door(self, request: Request) -> bool:
        form = await read_form(request)
        try:
            check_form(request, form, self._site.cookie(request, "visitor"), self._site.given_address)
        except ForeignForm:
            return False
        return True

    async def _enter(self, request: Request, token: str) -> Response:
        def start(visit: Visit) -> str:
            visit.start()
            return visit.screen().name

        log.info("%s came in.", await self._visits.write(token, start))
        response = self._site.set_cookie(request, self._site.redirect(request), "place", token)
        # Or the next person at this computer could enter the same place by its id.
        return self._site.set_cookie(request, response, "visitor", "")
