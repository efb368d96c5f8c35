//! One game's JSON object.

use super::value::Value;
use crate::Result;
use crate::record::replay::{self, Stated};
use crate::record::shapes::holds_position;
use crate::record::{Fault, MAX_TAGS, Record, limit};

const KEYS: [&str; 8] =
    ["version", "rules", "start", "moves", "result", "tags", "comments", "marks"];

/// Reads valid JSON that begins on `line`. The titles above it become its first comments.
pub(super) fn read(text: &str, line: u64, titles: &[String]) -> Result<Record> {
    let object = Value::new(text, line);
    let mut known = [None; KEYS.len()];
    let mut others = Vec::new();
    object.for_each_entry("a game", |key, value| {
        match KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
            Some(index) if known[index].is_none() => known[index] = Some(value),
            Some(_) => return Err(value.fault(Fault::Repeated(key.into()))),
            None if others.len() < MAX_TAGS => others.push((key.to_owned(), value)),
            None => return Err(value.fault(limit("the game", MAX_TAGS, "tags"))),
        }
        Ok(())
    })?;
    let [version, rules, start, moves, result, tags, comments, marks] =
        known.map(|value| value.filter(|value| value.text != "null"));

    if let Some(version) = version {
        replay::check_version(&version.as_text()).map_err(|why| version.fault(why))?;
    }
    let rules = rules.ok_or_else(|| object.fault(Fault::MissingKey("rules")))?;
    let rules =
        rules.string("rules")?.parse::<crate::AnyRules>().map_err(|why| rules.fault(why))?;
    let position = start.map(|start| start.string("start")).transpose()?;
    let mut record = replay::begin(rules, position.as_deref())
        .map_err(|why| start.unwrap_or(object).fault(why))?;

    if let Some(tags) = tags {
        tags.for_each_entry("tags", |name, value| add_tag(&mut record, name, value))?;
    }
    // Keys that other programs added become tags, so that they are not lost.
    for (name, value) in others {
        add_tag(&mut record, &name, value)?;
    }
    if start.is_none()
        && let Some((name, _)) = record.tags().find(|(_, value)| holds_position(value))
    {
        return Err(object.fault(Fault::UnnamedStart(name.into())));
    }
    for title in titles {
        record.add_comment(0, title).map_err(|why| object.fault(why))?;
    }

    let moves = moves.ok_or_else(|| object.fault(Fault::MissingKey("moves")))?;
    let supplied = play(&mut record, moves).map_err(|why| why.after(record.clone()))?;
    if let Some(result) = result {
        let stated = Stated::parse(&result.string("result")?).map_err(|why| result.fault(why))?;
        // A program that writes the version also writes every pass.
        let applied = match version {
            Some(_) => stated.apply(&mut record.game),
            None => stated.apply_after_passes(&mut record.game),
        };
        applied.map_err(|why| result.fault(why))?;
    }
    add_notes(&mut record, comments, marks, &supplied)?;
    Ok(record.take_declared_by())
}

/// Gives the numbers of the written moves before which a forced pass was supplied.
fn play(record: &mut Record, moves: Value<'_>) -> Result<Vec<usize>> {
    let mut supplied = Vec::new();
    let mut written = 0;
    moves.for_each_item("moves", |mv| {
        play_one(record, mv).map_err(|why| {
            why.at(replay::locate(&record.game, record.game.starter() as usize, mv.line()))
        })?;
        written += 1;
        if record.game.ply() > written + supplied.len() {
            supplied.push(written);
        }
        Ok(())
    })?;
    Ok(supplied)
}

fn play_one(record: &mut Record, mv: Value<'_>) -> Result<()> {
    let text = mv.string("a move")?;
    let unmarked = text.trim_end().trim_end_matches(['!', '?']);
    let mark = text[unmarked.len()..].trim_end();
    replay::play(&mut record.game, unmarked)?;
    if mark.is_empty() { Ok(()) } else { record.set_mark(record.game.ply(), mark) }
}

fn add_tag(record: &mut Record, name: &str, value: Value<'_>) -> Result<()> {
    if value.text == "null" {
        return Ok(());
    }
    if record.tag(name).is_some() {
        return Err(value.fault(Fault::Repeated(name.into())));
    }
    record.set_tag(name, &value.as_text()).map_err(|why| value.fault(why))
}

fn add_notes(
    record: &mut Record,
    comments: Option<Value<'_>>,
    marks: Option<Value<'_>>,
    supplied: &[usize],
) -> Result<()> {
    let ply = |key: &str, value: Value<'_>| {
        let with_passes =
            |ply: usize| ply.saturating_add(supplied.partition_point(|&it| it <= ply));
        key.parse().map(with_passes).map_err(|_| {
            value.fault(Fault::WrongType {
                what: "a note's key",
                expected: "a ply",
                found: key.into(),
            })
        })
    };
    if let Some(comments) = comments {
        comments.for_each_entry("comments", |key, texts| {
            let ply = ply(key, texts)?;
            texts.for_each_item("a ply's comments", |text| {
                record.add_comment(ply, &text.string("a comment")?).map_err(|why| text.fault(why))
            })
        })?;
    }
    marks.map_or(Ok(()), |marks| {
        marks.for_each_entry("marks", |key, mark| {
            replay::mark(record, ply(key, mark)?, &mark.string("a mark")?)
                .map_err(|why| mark.fault(why))
        })
    })
}
