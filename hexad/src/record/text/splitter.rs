//! Which game each part of a file belongs to. A tag that follows moves begins the next one.

use boardcore::notation::quote;

use super::game::Game;
use super::head::{Assumed, Head, Item, Kind, rules_are_missing};
use super::tags;
use super::words::{self, Word};
use crate::Error;
use crate::record::findings::Findings;
use crate::record::input::Place;
use crate::record::malformed;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    /// Before any game, or below the line of a result.
    #[default]
    Outside,
    Tags,
    Moves,
    /// After a result, on its line.
    Closed,
}

/// A refused game is reported at once. Its stages still pass, to find where the next one begins.
#[derive(Default)]
pub(super) struct Splitter {
    pub(super) findings: Findings,
    /// Of the part being handed over.
    pub(super) place: Place,
    pub(super) assumed: Option<Assumed>,
    stage: Stage,
    /// The game whose moves have begun, unless it was refused.
    game: Option<Game>,
    /// Whether there was such a game, refused or not.
    had_game: bool,
    /// What is gathering for the next game.
    head: Head,
    /// Among the tags of a refused game: whether its `Rules` tag has come.
    refused_tags: Option<bool>,
    /// Whether an empty line came last.
    follows_gap: bool,
}

impl Splitter {
    #[inline]
    pub(super) fn stage(&self) -> Stage {
        self.stage
    }

    pub(super) fn end_line(&mut self, was_empty: bool) {
        if self.stage == Stage::Closed {
            self.stage = Stage::Outside;
        }
        if was_empty && self.head.items.first().is_some_and(|first| !first.follows_gap) {
            self.give_comments_to_last_game();
        }
        self.follows_gap |= was_empty;
    }

    /// The comments that touch the end of a game, or that no game follows, are that game's.
    fn give_comments_to_last_game(&mut self) {
        if self.stage != Stage::Outside || !self.had_game {
            return;
        }
        let mut items = std::mem::take(&mut self.head).items.into_iter().peekable();
        let mut comments =
            std::iter::from_fn(|| items.next_if(|it| matches!(it.kind, Kind::Comment)));
        let added = comments.try_for_each(|comment| {
            self.game.as_mut().map_or(Ok(()), |game| game.add_comment(&comment.text, comment.place))
        });
        // What is left of the head is set apart from the game, so that this is done once.
        items.for_each(|item| _ = self.head.push(Item { follows_gap: true, ..item }));
        added.unwrap_or_else(|error| self.refuse_game(error));
    }

    fn item(&mut self, kind: Kind, text: String) -> Item {
        Item { kind, text, place: self.place, follows_gap: std::mem::take(&mut self.follows_gap) }
    }

    fn gather(&mut self, item: Item) {
        if self.refused_tags.is_none()
            && let Err(error) = self.head.push(item)
        {
            self.refuse(error, self.stage == Stage::Tags);
        }
    }

    /// Warns of a game that stands in a comment, where it may have come by a cut.
    pub(super) fn doubt_note(&mut self, written: &str) {
        let is_game = |at: usize| tags::is_rules(&written[at..]) && tags::is_plain(&written[at..]);
        if written.match_indices('[').any(|(at, _)| !written[..at].ends_with('\\') && is_game(at)) {
            self.findings.warn(self.place, "a Rules tag stands in a comment, and begins no game");
        }
    }

    pub(super) fn add_comment(&mut self, text: String) {
        let item = self.item(Kind::Comment, text);
        if matches!(self.stage, Stage::Outside | Stage::Tags) || !self.head.items.is_empty() {
            self.gather(item);
        } else if let Some(Err(error)) =
            self.game.as_mut().map(|it| it.add_comment(&item.text, item.place))
        {
            self.refuse_game(error);
        }
    }

    pub(super) fn add_title(&mut self, text: &str, runs_into_tag: bool) {
        if runs_into_tag || self.stage != Stage::Outside || words::holds_play(text) {
            self.findings.warn(self.place, format_args!("{} was taken for a title", quote(text)));
        }
        let item = self.item(Kind::Title, text.into());
        self.gather(item);
    }

    pub(super) fn add_tag(&mut self, kind: Kind, value: String) {
        let tag = self.item(kind, value);
        if self.stage != Stage::Tags {
            self.begin_tags(tag.follows_gap);
        }
        if tag.is_tag("Rules") {
            self.refused_tags = self.refused_tags.filter(|had_rules| !had_rules).map(|_| true);
            if let Some((stub, end)) = self.head.split(&tag, &mut self.findings) {
                let stub = stub.and_then(|game| game.finish(&mut self.findings));
                self.findings.add(stub, end);
            }
        }
        self.gather(tag);
    }

    fn begin_tags(&mut self, follows_gap: bool) {
        if let (true, [first, later @ ..]) = (self.had_game, &self.head.items[..])
            && matches!(first.kind, Kind::Comment)
            && first.follows_gap == (follows_gap || later.iter().any(|item| item.follows_gap))
        {
            self.findings
                .warn(first.place, "this comment stands between two games, and went to the second");
        }
        self.end_game();
        (self.stage, self.refused_tags) = (Stage::Tags, None);
    }

    #[inline]
    pub(super) fn add_word(&mut self, word: Word<'_>) {
        if self.stage != Stage::Moves || !self.head.items.is_empty() {
            self.begin_moves();
        }
        self.follows_gap = false;
        self.stage = if matches!(word, Word::Result(_)) { Stage::Closed } else { Stage::Moves };
        if let Some(Err(error)) =
            self.game.as_mut().map(|it| it.add_word(word, self.place, &mut self.findings))
        {
            self.refuse_game(error);
        }
    }

    fn begin_moves(&mut self) {
        if self.assumed.is_some() && self.stage == Stage::Outside {
            self.begin_tags(self.follows_gap);
        }
        if let Some(assumed) = &self.assumed
            && self.stage == Stage::Tags
            && !self.head.has_rules()
        {
            self.head.assume(assumed, self.place);
        }
        self.had_game = true;
        let prose = self.head.loose_title().map(|title| (title.text.clone(), title.place));
        match self.stage {
            Stage::Outside => self.refuse(rules_are_missing(), false),
            Stage::Closed => self.refuse(malformed("only comments may follow the result"), false),
            Stage::Tags if self.refused_tags.take().is_none() => {
                match std::mem::take(&mut self.head).into_game(&mut self.findings) {
                    Ok(game) => self.game = Some(game),
                    Err(error) => self.findings.add(Err(error), u64::MAX),
                }
            }
            Stage::Tags | Stage::Moves => self.head = Head::default(),
        }
        if let (Some(game), Some((text, place))) = (&self.game, prose) {
            self.refuse_game(game.refuse_prose(&text, place));
        }
    }

    /// Hands over the last game, now that nothing more can belong to it.
    fn end_game(&mut self) {
        let end = self.head.items.first().map_or(self.place, |first| first.place).offset;
        match self.game.take() {
            Some(game) => {
                let parsed = game.finish(&mut self.findings);
                self.findings.add(parsed, end);
            }
            None if self.had_game => self.findings.forget_before(end),
            None => {}
        }
    }

    fn refuse_game(&mut self, error: Error) {
        self.had_game = true;
        let good_part = self.game.take().map(Game::into_record);
        self.findings.add(Err(error.after(good_part)), u64::MAX);
    }

    /// Refuses the game that the part at hand belongs to. A tag may be the first of a new one.
    pub(super) fn refuse(&mut self, error: Error, is_tag: bool) {
        let is_new = self.stage == Stage::Outside || is_tag && self.stage != Stage::Tags;
        if is_new {
            self.end_game();
        }
        let is_reported = !is_new && self.game.is_none() && self.head.tags == 0;
        let head = std::mem::take(&mut self.head);
        let had_rules = head.has_rules() || self.refused_tags == Some(true) && !is_new;
        (self.stage, self.refused_tags) =
            if is_tag { (Stage::Tags, Some(had_rules)) } else { (Stage::Moves, None) };
        if !is_reported {
            self.refuse_game(error.on_line(self.place.line));
        }
    }

    /// Refuses what is a game of its own, and spoils no other.
    pub(super) fn refuse_stray(&mut self, error: Error) {
        self.end_tags();
        self.end_game();
        (self.stage, self.head) = (Stage::Outside, Head::default());
        self.refuse_game(error.on_line(self.place.line));
    }

    /// Tags that no move follows are a game too.
    fn end_tags(&mut self) {
        if self.stage == Stage::Tags {
            self.begin_moves();
            self.stage = Stage::Moves;
        }
    }

    pub(super) fn end(&mut self) {
        self.end_tags();
        self.give_comments_to_last_game();
        self.end_game();
        if let Some(stray) = std::mem::take(&mut self.head).items.first() {
            let hint = "a game begins with a tag such as [Rules \"sixmaking\"]";
            let cause = format!("{} belongs to no game: {hint}", quote(&stray.text));
            self.refuse_game(malformed(cause).on_line(stray.place.line));
        }
    }
}
