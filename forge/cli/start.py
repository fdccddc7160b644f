"""`forge init` and `forge new`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from forge.campaign.starter import add_entry, kinds_of, start_campaign
from forge.cli.console import say
from forge.cli.loading import short
from forge.core.problem import did_you_mean
from forge.games import DEFAULT, GAMES


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Default: this folder.", show_default=False)] = Path(),
    system: Annotated[str, typer.Option(metavar="|".join(GAMES), help="The game.")] = DEFAULT.id,
) -> None:
    """Start a campaign from a sample adventure.

    \b
    Examples:
      forge init my-game
      forge init my-game --system wa
    """
    if system.lower() not in GAMES:
        raise typer.BadParameter(f'There is no game "{system}". {did_you_mean(system, GAMES)}', param_hint="--system")
    game = GAMES[system.lower()]
    start_campaign(folder, game)
    say(f"Started a {game.title} campaign in {short(folder)}.", bold=True)
    say(f"Next: forge build {shlex.quote(str(folder))}")


def new(
    kind: Annotated[str, typer.Argument(help="hero, nemesis, mooks, foe, npc or encounter.")],
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Its name, as it should print.")],
) -> None:
    """Add a commented, valid file to the campaign in this folder.

    \b
    Examples:
      forge new hero "Iron Mei"
      forge new encounter "Ambush at the Teahouse"
    """
    kinds = sorted({each for game in GAMES.values() for each in kinds_of(game)})
    if kind.lower() not in kinds:
        raise typer.BadParameter(f'Forge cannot add a "{kind}". {did_you_mean(kind, kinds)}', param_hint="KIND")
    if not (whole := " ".join(" ".join(name).split())):
        raise typer.BadParameter("The name is empty.", param_hint="NAME")
    say(f"Wrote {short(add_entry(Path(), kind.lower(), whole))}")
