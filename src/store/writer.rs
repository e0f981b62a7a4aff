//! The one connection that writes. Changes that wait together share a commit, and so a disk sync.

use std::sync::mpsc::{self, Receiver, Sender};

use std::thread::{self, JoinHandle};

use rusqlite::{Connection, TransactionBehavior};

use super::{Error, Result};

trait Job: Send {
    fn apply(&mut self, db: &Connection) -> Result<()>;
    /// Tells whoever waits how the change ended.
    fn settle(self: Box<Self>, outcome: Result<()>);
}

struct Writing<F, T> {
    apply: F,
    value: Option<T>,
    reply: Sender<Result<Option<T>>>,
}

impl<F: FnMut(&Connection) -> Result<T> + Send, T: Send> Job for Writing<F, T> {
    fn apply(&mut self, db: &Connection) -> Result<()> {
        self.value = Some((self.apply)(db)?);
        Ok(())
    }

    fn settle(self: Box<Self>, outcome: Result<()>) {
        let Self { value, reply, .. } = *self;
        reply.send(outcome.map(|()| value)).ok();
    }
}

type Jobs = Sender<Box<dyn Job>>;

pub struct Writer {
    running: Option<(Jobs, JoinHandle<()>)>,
}

impl Writer {
    pub fn start(db: Connection) -> std::io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("writer".into()).spawn(move || run(db, &queue))?;
        Ok(Self { running: Some((jobs, thread)) })
    }

    /// Returns once the change is on disk. After an error, none of it is.
    pub fn write<T: Send + 'static>(
        &self,
        apply: impl FnMut(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, outcome) = mpsc::channel();
        let job = Box::new(Writing { apply, value: None, reply });
        if let Some((jobs, _)) = &self.running {
            jobs.send(job).ok();
        }
        let value = outcome.recv().unwrap_or(Ok(None))?;
        value.ok_or_else(|| Error::Other("the writer has stopped".into()))
    }
}

impl Drop for Writer {
    /// Waits for the thread, so that the connection closes and folds the write-ahead log into the file.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn run(mut db: Connection, queue: &Receiver<Box<dyn Job>>) {
    while let Ok(first) = queue.recv() {
        carry_out(&mut db, std::iter::once(first).chain(queue.try_iter()).collect());
    }
}

fn carry_out(db: &mut Connection, mut batch: Vec<Box<dyn Job>>) {
    let outcomes = commit(db, &mut batch).unwrap_or_else(|error| vec![Err(error); batch.len()]);
    for (job, outcome) in batch.into_iter().zip(outcomes) {
        job.settle(outcome);
    }
}

/// Each job has a savepoint, so that one that fails takes no other with it.
fn commit(db: &mut Connection, batch: &mut [Box<dyn Job>]) -> Result<Vec<Result<()>>> {
    let mut transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;

    let mut outcomes = Vec::with_capacity(batch.len());
    for job in batch {
        let savepoint = transaction.savepoint()?;
        let outcome = job.apply(&savepoint);
        match &outcome {
            Ok(()) => savepoint.commit()?,
            // A full disk can make SQLite give up the whole transaction.
            Err(error) if savepoint.is_autocommit() => return Err(error.clone()),
            Err(_) => savepoint.finish()?,
        }
        outcomes.push(outcome);
    }
    transaction.commit()?;
    Ok(outcomes)
}
