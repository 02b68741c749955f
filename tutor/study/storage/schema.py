"""The study file's tables. A new format is a new migration at the end; a released one never changes."""

from sqlite_utils import Database, Migrations

from tutor.study.storage.format_1 import upgrade_contents

APPLICATION_ID = 0x54414354  # "TACT"
FORMAT_VERSION = 3

migrations = Migrations("tactician")

_FORMAT_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT",
    """CREATE TABLE policies (
        number INTEGER PRIMARY KEY,
        name TEXT NOT NULL GENERATED ALWAYS AS ('policy-' || number),
        kept REAL NOT NULL,
        document TEXT NOT NULL
    ) STRICT""",
    """CREATE TABLE phases (
        number INTEGER PRIMARY KEY,
        mode TEXT NOT NULL CHECK (mode IN ('random', 'learned', 'split')),
        policy INTEGER REFERENCES policies,
        started REAL NOT NULL,
        allotted INTEGER NOT NULL DEFAULT 0
    ) STRICT""",
    # The columns from `stage` on sum up the events, and are written in the same transaction.
    """CREATE TABLE participants (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE COLLATE NOCASE,
        pilot INTEGER NOT NULL,
        simulated INTEGER NOT NULL,
        enrolled REAL NOT NULL,
        code_hash TEXT,
        phase INTEGER REFERENCES phases,
        arm TEXT CHECK (arm IN ('random', 'learned')),
        stage TEXT NOT NULL DEFAULT 'enrolled',
        events INTEGER NOT NULL DEFAULT 0,
        decisions INTEGER NOT NULL DEFAULT 0,
        progress REAL NOT NULL DEFAULT 0,
        seconds REAL NOT NULL DEFAULT 0,
        misses INTEGER NOT NULL DEFAULT 0,
        last_active REAL
    ) STRICT""",
    """CREATE TABLE events (
        participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        time REAL NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (participant, number)
    ) STRICT, WITHOUT ROWID""",
    """CREATE TABLE copies (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, made REAL NOT NULL
    ) STRICT""",
    """CREATE TABLE copy_members (
        participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
        copy INTEGER NOT NULL REFERENCES copies ON DELETE CASCADE,
        PRIMARY KEY (participant, copy)
    ) STRICT, WITHOUT ROWID""",
    "CREATE TABLE withdrawals (phase INTEGER REFERENCES phases, arm TEXT) STRICT",
)


@migrations()
def format_1(db: Database) -> None:
    for statement in _FORMAT_1:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


_FORMAT_2 = (
    "ALTER TABLE participants RENAME COLUMN events TO exchanges",
    # An arm is no longer one of two, and a check can only be dropped with its column.
    "ALTER TABLE participants RENAME COLUMN arm TO checked_arm",
    "ALTER TABLE participants ADD COLUMN arm TEXT",
    "UPDATE participants SET arm = checked_arm",
    "ALTER TABLE participants DROP COLUMN checked_arm",
    "ALTER TABLE participants ADD COLUMN policy TEXT",  # what their arm runs
    "ALTER TABLE participants ADD COLUMN form TEXT",
    "ALTER TABLE participants ADD COLUMN pretest REAL",
    "ALTER TABLE participants ADD COLUMN stratum INTEGER",
    "ALTER TABLE participants ADD COLUMN sent_on INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE participants ADD COLUMN excluded INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE withdrawals ADD COLUMN policy TEXT",
    "ALTER TABLE phases RENAME COLUMN allotted TO joined",
    # These three are JSON. A phase with no `runs` explores, as its study's settings say.
    "ALTER TABLE phases ADD COLUMN runs TEXT",
    "ALTER TABLE phases ADD COLUMN allotment TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE phases ADD COLUMN allotted TEXT NOT NULL DEFAULT '{}'",
    """CREATE TABLE audit (
        number INTEGER PRIMARY KEY,
        time REAL NOT NULL,
        action TEXT NOT NULL,
        participant INTEGER REFERENCES participants ON DELETE CASCADE,
        detail TEXT NOT NULL,
        reason TEXT NOT NULL,
        release TEXT NOT NULL
    ) STRICT""",
    "ALTER TABLE participants ADD COLUMN link_hash TEXT",
    "CREATE UNIQUE INDEX links ON participants (link_hash)",
    """CREATE TABLE invitations (
        number INTEGER PRIMARY KEY,
        token_hash TEXT NOT NULL UNIQUE,
        role TEXT NOT NULL,
        places INTEGER,
        taken INTEGER NOT NULL DEFAULT 0,
        id_from TEXT,
        made REAL NOT NULL,
        revoked REAL
    ) STRICT""",
    "ALTER TABLE participants ADD COLUMN conduct TEXT NOT NULL DEFAULT '{}'",  # JSON, for the flags
    "ALTER TABLE participants ADD COLUMN seconds_left REAL",  # of training, under a time limit
    """CREATE TABLE amended_marks (
        participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
        item TEXT NOT NULL,
        score REAL NOT NULL,
        verdict TEXT NOT NULL,
        release TEXT NOT NULL,
        PRIMARY KEY (participant, item)
    ) STRICT, WITHOUT ROWID""",
    # `answer` is a digest of the part and the words, and leads to nobody.
    """CREATE TABLE researcher_marks (
        answer TEXT PRIMARY KEY,
        part TEXT NOT NULL,
        score REAL NOT NULL,
        verdict TEXT NOT NULL,
        release TEXT NOT NULL
    ) STRICT""",
    "CREATE INDEX audit_actions ON audit (action)",
    "CREATE TABLE revisions (number INTEGER PRIMARY KEY, writer TEXT NOT NULL) STRICT",
    "CREATE TABLE withdrawn (id_hash TEXT PRIMARY KEY, copies TEXT NOT NULL) STRICT",
    "CREATE TABLE shared (number INTEGER PRIMARY KEY, value TEXT NOT NULL UNIQUE) STRICT",
    """CREATE TABLE exchanges (
        participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
        number INTEGER NOT NULL,
        time REAL NOT NULL,
        mode TEXT NOT NULL,
        events TEXT NOT NULL,
        PRIMARY KEY (participant, number)
    ) STRICT, WITHOUT ROWID""",
)


@migrations()
def format_2(db: Database) -> None:
    for statement in _FORMAT_2:
        db.execute(statement)
    upgrade_contents(db)
    db.table("events").drop()
    db.execute("PRAGMA user_version = 2")


_FORMAT_3 = (
    "ALTER TABLE invitations ADD COLUMN key_from TEXT",  # the query parameter that holds a participant's key
    "ALTER TABLE invitations ADD COLUMN finish_code TEXT",
    "ALTER TABLE invitations ADD COLUMN finish_url TEXT",
    "ALTER TABLE participants ADD COLUMN invitation INTEGER",  # by which they came
    "ALTER TABLE participants ADD COLUMN key_hash TEXT",  # of the typed form of their private link
    "ALTER TABLE phases ADD COLUMN planned INTEGER",  # finishers
    # `digest` stands for a set of finishers, and leads to nobody.
    """CREATE TABLE looks (
        command TEXT NOT NULL,
        phase INTEGER NOT NULL,
        digest TEXT NOT NULL,
        finishers INTEGER NOT NULL,
        time REAL NOT NULL,
        closed INTEGER NOT NULL,
        PRIMARY KEY (command, phase, digest)
    ) STRICT""",
)


@migrations()
def format_3(db: Database) -> None:
    for statement in _FORMAT_3:
        db.execute(statement)
    db.execute("PRAGMA user_version = 3")
