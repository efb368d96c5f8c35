use std::time::Duration;
use std::{io, process, thread};

use hexad::engine::Stop;

use crate::failure::{Failure, INTERRUPTED, Result};

/// How long a command has to save its work. A second signal cannot be what ends it, since
/// `timeout` sends two at once.
const GRACE: Duration = Duration::from_secs(10);

/// Turns Ctrl-C or a plain kill into a token, so that a command can stop and report its work.
pub fn catch() -> Result<Stop> {
    let stop = Stop::new();
    let token = stop.clone();
    let handled = on_signal(move || {
        token.set();
        thread::sleep(GRACE);
        process::exit(INTERRUPTED.into());
    });
    handled
        .map(|()| stop)
        .map_err(|why| Failure::refused(format_args!("cannot catch Ctrl-C: {why}")))
}

/// `ctrlc` takes a kill only together with a hang-up, and would so end a match under `nohup`.
#[cfg(unix)]
fn on_signal(handle: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    thread::Builder::new().spawn(move || signals.forever().for_each(|_| handle())).map(drop)
}

#[cfg(not(unix))]
fn on_signal(handle: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handle).map_err(io::Error::other)
}
