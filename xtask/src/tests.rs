//! Forgetting fails loudly: a stale file, a number that C lacks, or a call that a language lacks.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;

use hexad::engine::{Engine, Limit, Value};
use hexad::{ChangeKind, Declaration, MoveKind, Reason};

use crate::header::Header;
use crate::{c_header, ffi, generated};

#[test]
fn the_generated_files_are_current() {
    for (path, text) in generated().unwrap() {
        assert!(fs::read_to_string(ffi(path)).unwrap() == text, "{path}: run `make generate`");
    }
}

#[test]
fn c_numbers_and_names_all_that_rust_does() {
    fn listed<T: Copy + Display>(all: &[T], number: fn(T) -> i64) -> Vec<(String, i64)> {
        all.iter().map(|&it| (it.to_string(), number(it))).collect()
    }
    let header = Header::read(&c_header().unwrap());
    assert_eq!(header.family("REASON"), listed(Reason::ALL, |it| it as i64));
    assert_eq!(header.family("DECLARED"), listed(Declaration::ALL, |it| it as i64));
    assert_eq!(header.family("MOVE"), listed(MoveKind::ALL, |it| it as i64));
    assert_eq!(header.family("CHANGE"), listed(ChangeKind::ALL, |it| it as i64));
    assert_eq!(header.family("LIMIT"), listed(Limit::ALL, |it| it as i64));
    let values = [Value::Unknown, Value::Win, Value::Loss, Value::Draw];
    assert_eq!(header.family("VALUE"), listed(&values, |it| it as i64));
    let defaults = [("threads", Engine::DEFAULT_THREADS), ("mebibytes", Engine::DEFAULT_MEBIBYTES)];
    assert_eq!(header.family("DEFAULT"), defaults.map(|(name, value)| (name.into(), value as i64)));
}

/// The functions that no file in `folder` names after `prefix`.
fn unused(folder: &str, ending: &str, prefix: &str) -> BTreeSet<String> {
    let files = fs::read_dir(ffi(folder)).unwrap().map(|file| file.unwrap().path());
    let is_written =
        |name: &str| name.ends_with(ending) && !name.contains("_abi") && !name.contains(".g.");
    let files = files.filter(|path| is_written(&path.file_name().unwrap().to_string_lossy()));
    let code: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    let words: BTreeSet<_> =
        code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)).collect();
    let names = Header::read(&c_header().unwrap()).functions.into_iter().map(|it| it.head.name);
    names.filter(|name| !words.contains(&*format!("{prefix}{name}"))).collect()
}

/// The functions beyond the core tier.
fn learning() -> BTreeSet<String> {
    let files = ["learning", "batch", "batch_arrays", "batch_rows", "batch_engine"];
    let files = files.map(|name| ffi(&format!("src/{name}.rs")));
    let code = files.map(|path| fs::read_to_string(path).unwrap()).concat();
    code.split("fn hexad_").skip(1).map(|rest| rest.split('(').next().unwrap().into()).collect()
}

fn names(list: &str) -> BTreeSet<String> {
    list.split_whitespace().map(String::from).collect()
}

#[test]
fn python_offers_every_call() {
    let mut lacking = unused("python/hexad", ".py", "lib.");
    lacking.retain(|name| !name.ends_with("_free"));
    // A record is plain data there, cells go by name, and the others have a twin that does more.
    let otherwise = "record_clone record_set_game record_remove_tag record_set_comment record_remove_comment
        record_remove_mark record_load game_format_move game_move_fields game_move_cells last_error_cell
        abi_version game_step limits_set_depth report_move status_name reason_name stop_reset game_kind";
    assert_eq!(lacking, names(otherwise));
}

#[test]
fn cpp_offers_every_core_call() {
    let lacking = &unused("include", ".hpp", "hexad_") - &learning();
    // Each has a twin that takes the game.
    assert_eq!(lacking, names("abi_version move_cell_name move_parts"));
}

#[test]
fn csharp_offers_every_core_call() {
    let mut lacking = &unused("dotnet", ".cs", "Native.") - &learning();
    lacking.retain(|name| !name.ends_with("_free"));
    // A record is plain data there, cells go by name, and the others have a twin that does more.
    let otherwise = "record_clone record_set_game record_remove_tag record_set_comment record_remove_comment
        record_remove_mark record_load record_parse game_format_move game_move_fields game_move_cells
        last_error_cell abi_version limits_set_depth limits_set_stop status_name reason_name stop_reset
        game_kind game_history_from moves_find";
    assert_eq!(lacking, names(otherwise));
}

/// JavaScript is not built on C, so a game's calls are matched by their names.
#[test]
fn javascript_offers_every_core_call_of_a_game() {
    let class = fs::read_to_string(ffi("js/ts/game.ts")).unwrap().to_lowercase();
    let is_offered = |name: &str| {
        let member = name.replace('_', "");
        [" ", "#"].iter().any(|before| {
            ["(", "s("].iter().any(|after| class.contains(&format!("{before}{member}{after}")))
        })
    };
    let core = &unused("js/ts", ".ts", "hexad_") - &learning();
    let of_a_game = core.iter().filter_map(|name| name.strip_prefix("game_"));
    let lacking: BTreeSet<_> =
        of_a_game.filter(|name| !is_offered(name)).map(String::from).collect();
    // These have other names, or belong to a `Move`.
    let otherwise =
        "new even from_position clone declare_by die kind history_from cell_named option_count
        option_number option_text format_move move_cells move_fields";
    assert_eq!(lacking, names(otherwise));
}
