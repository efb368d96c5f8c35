//! The tests that cross crates, as one program so that they link once.

mod analysis;
mod batch;
mod breakthrough;
mod client;
mod coach;
mod conformance;
mod deals;
mod diagrams;
mod engine;
mod futures;
mod geometry;
mod hostile_input;
mod learning;
mod limits;
mod messages;
mod naive;
mod planted_faults;
mod record_damage;
mod record_files;
mod record_input;
mod record_refusals;
mod released;
mod rules;
mod stopped_search;
mod support;
mod vectors;
