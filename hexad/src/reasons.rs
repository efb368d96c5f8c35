//! Every way in which one of the games here can end.

use core::ffi::CStr;

use crate::Reason;

/// Each with its name for C. A reason's number in the C interface is its place here, from 1.
pub const REASONS: [(Reason, &CStr); 9] = [
    (sixmaking::KING, c"king"),
    (Reason::NoMove, c"no-move"),
    (hatszog::SUM, c"sum"),
    (hatszog::DICE, c"dice"),
    (hatszog::UNIQUE, c"unique"),
    (hatszog::EQUAL, c"equal"),
    (Reason::Repetition, c"repetition"),
    (Reason::MoveLimit, c"move-limit"),
    (Reason::Declared, c"declared"),
];
