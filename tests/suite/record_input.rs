//! Files as people save them, and what is refused.

use hexad::record::{Format, MAX_COMMENT_BYTES, MAX_TAG_BYTES, Reader, Record};
use hexad::{ErrorKind, Reason};

const CLEAN: &str = "[Rules \"sixmaking\"]\n[White \"Inês\"]\n[Result \"1/2-1/2\"]\n\n1. c3 c4 2. c3-c4:1 {a rook} b2 1/2-1/2\n";
const JSON: &str = r#"{"version":1,"rules":"sixmaking","start":"5/5/5/5/5 w 0-0 -","moves":["c3","c4","c3-c4:1","b2"],"result":"draw","tags":{"White":"Inês"},"comments":{"3":["a rook"]}}"#;

/// Each game's plies, or its error.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |read: hexad::Result<Record>| {
        read.map_or_else(|why| why.to_string(), |it| it.game().ply().to_string())
    };
    Reader::new(bytes.as_ref()).map(describe).collect()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

/// Gives one byte at a time, so that every boundary is met.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let one = buffer.len().min(1);
        self.0.read(&mut buffer[..one])
    }
}

#[test]
fn the_clean_forms_are_what_is_written() {
    let record: Record = CLEAN.parse().unwrap();
    assert_eq!(record.game().outcome().unwrap().reason, Reason::Declared);
    assert_eq!(
        [Format::Text, Format::Json].map(|format| record.to_text(format)),
        [CLEAN.into(), format!("{JSON}\n")]
    );
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean: Record = CLEAN.parse().unwrap();
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(JSON).unwrap())
            .unwrap();
    let forms = [
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', " \t\n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace(' ', "\u{a0}").replace("a\u{a0}rook", "a rook"),
        CLEAN.replace(" \"", " “").replace("\"]", "”]"),
        CLEAN.replace(" \"", " „").replace("\"]", "”]"),
        CLEAN.replace("\"]", "”]"),
        CLEAN.replace("1/2-1/2", "½–½").replace("c3-", "C3−"),
        CLEAN.replace("1. c3 c4 2. ", "1.c3 1…c4 2)"),
        CLEAN.replace("1. c3 c4 2. c3-c4:1", "c3 c4 c3c4"),
        CLEAN.replace(" {a rook} ", "; a rook\n"),
        CLEAN.replace(" {a rook} ", "{a rook}"),
        CLEAN.replace(
            "[Rules \"sixmaking\"]\n[White \"Inês\"]",
            "[ White  \"Inês\" ]\n[rULES\"Six MaKING\"]",
        ),
        CLEAN.replace("[Result \"1/2-1/2\"]", ""),
        format!("{CLEAN}\x1a"),
        format!("```pgn\n{CLEAN}```\n"),
        CLEAN.replace("b2 1/2-1/2", "b2. 1/2-1/2."),
        JSON.replace("draw", "1/2-1/2").replace("\"version\":1,", ""),
        format!("[{JSON}]"),
        format!("\n\n[\n{pretty}\n]\n"),
        pretty,
    ];
    for (form, ending) in
        forms.iter().flat_map(|form| ["\n", "\r\n", "\r"].map(|ending| (form, ending)))
    {
        for bytes in encodings(&form.replace('\n', ending)) {
            assert_eq!(Reader::new(Trickle(&bytes)).single().as_ref(), Ok(&clean), "{form}");
        }
    }
}

#[test]
fn titles_marks_and_foreign_keys_are_kept() {
    let record: Record =
        "[Club] final, 2026\n[Rules \"sixmaking\"]\nc3!? c4 ? * {adjourned}\n; see you"
            .parse()
            .unwrap();
    assert_eq!(
        record.comments().collect::<Vec<_>>(),
        [(0, "[Club] final, 2026"), (2, "adjourned"), (2, "see you")]
    );
    assert_eq!(record.marks().collect::<Vec<_>>(), [(1, "!?"), (2, "?")]);

    let record: Record =
        r#"{"moves":["c3!"],"id":[7],"Rules":"sixmaking","tags":{"Round":3}}"#.parse().unwrap();
    assert_eq!(
        (record.tags().collect::<Vec<_>>(), record.mark(1)),
        (vec![("Round", "3"), ("id", "[7]")], Some("!"))
    );
}

#[test]
fn quotes_and_backslashes_typed_by_hand_read_as_they_look() {
    let record: Record =
        r#"[Rules "sixmaking"][White "Tim "Rook" Ó"][File "C:\new\users"] {a {nested} one} *"#
            .parse()
            .unwrap();
    assert_eq!(
        record.tags().map(|(_, value)| value).collect::<Vec<_>>(),
        [r#"Tim "Rook" Ó"#, r"C:\new\users"]
    );
    assert_eq!(record.comments_at(0), ["a {nested} one"]);
}

#[test]
fn games_are_told_apart_however_they_are_joined() {
    let rules = "[Rules \"sixmaking\"]";
    assert_eq!(
        read(format!(
            "{rules}\nc3\n{rules}\n*{rules} c3 c4 *\nGame 4\n{rules}\n*\n[Event \"x\"]\n{rules}\nc3"
        )),
        ["1", "0", "2", "0", "1"]
    );
    assert_eq!(read(format!("\u{feff}{CLEAN}\u{feff}{CLEAN}")), ["4", "4"]);
    assert_eq!(read(format!("\u{feff}{JSON}\n\u{feff}{JSON}{JSON}\n[{JSON},\n{JSON}]")), ["4"; 5]);
    assert_eq!([read(""), read(" \n"), read("[]")].concat(), [""; 0]);
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_read() {
    let rules = "[Rules \"sixmaking\"]\n";
    let bad_text = [
        format!("{rules}1. c3\nc3 *"),
        format!("{rules}1. c3 (1. c4) *"),
        format!("{rules}1. c3 $1 *"),
        format!("{rules}1. c3 {{open c4 {{closed}} *"),
        format!("{rules}1. c3 * c4"),
        format!("{rules}1. c3 [1. c4] *"),
        format!("{rules}! c3 *"),
        format!("{rules}[Result \"1-0\"]\n1. c3"),
        format!("{rules}[Result \"1-0\"]\n1. c3 *"),
        format!("{rules}[Version \"2\"]\n*"),
        format!("{rules}[Start \"5/5/3,wwwwwb,1/5/5 b 0-1 -\"]\n1-0"),
        format!("{rules}[Start \"5/5\"]\n*"),
        "[White \"Inês\"]\nc3 *".into(),
        "1. c3 c4 *".into(),
        "[Rules \"hatszog\"]\n*".into(),
        "[Rules \"chess\"]\n1. e4 *".into(),
    ];
    let bad_json = [
        "{\"rules\": \"sixmaking\",\n \"moves\": [\"c3\",\n  \"c3\"]}",
        r#"{"version": 2, "rules": {"new": "shape"}}"#,
        r#"{"rules": "sixmaking"}"#,
        r#"{"rules": "sixmaking", "moves": "c3"}"#,
        r#"{"rules": "sixmaking", "moves": [3]}"#,
        r#"{"rules": "sixmaking", "moves": [], "moves": ["c3"]}"#,
        r#"{"rules": "sixmaking", "moves": [], "tags": {"Result": "1-0"}}"#,
        r#"{"rules": "sixmaking", "moves": [], "comments": {"1": ["late"]}}"#,
        r#"{"rules": "sixmaking", "moves": ["c3",]}"#,
        r#"{"rules": "sixmaking", "moves": ["c3","#,
        r#"{"rules": "sixmaking", "moves": ["c"#,
        r#"{"rules": "sixmaking", "moves":"#,
        r#"{"rules": "hatszog", "seed": 7, "moves": []}"#,
        "42",
    ];
    let mut errors = Vec::new();
    for (good, bad) in
        bad_text.iter().map(|bad| (CLEAN, bad.as_str())).chain(bad_json.map(|bad| (JSON, bad)))
    {
        let games = read(format!("{good}\n{bad}\n{good}\n"));
        assert!(
            matches!(&games[..], [first, _, last] if first == "4" && last == "4"),
            "{bad}: {games:?}"
        );
        errors.push(games[1].clone());
    }
    for alone in [
        format!("{CLEAN}Sent from my phone"),
        format!("[{JSON},"),
        "c\x003\x00".into(),
        "Hello".into(),
    ] {
        errors.extend(read(alone).pop());
    }
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_file_cut_off_anywhere_does_not_pass_for_a_resignation() {
    for whole in [CLEAN.trim_end(), JSON] {
        for cut in 0..whole.len() {
            let read = Reader::new(&whole.as_bytes()[..cut]).single();
            assert!(!read.is_ok_and(|record| record.game().outcome().is_some()), "cut at {cut}");
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused_and_the_next_game_is_read() {
    let rules = "[Rules \"sixmaking\"]\n";
    let many_tags: String = (0..2000).map(|number| format!("[T{number} \"\"]\n")).collect();
    for (bad, good) in [
        (format!("{rules}[White \"{}\"]\n*", "x".repeat(MAX_TAG_BYTES)), CLEAN),
        (format!("{rules}{{{}}} *", "x\n".repeat(MAX_COMMENT_BYTES)), CLEAN),
        (format!("{rules}{many_tags}*"), CLEAN),
        (format!("{rules}c3 {} *", "{}".repeat(600_000)), CLEAN),
        (format!("{{\"a\":{}{}}}", "[".repeat(100_000), "]".repeat(100_000)), JSON),
        ("[".repeat(100_000), JSON),
    ] {
        let text = format!("{bad}\n{good}");
        let mut games = Reader::new(text.as_bytes());
        assert_eq!(games.next().unwrap().unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(games.next().unwrap().unwrap().game().ply(), 4);
    }
    let endless = Reader::new(std::io::repeat(b'x')).next().unwrap();
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn no_game_in_json_passes_for_a_comment() {
    assert_eq!(read(format!("```json\n{JSON}\n{JSON}\n```")), ["4", "4"]);

    let curly = JSON.replace('"', "”").replace("{”", "{“");
    assert_eq!(curly.parse::<Record>().unwrap(), JSON.parse().unwrap());

    let refusal = "line 6, game 2: this game is in JSON, but the file is in text: convert it first";
    let typed = "[Rules \"sixmaking\"]\n\n1. c3 c4\n2. c3-c4 b2 *\n\n";
    for json in [JSON, r#"{"id": {}, "Rules": "sixmaking", "moves": []}"#, "{\n \"rules\": 1\n}"] {
        for before in [CLEAN, typed] {
            assert_eq!(read(format!("{before}{json}\n{CLEAN}")), ["4", refusal, "4"]);
        }
    }
    for comment in ["{“Rules” are rules}", "{\"Immortal\": a game}", "{}"] {
        assert_eq!(read(format!("{comment}\n{CLEAN}")), ["4"]);
    }
    assert_eq!(read(r#"{"id": 7, "rules": "sixmaking", "moves": ["a1"]}"#), ["1"]);

    let mut record: Record = CLEAN.parse().unwrap();
    for (ply, comment) in [(0, "\"rules\": 1"), (1, "\n “rules”: 1"), (4, JSON)] {
        record.add_comment(ply, comment).unwrap();
    }
    assert_eq!(record.to_text(Format::Text).parse::<Record>().unwrap(), record);
}

#[test]
fn time_is_linear_in_what_is_left_open() {
    for (piece, good) in [("{\"a\":\n", JSON), ("{[a \"b\"] ", CLEAN), ("{\n[a \"b\"]\n", CLEAN)] {
        let text = format!("{good}\n{}\n{good}", piece.repeat(30_000));
        let games = read(text);
        assert_eq!([games.first(), games.last()], [Some(&"4".into()); 2], "{piece}");
    }
}

#[test]
fn a_game_from_a_pipe_does_not_wait_for_more_input() {
    struct Stalled;
    impl std::io::Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waited");
        }
    }
    for text in [format!("{JSON}\n"), format!("{CLEAN}[Rules \"sixmaking\"]\n")] {
        let mut games = Reader::new(std::io::Read::chain(text.as_bytes(), Stalled));
        assert_eq!(games.next(), Some(CLEAN.parse()));
    }
}

#[test]
fn a_line_of_any_length_may_hold_many_games() {
    let game = format!("[Rules \"sixmaking\"] c3 {{{}}} c4 * ", "x".repeat(9_999));
    assert_eq!(read(game.repeat(2000)), ["2"; 2000]);
}
