"""`labyrinthe list`."""

import click

from core.catalogue import GENERATORS, SOLVERS
from core.shapes import SHAPES
from core.shapes.outline import FIGURES


@click.command("list")
def command() -> None:
    """List the algorithms and their options."""
    for heading, registry in ("Generators", GENERATORS), ("Solvers", SOLVERS):
        click.secho(heading, bold=True)
        for algorithm in registry:
            guarantee = registry.choose(algorithm.name).guarantee_in_words()
            click.echo(f"  {algorithm.name:<15}{guarantee}")
            for need in algorithm.all_needs:
                click.echo(f"{'':17}{need.value}")
            for option in algorithm.options:
                click.echo(f"{'':19}{option.name}={option.domain} (default {option.default})")
                click.echo(f"{'':21}{option.help}.")
        click.echo()
    click.secho("Shapes", bold=True)
    click.echo(f"  {', '.join(SHAPES)}; within --mask FILE|{'|'.join(FIGURES)} or --text WORD\n")
    click.echo("Give options after a colon: --algorithm exploration:pick=last-n,n=5")
