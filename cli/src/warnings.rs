//! Catches what mdBook and mdbook-katex log. Both log many errors and then carry on as if all were well.

use std::{
    io,
    sync::{Arc, Mutex},
};

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<String>>>);

impl io::Write for Log {
    /// The subscriber writes each event in one piece.
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let mut events = self.0.lock().map_err(|_| io::ErrorKind::Other)?;
        events.push(String::from_utf8_lossy(event).trim().to_owned());
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The result of `work`, and every warning or error that it logged.
pub fn during<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let log = Log::default();
    let writer = log.clone();
    let subscriber = tracing_subscriber::fmt()
        .with_max_level(tracing::Level::WARN)
        .with_writer(move || writer.clone())
        .with_ansi(false)
        .with_level(false)
        .with_target(false)
        .without_time()
        .finish();
    let result = tracing::subscriber::with_default(subscriber, work);
    (result, log.0.lock().map(|events| events.clone()).unwrap_or_default())
}
