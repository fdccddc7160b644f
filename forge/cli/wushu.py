"""The commands that belong to this game."""

import typer


def register(odds: typer.Typer) -> None:
    """Add this game's commands to `forge odds`."""
