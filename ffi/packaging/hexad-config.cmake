# Everything is found from this file, so the installed tree can be moved.
if(NOT TARGET hexad::hexad)
  include("${CMAKE_CURRENT_LIST_DIR}/hexad-targets.cmake")
  get_filename_component(_hexad_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
  hexad_add_targets("${_hexad_prefix}/include" "${_hexad_prefix}/lib" "${_hexad_prefix}/bin")
  unset(_hexad_prefix)
endif()
