//! A slip, a cut or a join gives the games that were written, or a refusal.

use hexad::record::{Format, Reader, Record};
use hexad::{AnyGame, Player};
use hexad_tests::claims::VARIANTS;
use proptest::prelude::*;

use crate::support::{random_game, seeded};

/// Every text that one wrong, missing, extra or swapped key makes of a word.
fn slips(word: &str) -> Vec<String> {
    let mut all = Vec::new();
    for at in 0..=word.len() {
        let (before, rest) = word.split_at(at);
        let after = rest.get(1..).unwrap_or_default();
        all.push(format!("{before}{after}"));
        if let Some(later) = rest.get(2..) {
            all.push(format!("{before}{}{}{later}", &rest[1..2], &rest[..1]));
        }
        for key in "cvw014 -:;.,*%>/!(){}[]\"\\\n".chars() {
            all.push(format!("{before}{key}{rest}"));
            all.push(format!("{before}{key}{after}"));
        }
    }
    all
}

/// No reader can know that a correct word was meant to be another correct word.
fn is_correct(slip: &str, word: &str, game: &AnyGame) -> bool {
    if word.starts_with('[') {
        let value = slip.strip_prefix("[Start \"").or_else(|| slip.strip_prefix("[Rules \""));
        let value = value.and_then(|it| it.strip_suffix("\"]")).unwrap_or_default();
        return AnyGame::from_position(game.rules(), value).is_ok()
            || value.parse::<hexad::AnyRules>().is_ok();
    }
    let is_word = |part: &str| {
        let part = part.trim_end_matches(['.', '!']);
        part == "*"
            || word.starts_with(&format!("{part}."))
            || part.parse::<hatszog::Move>().is_ok()
            || part.parse::<sixmaking::Move>().is_ok()
            || part.len() > 2 && format!("{part}:1").parse::<sixmaking::Move>().is_ok()
    };
    slip.split([' ', ',', '\n']).all(|part| part.is_empty() || is_word(part))
}

fn assert_no_slip_changes_the_game(words: &[String], gap: &str, game: &AnyGame) {
    let read = |words: &[String]| {
        let sheet = words.join(gap);
        let reader = Reader::new(sheet.as_bytes());
        match words[0].starts_with('[') || words[1].starts_with('[') {
            true => reader.single(),
            false => reader.assuming(game.rules(), Some(&game.start())).single(),
        }
    };
    assert_eq!(read(words).unwrap().game(), game);
    let mut typed = words.to_vec();
    for (index, word) in words.iter().enumerate() {
        for slip in slips(word) {
            typed[index].clone_from(&slip);
            if read(&typed).is_ok_and(|record| record.game() != game) {
                assert!(is_correct(&slip, word, game), "{slip:?} in\n{}", typed.join(gap));
            }
        }
        typed[index].clone_from(word);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn one_slip_in_any_word_gives_the_game_or_a_refusal(
        variant in 0..6_usize,
        seed: u64,
        plies in 4..9_usize,
        [has_tags, is_numbered, is_won] in any::<[bool; 3]>(),
        gap in prop::sample::select(&[" ", "\n", "\n\n"][..]),
    ) {
        let opening = random_game(VARIANTS[variant], seed, 2);
        let mut game = AnyGame::from_position(opening.rules(), &opening.position()).unwrap();
        let mut words = Vec::new();
        if has_tags {
            words.push(format!("[Rules \"{}\"]", game.rules()));
            words.insert(plies % 2, format!("[Start \"{}\"]", game.start()));
        }
        let whole = random_game(VARIANTS[variant], seed, 2 + plies);
        // Without a forced pass, it is still the same game.
        for mv in whole.history().skip(2).take_while(|mv| mv.to_string() != "pass") {
            words.push(match is_numbered && game.ply().is_multiple_of(2) {
                true => format!("{}. {mv}", game.ply() / 2 + 1),
                false => mv.to_string(),
            });
            game.play(mv).unwrap();
        }
        prop_assume!(game.ply() >= 4);
        let is_won = is_won && game.parse_move("pass").is_err();
        if is_won && game.declare(Some(Player::White)).is_ok() {
            words.push("1-0".into());
        }
        assert_no_slip_changes_the_game(&words, gap, &game);
    }
}

/// Whatever is read is one of `whole`, and none is dropped without a refusal.
fn assert_whole_or_reported(bytes: &[u8], whole: &[Record], begun: usize) {
    let read: Vec<_> = Reader::new(bytes).collect();
    let games: Vec<_> = read.iter().flatten().collect();
    let text = String::from_utf8_lossy(bytes);
    assert!(games.iter().all(|record| whole.contains(record)), "{text}\n{read:?}");
    assert!(games.len() == begun || games.len() < read.len(), "{text}\n{read:?}");
}

/// The file of `records`, and for each of its lengths the games that it has begun.
fn file_of(records: &[Record], format: Format) -> (Vec<u8>, Vec<usize>) {
    let (mut bytes, mut begun) = (Vec::new(), vec![0]);
    for (count, record) in (1..).zip(records) {
        bytes.extend(
            record.to_text(format).bytes().chain((format == Format::Text).then_some(b'\n')),
        );
        begun.resize(bytes.len() + 1, count);
    }
    (bytes, begun)
}

#[test]
fn every_cut_and_every_join_of_two_cuts_gives_whole_games_or_a_refusal() {
    let text = "[Rules \"sixmaking\"][Start \"5/5/bw,bwbw,3/5/5 w\"][Site \"Győr]\"] a3-b3:1! {x {y}} e1 e5 1-0
        [Rules \"sixmaking\"] c3 1/2-1/2";
    let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    for format in [Format::Text, Format::Json] {
        let (bytes, begun) = file_of(&records, format);
        for first in 0..=bytes.len() {
            for second in 0..=bytes.len() {
                let joined = [&bytes[..first], &bytes[..second]].concat();
                assert_whole_or_reported(&joined, &records, begun[first] + begun[second]);
            }
            let after_a_stub = Reader::new(&[&bytes[..first], &bytes].concat()[..]).last();
            assert_eq!(after_a_stub, Some(Ok(records[1].clone())), "cut at {first}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cuts_of_any_file_give_whole_games_or_a_refusal(
        games in prop::collection::vec((0..8_usize, 0..40_usize, r#"[a-c1 \n\[\]{}"\\;%>*ő“-]{0,12}"#), 1..4),
        cuts in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 40),
    ) {
        let records: Vec<_> = games.iter().map(|(variant, plies, note)| {
            let mut record = Record::new(random_game(VARIANTS[*variant], 1, *plies));
            record.set_tag("Site", note).unwrap();
            record.add_comment(record.game().ply() / 2, note).unwrap();
            let _ = record.declare(Some(Player::BOTH[plies % 2]));
            record
        }).collect();
        for format in [Format::Text, Format::Json] {
            let (bytes, begun) = file_of(&records, format);
            for [first, second] in cuts.iter().map(|cut| cut.map(|it| it.index(bytes.len() + 1))) {
                assert_whole_or_reported(&bytes[..first], &records, begun[first]);
                let joined = [&bytes[..first], &bytes[..second]].concat();
                assert_whole_or_reported(&joined, &records, begun[first] + begun[second]);
            }
        }
    }
}
