"""Words the pages that stand in for the conversation: a status, a title, a text and a way on."""

_ASK = "Ask the person who runs the study."

_BACK, _RETURN = ("", "Back to the tutor"), ("return", "I have a return code")

MESSAGES: dict[str, tuple[int, str, str]] = {
    "stranger": (
        403,
        "Open your link to take part",
        "This browser holds no place in the study. Open the link that you were given once more. If you have "
        "started, your private link or your return code brings you back. If you have lost them, the person "
        "who runs the study can give you a new link.",
    ),
    "signed_out": (
        200,
        "You are signed out",
        "Your work is saved. Your private link or return code brings you back.",
    ),
    "unknown_link": (
        404,
        "This link does not work",
        f"Check that you have all of it. It may also have been replaced by a newer one. {_ASK}",
    ),
    "closed": (410, "This study has closed", "It takes nobody new. Thank you for your interest."),
    "revoked": (410, "This invitation has ended", f"It was revoked, and takes nobody new. {_ASK}"),
    "full": (410, "This study is full", f"All the places of this invitation are taken. {_ASK}"),
    "taken": (
        403,
        "This id already has a place",
        "To keep your answers private, the id alone does not open it. Go on in the browser that you started "
        "in, open your private link here, or type your return code. If you have none of them, ask the person "
        "who runs the study for a new link: your work is saved.",
    ),
    "took_part": (
        403,
        "You have already taken part",
        "This id has finished the study, and nobody can take it twice. If a panel sent you here again, go "
        "back to it and return this submission. Thank you for taking part.",
    ),
    "not_yet": (
        403,
        "You have already done the first part",
        "Nobody can take it twice. If a panel sent you here to start again, go back to it and return this "
        "submission. Your answers are saved, and one short test remains.",
    ),
    "withdrawn": (403, "This id cannot take part", f"This invitation does not admit it. {_ASK}"),
    "no_id": (
        400,
        "Your id is missing from the link",
        "Go back to the site that sent you here, and follow its link to the study. If this page comes again, "
        "tell the person who runs the study that the link lacks this parameter:",
    ),
    "placeholder": (
        400,
        "Your id was not filled in",
        "The link holds a placeholder where your id should be. Go back to the site that sent you here, and "
        "follow its link to the study. If this page comes again, tell the person who runs the study about "
        "this parameter:",
    ),
    "bad_id": (
        400,
        "The id in the link cannot be used",
        "There must be just one, of up to 40 letters, digits, dots, hyphens or underscores. Tell the person "
        "who runs the study about this parameter:",
    ),
    "no_cookie": (
        403,
        "Please open your link again",
        "That page was out of date, or this browser refuses cookies. The study needs one to keep your place. "
        "Allow cookies for this site, and open your link in a tab of its own.",
    ),
    "foreign_form": (
        403,
        "That was not counted",
        "It came from another site, or from a page that was opened for another participant.",
    ),
    "researchers_only": (
        403,
        "This page is for the researcher",
        "It opens with the link that `tactician invite --researcher` makes. If it was open a moment ago, "
        "that link has been revoked.",
    ),
    "no_participant": (
        404,
        "Nobody has this id",
        "They have withdrawn or declined, and their record is erased; or the address is mistyped.",
    ),
    "textbook_closed": (403, "The textbook is closed", "It cannot be opened at this stage."),
    "trouble": (
        503,
        "Something went wrong on our side",
        "All that got a reply is saved. Try again in a moment. If this page comes again, tell the person who "
        "runs the study.",
    ),
    "400": (400, "That could not be read", "Nothing was counted. Please try again."),
    "404": (404, "There is no such page", "Check that you have all of the link."),
    "405": (405, "That cannot be done here", "Nothing was counted."),
    "413": (413, "That was too long", "Nothing was counted. An answer may have up to 10,000 characters."),
    "429": (429, "That was too many requests", "Nothing was counted. Wait a moment, then reload this page."),
}

# The address and the label of a message's button, if it has one.
WAYS_ON = {
    **dict.fromkeys(
        ("stranger", "signed_out", "unknown_link", "closed", "revoked", "full", "taken"), _RETURN
    ),
    **dict.fromkeys(("textbook_closed", "trouble", "400", "404", "405", "413"), _BACK),
    "foreign_form": ("?who", "See whose place this browser holds"),
    "no_participant": ("watch", "The class"),
}
