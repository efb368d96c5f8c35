use std::collections::HashSet;

use boardcore::Rng;
use boardcore::geometry::*;

fn distance(a: Point, b: Point) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn behaves_as_a_board<B: Board>(
    board: B,
    cells: usize,
    neighbours: impl Fn(B::Cell) -> Vec<B::Cell>,
) {
    assert_eq!(board.cell_count(), cells);
    for (number, cell) in board.cells().enumerate() {
        assert_eq!((board.number_of(cell), board.cell(number)), (Some(number), Some(cell)));
        assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
        let one_away = |&other: &B::Cell| {
            (distance(board.centre_of(cell), board.centre_of(other)) - 1.0).abs() < 1e-9
        };
        assert_eq!(neighbours(cell), board.cells().filter(one_away).collect::<Vec<_>>());
    }

    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let [x, y] = [0; 2].map(|_| rng.below(13_001) as f64 / 999.0 - 1.0001);
        let point = Point { x, y };
        let nearest = board
            .cells()
            .min_by(|&a, &b| {
                distance(point, board.centre_of(a)).total_cmp(&distance(point, board.centre_of(b)))
            })
            .unwrap();
        match board.cell_at(point) {
            Some(cell) => assert_eq!(cell, nearest),
            None => assert!(distance(point, board.centre_of(nearest)) >= 0.5),
        }
    }
    for x in [f64::NAN, f64::INFINITY, -0.01, board.extent().x + 0.01] {
        assert_eq!(board.cell_at(Point { x, y: board.extent().y / 2.0 }), None);
    }
}

/// A symmetry mirrors left and right, then turns anticlockwise, as the board is drawn.
fn symmetries_move_the_drawing<B: Board<Symmetry = Symmetry<TURNS>>, const TURNS: u8>(board: B) {
    let middle = Point { x: board.extent().x / 2.0, y: board.extent().y / 2.0 };
    assert_eq!(board.symmetries().collect::<HashSet<_>>().len(), 2 * usize::from(TURNS));
    for (symmetry, cell) in
        board.symmetries().flat_map(|symmetry| board.cells().map(move |cell| (symmetry, cell)))
    {
        let (sin, cos) =
            (std::f64::consts::TAU * f64::from(symmetry.turns()) / f64::from(TURNS)).sin_cos();
        let (right, up) = (board.centre_of(cell).x - middle.x, middle.y - board.centre_of(cell).y);
        let right = if symmetry.mirrors() { -right } else { right };
        let turned =
            Point { x: middle.x + right * cos - up * sin, y: middle.y - right * sin - up * cos };
        let image = board.transform(cell, symmetry).unwrap();
        assert_eq!(board.cell_at(turned), Some(image));
        assert_eq!(board.transform(image, symmetry.inverse()), Some(cell));
        for next in board.symmetries() {
            assert_eq!(board.transform(cell, symmetry.then(next)), board.transform(image, next));
        }
    }
}

#[test]
fn square_boards() {
    for size in 1..=5 {
        let board = SquareBoard::new(size).unwrap();
        behaves_as_a_board(board, usize::from(size * size), |cell| {
            board.neighbours(cell).iter().collect()
        });
        symmetries_move_the_drawing(board);
    }
    assert_eq!([0, 6].map(SquareBoard::new), [None; 2]);
}

#[test]
fn hex_boards() {
    for (side, cells) in (1..).zip([1, 7, 19, 37, 61, 91]) {
        let board = HexBoard::new(side).unwrap();
        behaves_as_a_board(board, cells, |cell| board.neighbours(cell).iter().collect());
        symmetries_move_the_drawing(board);
    }
    assert_eq!([0, 7].map(HexBoard::new), [None; 2]);
}

#[test]
fn a_square_sees_the_first_occupied_square_of_each_ray() {
    let mut rng = Rng::new(2);
    for square in SquareSet::ALL.iter().flat_map(|square| [square; 300]) {
        let occupied = SquareSet::from_bits((rng.next_u64() & rng.next_u64()) as u32);
        let first =
            |way| (square.ray(way) & occupied).iter().min_by_key(|&other| square.distance(other));
        assert_eq!(
            square.first_in_sight(occupied),
            Direction::ALL.into_iter().filter_map(first).collect()
        );
    }
}

#[test]
fn lines_and_distances_on_squares() {
    assert_eq!(format!("{:?}", Square::E1.between(Square::B4)), "{d2, c3}");
    assert_eq!(Square::E1.direction_to(Square::B4), Some(Direction::NorthWest));
    assert_eq!(
        (Square::A1.direction_to(Square::B3), Square::A1.between(Square::B3)),
        (None, SquareSet::EMPTY)
    );
    assert_eq!(
        (Square::A1.distance(Square::C4), Square::A1.manhattan_distance(Square::C4)),
        (3, 5)
    );
}

#[test]
fn shifted_hex_sets_do_not_wrap() {
    for (cell, axis) in HexSet::ALL.iter().flat_map(|cell| Axis::ALL.map(|axis| (cell, axis))) {
        assert_eq!(HexSet::of(cell).forwards(axis).first(), cell.step(axis.forwards()));
        assert_eq!(HexSet::of(cell).backwards(axis).first(), cell.step(axis.forwards().opposite()));
        assert_eq!(HexSet::ALL.line_starts(axis, 4).contains(cell), cell.along(axis, 3).is_some());
        for (steps, other) in (1..).zip(cell.ray(axis.forwards())) {
            assert_eq!((cell.distance(other), other.axis_to(cell)), (steps, Some(axis)));
        }
        assert_eq!(cell.along(axis, i8::MIN), None);
    }
}
