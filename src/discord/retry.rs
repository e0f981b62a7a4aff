//! Trying again, with ever longer pauses.

use std::time::Duration;

use super::rest::Error;

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Repeats a request that is safe to repeat, for as long as Discord gives no clear answer.
pub async fn insist<T, F>(request: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    let mut backoff = Backoff::default();
    loop {
        match request().await {
            Err(error @ (Error::Unsure(_) | Error::Throttled(_))) => {
                tracing::warn!("{error}; trying again")
            }
            settled => return settled,
        }
        backoff.pause().await;
    }
}

/// Ever longer pauses between attempts.
#[derive(Default)]
pub struct Backoff {
    pub failures: u32,
}

impl Backoff {
    pub async fn pause(&mut self) {
        let pause = (FIRST_PAUSE * 2_u32.pow(self.failures.min(10))).min(LONGEST_PAUSE);
        self.failures = self.failures.saturating_add(1);
        // Of differing lengths, so that what failed together does not come back together.
        tokio::time::sleep(pause.mul_f64(rand::random_range(0.75..1.0))).await;
    }
}
