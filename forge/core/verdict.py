"""One plain label for how hard a fight is, on the same scale in every game."""

from dataclasses import dataclass

from forge.core.text import percent

LABELS = ("warm-up", "fair", "dangerous", "deadly")
LIKELY_DEFEAT = 0.5
"""A chance of winning below this is a likely defeat."""
LONG_DUEL = 10
"""A duel that runs past this many rounds more often than not is a long one."""
_SLACK = 1e-9  # a chance that is exactly on a bar meets it


@dataclass(frozen=True)
class Verdict:
    label: str  # one of LABELS, or "stalemate"
    reason: str  # one sentence

    @property
    def level(self) -> int:
        """1 for a warm-up to 4 for deadly; 0 for a stalemate."""
        return LABELS.index(self.label) + 1 if self.label in LABELS else 0


STALEMATE = Verdict("stalemate", "Neither side can hurt the other, so the fight never ends.")


def is_likely_defeat(win: float) -> bool:
    return win < LIKELY_DEFEAT - _SLACK


def is_long_duel(drags: float) -> bool:
    """`drags` is the chance that it runs past LONG_DUEL rounds."""
    return drags > 0.5 + _SLACK


def label(win: float, risk: float = 0) -> str:
    """`win` is the heroes' chance; `risk`, the chance that the most exposed of them is knocked out."""
    if is_likely_defeat(win):
        return "deadly"
    if win < 0.75 - _SLACK or risk > 0.5 + _SLACK:
        return "dangerous"
    return "fair" if win < 0.95 - _SLACK or risk > 0.1 + _SLACK else "warm-up"


def judge(win: float, risk: float = 0, at_risk: str = "", *, who: str = "The heroes win") -> Verdict:
    """The label and its reason. `at_risk` names the most exposed hero; `who` opens the sentence."""
    reason = f"{who} {percent(win)} of the time"
    if at_risk and risk > 0:
        joint = "but" if label(win, risk) != label(win) else "and"
        reason += f", {joint} the chance that {at_risk} is knocked out is {percent(risk)}"
    return Verdict(label(win, risk), reason + ".")
