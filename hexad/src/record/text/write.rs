use super::escape;
use crate::record::Record;
use crate::record::replay::Stated;

const WIDTH: usize = 80;

pub(in crate::record) fn write(record: &Record) -> String {
    let (game, mut out) = (&record.game, String::new());
    let (rules, start) = (game.rules().to_string(), record.written_start());
    let result = Stated::of(game.outcome()).token();
    let own_tags =
        [("Rules", rules.as_str())].into_iter().chain(start.as_deref().map(|at| ("Start", at)));
    for (name, value) in own_tags.chain(record.written_tags()).chain([("Result", result)]) {
        out.extend(["[", name, " \""]);
        escape::write_tag_value(&mut out, value);
        out.push_str("\"]\n");
    }
    out.push('\n');

    let mut moves = Paragraph { line_start: out.len(), out };
    moves.add_comments(record, 0);
    let shift = game.starter() as usize;
    for (ply, mv) in (1..).zip(game.history()) {
        let mark = record.mark(ply).unwrap_or_default();
        let on_sheet = ply + shift;
        match (on_sheet % 2, ply) {
            (1, _) => moves.add(&format!("{}. {mv}{mark}", on_sheet.div_ceil(2))),
            (_, 1) => moves.add(&format!("1... {mv}{mark}")),
            _ => moves.add(&format!("{mv}{mark}")),
        }
        moves.add_comments(record, ply);
    }
    moves.add(result);
    moves.out + "\n"
}

struct Paragraph {
    out: String,
    line_start: usize,
}

impl Paragraph {
    fn add(&mut self, word: &str) {
        let used = self.out.len() - self.line_start;
        if used > 0 && used + 1 + word.len() > WIDTH {
            self.out.push('\n');
            self.line_start = self.out.len();
        } else if used > 0 {
            self.out.push(' ');
        }
        self.out.push_str(word);
    }

    fn add_comments(&mut self, record: &Record, ply: usize) {
        for text in record.comments_at(ply) {
            let mut comment = String::from("{");
            escape::write_comment(&mut comment, text);
            self.add(&(comment + "}"));
        }
    }
}
