//! How much one address may ask of the server. Addresses are kept only in memory.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use mancala_referee::live::{Code, Refused};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::flags::LimitFlags;

const REQUEST_BURST: Duration = Duration::from_secs(10);
const HOUR: Duration = Duration::from_secs(3600);
/// A tournament's matches count for this many times less, so that a large one fits.
const ROUND_DISCOUNT: u32 = 10;
/// This many records of a tournament count as one request.
const RECORDS_PER_REQUEST: u32 = 10;
/// Enough for each of a class to mistype five times. They are earned back over the time below.
const WRONG_CODES: u32 = 200;
const WRONG_CODES_WITHIN: Duration = Duration::from_secs(600);
const CONNECTIONS_PER_STREAM: usize = 4;
/// Open files that connections may not take: the database's, the site's, and those being refused.
const SPARE_FILES: u64 = 200;

/// One of a limited number, given back when it is dropped.
pub type Permit = Option<OwnedSemaphorePermit>;

pub struct Limits {
    flags: LimitFlags,
    most_connections: usize,
    connections: Arc<Semaphore>,
    /// It has no limit of its own, and only counts.
    streams: Arc<Semaphore>,
    addresses: Mutex<HashMap<IpAddr, Usage>>,
}

struct Usage {
    requests: Rate,
    matches: Rate,
    guesses: Rate,
    streams: Arc<Semaphore>,
    connections: Arc<Semaphore>,
}

/// Each use is paid off over time, and only so much may be owed.
#[derive(Clone, Copy)]
struct Rate {
    paid_off_at: Instant,
}

impl Rate {
    fn allows(&mut self, cost: Duration, most_owed: Duration) -> bool {
        let now = Instant::now();
        let later = self.paid_off_at.max(now) + cost;
        let is_allowed = later <= now + most_owed;
        if is_allowed {
            self.paid_off_at = later;
        }
        is_allowed
    }
}

impl Limits {
    /// Also asks the system for enough open files.
    pub fn new(flags: &LimitFlags) -> Self {
        let wanted = u64::from(flags.max_connections) + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        let most_connections = files.saturating_sub(SPARE_FILES).max(1) as usize;
        let connections = Arc::new(Semaphore::new(most_connections));
        let streams = Arc::new(Semaphore::new(Semaphore::MAX_PERMITS));
        Self { flags: *flags, most_connections, connections, streams, addresses: Mutex::default() }
    }

    pub fn most_connections(&self) -> usize {
        self.most_connections
    }

    pub fn open_connections(&self) -> usize {
        self.most_connections - self.connections.available_permits()
    }

    pub fn open_streams(&self) -> usize {
        Semaphore::MAX_PERMITS - self.streams.available_permits()
    }

    pub fn request(&self, address: IpAddr) -> Result<(), Refused> {
        self.requests(address, 1)
    }

    pub fn records(&self, address: IpAddr, count: usize) -> Result<(), Refused> {
        self.requests(address, count as u32 / RECORDS_PER_REQUEST)
    }

    fn requests(&self, address: IpAddr, count: u32) -> Result<(), Refused> {
        let most = self.flags.requests_per_second;
        let cost = (Duration::from_secs(1) / most * count).min(REQUEST_BURST / 2);
        match self.with_usage(address, |usage| usage.requests.allows(cost, REQUEST_BURST)) {
            Some(false) => Err(over(Code::TooManyRequests, most, "requests a second")),
            _ => Ok(()),
        }
    }

    pub fn new_match(&self, address: IpAddr) -> Result<(), Refused> {
        self.new_round(address, ROUND_DISCOUNT as usize)
    }

    pub fn new_round(&self, address: IpAddr, matches: usize) -> Result<(), Refused> {
        let most = self.flags.matches_per_hour;
        let cost = HOUR / most * matches as u32 / ROUND_DISCOUNT;
        match self.with_usage(address, |usage| usage.matches.allows(cost, HOUR)) {
            Some(false) => Err(over(Code::TooManyMatches, most, "new matches an hour")),
            _ => Ok(()),
        }
    }

    /// A right code costs nothing, but is refused whenever a wrong one would be.
    pub fn guess(&self, address: IpAddr, is_wrong: bool) -> Result<(), Refused> {
        let allows = |usage: &mut Usage| {
            let mut copy = usage.guesses;
            let rate = if is_wrong { &mut usage.guesses } else { &mut copy };
            rate.allows(WRONG_CODES_WITHIN / WRONG_CODES, WRONG_CODES_WITHIN)
        };
        match self.with_usage(address, allows) {
            Some(false) => {
                Err(over(Code::TooManyGuesses, WRONG_CODES, "wrong codes in ten minutes"))
            }
            _ => Ok(()),
        }
    }

    pub fn stream(&self, address: IpAddr) -> Result<[Permit; 2], Refused> {
        let own = self.with_usage(address, |usage| usage.streams.clone().try_acquire_owned());
        let most = self.flags.streams_per_address;
        let own = own.transpose().map_err(|_| over(Code::TooManyStreams, most, "open streams"))?;
        Ok([own, self.streams.clone().try_acquire_owned().ok()])
    }

    /// A proxy's connections have no `address`, since they are many people's.
    pub fn connection(&self, address: Option<IpAddr>) -> Result<[Permit; 2], Refused> {
        let take = |usage: &mut Usage| usage.connections.clone().try_acquire_owned();
        let own = address.and_then(|address| self.with_usage(address, take)).transpose();
        let most = self.connections_per_address();
        let own = own.map_err(|_| over(Code::TooManyConnections, most, "open connections"))?;
        let shared = self.connections.clone().try_acquire_owned();
        Ok([own, Some(shared.map_err(|_| Code::ServerFull.because("the server is full"))?)])
    }

    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.addresses().retain(|_, Usage { requests, matches, guesses, streams, connections }| {
            [requests, matches, guesses].iter().any(|rate| rate.paid_off_at > now)
                || [streams, connections].iter().any(|permits| Arc::strong_count(permits) > 1)
        });
    }

    fn connections_per_address(&self) -> usize {
        self.flags.streams_per_address as usize * CONNECTIONS_PER_STREAM
    }

    /// `None` when addresses have no limits.
    fn with_usage<T>(&self, address: IpAddr, then: impl FnOnce(&mut Usage) -> T) -> Option<T> {
        let unused = || Usage {
            requests: Rate { paid_off_at: Instant::now() },
            matches: Rate { paid_off_at: Instant::now() },
            guesses: Rate { paid_off_at: Instant::now() },
            streams: Arc::new(Semaphore::new(self.flags.streams_per_address as usize)),
            connections: Arc::new(Semaphore::new(self.connections_per_address())),
        };
        (!self.flags.no_rate_limit)
            .then(|| then(self.addresses().entry(subscriber(address)).or_insert_with(unused)))
    }

    fn addresses(&self) -> MutexGuard<'_, HashMap<IpAddr, Usage>> {
        self.addresses.lock().expect("nothing panics with the lock")
    }
}

/// One IPv6 subscriber has a whole /64 to choose from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

fn over(code: Code, most: impl std::fmt::Display, what: &str) -> Refused {
    code.because(format!("one address is limited to {most} {what}"))
}
