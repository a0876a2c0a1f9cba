"""Captures what the Watch page shows as a scene, and shows a scene on it."""

from dataclasses import replace

from app.pages.editor.document import MazeOrigin
from app.pages.playback.throttle import SCENE_SECONDS
from app.pages.watch.page import WatchPage
from core.runs import Carving, Recipe
from core.scene import LENSES, Look, Scene


def scene_of(page: WatchPage) -> Scene:
    document, playhead = page.runs.document, page.runs.playhead
    look = Look(
        document.block_walls,
        cheapest=page.path_comparison.wants_cheapest,
        tree=page.shows_tree,
        lens=page.analyser.highlight_name,
    )
    scene = Scene(document.maze, look=document.with_overlays(look), camera=page.view.camera)
    if playhead is None:
        return scene
    run = playhead.run
    if isinstance(run, Carving):
        return replace(scene, source=run.recipe, moment=playhead.moment)
    return replace(scene, choices=(run.choice,), moment=playhead.moment)


def show_scene(page: WatchPage, scene: Scene) -> None:
    """Show a scene of one run at most. The maze that was open can be had back by Undo."""
    document = page.runs.document
    page.stop()
    if isinstance(scene.source, Recipe):
        document.set_block_walls(scene.look.block_walls)
        recipe = replace(scene.source, choice=scene.choices[0]) if scene.choices else scene.source
        page.sidebar.show_recipe(recipe)
        origin = MazeOrigin(title=scene.title, is_supplied=True)
        page.runs.generate(recipe, at=scene.moment, origin=origin)
    else:
        document.supply(scene.source, scene.title, scene.look.block_walls)
        if scene.choices:
            page.solve(scene.choices[0], at=scene.moment)
    page.view.set_camera(scene.camera)
    page.worker.hurry(SCENE_SECONDS)
    document.show_search(parents=scene.look.parents, cost_shading=scene.look.cost_shading)
    page.show_tree(scene.look.tree)
    page.path_comparison.want_cheapest(scene.look.cheapest)
    if scene.look.lens in LENSES:
        page.analyser.choose_highlight(scene.look.lens)
