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

    let xs = || board.cells().map(|cell| board.centre_of(cell).x);
    assert_eq!(xs().fold(f64::MAX, f64::min), 0.5);
    assert_eq!(xs().fold(0.0, f64::max), board.extent().x - 0.5);

    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let [x, y] = [0; 2].map(|_| rng.below(18_001) as f64 / 999.0 - 1.0001);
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
fn symmetries_move_the_drawing<B: Board<Symmetry = Symmetry<TURNS>>, const TURNS: u8>(
    board: B,
    count: usize,
) {
    let mean = |part: fn(Point) -> f64| {
        board.cells().map(|cell| part(board.centre_of(cell))).sum::<f64>()
            / board.cell_count() as f64
    };
    let middle = Point { x: mean(|point| point.x), y: mean(|point| point.y) };
    assert_eq!(board.symmetries().collect::<HashSet<_>>().len(), count);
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
fn rectangles() {
    for (files, ranks) in (1..=8).flat_map(|files| (1..=8).map(move |ranks| (files, ranks))) {
        let board = SquareBoard::rectangle(files, ranks).unwrap();
        behaves_as_a_board(board, usize::from(files * ranks), |cell| {
            board.neighbours(cell).iter().collect()
        });
        symmetries_move_the_drawing(board, if files == ranks { 8 } else { 4 });
    }
    assert_eq!([0, 9].map(SquareBoard::new), [None; 2]);
    let quarter_turn = SquareSymmetry::new(1, false);
    assert_eq!(SquareBoard::rectangle(2, 3).unwrap().transform(Square::A1, quarter_turn), None);
}

#[test]
fn six_makings_boards() {
    for size in 1..=5 {
        let board = sixmaking::SquareBoard::new(size).unwrap();
        behaves_as_a_board(board, usize::from(size * size), |cell| {
            board.neighbours(cell).iter().collect()
        });
        symmetries_move_the_drawing(board, 8);
    }
}

#[test]
fn boards_of_hexes() {
    fn check<S: HexShape>(board: Option<HexBoard<S>>, cells: u8, symmetries: usize) {
        let board = board.unwrap();
        behaves_as_a_board(board, cells.into(), |cell| board.neighbours(cell).iter().collect());
        symmetries_move_the_drawing(board, symmetries);
    }
    for (side, cells) in (1..).zip([1, 7, 19, 37, 61, 91]) {
        check(HexBoard::new(side), cells, 12);
    }
    for side in 1..=11 {
        check(HexBoard::rhombus(side), side * side, 4);
        check(HexBoard::triangle(side), side * (side + 1) / 2, 6);
    }
    assert_eq!([0, 7].map(HexBoard::new), [None; 2]);
    assert_eq!((HexBoard::rhombus(12), HexBoard::triangle(12)), (None, None));
}

#[test]
fn a_square_sees_the_first_occupied_square_of_each_ray() {
    use sixmaking::SquareSet;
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
fn shifted_sets_do_not_wrap() {
    for (square, way) in SquareSet::ALL.iter().flat_map(|it| Direction::ALL.map(|way| (it, way))) {
        assert_eq!(SquareSet::of(square).shifted(way), square.step(way).into_iter().collect());
    }
    for cell in HexSet::ALL {
        for way in HexDirection::ALL {
            assert_eq!(HexSet::of(cell).shifted(way), cell.step(way).into_iter().collect());
        }
        assert_eq!(HexSet::of(cell).with_neighbours(), cell.neighbours().with(cell));
    }
}

#[test]
fn lines_and_distances_on_hexes() {
    for (cell, axis) in HexSet::ALL.iter().flat_map(|cell| Axis::ALL.map(|axis| (cell, axis))) {
        for (steps, other) in (1..).zip(cell.ray(axis.forwards())) {
            assert_eq!((cell.distance(other), other.axis_to(cell)), (steps, Some(axis)));
        }
        assert_eq!(cell.along(axis, i8::MIN), None);
    }
}
