use alloc::string::String;
use core::fmt::{self, Write};

use boardcore::diagram::palette::{self, paint};
use boardcore::diagram::{Diagram, Draw};
use boardcore::geometry::Board;

use crate::{Move, Piece, Player, Position, Square, Tower};

/// Sizes in the SVG.
const CELL: f64 = 76.0;
const MARGIN: f64 = 28.0;
const RESERVE_ROW: f64 = 26.0;

fn is_in_last_move(diagram: &Diagram<Position>, square: Square) -> bool {
    diagram.last_move.is_some_and(|mv| mv.source() == square || mv.target() == square)
}

fn file_letter(square: Square) -> char {
    char::from(b'a' + square.file())
}

impl Draw for Position {
    fn draw_text(diagram: &Diagram<Self>, colour: bool, out: &mut String) -> fmt::Result {
        let position = &diagram.position;
        let board = position.board;
        let width = position.towers().map(|(_, tower)| tower.height.into()).fold(5, usize::max);

        for rank in (0..board.size()).rev() {
            write!(out, "{} ", paint(colour, palette::ANSI_FAINT, rank + 1))?;
            for square in board.rank(rank) {
                let [open, close] = match () {
                    () if diagram.marks.contains(&square) => ['*', '*'],
                    () if is_in_last_move(diagram, square) => ['(', ')'],
                    () => [' ', ' '],
                }
                .map(|edge| paint(colour && edge != ' ', palette::ANSI_ACCENT, edge));
                let discs = match position.tower(square) {
                    Some(tower) => tower
                        .discs()
                        .map(|disc| paint(colour, palette::ANSI_PIECE[disc], disc.letter()))
                        .collect(),
                    None => paint(colour, palette::ANSI_FAINT, '.'),
                };
                let padding = width - usize::from(position.height(square).max(1));
                write!(out, "{open}{discs}{close}{:padding$}", "")?;
            }
            out.push_str(if rank > 0 { "\n\n" } else { "\n   " });
        }
        for square in board.rank(0) {
            let letter = paint(colour, palette::ANSI_FAINT, file_letter(square));
            write!(out, "{letter}{:width$} ", "")?;
        }
        out.push_str("\n\n");

        for player in Player::BOTH {
            write!(out, "{player}: {} in reserve", position.reserve(player))?;
            if position.points > 1 {
                write!(out, ", {} of {} points", position.score(player), position.points)?;
            }
            out.push('\n');
        }
        position.ko().map_or(Ok(()), |ko| writeln!(out, "Ko forbids {ko}"))
    }

    fn draw_svg(diagram: &Diagram<Self>, out: &mut String) -> Result<(f64, f64), fmt::Error> {
        let position = &diagram.position;
        let side = CELL * position.board.extent().x;
        for square in position.board.cells() {
            draw_square(diagram, square, out)?;
        }
        if let Some(Move::Lift { from, to, .. }) = diagram.last_move
            && position.board.contains(from)
            && position.board.contains(to)
        {
            let ((x1, y1), (x2, y2)) = (centre(position, from), centre(position, to));
            writeln!(
                out,
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{}" stroke-width="5" stroke-linecap="round" stroke-dasharray="1 10"/>"#,
                palette::FAINT_INK
            )?;
        }
        for (square, tower) in position.towers() {
            draw_tower(tower, centre(position, square), out)?;
        }

        let mut y = side + MARGIN + 18.0;
        for player in Player::BOTH {
            y += RESERVE_ROW;
            draw_reserve(position, player, y, side, out)?;
        }
        if let Some(ko) = position.ko() {
            y += RESERVE_ROW;
            writeln!(
                out,
                r#"<text x="{MARGIN}" y="{y}" text-anchor="start">Ko forbids {ko}</text>"#
            )?;
        }
        Ok((side + 2.0 * MARGIN, y + 12.0))
    }
}

fn centre(position: &Position, square: Square) -> (f64, f64) {
    let point = position.board.centre_of(square);
    (MARGIN + CELL * point.x, MARGIN + CELL * point.y)
}

fn draw_square(diagram: &Diagram<Position>, square: Square, out: &mut String) -> fmt::Result {
    let (x, y) = centre(&diagram.position, square);
    let (left, top) = (x - CELL / 2.0, y - CELL / 2.0);
    let fill = if is_in_last_move(diagram, square) {
        palette::LAST_MOVE
    } else {
        palette::CELLS[usize::from((square.file() + square.rank()) % 2)]
    };
    writeln!(out, r#"<rect x="{left}" y="{top}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#)?;
    if diagram.marks.contains(&square) {
        let (left, top, inner, mark) = (left + 3.0, top + 3.0, CELL - 6.0, palette::MARK);
        writeln!(
            out,
            r#"<rect x="{left}" y="{top}" width="{inner}" height="{inner}" rx="8" fill="none" stroke="{mark}" stroke-width="4"/>"#
        )?;
    }
    if square.file() == 0 {
        writeln!(
            out,
            r#"<text x="{}" y="{}">{}</text>"#,
            MARGIN / 2.0,
            y + 5.0,
            square.rank() + 1
        )?;
    }
    if square.rank() == 0 {
        writeln!(out, r#"<text x="{x}" y="{}">{}</text>"#, top + CELL + 18.0, file_letter(square))?;
    }
    Ok(())
}

/// Seen from the side, so that each disc shows. The piece's letter stands on top.
fn draw_tower(tower: Tower, (x, y): (f64, f64), out: &mut String) -> fmt::Result {
    let thickness = (50.0 / f64::from(tower.height)).min(9.0);
    let mut top = y + thickness * f64::from(tower.height) / 2.0;
    for disc in tower.discs() {
        top -= thickness;
        let (left, fill, edge) = (x - 24.0, palette::PIECE[disc], palette::PIECE_EDGE[disc]);
        writeln!(
            out,
            r#"<g fill="{fill}" stroke="{edge}"><path d="M{left} {top:.1}v{thickness:.1}a24 9 0 0 0 48 0v-{thickness:.1}z"/><ellipse cx="{x}" cy="{top:.1}" rx="24" ry="9"/></g>"#
        )?;
    }
    let letter = match tower.piece() {
        Piece::Pawn => 'P',
        Piece::Rook => 'R',
        Piece::Knight => 'N',
        Piece::Bishop => 'B',
        Piece::Queen => 'Q',
        Piece::King => 'K',
    };
    let (baseline, ink) = (top + 4.5, palette::PIECE[!tower.top()]);
    writeln!(out, r#"<text x="{x}" y="{baseline:.1}" font-size="12" fill="{ink}">{letter}</text>"#)
}

fn draw_reserve(
    position: &Position,
    player: Player,
    y: f64,
    side: f64,
    out: &mut String,
) -> fmt::Result {
    let reserve = position.reserve(player);
    writeln!(out, r#"<text x="{MARGIN}" y="{y}" text-anchor="start">{player} {reserve}</text>"#)?;
    let (fill, edge) = (palette::PIECE[player], palette::PIECE_EDGE[player]);
    for disc in 0..reserve {
        let (x, y) = (MARGIN + 80.0 + 11.0 * f64::from(disc), y - 5.0);
        writeln!(out, r#"<circle cx="{x}" cy="{y}" r="8" fill="{fill}" stroke="{edge}"/>"#)?;
    }
    if position.points > 1 {
        let (x, score, points) = (MARGIN + side, position.score(player), position.points);
        writeln!(out, r#"<text x="{x}" y="{y}" text-anchor="end">{score}/{points} kings</text>"#)?;
    }
    Ok(())
}
