"""The package, installed into clean environments outside the checkout."""

import os
import re
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import abi3info
import pytest

from gls254.flow.binding import binding_build
from gls254.flow.results import Results
from gls254.flow.tools import conda_prefix
from vectors import model

CLEAN = {"PYTHONPATH": "", "PYTHONPYCACHEPREFIX": ""}

# Compiling is most of an install's time, so the quick tests build every backend only once.
ONE_BACKEND = {"SKBUILD_CMAKE_DEFINE": "GLS254_BACKENDS=spacing32"}

PROGRAM = """
import sys, gls254
assert gls254.__file__.startswith(sys.prefix)
key = gls254.PrivateKey.from_private_bytes((254).to_bytes(32, "little"))
signature = key.sign(b"hello")
key.public_key().verify(signature, b"hello")
try:
    key.public_key().verify(signature, b"jello")
except gls254.InvalidSignature:
    print(signature.hex())
"""


@pytest.fixture(scope="module")
def release(space, tmp_path_factory):
    """A repository of the files as they are now, and the sdist and wheel that it gives."""
    top = tmp_path_factory.mktemp("release")
    repository = top / "repository"
    shutil.copytree(space.sources, repository, ignore=shutil.ignore_patterns("build", ".git"))
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message=Test"]):
        space.run("Making a repository", [*git, *step], cwd=repository)
    command = [sys.executable, "-m", "build", "--outdir", top]
    space.run("Building the sdist", [*command, "--sdist", repository], env=CLEAN, cwd=top)
    (sdist,) = top.glob("*.tar.gz")
    space.run("Unpacking it", ["tar", "xf", sdist], cwd=top)
    unpacked = top / sdist.name.removesuffix(".tar.gz")
    cmake = unpacked / "build/wheel"  # with Make, the compiler's cache serves this folder
    command += ["--wheel", f"-Cbuild-dir={cmake}", unpacked]
    env = CLEAN | {"CMAKE_GENERATOR": "Unix Makefiles"}
    space.run("Building the wheel", command, env=env, cwd=top)
    (wheel,) = top.glob("*.whl")
    # Older versions of pip want a host in the URL of `name[extra] @ git+URL`.
    git_url = repository.as_uri().replace("file://", "git+file://localhost")
    urls = {"wheel": wheel.as_uri(), "sdist": sdist.as_uri(), "git": git_url}
    return SimpleNamespace(wheel=wheel, sdist=sdist, urls=urls, cmake=cmake)


def install(space, folder, requirement, env):
    """Returns the environment's folder of programs, once the package has signed and verified."""
    space.run("Making an environment", [sys.executable, "-m", "venv", "--without-pip", folder])
    python = folder / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-cache-dir"]
    space.run("Installing", [*pip, "--no-compile", requirement], env=CLEAN | env, cwd=folder)
    printed = space.run("Signing", [python, "-c", PROGRAM], env=CLEAN, cwd=folder)
    assert bytes.fromhex(printed) == model.sign(254, b"hello")
    return folder / "bin"


@pytest.mark.parametrize("origin", ["wheel", "sdist", "git"])
def test_it_signs_and_verifies(space, release, tmp_path, origin):
    programs = install(space, tmp_path, release.urls[origin], ONE_BACKEND)
    (tmp_path / "file").write_text("hello")
    for step in ("keygen -o key", "sign -k key file", "verify -p key.pub file"):
        command = [programs / "gls254", *step.split()]
        space.run("Running the command", command, env=CLEAN, cwd=tmp_path)
    assert (tmp_path / "file.sig").exists()


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "sdist", "git"])
def test_it_compares(space, release, tmp_path, origin):
    programs = install(space, tmp_path / "venv", f"gls254[compare] @ {release.urls[origin]}", {})
    work = tmp_path / "build"
    work.mkdir()
    (work / "tools").symlink_to(conda_prefix(space, "eda").parent)
    path = [part for part in os.get_exec_path() if Path(part) != Path(sys.executable).parent]
    env = CLEAN | {"PATH": os.pathsep.join(path)}
    command = [programs / "gls254", "--work", work, "compare"]
    assert "speed-up" in space.run("Comparing", command, env=env, cwd=tmp_path)
    results = Results.load(work / "results/compare.json")
    assert results.value("spacing", "sign", "cycles") > results.value("zbc", "sign", "cycles") > 0


def test_the_installed_package_carries_its_sources(space, release, tmp_path):
    """It builds among them, where the compiler's cache serves it, and may write only to `build`."""
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, release.wheel]
    space.run("Installing our package", pip)
    before, sources = set(site.rglob("*")), site / "gls254/sources"
    env = {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    work = sources / "build"
    command = [site / "bin/gls254", "--work", work, "kat"]
    assert "0 wrong" in space.run("Running it", command, env=env, cwd=tmp_path)
    assert f"HOME_DIRECTORY:INTERNAL={sources}\n" in (work / "host/CMakeCache.txt").read_text()
    assert {path for path in site.rglob("*") if not path.is_relative_to(work)} == before


def test_what_the_files_hold(release):
    assert "-cp311-abi3-" in release.wheel.name
    names = zipfile.ZipFile(release.wheel).namelist()
    assert {"gls254/py.typed", "gls254/__init__.pyi", "gls254/sources/rtl/soc.sv"} <= set(names)
    assert [name for name in names if re.search(r"\.(so|a|pyc)$", name)] == [
        "gls254/_native.abi3.so"
    ]
    assert {name.split("/")[0].split("-")[0] for name in names} == {"gls254"}
    with tarfile.open(release.sdist) as sdist:
        assert not [name for name in sdist.getnames() if re.search(r"\.(so|pyc)$|/build/", name)]


def test_the_wheels_library_is_built_as_make_lib_builds_it(space, release):
    assert (release.cmake / "sw/compiler.txt").read_text().strip() == binding_build(
        space
    ).compiler()


def test_the_module_needs_only_the_stable_abi_and_exports_only_its_entry(space, release, tmp_path):
    module = zipfile.ZipFile(release.wheel).extract("gls254/_native.abi3.so", tmp_path)

    def symbols(kind):
        return space.run("Listing symbols", ["nm", "-D", "-j", kind, module]).split()

    entries = [*abi3info.FUNCTIONS.values(), *abi3info.DATAS.values()]
    stable = {entry.symbol.name for entry in entries if entry.added.minor <= 11}
    needed = {name for name in symbols("--undefined-only") if re.match("_?Py", name)}
    assert needed
    assert needed <= stable
    assert symbols("--defined-only") == ["PyInit__native"]
    assert re.search(r"GNU_STACK.* RW ", space.run("Reading it", ["readelf", "-lW", module]))
