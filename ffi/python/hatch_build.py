"""Builds the shared library into the wheel, or takes one that `make dist` has built.

It also names the repository, if Cargo.toml does.
"""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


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


class RepositoryHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        # Python 3.10 has no reader for TOML.
        manifest = Path(self.root, "Cargo.toml").read_text(encoding="utf-8")
        address = re.search(r'^repository = "(.+)"', manifest, re.MULTILINE)
        metadata["urls"] = {"Repository": address[1]} if address else {}


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = Path(os.environ.get("HEXAD_WHEEL_LIBRARY") or build_library(self.root))
        if version == "editable":
            # The package stays in the checkout, and must be told where Cargo builds.
            pointer = library.with_name("_hexad_editable.py")
            pointer.write_text(f"LIBRARY = {str(library)!a}\n")
            build_data["force_include_editable"][str(pointer)] = pointer.name
        else:
            build_data["force_include"][str(library)] = f"hexad/{library.name}"
        # ctypes ties the wheel to a platform, but to no version of Python.
        own = self.build_config.builder.get_best_matching_tag().rpartition("-")[2]
        platform = os.environ.get("HEXAD_WHEEL_PLATFORM", own)
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
