"""The `boardwidgets` command, from the checkout and installed elsewhere."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from boardwidgets import cli
from boardwidgets.cli import serving
from boardwidgets.hosts import folders
from boardwidgets.hosts.folders import working_folder
from tests.starts import link_printed_by, on_loopback, start

ROOT = Path(__file__).parents[2]
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "*venv")


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    found = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return {
        name for name in found if not any(part.startswith((".", "__py")) for part in name.parts)
    }


def as_wheel(source):
    call(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        call("git", *author, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
@pytest.mark.slow
def test_once_installed_it_copies_the_lessons_and_never_overwrites_an_edit(packed, tmp_path):
    source, site, home = (tmp_path / name for name in ("source", "site", "home"))
    shutil.copytree(ROOT, source, ignore=NOT_SOURCE)
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    call(sys.executable, "-m", "pip", "install", *offline, "--target", site, packed(source))
    assert files_in(site / "boardwidgets") >= files_in(ROOT / "boardwidgets")

    def run():
        places = {"PYTHONPATH": str(site), "HOME": str(home), "USERPROFILE": str(home)}
        command = shutil.which("boardwidgets", path=site / "bin")
        return call(command, "--copy-only", cwd=tmp_path, env=os.environ | places)

    folder = home / "boardwidgets-lessons"
    assert str(folder.resolve()) in run()
    (folder / "start-here.ipynb").write_text("my own work")
    (folder / "play" / "ludo.ipynb").unlink()
    run()
    assert files_in(folder) == files_in(ROOT / "lessons")
    assert (folder / "start-here.ipynb").read_text() == "my own work"
    alone = "import boardwidgets as bw; bw.quiz('six/waiting'); bw.printables('six')"
    call(sys.executable, "-c", alone, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})


def test_a_checkout_opens_its_own_lessons():
    assert working_folder(None) == (ROOT / "lessons").resolve()


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"could not be copied.*--folder"):
        cli.main(["--folder", str(tmp_path / "file"), "--copy-only"])


def test_newer_lessons_are_told_of_and_taken_with_the_old_kept(tmp_path, monkeypatch, capsys):
    shipped, own = shutil.copytree(ROOT / "lessons", tmp_path / "shipped"), tmp_path / "own"
    monkeypatch.setattr(folders, "SHIPPED", shipped)

    def run(*options):
        cli.main(["--folder", str(own), "--copy-only", *options])
        return capsys.readouterr().out

    def reword(file, words):
        file.write_text(file.read_text("utf-8").replace("# Shall we", words), "utf-8")

    run()
    reword(own / "start-here.ipynb", "# Our own")
    assert "newer editions" not in run()
    reword(shipped / "start-here.ipynb", "# Newest")
    assert "newer editions of start-here.ipynb." in run()
    assert "newer editions" not in run("--update-lessons")
    assert "# Newest" in (own / "start-here.ipynb").read_text("utf-8")
    assert "# Our own" in (own / "start-here (old 1).ipynb").read_text("utf-8")


def test_a_lessons_questions_have_editions_too(tmp_path, monkeypatch, capsys):
    shipped = shutil.copytree(ROOT / "lessons", tmp_path / "shipped")
    monkeypatch.setattr(folders, "SHIPPED", shipped)
    name = "probability/1-is-a-six-harder/questions.toml"
    own = tmp_path / "own" / name

    def run(*options):
        cli.main(["--folder", str(tmp_path / "own"), "--copy-only", *options])
        return capsys.readouterr().out

    run()
    own.write_text('vote = "Our own"')
    assert "newer editions" not in run()
    (shipped / name).write_text('vote = "Newest"')
    assert f"newer editions of {name}." in run()
    assert "newer editions" not in run("--update-lessons")
    assert "Newest" in own.read_text()
    assert "Our own" in own.with_name("questions (old 1).toml").read_text()


def test_a_version_1_note_of_editions_is_read(tmp_path):
    folder = working_folder(tmp_path)
    (folder / "play" / "ludo.ipynb").write_text("edited")
    edition = folders._edition(folders.SHIPPED / "play" / "ludo.ipynb")
    assert folders.outdated(folder) == ["play/ludo.ipynb"]
    (folder / ".boardwidgets-editions.json").write_text(
        '{"format": "boardwidgets-editions", "version": 1, '
        f'"lessons": {{"play/ludo.ipynb": "{edition}"}}}}'
    )
    assert folders.outdated(folder) == []


@pytest.mark.parametrize(
    "command",
    [["--ip=127.0.0.1"], ["app", "--template=boardwidgets", "--token"]],
    ids=["lab", "app"],
)
def test_a_busy_port_stops_the_server_and_says_why(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        main = "from boardwidgets.cli import main; main()"
        options = [f"--folder={tmp_path}", f"--port={port}", "--no-browser"]
        done = subprocess.run(
            [sys.executable, "-c", main, *command, *options],
            capture_output=True,
            text=True,
            timeout=100,
        )
    assert f"Port {port} is in use" in done.stderr


def test_an_option_that_we_set_can_be_set_in_any_spelling():
    from jupyterlab.labapp import LabApp
    from voila.app import Voila

    ours = serving.merged(serving.APP_OPTIONS, ["--VoilaConfiguration.template=lab"], Voila)
    assert [each for each in ours if "template" in each] == ["--VoilaConfiguration.template=lab"]
    ours = serving.merged(serving.jupyter_options(ROOT), ["--port-retries", "5"], LabApp)
    assert [each for each in ours if "retries" in each] == ["--port-retries"]


def test_jupyterlab_does_not_run_npm_to_look_for_language_servers():
    from jupyter_lsp import LanguageServerManager
    from traitlets.config.loader import KVArgParseConfigLoader

    config = KVArgParseConfigLoader(serving.jupyter_options(ROOT)).load_config()
    assert not LanguageServerManager(config=config).autodetect


@pytest.mark.slow
def test_the_manuals_one_line_runs_it_from_a_repositorys_address(tmp_path):
    manual = (ROOT / "docs/teachers/setting-up.md").read_text("utf-8")
    line = re.search(r"^uvx .* start$", manual, re.MULTILINE)[0]
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=NOT_SOURCE)
    words = shlex.split(re.sub(r'git\+[^ "]+', as_git_url(source), line))
    command = (sys.executable, "-m", "uv", "tool", "run", *words[1:-1])
    own_python = {"UV_PYTHON": sys.executable, "PYTHONPATH": ""}
    with start(tmp_path, *on_loopback(), command=command, **own_python) as process:
        try:
            link = link_printed_by(process)
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            assert b"Start a class" in browser.open(link).read()
            assert b'data-role="teacher"' in browser.open(urljoin(link, "/class/start")).read()
            browser.open(urljoin(link, "/quit"), b"").close()
            assert process.wait(60) == 0
        finally:
            process.terminate()
    assert files_in(tmp_path / "lessons") > files_in(ROOT / "lessons")


def test_a_folders_name_can_be_printed_in_any_code_page(tmp_path):
    command = (sys.executable, "-m", "boardwidgets", "--copy-only", "--folder", tmp_path / "आशा")
    assert "The lessons are in" in call(*command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
