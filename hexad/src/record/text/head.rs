//! What stands before a game's first move: titles, comments and tags.

use boardcore::notation::quote;

use super::game::Game;
use super::tags::{self, Flaw};
use crate::record::assemble::{self, Stated};
use crate::record::findings::Findings;
use crate::record::input::Place;
use crate::record::{MAX_NOTE_BYTES, MAX_TAGS, OWN_TAGS, cost, limit, malformed, too_many_notes};
use crate::{AnyRules, Error, Result};

pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) text: String,
    pub(super) place: Place,
    pub(super) follows_gap: bool,
}

pub(super) enum Kind {
    Comment,
    Title,
    /// With its name.
    Tag(String, Option<Flaw>),
}

impl Item {
    fn name(&self) -> Option<&str> {
        if let Kind::Tag(name, _) = &self.kind { Some(name) } else { None }
    }

    pub(super) fn is_tag(&self, name: &str) -> bool {
        self.name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    fn is_unclosed(&self) -> bool {
        matches!(self.kind, Kind::Tag(_, Some(Flaw::Unclosed)))
    }
}

/// What stands in for the tags of a game that has no `Rules` tag.
pub(in crate::record) struct Assumed {
    pub(in crate::record) rules: AnyRules,
    pub(in crate::record) start: Option<String>,
}

#[derive(Default)]
pub(super) struct Head {
    pub(super) items: Vec<Item>,
    pub(super) tags: usize,
    bytes: usize,
}

impl Head {
    pub(super) fn push(&mut self, item: Item) -> Result<()> {
        self.tags += usize::from(item.name().is_some());
        self.bytes += cost(&item.text) + item.name().map_or(0, str::len);
        self.items.push(item);
        // The tags that are not kept as notes get an allowance of their own.
        match () {
            () if self.tags > MAX_TAGS + OWN_TAGS.len() => Err(limit("the game", MAX_TAGS, "tags")),
            () if self.bytes > MAX_NOTE_BYTES + (1 << 16) => Err(too_many_notes()),
            () => Ok(()),
        }
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.items.iter().position(|item| item.is_tag(name))
    }

    pub(super) fn has_rules(&self) -> bool {
        self.find("Rules").is_some()
    }

    pub(super) fn assume(&mut self, assumed: &Assumed, place: Place) {
        for (name, text) in
            [("Rules", Some(assumed.rules.to_string())), ("Start", assumed.start.clone())]
        {
            if let (None, Some(text)) = (self.find(name), text) {
                self.items.push(Item {
                    kind: Kind::Tag(name.into(), None),
                    text,
                    place,
                    follows_gap: false,
                });
            }
        }
    }

    /// A title after the last tag: nothing can be its game's but what follows it.
    pub(super) fn loose_title(&self) -> Option<&Item> {
        let untagged = self.items.iter().rev().take_while(|item| item.name().is_none());
        untagged.filter(|item| matches!(item.kind, Kind::Title)).last()
    }

    /// A second `Rules` tag shows that a game ended before it had a move. This takes that game
    /// off, and says where it ends: at the last gap, title or cut, or else where tags repeat.
    pub(super) fn split(
        &mut self,
        rules: &Item,
        findings: &mut Findings,
    ) -> Option<(Result<Game>, u64)> {
        let first = self.find("Rules")?;
        if self.tags == 1 && self.items[first].text == rules.text && !rules.follows_gap {
            return None;
        }
        let item = |index: usize| self.items.get(index).unwrap_or(rules);
        let follows_cut = |index: usize| item(index - 1).is_unclosed();
        let is_gap =
            |index: usize| item(index).follows_gap || matches!(item(index).kind, Kind::Title);
        let repeats = |index: usize| {
            item(index).name().and_then(|name| self.find(name)) < Some(index)
                && item(index).name().is_some()
        };
        let later = first + 1..=self.items.len();
        let seam = later.clone().rfind(|&index| follows_cut(index) || is_gap(index));
        let is_whole = seam.is_some_and(|index| !follows_cut(index));
        let index = seam.or_else(|| later.clone().find(|&index| repeats(index)))?;
        let next = item(index).place;

        let rest = self.items.split_off(index);
        let stub = std::mem::take(self);
        rest.into_iter().for_each(|item| _ = self.push(item));
        let cut_off = || {
            let cause = format!(
                "the game has no moves, and another begins on line {}: is it cut off?",
                next.line
            );
            Err(malformed(cause).on_line(stub.items[first].place.line))
        };
        Some((if is_whole { stub.into_game(findings) } else { cut_off() }, next.offset))
    }

    /// Reads the tags. There must be one.
    pub(super) fn into_game(mut self, findings: &mut Findings) -> Result<Game> {
        self.drop_odd_tags(findings)?;
        let [rules, start, result, version] =
            OWN_TAGS.map(|name| self.find(name).map(|index| self.items.remove(index)));
        let on = |item: &Item| {
            let line = item.place.line;
            move |error: Error| error.on_line(line)
        };
        if let Some(version) = &version {
            assemble::check_version(&version.text).map_err(on(version))?;
        }
        let Some(rules) = rules else {
            let tags = self.items.iter().filter(|item| item.name().is_some());
            let first =
                tags.chain(&start).chain(&result).chain(&version).map(|it| it.place.line).min();
            return Err(rules_are_missing().on_line(first.unwrap_or(1)));
        };
        let parsed = rules.text.parse().map_err(on(&rules))?;
        let mut record = assemble::begin(parsed, start.as_ref().map(|tag| tag.text.as_str()))
            .map_err(on(start.as_ref().unwrap_or(&rules)))?;
        for item in &self.items {
            match item.name() {
                Some(name) => record.set_tag(name, &item.text).map_err(on(item))?,
                None => record.add_comment(0, &item.text).map_err(on(item))?,
            }
        }
        let result = result.and_then(|tag| {
            let unread =
                |why: &Error| findings.warn(tag.place, format_args!("{why}; the tag was skipped"));
            Some((Stated::parse(&tag.text).inspect_err(unread).ok()?, tag.place))
        });
        Ok(Game::new(record, result, rules.place))
    }

    /// One odd tag does not cost its game, unless it leaves in doubt which game that is.
    fn drop_odd_tags(&mut self, findings: &mut Findings) -> Result<()> {
        let mut index = 0;
        while let Some(item) = self.items.get(index) {
            index += 1;
            let Kind::Tag(name, flaw) = &item.kind else { continue };
            let mut warn = |cause: std::fmt::Arguments<'_>| {
                findings.warn(item.place, format_args!("tag {} {cause}", quote(name)));
            };
            let again = self.items[index..].iter().find(|later| later.is_tag(name));
            match (again, flaw) {
                _ if !tags::is_name(name) => {
                    warn(format_args!("has no proper name, and was skipped"))
                }
                (Some(again), _)
                    if again.text != item.text && OWN_TAGS.iter().any(|own| item.is_tag(own)) =>
                {
                    let cause =
                        format!("tag {} is given twice, with different values", quote(name));
                    return Err(malformed(cause).on_line(again.place.line));
                }
                (Some(again), _) => warn(format_args!(
                    "comes again on line {}, so its value {} was skipped",
                    again.place.line,
                    quote(&item.text)
                )),
                (None, Some(_)) => {
                    warn(format_args!(
                        "is not written [Name \"value\"], and was read as {}",
                        quote(&item.text)
                    ));
                    continue;
                }
                (None, None) => continue,
            }
            index -= 1;
            self.items.remove(index);
        }
        Ok(())
    }
}

pub(super) fn rules_are_missing() -> Error {
    malformed("the Rules tag is missing, such as [Rules \"sixmaking\"]")
}
