//! One game of a text record, built as its tags and moves are read.

use boardcore::notation::quote;

use super::assemble::{self, Fault, Parsed, Stated};
use super::text_tokens::Word;
use super::{MAX_NOTE_BYTES, MAX_TAGS, OWN_TAGS, Record, cost, limit, malformed};
use crate::{Error, Result};

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) line: u64,
}

#[derive(Default)]
pub(super) struct Draft {
    pub(super) first_line: u64,
    tags: Vec<Tag>,
    /// Where among the tags the last blank line came.
    block_start: usize,
    /// The comments before the first move, with their lines.
    early_comments: Vec<(String, u64)>,
    early_bytes: usize,
    has_moves: bool,
    record: Option<Record>,
    result_tag: Option<(Stated, u64)>,
    closing: Option<(Stated, u64)>,
    /// The first fault. The game is still read to its end, to find the next one.
    fault: Option<Fault>,
}

impl Draft {
    pub(super) fn has_moves(&self) -> bool {
        self.has_moves
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closing.is_some()
    }

    pub(super) fn end_block(&mut self) {
        self.block_start = self.tags.len();
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
        self.record = None;
    }

    /// A fault after which any tag is the next game's.
    pub(super) fn fail_among_moves(&mut self, fault: Fault) {
        self.has_moves = true;
        self.fail(fault);
    }

    /// Whether there is room to hold on to `text` until the record exists.
    fn reserve(&mut self, text: &str, line: u64) -> bool {
        // The tags that are not kept as notes get an allowance of their own.
        self.early_bytes += cost(text);
        if self.early_bytes > 2 * MAX_NOTE_BYTES {
            self.fail(Fault::on(line)(limit(
                "the sum of a game's tags and comments",
                MAX_NOTE_BYTES,
                "bytes",
            )));
        }
        self.fault.is_none()
    }

    /// A tag that repeats one from before a blank line shows that a game without moves ended
    /// there. That game is returned.
    pub(super) fn add_tag(&mut self, tag: Tag) -> Option<Parsed> {
        let mut ended = None;
        match self.tags.iter().position(|earlier| earlier.name.eq_ignore_ascii_case(&tag.name)) {
            Some(index) if index < self.block_start => {
                let tags = self.tags.split_off(self.block_start);
                let first_line = tags.first().unwrap_or(&tag).line;
                ended = Some(
                    std::mem::replace(self, Self { tags, first_line, ..Self::default() }).finish(),
                );
            }
            Some(_) => self.fail(Fault::on(tag.line)(malformed(format_args!(
                "tag {} is given twice; if these are two games, end the first with *",
                quote(&tag.name)
            )))),
            None if self.tags.len() >= MAX_TAGS + OWN_TAGS.len() => {
                self.fail(Fault::on(tag.line)(limit("the game", MAX_TAGS, "tags")));
                return None;
            }
            None => {}
        }
        if self.reserve(&tag.value, tag.line) {
            self.tags.push(tag);
        }
        ended
    }

    pub(super) fn add_comment(&mut self, text: String, line: u64) {
        if let Some(record) = &mut self.record {
            if let Err(error) = record.add_comment(record.game.ply(), &text) {
                self.fail(Fault::on(line)(error));
            }
        } else if self.reserve(&text, line) {
            self.early_comments.push((text, line));
        }
    }

    /// Takes over the comments that followed the last game of a file.
    pub(super) fn adopt(&mut self, trailing: Self) {
        trailing.fault.into_iter().for_each(|fault| self.fail(fault));
        for (text, line) in trailing.early_comments {
            self.add_comment(text, line);
        }
    }

    #[inline]
    pub(super) fn add_word(&mut self, word: Word<'_>, line: u64) {
        self.begin_moves();
        if self.closing.is_some() {
            return self.fail(Fault::on(line)(malformed("only comments may follow the result")));
        }
        match (word, &mut self.record) {
            (Word::Result(stated), _) => self.closing = Some((stated, line)),
            (Word::Move { text, mark }, Some(record)) => {
                let ply = Some(record.game.ply() + usize::from(!text.is_empty()));
                if let Err(error) = play(record, text, mark) {
                    self.fail(Fault { error, line, ply });
                }
            }
            (Word::Move { .. }, None) => {}
        }
    }

    #[inline]
    fn begin_moves(&mut self) {
        if !std::mem::replace(&mut self.has_moves, true) && self.fault.is_none() {
            match self.read_tags() {
                Ok(record) => self.record = Some(record),
                Err(fault) => self.fail(fault),
            }
        }
    }

    fn read_tags(&mut self) -> Parsed {
        let [rules, start, result, version] = OWN_TAGS.map(|name| {
            let index = self.tags.iter().position(|tag| tag.name.eq_ignore_ascii_case(name));
            index.map(|index| self.tags.remove(index))
        });
        if let Some(version) = version {
            assemble::check_version(&version.value).map_err(Fault::on(version.line))?;
        }
        let missing = || malformed("the Rules tag is missing, such as [Rules \"sixmaking\"]");
        let Tag { value, line, .. } =
            rules.ok_or_else(missing).map_err(Fault::on(self.first_line))?;
        let rules = value.parse().map_err(Fault::on(line))?;
        let mut record = assemble::begin(rules, start.as_ref().map(|tag| tag.value.as_str()))
            .map_err(Fault::on(start.as_ref().map_or(line, |tag| tag.line)))?;

        if let Some(Tag { value, line, .. }) = result {
            self.result_tag = Some((Stated::parse(&value).map_err(Fault::on(line))?, line));
        }
        for tag in &self.tags {
            record.set_tag(&tag.name, &tag.value).map_err(Fault::on(tag.line))?;
        }
        for (text, line) in &self.early_comments {
            record.add_comment(0, text).map_err(Fault::on(*line))?;
        }
        Ok(record)
    }

    pub(super) fn finish(mut self) -> Parsed {
        self.begin_moves();
        self.fault.map_or(Ok(()), Err)?;
        let mut record = self.record.expect("a game without a fault has a record");
        let refuse = |line, cause: String| Err(Fault::on(line)(malformed(cause)));
        match (self.result_tag, self.closing) {
            _ if record.game.outcome().is_some() => {}
            (Some((tag @ Stated::Ended(_), line)), None) => {
                let result = tag.token();
                return refuse(
                    line,
                    format!(
                        "the Result tag says {result}, but the game is unfinished and its moves do not end with {result}: is the file cut off?"
                    ),
                );
            }
            (Some((tag, _)), Some((closing, line))) if tag != closing => {
                let (tag, closing) = (tag.token(), closing.token());
                return refuse(
                    line,
                    format!("the Result tag says {tag}, but the moves end with {closing}"),
                );
            }
            _ => {}
        }
        for (stated, line) in [self.result_tag, self.closing].into_iter().flatten() {
            stated.apply(&mut record.game).map_err(Fault::on(line))?;
        }
        Ok(record)
    }
}

#[inline]
fn play(record: &mut Record, text: &str, mark: &str) -> Result<()> {
    let unsupported = |what| -> Error { malformed(format_args!("{what} are not supported")) };
    match text.as_bytes().first() {
        Some(b'(') => return Err(unsupported("variations in brackets")),
        Some(b'$') => return Err(unsupported("numbered marks such as $1")),
        Some(_) => _ = record.game.play_text(text)?,
        None => {}
    }
    if mark.is_empty() { Ok(()) } else { record.set_mark(record.game.ply(), mark) }
}
