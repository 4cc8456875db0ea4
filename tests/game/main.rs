//! The real plugins, run headless and played as a user would play them.

mod accessibility;
mod aids;
mod demo;
mod driver;
mod flags;
mod input;
mod layout;
mod matches;
mod monkey;
mod motion;
mod saves;
mod screens;
mod sharing;
mod undo;
