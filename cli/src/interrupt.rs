use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use hexad::engine::Stop;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::{Failure, INTERRUPTED, Result};

/// How long a command has to save its work. A second signal cannot be what ends it, since
/// `timeout` sends two at once.
const GRACE: Duration = Duration::from_secs(10);

/// Turns Ctrl-C or a plain kill into a token, so that a command can stop and save its work.
pub fn catch() -> Result<Stop> {
    let refuse = |why| Failure::refused(format_args!("cannot catch Ctrl-C: {why}"));
    let (signalled, stop) = (Arc::new(AtomicBool::new(false)), Stop::new());
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, signalled.clone()).map_err(refuse)?;
    }
    let token = stop.clone();
    let watch = move || {
        while !signalled.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(20));
        }
        token.set();
        thread::sleep(GRACE);
        process::exit(INTERRUPTED.into());
    };
    thread::Builder::new().spawn(watch).map_err(refuse)?;
    Ok(stop)
}
