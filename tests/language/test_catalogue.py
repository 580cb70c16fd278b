"""Every sentence is written so that Babel can extract it, and a translator can use it."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from jinja2 import Environment, nodes

from boardwidgets.language import in_language
from boardwidgets.translations.english import english_sentences
from boardwidgets.ui.assets import script_words
from tests.pseudo_language import Brackets, english_in

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "boardwidgets"
TRANSLATING = {"_", "gettext", "ngettext", "pgettext"}
FILLING = TRANSLATING - {"gettext"}
IN_ENGLISH = {"boardwidgets/hosts/sheets/links.html"}  # made by the command line
STORED_IDS = {"Before", "After", "Questions"}  # which only look like words
BLANK = re.compile(r"%\((\w+)\)s")
NOTE = re.compile(r"(?:#-?|//) Translators: (.*?)(?: -?#})?$", re.MULTILINE)


class Call(NamedTuple):
    place: str
    function: str
    sentences: list[str]  # none, if they were declared elsewhere
    blanks: set[str] | None  # None, if they are not all named here


@pytest.fixture(scope="module")
def modules():
    files = sorted(PACKAGE.rglob("*.py"))
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_bytes()) for file in files}


@pytest.fixture(scope="module")
def templates():
    jinja = Environment(extensions=["jinja2.ext.i18n"])
    jinja.newstyle_gettext = True
    files = sorted(PACKAGE.glob("**/sheets/*.html"))
    return {
        file.relative_to(ROOT).as_posix(): jinja.parse(file.read_text("utf-8")) for file in files
    }


@pytest.fixture(scope="module")
def catalogue():
    return [message for message in english_sentences() if message.id]


def calls_in_python(tree, names=frozenset({*TRANSLATING, "gettext_noop"})):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
            yield node


def calls_in_template(tree):
    for node in tree.find_all(nodes.Call):
        if getattr(node.node, "name", "") in TRANSLATING:
            yield node


def sentences_among(function, arguments):
    if function == "pgettext":
        return arguments[1:2]
    return arguments[: 2 if function == "ngettext" else 1]


@pytest.fixture(scope="module")
def calls(modules, templates):
    found = []
    for file, tree in modules.items():
        for node in calls_in_python(tree):
            given = sentences_among(node.func.id, node.args)
            sentences = [each.value for each in given if isinstance(each, ast.Constant)]
            blanks = {each.arg for each in node.keywords}
            known = None if None in blanks else blanks
            found.append(Call(f"{file}:{node.lineno}", node.func.id, sentences, known))
    for file, tree in templates.items():
        for node in calls_in_template(tree):
            function = node.node.name.replace("gettext", "_", node.node.name == "gettext")
            given = sentences_among(function, node.args)
            sentences = [each.value for each in given if isinstance(each, nodes.Const)]
            known = None if node.dyn_kwargs else {each.key for each in node.kwargs}
            found.append(Call(f"{file}:{node.lineno}", function, sentences, known))
    return found


def test_babel_extracts_just_the_sentences_that_are_written(catalogue, calls):
    extracted = {
        message.id[0] if message.pluralizable else message.id
        for message in catalogue
        if any(not file.endswith(".js") for file, _ in message.locations)
    }
    assert extracted == {call.sentences[0] for call in calls if call.sentences}
    assert {"Start", "Answer sheet", "%(name)s wins!"} <= extracted


def test_each_note_for_translators_reaches_the_catalogue(catalogue):
    """Babel drops a note that is not on the line above its sentence."""
    extracted = "\n".join(note for message in catalogue for note in message.auto_comments)
    files = [file for kind in ("py", "html", "js") for file in PACKAGE.rglob(f"*.{kind}")]
    written = [
        (file.name, note) for file in files for note in NOTE.findall(file.read_text("utf-8"))
    ]
    assert len(written) > 400
    assert [(file, note) for file, note in written if note not in extracted] == []


def test_a_page_is_sent_each_sentence_of_its_scripts(catalogue):
    extracted = {
        message.id
        for message in catalogue
        if any(file.startswith("boardwidgets/ui/static/") for file, _ in message.locations)
    }
    with in_language(Brackets()):
        assert extracted == script_words().keys()


def test_one_sentence_is_not_both_plural_and_plain(calls):
    plural = {call.sentences[0] for call in calls if len(call.sentences) == 2}
    plain = [call for call in calls if len(call.sentences) == 1]
    assert [call.place for call in plain if call.sentences[0] in plural] == []


def has_right_blanks(call):
    if any("%" in BLANK.sub("", each.replace("%%", "")) for each in call.sentences):
        return False
    wanted = {name for each in call.sentences for name in BLANK.findall(each)}
    always_given = {"num"} if call.function == "ngettext" else set()
    return call.blanks is None or wanted - always_given == call.blanks - always_given


def test_each_blank_has_a_name_and_a_value(calls):
    filled = [call for call in calls if call.sentences and call.function in FILLING]
    assert [call.place for call in filled if not has_right_blanks(call)] == []


def test_no_per_cent_sign_is_taken_for_a_blank(catalogue):
    """Tools for translators read the "% o" of "5% off" as one, and insist on it."""
    flagged = (str(message.id) for message in catalogue if message.python_format)
    assert [each for each in flagged if "%" in BLANK.sub("", each.replace("%%", ""))] == []


def test_no_sentence_is_put_together_before_it_is_translated(modules, templates):
    glued = [
        f"{file}:{node.lineno}"
        for file, tree in modules.items()
        for node in calls_in_python(tree)
        for given in sentences_among(node.func.id, node.args)
        if isinstance(given, ast.JoinedStr | ast.BinOp) or ".format(" in ast.unparse(given)
    ] + [
        f"{file}:{node.lineno}"
        for file, tree in templates.items()
        for node in calls_in_template(tree)
        for given in sentences_among(node.node.name, node.args)
        if isinstance(given, nodes.Concat | nodes.BinExpr)
    ]
    assert glued == []


def test_a_function_that_remembers_its_result_translates_nothing(modules):
    remembering = [
        f"{file}:{node.lineno}"
        for file, tree in modules.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        and any(re.search(r"cache\b", ast.unparse(each)) for each in node.decorator_list)
        and any(calls_in_python(node, TRANSLATING))
    ]
    assert remembering == []


IMPORT_EVERYTHING = """
import importlib, pkgutil
import boardwidgets
from boardwidgets.language import in_language
from tests.pseudo_language import Brackets, english_in

with in_language(Brackets()):
    for found in pkgutil.walk_packages(boardwidgets.__path__, "boardwidgets."):
        module = importlib.import_module(found.name)
        constants = [value for name, value in vars(module).items() if not name.startswith("__")]
        own = [each for each in constants if getattr(each, "__module__", "") == found.name]
        defaults = [getattr(each, "__defaults__", None) for each in own]
        fields = [getattr(each, "__dict__", None) for each in own]
        if "\\u27e6" in repr([constants, defaults, fields]):
            print(found.name)
"""


def test_nothing_is_translated_while_a_module_is_imported():
    kept = subprocess.check_output([sys.executable, "-c", IMPORT_EVERYTHING], cwd=ROOT, text=True)
    assert kept.split() == []


def own_words(template):
    """Return the English in a template's own text, and in any sentence that it gives to a macro."""
    markup = "".join(each.data + " " for each in template.find_all(nodes.TemplateData))
    translated = {id(given) for call in calls_in_template(template) for given in call.args}
    constants = (each for each in template.find_all(nodes.Const) if id(each) not in translated)
    texts = {each.value for each in constants if isinstance(each.value, str)}
    capitalised = [text for text in texts - STORED_IDS if re.match(r"[A-Z][a-z]+\b", text)]
    return english_in(markup) + capitalised


def test_templates_have_no_english_outside_gettext(templates):
    found = {file: own_words(tree) for file, tree in templates.items() if file not in IN_ENGLISH}
    assert {file: words for file, words in found.items() if words} == {}
