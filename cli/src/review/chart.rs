//! A game's course, as text.

use hexad::Player;

use super::Verdict;

/// Plies are three columns wide, and a longer game goes on below.
const PLIES_A_ROW: usize = 24;
const STEP: i32 = 25;

/// White's chances after each ply, as bars from the middle, with the marks under them.
pub fn draw(verdicts: &[Verdict]) -> String {
    let mut text = String::from("White's chances after each ply\n");
    for (part, verdicts) in verdicts.chunks(PLIES_A_ROW).enumerate() {
        let mut row = |label: &str, cell: &dyn Fn(usize, &Verdict) -> String| {
            let cells =
                verdicts.iter().enumerate().map(|(index, it)| format!("{:>3}", cell(index, it)));
            text += format!("{label:>5} {}", cells.collect::<String>()).trim_end();
            text.push('\n');
        };
        for level in (0..=100).rev().step_by(STEP as usize) {
            row(&format!("{level}%"), &|_, verdict| bar(verdict, level).into());
        }
        row("", &|_, verdict| verdict.mark().unwrap_or("").into());
        // Every fourth, so that three digits stay apart.
        row("ply", &|index, _| {
            if index % 4 == 0 {
                (part * PLIES_A_ROW + index + 1).to_string()
            } else {
                String::new()
            }
        });
    }
    text
}

fn bar(verdict: &Verdict, level: i32) -> &'static str {
    let own = (100.0 * verdict.chance).round() as i32;
    let whites = if verdict.player == Player::White { own } else { 100 - own };
    let nearest = (whites + STEP / 2) / STEP * STEP;
    match level {
        50 => "--",
        _ if (nearest.min(50)..=nearest.max(50)).contains(&level) => "##",
        _ => "",
    }
}
