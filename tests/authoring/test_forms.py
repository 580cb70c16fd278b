"""Each piece's form, and what filling it in does."""

import inspect

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.authoring.answers import questions_of
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.forms import every_field
from boardwidgets.activities.authoring.pieces import PIECES, menu, prose
from boardwidgets.activities.authoring.safety import unsafe_cells
from boardwidgets.activities.authoring.values import built
from boardwidgets.activities.diagrams.model.kinds import KINDS
from boardwidgets.activities.kit.model.quiz import Quiz
from boardwidgets.content.lesson_folders import folder_of
from boardwidgets.content.photos import photos_in
from boardwidgets.drawing.figures import card_picture
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.screens.cells import CellError
from boardwidgets.saving.game_files import MadeGame
from tests.authoring.lessons import (
    add_code,
    blank,
    blocks_of,
    copied,
    field,
    file_of,
    fill,
    photograph,
    run,
)

OFFERED = [kind for group in menu().values() for kind in group]
TYPED = ("", "2", "7, 3", "a\nb", "a = 1/2", "3 > 9", "99999999999999")
INVENTED = bw.SnakesAndLadders(
    bw.Board({3: 9}, size=20),
    squares={5: "swap", 7: "back 2"},
    die=[bw.Die(6), bw.Spinner([0, 1, 5])],
    head_start=[0, 3],
    colours="sea",
    deck=bw.Deck([("3 + 4", ["7", "seven"], ["8"], "", {"picture": "dots 7"})], title="Sums"),
    minutes=5,
)


def said(lesson):
    return [problem.words for problem in lesson.problems()]


@pytest.mark.parametrize("piece", [it for it in PIECES.values() if it not in prose.PIECES])
def test_a_declaration_agrees_with_its_function(piece):
    parameters = inspect.signature(getattr(bw, piece.function_name)).parameters
    unnamed = [
        "*" if each.kind == each.VAR_POSITIONAL else name
        for name, each in parameters.items()
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.VAR_POSITIONAL)
    ]
    assert list(piece.unnamed) == unnamed
    if piece.id in KINDS:
        parameters = inspect.signature(KINDS[piece.id]).parameters
    if piece.id in KINDS or piece.id == piece.function_name != "question":
        known = {*piece.arguments, *piece.kept, "key", "sheets"}
        assert parameters.keys() <= known
    for name in parameters.keys() & piece.arguments.keys():
        default = parameters[name].default
        if (usual := piece.arguments[name].usual) and default is not inspect.Parameter.empty:
            assert usual == (list(default) if isinstance(default, tuple | range) else default)


def test_every_kind_of_block_works_as_it_comes(tmp_path):
    lesson, *blocks = blank(tmp_path, *OFFERED)
    assert set(KINDS) < set(OFFERED)
    assert [lesson.document.block(it).piece.id for it in blocks] == OFFERED
    blanks = ["This screen has nothing on it yet.", "Choose a picture."]
    assert said(lesson) == [*blanks, "Type what the button shows."]
    assert all(map(run(lesson).get, blocks[2:]))
    assert (
        unsafe_cells([it.source for it in lesson.document.contents.cells if it.kind == "code"])
        == []
    )


def things_to_do(lesson, block):
    for each in every_field(lesson.form(block)):
        keys = list(each.choices)
        few = keys if each.path.endswith("kind") and "picture" not in each.path else keys[1::7]
        typed = {"pick": few, "switch": ["" if each.is_ticked else "on"]}.get(each.kind, TYPED)
        if each.fill and each.kind != "photo":
            yield from ((lesson.fill, each.path, it) for it in typed)
        if each.add:
            yield lesson.add_item, each.path
        if each.remove:
            yield lesson.remove_item, each.path


@pytest.mark.slow
@pytest.mark.parametrize("kind", OFFERED[2:])
def test_whatever_is_filled_in_either_runs_or_is_explained(kind, tmp_path):
    lesson, block = blank(tmp_path, kind)
    start = lesson.revision
    for act, *told in list(things_to_do(lesson, block)):
        try:
            act(block, *told)
        except RefusalError:
            assert not lesson.refresh()
            assert lesson.revision == start
            continue
        assert lesson.document.block(block).piece.id == kind
        assert lesson.form(block)
        try:
            run(lesson)
        except CellError:
            assert any(problem.is_fault for problem in lesson.problems()), told
        else:
            assert not any(problem.is_fault for problem in lesson.problems()), told
        if lesson.revision != start:
            lesson.undo()


ODD_VALUES = ["None", "3", "-1.5", "'a'", "'dots x'", "[]", "[[1]]", "{1: []}", "bw.Ludo()"]
ODD_VALUES += ["bw.Board(size=1)", "bw.Match(3)", "bw.Deck.for_skill()", "bw.Die().board"]


@st.composite
def odd_cells(draw):
    piece = draw(st.sampled_from([it for it in PIECES.values() if it not in prose.PIECES]))
    names = sorted({*piece.arguments, *piece.unnamed, "key"} - {"*"})
    chosen = draw(st.dictionaries(st.sampled_from(names), st.sampled_from(ODD_VALUES), max_size=3))
    if piece.id in KINDS:
        chosen["name"] = repr(piece.id)
    return f"bw.{piece.function_name}({', '.join(f'{name}={it}' for name, it in chosen.items())})"


@settings(max_examples=25)
@given(st.lists(odd_cells(), min_size=8, max_size=8))
def test_any_values_typed_in_jupyterlab_can_be_shown_and_checked(tmp_path_factory, sources):
    lesson, _words = blank(tmp_path_factory.mktemp("lessons"), "words")
    add_code(lesson, *sources)
    blocks = list(lesson.document.blocks.values())[1:]
    assert [block.source for block in blocks] == sources
    assert all(isinstance(lesson.form(it.id), list) and it.summary is not None for it in blocks)
    assert all(problem.words for problem in lesson.problems())


def test_a_board_takes_any_rules_or_an_invented_game(tmp_path):
    lesson, board = blank(tmp_path, "play")
    fill(lesson, board, "game-kind", "Ludo")
    fill(lesson, board, "blockades", "on")
    fill(lesson, board, "minutes", "on")
    fill(lesson, board, "minutes-amount", "12")
    fill(lesson, board, "players-1-it", "Hard")
    written = 'bw.play(bw.Ludo(minutes=12, blockades=True), ["Fox", bw.Bot("hard")])'
    assert lesson.document.block(board).source == written
    fill(lesson, board, "link", f"https://example.org/#{MadeGame('Ours', INVENTED).code}")
    assert run(lesson)[board].match.rules == INVENTED
    lesson = OpenLesson(tmp_path, lesson.path, games={"Short": bw.Pachisi(tokens=2)})
    fill(lesson, board, "game-kind", "Short")
    assert built(lesson.document.block(board).values["game"]) == bw.Pachisi(tokens=2)


def test_an_answer_from_the_engine_follows_the_board(tmp_path):
    lesson, board, quiz = blank(tmp_path, "play", "quiz")
    fill(lesson, quiz, "work_out", "mean")
    assert field(lesson, quiz, "examples").accepted[0] == "39.23"
    fill(lesson, board, "jumps", "")
    fill(lesson, board, "size", "5")
    fill(lesson, board, "first", "first player")
    lesson.move_screen(lesson.document.screen_of(quiz).id, 0)
    # On five squares with an exact finish, every roll has one chance in six of ending the game.
    assert run(lesson, quiz)[quiz].model.questions[0].answer == "6"
    copy = lesson.copy_block(quiz)
    fill(lesson, board, "game-die", "1, 2 or 3")
    rules = bw.SnakesAndLadders(bw.Board(size=5), die=bw.Die(3))
    for block in (quiz, copy):
        (question,) = questions_of(lesson.document.block(block))
        assert float(question.answer) == pytest.approx(bw.analyse(rules).turns.mean)
    assert said(lesson) == []
    fill(lesson, copy, "game-shared", "No other")
    fill(lesson, board, "game-kind", "Ludo")
    assert "no one exact answer" in "".join(said(lesson))
    assert "a game of its own" in "".join(said(lesson))


@pytest.mark.parametrize(
    ("ask", "answer", "accepted", "refused"),
    [
        ("What is the chance?", "1/6", {"1/6", "2/12", "16.7%"}, {"0.2", "6/1"}),
        ("Give it in its simplest form.", "3/4", {"3/4"}, {"6/8"}),
        ("How long?", "2.5", {"2.5"}, {"2/5"}),
        ("How many?", "12", {"12", "12.0"}, {"13"}),
        ("Where?", "New Delhi", {"new delhi"}, {"Delhi"}),
    ],
)
def test_examples_come_from_the_marker(ask, answer, accepted, refused, tmp_path):
    lesson, quiz = blank(tmp_path, "quiz")
    fill(lesson, quiz, "-ask", ask)
    fill(lesson, quiz, "-answer", answer)
    shown = field(lesson, quiz, "examples")
    (question,) = questions_of(lesson.document.block(quiz))
    assert accepted <= set(shown.accepted)
    assert refused <= set(shown.refused)
    assert all(question.mark(it).is_right for it in shown.accepted)
    assert not any(question.mark(it).is_right for it in shown.refused)


def test_a_reworded_choice_stays_right_and_keeps_its_hint_and_its_pupils(tmp_path):
    lesson, quiz = blank(tmp_path, "quiz")

    def reopened(model):
        fresh = Quiz(questions_of(lesson.document.block(quiz)), "quiz")
        if model:
            fresh.restore(model.to_text())
        return fresh, fresh.questions[0]

    fill(lesson, quiz, "options", "Yes\nNo")
    assert said(lesson) == ["Say which choice is right in question 1."]
    fill(lesson, quiz, "right", "Yes")
    fill(lesson, quiz, "choice-1-hint", "Look again.")
    model, question = reopened(None)
    model.give(question, "No")
    fill(lesson, quiz, "options", "Always\nNever")
    model, question = reopened(model)
    assert (question.answer, question.hints) == ("Always", {"Never": "Look again."})
    for options in ("Sometimes\nAlways\nNever", "Never\nAlways", "Sometimes\nNot sure\nAlways", ""):
        fill(lesson, quiz, "options", options)
        model, question = reopened(model)
        assert (model.latest(question), model.is_right(question)) == ("Never", False)


def test_a_diagram_keeps_its_work_until_its_answers_change(tmp_path):
    lesson, tree = blank(tmp_path, "tree")
    model = run(lesson)[tree].model
    for piece in model.step.pieces:
        model.write(piece.id, "1/2")
    model.check()
    for ending, typed, done in [("ask", "Go on.", 1), ("branches", "A = 1/3\nB = 2/3", 0)]:
        fill(lesson, tree, ending, typed)
        fresh = run(lesson)[tree].model
        fresh.restore(model.to_text())
        assert fresh.work.done == done


def test_both_rounds_of_a_vote_are_reworded_together(tmp_path):
    lesson = copied(tmp_path, "is-a-six")
    before, after = (block.id for block in blocks_of(lesson, "vote"))
    source = lesson.document.block(after).source
    fill(lesson, after, "ask", "Which is rarer?")
    assert lesson.document.block(before).values["ask"] == "Which is rarer?"
    assert lesson.document.block(after).source == source
    copy = lesson.copy_block(before)
    fill(lesson, copy, "ask", "Another?")
    again = lesson.add_block(lesson.add_screen(), "vote")
    fill(lesson, again, "when", "After")
    asked = {(it.values["key"], it.values["ask"]) for it in blocks_of(lesson, "vote")}
    assert sorted(ask for _key, ask in asked) == ["Another?", "Which is rarer?"]


def test_a_photograph_goes_on_a_screen_a_question_and_a_card(tmp_path):
    lesson, picture, quiz, board = blank(tmp_path, "picture", "quiz", "play")
    fill(lesson, board, "cards-own", "on")
    for block, colour in [(picture, "red"), (quiz, "blue"), (board, "green")]:
        upload = next(it for it in every_field(lesson.form(block)) if it.kind == "photo")
        lesson.set_photo(block, upload.path, photograph(colour))
        assert said(lesson)[-1] == "Describe the picture, for pupils who cannot see it."
        fill(lesson, block, "description", f"A <{colour}> [card]")
    assert said(lesson) == []
    other, _words = blank(tmp_path, "words")
    for screen in lesson.document.screens:
        other.borrow_screen(lesson.document, screen.id)
    assert other.document.pictures == lesson.document.pictures
    assert len(other.document.pictures) == 3
    fill(lesson, quiz, "picture-kind", "No picture")
    assert [len(photos_in(folder_of(file_of(each)))) for each in (lesson, other)] == [1, 2]
    assert blocks_of(other, "picture")[0].values["description"] == "A <red> [card]"
    assert lesson.document.name not in repr([it.values for it in other.document.blocks.values()])
    widgets = run(other)
    card = card_picture(widgets[blocks_of(other, "play")[0].id].match.rules.deck[0])
    assert 'aria-label="A &lt;green&gt; [card]"' in card
    assert "data:image/jpeg" in card


def test_a_question_that_was_written_in_its_cell_is_edited_there(tmp_path):
    lesson, _words = blank(tmp_path, "words")
    add_code(lesson, '# Mine\nbw.question("Colour?", ["grey", "gray"], key="c")  # easy')
    block = blocks_of(lesson, "question")[0].id
    fill(lesson, block, "-ask", "Shade?")
    written = '# Mine\nbw.question("Shade?", ["grey", "gray"], key="c")  # easy'
    assert lesson.document.block(block).source == written


def test_the_checks_are_in_a_teachers_words(tmp_path):
    lesson, words, prediction, quiz = blank(tmp_path, "words", "predict", "quiz")
    fill(lesson, words, "text", "A seven is likeliest, as you will see. " * 2)
    assert said(lesson) == []
    lesson.set_ages(5)
    fill(lesson, prediction, "answer", "A seven is likeliest.")
    fill(lesson, quiz, "-answer", "")
    assert [(it.block, it.words, it.is_fault) for it in lesson.problems()] == [
        ("", "This screen has 16 words to read. For age 5, try 12 or fewer.", False),
        (words, "This gives away the answer before pupils predict it on screen 2.", False),
        (quiz, "Question 1 has no answer.", True),
    ]
    lesson.move_screen(lesson.document.screen_of(words).id, 2)
    assert "gives away" not in "".join(said(lesson))


def test_a_new_question_is_never_marked_against_the_examples_answer(tmp_path):
    lesson, quiz = blank(tmp_path, "quiz")
    fill(lesson, quiz, "-ask", "What is 7 x 8?")
    assert said(lesson) == ["Question 1 has no answer."]
    fill(lesson, quiz, "-answer", "1/6")
    fill(lesson, quiz, "-ask", "What is half of a third?")
    assert field(lesson, quiz, "-answer").typed == "1/6"


def test_an_answer_from_the_engine_brings_its_question_unless_the_teacher_wrote_one(tmp_path):
    lesson, quiz = blank(tmp_path, "quiz")
    fill(lesson, quiz, "work_out", "snakes")
    assert field(lesson, quiz, "-ask").typed == "How many snakes are on the board?"
    fill(lesson, quiz, "work_out", "mean")
    assert field(lesson, quiz, "-ask").typed.startswith("What is the mean number of turns")
    assert field(lesson, quiz, "examples").refused == ("37.3", "41.2")
    fill(lesson, quiz, "-ask", "How long?")
    fill(lesson, quiz, "work_out", "median")
    assert field(lesson, quiz, "-ask").typed == "How long?"


def test_a_choice_that_is_cut_and_pasted_keeps_its_hint(tmp_path):
    lesson, quiz = blank(tmp_path, "quiz")
    fill(lesson, quiz, "options", "Mean\nMode\nRange")
    fill(lesson, quiz, "right", "Mean")
    assert not field(lesson, quiz, "right").help
    fill(lesson, quiz, "choice-1-hint", "That is the commonest.")
    fill(lesson, quiz, "choice-1-name", "took the commonest")
    assert "check the hints" in field(lesson, quiz, "right").help
    fill(lesson, quiz, "options", "Mean\nRange")
    assert run(lesson)[quiz].model.questions[0].hints == {}
    fill(lesson, quiz, "options", "Mode\nMean\nRange")
    (question,) = questions_of(lesson.document.block(quiz))
    assert question.hints == {"Mode": "That is the commonest."}
    assert question.mistakes == {"Mode": "took the commonest"}
    assert "set_aside" not in file_of(lesson, "questions.toml").read_text("utf-8")


def test_an_example_that_is_only_half_changed_is_pointed_out(tmp_path):
    lesson, _vote = blank(tmp_path, "vote")
    screen = lesson.add_screen()
    venn = lesson.add_block(screen, "venn")
    assert said(lesson) == ["Give this screen a heading."]
    lesson.set_screen_title(screen, "Pets")
    fill(lesson, venn, "counts", "1, 2, 3, 4")
    assert said(lesson) == ["The counts have changed. Change what pupils are told, to match them."]
    fill(lesson, venn, "ask", "Of 10 pupils, 3 have a cat, 4 a dog, and 1 has both.")
    assert said(lesson) == []
