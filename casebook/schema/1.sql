-- Declared types choose converters: MOMENT_TEXT is a UTC time in ISO 8601, JSON_TEXT is JSON.

CREATE TABLE holders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    email TEXT,
    timezone TEXT NOT NULL,
    digest_hour INTEGER NOT NULL,
    newest_work INTEGER NOT NULL DEFAULT 0,  -- counts enrolments, so that a check knows which works it has seen
    digest_considered_at MOMENT_TEXT NOT NULL,
    digest_written_at MOMENT_TEXT NOT NULL,
    legal_name TEXT NOT NULL DEFAULT '',  -- these four fill in notices
    signatory TEXT NOT NULL DEFAULT '',
    address TEXT NOT NULL DEFAULT '',
    phone TEXT NOT NULL DEFAULT '',
    alert_urls JSON_TEXT NOT NULL DEFAULT '[]'  -- Apprise's, which hold secrets
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER REFERENCES holders ON DELETE CASCADE,  -- empty for an operator
    email TEXT UNIQUE COLLATE NOCASE,  -- empty until the first operator follows their link
    password_hash TEXT,
    blur BOOLEAN NOT NULL DEFAULT FALSE
);

-- One-time links, sessions and API tokens. Only a hash of each secret is kept.
CREATE TABLE keys (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    sha256 TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    issued_at MOMENT_TEXT NOT NULL,
    expires_at MOMENT_TEXT
);

-- Recent tries at a password or a reset.
CREATE TABLE attempts (
    subject TEXT NOT NULL COLLATE NOCASE,
    at MOMENT_TEXT NOT NULL
);

CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    title TEXT NOT NULL,
    title_key TEXT NOT NULL,
    urgent BOOLEAN NOT NULL DEFAULT FALSE,  -- its new cases are told at once
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE (holder_id, title_key)
);

CREATE TABLE works (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    series_id INTEGER REFERENCES series ON DELETE CASCADE,
    serial INTEGER NOT NULL,  -- the holder's newest_work once this one was enrolled
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    published_on TEXT,
    unpublished BOOLEAN NOT NULL,
    enrolled_at MOMENT_TEXT NOT NULL,
    disowned JSON_TEXT NOT NULL DEFAULT '[]',  -- boxes marked "not mine"
    studied BOOLEAN NOT NULL DEFAULT FALSE,  -- its faces have been looked for
    removed BOOLEAN NOT NULL DEFAULT FALSE  -- a removed work stays as long as it is evidence
);
CREATE UNIQUE INDEX works_once ON works (sha256, holder_id, coalesce(series_id, 0));
CREATE INDEX works_by_holder ON works (holder_id, series_id);

-- Folders on this machine whose new files are enrolled.
CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    series_id INTEGER REFERENCES series ON DELETE CASCADE,
    path TEXT NOT NULL,
    unpublished BOOLEAN NOT NULL,
    seen JSON_TEXT NOT NULL DEFAULT '{}',  -- each file's size and time when it was taken
    trouble TEXT,
    UNIQUE (holder_id, path)
);

-- Files that were uploaded, or appeared in a folder, for the daemon to enrol.
CREATE TABLE intakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    series_id INTEGER REFERENCES series ON DELETE CASCADE,
    published_on TEXT,
    unpublished BOOLEAN NOT NULL,
    queued_at MOMENT_TEXT NOT NULL,
    total INTEGER NOT NULL,
    done INTEGER NOT NULL DEFAULT 0,  -- files
    enrolled INTEGER NOT NULL DEFAULT 0,  -- pages
    refusals JSON_TEXT NOT NULL DEFAULT '[]',  -- the name and cause of each page that was not enrolled
    finished BOOLEAN NOT NULL DEFAULT FALSE,
    told BOOLEAN NOT NULL DEFAULT FALSE  -- its refusals, in a digest
);
CREATE INDEX intakes_waiting ON intakes (id) WHERE NOT finished;

CREATE TABLE intake_files (
    id INTEGER PRIMARY KEY,
    intake_id INTEGER NOT NULL REFERENCES intakes ON DELETE CASCADE,
    path BLOB NOT NULL,  -- absolute, or within the home
    name TEXT NOT NULL
);
CREATE INDEX intake_files_by_intake ON intake_files (intake_id);

CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    series_id INTEGER REFERENCES series ON DELETE CASCADE,
    name TEXT,
    ignored BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX characters_by_holder ON characters (holder_id, series_id);

CREATE TABLE faces (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    work_id INTEGER NOT NULL REFERENCES works ON DELETE CASCADE,
    box JSON_TEXT NOT NULL,
    is_figure BOOLEAN NOT NULL DEFAULT FALSE,  -- the holder drew the box, and no face was found in it
    character_id INTEGER REFERENCES characters ON DELETE SET NULL  -- empty until it is grouped
);
CREATE INDEX faces_by_work ON faces (work_id);
CREATE INDEX faces_by_character ON faces (character_id);

-- What keeps the daemon from part of its job, for the command line, the web app and the digest to say.
CREATE TABLE troubles (
    subject TEXT PRIMARY KEY,
    detail TEXT NOT NULL
);

-- Pages on which a holder's works belong.
CREATE TABLE own_places (
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    url TEXT NOT NULL,
    PRIMARY KEY (holder_id, url)
);

-- Holders share a site only if they watch it by the same rules.
CREATE TABLE sites (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL,
    rules JSON_TEXT NOT NULL,
    crawl INTEGER NOT NULL DEFAULT 0,  -- counts crawls
    finished_crawl INTEGER NOT NULL DEFAULT 0,  -- behind while one runs, or after one was killed
    followed_crawl INTEGER NOT NULL DEFAULT 0,  -- the last from which its cases were followed up
    cookies JSON_TEXT NOT NULL DEFAULT '[]',
    health TEXT NOT NULL DEFAULT 'pending',
    detail TEXT NOT NULL DEFAULT '',
    images INTEGER NOT NULL DEFAULT 0,  -- of content size, on show at the end of the last crawl
    last_attempt MOMENT_TEXT,
    last_success MOMENT_TEXT,
    resting_until MOMENT_TEXT,  -- the site asked to be left alone until then
    wanted BOOLEAN NOT NULL DEFAULT FALSE  -- someone asked for a crawl now
);
CREATE INDEX sites_by_url ON sites (url);

CREATE TABLE watches (
    site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    every_seconds INTEGER NOT NULL,
    paused BOOLEAN NOT NULL DEFAULT FALSE,
    abuse_contact TEXT NOT NULL DEFAULT '',
    told_health TEXT NOT NULL DEFAULT 'ok',  -- as of the holder's last digest
    PRIMARY KEY (site_id, holder_id)
);

-- Every known page and image of a site. The queued ones are the crawl's frontier.
CREATE TABLE resources (
    id INTEGER PRIMARY KEY,
    site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
    key TEXT NOT NULL,  -- the URL without signatures and trackers
    role TEXT NOT NULL,
    url TEXT NOT NULL,
    served_url TEXT,  -- the last spelling that the server honoured
    parent_id INTEGER,  -- the page on which it was first found
    referer TEXT,
    depth INTEGER NOT NULL,
    priority INTEGER,  -- set while queued
    taken BOOLEAN NOT NULL DEFAULT FALSE,
    thorough BOOLEAN NOT NULL DEFAULT FALSE,  -- this visit also revalidates the page's images
    thorough_at MOMENT_TEXT,
    leads_to INTEGER NOT NULL DEFAULT 0,  -- pages first found here
    crawl INTEGER NOT NULL DEFAULT 0,  -- of the last visit
    outcome TEXT,
    detail TEXT NOT NULL DEFAULT '',
    gone BOOLEAN NOT NULL DEFAULT FALSE,
    scripted BOOLEAN NOT NULL DEFAULT FALSE,  -- an empty shell without JavaScript
    etag TEXT,
    last_modified TEXT,
    capture_id INTEGER  -- the current content
);
CREATE UNIQUE INDEX resources_once ON resources (site_id, key, role = 'image');
CREATE INDEX frontier ON resources (site_id, priority, depth, id) WHERE priority IS NOT NULL AND NOT taken;
CREATE INDEX resources_by_crawl ON resources (site_id, crawl);

-- One fetch for each new content of a resource.
CREATE TABLE captures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    resource_id INTEGER NOT NULL REFERENCES resources ON DELETE CASCADE,
    url TEXT NOT NULL,
    redirects JSON_TEXT NOT NULL,
    address TEXT NOT NULL,
    status INTEGER NOT NULL,
    headers JSON_TEXT NOT NULL,
    fetched_at MOMENT_TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    wire_sha256 TEXT,  -- of the bytes as sent, where the server compressed them
    title TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    media BOOLEAN NOT NULL,
    content_sized BOOLEAN NOT NULL,
    bytes INTEGER NOT NULL,  -- on disk; 0 once the file is evicted
    replaced_at MOMENT_TEXT
);
CREATE INDEX captures_by_resource ON captures (resource_id);
CREATE INDEX captures_by_content ON captures (sha256);
CREATE INDEX captures_by_wire ON captures (wire_sha256) WHERE wire_sha256 IS NOT NULL;
CREATE INDEX captures_replaced ON captures (id) WHERE replaced_at IS NOT NULL AND NOT media;

-- A page shows, or once showed, an image.
CREATE TABLE placements (
    page_id INTEGER NOT NULL REFERENCES resources ON DELETE CASCADE,
    image_id INTEGER NOT NULL REFERENCES resources ON DELETE CASCADE,
    position INTEGER NOT NULL,
    shown_at TEXT NOT NULL,
    page_capture_id INTEGER NOT NULL,  -- the last one that shows it
    began_at MOMENT_TEXT NOT NULL,
    ended_at MOMENT_TEXT,
    PRIMARY KEY (page_id, image_id)
) WITHOUT ROWID;
CREATE INDEX placements_by_image ON placements (image_id);

-- What each holder's works have been compared with. Rows behind the holder's newest_work are the queue.
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    subject TEXT NOT NULL,  -- a file's SHA-256, or those of neighbouring slices with spaces between
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    task TEXT NOT NULL,
    site_id INTEGER NOT NULL,  -- where it was first seen
    page_id INTEGER NOT NULL,  -- that first showed it; the series check pools a page's images
    method_version TEXT,
    newest_work INTEGER NOT NULL DEFAULT 0,
    error TEXT,
    lost BOOLEAN NOT NULL DEFAULT FALSE,  -- its file was evicted or damaged, so it waits for the next fetch
    UNIQUE (subject, holder_id, task)
);
CREATE INDEX checks_fresh ON checks (site_id, holder_id, task) WHERE newest_work = 0;
CREATE INDEX checks_due ON checks (holder_id, task, newest_work);
CREATE INDEX checks_by_page ON checks (page_id);
CREATE INDEX checks_failed ON checks (holder_id) WHERE error IS NOT NULL;

-- What a check found in some bytes, wherever they are served.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sha256 TEXT NOT NULL,
    part TEXT,  -- the page or time, in an archive, PDF or video
    picture_sha256 TEXT NOT NULL,  -- that part as an image file; otherwise the file itself
    work_id INTEGER NOT NULL REFERENCES works ON DELETE CASCADE,
    kind TEXT NOT NULL,
    method TEXT NOT NULL,
    method_version TEXT NOT NULL,
    score REAL NOT NULL,
    share REAL NOT NULL,
    box JSON_TEXT NOT NULL,
    work_box JSON_TEXT NOT NULL,
    transform JSON_TEXT NOT NULL,
    face_id INTEGER REFERENCES faces ON DELETE SET NULL,
    reasons JSON_TEXT NOT NULL,
    fingerprint TEXT NOT NULL  -- of the picture, and nearly the same however it is encoded
);
CREATE INDEX matches_by_face ON matches (face_id) WHERE face_id IS NOT NULL;
CREATE INDEX matches_by_content ON matches (sha256);
CREATE INDEX matches_by_picture ON matches (picture_sha256);
CREATE INDEX matches_by_work ON matches (work_id);

CREATE TABLE cases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    site_id INTEGER NOT NULL REFERENCES sites,
    series_id INTEGER REFERENCES series ON DELETE CASCADE,
    kind TEXT NOT NULL,
    place TEXT NOT NULL,  -- names the chapter or product
    seller TEXT NOT NULL,  -- on a marketplace; otherwise empty
    page_url TEXT NOT NULL,
    title TEXT NOT NULL,
    opened_at MOMENT_TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'new',  -- kept up by the triggers on findings
    note TEXT NOT NULL DEFAULT '',
    alert_due BOOLEAN NOT NULL DEFAULT FALSE,
    presence TEXT NOT NULL DEFAULT 'live',
    presence_since MOMENT_TEXT NOT NULL,
    told_presence TEXT NOT NULL DEFAULT 'live',  -- as of the holder's last digest
    revision INTEGER NOT NULL DEFAULT 1,
    reported_revision INTEGER NOT NULL DEFAULT 0  -- that the report file shows
);
CREATE UNIQUE INDEX cases_once ON cases (site_id, holder_id, kind, coalesce(series_id, 0), place);
CREATE INDEX cases_unreported ON cases (id) WHERE reported_revision < revision;
CREATE INDEX cases_to_alert ON cases (id) WHERE alert_due;
CREATE INDEX cases_by_status ON cases (holder_id, status);
CREATE INDEX cases_by_kind ON cases (holder_id, kind, status);
CREATE INDEX cases_by_series ON cases (holder_id, series_id, status);
CREATE INDEX cases_by_site ON cases (holder_id, site_id, status);
CREATE INDEX cases_by_presence ON cases (holder_id, presence, status);

CREATE TABLE findings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    work_id INTEGER NOT NULL REFERENCES works ON DELETE CASCADE,
    verdict TEXT,
    told BOOLEAN NOT NULL DEFAULT FALSE,  -- in a digest
    UNIQUE (case_id, work_id)
);
CREATE INDEX findings_by_work ON findings (work_id, verdict);

-- A case is new while any finding is, and otherwise has the weightiest verdict.
CREATE TRIGGER status_on_verdict AFTER UPDATE OF verdict ON findings BEGIN
    UPDATE cases SET revision = revision + 1, status = (
        SELECT coalesce(verdict, 'new') FROM findings WHERE case_id = new.case_id
        ORDER BY instr('infringing licensed fair_use not_mine', verdict) NULLS FIRST LIMIT 1)
    WHERE id = new.case_id;
END;
CREATE TRIGGER status_on_finding AFTER INSERT ON findings BEGIN
    UPDATE cases SET status = 'new' WHERE id = new.case_id;
END;

-- Each time that someone gave verdicts, so that it can be undone.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    verdict TEXT,
    earlier JSON_TEXT NOT NULL  -- each changed finding's id and former verdict
);
CREATE INDEX decisions_by_holder ON decisions (holder_id);

CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER NOT NULL REFERENCES holders ON DELETE CASCADE,
    site_url TEXT NOT NULL,
    law TEXT NOT NULL,
    text TEXT NOT NULL,
    urls JSON_TEXT NOT NULL,
    drafted_at MOMENT_TEXT NOT NULL,
    sent_at MOMENT_TEXT,
    countered_at MOMENT_TEXT
);

CREATE TABLE noticed (
    notice_id INTEGER NOT NULL REFERENCES notices ON DELETE CASCADE,
    finding_id INTEGER NOT NULL REFERENCES findings ON DELETE CASCADE,
    PRIMARY KEY (notice_id, finding_id)
) WITHOUT ROWID;
CREATE INDEX noticed_by_finding ON noticed (finding_id);

-- No draft goes on accusing once a verdict is taken back.
CREATE TRIGGER drafts_on_verdict AFTER UPDATE OF verdict ON findings WHEN new.verdict IS NOT 'infringing' BEGIN
    DELETE FROM notices WHERE sent_at IS NULL AND id IN (SELECT notice_id FROM noticed WHERE finding_id = new.id);
END;

-- The evidence packs that were exported, so that one with a rewritten manifest is known for what it is.
CREATE TABLE packs (
    name TEXT PRIMARY KEY,
    seal TEXT NOT NULL  -- the SHA-256 of its manifest and time stamp
);

-- The parts of a finding: a match, in a capture, on a page.
CREATE TABLE sightings (
    id INTEGER PRIMARY KEY,
    finding_id INTEGER NOT NULL REFERENCES findings ON DELETE CASCADE,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    capture_id INTEGER NOT NULL REFERENCES captures,
    page_id INTEGER NOT NULL REFERENCES resources,
    page_capture_id INTEGER NOT NULL REFERENCES captures,
    page_url TEXT NOT NULL,
    position INTEGER NOT NULL,
    UNIQUE (match_id, capture_id, page_id)
);
CREATE INDEX sightings_by_finding ON sightings (finding_id);
CREATE INDEX sightings_by_capture ON sightings (capture_id);
CREATE INDEX sightings_by_page ON sightings (page_id);
CREATE INDEX sightings_by_page_capture ON sightings (page_capture_id);

CREATE VIEW live_sightings AS
SELECT sightings.* FROM sightings
JOIN captures ON captures.id = sightings.capture_id AND captures.replaced_at IS NULL
JOIN resources image ON image.id = captures.resource_id AND NOT image.gone
JOIN placements ON placements.page_id = sightings.page_id AND placements.image_id = image.id AND placements.ended_at IS NULL;

-- Mail and alerts that no server has taken yet.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holder_id INTEGER REFERENCES holders ON DELETE CASCADE,
    recipient TEXT,  -- an address or an Apprise URL; by default the holder's address
    message BLOB NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at MOMENT_TEXT NOT NULL,
    error TEXT
);
