//! Pictures of positions, as text and as SVG.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::{CellOf, Game, OnBoard, Outcome, Player};

/// A game that can draw itself. Callers go through [`Diagram`].
pub trait Draw: OnBoard + fmt::Display {
    /// Writes the board and whatever lies beside it as lines of text, with ANSI colours or not.
    fn draw_text(diagram: &Diagram<Self>, colour: bool, out: &mut String) -> fmt::Result;

    /// Writes SVG elements and returns the width and the height that they take.
    fn draw_svg(diagram: &Diagram<Self>, out: &mut String) -> Result<(f64, f64), fmt::Error>;
}

/// A position, and what to point out in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagram<P: OnBoard> {
    /// What is drawn.
    pub position: P,
    /// A move to highlight.
    pub last_move: Option<P::Move>,
    /// Cells to mark.
    pub marks: Vec<CellOf<P>>,
    /// The line under the board. It starts as whose turn it is, or the outcome.
    pub caption: String,
}

impl<P: Draw> Diagram<P> {
    /// A diagram of a position alone.
    pub fn new(position: P) -> Self {
        let caption = status(position.turn(), position.outcome());
        Self { position, last_move: None, marks: Vec::new(), caption }
    }

    /// A diagram of where a game stands, with its last move.
    pub fn of_game(game: &Game<P>) -> Self {
        let caption = status(game.turn(), game.outcome());
        Self { last_move: game.last_move(), caption, ..Self::new(*game.position()) }
    }

    /// Lines of plain text.
    pub fn to_text(&self) -> String {
        self.text(false)
    }

    /// Lines of text with ANSI colours, for a terminal.
    pub fn to_ansi(&self) -> String {
        self.text(true)
    }

    fn text(&self, colour: bool) -> String {
        let mut drawn = String::new();
        P::draw_text(self, colour, &mut drawn).expect("a string takes any text");
        drawn.extend(printable(&self.caption));
        drawn.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    /// A self-contained SVG image.
    pub fn to_svg(&self) -> String {
        let mut body = String::new();
        let (width, board_height) = P::draw_svg(self, &mut body).expect("a string takes any text");
        let height = board_height + if self.caption.is_empty() { 0.0 } else { 36.0 };
        let font_size = (1.7 * width / self.caption.chars().count() as f64).min(16.0);
        alloc::format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"sans-serif\" font-size=\"14\" \
             text-anchor=\"middle\" fill=\"{ink}\">\n<title>{title}</title>\n\
             <rect width=\"100%\" height=\"100%\" rx=\"10\" fill=\"{paper}\"/>\n{body}\
             <text x=\"{middle:.0}\" y=\"{baseline:.0}\" font-size=\"{font_size:.1}\">{caption}</text>\n\
             </svg>\n",
            ink = palette::INK,
            paper = palette::PAPER,
            title = self.position,
            middle = width / 2.0,
            baseline = board_height + 18.0,
            caption = Escaped(&self.caption),
        )
    }
}

fn status(turn: Player, outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| alloc::format!("{turn} to move"), |outcome| outcome.to_string())
}

/// Control characters would act on a terminal, and most are not allowed in XML.
fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => '\u{fffd}',
        _ => letter,
    })
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        printable(self.0).try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(letter),
        })
    }
}

/// The look that this workspace's games share. Not part of the public interface.
#[doc(hidden)]
pub mod palette {
    use alloc::string::{String, ToString};
    use core::fmt::Display;

    pub const PAPER: &str = "#faf6ee";
    pub const INK: &str = "#33302b";
    pub const FAINT_INK: &str = "#8d7a58";
    pub const CELLS: [&str; 2] = ["#d9bf8f", "#e6d2a8"];
    pub const LAST_MOVE: &str = "#f2d857";
    pub const MARK: &str = "#1d7fc4";
    /// By player, as is the next.
    pub const PIECE: [&str; 2] = ["#fffdf7", "#2e2c33"];
    pub const PIECE_EDGE: [&str; 2] = ["#5c5346", "#a9a5b3"];

    /// Backgrounds are set, so that the pieces read the same in light and dark terminals.
    pub const ANSI_PIECE: [&str; 2] = ["38;5;16;48;5;230", "38;5;231;48;5;24"];
    pub const ANSI_FAINT: &str = "38;5;244";
    pub const ANSI_ACCENT: &str = "1;33";

    pub fn paint(colour: bool, style: &str, text: impl Display) -> String {
        if colour { alloc::format!("\x1b[{style}m{text}\x1b[0m") } else { text.to_string() }
    }
}
