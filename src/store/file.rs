//! The database as a file: opening, upgrading, claiming and copying it.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::FORMAT;
use super::upgrade::migrations;

/// "HGMY", which tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x4847_4d59;

/// Short enough that a press on a locked database is refused while its owner still looks.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it does not exist; check `database` in config.toml, or HEGEMONY_DATABASE")]
    Missing,
    #[error("it is not a Hegemony database, and was left alone; choose another path")]
    Foreign,
    #[error(
        "it has format {found} and this release reads up to format {known}, so it was left \
         alone; install a newer release, or restore the backup made before the upgrade"
    )]
    Newer { found: usize, known: usize },
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error(
        "it is missing or empty, but the -wal file beside it holds moves; put the database back, or remove that file and restore a backup"
    )]
    Orphaned,
    #[error("another bot is running on it; stop that one first")]
    InUse,
    #[error("check that its folder exists, has room and may be written to")]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => io::Error::other(error.to_string()).into(),
        }
    }
}

/// The right to run a bot on a database. The system takes it back however the process ends.
pub struct Claim {
    _locked: File,
}

impl Claim {
    pub fn new(database: &Path) -> Result<Self, OpenError> {
        let database = database.canonicalize().unwrap_or_else(|_| database.to_owned());
        // Windows cannot lock a file that is open for appending alone.
        let file = File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(suffixed(&database, ".lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _locked: file }),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

pub(super) fn connect(path: &Path) -> Result<Connection, OpenError> {
    check_log(path)?;
    if !path.try_exists()? {
        return Err(OpenError::Missing);
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(LOCK_PATIENCE)?;
    db.set_prepared_statement_cache_capacity(64);
    // Without it, macOS leaves a commit in the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    Ok(db)
}

/// SQLite would delete the write-ahead log of a database that is gone, and start afresh.
fn check_log(database: &Path) -> Result<(), OpenError> {
    let is_empty = |path: &Path| path.metadata().map_or(0, |it| it.len()) == 0;
    if is_empty(database) && !is_empty(&suffixed(database, "-wal")) {
        Err(OpenError::Orphaned)
    } else {
        Ok(())
    }
}

pub(super) fn open_for_writing(path: &Path) -> Result<Connection, OpenError> {
    check_log(path)?;
    if !path.try_exists()? {
        create_private(path)?;
    }
    let mut db = connect(path)?;
    let restored = is_restored(&db)?;
    upgrade(&mut db, path, &migrations())?;
    if restored {
        skip_lost_games(&db)?;
    }
    // `secure_delete` overwrites what people asked to have forgotten.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;",
    )?;
    Ok(db)
}

/// A backup has no write-ahead log until it is first opened for writing.
fn is_restored(db: &Connection) -> Result<bool, OpenError> {
    let journal: String = db.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(journal != "wal" && format(db, FORMAT as usize)? > 0)
}

/// Games begun since the backup have buttons out there, so their numbers must not come again.
/// They go on from the seconds since 2026, of which there are more than games.
fn skip_lost_games(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
"INSERT INTO games (id, channel, name, stage, changed_at)
         SELECT max(unixepoch() - unixepoch('2026-01-01'), coalesce(max(seq), 0) + 1), 0, '', 'over', 0
         FROM sqlite_sequence WHERE name = 'games';
         DELETE FROM games WHERE id = last_insert_rowid();")
}

fn upgrade(db: &mut Connection, path: &Path, migrations: &[M]) -> Result<(), OpenError> {
    let found = format(db, migrations.len())?;
    if found == migrations.len() {
        return Ok(());
    }
    if found == 0 {
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
    } else {
        let copy = suffixed(path, &format!(".format-{found}.backup"));
        copy_to(db, &copy)?;
        tracing::info!(backup = %copy.display(), "upgrading the database");
    }
    Migrations::from_slice(migrations).to_latest(db).map_err(|e| io::Error::other(e).into())
}

/// The number of migrations applied, if this release may use the file at all.
fn format(db: &Connection, known: usize) -> Result<usize, OpenError> {
    let number = |sql| db.query_row(sql, [], |row| row.get::<_, i32>(0));
    let empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !empty && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(OpenError::Foreign);
    }
    match usize::try_from(number("PRAGMA user_version")?) {
        Ok(found) if found > known => Err(OpenError::Newer { found, known }),
        Ok(found) => Ok(found),
        Err(_) => Err(OpenError::Foreign),
    }
}

/// Checks a database without changing it, and says whether the next start will upgrade it.
pub fn inspect(path: &Path) -> Result<bool, OpenError> {
    let db = connect(path)?;
    let found = format(&db, FORMAT as usize)?;
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(OpenError::Damaged(verdict));
    }
    Ok(found < FORMAT as usize)
}

/// Copies a database as it stands at one instant, even while a bot writes to it.
pub fn backup(database: &Path, copy: &Path) -> Result<(), OpenError> {
    copy_to(&connect(database)?, copy)
}

/// The copy gets its name only when it is whole.
fn copy_to(db: &Connection, copy: &Path) -> Result<(), OpenError> {
    let partial = suffixed(copy, &format!(".{}.partial", std::process::id()));
    let file = create_private(&partial)?;
    let fill = || {
        db.execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
        file.sync_all()?;
        Ok(std::fs::rename(&partial, copy)?)
    };
    fill().inspect_err(|_| {
        std::fs::remove_file(&partial).ok();
    })
}

/// The file holds everybody's hand, so only its owner may read it.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn database() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        open_for_writing(&path)
            .unwrap()
            .execute("INSERT INTO people (user) VALUES (7)", [])
            .unwrap();
        (folder, path)
    }

    #[test]
    fn an_upgrade_backs_the_file_up_first() {
        let (_folder, path) = database();
        let later = [&migrations()[..], &[M::up("DELETE FROM people")]].concat();

        upgrade(&mut connect(&path).unwrap(), &path, &later).unwrap();

        let people = |path: &Path| {
            let count = "SELECT count(*) FROM people";
            connect(path).unwrap().query_row(count, [], |row| row.get::<_, u32>(0)).unwrap()
        };
        let copy = suffixed(&path, &format!(".format-{}.backup", FORMAT as usize));
        assert_eq!((people(&copy), people(&path)), (1, 0));
    }

    #[test]
    fn a_log_without_its_database_is_refused_and_kept() {
        let (_folder, path) = database();
        let log = suffixed(&path, "-wal");
        std::fs::write(&log, "the latest moves").unwrap();
        std::fs::write(&path, "").unwrap();
        assert!(matches!(open_for_writing(&path), Err(OpenError::Orphaned)));
        std::fs::remove_file(&path).unwrap();
        assert!(matches!(open_for_writing(&path), Err(OpenError::Orphaned)));
        assert!(matches!(inspect(&path), Err(OpenError::Orphaned)));
        assert!(log.exists() && !path.exists());
    }

    #[test]
    fn after_a_restore_no_game_gets_the_number_of_a_lost_one() {
        let (folder, path) = database();
        let copy = folder.path().join("copy.sqlite");
        let next_game =
            |path: &Path| crate::store::Store::open(path).unwrap().new_game_id().unwrap().0;
        backup(&path, &copy).unwrap();
        assert_eq!([next_game(&path), next_game(&path)], [1, 2]);
        let first = next_game(&copy);
        assert!(first > 1_000_000);
        assert_eq!(next_game(&copy), first + 1);
    }

    #[test]
    fn a_damaged_page_is_found() {
        let (_folder, path) = database();
        let mut bytes = std::fs::read(&path).unwrap();
        let last_page = bytes.len() - 4096;
        bytes[last_page..].fill(0xff);
        std::fs::write(&path, bytes).unwrap();
        assert!(matches!(inspect(&path), Err(OpenError::Damaged(_))));
    }

    #[test]
    fn a_newer_format_is_refused_untouched() {
        let (_folder, path) = database();
        connect(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
        let before = std::fs::read(&path).unwrap();

        assert!(matches!(open_for_writing(&path), Err(OpenError::Newer { found: 99, .. })));
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }

    #[test]
    fn another_programs_file_is_refused_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let (text, other) = (folder.path().join("notes.txt"), folder.path().join("other.sqlite"));
        std::fs::write(&text, "Not a database. ".repeat(100)).unwrap();
        Connection::open(&other).unwrap().execute("CREATE TABLE songs (title)", []).unwrap();

        for path in [text, other] {
            let before = std::fs::read(&path).unwrap();
            assert!(matches!(open_for_writing(&path), Err(OpenError::Foreign)));
            assert_eq!(std::fs::read(&path).unwrap(), before);
        }
    }
}
