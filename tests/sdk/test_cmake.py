"""The manual's CMake projects, and the static library in each."""

import shutil

import pytest

from support import QUICK_CARGO, ROOT, need, run, snippets


@pytest.mark.parametrize(
    "project", [code for _, code in snippets("cmake")], ids=["FetchContent", "find_package"]
)
def test_a_cmake_project_gets_both_targets(project, prefix, repository, tmp_path):
    need("cmake")
    is_fetched = "FetchContent" in project
    if not is_fetched:
        shutil.copytree(prefix, tmp_path / "moved here", symlinks=True)
    (tmp_path / "main.cpp").write_text(snippets("cpp")[0][1])
    shutil.copy(ROOT / "ffi/examples/c/random_games.c", tmp_path)
    (tmp_path / "CMakeLists.txt").write_text(
        project.replace("HEXAD_URL", repository.as_uri())
        + """
enable_language(C)
foreach(kind hexad static)
  add_executable(with_${kind} random_games.c)
  target_link_libraries(with_${kind} hexad::${kind})
endforeach()
"""
    )
    options = [f"-DCMAKE_PREFIX_PATH={tmp_path}/moved here", "-DHEXAD_FEATURES="]
    # Cargo would build into another folder for this variable.
    host = run("rustc", "--print", "host-tuple").stdout.strip()
    env = {**QUICK_CARGO, "CARGO_BUILD_TARGET": host}
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", *options, env=env)
    run("cmake", "--build", tmp_path / "build", env=env)

    assert "Black to move" in run(tmp_path / "build/my_game").stdout
    for kind in ("hexad", "static"):
        program = tmp_path / f"build/with_{kind}"
        assert run(program).stdout.count("result ") == 2
        assert (f"{tmp_path}/" in run("ldd", program).stdout) == (kind == "hexad")
    # The fetched one was built for the rules alone.
    assert (b"hexad_engine_new" in next(tmp_path.rglob("libhexad.so")).read_bytes()) != is_fetched


@pytest.mark.parametrize(
    ("asked", "is_found"),
    [("0.1", True), ("0.2", True), ("0.1...0.2", True), ("0.1...<0.2", False), ("0.3", False)],
)
def test_find_package_accepts_an_earlier_version_and_heeds_a_range(
    prefix, tmp_path, asked, is_found
):
    need("cmake")
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(user NONE)\n"
        f"find_package(hexad {asked})\n"
        'message(STATUS "found: ${hexad_FOUND}")\n'
    )
    printed = run("cmake", ".", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path).stdout
    assert f"found: {int(is_found)}" in printed
