//! Each function panics if the input shows a fault. Refusing the input is never one.

use hexad::record::{Format, Reader, Record};
use hexad::{AnyGame, AnyRules, Rng};

/// Every board and every way to play on it.
pub const VARIANTS: [&str; 8] = [
    "sixmaking",
    "sixmaking:size=4",
    "sixmaking:points=2,repetitions=2",
    "hatszog",
    "hatszog:mode=advanced",
    "hatszog:order=rolled",
    "hatszog:side=4",
    "hatszog:side=6,mode=advanced,order=rolled",
];

fn variant(choice: u8) -> AnyRules {
    VARIANTS[usize::from(choice) % VARIANTS.len()].parse().expect("a valid variant")
}

fn assert_printable(error: &impl ToString) {
    let message = error.to_string();
    assert!(!message.contains(char::is_control) && message.len() < 4000, "{message:?}");
}

/// A rules string that is accepted has a canonical form, which reads as the same rules.
pub fn rules(text: &str) {
    match text.parse::<AnyRules>() {
        Ok(rules) => assert_eq!(rules.to_string().parse(), Ok(rules)),
        Err(error) => assert_printable(&error),
    }
}

/// A position that is accepted round-trips, and so does every position one move on.
pub fn position(choice: u8, text: &str) {
    let rules = variant(choice);
    let mut game = match AnyGame::from_position(rules, text) {
        Ok(game) => game,
        Err(error) => return assert_printable(&error),
    };
    assert_eq!(AnyGame::from_position(rules, &game.position()).as_ref(), Ok(&game));
    assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
    assert!(game.to_string().contains("White"));
    for mv in game.legal_moves().into_iter().take(64) {
        game.play(mv).expect("a listed move");
        let again = AnyGame::from_position(rules, &game.position()).expect("a position reached");
        assert_eq!(again.stable_hash(), game.stable_hash());
        game.undo();
    }
}

/// A move that is accepted is listed, and one that is refused changes nothing.
pub fn typed_move(choice: u8, text: &str) {
    let (mut game, mut rng) = (AnyGame::new(variant(choice), 1), Rng::new(1));
    for _ in 0..choice / 8 {
        game.random_move(&mut rng).into_iter().for_each(|mv| game.play(mv).expect("a legal move"));
    }
    let before = game.clone();
    match game.play_text(text) {
        Ok(mv) => {
            assert!(before.legal_moves().contains(&mv));
            assert_eq!(before.parse_move(&mv.to_string()), Ok(mv));
        }
        Err(error) => {
            assert_printable(&error);
            assert_eq!(game, before);
        }
    }
}

/// Reading ends, every refusal says where, and every game read survives both formats.
pub fn records(bytes: &[u8]) {
    for (index, read) in Reader::new(bytes).enumerate() {
        assert!(index <= bytes.len(), "the reader makes no progress");
        match read {
            Ok(record) => {
                record.warnings().iter().for_each(assert_printable);
                round_trip(&record);
            }
            Err(error) => {
                assert_printable(&error);
                assert_eq!(error.location().map(|at| at.game), Some(index as u64 + 1));
            }
        }
    }
}

/// Any text survives as a tag's value and as a comment, and as a name if it is accepted as one.
pub fn notes(text: &str) {
    let mut record = Record::new(AnyGame::new(variant(0), 0));
    if record.set_tag("White", text).and_then(|()| record.add_comment(0, text)).is_ok() {
        let _ = record.set_tag(text, "value");
        round_trip(&record);
    }
}

fn round_trip(record: &Record) {
    for format in [Format::Text, Format::Json] {
        let text = record.to_text(format);
        assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
        let again = text.parse::<Record>();
        assert_eq!(again.as_ref().map(|it| (it, it.warnings())), Ok((record, &[][..])), "{text}");
    }
}
