"""The lessons with no server. This part runs in the browser, and `site_builder` puts it there."""
