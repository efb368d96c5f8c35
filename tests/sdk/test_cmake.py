import shutil

import pytest

from support import QUICK_CARGO, ROOT, need, run


@pytest.mark.parametrize("way", ["find_package", "FetchContent"])
def test_a_cmake_project_gets_both_targets(way, request, tmp_path):
    need("cmake")
    if way == "find_package":
        shutil.copytree(request.getfixturevalue("prefix"), tmp_path / "moved here", symlinks=True)
        get = f'find_package(hexad 0.1 REQUIRED PATHS "{tmp_path}/moved here" NO_DEFAULT_PATH)'
    else:
        get = f"""set(HEXAD_FEATURES "" CACHE STRING "")
include(FetchContent)
FetchContent_Declare(hexad GIT_REPOSITORY {request.getfixturevalue("repository").as_uri()} GIT_TAG main)
FetchContent_MakeAvailable(hexad)"""
    shutil.copy(ROOT / "ffi/examples/c/random_games.c", tmp_path)
    (tmp_path / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.16)
project(user C)
{get}
foreach(kind hexad static)
  add_executable(with_${{kind}} random_games.c)
  target_link_libraries(with_${{kind}} hexad::${{kind}})
endforeach()
""")
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build")
    run("cmake", "--build", tmp_path / "build", env=QUICK_CARGO)
    for kind in ("hexad", "static"):
        program = tmp_path / f"build/with_{kind}"
        assert run(program).stdout.count("result ") == 2
        assert (f"{tmp_path}/" in run("ldd", program).stdout) == (kind == "hexad")
    # The fetched one was built for the rules alone.
    assert (b"hexad_engine_new" in next(tmp_path.rglob("libhexad.so")).read_bytes()) == (way == "find_package")
