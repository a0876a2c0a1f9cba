import re

import pytest
from PySide6.QtCore import QPoint, QUrl

from app import __version__
from app.bundled_files import manual_folder, resource
from app.window.actions import PAGES
from app.window.help import SECTIONS, HelpDialog, page_html, page_titles
from core.catalogue import GENERATORS, SOLVERS
from tests.app.user import press


def help_after(user, action):
    user.window.actions_by_name[action].trigger()
    (dialog,) = (each for each in user.window.findChildren(HelpDialog) if each.isVisible())
    return dialog


def in_sight(dialog):
    """The lines of the page that are in sight, as it is scrolled."""
    page = dialog.page
    start, end = (page.cursorForPosition(QPoint(0, y)).position() for y in (0, page.height()))
    return page.toPlainText()[start:end].splitlines()


@pytest.mark.parametrize(
    "action, heading",
    [("page:watch", "First steps"), ("page:compare", "Comparing"), ("page:play", "Play")],
)
def test_help_opens_on_the_section_about_the_page(user, action, heading):
    user.do(action)
    assert heading in in_sight(help_after(user, "manual"))


def test_help_follows_the_activity_the_lesson_and_the_algorithm(user):
    user.generate("prim")
    user.solve("astar")
    assert in_sight(help_after(user, "algorithms"))[0] == "A*"
    user.do("predict")
    assert "Predict" in in_sight(help_after(user, "manual"))
    user.do("predict")
    user.window.open(resource("lessons/6-astar.lesson"))
    assert in_sight(help_after(user, "manual"))[0] == "Lessons"


def test_a_link_goes_to_its_page_and_its_heading(user):
    dialog = help_after(user, "manual")
    dialog.page.anchorClicked.emit(QUrl("algorithms.md#analysis"))
    assert dialog.topics.currentItem().text() == "Algorithms"
    assert "Analysis" in in_sight(dialog)


def test_help_has_the_keys_and_a_page_for_each_algorithm(user):
    dialog = help_after(user, "manual")
    dialog.go_to("keys")
    assert "Ctrl+G" in dialog.page.toPlainText()
    for algorithm in [*GENERATORS, *SOLVERS]:
        dialog.go_to(algorithm.name)
        page = dialog.page.toPlainText()
        assert algorithm.summary in page and algorithm.script[-1].code in page


def test_about_gives_the_version(user):
    user.do("about", press("OK"))
    assert __version__ in user.messages[-1]


def test_the_guides_are_in_the_windows_language_with_their_pictures(user):
    user.do("language:fr")
    dialog = help_after(user, "manual")
    assert in_sight(dialog)[0] == dialog.topics.currentItem().text() == "Premiers pas"
    dialog.go_to("set-and-mark.md")
    assert in_sight(dialog)[0] == "Donner et corriger un devoir"
    (picture,) = re.findall(r'src="(.*?)"', dialog.page.toHtml())
    assert dialog.page.loadResource(0, QUrl(picture)).width() > 0
    assert not dialog.page.horizontalScrollBar().isVisible()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_page_has_a_section_and_every_link_leads_somewhere(user, language):
    user.do(f"language:{language}")
    assert {page.name.removeprefix("page:") for page in PAGES} <= SECTIONS.keys()
    pages = {name: page_html(name) for name in page_titles()}
    links = set(SECTIONS.values())
    for name, html in pages.items():
        assert all((manual_folder() / each).exists() for each in re.findall(r'src="(.*?)"', html))
        for link in re.findall(r'href="(?!https?:)(.*?)"', html):
            links.add(name + link if link.startswith("#") else link)
    for link in links:
        name, _, heading = link.partition("#")
        assert name in pages, link
        assert not heading or f'id="{heading}"' in pages[name], link
