"""Set-up, the choice of a compiler, and the reporting of steps."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from gls254.flow.build import Build
from gls254.flow.workspace import FlowError, Workspace


@pytest.fixture
def setup(space, tmp_path):
    """Runs setup.sh on a machine that has only a few basic programs, and these scripts."""

    def run(*needs, **scripts):
        tools = tmp_path / "bin"
        tools.mkdir(exist_ok=True)
        for name in ("sh", "mkdir", "sleep", "tail", "env", "cp", "true"):
            if not (tools / name).exists():
                (tools / name).symlink_to(shutil.which(name))
        for name, script in scripts.items():
            path = tools / name.replace("_", "-")
            path.write_text(f"#!/bin/sh\n{script}\n")
            path.chmod(0o755)
        command = ["sh", space.sources / "sw/setup.sh", "work", *needs]
        env = {"PATH": str(tools)}
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False
        )

    return run


def test_elsewhere_it_says_exactly_what_is_missing(setup):
    done = setup("cmake", "cross", "compare", cmake="true")
    assert done.returncode == 2
    assert "not Debian or Ubuntu" in done.stderr
    assert "riscv64-unknown-elf-gcc" in done.stderr
    assert "dtc" in done.stderr
    assert "CMake" not in done.stderr


def test_a_cross_target_asks_only_for_its_own_tools(setup):
    def packages(*needs, **scripts):
        return " ".join(re.findall(r"Debian: (.*)\)", setup(*needs, **scripts).stderr))

    arm_libc = "libc6-dev-arm64-cross libgcc-12-dev-arm64-cross"
    assert packages("m4") == "clang-19 lld-19"
    assert packages("m4", "aarch64", "qemu") == f"clang-19 lld-19 {arm_libc} qemu-user"
    assert packages("aarch64", clang_19="exit 1") == f"lld-19 {arm_libc}"


def test_it_asks_for_sudo_only_when_something_is_missing(setup, tmp_path):
    machine = {"id": "echo 1000", "sudo": 'echo "$*" >>asked; "$@"'}
    apt_get = '[ "$1" = update ] || cp bin/id bin/cmake'
    assert setup("cmake", apt_get=apt_get, **machine).returncode == 0
    assert (tmp_path / "asked").read_text().endswith("--no-install-recommends cmake\n")
    (tmp_path / "asked").unlink()
    assert setup("cmake").returncode == 0
    assert not (tmp_path / "asked").exists()


def test_a_failed_install_shows_its_log(setup):
    done = setup("cmake", id="echo 0", apt_get="echo the mirror is down; exit 100")
    assert done.returncode == 2
    assert "the mirror is down" in done.stderr


def test_the_host_takes_cc_or_else_the_newest_clang_in_any_old_folder(tmp_path, monkeypatch):
    tools, space = tmp_path / "bin", Workspace(tmp_path / "work")
    tools.mkdir()
    for name in ("cmake", "make", "sh", "as", "ld", "ar", "ranlib", "uname", "gcc"):
        (tools / name).symlink_to(shutil.which(name))
    (tools / "cc").symlink_to(tools / "gcc")
    newest = shutil.which("clang-19")
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.delenv("CC", raising=False)

    def compiler(**settings):
        build = Build(space, "host", "named" if settings else "", settings)
        build.make()
        flags = (build.folder / "sw/CMakeFiles/gls254.dir/flags.make").read_text()
        return re.search(r"compile C with .*/(\S+)", flags)[1], build.compiler().split()[0]

    assert compiler() == ("cc", "GNU")
    for name, version in {"clang": "14.0.6", "clang-9": "9.0.1", "clang-19": "19.1.7"}.items():
        script = f'[ "$1" = -dumpversion ] && echo {version} || exec {newest} "$@"'
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    assert compiler() == ("clang-19", "Clang")
    for _ in range(2):
        assert compiler(CMAKE_C_COMPILER="gcc") == ("gcc", "GNU")
    monkeypatch.setenv("CC", "gcc")
    assert compiler() == ("gcc", "GNU")
    monkeypatch.delenv("CC")
    (tools / "clang-19").unlink()
    assert compiler() == ("clang", "Clang")


def test_two_builds_never_run_in_one_folder_at_once(tmp_path, monkeypatch):
    """This cmake fails if it meets another."""
    cmake = tmp_path / "cmake"
    cmake.write_text(
        '#!/bin/sh -e\nmkdir "$0.busy"; sleep 0.2; echo >>"$0.runs"; rmdir "$0.busy"\n'
    )
    cmake.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(Build(Workspace(tmp_path), "m4").make, ["gls254"] * 3))
    assert (tmp_path / "cmake.runs").read_text() == "\n" * 6


def test_a_long_step_shows_progress_and_a_failed_one_its_log(tmp_path, capsys):
    space = Workspace(tmp_path)
    with pytest.raises(FlowError, match="Baking failed with status 3:\nburnt"):
        space.run("Baking", ["sh", "-c", "sleep 2; echo burnt >&2; exit 3"])
    assert "Baking ..." in capsys.readouterr().err
    with pytest.raises(FlowError, match="no-such-oven is not installed"):
        space.run("Baking", ["no-such-oven"])
