//! The real server, on a free port of this machine.

mod backups;
mod bot;
mod class;
mod client;
mod clocks;
mod durability;
mod hidden_choice;
mod limits;
mod lobby;
mod manual_clock;
mod offers;
mod operator;
mod play;
mod program;
#[cfg(target_os = "linux")]
mod proxies;
mod setups;
mod site;
mod starting;
mod tournaments;
mod transfers;
