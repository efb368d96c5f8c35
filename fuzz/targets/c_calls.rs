//! Any sequence of C calls on a game: none panics, and one that fails changes nothing.

#![no_main]

use std::ffi::CString;
use std::mem::MaybeUninit;
use std::ptr;

use hexad_c::status::*;
use hexad_c::{batch::*, board::*, dice::*, engine::*, game::*, learning::*};
use hexad_c::{limits::*, moves::*, record::*, towers::*};
use hexad_tests::claims::VARIANTS;
use libfuzzer_sys::arbitrary::{self, Arbitrary};

#[derive(Arbitrary, Debug)]
enum Call {
    New { variant: u8, seed: u64 },
    FromPosition { variant: u8, text: CString },
    PlayListed(u16),
    PlayValue(u32),
    PlayNearly { index: u16, flipped_bit: u8 },
    PlayText(CString),
    PlayAction(i16),
    PlayFields([i8; 9]),
    Undo,
    Declare { result: i8, by: i8 },
    Transform(i8),
    Look { number: i8, capacity: u8 },
    SaveAndLoad { format: bool, comment: Vec<u8>, ply: u8 },
    ThroughBatch { edit: Option<(u16, u8)> },
    Think { solves: bool, nodes: u8 },
}

/// Calls a function with a place for its result.
fn get<T>(call: impl FnOnce(Option<&mut MaybeUninit<T>>) -> Status) -> Result<T, Status> {
    let mut out = MaybeUninit::uninit();
    check(call(Some(&mut out)))?;
    // SAFETY: a call that succeeds has written its result.
    Ok(unsafe { out.assume_init() })
}

fn check(status: Status) -> Result<(), Status> {
    assert_ne!(status, HEXAD_ERROR_INTERNAL);
    if status == HEXAD_OK { Ok(()) } else { Err(status) }
}

/// Calls a function with a buffer of exactly `capacity`, so that the sanitizer sees any overrun.
fn list<T>(
    capacity: usize,
    call: impl FnOnce(*mut T, usize, Option<&mut MaybeUninit<usize>>) -> Status,
) -> Result<Vec<T>, Status> {
    let mut items = Vec::with_capacity(capacity);
    let count = get(|count| call(items.as_mut_ptr(), capacity, count))?;
    // SAFETY: a call that succeeds has written that many items.
    unsafe { items.set_len(count) };
    Ok(items)
}

fn rules(variant: u8) -> CString {
    CString::new(VARIANTS[usize::from(variant) % VARIANTS.len()]).expect("no NUL")
}

/// Makes one call. It returns a game to go on with if the call made one.
fn perform(game: &mut Game, call: &Call) -> Result<Option<Box<Game>>, Status> {
    // SAFETY: every pointer comes from a live value, with its true length.
    unsafe {
        let listed = |index: u16| {
            let moves =
                list(8028, |at, room, count| hexad_game_legal_moves(Some(game), at, room, count))?;
            Ok::<_, Status>(moves.get(usize::from(index) % moves.len().max(1)).copied())
        };
        let mv = match *call {
            Call::New { variant, seed } => {
                return get(|out| hexad_game_new(rules(variant).as_ptr(), seed, out));
            }
            Call::FromPosition { variant, ref text } => {
                return get(|out| {
                    hexad_game_from_position(rules(variant).as_ptr(), text.as_ptr(), out)
                });
            }
            Call::Transform(by) => {
                return get(|out| hexad_game_transformed(Some(game), by.into(), out));
            }
            Call::Undo => return check(hexad_game_undo(Some(game))).map(|()| None),
            Call::Declare { result, by } => {
                let status = hexad_game_declare_by(Some(game), result.into(), by.into());
                return check(status).map(|()| None);
            }
            Call::Look { number, capacity } => {
                return look(game, number.into(), capacity.into()).map(|()| None);
            }
            Call::SaveAndLoad { format, ref comment, ply } => {
                return save_and_load(game, format.into(), comment, ply.into());
            }
            Call::ThroughBatch { edit } => return through_batch(game, edit),
            Call::PlayListed(index) => listed(index)?.unwrap_or(0),
            Call::PlayValue(value) => value,
            Call::PlayNearly { index, flipped_bit } => {
                listed(index)?.unwrap_or(0) ^ 1 << (flipped_bit % 32)
            }
            Call::PlayText(ref text) => {
                get(|out| hexad_game_parse_move(Some(game), text.as_ptr(), out))?
            }
            Call::PlayAction(action) => {
                get(|out| hexad_game_move_of(Some(game), action.into(), out))?
            }
            Call::PlayFields(numbers) => {
                let [kind, from, to, discs, count, faces @ ..] = numbers.map(i32::from);
                let dice = Group { count, faces };
                let fields = MoveFields { kind, from, to, discs, dice, cell_names: [0; 16] };
                get(|out| hexad_game_build_move(Some(game), Some(&fields), out))?
            }
            Call::Think { solves, nodes } => think(game, solves, nodes.into())?,
        };
        let is_listed =
            list(8028, |at, room, count| hexad_game_legal_moves(Some(game), at, room, count))?
                .contains(&mv);
        let _ = get(|out| hexad_game_move_fields(Some(game), mv, out));
        let _ = get(|out| hexad_game_move_fields(None, mv, out));
        let played = check(hexad_game_play(Some(game), mv));
        assert_eq!(played.is_ok(), is_listed);
        played.map(|()| None)
    }
}

fn look(game: &Game, number: i32, room: usize) -> Result<(), Status> {
    let game = Some(game);
    // SAFETY: `list` passes true lengths, and the one mark is alive.
    unsafe {
        let _ = list(room, |at, room, count| hexad_game_tower(game, number, at, room, count));
        let _ = list(room, |at, room, count| hexad_game_moves_from(game, number, at, room, count));
        let _ = list(room, |at, room, count| hexad_game_hand(game, number, at, room, count));
        let _ =
            list(room, |at, room, count| hexad_game_arrangements(game, number, at, room, count));
        let _ =
            list(room, |at, room, count| hexad_game_moves_for_group(game, number, at, room, count));
        let _ = list(room, |at, room, count| {
            hexad_game_changes(game, number as usize, at, room, count)
        });
        let _ = list(room, |at, room, count| {
            hexad_game_position_at(game, number as usize, at, room, count)
        });
        let _ =
            list(32 * room, |at, room, count| hexad_game_observe(game, number, at, room, count));
        list(32 * room, |at, room, length| {
            hexad_game_diagram(game, number % 3, &number, 1, ptr::null(), at, room, length)
        })
        .map(drop)
    }
}

fn save_and_load(
    game: &Game,
    format: i32,
    comment: &[u8],
    ply: usize,
) -> Result<Option<Box<Game>>, Status> {
    let mut record = get(|out| hexad_record_new(Some(game), out))?;
    // SAFETY: every pointer comes from a live value, with its true length.
    let loaded = unsafe {
        let _ = check(hexad_record_add_comment(
            record.as_deref_mut(),
            ply,
            comment.as_ptr().cast(),
            comment.len(),
        ));
        let text = list(1 << 16, |at, room, length| {
            hexad_record_format(record.as_deref(), format, at, room, length)
        })?;
        get(|out| hexad_record_parse(text.as_ptr(), text.len(), ptr::null(), out))
            .expect("its own record")
    };
    get(|out| hexad_record_game(loaded.as_deref(), out))
}

fn through_batch(game: &Game, edit: Option<(u16, u8)>) -> Result<Option<Box<Game>>, Status> {
    // SAFETY: every pointer comes from a live value, and a text that `list` got ends in a NUL.
    let batch = unsafe {
        let rules = list(128, |at, room, length| hexad_game_rules(Some(game), at, room, length))?;
        let mut batch = get(|out| hexad_batch_new(rules.as_ptr(), 1, 0, out))?;
        check(hexad_batch_set_game(batch.as_deref_mut(), 0, Some(game)))?;
        let mut json = list(1 << 16, |at, room, length| {
            hexad_batch_to_json(batch.as_deref(), at, room, length)
        })?;
        if let Some((at, byte)) = edit {
            let at = usize::from(at) % json.len();
            json[at] = byte as _;
        }
        get(|out| hexad_batch_from_json(json.as_ptr(), out))?
    };
    get(|out| hexad_batch_game(batch.as_deref(), 0, out))
}

fn think(game: &Game, solves: bool, nodes: u64) -> Result<Move, Status> {
    let engine = get(|out| hexad_engine_new(1, 1, out))?;
    let mut limits = get(|out| hexad_limits_new(out))?;
    check(hexad_limits_set_nodes(limits.as_deref_mut(), nodes))?;
    let engine = engine.as_deref().expect("an engine");
    let limits = limits.as_deref().expect("limits");
    // SAFETY: the handles are alive.
    let report = get(|out| unsafe {
        match solves {
            true => hexad_engine_solve(engine, game, limits, out),
            false => hexad_engine_search(engine, game, limits, None, ptr::null_mut(), out),
        }
    })?;
    get(|out| hexad_report_move(report.as_deref(), out))
}

fn state(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = Some(game);
    let result = get(|out| hexad_game_outcome(game, out)).map(|outcome| outcome.result);
    (get(|out| hexad_game_hash(game, out)), get(|out| hexad_game_ply(game, out)), result)
}

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    // SAFETY: the text ends in a NUL.
    let first = get(|out| unsafe { hexad_game_new(c"sixmaking".as_ptr(), 0, out) });
    let mut game = first.ok().flatten().expect("a game");
    for call in &calls {
        let before = state(&game);
        match perform(&mut game, call) {
            Ok(next) => game = next.unwrap_or(game),
            Err(_) => assert_eq!(state(&game), before),
        }
    }
});
