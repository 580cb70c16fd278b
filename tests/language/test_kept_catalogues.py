"""Catalogues are compiled once, and never outlast a change to their files."""

import pytest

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
