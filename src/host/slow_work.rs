//! A bounded queue for work that takes far longer than a press: pictures and hints.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use super::failure::{Result, refuse};
use crate::present::refusals::Denial;

#[derive(Clone, Copy)]
pub enum Urgency {
    /// Somebody is waiting for exactly this.
    AskedFor,
    /// It adorns a message that is as useful without it.
    Ornament,
}

impl Urgency {
    /// How many jobs per thread may be in hand before one of this kind is turned away.
    fn depth(self) -> usize {
        match self {
            Self::AskedFor => 8,
            Self::Ornament => 2,
        }
    }
}

/// Leaves a core for presses. More than two threads would only cost memory.
pub fn threads() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) - 1).clamp(1, 2)
}

pub struct SlowWork {
    threads: rayon::ThreadPool,
    in_hand: AtomicUsize,
}

impl SlowWork {
    pub fn start() -> std::io::Result<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads());
        let threads = builder.thread_name(|_| "slow work".into()).build();
        Ok(Self { threads: threads.map_err(std::io::Error::other)?, in_hand: AtomicUsize::new(0) })
    }

    pub fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let limit = urgency.depth() * self.threads.current_num_threads();
        let admit = |in_hand| (in_hand < limit).then_some(in_hand + 1);
        if self.in_hand.fetch_update(Ordering::Relaxed, Ordering::Relaxed, admit).is_err() {
            return refuse(Denial::Busy);
        }
        let (done, result) = mpsc::channel();
        self.threads.spawn(move || {
            if let Ok(value) = catch_unwind(AssertUnwindSafe(work)) {
                done.send(value).ok();
            }
        });
        let result = result.recv();
        self.in_hand.fetch_sub(1, Ordering::Relaxed);
        Ok(result.map_err(|_| anyhow::anyhow!("slow work panicked"))?)
    }
}
