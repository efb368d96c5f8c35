cmake_minimum_required(VERSION 3.16)
project(hexad_board LANGUAGES CXX)

find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(hexad QUIET)
if(NOT hexad_FOUND)
  add_subdirectory(../../.. hexad)
endif()

add_executable(hexad-board app.cpp canvas.cpp dice_table.cpp font.cpp main.cpp tower_table.cpp ui.cpp)
target_compile_features(hexad-board PRIVATE cxx_std_17)
target_compile_definitions(hexad-board PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(hexad-board PRIVATE hexad::static SDL2::SDL2 Threads::Threads)
