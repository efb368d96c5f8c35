"""Linux on x86-64 and Arm, for people who have no Rust."""

import os
import re
import shutil
import sys

import pytest

import script
from packages import (
    ARM,
    DIST,
    FIND,
    FROM_SOURCE,
    LINUX,
    NO_RUST,
    QEMU,
    both_libraries,
    cmake_project,
    tool,
    toolchain,
    unpack,
    with_tools,
)
from support import QUICK_CARGO, ROOT, run, snippets


def test_a_cpp_project_builds_from_the_archive_without_rust(tmp_path):
    assert shutil.which("cargo", path=NO_RUST["PATH"]) is None
    prefix = unpack(LINUX, tmp_path)
    project = next(code for _, code in snippets("cmake") if "find_package" in code)
    (tmp_path / "CMakeLists.txt").write_text(project)
    (tmp_path / "main.cpp").write_text(snippets("cpp")[0][1])
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path, env=NO_RUST)
    run("cmake", "--build", "build", cwd=tmp_path, env=NO_RUST)
    assert "Black to move" in run(tmp_path / "build/my_game", env=NO_RUST).stdout
    assert run(prefix / "bin/hexad", "perft", "sixmaking", 2).stdout == "600\n"


@pytest.mark.parametrize("python", [sys.executable, tool("oldest/python")], ids=["new", "3.10"])
def test_python_plays_a_game_from_the_wheel_without_rust(tmp_path, python):
    run(python, "-m", "venv", tmp_path, env=NO_RUST)
    pip = [tmp_path / "bin/pip", "install", "--no-index", "--find-links", DIST]
    run(*pip, "--only-binary", ":all:", "hexad", env=NO_RUST)
    for page, code in snippets("python"):
        if page.name in ("README.md", "python.md"):
            assert run(tmp_path / "bin/python", "-c", code, cwd=tmp_path, env=NO_RUST).stdout


def test_every_extra_resolves_on_the_oldest_python():
    wheel = next(DIST.glob("*manylinux*x86_64.whl"))
    run(tool("oldest/pip"), "install", "--dry-run", f"{wheel}[numpy,pettingzoo,openspiel]")


@pytest.mark.parametrize("target", [LINUX, ARM])
def test_the_archive_passes_the_vectors(tmp_path, target):
    prefix, is_arm = unpack(target, tmp_path), target == ARM
    cross = [toolchain(tmp_path, "Linux", "aarch64", "aarch64-linux-gnu-gcc")] * is_arm
    built = cmake_project(tmp_path, FIND, both_libraries(), f"-DCMAKE_PREFIX_PATH={prefix}", *cross)
    under = QEMU * is_arm
    script.check(lambda commands: run(*under, built / "driver", input=commands).stdout)
    assert run(*under, built / "example").stdout.count("result ") == 2
    assert run(*under, prefix / "bin/hexad", "perft", "sixmaking", 4).stdout == "318480\n"
    for binary in ("bin/hexad", "lib/libhexad.so"):
        needed = re.findall(r"GLIBC_2\.(\d+)", run("readelf", "-V", prefix / binary).stdout)
        assert max(map(int, needed)) <= 17


@pytest.mark.parametrize("static", [[], ["--static"]])
def test_pkg_config_serves_a_moved_archive_and_links_what_it_is_asked_to(tmp_path, static):
    prefix = shutil.move(unpack(LINUX, tmp_path), tmp_path / "moved")
    env = {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig", "LD_LIBRARY_PATH": f"{prefix}/lib"}
    flags = run("pkg-config", *static, "--cflags", "--libs", "hexad", env=env).stdout.split()
    run("cc", ROOT / "ffi/examples/c/random_games.c", *flags, "-o", tmp_path / "program")
    assert run(tmp_path / "program", env=env).stdout.count("result ") == 2
    assert ("libhexad" in run("readelf", "-d", tmp_path / "program").stdout) != bool(static)


def test_the_static_library_links_beside_another_of_rusts(tmp_path):
    (tmp_path / "other.rs").write_text(
        '#[no_mangle] pub extern "C" fn other() -> i32 {'
        " std::panic::catch_unwind(|| panic!()).is_err() as i32 - 1 }"
    )
    run("rustc", "--crate-type=staticlib", "-Clto", "-O", "other.rs", cwd=tmp_path)
    (tmp_path / "main.c").write_text(
        "#include <hexad.h>\nint other(void);\n"
        "int main(void) { return other() || !hexad_version(); }"
    )
    prefix = unpack(LINUX, tmp_path)
    run(
        "cc",
        "main.c",
        f"-I{prefix}/include",
        "libother.a",
        prefix / "lib/libhexad.a",
        "-lm",
        cwd=tmp_path,
    )
    run(tmp_path / "a.out")


def test_cmake_builds_the_source_for_arm_by_toolchain_file(tmp_path):
    cross = toolchain(tmp_path, "Linux", "aarch64", "aarch64-linux-gnu-gcc")
    with (tmp_path / "toolchain.cmake").open("a") as file:
        file.write('set(CMAKE_SHARED_LINKER_FLAGS_INIT "-Wl,-z,max-page-size=16384 -Wl,-z,now")')
    env = {**QUICK_CARGO, **with_tools("rust")}
    options = [cross, f"-DHEXAD_CARGO={tool('rust/cargo')}"]
    built = cmake_project(tmp_path, FROM_SOURCE, both_libraries(), *options, env=env)
    assert run(*QEMU, built / "example").stdout.count("result ") == 2
    assert "5/5/5/5/5" in run(*QEMU, built / "driver", input="new\tsixmaking\t0\n").stdout
    segments = run("readelf", "-lW", next(built.rglob("release/libhexad.so"))).stdout
    assert set(re.findall(r"LOAD .* (0x\w+)$", segments, re.M)) == {"0x4000"}


@pytest.mark.parametrize(
    ("processor", "target"),
    [
        ("armv7-a", "armv7-linux-androideabi"),
        ("aarch64", "aarch64-linux-android"),
        ("i686", "i686-linux-android"),
        ("x86_64", "x86_64-linux-android"),
    ],
)
def test_cmake_knows_androids_processors(tmp_path, processor, target):
    (tmp_path / "ask.cmake").write_text(
        f'include("{ROOT}/ffi/packaging/rust-target.cmake")\n'
        "hexad_rust_targets(found)\nmessage(${found})"
    )
    settings = ["-DANDROID=1", "-DCMAKE_CROSSCOMPILING=1", f"-DCMAKE_SYSTEM_PROCESSOR={processor}"]
    done = run("cmake", *settings, "-DHEXAD_CARGO=cargo", "-P", tmp_path / "ask.cmake")
    assert done.stderr.split() == [target] and target in run("rustc", "--print=target-list").stdout


def test_cmake_never_builds_for_the_host_in_place_of_an_unknown_system(tmp_path):
    cross = toolchain(tmp_path, "Linux", "sparc", "cc")
    done = run("cmake", "-S", ROOT, "-B", tmp_path, cross, status=1)
    assert "HEXAD_RUST_TARGET" in done.stderr


def test_the_oldest_rust_builds_a_library_that_passes_the_vectors(tmp_path):
    env = {
        **with_tools("oldest"),
        "CARGO_TARGET_DIR": str(tmp_path),
        "CARGO_PROFILE_DEV_DEBUG": "0",
    }
    assert "1.88" in run("cargo", "--version", env=env).stdout
    run(
        "cargo",
        "build",
        "--locked",
        "-p",
        "hexad-ffi",
        "-p",
        "hexad-cli",
        "-F",
        "hexad/serde",
        cwd=ROOT,
        env=env,
    )
    built, driver = tmp_path / "debug", tmp_path / "driver"
    source = both_libraries()["driver"][0]
    run(
        "cc",
        source,
        f"-I{ROOT}/ffi/include",
        f"-L{built}",
        "-lhexad",
        f"-Wl,-rpath,{built}",
        "-o",
        driver,
    )
    script.check(lambda commands: run(driver, input=commands).stdout)


def test_every_crate_can_be_packaged(repository, tmp_path):
    # In a folder that it has used, Cargo would take an earlier package of the same version.
    env = {"CARGO_TARGET_DIR": str(tmp_path), "CARGO_PROFILE_DEV_OPT_LEVEL": "0"}
    done = run("cargo", "package", "--locked", cwd=repository, env=env)
    assert done.stderr.count("Verifying") == 7


def test_an_editable_install_finds_its_library_under_any_target_folder(repository, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path)
    run(tmp_path / "bin/pip", "install", "-e", repository, env=QUICK_CARGO)
    code = "import hexad; print(len(hexad.Game('sixmaking').legal_moves()))"
    assert run(tmp_path / "bin/python", "-c", code, env=NO_RUST).stdout == "25\n"


def test_a_missing_toolchain_is_named(tmp_path):
    env = {"HEXAD_TOOLS": str(tmp_path), "PATH": os.environ["PATH"]}
    for target, advice in [(LINUX, "cargo-zigbuild"), ("aarch64-apple-ios", "rustup target add")]:
        assert advice in run(sys.executable, ROOT / "xtask/dist", target, env=env, status=1).stderr
