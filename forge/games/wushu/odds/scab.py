"""The Scab Roll: as many dice as the Trait, keeping the highest."""

from forge.dice.highest import highest

RESULTS = (
    "Catastrophe",
    "Humiliating failure",
    "Plain failure",
    "Success with a complication",
    "Narrow success",
    "Clean success",
)


def scab_success(trait: int) -> float:
    """The chance of a 4 or better."""
    return sum(highest(trait)[3:])
