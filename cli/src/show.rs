use clap::Args;
use hexad::DiagramStyle;
use serde_json::json;

use crate::failure::Result;
use crate::output::{Output, board, notation, standing};
use crate::subject::Subject;

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    subject: Subject,
    /// Print an SVG image
    #[arg(long)]
    svg: bool,
    /// Mark these cells
    #[arg(long, value_name = "CELL,...", value_delimiter = ',')]
    mark: Vec<String>,
    /// Put this under the image, in place of whose turn it is
    #[arg(long, value_name = "TEXT", requires = "svg")]
    caption: Option<String>,
}

impl Show {
    pub fn run(self, out: &mut Output) -> Result {
        let game = self.subject.game()?;
        let marks = self.mark.iter().map(|name| game.cell_named(name));
        let marks = marks.collect::<hexad::Result<Vec<_>>>()?;
        let moves = notation(game.legal_moves());

        let mut object = standing(&game);
        object["moves"] = json!(moves);
        self.subject.start.describe(&mut object);
        if self.svg {
            let svg = game.diagram(DiagramStyle::Svg, &marks, self.caption.as_deref())?;
            object["svg"] = json!(svg);
            return out.result(object, svg.trim_end());
        }
        let (board, position, count) = (board(&game, &marks)?, game.position(), moves.len());
        out.result(object, format_args!("{board}\n\nPosition: {position}\nLegal moves: {count}"))
    }
}
