"""The languages that pages can be in. Each has a folder of `.po` files here."""
