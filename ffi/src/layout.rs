//! Rust's side of the layouts that the C and Python tests check against the same file.

use std::mem::offset_of;

macro_rules! describe {
    ($($name:literal $type:path { $($field:ident)* })*) => {
        [$({
            let fields = [$(format!("{}@{}", stringify!($field), offset_of!($type, $field))),*];
            format!("{} {} {}\n", $name, size_of::<$type>(), fields.join(" "))
        }),*].concat()
    };
}

#[test]
fn structs_have_the_layout_of_this_abi() {
    let layout = describe! {
        "hexad_outcome" crate::game::Outcome { result reason }
        "hexad_point" crate::board::Point { x y }
        "hexad_cell" crate::board::Cell { centre file rank name }
        "hexad_group" crate::dice::Group { count faces }
        "hexad_move_fields" crate::moves::MoveFields { kind from to discs dice cell_names }
        "hexad_change" crate::moves::Change { kind player from to value }
        "hexad_die" crate::dice::Die { owner face }
        "hexad_roll" crate::dice::Roll { white black }
        "hexad_verdict" crate::review::Verdict { chance best_chance ply player played best margin best_margin is_proven mark }
        "hexad_shape" crate::learning::Shape { rows columns channels }
    };
    let expected = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/layout.txt");
    assert_eq!(layout, std::fs::read_to_string(expected).unwrap());
}
