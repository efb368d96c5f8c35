//! What a client and a server need, so that neither restates a rule.

use std::collections::BTreeSet;

use hexad::engine::{Engine, Limit, Limits, Stop};
use hexad::record::{Format, Record};
use hexad::{AnyGame, AnyRules, Cause, ChangeKind, Declaration, MAX_PLIES, Player, Scalar};
use hexad_tests::claims::VARIANTS;
use serde_json::{Value, json};

use crate::support::{CYCLE, CYCLE_START, cycle_moves, game, opened, played, random_game};

#[test]
fn every_rule_is_refused_as_data() {
    // A game too long is below, and no text puts a piece off the board.
    let mut seen: BTreeSet<_> = ["sixmaking", "hatszog"]
        .into_iter()
        .flat_map(|name| [(name, true, "too-long"), (name, false, "off-board")])
        .collect();
    for line in include_str!("../vectors/refusals.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [rules, position, mv] = ["rules", "position", "move"].map(|key| case[key].as_str());
        let attempt = || {
            AnyGame::from_position(rules.unwrap().parse()?, position.unwrap())?
                .play_text(mv.unwrap())
        };
        let error = attempt().unwrap_err();
        let refusal = error.refusal().unwrap();
        let fact = |(name, value): &(&str, Scalar)| match value {
            Scalar::Number(number) => (name.to_string(), json!(number)),
            Scalar::Text(text) => (name.to_string(), json!(text)),
        };
        let cells: Vec<_> = refusal.cells.iter().map(|cell| &cell.name).collect();
        let facts: Value = refusal.facts.iter().map(fact).collect();
        assert_eq!(
            json!([refusal.rule, cells, facts]),
            json!([case["rule"], case["cells"], case["facts"]])
        );
        if let Ok(rules) = rules.unwrap().parse::<AnyRules>() {
            let board = AnyGame::new(rules, 0);
            assert!(
                refusal.cells.iter().all(|cell| board.cell_named(&cell.name).ok() == cell.number)
            );
            seen.insert((rules.name(), mv.is_some(), refusal.rule));
        }
    }
    seen.retain(|(.., rule)| !["not-a-move", "malformed"].contains(rule));
    let listed = [
        ("sixmaking", true, sixmaking::IllegalMove::RULES),
        ("sixmaking", false, sixmaking::InvalidPosition::RULES),
        ("hatszog", true, hatszog::IllegalMove::RULES),
        ("hatszog", false, hatszog::InvalidPosition::RULES),
    ];
    let listed = listed
        .into_iter()
        .flat_map(|(name, is_move, rules)| rules.iter().map(move |&it| (name, is_move, it)));
    assert_eq!(seen, listed.collect());
}

#[test]
fn a_move_is_refused_alike_as_text_as_a_value_and_as_fields() {
    for (seed, rules) in (0..).zip(VARIANTS) {
        let (mut game, other) = (random_game(rules, seed, 5), random_game(rules, seed, 4));
        for mv in other
            .legal_moves()
            .into_iter()
            .filter(|&mv| game.check(mv).is_err())
            .collect::<Vec<_>>()
        {
            let error = game.play(mv).unwrap_err();
            assert_eq!(game.play_text(&mv.to_string()).as_ref(), Err(&error));
            assert_eq!(game.build_move(&game.move_fields(mv).unwrap()).as_ref(), Err(&error));
            assert!(matches!(
                error.cause(),
                Cause::SixMakingMove { .. } | Cause::HatszogMove { .. }
            ));
        }
    }
}

#[test]
fn the_longest_game_is_refused_as_too_long() {
    let mut game = game("sixmaking", CYCLE_START);
    cycle_moves().into_iter().cycle().take(MAX_PLIES).for_each(|mv| game.play(mv).unwrap());
    assert_eq!(game.play_text(CYCLE[0]).unwrap_err().refusal().unwrap().rule, "too-long");
}

#[test]
fn a_missing_file_is_told_from_an_unreadable_one() {
    let folder = tempfile::tempdir().unwrap();
    let rule = |path| Record::load(folder.path().join(path)).unwrap_err().refusal().unwrap().rule;
    assert_eq!([rule("nothing"), rule("")], ["missing", "unreadable"]);
}

#[test]
fn neighbours_are_the_cells_one_apart_and_the_centre_is_in_the_middle() {
    for rules in VARIANTS {
        let game = opened(rules, "");
        let (cells, extent) = (game.cells(), game.extent());
        let at = |x: f64, y: f64, distance: f64| -> Vec<usize> {
            let is_there = |&it: &usize| {
                ((cells[it].centre.x - x).hypot(cells[it].centre.y - y) - distance).abs() < 1e-6
            };
            (0..cells.len()).filter(is_there).collect()
        };
        for (number, cell) in cells.iter().enumerate() {
            assert_eq!(game.neighbours(number), Ok(at(cell.centre.x, cell.centre.y, 1.0)));
        }
        assert_eq!(game.centre(), at(extent.x / 2.0, extent.y / 2.0, 0.0).pop());
    }
}

#[test]
fn a_move_says_which_cells_it_covers_and_which_group_it_takes() {
    let mut kinds = BTreeSet::new();
    for (seed, rules) in (0..).zip(VARIANTS) {
        let mut game = random_game(rules, seed, 300);
        while game.undo().is_some() {
            let (before, ply) = (game.clone(), game.ply());
            let mut after = game.clone();
            after.redo();
            let (mv, changes) = (after.move_at(ply).unwrap(), after.changes(ply).unwrap());
            let touched = changes.iter().flat_map(|it| [it.parts().2, it.parts().3]).flatten();
            assert_eq!(BTreeSet::from_iter(game.move_cells(mv).unwrap()), touched.collect());
            kinds.extend(changes.iter().map(|change| change.parts().0));
            if let Ok(group) = game.group_of(mv) {
                let mut hand: Vec<_> = before.hand(before.turn()).unwrap().groups().collect();
                group.map(|group| hand.remove(group));
                assert!(after.hand(before.turn()).unwrap().groups().eq(hand));
            }
        }
    }
    assert!(kinds.iter().eq(ChangeKind::ALL));
}

#[test]
fn an_option_takes_exactly_the_values_that_it_lists() {
    for &usual in AnyRules::GAMES {
        for (index, option) in usual.options().into_iter().enumerate() {
            assert_eq!(option.value, option.default);
            let words = ["off", "white", "black", "roll", "free", "rolled", "standard", "advanced"];
            let numbers = (-101..=101).chain([1_000_000, 1_000_001]).map(Scalar::Number);
            for value in numbers.chain(words.map(Scalar::text)) {
                let is_listed = option.choices.contains(&value)
                    || matches!((&value, &option.range), (Scalar::Number(it), Some(range)) if range.contains(it));
                let changed = usual
                    .with_option(option.key, &value)
                    .map(|it| it.options().remove(index).value);
                assert_eq!(changed.ok(), is_listed.then_some(value), "{}", option.key);
            }
        }
    }
}

#[test]
fn redo_retraces_undo_until_something_new_is_played() {
    let mut game = played(game("sixmaking:repetitions=3", CYCLE_START), &CYCLE.repeat(2).join(" "));
    game.declare_by(None, Declaration::Agreement).unwrap();
    let mut states = vec![game.clone()];
    while game.undo().is_some() {
        states.push(game.clone());
    }
    assert!(game.play_text("a3").is_err() && !game.can_undo());
    for state in states.iter().rev().skip(1) {
        assert!(game.can_redo() && game.redo().is_some() && game == *state);
    }
    assert_eq!(game.redo(), None);
    game.undo();
    game.play_text(CYCLE[0]).unwrap();
    assert_eq!((game.can_redo(), game.outcome().unwrap().reason.name()), (false, "repetition"));
}

#[test]
fn why_a_result_was_declared_is_kept_in_every_stored_form() {
    for &by in Declaration::ALL {
        let mut game = opened("sixmaking", "c3");
        game.declare_by(Some(Player::Black), by).unwrap();
        let record = Record::new(game.clone());
        for format in [Format::Text, Format::Json] {
            assert_eq!(record.to_text(format).parse().as_ref(), Ok(&record));
        }
        let stored = json!(game.as_sixmaking().unwrap());
        assert_eq!(
            serde_json::from_value::<sixmaking::Game>(stored).unwrap().declared_by(),
            Some(by)
        );
        assert_eq!(game.transformed(1).unwrap().declared_by(), Some(by));
    }
    let running: Record = "[Rules \"sixmaking\"] [DeclaredBy \"time\"] *".parse().unwrap();
    assert_eq!(running.tag("DeclaredBy"), Some("time"));
    assert!(running.into_game().declare_by(None, Declaration::Resignation).is_err());
}

#[test]
fn notes_can_be_edited_and_removed() {
    let read = |moves| format!("[Rules \"sixmaking\"] {moves} *").parse::<Record>().unwrap();
    let mut record = read("c3! {a} {b} c4 {c}");
    record.set_comment(1, 1, "d").unwrap();
    assert_eq!((record.remove_comment(2, 0), record.remove_mark(1)), (Ok("c".into()), Some("!")));
    assert!(record.set_comment(1, 2, "").is_err() && record.remove_comment(2, 0).is_err());
    assert_eq!(record, read("c3 {a} {d} c4"));
}

#[test]
fn a_search_and_a_solver_say_which_limit_ended_them() {
    let (stop, engine) = (Stop::new(), Engine::with(2, 1).unwrap());
    stop.set();
    for (limits, limit) in [
        (Limits::new().time(Default::default()), Limit::Time),
        (Limits::new().nodes(50), Limit::Nodes),
        (Limits::new().depth(1), Limit::Depth),
        (Limits::new().stop(&stop), Limit::Stop),
    ] {
        for game in [opened("sixmaking", ""), opened("hatszog", "")] {
            assert_eq!(game.search(&engine, &limits).unwrap().limit, Some(limit));
            assert_eq!(game.solve(&engine, &limits).unwrap().limit, Some(limit));
        }
    }
    let won = game("sixmaking", "5/5/bw,2,wwbb,1/5/5 w");
    assert_eq!(won.search(&engine, &Limits::new()).unwrap().limit, None);
    assert_eq!(won.solve(&engine, &Limits::new()).unwrap().limit, None);
}
