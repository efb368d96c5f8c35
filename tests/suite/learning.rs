use std::collections::BTreeMap;

use hexad::{AnyGame, AnyRules};
use hexad_tests::claims::VARIANTS;

use crate::support::{CYCLE, CYCLE_START, actions, game, observation, opened, played, random_game};

#[test]
fn action_spaces_have_their_documented_sizes() {
    let sizes = [
        "sixmaking",
        "sixmaking:size=4",
        "hatszog",
        "hatszog:mode=advanced",
        "hatszog:order=rolled",
        "hatszog:side=4",
        "hatszog:side=6",
    ]
    .map(|rules| rules.parse::<AnyRules>().unwrap().action_count());
    assert_eq!(sizes, [1913, 920, 5985, 6107, 2607, 3099, 9765]);
}

#[test]
fn actions_are_numbered_as_documented() {
    let numbers = |game: AnyGame, moves: [&str; 3]| {
        moves.map(|mv| game.action_of(game.parse_move(mv).unwrap()).unwrap())
    };
    // From a1, four squares of the rank and a2 take five counts each, and then comes b2.
    assert_eq!(
        numbers(game("sixmaking", "5/5/5/1,b,3/wwbbw,b,3 w"), ["c3", "a1-b1:1", "a1-b2:3"]),
        [12, 25, 25 + 25 + 2]
    );

    let pairs = 26 * 102 + 2 * 7 * 129;
    let hand = game("hatszog:mode=advanced", "5/6/7/8/9/8/7/6/5 w 12,33,4 -");
    assert_eq!(
        numbers(hand, ["a1-b1:21", "b1-c1:33", "b1:4"]),
        [pairs + 156, pairs + (3 + 2) * 156 + 1, pairs + 9 * 156 + 1]
    );
    assert_eq!(actions(&game("hatszog", "5/6/7/8/9/8/7/6/5 w - 1")), [5984]);
}

#[test]
fn a_permuted_mask_and_observation_are_the_transformed_games() {
    for (rules, plies) in
        VARIANTS.into_iter().flat_map(|rules| [0, 3, 9].map(|plies| (rules, plies)))
    {
        let game = random_game(rules, 4, plies);
        let (rules, channels) = (game.rules(), game.rules().observation_shape().channels);
        for symmetry in 0..rules.symmetry_count() {
            let (image, map) =
                (game.transformed(symmetry).unwrap(), rules.action_map(symmetry).unwrap());
            let mut permuted: Vec<_> =
                actions(&game).into_iter().map(|action| map[action]).collect();
            permuted.sort();
            assert_eq!(permuted, actions(&image));

            let (before, after) = (observation(&game), observation(&image));
            for (cell, place) in
                before.chunks(channels).zip(rules.observation_map(symmetry).unwrap())
            {
                assert_eq!(cell, &after[place * channels..][..channels]);
            }
            assert_eq!(
                map.iter().collect::<std::collections::BTreeSet<_>>().len(),
                rules.action_count()
            );
        }
    }
}

/// The channels before `shared` at each place where any is set, and the rest, which must not vary.
fn written_out(game: &AnyGame, shared: usize) -> (BTreeMap<String, String>, String) {
    let (shape, bytes) = (game.rules().observation_shape(), observation(game));
    let digits = |bytes: &[u8]| bytes.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    let mut places = BTreeMap::new();
    for (index, channels) in bytes.chunks(shape.channels).enumerate() {
        assert_eq!(channels[shared..], bytes[shared..shape.channels]);
        let name = format!(
            "{}{}",
            char::from(b'a' + (index % shape.columns) as u8),
            index / shape.columns + 1
        );
        places.extend(
            channels[..shared]
                .iter()
                .any(|&byte| byte > 0)
                .then(|| (name, digits(&channels[..shared]).replace(' ', ""))),
        );
    }
    (places, digits(&bytes[shared..shape.channels]))
}

#[test]
fn six_making_is_seen_from_the_movers_side() {
    let seen = |turn| {
        written_out(
            &game("sixmaking:points=6", &format!("5/5/5/w,2,bw,1/1,wwb,3 {turn} 4-1 d2-a2:1")),
            22,
        )
    };
    let places = |[a2, b1, d2]: [&str; 3]| {
        [("a2", a2), ("b1", b1), ("d2", d2)].map(|(at, it)| (at.into(), it.replace(' ', ""))).into()
    };
    let white =
        ["1000000000 0000000000 01", "1100000000 0010000000 00", "0100000000 1000000000 10"];
    assert_eq!(seen("w"), (places(white), "12 14 4 1 0 0 0 0 0 1".into()));
    let black =
        ["0000000000 1000000000 01", "0010000000 1100000000 00", "1000000000 0100000000 10"];
    assert_eq!(seen("b"), (places(black), "14 12 1 4 1 0 0 0 0 1".into()));
}

#[test]
fn an_observation_holds_the_house_rules_counts() {
    let game = played(
        game("sixmaking:repetitions=3,max_plies=123461", CYCLE_START),
        &(CYCLE.join(" ") + " a3-d3:1"),
    );
    assert_eq!(written_out(&game, 22).1, "14 12 0 0 1 2 56 34 12 1");
    assert_eq!(written_out(&opened("sixmaking", "c3"), 22).1, "16 15 0 0 1 0 0 0 0 1");
}

#[test]
fn hatszog_is_seen_from_the_movers_side() {
    let seen = |rest| {
        written_out(
            &game("hatszog:side=4,mode=advanced", &format!("4/5/6/7/6/5/w6,b2,2 {rest}")),
            9,
        )
    };
    let (white_hand, black_hand) =
        ("1 3 5 6 0 0 0 0 0 0 2 2 3 4 0 0 0 0 0 0", "0 0 0 0 1 4 4 0 0 0 0 0 0 0 0 0 3 5 0 0");

    let (places, shared) = seen("w 1356,22,34 144,3,5 1");
    assert_eq!(
        [&places["a1"], &places["b1"], &places["g7"]],
        ["000001101", "010000011", "000000001"]
    );
    assert_eq!((places.len(), places.contains_key("d4")), (36, false));
    assert_eq!(shared, format!("0 1 {white_hand} {black_hand}"));

    let (places, shared) = seen("b 1356,22,34 144,3,5 0");
    assert_eq!([&places["a1"], &places["b1"]], ["000001011", "010000101"]);
    assert_eq!(shared, format!("1 0 {black_hand} {white_hand}"));
}
