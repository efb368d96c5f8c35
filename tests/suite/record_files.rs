use std::fs;

use hexad::record::{Format, Reader, Record, Writer};
use hexad::{ErrorKind, MAX_PLIES, Reason};
use hexad_tests::claims::VARIANTS;

use crate::support::{CYCLE, CYCLE_START, cycle_moves, game, opened, played, random_game};

#[test]
fn files_of_many_games_round_trip() {
    let folder = tempfile::tempdir().unwrap();
    let games = (0..)
        .zip(VARIANTS)
        .flat_map(|(seed, rules)| [0, 5, 999].map(|plies| random_game(rules, seed, plies)));
    let records: Vec<_> = games.map(Record::new).collect();
    for name in ["games.txt", "games.JSONL"] {
        let path = folder.path().join(name);
        let mut writer = Writer::create(&path, Format::of_path(&path)).unwrap();
        records.iter().for_each(|record| writer.write(record).unwrap());
        writer.finish().unwrap();
        assert_eq!(fs::read(&path).unwrap()[0], if name == "games.txt" { b'[' } else { b'{' });
        assert_eq!(
            Reader::open(&path).unwrap().collect::<Result<Vec<_>, _>>().as_ref(),
            Ok(&records)
        );
        assert!(Record::load(&path).unwrap_err().to_string().contains("expected one game"));
    }
}

#[test]
fn a_record_restores_the_house_rules_counts() {
    let saved = Record::new(played(game("sixmaking:repetitions=2", CYCLE_START), &CYCLE.join(" ")));
    let loaded = saved.to_text(Format::Text).parse::<Record>().unwrap().into_game();
    assert_eq!(played(loaded, CYCLE[0]).outcome().unwrap().reason, Reason::Repetition);
}

#[test]
fn the_longest_game_can_be_saved_and_loaded() {
    let mut game = game("sixmaking", CYCLE_START);
    cycle_moves().into_iter().cycle().take(MAX_PLIES).for_each(|mv| game.play(mv).unwrap());
    assert_eq!(game.play_text(CYCLE[0]).unwrap_err().kind(), ErrorKind::Limit);
    let record = Record::new(game);
    for format in [Format::Text, Format::Json] {
        assert!(record.to_text(format).parse::<Record>().unwrap() == record);
    }
}

#[test]
fn notes_stay_with_the_moves_that_a_changed_game_keeps() {
    let mut record: Record =
        "[Rules \"sixmaking\"][White \"x\"] {0} c3! {1} c4? {2} *".parse().unwrap();
    record.set_game(opened("sixmaking", "c3 b2"));
    assert_eq!(record, "[Rules \"sixmaking\"][White \"x\"] {0} c3! {1} b2 *".parse().unwrap());
}

#[test]
fn an_unfinished_save_leaves_the_earlier_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    fs::write(&path, "earlier").unwrap();
    let mut writer = Writer::create(&path, Format::Text).unwrap();
    (0..1000).for_each(|_| writer.write(&Record::new(opened("sixmaking", "c3"))).unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
    drop(writer);
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()),
        ("earlier", 1)
    );
}

#[test]
fn a_writer_that_is_not_finished_saves_only_what_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let begun = |moves| {
        let mut writer = Writer::create(&path, Format::Text).unwrap();
        writer.write(&Record::new(opened("sixmaking", moves))).unwrap();
        writer
    };
    begun("a1").discard();
    assert!(!path.exists());
    drop(begun("c3"));
    assert!(begun("c4").close().unwrap_err().to_string().contains("not finished"));
    assert_eq!(Record::load(&path).unwrap().into_game(), opened("sixmaking", "c3"));
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_a_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("game.txt"), folder.path().join("link"));
    fs::write(&file, "earlier").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("game.txt", &link).unwrap();

    let record = Record::new(opened("sixmaking", "c3"));
    record.save(&link, Format::Text).unwrap();
    assert_eq!((link.is_symlink(), Record::load(&file)), (true, Ok(record.clone())));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    for unwritable in [folder.path(), &folder.path().join("missing/game.txt")] {
        assert_eq!(record.save(unwritable, Format::Text).unwrap_err().kind(), ErrorKind::Io);
    }
}
