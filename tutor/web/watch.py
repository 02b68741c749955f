"""Serves the researcher's pages, which change nothing, and name no arm until the study is closed."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutor.dialogue.events import Decided, Entered, Event, Exchange, Said, Typed
from tutor.dialogue.turn import VERBATIM_STAGES
from tutor.export.transcript import transcript
from tutor.serving.worker import Worker
from tutor.study import Study, closed_at, find_invitation, lookup, overview, read_exchanges
from tutor.web.site import Site, link_token
from tutor.web.view import Verbatim, chosen

STAGES = {
    "enrolled": "Not started",
    "consent": "Consent",
    "declined": "Declined",
    "welcome": "Welcome",
    "before": "First questionnaire",
    "textbook": "Textbook",
    "pretest": "Pre-test",
    "training": "Problems",
    "posttest": "Post-test",
    "after": "Last questionnaire",
    "waiting": "Waiting",
    "delayed": "Delayed test",
    "debrief": "Debriefing",
    "done": "Finished",
}


class Watch:
    def __init__(self, site: Site, study: Study, worker: Worker) -> None:
        self._site, self._study, self._worker = site, study, worker

    def routes(self) -> list[Route]:
        return [
            Route("/watch", self.everyone),
            Route("/watch/{token:path}", self.enter),
            Route("/transcript/{id}", self.participant),
        ]

    async def enter(self, request: Request) -> Response:
        """Moves the token into a cookie, so that a projected address bar does not show it."""
        if not await self._admits(token := link_token(request)):
            return self._site.message(request, "researchers_only")
        return self._site.set_cookie(request, self._site.redirect(request, "watch"), "watch", token)

    async def everyone(self, request: Request) -> Response:
        if not await self._admits(self._site.cookie(request, "watch")):
            return self._site.message(request, "researchers_only")
        return self._site.page(request, "watch", stages=STAGES, **await self._worker.read(self._class))

    async def participant(self, request: Request) -> Response:
        if not await self._admits(self._site.cookie(request, "watch")):
            return self._site.message(request, "researchers_only")
        if not (record := await self._worker.read(lambda: self._record(request.path_params["id"]))):
            return self._site.message(request, "no_participant")
        return self._site.page(request, "transcript", **record)

    async def _admits(self, token: str) -> bool:
        found = await self._worker.read(lambda: find_invitation(self._study, token))
        return bool(found and found.role == "researcher" and not found.revoked)

    def _class(self) -> dict[str, Any]:
        state = overview(self._study, time.time())
        return {
            "people": sorted(state["participants"], key=lambda row: not row["stuck"]),
            "counts": Counter(row["stage"] for row in state["participants"])
            + Counter(declined=state["declined"]),
            "closed": bool(state["closed"]),
            "trouble": self._worker.trouble,
            "now": time.strftime("%H:%M:%S"),
        }

    def _record(self, name: str) -> dict[str, Any] | None:
        with self._study.reading():
            if not (who := lookup(self._study, name)):
                return None
            exchanges, closed = read_exchanges(self._study, who), closed_at(self._study)
        return {"who": who, "said": list(transcript(_as_seen(exchanges, with_decisions=bool(closed))))}


def _as_seen(exchanges: Sequence[Exchange], with_decisions: bool) -> Iterator[Exchange]:
    """Gives the exchanges with picks in words, and with the researcher's own texts marked as such."""
    stage, offer = "", None
    for exchange in exchanges:
        events: list[Event] = []
        for event in exchange.events:
            if isinstance(event, Entered):
                stage, offer = event.stage, None
            elif isinstance(event, Said):
                offer = event if event.options else offer
                event = Verbatim(event.role, event.text, event.options) if stage in VERBATIM_STAGES else event
            elif isinstance(event, Typed) and (words := chosen(event.text, offer)):
                event = replace(event, text="; ".join(words))
            if with_decisions or not isinstance(event, Decided):
                events.append(event)
        yield exchange._replace(events=events)
