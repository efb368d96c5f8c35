use hatszog::prelude::*;
use hatszog::{Deal, Order, Player, Rules};
use hexad::count::{Starts, playouts};

const DEALS: u64 = 30_000;

/// In rolled order the middle die of three and the sum of a pair keep their own chances.
#[test]
fn dice_are_fair_and_independent() {
    let (mut faces, mut pairs) = ([0.0; 6], [0.0; 36]);
    for seed in 0..DEALS {
        let deal = Deal::new(Rules::STANDARD.with_order(Order::Rolled), seed);
        let dice = |player| {
            deal.hand(player)
                .groups()
                .flat_map(|group| group.faces())
                .map(|face| usize::from(face.get() - 1))
        };
        dice(Player::White).chain(dice(Player::Black)).for_each(|face| faces[face] += 1.0);
        let [white, black] = deal.initiative().next().unwrap();
        pairs[usize::from(6 * (white.get() - 1) + black.get() - 1)] += 1.0;
    }
    let chi_squared = |counts: &[f64]| {
        let expected = counts.iter().sum::<f64>() / counts.len() as f64;
        counts.iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>()
    };
    // The 99.9th percentiles for 5 and 35 degrees of freedom.
    assert!(chi_squared(&faces) < 20.5, "{faces:?}");
    assert!(chi_squared(&pairs) < 66.6, "{pairs:?}");
}

#[test]
fn the_higher_initiative_die_starts_and_ties_are_rolled_again() {
    let mut ties = 0;
    for seed in 0..600 {
        let deal = Deal::new(Rules::STANDARD, seed);
        let mut rolls: Vec<_> = deal.initiative().collect();
        let [white, black] = rolls.pop().unwrap();
        assert!(white != black && rolls.iter().all(|[white, black]| white == black));
        assert_eq!(
            deal.position().turn(),
            if white > black { Player::White } else { Player::Black }
        );
        ties += rolls.len();
    }
    assert!((80..160).contains(&ties));
}

#[test]
fn who_starts_does_not_change_the_hands() {
    for (seed, first) in (0..50).zip(Player::BOTH.into_iter().cycle()) {
        let (rolled, fixed) = (
            Deal::new(Rules::ADVANCED, seed),
            Deal::new(Rules::ADVANCED.with_first(Some(first)), seed),
        );
        assert_eq!(
            Player::BOTH.map(|player| rolled.hand(player)),
            Player::BOTH.map(|player| fixed.hand(player))
        );
        assert_eq!((fixed.starter(), fixed.initiative().count()), (first, 0));
    }
}

#[test]
fn random_play_favours_the_starter_but_no_colour_on_any_number_of_threads() {
    let tally = |threads| {
        playouts(Starts::Dealt(Rules::STANDARD.into()), DEALS, 1, threads, |_| {}).unwrap()
    };
    let (tally, again) = (tally(1), tally(3));
    assert_eq!(tally, again);
    assert_eq!(tally.wins[0] + tally.wins[1] + tally.draws, DEALS);
    assert!(tally.wins[0].abs_diff(tally.wins[1]) < DEALS / 50);
    assert!((0.60..0.62).contains(&(tally.wins_by_seat[0] as f64 / DEALS as f64)));
}
