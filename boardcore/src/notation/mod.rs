//! The pieces from which a game builds its notation: tidying typed text, boards, rules strings.

mod board;
mod options;
pub(crate) mod position;
mod text;

pub use board::{read_board, write_board};
pub use options::{RuleOption, RulesText, write_rules};
pub use text::{Fields, MAX_TEXT, number, quote, tidy};
