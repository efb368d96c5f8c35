//! A search may be stopped anywhere, and whatever it then calls forced must be so.

use std::collections::HashMap;

use hexad::engine::{Engine, Level, Limits, Report, Value};
use hexad::{AnyGame, AnyMove};

use crate::support::{game, random_game};

/// Checks claims about one position with the solver, each distinct claim once.
struct Referee {
    game: AnyGame,
    solver: Engine,
    checked: HashMap<(Value, Option<u32>, AnyMove), usize>,
}

impl Referee {
    fn check(&mut self, report: &Report<AnyMove>) {
        let (value, plies) = (report.score.value(), report.score.plies());
        let claim = (value, plies, report.best);
        if value == Value::Unknown
            || *self.checked.entry(claim).and_modify(|n| *n += 1).or_default() > 0
        {
            return;
        }
        let limits = plies.into_iter().fold(Limits::new(), Limits::depth);
        let context = format!("{report:?} in {} {}", self.game.rules(), self.game.position());
        assert_eq!(self.game.solve(&self.solver, &limits).unwrap().value, value, "{context}");
        if value == Value::Win {
            let mut after = self.game.clone();
            after.play(report.best).unwrap();
            assert_eq!(after.solve(&self.solver, &limits).unwrap().value, Value::Loss, "{context}");
        }
    }
}

/// Stops at every node count up to `most`, and gives the values that were claimed.
fn stop_everywhere(game: AnyGame, most: u64, engines: &[Engine; 2]) -> Vec<Value> {
    let solver = Engine::with(1, 1).unwrap();
    let mut referee = Referee { game: game.clone(), solver, checked: HashMap::new() };
    for nodes in 0..most {
        let limits = Limits::new().nodes(nodes);
        let level = Level::new(1 + (nodes % 8) as u8).unwrap();
        let report = game.search(&engines[0], &limits).unwrap();
        referee.check(&report);
        referee.check(&game.search(&engines[0], &limits.clone().level(level, nodes)).unwrap());
        if nodes % 4 == 0 {
            referee.check(&game.search(&engines[1], &limits).unwrap());
        }
        if report.nodes < nodes {
            break;
        }
    }
    referee.checked.into_keys().map(|(value, ..)| value).collect()
}

fn claims_hold(variants: [&str; 4], games: usize, plies_back: usize) {
    let engines = [1, 3].map(|threads| Engine::with(threads, 1).unwrap());
    let mut claimed = Vec::new();
    for seed in 0..games {
        // Random play would leave a win in one standing for many plies.
        let mut game = random_game(variants[seed % 4], seed as u64, 4);
        let level = Limits::new().level(Level::new(4).unwrap(), seed as u64);
        while let Ok(report) = game.search(&engines[0], &level) {
            game.play(report.best).unwrap();
        }
        (0..=plies_back + seed / 4 % 4).for_each(|_| _ = game.undo());
        claimed.extend(stop_everywhere(game, 400, &engines));
    }
    for value in [Value::Win, Value::Loss] {
        assert!(claimed.iter().filter(|&&claim| claim == value).count() >= 4, "{claimed:?}");
    }
}

#[test]
fn six_making_claims_hold_at_every_stopping_point() {
    let variants = [
        "sixmaking:max_plies=200",
        "sixmaking:size=4,points=2,repetitions=3",
        "sixmaking:size=4,max_plies=24",
        "sixmaking:repetitions=2",
    ];
    claims_hold(variants, 32, 1);
}

#[test]
fn hatszog_claims_hold_at_every_stopping_point() {
    claims_hold(
        ["hatszog", "hatszog:side=4", "hatszog:order=rolled", "hatszog:mode=advanced"],
        16,
        5,
    );
}

#[test]
fn a_refuted_first_move_is_neither_played_nor_taken_for_a_loss() {
    let dice = "3,w5,1/b6,b1,b1,w1,2/2,w1,1,b1,2/3,w6,1,b4,2/4,w3,1,b6,2/3,w3,2,b1,1/2,w2,4/1,w3,4/w1,4 b 112,12,34,5,5 245,33,36,44,5,6 0";
    let engines = [1, 2].map(|threads| Engine::with(threads, 1).unwrap());
    for (game, nodes) in
        [(game("sixmaking", "wwb,4/5/5/wwww,4/1,bb,b,b,b b"), 10), (game("hatszog", dice), 1000)]
    {
        assert!(!stop_everywhere(game.clone(), nodes + 200, &engines).contains(&Value::Loss));
        let mut after = game.clone();
        after.play(game.search(&engines[0], &Limits::new().nodes(nodes)).unwrap().best).unwrap();
        let reply = after.search(&engines[0], &Limits::new().depth(1)).unwrap();
        assert_ne!(reply.score.value(), Value::Win, "{after}");
    }
}
