//! What people write about a game: tags, comments and marks.

use std::collections::BTreeSet;

use boardcore::notation::quote;

use super::{
    MAX_COMMENT_BYTES, MAX_NOTE_BYTES, MAX_TAG_BYTES, MAX_TAGS, OWN_TAGS, Record, cost, limit,
    text, too_many_notes,
};
use crate::{Error, ErrorKind, Result, memory};

fn comment_cost(text: &str) -> Result<usize> {
    (text.len() <= MAX_COMMENT_BYTES)
        .then(|| cost(text))
        .ok_or_else(|| limit("a comment", MAX_COMMENT_BYTES, "bytes"))
}

impl Record {
    /// The tags, in order, other than `Rules`, `Start` and `Result`, which follow from the game.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the tag called `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|index| self.tags[index].1.as_str())
    }

    fn find_tag(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(its_name, _)| its_name.eq_ignore_ascii_case(name))
    }

    /// Adds a tag, or replaces its value, which may be any text.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        let refuse =
            |why| Err(Error::new(ErrorKind::Argument, format_args!("tag {}: {why}", quote(name))));
        if !text::tags::is_name(name) {
            return refuse("a name holds no quotes, brackets, control characters or outer spaces");
        }
        if OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name)) {
            return refuse("it follows from the game, and cannot be set");
        }
        if name.len() + value.len() > MAX_TAG_BYTES {
            return Err(limit(&format!("tag {}", quote(name)), MAX_TAG_BYTES, "bytes"));
        }
        match self.find_tag(name) {
            Some(index) => {
                self.account(cost(value), cost(&self.tags[index].1))?;
                self.tags[index].1 = value.into();
            }
            None if self.tags.len() == MAX_TAGS => return Err(limit("the game", MAX_TAGS, "tags")),
            None => {
                self.account(name.len() + cost(value), 0)?;
                self.tags.push((name.into(), value.into()));
            }
        }
        Ok(())
    }

    /// Removes a tag, and returns its value.
    pub fn remove_tag(&mut self, name: &str) -> Option<String> {
        let (name, value) = self.tags.remove(self.find_tag(name)?);
        self.note_bytes -= name.len() + cost(&value);
        Some(value)
    }

    /// The comments in order, each with the number of moves before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments
            .iter()
            .flat_map(|(&ply, texts)| texts.iter().map(move |text| (ply, text.as_str())))
    }

    /// The comments that follow `ply` moves.
    pub fn comments_at(&self, ply: usize) -> &[String] {
        self.comments.get(&ply).map_or(&[], Vec::as_slice)
    }

    /// Adds a comment, which may be any text, after `ply` moves.
    pub fn add_comment(&mut self, ply: usize, text: &str) -> Result<()> {
        self.check_ply(ply)?;
        self.account(comment_cost(text)?, 0)?;
        self.comments.entry(ply).or_default().push(text.into());
        Ok(())
    }

    /// Replaces the comment at `index` among those that follow `ply` moves.
    pub fn set_comment(&mut self, ply: usize, index: usize, text: &str) -> Result<()> {
        self.account(comment_cost(text)?, cost(self.comment(ply, index)?))?;
        self.comments.entry(ply).or_default()[index] = text.into();
        Ok(())
    }

    /// Removes the comment at `index` among those that follow `ply` moves, and returns it.
    pub fn remove_comment(&mut self, ply: usize, index: usize) -> Result<String> {
        self.note_bytes -= cost(self.comment(ply, index)?);
        let mut comments = self.comments.remove(&ply).unwrap_or_default();
        let removed = comments.remove(index);
        self.comments.extend((!comments.is_empty()).then_some((ply, comments)));
        Ok(removed)
    }

    /// The comment at `index` among those that follow `ply` moves.
    pub fn comment(&self, ply: usize, index: usize) -> Result<&str> {
        let comments = self.comments_at(ply);
        comments
            .get(index)
            .map(String::as_str)
            .ok_or_else(|| Error::no_such("comment", index, comments.len()))
    }

    /// The plies that have a comment or a mark, ascending.
    pub fn noted_plies(&self) -> Vec<usize> {
        let plies: BTreeSet<_> = self.comments.keys().chain(self.marks.keys()).copied().collect();
        plies.into_iter().collect()
    }

    /// The marks such as `!` and `??`, each with its move's number from 1.
    pub fn marks(&self) -> impl Iterator<Item = (usize, &'static str)> {
        self.marks.iter().map(|(&ply, &mark)| (ply, mark))
    }

    /// The mark on the move numbered `ply`, from 1.
    pub fn mark(&self, ply: usize) -> Option<&'static str> {
        self.marks.get(&ply).copied()
    }

    /// Marks the move numbered `ply`, from 1, with `!`, `?`, `!!`, `??`, `!?` or `?!`.
    pub fn set_mark(&mut self, ply: usize, mark: &str) -> Result<()> {
        if ply == 0 {
            return Err(Error::new(
                ErrorKind::Argument,
                "a mark such as ! or ? must follow a move",
            ));
        }
        self.check_ply(ply)?;
        let known = ["!", "?", "!!", "??", "!?", "?!"].into_iter().find(|&known| known == mark);
        let unknown = || {
            Error::new(
                ErrorKind::Argument,
                format_args!("mark {}: expected !, ?, !!, ??, !? or ?!", quote(mark)),
            )
        };
        self.marks.insert(ply, known.ok_or_else(unknown)?);
        Ok(())
    }

    /// Removes the mark on the move numbered `ply`, and returns it.
    pub fn remove_mark(&mut self, ply: usize) -> Option<&'static str> {
        self.marks.remove(&ply)
    }

    fn check_ply(&self, ply: usize) -> Result<()> {
        if ply <= self.game.ply() {
            return Ok(());
        }
        let cause = format!("a note on ply {ply} has no move: the game has {}", self.game.ply());
        Err(Error::new(ErrorKind::Argument, cause))
    }

    fn account(&mut self, added: usize, removed: usize) -> Result<()> {
        let total = self.note_bytes + added - removed;
        if total > MAX_NOTE_BYTES {
            return Err(too_many_notes());
        }
        // Short notes take several times their bytes, and the next look is a step away.
        if total / memory::STEP > self.note_bytes / memory::STEP {
            memory::ensure(32 * memory::STEP + added)?;
        }
        self.note_bytes = total;
        Ok(())
    }
}
