# shellcheck shell=bash
# Finds, and on Debian installs, what the scripts need. Sourced.

build_packages=(g++ cmake ninja-build libboost-dev libpugixml-dev zlib1g-dev)
build_packages+=(libsqlite3-dev libxxhash-dev nlohmann-json3-dev)
build_packages+=(libfmt-dev libjpeg-dev libpng-dev libsqlitecpp-dev libtomlplusplus-dev)

has_command() {
    command -v "$1" >/dev/null
}

# Looks where CMake does, so that a library from another source than Debian counts.
has_header() {
    local prefixes prefix
    IFS=: read -ra prefixes <<<"/usr:/usr/local:/opt/homebrew:${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        [[ -f $prefix/include/$1 ]] && return
    done
    return 1
}

has_file() {
    [[ -e $1 ]] || { (($# > 1)) && has_file "${@:2}"; }
}

# Clang also finds GCC's sanitizer headers, so only a link shows that its own libraries are there.
has_sanitizers() {
    has_command clang-19 &&
        clang-19 -fsanitize=address -x c -o /dev/null - <<<'int main() {}' 2>/dev/null
}

# Starts no process for the packages of ./run, which asks on every call.
has_package() {
    case $1 in
        g++) [[ -n ${CXX:-} ]] || has_command c++ ;;
        ninja-build) has_command ninja ;;
        libboost-dev) has_header boost/multiprecision/cpp_int.hpp ;;
        libfmt-dev) has_header fmt/core.h ;;
        libsqlitecpp-dev) has_header SQLiteCpp/Database.h ;;
        libtomlplusplus-dev) has_header toml++/toml.h ;;
        libgmp-dev) has_header gmpxx.h ;;
        libgtest-dev) has_header gtest/gtest.h ;;
        libjpeg-dev) has_header jpeglib.h ;;
        libpng-dev) has_header png.h ;;
        zlib1g-dev) has_header zlib.h ;;
        libsqlite3-dev) has_header sqlite3.h ;;
        libxxhash-dev) has_header xxhash.h ;;
        nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
        libpugixml-dev) has_header pugixml.hpp ;;
        python3-venv) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
        python3-dev) python3 -c 'import os, sys, sysconfig
sys.exit(not os.path.isfile(sysconfig.get_path("include") + "/Python.h"))' 2>/dev/null ;;
        libpangocairo-1.0-0) has_file {/usr/lib{/*-linux-*,64,},/usr/local/lib,/opt/homebrew/lib}/libpangocairo-1.0* ;;
        fonts-liberation2) has_file /usr/share/fonts/{*,*/*}/LiberationSans-Bold.ttf ;;
        dpkg-dev) has_command dpkg-shlibdeps ;;
        pkgconf) has_command pkg-config ;;
        groff-base) has_command groff ;;
        poppler-utils) has_command pdftotext ;;
        llvm-19) has_command llvm-symbolizer-19 ;;
        libclang-rt-19-dev) has_sanitizers ;;
        *) has_command "$1" ;;
    esac
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ! has_command apt-get; then
        echo "gridwright: install these first (Debian's names): $*"
        return 1
    fi
    if [[ $(id -u) != 0 ]]; then
        if ! has_command sudo; then
            echo "gridwright: as root, run: apt-get install $*"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "gridwright: installing $*"
    # One unreachable source fails the update, yet the others may well have the packages.
    "${apt[@]}" update >/dev/null || true
    "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# Installs those of the Debian packages in the arguments that are missing.
require_packages() {
    local package missing=()
    for package; do
        has_package "$package" || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        install_packages "${missing[@]}" </dev/null >&2
    fi
}

require_build_packages() {
    require_packages "${build_packages[@]}" "$@"
}

# The command loads these only to write PDF or PNG, so it is built even if they cannot be had.
offer_print_packages() {
    require_packages libpangocairo-1.0-0 fonts-liberation2 ||
        echo "gridwright: going on without them; only PDF and PNG output need them" >&2
}
