//! The speed from C, Python and JavaScript, against the release build in `target/release`.

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};

use boardcore::{Game, NamedRules, Notation};
use hexad_engine::{Engine, Limits};

use crate::table::{ROUNDS, print_rounds, rate};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const GAMES: u64 = 15_000;

pub fn output_of(command: &mut Command) -> Result<String, Box<dyn Error>> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The loop of `list_and_play.c`, on the game's own crate.
fn list_and_play<P: Notation>() -> u64 {
    let (mut moves, mut plies, mut chance) = (Vec::new(), 0, 1_u64);
    for seed in 0..GAMES {
        let mut game = Game::<P>::from_seed(Default::default(), seed);
        loop {
            game.legal_moves_into(&mut moves);
            chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let Some(&mv) = moves.get((((chance >> 32) * moves.len() as u64) >> 32) as usize)
            else {
                break;
            };
            game.play(mv).expect("a listed move");
            plies += 1;
        }
    }
    plies
}

pub fn through_c() -> Result<(), Box<dyn Error>> {
    fn beside_rust<P: Notation>(name: &str, program: &str) -> Result<(), Box<dyn Error>> {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let printed =
                output_of(Command::new(program).args([P::Rules::NAME, &GAMES.to_string()]))?;
            rounds.push([printed.trim().parse()?, rate(list_and_play::<P>)]);
        }
        print_rounds(&format!("{name} list and play, C against Rust"), "plies", 0.9, &rounds);
        Ok(())
    }

    let (built, program) =
        (format!("{ROOT}/target/release"), format!("{ROOT}/target/list_and_play"));
    let link = [format!("-L{built}"), "-lhexad".into(), format!("-Wl,-rpath,{built}")];
    let compile = ["-O2", "-Iffi/include", "bench/list_and_play.c", "-o", &program];
    output_of(Command::new("cc").current_dir(ROOT).args(compile).args(link))?;
    beside_rust::<sixmaking::Position>("Six MaKING", &program)?;
    beside_rust::<hatszog::Position>("Hatszög", &program)
}

pub fn from_python(python: &Path, script: &str) -> Result<(), Box<dyn Error>> {
    let mut command = Command::new(python);
    command.arg(format!("{ROOT}/bench/python/{script}"));
    print_from(command.env("PYTHONPATH", format!("{ROOT}/ffi/python")))
}

pub fn from_node() -> Result<(), Box<dyn Error>> {
    if !Path::new(ROOT).join("ffi/js/lib").exists() {
        eprintln!("skipped: the part `js` needs `make js` first");
        return Ok(());
    }
    print_from(Command::new("node").arg(format!("{ROOT}/ffi/js/bench.mjs")))?;
    engine_in_node()
}

fn engine_in_node() -> Result<(), Box<dyn Error>> {
    const NODES: u64 = 500_000;
    let engine = Engine::new();
    let limits = Limits::new().nodes(NODES);
    let empty = sixmaking::Game::new(Default::default());
    let deal = hatszog::Game::from_seed("hatszog:side=6".parse()?, 1);
    let search = || engine.search(&empty, &limits).expect("a running game").nodes;
    let solve = || engine.solve(&deal, &limits.clone().margin()).expect("valid limits").nodes;
    let rows: [(_, _, &dyn Fn() -> u64); 2] =
        [("Six MaKING search", "search", &search), ("Hatszög solver", "solve", &solve)];
    for (name, work, native) in rows {
        let mut node = Command::new("node");
        node.arg(format!("{ROOT}/ffi/js/bench-engine.mjs")).arg(work).arg(NODES.to_string());
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            rounds.push([output_of(&mut node)?.trim().parse()?, rate(native)]);
        }
        print_rounds(&format!("{name} in Node, against native"), "nodes", 0.5, &rounds);
    }
    Ok(())
}

fn print_from(script: &mut Command) -> Result<(), Box<dyn Error>> {
    for line in output_of(script.arg(ROUNDS.to_string()))?.lines() {
        let [work, unit, target, rates] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("unexpected output: {line}").into());
        };
        let rates = rates.split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        print_rounds(work, unit, target.parse()?, rates.as_chunks().0);
    }
    Ok(())
}
