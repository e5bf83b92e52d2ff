#!/bin/sh
# Installs what a make target needs and is missing: system packages, then Python packages in a
# virtual environment. gls254.flow.tools gets Verilator, Yosys and Rust when they are first used.
#
# Usage, from the top of the checkout: sw/setup.sh WORK_FOLDER NEED...
#   cmake, cc, cross, python, qemu   what their names say (cross is the bare-metal RISC-V compiler)
#   headers                          those of Python, for the binding
#   aarch64, u74, m4                 the compiler, linker and C library of that target
#   bench, compare, fpga, models, test   that extra of pyproject.toml, and its programs
#   gcc, ssh, stlink, qemu-system    programs that some boards take
#   loader                           openFPGALoader
#   peers                            the extra with the Python libraries that ours is timed beside
set -eu

work=$1
shift
python=${PYTHON:-python3}
packages=
missing=
extras=

fail() {
    printf 'setup: %s\n' "$1" >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

# need PACKAGES DESCRIPTION CHECK...: notes the Debian packages unless the check passes.
need() {
    names=$1 description=$2
    shift 2
    case "$packages " in *" $names "*) return ;; esac
    if ! "$@" >/dev/null 2>&1; then
        packages="$packages $names"
        missing="$missing
  $description (Debian: $names)"
    fi
}

compiles() {
    echo '#include <stdio.h>' | ${CC:-cc} -fsyntax-only -x c -
}

# need_clang [PROCESSOR DEBIAN_ARCHITECTURE]: with a C library, if it is for Linux.
need_clang() {
    need clang-19 "Clang 19" has clang-19
    need lld-19 "LLD 19" has ld.lld-19
    [ $# -eq 0 ] || need "libc6-dev-$2-cross libgcc-12-dev-$2-cross" "a C library for $1" links "$1"
}

links() {
    echo 'int main(void) { return 0; }' |
        clang-19 --target="$1-linux-gnu" -fuse-ld=lld -static -o /dev/null -x c -
}

has_memory_sanitizer() {
    echo 'int main(void) { return 0; }' | clang-19 -fsanitize=memory -o /dev/null -x c -
}

has_libpython() {
    "$python" -c 'import os, sys, sysconfig
v = sysconfig.get_config_var
sys.exit(not os.path.exists(os.path.join(v("LIBDIR"), v("LDLIBRARY"))))'
}

has_python_headers() {
    "$python" -c 'import os, sys, sysconfig
sys.exit(not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")))'
}

survey() {
    packages='' missing='' extras=''
    for what in "$@"; do
        case $what in
        cmake) need cmake "CMake 3.21 or later" has cmake ;;
        cc) need "gcc libc6-dev" "a C compiler, ${CC:-cc}" compiles ;;
        cross) need gcc-riscv64-unknown-elf riscv64-unknown-elf-gcc has riscv64-unknown-elf-gcc ;;
        python) need python3-venv "$python, with venv" "$python" -c 'import ensurepip' ;;
        headers) need python3-dev "Python's C headers" has_python_headers ;;
        qemu) need qemu-user "QEMU's user mode" has qemu-arm ;;
        aarch64) need_clang aarch64 arm64 ;;
        u74) need_clang riscv64 riscv64 ;;
        m4) need_clang ;;
        models)
            need llvm-19 "LLVM 19's tools" has llvm-mca-19
            extras="$extras models"
            ;;
        bench | fpga | peers) extras="$extras $what" ;;
        loader) need openfpgaloader openFPGALoader has openFPGALoader ;;
        gcc) need "gcc libc6-dev" "GCC, as a second compiler" has gcc ;;
        ssh) need openssh-client ssh has ssh ;;
        stlink) need stlink-tools st-flash has st-flash ;;
        qemu-system) need qemu-system-arm "QEMU's Arm boards" has qemu-system-arm ;;
        compare)
            need device-tree-compiler "dtc, for Spike" has dtc
            extras="$extras compare"
            ;;
        test)
            need git git has git
            need libnss-wrapper "nss_wrapper, for a test's sshd" \
                sh -c '[ -z "$(LD_PRELOAD=libnss_wrapper.so sh -c : 2>&1)" ]'
            need ccache ccache has ccache
            need chromium "Chromium, to look at the reports" has chromium
            need pkgconf pkg-config has pkg-config
            need g++ "a C++ compiler" has g++
            need valgrind "Valgrind, with its headers" has valgrind
            need clang "Clang, as a second compiler" has clang
            need_clang
            need libclang-rt-19-dev "Clang's MemorySanitizer" has_memory_sanitizer
            need gcc-arm-none-eabi "GCC for Arm, as a second compiler" has arm-none-eabi-gcc
            need python3-dev "Python's shared library, for cocotb" has_libpython
            extras="$extras test"
            ;;
        *) fail "unknown need $what" ;;
        esac
    done
}

# step LABEL COMMAND...: shows that it is still going, and shows its log if it fails.
step() {
    label=$1 log=$work/logs/setup.log
    shift
    mkdir -p "$work/logs"
    printf '  %s ' "$label" >&2
    while sleep 2 >/dev/null 2>&1 && kill -0 $$ 2>/dev/null; do printf . >&2; done &
    status=0
    "$@" >"$log" 2>&1 </dev/null || status=$?
    kill $! 2>/dev/null || true
    echo >&2
    if [ $status -ne 0 ]; then
        tail -n 60 "$log" >&2
        fail "$label failed (log: $log)"
    fi
}

install_packages() {
    has apt-get || fail "this is not Debian or Ubuntu, so please install:$missing"
    printf 'These are missing:%s\n' "$missing" >&2
    sudo=
    if [ "$(id -u)" -ne 0 ]; then
        sudo=sudo
        sudo true || fail "without sudo, please run as root: apt-get install$packages"
    fi
    step "Updating the package lists" $sudo apt-get update
    # shellcheck disable=SC2086 # the list is meant to be split
    step "Installing$packages" $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends $packages
}

# A stamp is written last and holds what was asked for, so an interrupted step is done again.
install_python_packages() {
    venv=$work/venv
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "$python is older than 3.11; name a newer one with PYTHON=..."
    if [ ! -f "$venv/ready" ] || [ ! -x "$venv/bin/python" ]; then
        step "Making a virtual environment" "$python" -m venv --clear "$venv"
        touch "$venv/ready"
    fi
    for extra in $extras; do
        wanted=$("$python" -c 'import sys, tomllib
extras = tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]
print(*extras[sys.argv[1]], sep="\n")' "$extra")
        if [ "$wanted" != "$(cat "$venv/$extra.txt" 2>/dev/null)" ]; then
            printf '%s\n' "$wanted" >"$venv/wanted"
            step "Installing the Python packages for $extra" \
                "$venv/bin/python" -m pip install --requirement "$venv/wanted"
            mv "$venv/wanted" "$venv/$extra.txt"
        fi
    done
}

survey "$@"
if [ -n "$packages" ]; then
    install_packages
    survey "$@"
    [ -z "$packages" ] || fail "still missing:$missing"
fi
case " $* " in
*" python "*) install_python_packages ;;
esac
