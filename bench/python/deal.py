"""Solves the deal of one seed with whichever hexad is on the path, for `hexad-bench`."""

import sys

import hexad

report = hexad.Engine(1, 128).solve(hexad.Game("hatszog", int(sys.argv[1])), seconds=300)
print(report.value, report.seconds)
