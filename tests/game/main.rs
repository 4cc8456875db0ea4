//! The real plugins, run headless and played as a user would play them.

mod accessibility;
mod aids;
mod backup;
mod demo;
mod driver;
mod exercises;
mod fit;
mod flags;
mod history;
mod home;
mod input;
mod ladder;
mod layout;
mod matches;
mod moments;
mod monkey;
mod motion;
mod presses;
mod review;
mod saves;
mod screens;
mod scrolling;
mod sharing;
mod strong;
mod two_windows;
mod undo;
