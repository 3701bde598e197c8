"""What Heroku's documents ask of the repository. Nothing here reaches Heroku."""

import os
import shutil
import subprocess

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="These run shell commands.")
URL = "postgres://user:made-up@db/games"


def shell(command, folder, programs, **env):
    """With stand-ins for some programs."""
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    env["PATH"] = f"{folder}:{os.environ['PATH']}"
    return subprocess.check_output(["sh", "-c", command], env=env, cwd=folder, text=True)


@pytest.mark.parametrize(
    ("env", "rest"),
    [
        ({"DATABASE_URL": URL}, f" --workers=1|{URL}"),
        ({"DATABASE_URL": URL, "WEB_CONCURRENCY": "2"}, f" --workers=2|{URL}"),
        ({"DATABASE_URL": "another", "BLACKJACK_DATABASE_URL": URL}, f" --workers=1|{URL}"),
    ],
)
def test_the_procfile_uses_the_database_and_workers_that_are_set(tmp_path, env, rest):
    command = (ROOT / "Procfile").read_text().removeprefix("web:")
    said = shell(command, tmp_path, {"blackjack": 'echo "$*|$BLACKJACK_DATABASE_URL"'}, **env)
    assert said == f"web --public --host ::{rest}\n"


def test_a_dyno_with_no_database_does_not_start(tmp_path, capfd):
    command = (ROOT / "Procfile").read_text().removeprefix("web:")
    with pytest.raises(subprocess.CalledProcessError) as failure:
        shell(command, tmp_path, {"blackjack": "echo started"})
    assert (failure.value.output, "Attach a database" in capfd.readouterr().err) == ("", True)


def test_it_does_not_look_like_a_node_app():
    assert not (ROOT / "package.json").exists()


def test_make_does_not_need_pyenv_to_have_herokus_python(tmp_path):
    for name in ("Makefile", ".python-version"):
        shutil.copy(ROOT / name, tmp_path)
    programs = {
        "pyenv": "test ! -e .python-version && echo 3.13.1",
        "python3": 'echo "ran $PYENV_VERSION"',
    }
    assert "ran 3.13.1" in shell("make .venv/bin/pip", tmp_path, programs)
