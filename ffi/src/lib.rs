//! The C interface. It translates, and decides nothing. `include/hexad.h` is generated from it.
//!
//! Handles and single results cross as `Option<&T>`, which is a pointer that may be NULL. Text and
//! arrays cross as raw pointers, so their functions are `unsafe`, all under one contract: text is
//! NULL or ends in a NUL, and an array is NULL or has the length passed beside it.

#![allow(unsafe_code)]
#![allow(clippy::missing_safety_doc, reason = "the contract is above, and in the header")]

// In the header's order.
pub mod status;

pub mod last_error;

pub mod constants;

pub mod library;

pub mod game;

pub mod options;

pub mod board;

pub mod moves;

pub mod towers;

pub mod dice;

pub mod record;

pub mod record_files;

#[cfg(feature = "engine")]
pub mod limits;

#[cfg(feature = "engine")]
pub mod engine;

#[cfg(feature = "engine")]
pub mod review;

pub mod learning;

#[cfg(feature = "batch")]
pub mod batch;

#[cfg(feature = "batch")]
pub mod batch_arrays;

#[cfg(feature = "batch")]
pub mod batch_rows;

#[cfg(all(feature = "batch", feature = "engine"))]
pub mod batch_engine;

#[cfg(test)]
mod layout;
mod marshal;
#[cfg(test)]
mod sizes;
