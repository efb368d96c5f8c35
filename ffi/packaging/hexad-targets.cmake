# Defines hexad::hexad and hexad::static, for an installed package and for a source tree alike.

# Cargo's names for the libraries, and what Rust's standard library needs from the system.
set(HEXAD_STATIC_FILE libhexad.a)
if(WIN32)
  set(HEXAD_SHARED_FILE hexad.dll)
  set(HEXAD_IMPORT_FILE libhexad.dll.a)
  set(HEXAD_SYSTEM_LIBS advapi32 bcrypt dbghelp kernel32 ntdll userenv ws2_32)
  if(NOT MINGW)
    set(HEXAD_IMPORT_FILE hexad.dll.lib)
    set(HEXAD_STATIC_FILE hexad.lib)
  endif()
elseif(APPLE)
  set(HEXAD_SHARED_FILE libhexad.dylib)
  set(HEXAD_SONAME @rpath/libhexad.dylib)
  set(HEXAD_SYSTEM_LIBS iconv m)
elseif(ANDROID)
  set(HEXAD_SHARED_FILE libhexad.so)
  set(HEXAD_SONAME libhexad.so)
  set(HEXAD_SYSTEM_LIBS dl log m unwind)
else()
  set(HEXAD_SHARED_FILE libhexad.so)
  set(HEXAD_SONAME libhexad.so.2)
  set(HEXAD_SYSTEM_LIBS pthread dl m rt util)
endif()

function(hexad_add_static include_dir library)
  add_library(hexad::static STATIC IMPORTED ${ARGN})
  set_target_properties(hexad::static PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    IMPORTED_LOCATION "${library}"
    INTERFACE_LINK_LIBRARIES "${HEXAD_SYSTEM_LIBS}")
endfunction()

function(hexad_add_shared include_dir lib_dir dll_dir)
  add_library(hexad::hexad SHARED IMPORTED ${ARGN})
  set_target_properties(hexad::hexad PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  if(WIN32)
    set_target_properties(hexad::hexad PROPERTIES
      IMPORTED_LOCATION "${dll_dir}/${HEXAD_SHARED_FILE}"
      IMPORTED_IMPLIB "${lib_dir}/${HEXAD_IMPORT_FILE}")
  else()
    set_target_properties(hexad::hexad PROPERTIES
      IMPORTED_LOCATION "${lib_dir}/${HEXAD_SHARED_FILE}"
      IMPORTED_SONAME "${HEXAD_SONAME}")
  endif()
endfunction()
