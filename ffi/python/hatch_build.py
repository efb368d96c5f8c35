"""Builds the shared library into the wheel."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def build_library(root: str) -> Path:
    if shutil.which("cargo") is None:
        raise RuntimeError("building hexad from source needs Rust, but cargo is not on the PATH")
    command = [
        "cargo",
        "build",
        "--release",
        "--locked",
        "--package",
        "hexad-ffi",
        "--message-format=json-render-diagnostics",
    ]
    messages = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE).stdout
    artifacts = (json.loads(line) for line in messages.splitlines())
    return next(
        Path(name)
        for artifact in artifacts
        if "cdylib" in artifact.get("target", {}).get("kind", ())
        for name in artifact["filenames"]
        if name.endswith((".so", ".dylib", ".dll"))
    )


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = build_library(self.root)
        # An editable install finds the library in the checkout.
        if version != "editable":
            build_data["force_include"][str(library)] = f"hexad/{library.name}"
        # ctypes ties the wheel to a platform, but to no version of Python.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        if platform.endswith("universal2"):
            platform = platform.replace("universal2", os.uname().machine)
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
