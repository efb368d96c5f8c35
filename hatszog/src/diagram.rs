use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use boardcore::diagram::palette::{self, paint};
use boardcore::diagram::{Diagram, Draw};
use boardcore::geometry::{Board, Point};

use crate::{Die, Hex, Move, Player, Position};

/// Sizes in the SVG.
const CELL: f64 = 52.0;
const MARGIN: f64 = 20.0;
const HAND_ROW: f64 = 52.0;

fn is_in_last_move(diagram: &Diagram<Position>, cell: Hex) -> bool {
    matches!(diagram.last_move, Some(Move::Lay(line)) if line.cells().any(|(laid, _)| laid == cell))
}

impl Draw for Position {
    fn draw_text(diagram: &Diagram<Self>, colour: bool, out: &mut String) -> fmt::Result {
        let position = &diagram.position;
        let board = position.rules.board();
        for rank in (0..board.ranks()).rev() {
            write!(out, "{:1$}", "", 3 * usize::from(rank.abs_diff(board.side() - 1)))?;
            for cell in board.rank(rank) {
                let sign = match () {
                    () if diagram.marks.contains(&cell) => '*',
                    () if is_in_last_move(diagram, cell) => '>',
                    () => ' ',
                };
                let content = match position.die(cell) {
                    Some(die) => text_of(die.owner, die.face, colour),
                    None if position.rules.marker() == Some(cell) => "###".into(),
                    None => {
                        paint(colour, palette::ANSI_FAINT, format_args!("{:<3}", cell.to_string()))
                    }
                };
                write!(
                    out,
                    "{}{content}  ",
                    paint(colour && sign != ' ', palette::ANSI_ACCENT, sign)
                )?;
            }
            out.push_str("\n\n");
        }
        for player in Player::BOTH {
            write!(out, "{player}, sum {:2}:", position.hand(player).sum())?;
            for group in position.hand(player).groups() {
                write!(out, " {}", text_of(player, group, colour))?;
            }
            writeln!(out, "{}", komi_note(position, player))?;
        }
        if position.passes == 1 { writeln!(out, "{} has passed", !position.turn) } else { Ok(()) }
    }

    fn draw_svg(diagram: &Diagram<Self>, out: &mut String) -> Result<(f64, f64), fmt::Error> {
        let position = &diagram.position;
        let board = position.rules.board();
        for cell in board.cells() {
            let fill = match is_in_last_move(diagram, cell) {
                true => palette::LAST_MOVE,
                false => palette::CELLS[usize::from(cell != board.middle())],
            };
            outline(
                position,
                cell,
                format_args!(r#"fill="{fill}" stroke="{}""#, palette::FAINT_INK),
                out,
            )?;
            let (x, y) = scaled(board.centre_of(cell));
            match position.die(cell) {
                Some(die) => draw_die(die, x, y, 32.0, out)?,
                None if position.rules.marker() == Some(cell) => {
                    writeln!(out, r##"<circle cx="{x:.1}" cy="{y:.1}" r="17" fill="#b8433a"/>"##)?;
                }
                None => {
                    let (y, ink) = (y + 4.0, palette::FAINT_INK);
                    writeln!(
                        out,
                        r#"<text x="{x:.1}" y="{y:.1}" font-size="12" fill="{ink}">{cell}</text>"#
                    )?;
                }
            }
        }
        for &cell in diagram.marks.iter().filter(|&&cell| board.contains(cell)) {
            let mark = palette::MARK;
            outline(
                position,
                cell,
                format_args!(r#"fill="none" stroke="{mark}" stroke-width="4""#),
                out,
            )?;
        }

        let (right, mut y) = scaled(board.extent());
        for player in Player::BOTH {
            draw_hand(position, player, y, right - MARGIN, out)?;
            y += HAND_ROW;
        }
        Ok((right + MARGIN, y + 8.0))
    }
}

/// Round brackets for White and square ones for Black, so that no colours are needed.
fn text_of(owner: Player, faces: impl fmt::Display, colour: bool) -> String {
    let [open, close] = [['(', ')'], ['[', ']']][owner];
    paint(colour, palette::ANSI_PIECE[owner], format_args!("{open}{faces}{close}"))
}

fn scaled(point: Point) -> (f64, f64) {
    (MARGIN + CELL * point.x, MARGIN + CELL * point.y)
}

fn outline(
    position: &Position,
    cell: Hex,
    style: fmt::Arguments<'_>,
    out: &mut String,
) -> fmt::Result {
    out.push_str(r#"<polygon points=""#);
    for (x, y) in position.rules.board().corners_of(cell).map(scaled) {
        write!(out, "{x:.1},{y:.1} ")?;
    }
    writeln!(out, r#"" {style}/>"#)
}

fn draw_die(die: Die, x: f64, y: f64, size: f64, out: &mut String) -> fmt::Result {
    /// By face: the pips on a grid of three by three, row by row.
    const PIPS: [&[u8]; 6] =
        [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];
    let (left, top, corner) = (x - size / 2.0, y - size / 2.0, size / 6.0);
    let (fill, edge) = (palette::PIECE[die.owner], palette::PIECE_EDGE[die.owner]);
    write!(
        out,
        r#"<g fill="{}"><rect x="{left:.1}" y="{top:.1}" width="{size:.1}" height="{size:.1}" rx="{corner:.1}" fill="{fill}" stroke="{edge}"/>"#,
        palette::PIECE[!die.owner]
    )?;
    for pip in PIPS[usize::from(die.face.get() - 1)] {
        let offset = |step: u8| (f64::from(step) - 1.0) * size * 0.26;
        let (x, y, radius) = (x + offset(pip % 3), y + offset(pip / 3), size * 0.095);
        write!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)?;
    }
    writeln!(out, "</g>")
}

fn komi_note(position: &Position, player: Player) -> String {
    match position.hand_total(player) - position.hand(player).sum() as i32 {
        0 => String::new(),
        komi => alloc::format!(", komi {komi:+}"),
    }
}

fn draw_hand(
    position: &Position,
    owner: Player,
    top: f64,
    width: f64,
    out: &mut String,
) -> fmt::Result {
    let hand = position.hand(owner);
    let passed = if position.passes == 1 && owner != position.turn { ", has passed" } else { "" };
    let (baseline, sum, komi) = (top + 20.0, hand.sum(), komi_note(position, owner));
    writeln!(
        out,
        r#"<text x="{MARGIN}" y="{baseline:.1}" text-anchor="start">{owner}: sum {sum}{komi}{passed}</text>"#
    )?;
    // Wide enough for a full hand: 20 dice, and half a die between its ten groups.
    let step = (width / 24.5).min(22.0);
    let mut x = MARGIN + step / 2.0;
    for group in hand.groups() {
        for face in group.faces() {
            draw_die(Die { owner, face }, x, top + 38.0, step - 1.5, out)?;
            x += step;
        }
        x += step / 2.0;
    }
    Ok(())
}
