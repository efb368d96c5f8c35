"""Builds the libraries and the program for a platform, and packs an archive and a wheel."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from tools import BUILD, DIST, ROOT, VERSION, empty_folder, has_rust_target, need, need_rust_target, refuse, run


@dataclass(frozen=True)
class Platform:
    target: str
    system: str
    """As `ffi/packaging/install.sh` names it."""
    library: str | None = None
    """The shared one. A phone gets only the static library."""
    wheel_tag: str | None = None

    @property
    def built(self) -> Path:
        return BUILD / self.target / "release"


GLIBC, MACOS, IOS = "2.17", "13.0", "13.0"
PLATFORMS = [
    *(
        Platform(f"{cpu}-unknown-linux-gnu", "linux", "libhexad.so", f"manylinux_2_17_{cpu}")
        for cpu in ("x86_64", "aarch64")
    ),
    Platform("x86_64-pc-windows-gnu", "windows", "hexad.dll", "win_amd64"),
    Platform("aarch64-apple-darwin", "macos", "libhexad.dylib", "macosx_13_0_arm64"),
    Platform("x86_64-apple-darwin", "macos", "libhexad.dylib", "macosx_13_0_x86_64"),
    Platform("aarch64-linux-android", "android"),
    Platform("aarch64-apple-ios", "ios"),
]


def command(platform: Platform) -> tuple[list[str], dict[str, str]]:
    """Cargo's arguments and variables. It first makes sure of the tools."""
    target, packages = platform.target, ["-p", "hexad-ffi", "-p", "hexad-cli"]
    need("llvm-objcopy", "install LLVM's tools, which Debian has as llvm")
    if platform.system == "windows":
        need("x86_64-w64-mingw32-gcc", "install MinGW-w64, which Debian has as gcc-mingw-w64-x86-64")
        if has_rust_target(target):
            return ["build", "--target", target, *packages], {}
        # Without a ready standard library, its source will do.
        if not Path(run("rustc", "--print", "sysroot").strip(), "lib/rustlib/src").is_dir():
            refuse(f"Rust lacks the target {target}", f"run `rustup target add {target}`")
        return ["build", "-Zbuild-std", "--target", target, *packages], {"RUSTC_BOOTSTRAP": "1"}
    need_rust_target(target)
    if platform.library is None:
        only_static = ["rustc", "--target", target, "-p", "hexad-ffi", "--crate-type", "staticlib"]
        return only_static, {"IPHONEOS_DEPLOYMENT_TARGET": IOS}
    # Zig links against an old glibc, and for macOS without its SDK.
    need("cargo-zigbuild", "run `pip install cargo-zigbuild ziglang`")
    with_version = f"{target}.{GLIBC}" if platform.system == "linux" else target
    return ["zigbuild", "--target", with_version, *packages], {"MACOSX_DEPLOYMENT_TARGET": MACOS}


def cargo(arguments: list[str], variables: dict[str, str], *flags: str) -> None:
    # A message from a panic names a source file, which need not say where it was built.
    rustflags = "\x1f".join([f"--remap-path-prefix={Path.home()}=~", *flags])
    options = ["--release", "--locked", "--quiet", "--target-dir", str(BUILD)]
    run("cargo", *arguments, *options, cwd=ROOT, CARGO_ENCODED_RUSTFLAGS=rustflags, **variables)


def build(platform: Platform) -> None:
    cargo(*command(platform))


def archive(platform: Platform) -> None:
    name = f"hexad-{VERSION}-{platform.target}"
    stage = empty_folder(BUILD / "stage" / name)
    settings = {"SYSTEM": platform.system, "OBJCOPY": "llvm-objcopy", "MOVABLE": "yes"}
    run("sh", ROOT / "ffi/packaging/install.sh", platform.built, stage, cwd=ROOT, **settings)
    if platform.system == "windows":
        _add_msvc_import_library(stage)
    kind = "zip" if platform.system == "windows" else "gztar"
    shutil.make_archive(str(DIST / name), kind, stage.parent, name, owner="root", group="root")


def _add_msvc_import_library(stage: Path) -> None:
    functions = re.findall(r"^\w[\w ]*[ *](hexad_\w+)\(", (stage / "include/hexad.h").read_text(), re.M)
    definitions = stage / "lib/hexad.def"
    definitions.write_text("\n".join(["LIBRARY hexad.dll", "EXPORTS", *functions, ""]))
    run("llvm-dlltool", "-m", "i386:x86-64", "-d", definitions, "-l", stage / "lib/hexad.dll.lib")


def python_package(*kind: str, **variables: str) -> None:
    frontend = need("pyproject-build", "run `pip install build hatchling`")
    run(frontend, "--quiet", "--no-isolation", "--outdir", DIST, *kind, cwd=ROOT, **variables)


def wheel(platform: Platform) -> None:
    if platform.library and platform.wheel_tag:
        library = str(platform.built / platform.library)
        python_package("--wheel", HEXAD_WHEEL_LIBRARY=library, HEXAD_WHEEL_PLATFORM=platform.wheel_tag)
