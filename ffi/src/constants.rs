//! Versions, names, and buffer sizes that always suffice.

use std::ffi::CStr;

use libc::c_char;

use crate::status::name_in;

/// A program built against this header works with any library of the same ABI version that is no
/// older. It is the number in the SONAME.
pub const HEXAD_ABI_VERSION: u32 = 1;

/// A player.
pub const HEXAD_WHITE: i32 = 0;
/// A player.
pub const HEXAD_BLACK: i32 = 1;
/// In place of a player: nobody.
pub const HEXAD_NO_PLAYER: i32 = -1;
/// In place of a cell: none.
pub const HEXAD_NO_CELL: i32 = -1;

/// A kind of game.
pub const HEXAD_GAME_SIXMAKING: i32 = 1;
/// A kind of game.
pub const HEXAD_GAME_HATSZOG: i32 = 2;

/// A result: none yet.
pub const HEXAD_RESULT_RUNNING: i32 = 0;
/// A result: White won.
pub const HEXAD_RESULT_WHITE: i32 = 1;
/// A result: Black won.
pub const HEXAD_RESULT_BLACK: i32 = 2;
/// A result: drawn.
pub const HEXAD_RESULT_DRAW: i32 = 3;

/// A reason: none, since the game runs. More reasons may come.
pub const HEXAD_REASON_NONE: i32 = 0;
/// A king scored the last point needed.
pub const HEXAD_REASON_KING: i32 = 1;
/// The loser had no legal move.
pub const HEXAD_REASON_NO_MOVE: i32 = 2;
/// The winner's remaining dice have the lower sum.
pub const HEXAD_REASON_SUM: i32 = 3;
/// At equal sums, the winner has fewer dice.
pub const HEXAD_REASON_DICE: i32 = 4;
/// The winner holds the lowest number that only one player holds.
pub const HEXAD_REASON_UNIQUE: i32 = 5;
/// No tie-break separates the hands.
pub const HEXAD_REASON_EQUAL: i32 = 6;
/// House rule: one position arose too often.
pub const HEXAD_REASON_REPETITION: i32 = 7;
/// House rule: the plies ran out.
pub const HEXAD_REASON_MOVE_LIMIT: i32 = 8;
/// A resignation, a loss on time or an agreed draw.
pub const HEXAD_REASON_DECLARED: i32 = 9;

/// The legal moves in any position of Six MaKING.
pub const HEXAD_SIXMAKING_MAX_MOVES: usize = 281;
/// The legal moves in any position of Hatszog.
pub const HEXAD_HATSZOG_MAX_MOVES: usize = 8028;
/// The legal moves in any position of either game.
pub const HEXAD_MAX_MOVES: usize = 8028;
/// The cells of any Six MaKING board.
pub const HEXAD_SIXMAKING_MAX_CELLS: usize = 25;
/// The cells of any Hatszog board.
pub const HEXAD_HATSZOG_MAX_CELLS: usize = 91;
/// The bytes of any Six MaKING position, with its NUL.
pub const HEXAD_SIXMAKING_MAX_POSITION_TEXT: usize = 128;
/// The bytes of any Hatszog position, with its NUL.
pub const HEXAD_HATSZOG_MAX_POSITION_TEXT: usize = 256;
/// The bytes of any position of either game, with its NUL.
pub const HEXAD_MAX_POSITION_TEXT: usize = 256;
/// The bytes of any move of either game, with its NUL.
pub const HEXAD_MAX_MOVE_TEXT: usize = 16;
/// The bytes of any canonical rules string of either game, with its NUL.
pub const HEXAD_MAX_RULES_TEXT: usize = 128;
/// The discs in any tower. Play builds 10 at most, but a composed king may hold them all.
pub const HEXAD_MAX_TOWER: usize = 32;
/// The groups in any hand.
pub const HEXAD_MAX_GROUPS: usize = 10;
/// The arrangements of any group.
pub const HEXAD_MAX_ARRANGEMENTS: usize = 24;
/// The changes that any move of either game makes.
pub const HEXAD_MAX_CHANGES: usize = 5;
/// The plies in any game.
pub const HEXAD_MAX_PLIES: usize = 1000000;

const REASONS: [&CStr; 10] = [
    c"none",
    c"king",
    c"no-move",
    c"sum",
    c"dice",
    c"unique",
    c"equal",
    c"repetition",
    c"move-limit",
    c"declared",
];

/// The library's version, such as "0.1.0". It lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The `HEXAD_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_abi_version() -> u32 {
    HEXAD_ABI_VERSION
}

/// A reason's name, such as "no-move", or "unknown". Never NULL, and it lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reason_name(reason: i32) -> *const c_char {
    name_in(&REASONS, reason)
}

#[cfg(test)]
mod tests {
    use hexad::{AnyGame, Reason, hatszog, sixmaking};

    use super::*;

    fn game(rules: &str, position: &str) -> AnyGame {
        AnyGame::from_position(rules.parse().unwrap(), position).unwrap()
    }

    #[test]
    fn reasons_are_numbered_and_named_as_in_rust() {
        for (number, reason) in [
            (HEXAD_REASON_KING, Reason::King),
            (HEXAD_REASON_NO_MOVE, Reason::NoMove),
            (HEXAD_REASON_SUM, Reason::Sum),
            (HEXAD_REASON_DICE, Reason::Dice),
            (HEXAD_REASON_UNIQUE, Reason::Unique),
            (HEXAD_REASON_EQUAL, Reason::Equal),
            (HEXAD_REASON_REPETITION, Reason::Repetition),
            (HEXAD_REASON_MOVE_LIMIT, Reason::MoveLimit),
            (HEXAD_REASON_DECLARED, Reason::Declared),
        ] {
            assert_eq!(number, reason as i32);
            assert_eq!(REASONS[number as usize].to_str(), Ok(reason.name()));
        }
    }

    #[test]
    fn a_lift_is_one_disc_and_one_of_eight_paths() {
        let discs = 2 * usize::from(sixmaking::Rules::STANDARD.discs());
        let squares = game("sixmaking", "5/5/5/5/5 w").cells().len();
        assert_eq!((squares, discs), (HEXAD_SIXMAKING_MAX_CELLS, HEXAD_MAX_TOWER));
        assert_eq!(HEXAD_SIXMAKING_MAX_MOVES, discs * 8 + squares);
        assert_eq!(HEXAD_SIXMAKING_MAX_MOVES, sixmaking::MAX_MOVES);
    }

    /// Dice only take lines away, and nothing in this hand repeats. Standard mode has the lines
    /// through the centre too, but its first move must use them, and later the centre is taken.
    #[test]
    fn the_freest_hatszog_position_has_the_most_moves() {
        let hand = "1234,123,124,12,13,14,1,2,3,4";
        let freest =
            game("hatszog:side=6,mode=advanced", &format!("6/7/8/9/10/11/10/9/8/7/6 w {hand} -"));
        assert_eq!(freest.legal_moves().len(), HEXAD_HATSZOG_MAX_MOVES);
        assert_eq!(freest.cells().len(), HEXAD_HATSZOG_MAX_CELLS);
        assert_eq!([hatszog::MAX_MOVES, HEXAD_MAX_MOVES], [HEXAD_HATSZOG_MAX_MOVES; 2]);
        assert_eq!(hand.split(',').count(), HEXAD_MAX_GROUPS);
        assert_eq!(
            hatszog::Order::Free.arrangements("1234".parse().unwrap()).len(),
            HEXAD_MAX_ARRANGEMENTS
        );

        let longest = freest.legal_moves().iter().map(|mv| mv.to_string().len()).max();
        assert!(longest.max(Some("a1-e5:5".len())) < Some(HEXAD_MAX_MOVE_TEXT));
    }

    /// A cell takes one separator, and an empty one a character at most.
    #[test]
    fn the_longest_texts_fit() {
        let towers = HEXAD_MAX_TOWER + 2 * HEXAD_SIXMAKING_MAX_CELLS + "w 98-99 a1-e5:4".len();
        assert!(towers < HEXAD_SIXMAKING_MAX_POSITION_TEXT);
        // A die takes one character more than an empty cell, or one in a hand.
        let dice = 40 + 2 * HEXAD_HATSZOG_MAX_CELLS + 2 * HEXAD_MAX_GROUPS + "w - - 2".len();
        assert!(
            dice < HEXAD_HATSZOG_MAX_POSITION_TEXT && dice.max(towers) < HEXAD_MAX_POSITION_TEXT
        );

        for longest in [
            "sixmaking:size=4,points=99,first=black,repetitions=99,max_plies=1000000",
            "hatszog:side=6,mode=advanced,order=rolled,first=white",
        ] {
            assert_eq!(longest.parse::<hexad::AnyRules>().unwrap().to_string(), longest);
            assert!(longest.len() < HEXAD_MAX_RULES_TEXT);
        }
        assert_eq!(HEXAD_MAX_PLIES, hexad::MAX_PLIES);
    }

    #[test]
    fn a_removed_king_of_both_colours_makes_the_most_changes() {
        let mut game = game("sixmaking:points=6", "5/5/bw,2,wwbb,1/5/5 b 2-3");
        game.play_text("a3-d3").unwrap();
        assert_eq!(game.changes(0).unwrap().len(), HEXAD_MAX_CHANGES);
        const { assert!(hatszog::Dice::MAX <= HEXAD_MAX_CHANGES) };
    }
}
