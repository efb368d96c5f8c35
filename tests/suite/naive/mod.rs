//! A second reading of the rules, as literal and as slow as it comes, which shares no code with
//! the library. The two meet only in notation.

mod hatszog;
mod sixmaking;

/// `(file, rank)`, both from 0.
type Place = (i32, i32);

fn name((file, rank): Place) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

/// Writes ranks, top first, of items that are empty or not.
fn write_board(ranks: impl Iterator<Item = Vec<String>>) -> String {
    let write_rank = |items: Vec<String>| {
        let runs = items.chunk_by(|a, b| a.is_empty() && b.is_empty());
        runs.map(|run| if run[0].is_empty() { run.len().to_string() } else { run[0].clone() })
            .collect::<Vec<_>>()
            .join(",")
    };
    ranks.map(write_rank).collect::<Vec<_>>().join("/")
}
