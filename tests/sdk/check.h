/* Assertions that hold in any build, for C and C++. */
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                                      \
  do {                                                                                        \
    if (!(condition)) {                                                                       \
      fprintf(stderr, "%s:%d: %s\n%s\n", __FILE__, __LINE__, #condition, hexad_last_error()); \
      _Exit(1);                                                                               \
    }                                                                                         \
  } while (0)
#define OK(call) CHECK((call) == HEXAD_OK)
