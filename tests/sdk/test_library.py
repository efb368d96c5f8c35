"""C and C++ programs, built outside the source tree against an installed prefix."""

import json
import re
from pathlib import Path

import pytest

import abuse
from support import IS_OLD_MANUAL, ROOT, declarations, need, public_names, run, snippets

HERE = Path(__file__).parent
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-g", "-pthread", f"-I{HERE}"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


@pytest.fixture
def build(prefix, tmp_path):
    """Compiles a program with pkg-config's flags, and returns what running it prints."""
    need("pkg-config")

    def build(source, *flags, static=False, under=()):
        def package(*options):
            return run(
                "pkg-config", *options, "hexad", env={"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"}
            ).stdout.split()

        libraries = [*package("--libs"), f"-Wl,-rpath,{prefix}/lib"]
        if static:
            libraries = [
                "-l:libhexad.a" if flag == "-lhexad" else flag
                for flag in package("--libs", "--static")
            ]
        compiler = ["c++", "-std=c++17"] if source.suffix == ".cpp" else ["cc", "-std=c99"]
        need(compiler[0])
        run(
            *compiler,
            *STRICT,
            *flags,
            *package("--cflags"),
            source,
            *libraries,
            "-o",
            tmp_path / "program",
        )
        assert ("libhexad.so.2" in run("readelf", "-d", tmp_path / "program").stdout) != static
        return run(*under, tmp_path / "program", cwd=tmp_path).stdout

    return build


@pytest.mark.parametrize(
    ("source", "static"),
    [("threads.c", False), ("threads.c", True), ("wrapper.cpp", True), ("engine.cpp", False)],
)
def test_programs_pass_under_sanitizers(build, source, static):
    assert build(HERE / source, *SANITIZERS, static=static) == "passed\n"


def test_calls_fit_a_small_stack_and_a_busy_engine_serves_them(build):
    assert build(HERE / "host.c") == "passed\n"


def test_a_client_gets_all_that_it_needs_without_exceptions(build, tmp_path):
    def initialiser(case):
        facts = [[name, str(value)] for name, value in case["facts"].items()]
        texts = [case[key] or "" for key in ("rules", "position", "move", "rule")]
        cells = ", ".join(f'std::string("{cell}")' for cell in case["cells"])
        return f"{{{json.dumps(texts)[1:-1]}, {{{cells}}}, {json.dumps(facts)}}},"

    cases = map(json.loads, (ROOT / "tests/vectors/refusals.jsonl").read_text().splitlines())
    code = "\n".join(map(initialiser, cases)).replace("[", "{").replace("]", "}")
    (tmp_path / "refusals.inc").write_text(code)
    assert build(HERE / "client.cpp", "-fno-exceptions", f"-I{tmp_path}") == "passed\n"


@pytest.mark.parametrize(
    ("compiler", "header"), [("c++", "X11/Xlib.h"), ("x86_64-w64-mingw32-g++", "windows.h")]
)
def test_the_wrapper_compiles_beside_a_systems_header(prefix, compiler, header):
    need(compiler)
    need("Xlib", Path("/usr/include/X11/Xlib.h").exists())
    for first, second in [(header, "hexad.hpp"), ("hexad.hpp", header)]:
        code = f"#include <{first}>\n#include <{second}>\nauto ok = hexad::StatusCode::Ok;"
        flags = ["-std=c++17", "-Wall", "-Werror", "-fsyntax-only", f"-I{prefix}/include"]
        run(compiler, *flags, "-xc++", "-", input=code)


@pytest.mark.skipif(IS_OLD_MANUAL, reason="the first recipe has a fixed seed")
def test_the_server_recipe_has_no_holes(build, tmp_path):
    recipe = next(code for _, code in snippets("c") if "revision" in code)
    (tmp_path / "server.c").write_text(recipe[: recipe.index("int main")])
    assert build(HERE / "server_holes.c", f"-I{tmp_path}") == "passed\n"


@pytest.mark.parametrize("source", ["wrapper.cpp", "engine.cpp"])
def test_the_wrapper_works_without_exceptions(build, source):
    assert build(HERE / source, "-fno-exceptions", "-fno-rtti") == "passed\n"


def test_every_export_survives_bad_arguments(build, tmp_path):
    """Valgrind, unlike a sanitizer, also watches the library's own reads and writes."""
    need("valgrind")
    (tmp_path / "abuse.c").write_text(abuse.program())
    valgrind = [
        "valgrind",
        "-q",
        "--error-exitcode=1",
        "--leak-check=full",
        "--errors-for-leak-kinds=definite,indirect",
    ]
    assert build(tmp_path / "abuse.c", under=valgrind) == "passed\n"


@pytest.mark.parametrize("flags", [[], ["-fshort-enums"]])
def test_structs_have_rusts_layout(build, tmp_path, flags):
    layout, prints = (ROOT / "tests/layout.txt").read_text(), []
    for name, _, *fields in map(str.split, layout.splitlines()):
        prints.append(f'printf("{name} %zu", sizeof({name}));')
        prints += [
            f'printf(" {field}@%zu", offsetof({name}, {field}));'
            for field in (it.split("@")[0] for it in fields)
        ]
        prints.append('puts("");')
    lines = ["#include <hexad.h>", "#include <stdio.h>", "int main(void) {", *prints]
    (tmp_path / "layout.c").write_text("\n".join([*lines, "return !hexad_version();", "}", ""]))
    assert build(tmp_path / "layout.c", *flags) == layout


def test_the_library_exports_the_headers_functions_and_nothing_else(prefix):
    symbols = run("nm", "-D", "--defined-only", prefix / "lib/libhexad.so").stdout
    assert set(re.findall(r"\S+$", symbols, re.M)) == set(declarations())


def test_the_program_is_installed(prefix):
    assert run(prefix / "bin/hexad", "perft", "sixmaking", 2).stdout == "600\n"


@pytest.mark.parametrize(
    ("suffix", "code"),
    [(it, code) for it in ("c", "cpp") for _, code in snippets(it)],
    ids=lambda it: it[:3],
)
def test_the_manuals_programs(build, tmp_path, suffix, code):
    (tmp_path / f"snippet.{suffix}").write_text(code)
    printed = build(tmp_path / f"snippet.{suffix}").splitlines()
    assert printed
    for shown in re.findall(r"(?://|/\*) prints: (.*?)(?: \*/)?$", code, re.M):
        assert shown in printed


def test_cpp_offers_every_call(build, tmp_path):
    lines = ["#include <hexad.hpp>"]
    for number, name in enumerate(public_names("C++")):
        owner, _, member = name.rpartition(".")
        # A using-declaration compiles only for a name that exists, even an overloaded one.
        if owner:
            lines.append(f"struct S{number} : hexad::{owner} {{ using {owner}::{member}; }};")
        else:
            lines.append(f"using hexad::{member};")
    lines.append("int main() { std::puts(hexad::games()[0].c_str()); }")
    source = tmp_path / "calls.cpp"
    source.write_text("\n".join(lines) + "\n")
    assert build(source) == "sixmaking\n"
