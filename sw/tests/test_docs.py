"""The manual's examples run as they are printed, and its links lead somewhere."""

import re
import shutil
import subprocess

import pytest


@pytest.mark.parametrize(
    ("page", "output"), [("README.md", ""), ("docs/hardware.md", "made a key")]
)
def test_example(space, tmp_path, page, output):
    checkout = tmp_path / "checkout"
    shutil.copytree(space.sources, checkout, ignore=shutil.ignore_patterns("build", ".git"))
    (checkout / "build").mkdir()
    for shared in ("tools", "venv"):
        (checkout / "build" / shared).symlink_to(space.folder(shared))

    text = (checkout / page).read_text()
    program, commands = re.search(r"```c\n(.*?)```\s*```sh\n(.*?)```", text, re.DOTALL).groups()
    (checkout / "example.c").write_text(program)
    done = subprocess.run(
        ["sh", "-ec", commands], cwd=checkout, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert "warning" not in done.stderr
    assert output in done.stdout


def test_links(space):
    pages = [space.sources / "README.md", *space.sources.glob("docs/*.md")]
    links = [
        (page, link) for page in pages for link in re.findall(r"\]\(([^):]+)\)", page.read_text())
    ]
    assert links
    for page, link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), (page, link)
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [heading.replace("'", "").replace(" ", "-") for heading in headings]
