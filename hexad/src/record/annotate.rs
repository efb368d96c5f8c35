//! A review's marks and comments, beside those of people.

use hexad_engine::internal::marks_behind;

use super::Record;
use crate::engine::Verdict;
use crate::{AnyMove, Error, ErrorKind, Result};

/// Ends a review's comment if a person had already given the mark that goes with it.
const ALREADY_MARKED: &str = " It was marked already.";

impl Record {
    /// Gives each mistake a mark and a comment, in place of any earlier review's. What people
    /// wrote stays, and so do their marks.
    ///
    /// # Errors
    ///
    /// A verdict is about a move that the game does not have there. Nothing then changes.
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits};
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] [Start "5/5/wwbbw,b,3/5/5 w"] e5"#.parse()?;
    /// let verdicts = record.game().review(&Engine::new(), &Limits::new().nodes(5000), |_| {})?;
    /// record.annotate(&verdicts)?;
    /// assert_eq!(record.mark(1), Some("??"));
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn annotate(&mut self, verdicts: &[Verdict<AnyMove>]) -> Result<()> {
        let moves: Vec<_> = self.game.history().collect();
        if let Some(stray) = verdicts.iter().find(|it| moves.get(it.ply) != Some(&it.played)) {
            let cause =
                format!("the game does not have {} after {} plies", stray.played, stray.ply);
            return Err(Error::new(ErrorKind::Argument, cause));
        }
        let mut annotated = self.clone();
        annotated.remove_review()?;
        for verdict in verdicts {
            annotated.add_verdict(verdict)?;
        }
        *self = annotated;
        Ok(())
    }

    fn remove_review(&mut self) -> Result<()> {
        for ply in self.noted_plies() {
            for index in (0..self.comments_at(ply).len()).rev() {
                let comment = self.comment(ply, index)?;
                let advice = comment.strip_suffix(ALREADY_MARKED);
                let Some(marks) = marks_behind(advice.unwrap_or(comment)) else { continue };
                if advice.is_none() && marks.contains(&self.mark(ply)) {
                    self.remove_mark(ply);
                }
                self.remove_comment(ply, index)?;
            }
        }
        Ok(())
    }

    fn add_verdict(&mut self, verdict: &Verdict<AnyMove>) -> Result<()> {
        let Some(mark) = verdict.mark() else { return Ok(()) };
        let ply = verdict.ply + 1;
        let mut comment = verdict.advice();
        match self.mark(ply) {
            None => self.set_mark(ply, mark)?,
            own if marks_behind(&comment).is_some_and(|marks| marks.contains(&own)) => {
                comment += ALREADY_MARKED;
            }
            Some(_) => {}
        }
        self.add_comment(ply, &comment)
    }
}
