"""Trying a campaign's own templates on everything, so that a mistake is found before any write."""

from collections import deque
from collections.abc import Callable
from functools import partial

from forge.core.campaign import Campaign
from forge.core.problem import ForgeError, Problem
from forge.publish.plan import plan
from forge.render.overrides import check_overrides
from forge.render.site.build import site_files
from forge.render.studio import Studio


def rehearse(campaign: Campaign) -> list[Problem]:
    problems = list(check_overrides(campaign))
    if problems or not any(name.endswith(".html") for name in campaign.overrides):
        return problems
    studio = Studio(campaign)
    trials: list[Callable[[], object]] = [output.job for output in plan(studio) if output.subject]
    trials += [partial(deque, site_files(edition, ()), 0) for edition in (studio, studio.for_players)]
    for trial in trials:
        try:
            trial()
        except ForgeError as failure:
            problems += failure.problems
    return list(dict.fromkeys(problems))
