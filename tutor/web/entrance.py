"""Lets people in by a private link, an invitation or a return code. Only a door's form changes anything."""

import logging
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutor.study import (
    Invitation,
    Participant,
    Refused,
    admit,
    check_admission,
    code_token,
    find_invitation,
    id_among,
    is_later_round,
    key_among,
    link_holder,
    new_token,
    should_transfer,
    transfer,
)
from tutor.web.guard import Form, derived, form_key
from tutor.web.site import Site, link_token
from tutor.web.visits import StudyVisits, Visit, keep

log = logging.getLogger(__name__)


class Entrance:
    def __init__(self, site: Site, visits: StudyVisits) -> None:
        self._site, self._visits = site, visits
        self._study, self._worker = visits.tutor.study, visits.worker
        self._secret = new_token()
        self._doors: dict[str, dict[str, Any]] = {}  # by their addresses, those that nobody has gone through

    def routes(self) -> list[Route]:
        return [
            Route("/in/{token:path}", self.private_link, methods=["GET", "POST"]),
            Route("/join/{token:path}", self.invitation, methods=["GET", "POST"]),
            Route("/door/{token}", self.passing_door),
            Route("/return", self.return_code, methods=["GET", "POST"]),
        ]

    async def private_link(self, request: Request) -> Response:
        token = link_token(request)
        if not (who := await self._holder(token)):
            return self._site.message(request, "unknown_link")
        if self._site.cookie(request, "place") == token:
            return self._site.redirect(request)
        if await self._door_form(request):
            return await self._enter(request, token)
        return self._to_passing_door(request, token, link=f"in/{token}", name=who.id, returning=who.exchanges)

    async def invitation(self, request: Request) -> Response:
        invitation = await self._worker.read(lambda: find_invitation(self._study, link_token(request)))
        if not invitation or invitation.role == "researcher":
            return self._site.message(request, "unknown_link")
        follow = self._from_panel if invitation.id_from else self._from_class
        try:
            return await follow(request, invitation, await self._door_form(request))
        except Refused as refusal:
            about_id = refusal.cause in ("no_id", "placeholder", "bad_id")
            return self._site.message(request, refusal.cause, detail=about_id and invitation.id_from)

    async def passing_door(self, request: Request) -> Response:
        values = self._doors.get(link_token(request))
        return self._door(request, **values) if values else self._site.redirect(request)

    async def return_code(self, request: Request) -> Response:
        typed = (await self._door_form(request)).get("answer", "")
        if await self._holder(token := code_token(typed)):
            return await self._enter(request, token)
        return self._door(request, "return", typed=typed)

    async def _from_class(self, request: Request, invitation: Invitation, form: Form) -> Response:
        if form:
            return await self._admit(request, invitation, form, None)
        if present := await self._holder(self._site.cookie(request, "place")):  # a shared computer, perhaps
            over = present.stage == "done" and await self._is_later_round(invitation, present)
            return self._door(request, present=present.id, took_part=over)
        await self._worker.read(lambda: check_admission(self._study, invitation, None))
        return self._door(request, anonymous=True)

    async def _from_panel(self, request: Request, invitation: Invitation, form: Form) -> Response:
        id_from, key_from, secret = invitation.id_from or "", invitation.key_parameter, link_token(request)
        name = id_among(request.query_params.getlist(id_from))
        keys = [*request.query_params.getlist(key_from or ""), form.get("panel_key", "")]
        key = key_among(keys, name) if key_from else ""
        keyed, place = key and derived(secret, f"{name.lower()} {key}"), self._site.cookie(request, "place")
        owner, present = await self._holder(keyed), await self._holder(place)
        is_here = bool(present and present.id.lower() == name.lower())
        who, token = (present, place) if is_here else (owner, keyed)
        if who and who.stage in ("done", "waiting"):
            is_new_submission = bool(key and not owner) or await self._is_later_round(invitation, who)
            if is_new_submission and (refusal := await self._refuse_second_ending(request, token)):
                return refusal
        moves = who and should_transfer(invitation, who)
        if is_here and not moves:
            return self._site.redirect(request)
        if form and who and moves:
            await self._worker.write(lambda: transfer(self._study, invitation, who))
        if form:
            return await self._admit(request, invitation, form, name, token)
        if not who:
            await self._worker.read(lambda: check_admission(self._study, invitation, name))
        if not key:
            return self._door(request, name=name, returning=bool(who))
        link = f"join/{secret}?{id_from}={name}"
        return self._to_passing_door(request, token, link=link, name=name, returning=bool(who), panel_key=key)

    async def _refuse_second_ending(self, request: Request, token: str) -> Response | None:
        """Keeps a code that was paid for from being shown as a new one. A test that is due may be taken."""
        screen = await self._visits.read(token, Visit.screen)
        if screen.turn.status.stage == "done":
            return self._site.message(request, "took_part")
        opens = screen.turn.status.returns_at
        return None if screen.paused else self._site.message(request, "not_yet", opens=opens)

    async def _admit(
        self, request: Request, invitation: Invitation, form: Form, name: str | None, token: str = ""
    ) -> Response:
        # The token follows from the door's own page. So a double click, or a reply that never arrives, leads
        # to the same place again, and a door in another tab leads to another.
        door = f"{invitation.number} {name} {form.get('door')}"
        token = token or derived(self._site.cookie(request, "visitor"), door)
        await self._worker.write(lambda: admit(self._study, invitation.number, name, token))
        return await self._enter(request, token)

    async def _enter(self, request: Request, token: str) -> Response:
        def start(visit: Visit) -> Participant | None:
            visit.start()
            return visit.screen().who

        who = await self._visits.write(token, start, afresh=True)
        # The log must not keep the id of someone who may yet decline.
        log.info("%s came in.", who.id if who and (who.phase or not who.invitation) else "A newcomer")
        self._doors.pop(derived(self._secret, token), None)
        response = self._site.set_cookie(request, self._site.redirect(request), "place", token)
        return self._site.set_cookie(request, response, "declined", "")

    async def _holder(self, token: str) -> Participant | None:
        return await self._worker.read(lambda: link_holder(self._study, token)) if token else None

    async def _is_later_round(self, invitation: Invitation, who: Participant) -> bool:
        return await self._worker.read(lambda: is_later_round(self._study, invitation, who))

    def _to_passing_door(self, request: Request, token: str, **values: Any) -> Response:
        """Shows the door of a secret link at an address that ends once it is used, for Back to find."""
        address = derived(self._secret, token)
        keep(self._doors, address, values)
        return self._site.redirect(request, f"door/{address}")

    def _door(self, request: Request, template: str = "door", **values: Any) -> Response:
        visitor = self._site.cookie(request, "visitor") or new_token()
        response = self._site.page(
            request, template, visitor_key=form_key(visitor), door=new_token(), **values
        )
        return self._site.set_cookie(request, response, "visitor", visitor)

    async def _door_form(self, request: Request) -> Form:
        """Gives a POST's form, which must be from a door that this browser saw since it last signed out."""
        return await self._site.form(request, "visitor") if request.method == "POST" else {}
