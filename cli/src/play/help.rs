use hexad::AnyRules;
use hexad::hatszog::{Mode, Order};

pub const COMMANDS: &str = "\
Commands: moves [CELL]  list the legal moves, or those that cover a cell
          level N       set the engine's level, from 1 to 8
          white WHO     give a side to human, random or engine[:LEVEL]; also black WHO
          swap, hint, undo, redo, history, resign, draw, save [FILE], board, rules, help, quit";

/// The rules in brief, and how to type a move.
pub fn rules(rules: AnyRules) -> String {
    match rules {
        AnyRules::SixMaking(rules) => {
            let goal = match rules.points() {
                1 => "The first king wins.".into(),
                points => format!("{points} kings win; earlier ones go back to the reserves."),
            };
            format!(
                "Six MaKING
Place a disc on an empty square, or move discs from the top of any tower onto
another tower. A tower's height says how it moves: 1 pawn (one step, not
diagonally), 2 rook, 3 knight, 4 bishop, 5 queen. Six discs make a king for the
colour on top, whoever built it. {goal}
Towers read bottom to top: wb is a black disc on a white one.
Type c3 to place, c3-c4 to move a whole tower, c3-c4:2 for its top two discs."
            )
        }
        AnyRules::Hatszog(rules) => {
            let order = if rules.order() == Order::Free { "in any order" } else { "as rolled" };
            let first =
                if rules.mode() == Mode::Standard { "covers the centre" } else { "goes anywhere" };
            format!(
                "Hatszög
Lay one whole group of your dice in a straight line, {order}. The first
group {first}. Each later one must touch a die, and wherever a new
die touches an old one, the two must show the same number. If you cannot lay,
pass. After two passes, the lower sum left in hand wins.
White's dice are (3) and Black's are [3].
Type e5-e7:316 for both ends and the numbers between, or e5:3 for one die."
            )
        }
        other => other.to_string(),
    }
}
