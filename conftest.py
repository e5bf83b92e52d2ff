"""Fixtures that the tests of every folder share."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from gls254.flow.rtl import build_harness
from gls254.flow.tools import conda_prefix
from gls254.flow.trace import build_tracer
from gls254.flow.workspace import Workspace

ROOT = Path(__file__).parent

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(ROOT / "build/cache/hypothesis"))

# What was given to the `make test` that started us is not meant for the makes that we start.
for name in [name for name in os.environ if re.match("MAKE|(ARGS|TARGET|VARIANT|VECTORS)$", name)]:
    del os.environ[name]

# The cache changes only how long the tests take.
if ccache := shutil.which("ccache"):
    os.environ["GLS254_CCACHE"] = ccache
    os.environ["CMAKE_C_COMPILER_LAUNCHER"] = os.environ["OBJCACHE"] = f"{ROOT}/sw/tests/cached.sh"


# Workers take whole files. The long ones go first, so that no worker ends alone on one.
ORDER = ("bench/", "fpga/", "sim/", "sw/tests/", "sw/python/tests/test_install", "vectors/", "")


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would start with the files of most tests


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [item.nodeid.startswith(start) for start in ORDER].index(True))


@pytest.fixture(scope="session")
def space():
    return Workspace(ROOT / "build")


@pytest.fixture(scope="session", autouse=True)
def configure_once(space):
    """Hundreds of tests ask for a build of the checkout, and CMake need hear each request once."""
    run, heard = Workspace.run, set()

    def run_unless_heard(self, label, command, **options):
        request = (*command, *map(os.environ.get, ("CC", "CFLAGS", "PATH")))
        if self == space and request in heard:
            return ""
        output = run(self, label, command, **options)
        if label.startswith("Configuring"):
            heard.add(request)
        return output

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Workspace, "run", run_unless_heard)
        yield


@pytest.fixture(scope="module")
def own_results(space, tmp_path_factory):
    """Where commands that this module runs with `--work space.work` put their results. So they
    share the other tests' builds, and the user's own results stay as they are."""
    folder, results = Workspace.folder, tmp_path_factory.mktemp("results")

    def redirected(self, *parts):
        return results if (self.work, parts) == (space.work, ("results",)) else folder(self, *parts)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Workspace, "folder", redirected)
        yield results


@pytest.fixture(scope="session")
def harness(space):
    return build_harness(space)


@pytest.fixture(scope="session")
def tracer(space):
    return build_tracer(space)


@pytest.fixture
def make():
    """Runs make as a user would."""

    def run(*arguments, cwd=ROOT, **variables):
        env = os.environ | variables
        command = ["make", *arguments]
        return subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, text=True, check=False
        )

    return run


@pytest.fixture
def altered(space, tmp_path):
    """A workspace on a copy of the sources, with (file, old, new) edits: for planting faults."""

    def alter(*edits):
        copy = Workspace(tmp_path / "sources/build", tmp_path / "sources")  # as cached.sh needs
        shutil.copytree(ROOT, copy.sources, ignore=shutil.ignore_patterns("build", ".*"))
        (copy.folder() / "tools").symlink_to(conda_prefix(space, "eda").parent)
        for name, old, new in edits:
            text = (copy.sources / name).read_text()
            assert text.count(old) == 1, f"{name} should have one {old!r}"
            (copy.sources / name).write_text(text.replace(old, new))
        return copy

    return alter


@pytest.fixture
def planted(altered):
    """Sources whose gls254_ecdh() starts with this C code."""
    start = (
        "int gls254_ecdh(uint8_t key[32], const gls254_private_key *sk, const uint8_t peer[32])\n{"
    )
    return lambda code: altered(("sw/src/protocol/ecdh.c", start, start + code))


@pytest.fixture
def leaky(altered):
    """Sources that scan a table again for each step of the index."""
    line = "lookup(r, table, count, d & DIGIT_INDEX);"
    again = "for (digit i = LANE(d, 0) & DIGIT_INDEX; i > 0; i--) { " + line + "HIDE(r); }"
    return altered(("sw/src/multiply/entry.h", line, again + line))
