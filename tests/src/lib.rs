//! What the seeded tests and the fuzz targets share, and the manual's Rust as doctests.

pub mod claims;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/rust.md")]
#[doc = include_str!("../../docs/engine.md")]
#[doc = include_str!("../../docs/learning.md")]
#[doc = include_str!("../../boardcore/README.md")]
#[doc = include_str!("../../sixmaking/README.md")]
#[doc = include_str!("../../hatszog/README.md")]
#[doc = include_str!("../../engine/README.md")]
#[doc = include_str!("../../hexad/README.md")]
pub struct Manual;
