//! A bounded queue for work that takes far longer than a press: pictures and hints.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};

use super::failure::{Result, refuse};
use crate::present::refusals::Denial;
use crate::table::UserId;

/// How many jobs one person may have in hand.
const PER_PERSON: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// This person is waiting for exactly this.
    AskedFor(UserId),
    /// It adorns a message that is as useful without it.
    Ornament,
}

impl Urgency {
    /// Whether there is room for it beside these. Neither kind takes the other's places.
    fn fits(self, in_hand: &[Self], threads: usize) -> bool {
        let count = |job| in_hand.iter().filter(|&&other| other == job).count();
        let ornaments = count(Self::Ornament);
        match self {
            Self::AskedFor(_) => {
                count(self) < PER_PERSON && in_hand.len() - ornaments < 8 * threads
            }
            Self::Ornament => ornaments < 2 * threads,
        }
    }
}

/// Leaves a core for presses. More than two threads would only cost memory.
pub fn threads() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) - 1).clamp(1, 2)
}

pub struct SlowWork {
    threads: rayon::ThreadPool,
    in_hand: Mutex<Vec<Urgency>>,
}

impl SlowWork {
    pub fn start() -> std::io::Result<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads());
        let threads = builder.thread_name(|_| "slow work".into()).build();
        Ok(Self { threads: threads.map_err(std::io::Error::other)?, in_hand: Mutex::default() })
    }

    fn in_hand(&self) -> MutexGuard<'_, Vec<Urgency>> {
        self.in_hand.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, urgency: Urgency) -> Result<()> {
        let mut in_hand = self.in_hand();
        if !urgency.fits(&in_hand, self.threads.current_num_threads()) {
            return refuse(Denial::Busy);
        }
        in_hand.push(urgency);
        Ok(())
    }

    pub fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.admit(urgency)?;
        let (done, result) = mpsc::channel();
        self.threads.spawn(move || {
            if let Ok(value) = catch_unwind(AssertUnwindSafe(work)) {
                done.send(value).ok();
            }
        });
        let result = result.recv();
        let mut in_hand = self.in_hand();
        if let Some(at) = in_hand.iter().position(|&job| job == urgency) {
            in_hand.swap_remove(at);
        }
        Ok(result.map_err(|_| anyhow::anyhow!("slow work panicked"))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_person_takes_neither_all_places_nor_those_of_the_posts() {
        let (ada, bo) = (Urgency::AskedFor(UserId(1)), Urgency::AskedFor(UserId(2)));
        let fitting = [ada, bo, Urgency::Ornament].map(|job| job.fits(&[ada, ada], 1));
        assert_eq!(fitting, [false, true, true]);
    }
}
