//! Where a server is, and the link that leads to one of its matches.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr},
};

use serde::{Deserialize, Serialize};

/// The address of a server's site, such as `https://example.org/mancala/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Address(String);

/// Who can open an [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Reach {
    ThisMachine,
    ThisNetwork,
    Anyone,
}

impl Address {
    /// The longest one, in characters.
    pub const MAX_CHARS: usize = 200;

    /// Reads an address as people type or paste it. With no scheme it gets `https`, unless it is
    /// a local one.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['#', '?']).next()?.trim_end_matches("index.html");
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let authority = authority.to_lowercase();
        let scheme = match scheme.to_lowercase().as_str() {
            "" if reach(&authority) == Reach::Anyone => "https",
            "" | "http" => "http",
            "https" => "https",
            _ => return None,
        };
        // An `@` would let one host pass for another.
        let is_host = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
        let is_sound = !host(&authority).is_empty()
            && authority.chars().all(is_host)
            && path.chars().all(|c| c.is_ascii_graphic())
            && text.len() <= Self::MAX_CHARS;
        let site = format!("{scheme}://{authority}/{path}");
        is_sound.then(|| Self(format!("{}/", site.trim_end_matches('/'))))
    }

    /// Who can open it.
    pub fn reach(&self) -> Reach {
        reach(self.authority())
    }

    /// The host, with its port if it has one.
    pub fn authority(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn host(authority: &str) -> &str {
    let (start, end) = if authority.starts_with('[') { (1, ']') } else { (0, ':') };
    authority[start..].split(end).next().unwrap_or_default()
}

fn reach(authority: &str) -> Reach {
    let host = host(authority);
    let is_private = |ip: Ipv4Addr| ip.is_private() || ip.is_link_local();
    match (host.parse::<IpAddr>(), host.rsplit_once('.').map(|(_, last)| last)) {
        (Ok(ip), _) if ip.is_loopback() || ip.is_unspecified() => Reach::ThisMachine,
        (Ok(IpAddr::V4(ip)), _) if is_private(ip) => Reach::ThisNetwork,
        (Ok(IpAddr::V6(ip)), _) if ip.is_unique_local() || ip.is_unicast_link_local() => {
            Reach::ThisNetwork
        }
        (Ok(_), _) => Reach::Anyone,
        (_, last) if last.unwrap_or(host) == "localhost" => Reach::ThisMachine,
        (_, None | Some("local" | "lan" | "internal")) => Reach::ThisNetwork,
        _ => Reach::Anyone,
    }
}

/// A match on a server. It is written `SITE#join=ID`, and then `&seat=CODE` if it has a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Where the match is.
    pub server: Address,
    /// Which match it is.
    pub id: String,
    /// The code that gets a player their own seat on another device.
    pub transfer: Option<String>,
}

impl Invitation {
    const MARK: &str = "#join=";
    pub(crate) const SEAT_MARK: &str = "&seat=";
    const LONGEST_ID: usize = 64;

    /// Whether the text is meant as one, so that a faulty one gets the right complaint.
    /// A record that quotes one is a record.
    pub fn is_in(text: &str) -> bool {
        Self::is_marked(text, Self::MARK)
    }

    pub(crate) fn is_marked(text: &str, mark: &str) -> bool {
        text.contains(mark) && !text.contains(['"', '{'])
    }

    /// Finds one in a message, whatever stands around it.
    pub fn find(text: &str) -> Option<Self> {
        Self::find_marked(text, Self::MARK)
    }

    /// A tournament's link differs only in its mark.
    pub(crate) fn find_marked(text: &str, mark: &str) -> Option<Self> {
        let (before, after) = text.split_once(mark)?;
        let word = before.rsplit(|c: char| c.is_whitespace() || "<('‘“«".contains(c)).next()?;
        let scheme = ["https://", "http://"].into_iter().filter_map(|it| word.rfind(it)).max();
        let server = Address::parse(&word[scheme.unwrap_or(0)..])?;
        let id = Self::id_at_start(after)?;
        let transfer = match after[id.len()..].strip_prefix(Self::SEAT_MARK) {
            Some(code) => Some(Self::id_at_start(code)?),
            None => None,
        };
        Some(Self { server, id, transfer })
    }

    fn id_at_start(text: &str) -> Option<String> {
        let id = text.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        (1..=Self::LONGEST_ID).contains(&id.len()).then(|| id.to_lowercase())
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.server, Self::MARK, self.id)?;
        self.transfer.iter().try_for_each(|code| write!(f, "{}{code}", Self::SEAT_MARK))
    }
}
