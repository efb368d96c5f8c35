//! One game's JSON object. Values stay raw until they are needed, which also tells their line.

use std::borrow::Cow;
use std::fmt;

use boardcore::notation::quote;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::record::assemble::{self, PASS_SUPPLIED, Stated};
use crate::record::findings::{Findings, Parsed};
use crate::record::input::Place;
use crate::record::text::tags::is_quote;
use crate::record::{MAX_TAG_BYTES, MAX_TAGS, Record, limit, malformed};
use crate::{Error, Result};

/// The object's text, and the line on which it starts.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str, u64);

/// A value, as it stands in the source.
#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    source: Source<'a>,
}

pub(super) fn read(text: &str, place: Place, findings: &mut Findings) -> Parsed {
    const KEYS: [&str; 8] =
        ["version", "rules", "start", "moves", "result", "tags", "comments", "marks"];
    // A string is copied once as it is read, and so is the whole if its quotes are curly.
    // Beside straight quotes, curly ones are somebody's text.
    let straightened = (!text.contains('"')).then(|| text.replace(is_quote, "\""));
    let text = straightened.as_deref().unwrap_or(text);
    let object = Value { text, source: Source(text, place.line) };
    let (mut known, mut others) = ([None; KEYS.len()], Vec::new());
    object.for_each_entry("a game", |key, value| {
        match KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
            Some(index) if known[index].replace(value).is_none() => {}
            Some(_) => {
                return Err(value.fault(malformed(format_args!("{} is given twice", quote(key)))));
            }
            None if key.len() > MAX_TAG_BYTES => {
                return Err(value.fault(limit(
                    &format!("tag {}", quote(key)),
                    MAX_TAG_BYTES,
                    "bytes",
                )));
            }
            None if others.len() < MAX_TAGS => others.push((key.to_owned(), value)),
            None => return Err(value.fault(limit("the game", MAX_TAGS, "tags"))),
        }
        Ok(())
    })?;
    let [version, rules, start, moves, result, tags, comments, marks] =
        known.map(|value| value.filter(|value| value.text != "null"));
    let required = |value: Option<_>, key| {
        value.ok_or_else(|| object.fault(malformed(format_args!("\"{key}\" is missing"))))
    };

    if let Some(version) = version {
        assemble::check_version(&version.as_text()).map_err(|why| version.fault(why))?;
    }
    let rules: Value<'_> = required(rules, "rules")?;
    let rules = rules.string("rules")?.parse().map_err(|why| rules.fault(why))?;
    let position = start.map(|start| start.string("start")).transpose()?;
    let mut record = assemble::begin(rules, position.as_deref())
        .map_err(|why| start.unwrap_or(object).fault(why))?;

    // The numbers of the written moves before which a pass was supplied.
    let mut supplied = Vec::new();
    required(moves, "moves")?.for_each_item("moves", |mv| {
        let ply = record.game.ply();
        let locate = |record: &Record, ply| assemble::locate(&record.game, ply, None, mv.line());
        let had_no_pass = play(&mut record, mv);
        if had_no_pass.map_err(|why| why.at(locate(&record, record.game.ply())))? {
            findings.warn_at(place.offset, locate(&record, ply), PASS_SUPPLIED);
            supplied.push(ply + 1 - supplied.len());
        }
        Ok(())
    })?;
    if let Some(result) = result {
        let stated = Stated::parse(&result.string("result")?).map_err(|why| result.fault(why))?;
        // What a program wrote, with its version, is meant.
        if let Some(doubt) = stated.doubt(&record.game).filter(|_| version.is_none()) {
            findings.warn(Place { line: result.line(), ..place }, doubt);
        }
        stated.apply(&mut record.game).map_err(|why| result.fault(why))?;
    }

    if let Some(tags) = tags {
        tags.for_each_entry("tags", |name, value| add_tag(&mut record, name, value))?;
    }
    // Keys that other programs added become tags, so that they are not lost.
    for (name, value) in others {
        add_tag(&mut record, &name, value)?;
    }
    add_notes(&mut record, comments, marks, &supplied)?;
    Ok(record.take_declared_by())
}

fn play(record: &mut Record, mv: Value<'_>) -> Result<bool> {
    let text = mv.string("a move")?;
    let bare = text.trim_end().trim_end_matches(['!', '?']);
    let mark = text[bare.len()..].trim_end();
    let had_no_pass =
        assemble::play(&mut record.game, bare).map_err(|why| why.after(Some(record.clone())))?;
    if !mark.is_empty() {
        record.set_mark(record.game.ply(), mark)?;
    }
    Ok(had_no_pass)
}

fn add_tag(record: &mut Record, name: &str, value: Value<'_>) -> Result<()> {
    if value.text == "null" {
        return Ok(());
    }
    if record.tag(name).is_some() {
        return Err(value.fault(malformed(format_args!("tag {} is given twice", quote(name)))));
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
            value.fault(malformed(format_args!("expected a ply, found {}", quote(key))))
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
            assemble::mark(record, ply(key, mark)?, &mark.string("a mark")?)
                .map_err(|why| mark.fault(why))
        })
    })
}

impl<'a> Value<'a> {
    fn line(self) -> u64 {
        let Source(source, first_line) = self.source;
        let before = &source[..self.text.as_ptr().addr() - source.as_ptr().addr()];
        first_line + before.matches('\n').count() as u64
    }

    fn fault(self, error: Error) -> Error {
        error.on_line(self.line())
    }

    fn mistyped(self, what: &str, expected: &str) -> Error {
        self.fault(malformed(format_args!("{what} must be {expected}, not {}", quote(self.text))))
    }

    fn string(self, what: &str) -> Result<Cow<'a, str>> {
        // The parser has been over it once, so without an escape there is nothing left to do.
        match self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(text) if text.bytes().all(|byte| byte != b'\\') => Ok(text.into()),
            _ => serde_json::from_str(self.text)
                .map(Cow::Owned)
                .map_err(|_| self.mistyped(what, "a string")),
        }
    }

    /// A string's text, or any other value as it is written.
    fn as_text(self) -> Cow<'a, str> {
        self.string("").unwrap_or(Cow::Borrowed(self.text))
    }

    fn for_each_item(self, what: &str, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        if !self.text.starts_with('[') {
            return Err(self.mistyped(what, "an array"));
        }
        self.walk(&mut |_, item| visit(item))
    }

    fn for_each_entry(
        self,
        what: &str,
        mut visit: impl FnMut(&str, Self) -> Result<()>,
    ) -> Result<()> {
        if !self.text.starts_with('{') {
            return Err(self.mistyped(what, "an object"));
        }
        self.walk(&mut visit)
    }

    fn walk(self, visit: &mut dyn FnMut(&str, Self) -> Result<()>) -> Result<()> {
        let mut walker = Walker { source: self.source, visit, fault: None };
        let walked = serde_json::Deserializer::from_str(self.text).deserialize_any(&mut walker);
        walker.fault.map_or(Ok(()), Err)?;
        walked.map_err(|why| {
            // The parser counts lines from this value, and the reader from the file.
            let message = why.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let hint = if why.is_eof() { ": is the game cut off?" } else { "" };
            malformed(format_args!("invalid JSON: {cause}{hint}"))
                .on_line(self.line() + why.line().saturating_sub(1) as u64)
        })
    }
}

/// Visits an array or an object without collecting it, and stops at the first fault.
struct Walker<'a, 'v> {
    source: Source<'a>,
    visit: &'v mut dyn FnMut(&str, Value<'a>) -> Result<()>,
    fault: Option<Error>,
}

impl<'a> Walker<'a, '_> {
    fn visit<E: serde::de::Error>(&mut self, key: &str, raw: &'a RawValue) -> Result<(), E> {
        self.fault = (self.visit)(key, Value { text: raw.get(), source: self.source }).err();
        if self.fault.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for &mut Walker<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(raw) = items.next_element()? {
            self.visit("", raw)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, raw)) = entries.next_entry::<String, _>()? {
            self.visit(&key, raw)?;
        }
        Ok(())
    }
}
