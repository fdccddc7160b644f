"""One edition of a campaign, ready to be put through templates."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from forge.core.campaign import Campaign
from forge.core.entries import Character, Encounter
from forge.core.fields import Picture
from forge.core.index import Target
from forge.core.page import Page
from forge.core.players import players_edition
from forge.core.problem import ForgeError
from forge.core.report import Report, Table
from forge.render import drawings
from forge.render.assets import Shape
from forge.render.look import Look
from forge.render.markdown import Addresses, ProseWriter
from forge.render.overrides import mistake
from forge.render.templates import environment


class Studio:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.look = Look(campaign)
        self._jinja = environment(campaign)
        self._reports: dict[str, Report] = {}

    @cached_property
    def for_players(self) -> "Studio":
        return Studio(players_edition(self.campaign))

    def rate(self, encounter: Encounter) -> Report:
        """Only the GM's edition knows what is in an encounter."""
        campaign = self.campaign
        if encounter.id not in self._reports:
            self._reports[encounter.id] = campaign.game.rate(encounter, campaign.cast, campaign.settings)
        return self._reports[encounter.id]

    def describe(self, character: Character) -> Report:
        return self.campaign.game.describe(character, self.campaign.settings)

    def opponents(self, encounter: Encounter) -> tuple[Character, ...]:
        return self.campaign.game.appearing(encounter, self.campaign.cast)

    @cached_property
    def screen_tables(self) -> Mapping[str, tuple[Table, ...]]:
        return self.campaign.game.screen_tables(self.campaign.cast, self.campaign.settings)

    @cached_property
    def byline(self) -> str:
        """The author's credit, which goes beside the game's."""
        settings = self.campaign.settings
        work = f"{settings.title} by {settings.author}".strip() if settings.author else ""
        return " · ".join(filter(None, [work, settings.version and f"version {settings.version}", settings.license]))

    def stylesheet(self, name: str, **values: Any) -> str:
        """One of Forge's stylesheets, which are templates so that colours and fonts are plain values."""
        return self._jinja.get_template(name).render(look=self.look, **values)

    def render(self, template: str, addresses: Addresses, *, web: bool = False, **values: Any) -> Markup:
        """Raises ForgeError if one of the campaign's own templates is at fault."""
        try:
            return Markup(self.look.in_one_face(self._render(template, addresses, web, "", values)))
        except Exception as failure:
            if problem := mistake(self.campaign, failure):
                raise ForgeError(problem) from None
            raise

    def _render(self, template: str, addresses: Addresses, web: bool, scope: str, values: dict[str, Any]) -> str:
        """`scope` is empty, except inside an embed, where further embeds become links."""
        campaign = self.campaign
        embedded: list[Target] = []

        def embed(target: Target, level: int) -> str:
            embedded.append(target)
            kind = "page" if isinstance(target, Page) else "character" if isinstance(target, Character) else "scene"
            inner = {"target": target, "kind": kind, "level": min(level, 5)}
            return self._render("shared/embed.html", addresses, web, f"e{len(embedded)}-", inner)

        def picture(path: Picture, shape: Shape = "whole") -> str:
            file = campaign.image(path)
            return addresses.image(file, shape) if file else ""

        prose = ProseWriter(campaign, addresses, None if scope else embed)
        prose.scope = scope
        shared = self._shared | self._drawings(web)
        tools = {
            "md": prose.block,
            "line": prose.line,
            "picture": picture,
            "href": addresses.link,
            "web": web,
        }
        return self._jinja.get_template(template).render(shared | tools | values)

    @cached_property
    def _shared(self) -> dict[str, Any]:
        campaign = self.campaign
        rename = campaign.settings.words.rename
        return {
            "campaign": campaign,
            "settings": campaign.settings,
            "rules": getattr(campaign.settings, "rules", None),
            "game": campaign.game,
            "gm": rename(campaign.game.gm),
            "roles": {key: (rename(role.one), rename(role.many)) for key, role in campaign.game.roles.items()},
            "byline": self.byline,
            "theme": self.look.theme,
        }

    def _drawings(self, web: bool) -> dict[str, Any]:
        """On the web they take their colour from the stylesheet, for the sake of dark mode."""
        look = self.look
        paint: dict[str, Any] = {
            "colour": "currentColor" if web else look.accent,
            "solid": web or look.theme != "plain",
        }
        return {
            "faces": partial(drawings.successes, **paint),
            "die": partial(drawings.die, **paint),
            "bar": partial(drawings.bar, **paint),
            "columns": partial(drawings.columns, font="inherit" if web else "Forge Label", **paint),
        }
