//! What the seeded tests and the fuzz targets share, and the manual's Rust as doctests.

pub mod claims;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/rust.md")]
#[doc = include_str!("../../docs/engine.md")]
#[doc = include_str!("../../docs/learning.md")]
pub struct Manual;
