//! What the seeded tests and the fuzz targets both claim about any input.

pub mod claims;
