//! The fuzz targets' claims, on seeded input that is nearly right.

use hexad::record::{Format, Record};
use hexad_tests::claims::{self, VARIANTS};
use proptest::prelude::*;

use crate::support::{random_game, seeded};

const AWKWARD: &str = r#"([\[\]{}"“”\\;()!?*,:/=. \t\r\n\x00\x1a\x1b\u{85}\u{a0}\u{feff}\u{2028}ö½–-]|[0-9a-kuw]|\\u000a|\[A "|"rules":|\PC){0,4}"#;

/// Up to three places at which to cut a few characters and put others.
fn edits() -> impl Strategy<Value = Vec<(prop::sample::Index, usize, String)>> {
    prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, AWKWARD), 0..4)
}

fn edited(text: &str, edits: &[(prop::sample::Index, usize, String)]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (place, cut, put) in edits {
        let start = place.index(letters.len() + 1);
        letters.splice(start..(start + cut).min(letters.len()), put.chars());
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn rules_positions_and_moves(choice: u8, edits in edits()) {
        let game = random_game(VARIANTS[usize::from(choice % 8)], 1, usize::from(choice / 8));
        claims::rules(&edited(&game.rules().to_string(), &edits));
        claims::position(choice, &edited(&game.position(), &edits));
        claims::typed_move(choice, &edited(&game.history().last().map_or("pass".into(), |mv| mv.to_string()), &edits));
    }

    #[test]
    fn records(choice: u8, is_json: bool, edits in edits()) {
        let mut record = Record::new(random_game(VARIANTS[usize::from(choice % 8)], 1, 3));
        record.set_tag("White", "Inês").unwrap();
        record.add_comment(1, "two\nlines").unwrap();
        let text = record.to_text(if is_json { Format::Json } else { Format::Text });
        claims::records(edited(&text.repeat(2), &edits).as_bytes());
    }

    #[test]
    fn any_text_survives_as_a_note(pieces in prop::collection::vec(AWKWARD, 0..4)) {
        claims::notes(&pieces.concat());
    }
}
