#!/usr/bin/env bash
# Usage: check_layers_test.sh CHECKER
# Shows that the layer check passes a clean tree and reports each kind of violation.
set -euo pipefail

readonly checker=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

make_clean_tree() {
    rm -rf src
    mkdir -p src/{low,middle,high}
    printf '%s\n' 'layer src/low' 'layer src/middle src/low' 'layer src/high src/middle' \
        'header ^(enet/|thread$) src/high' 'deterministic src/low' >table
    echo '#include <vector> // Not std::sin(x).' >src/low/a.hpp
    echo '#include "src/low/a.hpp"' >src/middle/b.hpp
    printf '%s\n' '#include "src/low/a.hpp"' '#include <enet/enet.h>' 'auto y = std::sin(x);' >src/high/c.cpp
}

# expect_report MESSAGE LINE FILE...: appending LINE to the files must make the check fail with MESSAGE.
expect_report() {
    make_clean_tree
    for file in "${@:3}"; do
        mkdir -p "$(dirname "$file")"
        echo "$2" >>"$file"
    done
    if bash "$checker" table src 2>report || ! grep -qF "$1" report; then
        echo "FAILED: no report of \"$1\"; got: $(<report)" >&2
        exit 1
    fi
}

make_clean_tree
bash "$checker" table src

expect_report 'src/low/a.hpp:2: src/low may not include src/middle/b.hpp' '#include "src/middle/b.hpp"' src/low/a.hpp
expect_report 'may not include ../high/c.hpp' '#include "../high/c.hpp"' src/low/a.hpp
expect_report 'may not include <enet/enet.h>' '#include <enet/enet.h>' src/middle/b.hpp
expect_report 'may not include <thread>' '#include <thread>' src/middle/b.hpp
expect_report 'may not include <unistd.h>' '#include <unistd.h>' src/high/c.cpp
expect_report 'different results' 'auto y = std::atan2(a, b);' src/low/a.hpp
expect_report 'src/new is not in table' '// Empty.' src/new/d.cpp
expect_report 'more than 24' '// Empty.' src/low/{1..24}.cpp
expect_report 'not on an earlier line' 'layer src/first src/second' table
expect_report 'listed twice' 'layer src/low src/high' table
expect_report 'has no source files' 'layer src/gone' table
