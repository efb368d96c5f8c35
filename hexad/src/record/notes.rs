//! What people write about a game: tags, comments and marks.

use std::collections::BTreeSet;

use boardcore::notation::quote;

use super::shapes::is_tag_name;
use super::{
    MAX_COMMENT_BYTES, MAX_NOTE_BYTES, MAX_TAG_BYTES, MAX_TAGS, OWN_TAGS, Record, cost, limit,
    too_many_notes,
};
use crate::{Error, ErrorKind, Result};

fn comment_cost(text: &str) -> Result<usize> {
    (text.len() <= MAX_COMMENT_BYTES)
        .then(|| cost(text))
        .ok_or_else(|| limit("a comment", MAX_COMMENT_BYTES, "bytes"))
}

impl Record {
    /// The tags, in order, other than `Rules`, `Start` and `Result`, which follow from the game.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] [White "Anna"] [Black "Bea"] *"#.parse()?;
    /// assert!(record.tags().eq([("White", "Anna"), ("Black", "Bea")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the tag called `name`, in any letter case.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] [White "Anna"] *"#.parse()?;
    /// assert_eq!((record.tag("white"), record.tag("Black")), (Some("Anna"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|index| self.tags[index].1.as_str())
    }

    fn find_tag(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(its_name, _)| its_name.eq_ignore_ascii_case(name))
    }

    /// Adds a tag, or replaces its value, which may be any text.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 *"#.parse()?;
    /// record.set_tag("Site", "Győr")?;
    /// assert_eq!(record.tag("Site"), Some("Győr"));
    /// assert!(record.set_tag("Result", "1-0").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        let refuse =
            |why| Err(Error::new(ErrorKind::Argument, format_args!("tag {}: {why}", quote(name))));
        if !is_tag_name(name) {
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
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] [White "Anna"] *"#.parse()?;
    /// assert_eq!(record.remove_tag("White").unwrap(), "Anna");
    /// assert_eq!(record.tag("White"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_tag(&mut self, name: &str) -> Option<String> {
        let (name, value) = self.tags.remove(self.find_tag(name)?);
        self.note_bytes -= name.len() + cost(&value);
        Some(value)
    }

    /// The comments in order, each with the number of moves before it.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] {friendly} 1. c3 c4 {bold} *"#.parse()?;
    /// assert!(record.comments().eq([(0, "friendly"), (2, "bold")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments
            .iter()
            .flat_map(|(&ply, texts)| texts.iter().map(move |text| (ply, text.as_str())))
    }

    /// The comments that follow `ply` moves.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3 {centre} {usual} c4 *"#.parse()?;
    /// assert_eq!(record.comments_at(1), ["centre", "usual"]);
    /// assert!(record.comments_at(2).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comments_at(&self, ply: usize) -> &[String] {
        self.comments.get(&ply).map_or(&[], Vec::as_slice)
    }

    /// Adds a comment, which may be any text, after `ply` moves.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 c4 *"#.parse()?;
    /// record.add_comment(1, "centre")?;
    /// assert!(record.to_text(Format::Text).ends_with("1. c3 {centre} c4 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_comment(&mut self, ply: usize, text: &str) -> Result<()> {
        self.check_ply(ply)?;
        self.account(comment_cost(text)?, 0)?;
        self.comments.entry(ply).or_default().push(text.into());
        Ok(())
    }

    /// Replaces the comment at `index` among those that follow `ply` moves.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 {centre} {usual} *"#.parse()?;
    /// record.set_comment(1, 1, "best")?;
    /// assert_eq!(record.comments_at(1), ["centre", "best"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_comment(&mut self, ply: usize, index: usize, text: &str) -> Result<()> {
        self.account(comment_cost(text)?, cost(self.comment(ply, index)?))?;
        self.comments.entry(ply).or_default()[index] = text.into();
        Ok(())
    }

    /// Removes the comment at `index` among those that follow `ply` moves, and returns it.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 {centre} {usual} *"#.parse()?;
    /// assert_eq!(record.remove_comment(1, 0)?, "centre");
    /// assert_eq!(record.comments_at(1), ["usual"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_comment(&mut self, ply: usize, index: usize) -> Result<String> {
        self.note_bytes -= cost(self.comment(ply, index)?);
        let mut comments = self.comments.remove(&ply).unwrap_or_default();
        let removed = comments.remove(index);
        self.comments.extend((!comments.is_empty()).then_some((ply, comments)));
        Ok(removed)
    }

    /// The comment at `index` among those that follow `ply` moves.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3 {centre} {usual} *"#.parse()?;
    /// assert_eq!(record.comment(1, 1)?, "usual");
    /// assert!(record.comment(1, 2).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comment(&self, ply: usize, index: usize) -> Result<&str> {
        let comments = self.comments_at(ply);
        comments
            .get(index)
            .map(String::as_str)
            .ok_or_else(|| Error::no_such("comment", index, comments.len()))
    }

    /// The plies that have a comment or a mark, ascending.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3 {centre} c4 2. a1? *"#.parse()?;
    /// assert_eq!(record.noted_plies(), [1, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn noted_plies(&self) -> Vec<usize> {
        let plies: BTreeSet<_> = self.comments.keys().chain(self.marks.keys()).copied().collect();
        plies.into_iter().collect()
    }

    /// The marks such as `!` and `??`, each with its move's number from 1.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3! c4 2. a1?? *"#.parse()?;
    /// assert!(record.marks().eq([(1, "!"), (3, "??")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn marks(&self) -> impl Iterator<Item = (usize, &'static str)> {
        self.marks.iter().map(|(&ply, &mark)| (ply, mark))
    }

    /// The mark on the move numbered `ply`, from 1.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3! c4 *"#.parse()?;
    /// assert_eq!((record.mark(1), record.mark(2)), (Some("!"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mark(&self, ply: usize) -> Option<&'static str> {
        self.marks.get(&ply).copied()
    }

    /// Marks the move numbered `ply`, from 1, with `!`, `?`, `!!`, `??`, `!?` or `?!`.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 c4 *"#.parse()?;
    /// record.set_mark(2, "?!")?;
    /// assert!(record.to_text(Format::Text).ends_with("1. c3 c4?! *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3! *"#.parse()?;
    /// assert_eq!(record.remove_mark(1), Some("!"));
    /// assert_eq!(record.mark(1), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        self.note_bytes = total;
        Ok(())
    }
}
