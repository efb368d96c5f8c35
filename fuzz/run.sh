#!/bin/sh
# Runs every fuzz target for some seconds: run.sh [SECONDS]. It needs `cargo install --locked cargo-fuzz`.
set -eu
cd "$(dirname "$0")/.."
mkdir -p fuzz/corpus/notation fuzz/corpus/records
cp tests/released/records-* tests/faults/* fuzz/corpus/records
# A notation input is a byte that picks the rules, and then the text.
grep -ohE '"(rules|position|move|typed|play)": "[^"]*"' tests/vectors/*.jsonl | cut -d '"' -f 4 | sort -u |
    awk '{ for (rules = 0; rules < 8; rules += 3) {
        file = "fuzz/corpus/notation/" NR "-" rules; printf "%d%s", rules, $0 >file; close(file) } }'

for target in notation records c_calls; do
    # The sanitizer is an unstable option of the compiler.
    RUSTC_BOOTSTRAP=1 cargo fuzz run "$target" -- -max_total_time="${1:-180}" \
        -max_len=2048 -len_control=10 -timeout=20
done
