//! The real plugins, run headless and played as a user would play them.

mod accessibility;
mod aids;
mod demo;
mod driver;
mod exercises;
mod flags;
mod history;
mod input;
mod layout;
mod matches;
mod monkey;
mod motion;
mod review;
mod saves;
mod screens;
mod sharing;
mod strong;
mod undo;
