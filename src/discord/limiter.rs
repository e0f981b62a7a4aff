//! Keeps requests within the limits that Discord's answers announce.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// One request in 20 ms is Discord's usual global limit of 50 a second.
const GLOBAL_GAP: Duration = Duration::from_millis(21);

/// Discord raises the global limit for large bots and never states it. So requests are spaced out
/// only once it has been met, for as long as Discord counts refusals toward a ban.
const CAUTION: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Limiter(Mutex<State>);

#[derive(Default)]
struct State {
    /// The buckets that are empty, and when each refills.
    empty: HashMap<String, Instant>,
    all_blocked_until: Option<Instant>,
    next_turn: Option<Instant>,
}

impl Limiter {
    /// Waits until a request in this bucket may go.
    pub async fn admit(&self, bucket: &str) {
        loop {
            let blocked_until = self.state().blocked_until(bucket);
            if let Some(until) = blocked_until {
                sleep_until(until).await;
                continue;
            }
            let Some(turn) = self.state().take_turn() else { return };
            sleep_until(turn).await;
            if self.state().blocked_until(bucket).is_none() {
                return;
            }
        }
    }

    pub fn block(&self, bucket: &str, wait: Duration) {
        let (mut state, now) = (self.state(), Instant::now());
        state.empty.retain(|_, until| *until > now);
        let until = state.empty.entry(bucket.to_owned()).or_insert(now);
        *until = (*until).max(now + wait);
    }

    pub fn block_all(&self, wait: Duration) {
        let mut state = self.state();
        state.all_blocked_until = state.all_blocked_until.max(Some(Instant::now() + wait));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn blocked_until(&self, bucket: &str) -> Option<Instant> {
        let until = self.empty.get(bucket).copied().max(self.all_blocked_until);
        until.filter(|until| *until > Instant::now())
    }

    /// When the next request may go, if requests are being spaced out.
    fn take_turn(&mut self) -> Option<Instant> {
        let now = Instant::now();
        self.all_blocked_until.filter(|met| now < *met + CAUTION)?;
        let turn = self.next_turn.map_or(now, |next| next.max(now));
        self.next_turn = Some(turn + GLOBAL_GAP);
        Some(turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_bucket_holds_up_no_other() {
        let limiter = Limiter::default();
        limiter.block("one", Duration::from_secs(60));

        assert!(limiter.state().blocked_until("one").is_some());
        assert!(limiter.state().blocked_until("another").is_none());
    }

    #[test]
    fn after_the_global_limit_is_met_fifty_requests_take_a_second() {
        let limiter = Limiter::default();
        assert_eq!(limiter.state().take_turn(), None);
        limiter.block_all(Duration::ZERO);

        let turns: Vec<_> = (0..=50).filter_map(|_| limiter.state().take_turn()).collect();

        assert!(turns[50] - turns[0] >= Duration::from_secs(1));
    }
}
