"""A study: one SQLite file, and all the SQL. The rest of the tutor imports it from here alone."""

# ruff: noqa: F401

from tutor.study.design.audit import audit_trail, closed_at, count_amendments, set_closed
from tutor.study.design.looks import looks, record_look
from tutor.study.design.phases import (
    CONTROLS,
    Phase,
    describe_policy,
    keep_policy,
    kept_document,
    kept_policy,
    phases,
    plan_size,
    start_phase,
    trained_on_excluded,
    withdrawals,
)
from tutor.study.design.preregistration import preregistrations, register
from tutor.study.flags import FLAGS
from tutor.study.marking.amendment import Amendment
from tutor.study.marking.marks import (
    SCORES,
    Marks,
    PartAnswer,
    part_answers,
    read_amended,
    read_ruled,
    read_voided,
    rule_on,
    unclear_answers,
)
from tutor.study.people.codes import code_hashes, issue, matches
from tutor.study.people.failures import policy_failures
from tutor.study.people.invitations import (
    Invitation,
    Refused,
    Role,
    admit,
    check_admission,
    declined,
    find_invitation,
    forget_decliner,
    id_among,
    invitation_link,
    invitations,
    invite,
    is_later_round,
    key_among,
    numbered,
    revoke,
    should_transfer,
    transfer,
)
from tutor.study.people.links import (
    TOKEN_LENGTH,
    code_token,
    link_holder,
    new_token,
    note_address,
    private_link,
    return_code,
    served_address,
    store_links,
    token_hash,
)
from tutor.study.people.log import read_exchanges, read_shared
from tutor.study.people.participants import (
    MAX_ID_LENGTH,
    Participant,
    enroll_all,
    enroll_simulated,
    everyone,
    find,
    is_id,
    lookup,
    refuse_if_simulated,
    send_on,
    set_excluded,
)
from tutor.study.people.progress import overview
from tutor.study.people.roster import read_roster
from tutor.study.privacy.copies import scrub, withdraw
from tutor.study.privacy.origins import MANIFEST, STUDY_FILE, note_in_origins, studies_behind
from tutor.study.privacy.provenance import making_copy, refuse_withdrawn, tidy
from tutor.study.privacy.withdrawal import copies_at_withdrawal, has_withdrawn, scrub_owed
from tutor.study.recovery.backup import back_up, rolling
from tutor.study.recovery.rescue import rescue
from tutor.study.recovery.restore import restore
from tutor.study.session import SeatTaken, Session, Tutor
from tutor.study.settings import Settings, digest
from tutor.study.storage.connection import dated_name
from tutor.study.storage.errors import StudyBusy, StudyError, StudyLost, explained
from tutor.study.storage.locks import rolling_backups, serving
from tutor.study.storage.study import ANSWER_SECONDS, Study
from tutor.study.storage.transactions import OnDisk
