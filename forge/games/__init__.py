"""The table of games. The first is the default."""

from forge.core.game import AnyGame
from forge.games.wa.game import WA
from forge.games.wushu.game import WUSHU

GAMES: dict[str, AnyGame] = {game.id: game for game in (WUSHU, WA)}
DEFAULT = next(iter(GAMES.values()))
