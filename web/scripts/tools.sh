# shellcheck shell=bash
# Where the page's downloads are kept, and how its tools are found. Sourced from the repository's
# root, after scripts/packages.sh.

cache=$PWD/.cache
toolchain=$cache/emscripten
# shellcheck disable=SC2034  # for the scripts that source this one
sources=$cache/sources

# Waits until no other script holds this lock, and holds it until the shell ends.
take_turn() {
    mkdir -p "${1%/*}"
    exec 9>>"$1"
    if has_command flock; then
        flock 9
    fi
}

has_recent_emcc() {
    has_command emcc && [[ $(emcc -dumpversion 2>/dev/null) =~ ^([0-9]+) ]] &&
        ((BASH_REMATCH[1] >= 4))
}

has_recent_node() {
    has_command npm && [[ $(node --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] * 100 + BASH_REMATCH[2] >= 2019))
}

use_tools() {
    [[ ! -f $toolchain/.complete ]] || PATH=$toolchain/bin:$PATH
}
