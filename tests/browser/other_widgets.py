"""A cell that mixes Jupyter's standard controls with a widget of ours."""

from playwright.sync_api import expect

from tests.browser.devices import press

CONTROLS = """
import ipywidgets as ipw
size, told = ipw.IntSlider(description="Size"), ipw.Output()
size.observe(told.capture()(lambda change: print(f"Now {change.new}")), "value")
ours = ipw.Tab([bw.predict("Which?", ["Red", "Blue"])], titles=["Ours"])
ipw.VBox([size, told, ours])
"""


def use_the_controls(page):
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("Now 1")).to_be_visible()
    press(page, "Red")
    expect(page.get_by_text("Your prediction: Red")).to_be_visible()
