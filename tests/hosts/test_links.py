import pytest

import boardwidgets as bw
from boardwidgets import cli
from boardwidgets.hosts.links import binder_link

PAGE = "?urlpath=voila%2Frender%2Flessons%2Fstart-here.ipynb"


@pytest.mark.parametrize(
    ("address", "place"),
    [
        ("https://github.com/a-teacher/copy", "gh/a-teacher/copy/HEAD"),
        (" GitHub.com/a-teacher/copy.git ", "gh/a-teacher/copy/HEAD"),
        ("git@github.com:a-teacher/copy.git", "gh/a-teacher/copy/HEAD"),
        ("https://www.github.com/a-teacher/copy/?tab=readme", "gh/a-teacher/copy/HEAD"),
        ("https://github.com/a-teacher/copy/tree/year-3/lessons", "gh/a-teacher/copy/year-3"),
        ("github.com/a/b/tree/feature/x/lessons", "gh/a/b/feature%2Fx"),
        ("github.com/a/b/blob/main/docs/api.md", "gh/a/b/main"),
        ("github.com/a/b/commit/0123abc", "gh/a/b/0123abc"),
        ("github.com/a/b/releases/tag/v1.0", "gh/a/b/v1.0"),
        ("codeberg.org/a/b/src/branch/y3", "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb/y3"),
        (
            "https://git.example.org:8443/a/b",
            "git/https%3A%2F%2Fgit.example.org%3A8443%2Fa%2Fb/HEAD",
        ),
        ("https://gitlab.com/school/maths/copy/-/tree/main", "gl/school%2Fmaths%2Fcopy/main"),
        ("https://git.example.org/me/copy", "git/https%3A%2F%2Fgit.example.org%2Fme%2Fcopy/HEAD"),
    ],
)
def test_an_address_as_people_copy_it_gives_its_binder_link(address, place):
    assert (
        binder_link(address, "start-here.ipynb", with_code=False)
        == f"https://mybinder.org/v2/{place}{PAGE}"
    )


@pytest.mark.parametrize(
    "address",
    [
        "",
        "my lessons",
        "github.com/only-me",
        "https://me.github.io/copy/lessons",
        "https://hub.example.org/user/me/lab",
        "http://localhost:8888/lab/tree",
        "https://me:secret@github.com/a/b",
        "https://mybinder.org/v2/gh/a/b/HEAD",
        "https://hub.example.org/user/me/lab?token=abc",
    ],
)
def test_anything_else_is_refused(address):
    with pytest.raises(bw.RulesError, match="not the address of a repository"):
        binder_link(address, "start-here.ipynb", with_code=False)


@pytest.mark.parametrize("page", ["tree/feature/x", "tree/feature/lessons", "pull/3"])
def test_a_branch_that_is_not_clear_must_be_named(page):
    address = f"github.com/a/b/{page}"
    with pytest.raises(bw.RulesError, match="--branch"):
        binder_link(address, "start-here.ipynb", with_code=False)
    link = binder_link(address, "start-here.ipynb", with_code=False, branch="feature/x")
    assert link == f"https://mybinder.org/v2/gh/a/b/feature%2Fx{PAGE}"


def test_the_command_prints_links_and_writes_their_codes(tmp_path, capsys):
    out = tmp_path / "links.html"
    cli.main(
        [
            "link",
            "github.com/a/b",
            "Race-To-Ten",
            "history/2-pachisi.ipynb",
            "--notebook",
            "--out",
            str(out),
        ]
    )
    assert "doc%2Ftree%2Flessons%2Fcounting%2F1-race-to-ten.ipynb" in capsys.readouterr().out
    assert out.read_text("utf-8").count("<svg") == 2
    with pytest.raises(SystemExit, match=r"'chess'.*race-to-ten"):
        cli.main(["link", "github.com/a/b", "chess", "--out", str(out)])
