"""Installs the library, and builds other projects with it, as docs/c-projects.md says to."""

import os
import re
import shlex
import shutil
import subprocess

from gls254.flow.build import Build
from gls254.flow.workspace import find_sources, locked

EXAMPLES = find_sources() / "sw/examples"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]


def attempt(*command, cwd=None, stdin=b"", **variables):
    env = {name: value for name, value in os.environ.items() if name not in ("PREFIX", "DESTDIR")}
    env |= {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, cwd=cwd, env=env, input=stdin, capture_output=True, check=False)


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def make_install(space, *settings, target="host", variant="", **variables):
    """Takes the lock that Build.make() respects."""
    command = ["make", "install", f"TARGET={target}", f"VARIANT={variant}", *settings]
    with locked(Build(space, target, variant).folder):
        return run(*command, cwd=space.sources, **variables)


def libdir(prefix):
    (archive,) = prefix.glob("lib*/libgls254.a")
    return archive.parent


def pkg_config(prefix, *options):
    folder = libdir(prefix) / "pkgconfig"
    return shlex.split(run("pkg-config", *options, "gls254", PKG_CONFIG_PATH=folder))


def compile_with(prefix, program, *arguments, compiler="cc"):
    """Against the shared library."""
    flags = [*pkg_config(prefix, "--cflags", "--libs"), f"-Wl,-rpath,{libdir(prefix)}"]
    run(compiler, "-O2", *WARNINGS, *arguments, *flags, "-o", program)
    return program


def printed(heading, language):
    """The first block of code under a heading of the manual's page."""
    section = (find_sources() / "docs/c-projects.md").read_text().split(f"# {heading}\n")[1]
    return re.search(f"```{language}\n(.*?)```", section, re.DOTALL)[1]


def cmake_project(folder, lists, *options, sources=()):
    """Builds everything in the project, and gives its build folder."""
    for source in sources:
        shutil.copy(source, folder)
    (folder / "CMakeLists.txt").write_text(lists)
    run("cmake", "-S", folder, "-B", folder / "out", "-Werror=dev", *options)
    run("cmake", "--build", folder / "out", "--parallel", "2")
    return folder / "out"


def firmware_toolchain(folder, compiler, flags):
    """A user's own toolchain file, which knows nothing of ours and names no assembler."""
    (folder / "board.cmake").write_text(f"""
        set(CMAKE_SYSTEM_NAME Generic)
        set(CMAKE_C_COMPILER {compiler})
        set(CMAKE_C_COMPILER_TARGET {"arm-none-eabi" if "clang" in compiler else ""})
        set(CMAKE_C_FLAGS_INIT "{flags} -ffreestanding {" ".join(WARNINGS)}")
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    """)
    return f"--toolchain={folder}/board.cmake"


def on_qemu(program):
    """CMake that gives a firmware project's program the runtime for QEMU's user mode."""
    runtime = find_sources() / "sim/runtime"
    return f"""
        set(CMAKE_ASM_COMPILER_TARGET ${{CMAKE_C_COMPILER_TARGET}})
        enable_language(ASM)
        set(runtime "{runtime}")
        set_source_files_properties("${{runtime}}/qemu/start.S" PROPERTIES
            COMPILE_FLAGS "${{CMAKE_C_FLAGS}}")
        target_sources({program} PRIVATE
            "${{runtime}}/qemu/start.S" "${{runtime}}/qemu/stdio.c" "${{runtime}}/memory.c")
        target_include_directories({program} PRIVATE "${{runtime}}/qemu")
        target_link_options({program} PRIVATE -nostdlib)
    """
