//! Rules and guarantees that the vectors do not reach.

use boardcore::{Notation as _, Position as _};
use hexad::count::{self, Starts};
use hexad::{AnyGame, AnyMove, Change, ErrorKind, MoveFields, Player, Reason, Undone};

use crate::support::{CYCLE, CYCLE_START, game, opened, played, random_game};

#[test]
fn positions_are_small() {
    const { assert!(size_of::<sixmaking::Position>() <= 128 && size_of::<hatszog::Position>() <= 256) };
}

#[test]
fn a_board_full_of_pawns_lists_every_step() {
    const RANKS: &str = "w,b,w,b,w/b,w,b,w,b/w,b,w,b,w/b,w,b,w,b";
    for (board, count) in [
        (format!("{RANKS}/w,b,w,b,w"), 80),
        (format!("wb,b,w,b,w/{RANKS}"), 78 + 2 * 2),
        (format!("{RANKS}/wbw,b,w,b,wb"), 76 + 2 * 3 + 2 * 2),
    ] {
        let position =
            sixmaking::Position::parse(Default::default(), &format!("{board} w")).unwrap();
        let mut generated = Vec::new();
        position.for_each_move(|mv| generated.push(mv));
        assert_eq!(position.legal_moves(), generated, "{board}");
        assert_eq!(generated.len(), count, "{board}");
    }
}

#[test]
fn a_composed_king_may_hold_every_disc() {
    let text = format!("5/5/2,{},2/5/5 w 0-1 -", "wb".repeat(16));
    assert_eq!(game("sixmaking", &text).position(), text);
}

#[test]
fn a_player_can_be_forced_to_build_the_opponents_king() {
    let mut game = game("sixmaking", "5/5/5/5/wwwwb,wwwwb,wwwwb,wwwwb,1 w");
    game = played(game, "a1-b1:1");
    assert_eq!(game.outcome().unwrap().to_string(), "Black wins (king)");
}

#[test]
fn a_house_draw_ends_the_game_but_not_its_position() {
    let mut game = played(game("sixmaking:max_plies=1", CYCLE_START), CYCLE[0]);
    assert_eq!(game.play_text(CYCLE[1]).unwrap_err().kind(), ErrorKind::GameOver);
    assert_eq!(game.declare(None).unwrap_err().kind(), ErrorKind::GameOver);
    assert_eq!((game.legal_moves().len(), count::perft(&game, 1, 1)), (0, Ok(28)));
}

#[test]
fn undo_takes_back_a_repetition() {
    let mut game = played(game("sixmaking:repetitions=2", CYCLE_START), &CYCLE.join(" "));
    for _ in 0..3 {
        game.play_text(CYCLE[0]).unwrap();
        assert_eq!(game.outcome().unwrap().reason, Reason::Repetition);
        game.undo();
        game = played(game, "a1");
        assert_eq!(game.outcome(), None);
        game.undo();
    }
}

#[test]
fn undo_takes_back_just_the_declaration() {
    let mut game = opened("sixmaking", "c3");
    game.declare(Some(Player::Black)).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "Black wins (declared)");
    assert_eq!((game.undo(), game.ply(), game.outcome()), (Some(Undone::Declaration), 1, None));
}

#[test]
fn playouts_obey_the_house_rules() {
    let tally =
        count::playouts(Starts::From(&opened("sixmaking:max_plies=5", "c3")), 10, 0, 1, |_| {})
            .unwrap();
    assert_eq!((tally.plies, tally.draws, tally.reasons[&Reason::MoveLimit]), (40, 10, 10));
}

#[test]
fn a_position_cannot_start_a_game_of_other_rules() {
    let small = sixmaking::Position::new("sixmaking:size=4".parse().unwrap());
    let refusal = sixmaking::Game::from_position(sixmaking::Rules::STANDARD, small).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "a position of sixmaking:size=4 cannot start a game of sixmaking"
    );
}

#[test]
fn deserialising_validates() {
    let position = r#"{"rules":"sixmaking","position":"5/5/2,wbwbwb,2/5/5 w 0-0 -"}"#;
    assert!(
        serde_json::from_str::<sixmaking::Position>(position)
            .unwrap_err()
            .to_string()
            .contains("king")
    );
    let game = r#"{"rules":"sixmaking","start":"5/5/5/5/5 w","moves":["c3","c3"],"declared":null}"#;
    assert!(
        serde_json::from_str::<sixmaking::Game>(game)
            .unwrap_err()
            .to_string()
            .starts_with("ply 2: c3: c3 is taken")
    );
    assert!(serde_json::from_str::<hatszog::Rules>(r#""hatszog:side=9""#).is_err());
}

/// Both games' values lie below 2³⁰, and differ in their top byte.
#[test]
fn every_value_that_is_a_move_is_that_moves_only_value() {
    let mut counts = [0; 2];
    let low_halves = || {
        (0..32).flat_map(|high| (0..=128).map(move |low| high << 8 | low)).chain([0x8000, 0xffff])
    };
    for value in (0..=0xffff_u32)
        .filter(|high| high >> 12 <= 2 || high % 257 == 0)
        .flat_map(|high| low_halves().map(move |low| high << 16 | low))
    {
        let (six, hex) = (sixmaking::Move::try_from(value), hatszog::Move::try_from(value));
        assert!(
            six.into_iter().map(u32::from).chain(hex.map(u32::from)).all(|again| again == value)
        );
        assert!(six.is_err() || hex.is_err());
        counts[0] += usize::from(six.is_ok());
        counts[1] += usize::from(hex.is_ok());
    }
    assert_eq!(counts, [25 + 25 * 25 * 5, 1 + 91 * 6 + 240 * 36 + 207 * 216 + 174 * 1296]);
    assert_eq!(AnyMove::try_from(0).unwrap_err().kind(), ErrorKind::MalformedMove);
}

#[test]
fn a_move_of_the_other_game_is_refused() {
    let (mut six, mut hex) = (opened("sixmaking", ""), opened("hatszog", ""));
    let (square, line) = (six.legal_moves()[0], hex.legal_moves()[0]);
    assert_eq!(
        [six.play(line), hex.play(square)].map(|it| it.unwrap_err().kind()),
        [ErrorKind::IllegalMove; 2]
    );
}

#[test]
fn moves_survive_being_taken_apart() {
    for rules in hexad_tests::claims::VARIANTS {
        let game: AnyGame = random_game(rules, 3, 8);
        for mv in game.legal_moves() {
            assert_eq!(game.build_move(&game.move_fields(mv).unwrap()), Ok(mv));
        }
    }
    let refusal =
        opened("sixmaking:size=4", "").build_move(&MoveFields::Place { to: 16 }).unwrap_err();
    assert_eq!(refusal.to_string(), "there is no cell 16: they run from 0 to 15");
}

#[test]
fn changes_tell_of_a_removed_king_and_its_discs() {
    use Player::{Black, White};
    let early = played(game("sixmaking:points=6", "5/5/bw,2,wwwb,1/5/5 b 2-3"), "a3-d3");
    let expected = [
        Change::DiscsMoved { player: Black, from: 10, to: 13, discs: 2 },
        Change::KingScored { player: White, cell: 13, discs: 6 },
        Change::KingRemoved { player: White, cell: 13, discs: 6 },
        Change::DiscsReturned { player: White, cell: 13, discs: 4 },
        Change::DiscsReturned { player: Black, cell: 13, discs: 2 },
    ];
    assert_eq!(early.changes(0).unwrap(), expected);
    let last = played(game("sixmaking:points=6", "5/5/bw,2,wwwb,1/5/5 b 5-3"), "a3-d3");
    assert_eq!(last.changes(0).unwrap(), expected[..2]);
}
