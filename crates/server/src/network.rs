//! The addresses at which other devices reach this server.

use std::net::{IpAddr, SocketAddr};

use mancala_referee::live::Address;

/// The names of interfaces that lead to containers and virtual machines, not to a room's devices.
const VIRTUAL: [&str; 8] = ["docker", "br-", "bridge", "virbr", "veth", "vmnet", "vmware", "vbox"];

/// Where the server listens.
#[derive(Clone, Copy)]
pub struct Site(pub SocketAddr);

impl Site {
    /// The likeliest first, and none unless it listens on every network. It asks the system each
    /// time, since a laptop moves between networks. It sends nothing, so it needs no internet.
    pub fn addresses(self) -> Vec<Address> {
        if !self.0.ip().is_unspecified() {
            return Vec::new();
        }
        let mut found = if_addrs::get_if_addrs().unwrap_or_default();
        found.retain(|it| it.is_oper_up() && !it.is_loopback() && it.ip().is_ipv4());
        found.sort_by_key(|it| {
            let is_virtual = VIRTUAL.iter().any(|start| it.name.to_lowercase().starts_with(start));
            let is_private = matches!(it.ip(), IpAddr::V4(ip) if ip.is_private());
            (is_virtual, it.is_p2p(), !is_private)
        });
        let address = |ip| Address::parse(&format!("http://{ip}:{}", self.0.port()));
        found.iter().filter_map(|it| address(it.ip())).collect()
    }
}
