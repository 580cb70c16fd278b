import nbformat
from nbclient import NotebookClient

CELL = """
import boardwidgets as bw, boardwidgets.live_output as progress
progress._QUIET_SECONDS = {quiet}
progress.LiveOutput.remove = lambda _: None
result = bw.simulate(bw.SnakesAndLadders(), games=100_000)"""


def test_a_notebook_shows_a_progress_bar_only_once_a_run_is_long():
    cells = [nbformat.v4.new_code_cell(CELL.format(quiet=quiet)) for quiet in (1000, 0)]
    short, long = NotebookClient(nbformat.v4.new_notebook(cells=cells)).execute().cells
    assert short.outputs == []
    assert 'max="100000"></progress>' in long.outputs[0].data["text/html"]
