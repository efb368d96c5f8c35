//! What stands before a game's first word: titles, comments and tags.

use std::collections::BTreeMap;

use boardcore::notation::quote;

use super::sheet::Sheet;
use super::tags::{Flaw, Tag};
use super::tokens::{Kind, Token};
use super::words::Word;
use crate::record::replay::{self, Stated};
use crate::record::shapes::{holds_move, holds_position, is_nearly, is_prose, is_tag_name};
use crate::record::{
    Fault, MAX_NOTE_BYTES, MAX_TAG_BYTES, MAX_TAGS, OWN_TAGS, Record, cost, limit, too_many_notes,
};
use crate::{AnyGame, AnyRules, Player, Result};

/// What stands in for the tags of a game that has no `Rules` tag.
pub(in crate::record) struct Assumed {
    pub(in crate::record) rules: AnyRules,
    pub(in crate::record) start: Option<String>,
    /// The plies of a score sheet that led to the start. The numbers may go on from there.
    pub(in crate::record) earlier_plies: usize,
}

#[derive(Default)]
pub(super) struct Head {
    pub(super) tokens: Vec<Token>,
    tags: usize,
    bytes: usize,
}

/// A tag's value, and its line.
type Value<'a> = (&'a str, u64);

impl Head {
    /// Past a limit, the head is refused and emptied.
    pub(super) fn push(&mut self, token: Token) -> Result<()> {
        match &token.kind {
            Kind::Tag(tag) => {
                self.tags += 1;
                self.bytes += tag.name.len() + cost(&tag.value);
            }
            Kind::Comment(text) | Kind::Title(text) => self.bytes += cost(text),
            _ => {}
        }
        // The tags that are not kept as notes get an allowance of their own.
        let error = if self.tags > MAX_TAGS + OWN_TAGS.len() + 1 {
            limit("the game", MAX_TAGS, "tags")
        } else if self.bytes > MAX_NOTE_BYTES + MAX_TAG_BYTES {
            too_many_notes()
        } else {
            self.tokens.push(token);
            return Ok(());
        };
        *self = Self::default();
        Err(error.on_line(token.line))
    }

    fn tags(&self) -> impl DoubleEndedIterator<Item = (&Tag, u64)> {
        self.tokens.iter().filter_map(|token| Some((token.tag()?, token.line)))
    }

    /// A second `Rules` tag shows that a game ended before it had a move. This drops that game,
    /// keeps what belongs to the new one, and gives the line of the first `Rules` tag.
    pub(super) fn drop_unfinished_game(&mut self, second_rules: &Token) -> Option<u64> {
        let rules = self.tokens.iter().position(|it| it.tag().is_some_and(Tag::is_rules))?;
        let line = self.tokens[rules].line;
        let (first_tag, _) = self.tags().next()?;
        let begins_new_game = |index: usize| {
            let token = self.tokens.get(index).unwrap_or(second_rules);
            let before = self.tokens[index - 1].tag();
            token.follows_empty_line
                || before.is_some_and(|tag| tag.flaw == Some(Flaw::Unclosed))
                || index < self.tokens.len() && token.tag().is_some_and(|it| it.is(&first_tag.name))
        };
        let seam = (rules + 1..=self.tokens.len()).rfind(|&index| begins_new_game(index));
        let kept = self.tokens.split_off(seam.unwrap_or(self.tokens.len()));
        *self = Self::default();
        for token in kept {
            self.push(token).expect("a part of a head is within its limits");
        }
        Some(line)
    }

    /// Begins the game. `first` is the token that follows the head.
    pub(super) fn begin(self, first: &Token, assumed: Option<&Assumed>) -> Result<Sheet> {
        self.tokens.iter().chain([first]).try_for_each(Token::check)?;
        if let Some((version, line)) = self.own_tag("Version")? {
            replay::check_version(version).map_err(|why| why.on_line(line))?;
        }
        if matches!(first.kind, Kind::End) {
            return Err(self.refuse_without_moves(first.line));
        }

        let rules_tag = self.own_tag("Rules")?;
        let assumed = assumed.filter(|_| rules_tag.is_none());
        let (rules, rules_line) = match (rules_tag, assumed) {
            (Some((text, line)), _) => {
                (text.parse::<AnyRules>().map_err(|why| why.on_line(line))?, line)
            }
            (None, Some(assumed)) if self.tags().all(|(it, _)| !is_nearly(&it.name, "Rules")) => {
                (assumed.rules, first.line)
            }
            _ => {
                let tag = self.tags().next().map(|(_, line)| Fault::NoRules.on_line(line));
                return Err(tag.unwrap_or_else(|| Fault::MovesWithoutTags.on_line(first.line)));
            }
        };
        let start_tag = self.start_tag(rules, first)?;
        let start = match start_tag {
            Some(name) => self.own_tag(name)?,
            None => assumed.and_then(|it| Some((it.start.as_deref()?, rules_line))),
        };
        let start_line = start.map_or(rules_line, |(_, line)| line);
        let mut record = replay::begin(rules, start.map(|(text, _)| text))
            .map_err(|why| why.on_line(start_line))?;

        self.add_notes(&mut record, start_tag)?;
        let result = self.own_tag("Result")?.map(|(text, line)| {
            Stated::parse(text).unwrap_or_else(|why| {
                record.warn(line, format_args!("{why}; the tag was skipped"));
                Stated::Running
            })
        });
        let mut sheet = Sheet::new(record, result, assumed.map_or(0, |it| it.earlier_plies));
        if start_tag.is_none() {
            sheet.noted_positions = self.positions_in_tags(rules);
        }
        Ok(sheet)
    }

    /// Each as hexad would write it, or as it stands if it is mistyped, and with its line.
    fn positions_in_tags(&self, rules: AnyRules) -> BTreeMap<String, u64> {
        let canonical = |text: &str| match AnyGame::from_position(rules, text) {
            Ok(game) => game.position(),
            Err(_) => text.into(),
        };
        self.tags()
            .filter(|(tag, _)| holds_position(&tag.value))
            .map(|(tag, line)| (canonical(&tag.value), line))
            .collect()
    }

    fn refuse_without_moves(&self, last_line: u64) -> crate::Error {
        match (self.tags().next(), self.tokens.first()) {
            (Some((_, line)), _) => Fault::NoMoves.on_line(line),
            (None, Some(Token { kind: Kind::Title(text) | Kind::Comment(text), line, .. })) => {
                Fault::StrayText(text.clone()).on_line(*line)
            }
            _ => Fault::NoGame.on_line(last_line),
        }
    }

    /// The value of a tag that describes the game. If it is malformed or has two values, the game
    /// is refused, since we could replay the wrong one.
    fn own_tag(&self, name: &str) -> Result<Option<Value<'_>>> {
        let mut found: Option<Value<'_>> = None;
        for (tag, line) in self.tags().filter(|(tag, _)| tag.is(name)) {
            if tag.flaw.is_some() {
                return Err(Fault::MalformedTag(tag.name.clone()).on_line(line));
            }
            if found.is_some_and(|(value, _)| value != tag.value) {
                return Err(Fault::Repeated(name.into()).on_line(line));
            }
            found = Some((&tag.value, line));
        }
        Ok(found)
    }

    /// The name of the tag that holds the start, if there is one.
    fn start_tag(&self, rules: AnyRules, first: &Token) -> Result<Option<&'static str>> {
        let has = |name| self.tags().any(|(tag, _)| tag.is(name));
        if has("Start") {
            return Ok(Some("Start"));
        }
        let is_saved = self.could_be_saved(rules, first);
        if !is_saved && let Some((fen, _)) = self.own_tag("FEN")? {
            return Ok((!fen.trim().eq_ignore_ascii_case("startpos")).then_some("FEN"));
        }
        for token in &self.tokens {
            let suspect = match &token.kind {
                Kind::Title(text) if holds_position(text) => text,
                Kind::Comment(text)
                    if !is_saved && text.ends_with("\"]") && holds_position(text) =>
                {
                    text
                }
                Kind::Tag(tag)
                    if is_saved && tag.flaw.is_none() && !is_nearly(&tag.name, "Start") =>
                {
                    continue;
                }
                Kind::Tag(tag) if holds_position(&format!("{}{}", tag.name, tag.value)) => {
                    &tag.name
                }
                _ => continue,
            };
            return Err(Fault::UnnamedStart(suspect.clone()).on_line(token.line));
        }
        Ok(None)
    }

    /// Whether hexad could have saved this game without a `Start` tag. It then began on the empty
    /// board, and a position in any other tag is only a note.
    fn could_be_saved(&self, rules: AnyRules, first: &Token) -> bool {
        let opens_with_black = matches!(&first.kind, Kind::Word(Word::Number(it)) if it.is_blacks);
        let begins_with_rules = self.tokens.first().and_then(Token::tag).is_some_and(Tag::is_rules);
        let ends_with_result = self.tags().next_back().is_some_and(|(tag, _)| tag.is("Result"));
        let has_one_tag_per_line =
            self.tags().map(|(_, line)| line).is_sorted_by(|line, next| line < next);
        begins_with_rules
            && has_one_tag_per_line
            && ends_with_result
            && !rules.is_dealt()
            && (!opens_with_black || AnyGame::new(rules, 0).turn() == Player::Black)
    }

    fn add_notes(&self, record: &mut Record, start_tag: Option<&str>) -> Result<()> {
        let last_tag = self.tokens.iter().rposition(|token| token.tag().is_some());
        for (index, token) in self.tokens.iter().enumerate() {
            let added = match &token.kind {
                Kind::Tag(tag) if OWN_TAGS.into_iter().chain(start_tag).any(|own| tag.is(own)) => {
                    Ok(())
                }
                Kind::Tag(tag) => add_tag(record, tag, token.line),
                Kind::Title(text) if could_be_a_move(text, index, last_tag) => {
                    Err(Fault::ProseAmongMoves(text.clone()).into())
                }
                Kind::Title(text) | Kind::Comment(text) => record.add_comment(0, text),
                _ => Ok(()),
            };
            added.map_err(|why| why.on_line(token.line))?;
            if let Some(warning) = token.warning {
                record.warn(token.line, warning);
            }
        }
        Ok(())
    }
}

/// Whether a title stands where the first move could. Without tags, it must be plainly no move:
/// prose, a date or a line of dashes.
fn could_be_a_move(title: &str, index: usize, last_tag: Option<usize>) -> bool {
    let is_date = title.matches(|letter: char| letter.is_ascii_digit()).count() >= 6
        && !title.contains(|letter: char| letter.is_alphabetic() || letter == ':');
    let is_plain = is_prose(title) || is_date || !title.contains(char::is_alphanumeric);
    last_tag.map_or(!is_plain, |last_tag| index > last_tag)
}

fn add_tag(record: &mut Record, tag: &Tag, line: u64) -> Result<()> {
    let could_hide_moves = match tag.flaw {
        Some(Flaw::Unclosed) if tag.value.is_empty() => true,
        Some(_) => holds_move(&tag.name) || holds_move(&tag.value),
        None => false,
    };
    if could_hide_moves {
        return Err(Fault::MalformedTag(tag.name.clone()).into());
    }
    let name = quote(&tag.name);
    if !is_tag_name(&tag.name) {
        record.warn(line, format_args!("tag {name} has no proper name, and was skipped"));
        return Ok(());
    }
    if let Some(earlier) = record.remove_tag(&tag.name) {
        let earlier = quote(&earlier);
        record
            .warn(line, format_args!("tag {name} comes again, so its value {earlier} was skipped"));
    }
    if tag.flaw.is_some() {
        let value = quote(&tag.value);
        record.warn(
            line,
            format_args!("tag {name} is not written [Name \"value\"], and was read as {value}"),
        );
    }
    record.set_tag(&tag.name, &tag.value)
}
