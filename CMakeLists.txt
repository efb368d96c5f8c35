# For FetchContent and add_subdirectory: builds hexad::hexad and hexad::static with Cargo.
cmake_minimum_required(VERSION 3.16)
project(hexad LANGUAGES NONE)

set(HEXAD_FEATURES "engine,batch" CACHE STRING "Any of engine and batch, with a comma between")
set(HEXAD_RUST_TARGET "" CACHE STRING "The Rust target to build for, if not the one that CMake implies")
find_program(HEXAD_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT HEXAD_CARGO)
  message(FATAL_ERROR "Building hexad needs Rust, but cargo was not found. Install Rust, or use "
    "a ready archive with find_package(hexad).")
endif()
if(CMAKE_CROSSCOMPILING)
  # Rust links a library for another system through that system's C compiler.
  enable_language(C)
endif()

include(ffi/packaging/hexad-targets.cmake)
include(ffi/packaging/rust-target.cmake)
hexad_rust_targets(targets)

set(variables "")
set(link_flags "")
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
  if(IOS)
    set(variables "IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
  else()
    set(variables "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
  endif()
endif()
if(CMAKE_CROSSCOMPILING AND NOT MSVC)
  list(APPEND link_flags "-Clinker=${CMAKE_C_COMPILER}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND link_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND link_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
  endif()
  # Android's toolchain asks for pages of 16 KB in these, which Google Play requires.
  separate_arguments(toolchain_flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
  list(TRANSFORM toolchain_flags PREPEND "-Clink-arg=")
  list(APPEND link_flags ${toolchain_flags})
endif()

set(commands "")
set(folders "")
foreach(target IN LISTS targets)
  list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E env ${variables}
    "${HEXAD_CARGO}" rustc --release --locked --package hexad-ffi --target "${target}"
    --no-default-features "--features=${HEXAD_FEATURES}" --target-dir "${PROJECT_BINARY_DIR}/cargo"
    -- ${link_flags})
  list(APPEND folders "${PROJECT_BINARY_DIR}/cargo/${target}/release")
endforeach()

set(files ${HEXAD_SHARED_FILE} ${HEXAD_STATIC_FILE} ${HEXAD_IMPORT_FILE})
set(built "${folders}")
if(targets MATCHES ";")
  set(built "${PROJECT_BINARY_DIR}")
  foreach(file IN LISTS files)
    list(TRANSFORM folders APPEND "/${file}" OUTPUT_VARIABLE slices)
    list(APPEND commands COMMAND lipo -create ${slices} -output "${built}/${file}")
  endforeach()
endif()
list(TRANSFORM files PREPEND "${built}/")

# Every Rust static library defines this symbol, so two in one program would clash.
set(static "${built}/${HEXAD_STATIC_FILE}")
if(CMAKE_OBJCOPY AND NOT APPLE AND NOT MSVC)
  set(renamed "${PROJECT_BINARY_DIR}/${HEXAD_STATIC_FILE}")
  list(APPEND commands COMMAND "${CMAKE_OBJCOPY}" --enable-deterministic-archives
      --redefine-sym rust_eh_personality=hexad_rust_eh_personality
      --redefine-sym DW.ref.rust_eh_personality=DW.ref.hexad_rust_eh_personality
      "${static}" "${renamed}.new"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${renamed}.new" "${renamed}")
  set(static "${renamed}")
  list(APPEND files "${renamed}")
endif()

# Cargo knows what is out of date, so it runs on every build.
add_custom_target(hexad_cargo ${commands}
  BYPRODUCTS ${files}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

hexad_add_shared("${PROJECT_SOURCE_DIR}/ffi/include" "${built}" "${built}" GLOBAL)
hexad_add_static("${PROJECT_SOURCE_DIR}/ffi/include" "${static}" GLOBAL)
add_dependencies(hexad::hexad hexad_cargo)
add_dependencies(hexad::static hexad_cargo)
