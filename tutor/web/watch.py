"""The researcher's pages, which change nothing. They name no arm and no policy until the study is closed."""

import time
from collections import Counter
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutor.dialogue.events import Decided, Said
from tutor.export.transcript import transcript
from tutor.study.design.audit import closed_at
from tutor.study.people.invitations import find_invitation
from tutor.study.people.participants import lookup
from tutor.study.people.progress import overview
from tutor.study.storage.file import Study
from tutor.study.storage.log import read_exchanges
from tutor.study.storage.worker import Worker
from tutor.web.site import Site, link_token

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
        name = request.path_params["id"]
        said = await self._worker.read(lambda: self._transcript(name))
        return self._site.page(request, "transcript", name=name, said=said)

    async def _admits(self, token: str) -> bool:
        found = await self._worker.read(lambda: find_invitation(self._study, token))
        return bool(found and found.role == "researcher" and not found.revoked)

    def _class(self) -> dict[str, Any]:
        people = overview(self._study, time.time())["participants"]
        return {
            "people": sorted(people, key=lambda row: not row["stuck"]),
            "counts": Counter(row["stage"] for row in people),
            "closed": bool(closed_at(self._study)),
            "now": time.strftime("%H:%M:%S"),
        }

    def _transcript(self, name: str) -> list[Said]:
        with self._study.reading():
            if not (who := lookup(self._study, name)):
                raise HTTPException(404)
            exchanges = read_exchanges(self._study, who)
        if not closed_at(self._study):
            exchanges = [
                exchange._replace(events=[each for each in exchange.events if not isinstance(each, Decided)])
                for exchange in exchanges
            ]
        return list(transcript(exchanges))
