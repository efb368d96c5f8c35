//! Taking down the dice of a real table.

use hexad::{AnyGame, AnyRules, Player};

use super::prompt::Prompt;
use crate::failure::{Failure, Result};
use crate::output::note;

pub fn ask_for_game(rules: AnyRules, prompt: &mut Prompt) -> Result<AnyGame> {
    let AnyRules::Hatszog(options) = rules else {
        return Err(Failure::Usage(format!(
            "--dice needs a game with dice, and {} has none",
            rules.name()
        )));
    };
    note("Type the numbers of each group, such as 1346.");
    let (lengths, mut dice) = (options.mode().group_lengths(), Vec::new());
    for player in Player::BOTH {
        for (number, &length) in (1..).zip(lengths) {
            let question =
                format!("{player}'s group {number} of {}, with {}", lengths.len(), count(length));
            dice.extend(insist(prompt, &question, |typed| group(typed, length))?);
        }
    }
    let starter = match options.first() {
        Some(player) => player,
        None => insist(prompt, "The starter, white or black", |typed| {
            let typed = typed.to_lowercase();
            Player::BOTH
                .into_iter()
                .find(|it| it.name().starts_with(&typed))
                .ok_or("type white or black".into())
        })?,
    };
    Ok(AnyGame::from_dice(rules, &dice, Some(starter))?)
}

/// Asks a person until the answer will do. From a pipe, the next line would be taken for it.
fn insist<T>(
    prompt: &mut Prompt,
    question: &str,
    read: impl Fn(&str) -> std::result::Result<T, String>,
) -> Result<T> {
    loop {
        let missing = || Failure::refused(format_args!("this is missing: {question}"));
        let typed = prompt.ask(&format!("{question}> "))?.ok_or_else(missing)?;
        match read(typed.trim()) {
            _ if typed.trim().is_empty() => {}
            Ok(answer) => return Ok(answer),
            Err(why) if prompt.is_interactive() => note(why),
            Err(why) => return Err(Failure::refused(format_args!("{question}: {why}"))),
        }
    }
}

fn group(typed: &str, length: usize) -> std::result::Result<Vec<i32>, String> {
    let letters = typed.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let face = |letter: char| letter.to_digit(7).filter(|&face| face > 0).map(|face| face as i32);
    let faces: Vec<_> = letters.map(face).collect::<Option<_>>().ok_or("a die shows 1 to 6")?;
    match faces.len() {
        typed if typed < length => Err(format!("{} missing", count(length - typed))),
        typed if typed > length => Err(format!("{} too many", count(typed - length))),
        _ => Ok(faces),
    }
}

fn count(dice: usize) -> String {
    if dice == 1 { "1 die".into() } else { format!("{dice} dice") }
}
