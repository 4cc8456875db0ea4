//! The real server, on a free port of this machine.

mod backups;
mod bot;
mod client;
mod clocks;
mod durability;
mod hidden_choice;
mod limits;
mod manual_clock;
mod offers;
mod play;
mod program;
#[cfg(target_os = "linux")]
mod proxies;
mod setups;
mod site;
mod starting;
mod transfers;
