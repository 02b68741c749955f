"""Puts the pages together as an application, and turns each failure into a page."""

import logging
from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from policies.errors import UserError
from tutor.practice import Practice
from tutor.serving.worker import Worker
from tutor.study import StudyBusy, StudyLost, Tutor, token_hash
from tutor.web.entrance import Entrance
from tutor.web.guard import ForeignForm, RateLimit, with_headers
from tutor.web.lesson import Lesson, PracticeLesson
from tutor.web.messages import MESSAGES
from tutor.web.site import STATIC, Site
from tutor.web.visits import NotStarted, PracticeVisits, Stranger, StudyVisits, Visits
from tutor.web.watch import Watch

log = logging.getLogger(__name__)


def study_app(tutor: Tutor, worker: Worker, address: str = "") -> ASGIApp:
    study, visits = tutor.study, StudyVisits(tutor, worker)
    site = Site(study.course, token_hash(study.settings.id)[:8], address, study.settings.protocol)
    pages = (Lesson(site, visits), Entrance(site, visits), Watch(site, study, worker))
    return _app(site, visits, [route for each in pages for route in each.routes()])


def practice_app(practice: Practice, port: int) -> ASGIApp:
    site, visits = Site(practice.agenda.course, f"try-{port}"), PracticeVisits(practice)
    return _app(site, visits, PracticeLesson(site, visits).routes())


def _app(site: Site, visits: Visits, pages: Sequence[BaseRoute]) -> ASGIApp:
    routes = [*pages, Route("/drawing/{name}", site.drawing), Mount("/static", StaticFiles(directory=STATIC))]
    if site.prefix:  # for a proxy that leaves the prefix on
        top = RedirectResponse(f"./{site.prefix.rpartition('/')[2]}/")
        routes += [Route(site.prefix, top), Mount(site.prefix, Router(list(routes), redirect_slashes=False))]

    async def explain(request: Request, error: Exception) -> Response:
        return _failure(site, request, error)

    expected = (HTTPException, UserError, Stranger, NotStarted, ForeignForm)
    app = Starlette(
        routes=routes,
        middleware=[Middleware(_limited, site, visits)],
        exception_handlers=dict.fromkeys((*expected, Exception), explain),
    )
    app.router.redirect_slashes = False  # it would send the browser to an address without the prefix
    return with_headers(app)


def _limited(app: ASGIApp, site: Site, visits: Visits) -> ASGIApp:
    """Limits each participant by themselves, so that a class behind one address does not share a limit."""
    limit = RateLimit()

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        token, address = site.cookie(request, "place"), request.client.host if request.client else ""
        if limit.allows(token if visits.knows(token) else f"from {address}"):
            return await app(scope, receive, send)
        refusal = site.message(request, "429")
        refusal.headers["retry-after"] = "1"
        return await refusal(scope, receive, send)

    return limited


def _failure(site: Site, request: Request, error: Exception) -> Response:
    match error:
        case HTTPException(status_code=status):
            return site.message(request, str(status) if str(status) in MESSAGES else "404")
        case NotStarted():
            return site.redirect(request)
        case Stranger() if not site.protocol:
            return site.redirect(request)
        case Stranger():
            name = site.cookie(request, "declined")
            return site.declined(request, name) if name else site.message(request, "stranger")
        case ForeignForm():
            return site.message(request, str(error))
        case StudyBusy():  # the worker has told the researcher
            pass
        case UserError() if not isinstance(error, StudyLost):  # that one stops the server, which says why
            log.error("A page could not be served. %s", error)
    return site.message(request, "trouble", unsent=getattr(request.state, "unsent", None))
