"""The option `--url`: the address at which participants reach the browser front end."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from tutor.cli.common import say

if TYPE_CHECKING:
    from tutor.study.storage.file import Study

_ADDRESS = re.compile(
    r"(https?)://((?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?)((?:/[\w~-][\w.~-]*)*)/*", re.IGNORECASE | re.ASCII
)


def _checked(context: click.Context, option: click.Parameter, text: str | None) -> str:
    if text is None:
        return ""
    if not (match := _ADDRESS.fullmatch(text.strip())):
        raise click.BadParameter(
            "give the address that participants see, such as https://lab.example.edu/tutor. "
            "It starts with https:// or http://, and has no query, spaces or password."
        )
    return f"{match[1]}://{match[2]}".lower() + match[3]


def url_option(default: str = "the one that `tactician web` last used") -> Callable[[Any], Any]:
    text = f"The address that participants see. Default: {default}."
    return click.option("--url", "address", callback=_checked, metavar="BASE", help=text)


def address_for_links(study: "Study", given: str) -> str:
    """Gives the address that new links start with, and says so if they will work on this machine only."""
    from tutor.study.people.links import served_address

    address = given or served_address(study)
    if not given and urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1"):
        say(f"Links start with {address}, which is this machine. For another address, add --url.", err=True)
    return address
