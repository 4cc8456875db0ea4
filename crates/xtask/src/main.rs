//! Placeholder
fn main(){}