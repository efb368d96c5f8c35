//! scratch
#![allow(unused)]
mod baseline;
mod chess;
use boardcore::*;
use hexad_engine::*;
use std::time::*;
fn mid<P: Position>(seed: u64, n: usize) -> Game<P> {
    let mut p = Game::<P>::from_seed(Default::default(), seed);
    let mut r = Rng::new(seed);
    for _ in 0..n {
        if let Some(m) = p.random_move(&mut r) {
            p.play(m);
        }
    }
    p
}
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let n = |i: usize| a[i].parse::<u64>().unwrap();
    match a[1].as_str() {
        "solve" => {
            let mut e = Engine::with(1, 256).unwrap();
            let mut t = 0.0;
            for s in 1..=n(2) {
                let r = e.solve(
                    &mid::<hatszog::Position>(s, 0),
                    &Limits::new().time(Duration::from_secs(n(3))),
                );
                t += r.elapsed.as_secs_f64();
                print!(
                    "{s}:{} {:.1}M {:.1}s | ",
                    r.value,
                    r.nodes as f64 / 1e6,
                    r.elapsed.as_secs_f64()
                );
            }
            println!("total {t}")
        }
        "depth" => {
            let mut e = Engine::new();
            for s in 1..9 {
                let mut g = mid::<sixmaking::Position>(s, 4);
                for _ in 0..12 {
                    if let Ok(r) = e.search(&g, &Limits::new().nodes(20000)) {
                        g.play(r.best);
                    }
                }
                if let Ok(r) = e.search(&g, &Limits::new()) {
                    println!("{} {} {} {}", g.position(), r.depth, r.nodes, r.score)
                }
            }
        }
        _ => {
            let mut e = Engine::new();
            let mut w = [0; 3];
            let mut bt = 0.0;
            let mut pl = 0;
            for i in 0..n(2) {
                let mut g = mid::<sixmaking::Position>(i / 2, 4);
                let me = Player::BOTH[i as usize % 2];
                while g.outcome().is_none() && g.ply() < 200 {
                    let m = if g.turn() == me {
                        e.search(&g, &Limits::new().nodes(n(3))).unwrap().best
                    } else {
                        let t = Instant::now();
                        let m = baseline::choose(g.position(), n(4) as u32).unwrap();
                        bt += t.elapsed().as_secs_f64();
                        m
                    };
                    g.play(m).unwrap();
                    pl += 1
                }
                w[match g.outcome() {
                    Some(o) if o.winner == Some(me) => 0,
                    Some(_) => 2,
                    None => 1,
                }] += 1;
            }
            println!("{w:?} baseline {bt:.1}s plies {pl}")
        }
    }
}
