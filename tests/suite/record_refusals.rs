//! Nothing in a file changes its game or disappears without a message.

use hexad::record::{Format, Reader, Record};
use hexad::{ErrorKind, Player};

const RULES: &str = "[Rules \"sixmaking\"]\n";

/// Each game on one line, with `?LINE` for each warning; or `!LINE RULE` for an error.
fn describe(reader: Reader<&[u8]>) -> Vec<String> {
    let describe = |read: hexad::Result<Record>| match read {
        Err(error) => {
            format!("!{} {}", error.location().unwrap().line, error.refusal().unwrap().rule)
        }
        Ok(record) => {
            let text = record.to_text(Format::Text);
            let is_usual =
                |line: &&str| ["[Rules", "[Start", "[Result"].iter().any(|it| line.starts_with(it));
            let lines = text.lines().filter(|line| !line.is_empty() && !is_usual(line));
            let warnings = record.warnings().iter().map(|it| format!("?{}", it.location.line));
            lines.map(String::from).chain(warnings).collect::<Vec<_>>().join(" ")
        }
    };
    reader.map(describe).collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    describe(Reader::new(bytes.as_ref()))
}

fn without_tags(bytes: &[u8]) -> Reader<&[u8]> {
    Reader::new(bytes).assuming("sixmaking".parse().unwrap(), None)
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_files_that_once_failed_are_read_rightly() {
    let second = "[Round \"2\"] 1. a1 e5 1-0";
    let files: &[(&str, &[&str])] = &[
        ("black-starts.txt", &["1... b2 2. d4 {[%clk 0:01:00]} c3 *"]),
        (
            "bracket-in-comment.txt",
            &["1. b2 {see \\[the \"red\" notebook], page 2} d4 0-1", "1. a1 e5 1-0"],
        ),
        ("chess-habits.txt", &["1. c3 c4 2. c3-c4:1 b2 0-1"]),
        ("colours-written-out.txt", &["!1 not-a-move"]),
        (
            "comment-below-result.txt",
            &["[Round \"1\"] 1. b2 d4 {lost on time} 0-1", "[Round \"2\"] 1. a1 e5 1/2-1/2"],
        ),
        ("cut-after-saving.txt", &["!4 cut-off"]),
        ("cut-inside-a-move.txt", &["!5 cut-off"]),
        ("cut-then-appended.txt", &["!1 cut-off", "[Event \"league\"] [Round \"2\"] 1. a1 e5 1-0"]),
        ("first-moves-missing.txt", &["!3 wrong-number"]),
        ("json-without-indent.json", &["[Event \"Club night\"] 1. c3 *"]),
        ("not-utf-8.txt", &["!2 not-text"]),
        ("null-tag.jsonl", &["*"]),
        ("passes-left-out.txt", &["!4 wrong-result"]),
        ("pasted-from-chat.txt", &["1. c3 c4 2. b2 *"]),
        ("percent-line.txt", &["[Round \"1\"] {exported twice} 1. b2 d4 0-1"]),
        ("percent-notes.txt", &["{bring the clock} 1. c3 c4 {2. d4 was better} *"]),
        ("quote-missing.txt", &["[Event \"open\"] [Site \"Porto\"] 1. b2 d4 0-1 ?1"]),
        ("quoted-in-a-mail.txt", &["[Round \"1\"] 1. b2 d4 0-1", second]),
        ("result-tag-left-open.txt", &["1. b2 d4 1-0"]),
        ("skipped-move.txt", &["!3 wrong-number"]),
        ("space-for-colon.txt", &["!3 wrong-number"]),
        ("spaced-result.txt", &["1. b2 d4 0-1"]),
        ("start-in-fen-tag.txt", &["1... b2 2. d4 *"]),
        ("tag-ends-in-backslash.txt", &[r#"[Source "D:\\club\\"] 1. b2 d4 0-1"#]),
        ("title-after-open-game.txt", &["{Game one} 1. b2 d4 *", "{Game two} 1. a1 *"]),
        ("typo-in-first-line.txt", &["!1 not-a-move"]),
        ("zero-width-space.txt", &["1. b2 d4 0-1"]),
    ];
    for (name, games) in files {
        assert_eq!(describe(without_tags(&file(name))), *games, "{name}");
    }
}

#[test]
fn a_refusal_names_the_word_and_offers_only_the_moves_that_are_certain() {
    for (name, word, plies) in [
        ("typo-in-first-line.txt", "v4", 1),
        ("colours-written-out.txt", "White", 0),
        ("space-for-colon.txt", "\"1\"", 5),
        ("cut-after-saving.txt", "cut off", 4),
        ("first-moves-missing.txt", "\"2.\"", 0),
    ] {
        let error = without_tags(&file(name)).single().unwrap_err();
        assert!(error.to_string().contains(word), "{error}");
        assert!(error.location().unwrap().move_number.is_some(), "{error}");
        assert_eq!(error.good_part().unwrap().game().ply(), plies, "{name}");
    }
}

#[test]
fn what_has_one_meaning_is_read_and_the_rest_is_refused() {
    let cases: &[(&str, &[&str])] = &[
        ("{\u{200b}\"rules\":} *", &["{\u{200b}\"rules\":} *"]),
        ("\x1b[1;32mc3 c4\x1b[0m *", &["1. c3 c4 *"]),
        ("1 c3 c4 2 b2 1:0", &["1. c3 c4 2. b2 1-0"]),
        ("1) c3 1. ... c4 ½ - ½", &["1. c3 c4 1/2-1/2"]),
        ("1. c3 c4 2.", &["1. c3 c4 *"]),
        ("> c3 {one\n> two} *", &["1. c3 {one two} *"]),
        ("c3 {one\n> two\n% three} *", &["1. c3 {one > two % three} *"]),
        ("c3 *\nU12 league\n@c4 *", &["1. c3 *", "{U12 league} 1. c4 *"]),
        ("c3 *\nA1 league\n@c4 *", &["1. c3 *", "!3 missing-tag", "1. c4 *"]),
        ("c3 *\n\n{next}\n@c4 *", &["1. c3 *", "{next} 1. c4 *"]),
        ("c3\n\n{next}\n@c4 *", &["1. c3 *", "{next} 1. c4 *"]),
        ("c3 *\n{either}\n@c4 *", &["1. c3 *", "{either} 1. c4 * ?3"]),
        ("c3 *\n\n{neither}\n\n@c4 *", &["1. c3 *", "{neither} 1. c4 * ?4"]),
        ("c3 c3 *\n{lost}\n\n@c4 *", &["!2 occupied", "1. c4 *"]),
        ("c3 c3 *\n\n{kept}\n@c4 *", &["!2 occupied", "{kept} 1. c4 *"]),
        ("c3\nthen 2. c4 0-1\n@*", &["!3 not-a-move", "*"]),
        ("c3\n\nWhite resigns 0-1\n@*", &["!4 not-a-move", "*"]),
        ("c3\n\nWhite thinks\nc4 *", &["!4 not-a-move"]),
        ("c3 {open @c4 {closed} *", &["!2 bad-note", "1. c4 {closed} *"]),
        ("c3 {see [Rules \"x\"] there} *", &["1. c3 {see \\[Rules \"x\"] there} * ?2"]),
        ("c3 c4 c3-c4;1 b2 *", &["!2 bad-note"]),
        ("c3; c4; b2", &["!2 bad-note"]),
        ("c3 ; d4 is better\n; 1... c4\n*", &["1. c3 {d4 is better} {1... c4} *"]),
        ("1... c3 *", &["!2 wrong-number"]),
        ("c3 c4 2", &["!2 wrong-number"]),
        ("c3! ? *", &["!2 bad-note"]),
        ("", &["!1 cut-off"]),
        ("[White Inês]\n[Black \"Rui\nc3 *", &["[White \"Inês\"] [Black \"Rui\"] 1. c3 * ?2 ?3"]),
        ("[White \"a\"]\n[white \"b\"]\n*", &["[white \"b\"] * ?3"]),
        ("[Result \"won\"]\nc3 1-0", &["1. c3 1-0 ?2"]),
        ("[Result \"1-0\"]\n[Result \"0-1\"]\nc3 1-0", &["!3 bad-tag"]),
        ("[Round \"1\"]\n@[Round \"2\"]\n*", &["!1 cut-off", "[Round \"2\"] *"]),
        ("[Start 5/5/2,w,2/5/5 b]\nb2 *", &["!2 bad-tag"]),
        ("[Position \"5/5/2,w,2/5/5 b\"]\nb2 *", &["!2 missing-tag"]),
        ("[FEN \"startpos\"]\nb2 *", &["[FEN \"startpos\"] 1. b2 *"]),
        (
            "[FEN \"5/5/2,w,2/5/5 w\"] [Result \"*\"] 1. c4 d4 2. c3-c4 *",
            &["1. c4 d4 2. c3-c4:1 *"],
        ),
        ("[FEN \"5/5/2,w,2/5/5 b\"]\n[Result \"*\"]\n1... b2 *", &["1... b2 *"]),
    ];
    for (text, games) in cases {
        assert_eq!(read(format!("{RULES}{}", text.replace('@', RULES))), *games, "{text}");
    }
}

#[test]
fn a_sheet_without_tags_may_have_a_title_that_is_plainly_no_move() {
    for title in ["Club night", "2026-12-29", "Round 3: Anna - Bea", "-----", "決勝"] {
        let read = describe(without_tags(format!("{title}\nc3 c4").as_bytes()));
        assert_eq!(read, [format!("{{{title}}} 1. c3 c4 *")]);
    }
    for line in ["ce", "3c", "1. 4d:3", "Opening: b2", "From 5/5/2,w,2/5/5 w"] {
        assert!(without_tags(format!("{line}\nc3 c4").as_bytes()).single().is_err(), "{line}");
    }
    let games = describe(without_tags(b"c3 c3 *\nc4 1-0\n\nThird\nb2"));
    assert_eq!(games, ["!1 occupied", "1. c4 1-0", "{Third} 1. b2 *"]);
}

#[test]
fn a_position_in_a_saved_games_own_tag_is_only_a_note() {
    let as_released =
        format!("{RULES}[FEN \"5/5/2,w,2/5/5 b 0-0 -\"]\n[Result \"*\"]\n\n1. c3 *\n");
    let record: Record = as_released.parse().unwrap();
    assert_eq!(record.tag("FEN"), Some(&*record.game().position()));
    assert_eq!(record.warnings(), []);
    assert!(record.to_text(Format::Text).contains("[Start \"5/5/5/5/5 w 0-0 -\"]"));
}

#[test]
fn a_noted_position_that_could_be_the_start_gives_a_warning() {
    for (name, value) in [
        ("FEN", "5/5/2,w,2/5/5 w"),
        ("Diagram", "5/5/2,w,2/5/5 w"),
        ("FEN", "5/5/2,w,2/5/5"),
        ("FEN", "5/5/2w2/5/5 w"),
        ("FEN", "5/5/2,w,3/5/5 w"),
        ("FEN", "4/4/1,w,2/4 w"),
    ] {
        let text = format!("{RULES}[{name} \"{value}\"]\n[Result \"*\"]\n\n1. a1 *\n");
        let record: Record = text.parse().unwrap();
        assert_eq!(record.game().start(), "5/5/5/5/5 w 0-0 -");
        let [warning] = record.warnings() else { panic!("{:?}", record.warnings()) };
        assert_eq!(warning.location.line, 2);
        assert!(warning.to_string().contains("name its tag Start"));

        let saved_again: Record = record.to_text(Format::Text).parse().unwrap();
        assert_eq!(saved_again.warnings(), []);
    }
    let passed = format!("{RULES}[Diagram \"5/5/2,w,2/5/5 b\"]\n[Result \"*\"]\n\n1. c3 c4 *\n");
    assert_eq!(passed.parse::<Record>().unwrap().warnings(), []);
}

#[test]
fn a_second_game_is_refused_on_its_own_line() {
    let json = r#"{"rules": "sixmaking", "moves": []}"#;
    let text = "[Rules \"sixmaking\"] c3 *";
    for (input, line) in [
        (format!("{json}\n{json}\n{json}\n"), 2),
        (format!("[\r\n{json},\r\n\r\n{json}\r\n]"), 4),
        (format!("{text}\n{text}\n{text}\n"), 2),
        (format!("{text}\n\n\nA title\n\n{text}\n"), 4),
    ] {
        let error = input.parse::<Record>().unwrap_err();
        assert_eq!(error.refusal().unwrap().rule, "not-one-game");
        assert_eq!(error.location().map(|at| (at.line, at.game)), Some((line, 2)), "{input}");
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
        assert_eq!(read(file), ["1. e5:1 pass 2. e6:1! {again} *"]);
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
fn a_typed_result_is_that_of_the_passes_that_remain() {
    let text = "[Rules \"hatszog\"] [Start \"5/6/7/8/9/8/7/6/5 w 1 5 0\"] 1. e5:1 1-0";
    assert_eq!(read(text), ["1. e5:1 pass 2. pass 1-0"]);
}

#[test]
fn bytes_that_are_not_text_cost_only_their_own_game() {
    let text = |site: &[u8]| [RULES.as_bytes(), b"[Site \"", site, b"\"] *\n"].concat();
    let json =
        |site: &[u8]| [br#"{"rules":"sixmaking","moves":[],"Site":""#, site, b"\"}\n"].concat();
    let sites = ["Győr".as_bytes(), b"Gy\xf5r", "Győr".as_bytes()];
    let good = "[Site \"Győr\"] *";
    assert_eq!(read(sites.map(text).concat()), [good, "!4 not-text", good]);
    assert_eq!(read(sites.map(json).concat()), [good, "!2 not-text", good]);
    assert_eq!(read([b"Gy\xf5r\n", &text(b"")[..]].concat()), ["!1 not-text"]);

    let bytes = text(b"Gy\xf5r");
    for (name, game) in [("latin2", good), ("utf-8", "!2 not-text"), ("euc-kr", "!2 not-text")] {
        let mut reader = Reader::new(&bytes[..]);
        reader.set_encoding(name).unwrap();
        assert_eq!(describe(reader), [game], "{name}");
    }
    let unknown = Reader::new(&b""[..]).set_encoding("klingon").unwrap_err();
    assert_eq!(unknown.kind(), ErrorKind::Argument);
    for binary in [&b"\x1f\x8b\x08\x08\x12\x34games"[..], b"PK\x03\x04\x14\x00", b"c\x003\x00"] {
        assert_eq!(read(binary), ["!1 not-text"]);
    }
}
