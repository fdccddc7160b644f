"""Roll some d6 and keep the highest."""

from functools import lru_cache


@lru_cache(maxsize=128)
def highest(dice: int) -> tuple[float, ...]:
    """The chances that the highest of `dice` d6 is 1, 2, ... 6."""
    if dice < 1:
        raise ValueError(f"There is no highest of {dice} dice.")
    return tuple((face**dice - (face - 1) ** dice) / 6**dice for face in range(1, 7))
