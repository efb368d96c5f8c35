//! The header's buffer sizes, against the rules.

use hexad::{AnyGame, hatszog, sixmaking};

use crate::constants::*;

fn game(rules: &str, position: &str) -> AnyGame {
    AnyGame::from_position(rules.parse().unwrap(), position).unwrap()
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
    assert!(dice < HEXAD_HATSZOG_MAX_POSITION_TEXT && dice.max(towers) < HEXAD_MAX_POSITION_TEXT);

    for longest in [
        "sixmaking:size=4,points=99,first=black,repetitions=99,max_plies=1000000",
        "hatszog:side=6,mode=advanced,order=rolled,first=white,komi=-99",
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
