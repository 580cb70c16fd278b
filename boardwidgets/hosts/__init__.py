"""The places where a lesson runs.

`screens` builds a lesson's screens, and has the no-code app. `guests` shows widgets to a browser
that has no kernel. `server` serves a room. `site` runs in the browser alone, and `site_builder`
publishes it.
"""
