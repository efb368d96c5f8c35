"""What the tests of `dist/` share. They need `make dist`, and the tools of `.ci/setup`."""

import os
import shutil
from pathlib import Path

import hexad
from support import ROOT, run

DIST = ROOT / "dist"
HERE = Path(__file__).parent
TOOLS = Path(os.environ.get("HEXAD_TOOLS", "/opt/hexad-tools"))
LINUX, ARM = "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"
WINDOWS = "x86_64-pc-windows-gnu"
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
NO_RUST = {"PATH": "/usr/bin:/bin", "PYTHONPATH": "", "HEXAD_LIBRARY": ""}


def tool(name):
    return TOOLS / name.split("/")[0] / "bin" / name.split("/")[1]


def with_tools(*names):
    return {"PATH": ":".join([*(str(TOOLS / name / "bin") for name in names), os.environ["PATH"]])}


def unpack(target, folder):
    """Into a folder whose name has a space, as users' folders do."""
    name = f"hexad-{hexad.__version__}-{target}"
    shutil.unpack_archive(next(DIST.glob(f"{name}.*")), folder / "my libraries")
    return folder / "my libraries" / name


def cmake_project(folder, how, programs, *options, env=None):
    """Builds each source against its target. `how` is the line that brings hexad in."""
    lines = ["cmake_minimum_required(VERSION 3.16)", "project(user C)", how]
    for name, (source, target) in programs.items():
        lines.append(f'add_executable({name} "{source}")')
        lines.append(f"target_link_libraries({name} hexad::{target})")
    (folder / "CMakeLists.txt").write_text("\n".join(lines))
    run("cmake", "-S", folder, "-B", folder / "build", *options, env=env)
    run("cmake", "--build", folder / "build", env=env)
    return folder / "build"


def toolchain(folder, system, processor, compiler):
    (folder / "toolchain.cmake").write_text(
        f"set(CMAKE_SYSTEM_NAME {system})\nset(CMAKE_SYSTEM_PROCESSOR {processor})\n"
        f"set(CMAKE_C_COMPILER {compiler})\n"
    )
    return f"-DCMAKE_TOOLCHAIN_FILE={folder}/toolchain.cmake"


def both_libraries():
    """The script's driver on the shared library, and the example on the static one."""
    return {
        "driver": (HERE / "driver.c", "hexad"),
        "example": (ROOT / "ffi/examples/c/random_games.c", "static"),
    }


FIND = "find_package(hexad 0.1 REQUIRED)"
FROM_SOURCE = f'add_subdirectory("{ROOT}" hexad)'
