"""A teacher's own lesson, written as the docs say."""

import json

NOTEBOOK = "ours/1-two coins.ipynb"
FILES = {
    "lesson.toml": """
name = "coins"
group = "Class 7B"
ages = [11, 12]
minutes = 30
summary = "Heads & <b>tails</b> | [both]"
picture = "card.png"

[[sequence]]
years = [7]
teaches = "Four outcomes"
""",
    "questions.toml": """
vote = "One of each, by a secret margin."

[[ticket]]
id = 1
ask = "How many outcomes have two coins?"
answer = 4
because = "A secret reason."

[[later]]
id = 1
ask = "A question for another day?"
answer = "1/4"
""",
    "diagrams.toml": """
[tree]
kind = "tree"
ask = "Toss a coin."
branches = { Heads = "1/2", Tails = "1/2" }
""",
    "worksheet.html": """
{% block title %}Tossing two coins{% endblock %}
{% block tasks %}<li>Heads: {{ blank }} {{ grid("Toss", range(3), ["Side"]) }}</li>{% endblock %}
""",
    "card.png": "a picture",
}


def cell(source, *tags):
    kind = "code" if source.startswith(("bw.", "import ")) else "markdown"
    return {"cell_type": kind, "source": source, "metadata": {"tags": tags}}


def write_notebook(file, *cells):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"cells": cells}))


def add_lesson(lessons):
    """Return the folder beside its notebook."""
    write_notebook(
        lessons / NOTEBOOK,
        cell("# Two coins"),
        cell("import boardwidgets as bw"),
        cell('bw.vote("Which is likelier?", ["Two heads", "One of each"], answer="coins/vote")'),
        cell("A secret aside.", "for-the-teacher"),
        cell('bw.diagram("coins/tree")'),
        cell('bw.quiz("coins/ticket")'),
        cell("## Pour le professeur\nA secret plan.", "for-the-teacher"),
        cell('bw.printables("coins")'),
    )
    write_notebook(lessons / "teachers/two coins.ipynb", cell("# Guide"))
    folder = (lessons / NOTEBOOK).with_suffix("")
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder
