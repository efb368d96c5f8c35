//! Nothing in a file changes its game or disappears without a message.

use hexad::record::{Format, Reader, Record};
use hexad::{ErrorKind, Player};
use proptest::prelude::*;

use crate::support::{random_game, seeded};

const RULES: &str = "[Rules \"sixmaking\"]\n";

/// Each game on one line, with `?LINE` for each warning; or `!LINE` for an error.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |read: hexad::Result<Record>| match read {
        Err(error) => format!("!{}", error.location().unwrap().line),
        Ok(record) => {
            let text = record.to_text(Format::Text);
            let is_usual =
                |line: &&str| ["[Rules", "[Start", "[Result"].iter().any(|it| line.starts_with(it));
            let lines = text.lines().filter(|line| !line.is_empty() && !is_usual(line));
            let warnings = record.warnings().iter().map(|it| format!("?{}", it.location.line));
            lines.map(String::from).chain(warnings).collect::<Vec<_>>().join(" ")
        }
    };
    Reader::new(bytes.as_ref()).map(describe).collect()
}

#[test]
fn the_files_that_once_failed_are_read_rightly() {
    let second = "[Round \"2\"] 1. a1 e5 1-0";
    let files: [(&str, &[&str]); 18] = [
        ("black-starts.txt", &["1... b2 2. d4 {[%clk 0:01:00]} c3 *"]),
        (
            "bracket-in-comment.txt",
            &["1. b2 {see \\[the \"red\" notebook], page 2} d4 0-1", "1. a1 e5 1-0"],
        ),
        ("chess-habits.txt", &["1. c3 c4 2. c3-c4:1 b2 0-1"]),
        (
            "comment-below-result.txt",
            &["[Round \"1\"] 1. b2 d4 {lost on time} 0-1", "[Round \"2\"] 1. a1 e5 1/2-1/2"],
        ),
        ("cut-inside-a-move.txt", &["1. a3-b3:2 1-0 ?5"]),
        ("cut-then-appended.txt", &["!1", "[Event \"league\"] [Round \"2\"] 1. a1 e5 1-0"]),
        ("null-tag.jsonl", &["*"]),
        ("passes-left-out.txt", &["1. e5:1 0-1 ?4"]),
        ("percent-line.txt", &["[Round \"1\"] 1. b2 d4 0-1"]),
        ("quote-missing.txt", &["[Event \"open\"] [Site \"Porto\"] 1. b2 d4 0-1 ?1"]),
        ("quoted-in-a-mail.txt", &["[Round \"1\"] 1. b2 d4 0-1", second]),
        ("result-tag-left-open.txt", &["1. b2 d4 1-0"]),
        ("skipped-move.txt", &["1. b2 d4 2. c3 a1 3. e5 1-0 ?3"]),
        ("spaced-result.txt", &["1. b2 d4 0-1"]),
        ("tag-ends-in-backslash.txt", &[r#"[Source "D:\\club\\"] 1. b2 d4 0-1"#]),
        ("title-after-open-game.txt", &["{Game one} 1. b2 d4 * ?3", "{Game two} 1. a1 * ?5"]),
        ("windows-1250.txt", &["[Site \"Gyõr\"] 1. b2 d4 0-1 ?2"]),
        ("zero-width-space.txt", &["1. b2 d4 0-1"]),
    ];
    for (name, games) in files {
        let bytes = std::fs::read(format!("{}/faults/{name}", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(read(bytes.unwrap()), games, "{name}");
    }
}

#[test]
fn the_grammar_is_read_in_silence_and_each_guess_warns() {
    let cases: [(&str, &[&str]); 22] = [
        ("{\u{200b}\"rules\":} *", &["{\u{200b}\"rules\":} *"]),
        ("\x1b[1;32mc3 c4\x1b[0m *", &["1. c3 c4 *"]),
        ("1 c3 c4 2 b2 1:0", &["1. c3 c4 2. b2 1-0"]),
        ("1) c3 1. ... c4 ½ - ½", &["1. c3 c4 1/2-1/2"]),
        ("> c3 {one\n> two} *", &["1. c3 {one two} *"]),
        ("c3 {one\n> two\n% three} *", &["1. c3 {one > two % three} *"]),
        ("c3 *\nA1 league\n@c4 *", &["1. c3 *", "{A1 league} 1. c4 *"]),
        ("c3 *\n\n{next}\n@c4 *", &["1. c3 *", "{next} 1. c4 *"]),
        ("c3 *\n{either}\n@c4 *", &["1. c3 *", "{either} 1. c4 * ?3"]),
        ("c3 c3 *\n{lost}\n\n@c4 *", &["!2", "1. c4 *"]),
        ("c3 *\n# @# 1. c4 *\n@*", &["1. c3 *", "{#} 1. c4 * ?3", "*"]),
        ("c3 *\nthen 1. c4 0-1\n@*", &["1. c3 *", "{then 1. c4 0-1} * ?3"]),
        ("c3\nthen 2. c4 0-1\n@*", &["!3", "*"]),
        ("c3\nWhite thinks\nc4 *", &["!3"]),
        ("c3 {open @c4 {closed} *", &["!2", "1. c4 {closed} *"]),
        ("5. c3 c4 6. b2 *", &["1. c3 c4 2. b2 * ?2"]),
        ("c3! ? *", &["!2"]),
        ("[White Inês]\n[Black \"Rui\nc3 *", &["[White \"Inês\"] [Black \"Rui\"] 1. c3 * ?2 ?3"]),
        ("[White \"a\"]\n[white \"b\"]\n*", &["[white \"b\"] * ?2"]),
        ("[Result \"won\"]\nc3 1-0", &["1. c3 1-0 ?2"]),
        ("[Result \"1-0\"]\n[Result \"0-1\"]\nc3 1-0", &["!3"]),
        ("[Round \"1\"]\n@[Round \"2\"]\n*", &["!1", "[Round \"2\"] *"]),
    ];
    for (text, games) in cases {
        assert_eq!(read(format!("{RULES}{}", text.replace('@', RULES))), games, "{text}");
    }
}

#[test]
fn either_numbering_serves_when_black_starts() {
    for moves in ["1... b2 2. d4 c3 3. a1 *", "1. b2 d4 2. c3 a1 *", "b2 2. d4 2... c3 a1 *"] {
        let text = format!("[Rules \"sixmaking:first=black\"] {moves}");
        assert_eq!(read(text), ["1... b2 2. d4 c3 3. a1 *"]);
    }
    let error = "[Rules \"sixmaking:first=black\"] 1... b2 2. b2 *".parse::<Record>().unwrap_err();
    let at = error.location().unwrap();
    assert_eq!((at.ply, at.move_number, at.player), (Some(2), Some(2), Some(Player::White)));
    assert!(error.to_string().ends_with("(move 2, White)"));
}

#[test]
fn a_forced_pass_is_supplied_and_the_notes_stay_with_their_moves() {
    let start = "5/6/7/8/9/8/7/6/5 w 1,1 5 0";
    let text = format!("[Rules \"hatszog\"] [Start \"{start}\"] 1. e5:1 2. e6:1! {{again}} *");
    let json = format!(
        r#"{{"rules":"hatszog","start":"{start}","moves":["e5:1","e6:1"],"marks":{{"2":"!"}},"comments":{{"2":["again"]}}}}"#
    );
    for file in [text, json] {
        assert_eq!(read(file), ["1. e5:1 pass 2. e6:1! {again} * ?1"]);
    }
}

#[test]
fn a_resignation_before_the_last_passes_is_read_as_it_was_written() {
    let mut record = Record::new(crate::support::game("hatszog", "5/6/7/8/4,w1,4/8/7/6/5 b - 5"));
    record.declare(Some(Player::Black)).unwrap();
    for format in [Format::Text, Format::Json] {
        assert_eq!(read(record.to_text(format)), ["0-1"]);
    }
}

#[test]
fn an_encoding_is_named_or_guessed_line_by_line() {
    let file = |site: &[u8]| [RULES.as_bytes(), b"[Site \"", site, b"\"] *\n"].concat();
    let joined =
        [file("Győr".as_bytes()), file(b"S\xe3o Jo\xe3o"), file("Győr".as_bytes())].concat();
    assert_eq!(
        read(joined),
        ["[Site \"Győr\"] *", "[Site \"São João\"] * ?4", "[Site \"Győr\"] *"]
    );

    for (name, site, warnings) in
        [("latin2", "Győr", 0), ("utf-8", "Gy\u{fffd}r", 1), ("euc-kr", "Gy\u{fffd}r", 1)]
    {
        let bytes = file(b"Gy\xf5r");
        let mut reader = Reader::new(&bytes[..]);
        reader.set_encoding(name).unwrap();
        let record = reader.single().unwrap();
        assert_eq!((record.tag("Site"), record.warnings().len()), (Some(site), warnings), "{name}");
    }
    assert_eq!(
        Reader::new(&b""[..]).set_encoding("klingon").unwrap_err().kind(),
        ErrorKind::Argument
    );
}

#[test]
fn a_binary_file_is_named_as_such() {
    let files: [(&[u8], &str); 5] = [
        (b"\x1f\x8b\x08\x08\x12\x34\x56\x78\x02\x03games", "application/gzip"),
        (b"PK\x03\x04\x14\x00\x00\x00", "application/zip"),
        (b"%PDF-1.7\n", "application/pdf"),
        (b"{\\rtf1\\ansi\n", "application/rtf"),
        (b"\x07\x00\x09", "binary"),
    ];
    for (bytes, kind) in files {
        let errors: Vec<_> = Reader::new(bytes).map(|read| read.unwrap_err().to_string()).collect();
        assert!(matches!(&errors[..], [only] if only.contains(kind)), "{errors:?}");
    }
    assert_eq!(read(format!("BMW cup\n{RULES}*")), ["{BMW cup} *"]);
    assert_eq!(read(r#"{"rules":"sixmaking","moves":[],"a":"%PDF"}"#), ["[a \"%PDF\"] *"]);
}

/// Whatever comes without a warning is one of `whole`, and none is dropped without a message.
fn assert_whole_or_reported(bytes: &[u8], whole: &[Record], begun: usize) {
    let read: Vec<_> = Reader::new(bytes).collect();
    let silent: Vec<_> = read.iter().flatten().filter(|it| it.warnings().is_empty()).collect();
    let text = String::from_utf8_lossy(bytes);
    assert!(silent.iter().all(|record| whole.contains(record)), "{text}\n{read:?}");
    assert!(silent.len() == begun || silent.len() < read.len(), "{text}\n{read:?}");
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
fn every_cut_and_every_join_of_two_cuts_gives_whole_games_or_a_message() {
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
    fn cuts_of_any_file_give_whole_games_or_a_message(
        games in prop::collection::vec((0..8_usize, 0..40_usize, r#"[a-c1 \n\[\]{}"\\;%>*ő“-]{0,12}"#), 1..4),
        cuts in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 40),
    ) {
        let records: Vec<_> = games.iter().map(|(variant, plies, note)| {
            let mut record = Record::new(random_game(hexad_tests::claims::VARIANTS[*variant], 1, *plies));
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
