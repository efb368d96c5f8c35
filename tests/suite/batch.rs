//! Python's tests cover the rest of a batch through this same code.

use hexad::batch::{Arrays, Batch};

use crate::support::{actions, observation};

/// Enough for each of three threads to get a share.
const ROWS: usize = 70;

#[test]
fn a_batch_is_its_games_played_one_by_one_on_any_number_of_threads() {
    for rules in ["sixmaking:size=4", "sixmaking:max_plies=9", "hatszog:side=4"] {
        let [mut batch, mut threaded] =
            [0; 2].map(|_| Batch::new(rules.parse().unwrap(), ROWS, 3).unwrap());
        threaded.set_threads(3).unwrap();
        let (mut out, mut chosen, mut endings) = (Arrays::new(&batch).unwrap(), [0; ROWS], 0);
        let (size, count) =
            (batch.rules().observation_shape().size(), batch.rules().action_count());
        for _ in 0..60 {
            let mut games: Vec<_> = (0..ROWS).map(|row| batch.game(row).unwrap().clone()).collect();
            let mut fresh = Arrays::new(&batch).unwrap();
            for (batch, out) in [(&mut threaded, &mut fresh), (&mut batch, &mut out)] {
                batch.random_actions(None, &mut chosen).unwrap();
                batch.step(&chosen, out.step()).unwrap();
            }
            assert_eq!(out, fresh);

            for (row, game) in games.iter_mut().enumerate() {
                game.play_action(chosen[row] as usize).unwrap();
                let (now, last) =
                    (batch.game(row).unwrap(), &out.final_observation[row * size..][..size]);
                assert_eq!(
                    out.terminated[row] + out.truncated[row],
                    u8::from(game.outcome().is_some())
                );
                if let Some(outcome) = game.outcome() {
                    assert_eq!((last, now.ply()), (&observation(game)[..], 0));
                    assert_eq!(
                        outcome.winner.map_or(0.0, |winner| out.reward[row][winner] - 1.0),
                        0.0
                    );
                    endings += 1;
                } else {
                    assert!(now == game && last.iter().all(|&byte| byte == 0));
                }
                assert_eq!(out.observation[row * size..][..size], observation(now));
                assert_eq!(
                    (0..count)
                        .filter(|action| out.legal[row * count + action] == 1)
                        .collect::<Vec<_>>(),
                    actions(now)
                );
            }
        }
        assert!(endings > ROWS);
    }
}
