"""Lints the TypeScript, JavaScript and C#. Their builds check the types and run the analyzers."""

from languages import JS, QUIET_DOTNET, need_dotnet
from tools import ROOT, run

need_dotnet()
programs = JS / "node_modules/.bin"
run(programs / "biome", "ci", "--error-on-warnings")
strict = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--types", "node"]
run(programs / "tsc", *strict, "--skipLibCheck", "bench.mjs", "bench-engine.mjs", cwd=JS)
for folder in ("ffi/dotnet", "ffi/examples/csharp", "tests/packages/dotnet"):
    run("dotnet", "format", "whitespace", "--folder", folder, "--verify-no-changes", cwd=ROOT, **QUIET_DOTNET)
