"""Finding and running the optional tools, which `.ci/setup` installs."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
BUILD = ROOT / "target/dist"
_PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]
VERSION: str = _PACKAGE["version"]
REPOSITORY: str = _PACKAGE["repository"]

_TOOLS = Path(os.environ.get("HEXAD_TOOLS", "/opt/hexad-tools"))
_FOLDERS = ("python/bin", "rust/bin", "wasm/bin", "wasm-bindgen/bin", "dotnet/lib/dotnet")
PATH = os.pathsep.join([*(str(_TOOLS / it) for it in _FOLDERS), os.environ["PATH"]])


def need(program: str, install: str) -> str:
    """A program's path. Without it, says what to install."""
    return shutil.which(program, path=PATH) or refuse(f"{program} is missing", install)


def refuse(what: str, install: str) -> str:
    sys.exit(f"{what}: {install}. On Debian, .ci/setup installs every tool.")


def run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    """Runs a program with the tools on its path, and gives what it printed."""
    words = [shutil.which(command[0], path=PATH) or command[0], *command[1:]]
    env = {**os.environ, "PATH": PATH, **variables}
    done = subprocess.run(words, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}\n{' '.join(map(str, command))} failed")
    return done.stdout


def has_rust_target(target: str) -> bool:
    need("cargo", "install Rust")
    return Path(run("rustc", "--print", "target-libdir", "--target", target).strip()).is_dir()


def need_rust_target(target: str) -> None:
    if not has_rust_target(target):
        refuse(f"Rust lacks the target {target}", f"run `rustup target add {target}`")


def empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path
