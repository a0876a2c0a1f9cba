"""The Watch page's columns."""

import pytest


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_forms_are_never_cut_off_by_larger_text(user, language):
    user.window.resize(1280, 700)
    user.do(f"language:{language}")
    forms = user.watch.splitter.widget(0)
    for size in "largest", "large", "normal":
        user.do(f"text:{size}")
        for _ in range(5):
            user.settle()
        assert forms.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize("size", ["normal", "large"])
def test_a_presentation_leaves_the_columns_as_they_were(user, size):
    def sizes_after(action):
        user.do(action)
        for _ in range(5):
            user.settle()
        return user.watch.splitter.sizes()[::2]

    user.generate("prim")
    before = sizes_after(f"text:{size}")
    sizes_after("presentation")
    after = sizes_after("presentation")
    user.do("text:normal")
    assert after == before
