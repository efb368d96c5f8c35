# For FetchContent and add_subdirectory: builds hexad::hexad and hexad::static with Cargo.
cmake_minimum_required(VERSION 3.16)
project(hexad LANGUAGES NONE)

set(HEXAD_FEATURES "engine,batch" CACHE STRING "Any of engine and batch, with a comma between")
set(HEXAD_RUST_TARGET "" CACHE STRING "The Rust target to build for, if not this machine")
find_program(HEXAD_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT HEXAD_CARGO)
  message(FATAL_ERROR "Building hexad needs Rust, but cargo was not found")
endif()

include(ffi/packaging/hexad-targets.cmake)
set(built "${PROJECT_BINARY_DIR}/cargo/release")
if(HEXAD_RUST_TARGET)
  set(built "${PROJECT_BINARY_DIR}/cargo/${HEXAD_RUST_TARGET}/release")
  set(target_option --target "${HEXAD_RUST_TARGET}")
endif()
set(libraries ${HEXAD_SHARED_FILE} ${HEXAD_STATIC_FILE} ${HEXAD_IMPORT_FILE})
list(TRANSFORM libraries PREPEND "${built}/")

# Cargo knows what is out of date, so it runs on every build.
add_custom_target(hexad_cargo
  COMMAND "${HEXAD_CARGO}" build --release --locked --package hexad-ffi ${target_option}
    --no-default-features "--features=${HEXAD_FEATURES}" --target-dir "${PROJECT_BINARY_DIR}/cargo"
  BYPRODUCTS ${libraries}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

hexad_add_targets("${PROJECT_SOURCE_DIR}/ffi/include" "${built}" "${built}" GLOBAL)
add_dependencies(hexad::hexad hexad_cargo)
add_dependencies(hexad::static hexad_cargo)
