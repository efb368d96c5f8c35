"""Windows, under Wine."""

import os
import pty
import select
import shutil
import subprocess
import time

import pytest

import hexad
import script
import support
from packages import (
    DIST,
    FIND,
    FROM_SOURCE,
    HERE,
    TOOLS,
    WINDOWS,
    both_libraries,
    cmake_project,
    tool,
    toolchain,
    unpack,
    with_tools,
)
from support import QUICK_CARGO, ROOT, run

MINGW = "x86_64-w64-mingw32-gcc"
GAME = '[Rules "sixmaking"]\r\n[White "Inês"]\r\n\r\n1. c3 {one\r\ntwo} c4 0-1\r\n'


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return unpack(WINDOWS, tmp_path_factory.mktemp("windows"))


@pytest.fixture(scope="module")
def wine(prefix, tmp_path_factory):
    """The variables under which Wine finds the archive's DLL."""
    folder = tmp_path_factory.mktemp("wine")
    env = {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "WINEPATH": f"Z:{prefix}/bin",
        "LC_ALL": "C.UTF-8",
    }
    (folder / "prefix").mkdir()
    # Started apart, so that no test's pipes stay open in Wine's own processes.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": os.environ | env}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot", "--init"], check=True, **quiet)
    shim = folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    if not shim.exists():
        run(MINGW, "-shared", HERE / "process_prng.c", "-ladvapi32", "-o", shim)
    yield env
    subprocess.run(["wineserver", "--kill"], check=False, **quiet)


def test_the_archive_passes_the_vectors(prefix, wine, tmp_path):
    cross = toolchain(tmp_path, "Windows", "AMD64", MINGW)
    built = cmake_project(tmp_path, FIND, both_libraries(), f"-DCMAKE_PREFIX_PATH={prefix}", cross)
    script.check(lambda it: run("wine", built / "driver.exe", input=it, env=wine).stdout)
    assert run("wine", built / "example.exe", env=wine).stdout.count("result ") == 2

    (tmp_path / "Győr játék.txt").write_text(GAME)
    command = f"records\t{tmp_path}/Győr játék.txt\n"
    assert "Inês" in run("wine", built / "driver.exe", input=command, env=wine).stdout


def test_python_installs_the_wheel_and_plays_both_games(wine, tmp_path):
    python = ["wine", TOOLS / "windows-python/python.exe"]
    # The archive's library is left out of the path, so that only the wheel's can be found.
    env = wine | {"WINEPATH": "", "PYTHONUTF8": "1"}
    [bundled] = TOOLS.glob("windows-python/Lib/ensurepip/_bundled/pip-*.whl")
    pip = [
        f"Z:{bundled}/pip",
        "install",
        "--no-index",
        "--disable-pip-version-check",
        "--target",
        "site",
    ]
    run(*python, *pip, "--find-links", f"Z:{DIST}", "hexad", cwd=tmp_path, env=env, input="")
    code = """
import hexad
for rules in ("sixmaking", "hatszog"):
    game = hexad.Game(rules, seed=3)
    while game.outcome is None:
        game.play(hexad.Engine().search(game, level=3, seed=game.ply).move)
    hexad.Record(game).save("Győr.txt")
    print(*hexad.Record.load("Győr.txt").game.history)
"""
    (tmp_path / "play.py").write_text(code)
    there = run(*python, "play.py", cwd=tmp_path, env=env | {"PYTHONPATH": "site"}, input="")
    assert there.stdout == support.python("play.py", cwd=tmp_path).stdout != ""


def test_an_msvc_project_links_the_dll(prefix, wine, tmp_path):
    """Clang and LLD stand in for MSVC, without its C library."""
    (tmp_path / "main.c").write_text(
        "#include <hexad.h>\nint start(void) { hexad_game *game; size_t count = 0;"
        'if (!hexad_game_new("sixmaking", 0, &game)) hexad_game_legal_moves(game, 0, 0, &count);'
        "return (int)count; }"
    )
    bare = 'set(CMAKE_C_STANDARD_LIBRARIES "")\nadd_link_options(-Wl,/entry:start,/nodefaultlib)'
    how = f"{FIND}\n{bare}"
    options = [
        toolchain(tmp_path, "Windows", "AMD64", "clang"),
        "-DCMAKE_C_COMPILER_TARGET=x86_64-pc-windows-msvc",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        "-DCMAKE_BUILD_TYPE=Release",
        f"-DCMAKE_PREFIX_PATH={prefix}",
    ]
    built = cmake_project(tmp_path, how, {"user": ("main.c", "hexad")}, *options)
    run("wine", built / "user.exe", env=wine, status=25)


def test_the_source_passes_msvcs_check(tmp_path):
    check = ["check", "--locked", "--target", "x86_64-pc-windows-msvc", "--target-dir", tmp_path]
    run("cargo", *check, cwd=ROOT, env=with_tools("rust"))


def test_cmake_builds_the_source_by_toolchain_file(wine, tmp_path):
    env = {
        **QUICK_CARGO,
        **with_tools("rust"),
        "RUSTC_BOOTSTRAP": "1",
        "CARGO_UNSTABLE_BUILD_STD": "std",
    }
    options = [
        toolchain(tmp_path, "Windows", "AMD64", MINGW),
        f"-DHEXAD_CARGO={tool('rust/cargo')}",
    ]
    built = cmake_project(tmp_path, FROM_SOURCE, both_libraries(), *options, env=env)
    shutil.copy(next(built.rglob("release/hexad.dll")), built)
    assert run("wine", built / "example.exe", env=wine).stdout.count("result ") == 2
    assert "5/5" in run("wine", built / "driver.exe", input="new\tsixmaking\t0\n", env=wine).stdout


def test_a_save_replaces_a_file_whose_name_has_accents(prefix, wine, tmp_path):
    path, program = tmp_path / "Ödön és Inês.txt", ["wine", prefix / "bin/hexad.exe"]
    path.write_bytes(GAME.encode())
    expected = hexad.Record.load(path)
    run(*program, "convert", path.name, path.name, "--force", cwd=tmp_path, env=wine)
    assert path.read_bytes() == expected.to_text().encode() and expected.comments == {
        1: ["one\ntwo"]
    }

    play = ["play", "--black", "human", "--save", path.name, "--force"]
    run(*program, *play, input="c3\r\nc4\r\nquit\r\n", cwd=tmp_path, env=wine)
    assert (hexad.Record.load(path).game.ply, os.listdir(tmp_path)) == (2, [path.name])


def in_a_console(prefix, wine, folder, arguments, until, keys):
    """Types keys once `until` holds of what was shown, and gives all of that with the status."""
    child, terminal = pty.fork()
    if child == 0:
        os.chdir(folder)
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("CI", "NO_COLOR", "TERM")
        }
        os.execvpe("wine", ["wine", prefix / "bin/hexad.exe", *arguments.split()], env | wine)
    shown, deadline = b"", time.monotonic() + 120
    try:
        while time.monotonic() < deadline:
            if keys and until(shown):
                keys = keys[os.write(terminal, keys) :]
            if select.select([terminal], [], [], 0.05)[0]:
                shown += os.read(terminal, 4096)
        os.kill(child, 9)
    except OSError:
        pass  # The terminal closes with the program.
    os.close(terminal)
    return shown, os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@pytest.mark.parametrize("plain", [{}, {"NO_COLOR": "1"}])
def test_a_console_gets_colours_unless_they_are_refused(prefix, wine, tmp_path, plain):
    shown, status = in_a_console(prefix, wine | plain, tmp_path, "show sixmaking", None, b"")
    assert status == 0 and b"Legal" in shown and (b"\x1b[38;5;" in shown) != bool(plain)
    assert "\x1b" not in run("wine", prefix / "bin/hexad.exe", "show", "sixmaking", env=wine).stdout


def test_ctrl_c_ends_a_match_with_its_games_saved(prefix, wine, tmp_path):
    match = "match sixmaking --games 999999 --white engine:2 --black random --save games"
    saved = tmp_path / "games"
    shown, status = in_a_console(prefix, wine, tmp_path, match, lambda _: saved.exists(), b"\x03")
    assert status == 130 and b"stopped" in shown
    assert all(record.game.outcome for record in hexad.read_records(saved))
