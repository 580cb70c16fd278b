"""Catalogues are compiled once, and never outlast a change to their files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.translations import catalogues


@pytest.fixture
def po_file(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "_KEPT", tmp_path / "__pycache__")
    file = tmp_path / "sentences.po"
    file.write_text('msgid "Roll"\nmsgstr "Tira"\n')
    return file


def after_a_restart(po_file):
    catalogues._opened.cache_clear()
    catalogues._by_fingerprint.clear()
    return catalogues.open_catalogue(po_file).gettext("Roll")


def test_a_file_is_compiled_again_only_when_it_changes(po_file, monkeypatch):
    assert after_a_restart(po_file) == "Tira"
    with monkeypatch.context() as patch:
        patch.delattr(catalogues, "compiled")
        assert after_a_restart(po_file) == "Tira"
    po_file.write_text('msgid "Roll"\nmsgstr "Lanza"\n')
    assert after_a_restart(po_file) == "Lanza"
    assert len(list(po_file.parent.glob("__pycache__/*"))) == 1


def test_a_kept_file_that_was_cut_short_is_replaced(po_file):
    after_a_restart(po_file)
    (kept,) = po_file.parent.glob("__pycache__/*")
    whole = kept.read_bytes()
    for length in (0, 3, 30, len(whole) // 2, len(whole) - 1):
        kept.write_bytes(whole[:length])
        assert after_a_restart(po_file) == "Tira"
        assert kept.stat().st_size == len(whole)


def test_a_package_that_cannot_be_written_to_is_still_translated(po_file):
    (po_file.parent / "__pycache__").write_text("in the way")
    assert after_a_restart(po_file) == "Tira"


@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
def test_a_kept_file_that_a_power_cut_spoilt_is_replaced(po_file, byte):
    after_a_restart(po_file)
    (kept,) = po_file.parent.glob("__pycache__/*")
    kept.write_bytes(kept.read_bytes().replace(b"Tira", 4 * byte))
    assert after_a_restart(po_file) == "Tira"


def with_header(line):
    return f'msgid ""\nmsgstr "{line}\\n"\n\nmsgid "Roll"\nmsgstr "Tírala"\n'


def test_the_mark_that_notepad_puts_first_is_ignored(po_file):
    po_file.write_text(with_header("Language: es"), "utf-8-sig")
    assert after_a_restart(po_file) == "Tírala"


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("Language: es", "cp1252"),
        ("Language: es", "utf-16"),
        ("Language: Spanish (Mexico)", "utf-8"),
        ("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;", "utf-8"),
        ("Plural-Forms: nplurals=2; plural=maybe;", "utf-8"),
        ("PO-Revision-Date: today", "utf-8"),
    ],
)
def test_a_file_that_cannot_be_read_leaves_the_english(po_file, header, encoding, caplog):
    po_file.write_text(with_header(header), encoding)
    assert after_a_restart(po_file) == "Roll"
    assert str(po_file) in caplog.text


@given(st.integers(0, 60), st.integers(0, 5), st.binary(max_size=5))
def test_no_damage_to_a_file_raises_an_error(tmp_path_factory, at, lost, added):
    folder = tmp_path_factory.mktemp("damaged")
    whole = with_header("Language: es").encode()
    (folder / "es.po").write_bytes(whole[:at] + added + whole[at + lost :])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "_KEPT", folder)
        assert catalogues.open_catalogue(folder / "es.po").gettext("Start again") == "Start again"
