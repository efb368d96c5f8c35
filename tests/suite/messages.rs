//! Every refusal in full, so that a change of wording or of cause shows in a diff.

use std::fmt::Write;

use hexad::{AnyGame, AnyRules};

const MORE: &str = r#"
{"rules": "sixthmaking:points=3"}
{"rules": "sixmaking:"}
{"rules": "sixmaking:max plies=1000001"}
{"rules": "sixmaking:repetitions=1"}
{"rules": "hatszog:repetitions=3"}
{"rules": "hatszog:first=off"}
{"rules": "\u001b[2J"}
{"rules": "sixmaking", "position": ""}
{"rules": "sixmaking", "position": "5/5/5/5/5"}
{"rules": "sixmaking", "position": "5/5/5/5/5 x"}
{"rules": "sixmaking", "position": "5/5/0,5/5/5 w"}
{"rules": "sixmaking", "position": "5/5/2,,3/5/5 w"}
{"rules": "sixmaking", "position": "5/5/2,wx,2/5/5 w"}
{"rules": "sixmaking", "position": "5/5/5/5/5 w 0:0"}
{"rules": "sixmaking", "position": "5/5/wbwbwb,4/5/5 w 1-1"}
{"rules": "sixmaking", "position": "5/5/wb,2,wwbbw,1/5/5 w 0-0 a3-d3:1"}
{"rules": "sixmaking", "position": "5/5/5/5/5 w", "move": "c3-c4"}
{"rules": "sixmaking", "position": "5/5/5/5/5 w", "move": "c3 c4"}
{"rules": "sixmaking", "position": "5/5/5/5/5 w", "move": "f6"}
{"rules": "sixmaking", "position": "5/5/2,w,b,1/5/5 w", "move": "c3-d3:0"}
{"rules": "sixmaking", "position": "5/5/2,w,b,1/5/5 w", "move": "c3-d3:257"}
{"rules": "hatszog", "position": "5/6/7/8/9/8/7/6/5 w 12"}
{"rules": "hatszog", "position": "5/6/7/8/9/8/7/6/5 w - - 3"}
{"rules": "hatszog", "position": "5/6/7/8/4,w7,4/8/7/6/5 w - -"}
{"rules": "hatszog", "position": "5/6/7/8/4,w6,4/8/7/6/5 w 6 1", "move": "e5:6"}
{"rules": "hatszog", "position": "5/6/7/8/4,w6,4/8/7/6/5 w 6 1", "move": "j9:6"}
{"rules": "hatszog", "position": "5/6/7/8/4,w6,4/8/7/6/5 w 6 1", "move": "a9:6"}
{"rules": "hatszog", "position": "5/6/7/8/4,w6,4/8/7/6/5 w 6 1", "move": "e6"}
"#;

#[test]
fn refusals_name_their_cause() {
    let mut all = String::new();
    for line in include_str!("../vectors/refused.jsonl").lines().chain(MORE.trim().lines()) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let [rules, position, mv] = ["rules", "position", "move"].map(|key| case[key].as_str());
        let attempt = || {
            let rules: AnyRules = rules.unwrap().parse()?;
            AnyGame::from_position(rules, position.unwrap())?.parse_move(mv.unwrap())
        };
        let error = attempt().unwrap_err();
        writeln!(all, "{:?}: {error}", error.kind()).unwrap();
    }
    insta::assert_snapshot!(all);
}
