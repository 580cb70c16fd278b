from boardwidgets.hosts import front_end


def test_the_widget_manager_takes_a_last_look_before_it_gives_up():
    scripts = (front_end.content(file) for file in front_end.files().values())
    waiting = [each for each in scripts if b'Error("widget model not found")' in each]
    assert any(b"Date.now()" in each for each in waiting)
    assert all(b"if(this._models[" in each for each in waiting)
