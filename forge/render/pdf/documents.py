"""Each kind of PDF. Those for players take the players' Studio, and entries already made public."""

from collections.abc import Sequence

from forge.core.entries import Character, Encounter
from forge.core.page import Page
from forge.core.players import public
from forge.core.report import Section
from forge.render.pdf.draft import Draft
from forge.render.pdf.job import Job
from forge.render.studio import Studio

# Text sizes in points, from the one wanted to the legible floor. A sparse page starts larger, and
# its template adds prompts and rules, so that it is not half empty.
_SHEET = (10.5, 10, 9.5, 9, 8.5)
_HANDOUT = (13, 12, 11, 10)
_PANEL = (17, 16, 15, 14, 13, 12, 11, 10, 9)
_CARD = (9.5, 9, 8.5, 8, 7.5, 7)


def _titled(studio: Studio, title: str) -> str:
    name = studio.campaign.title
    return f"{name}: {title}" if name else title


def sheets(studio: Studio, characters: Sequence[Character], title: str) -> Job:
    draft = Draft(studio, "sheet")
    for character in characters:
        odds = studio.describe(character).sections
        prose = (character.background, character.gm_notes, *character.details, *character.extras.values())
        sparse = sum(len(text) + 40 for text in prose) < 300
        sizes = (11.5, 11, *_SHEET) if sparse and not character.portrait else _SHEET
        draft.add("sheet.html", sizes, character=character, odds=odds[0].tables if odds else (), sparse=sparse)
    return draft.job(title)


def blank_sheet(studio: Studio) -> Job:
    return Draft(studio, "sheet blank").add("blank.html", _SHEET).job(_titled(studio, "Blank sheet"), forms=True)


def handout(studio: Studio, encounter: Encounter) -> Job:
    sparse = not encounter.image and sum(len(text) + 40 for text in (encounter.read_aloud, *encounter.details)) < 1200
    draft = Draft(studio, "handout").add("handout.html", _HANDOUT, encounter=encounter, sparse=sparse)
    return draft.job(encounter.name)


def page_handout(studio: Studio, page: Page) -> Job:
    return Draft(studio, "letter").add("letter.html", (16, 14.5, *_HANDOUT), page=page).job(page.title)


def briefing(studio: Studio, encounter: Encounter) -> Job:
    values = {
        "encounter": encounter,
        "report": studio.rate(encounter),
        "opponents": studio.opponents(encounter),
    }
    return Draft(studio, "briefing").add("briefing.html", _SHEET[:4], **values).job(f"{encounter.name}: briefing")


def screen(studio: Studio, title: str) -> Job:
    campaign = studio.campaign
    draft = Draft(studio, f"screen {campaign.settings.screen}")
    changed = campaign.game.changed_rules(campaign.settings)
    for panel in range(1, 5):
        draft.add("screen.html", _PANEL, panel=panel, tables=studio.screen_tables, changed=changed)
    for page in campaign.pages:
        if page.screen:
            draft.add("panel.html", _PANEL, page=page)
    return draft.job(_titled(studio, title), landscape=campaign.settings.screen == "landscape")


def rules_summary(studio: Studio) -> Job:
    draft = Draft(studio, "summary").add("summary.html", (12.5, 12, 11.5, 11, *_SHEET))
    return draft.job(_titled(studio, "Rules summary"))


def run_sheet(studio: Studio) -> Job:
    scenes = [(encounter, studio.rate(encounter)) for encounter in studio.campaign.encounters]
    sizes = sorted({size for _, report in scenes for section in report.sections for size in section.by_party_size})
    return (
        Draft(studio, "run")
        .add("run-sheet.html", (13, 12, 11, *_SHEET, 8), scenes=scenes, party_sizes=sizes)
        .job(_titled(studio, "Run sheet"))
    )


def picker(studio: Studio) -> Job:
    draft = Draft(studio, "picker").add("picker.html", (12.5, 11.5, *_SHEET, 8), heroes=studio.campaign.cast.heroes)
    return draft.job(_titled(studio, "Choose your hero"))


def tents(studio: Studio) -> Job:
    return (
        Draft(studio, "tents").add("tents.html", heroes=studio.campaign.cast.heroes).job(_titled(studio, "Name tents"))
    )


def secrets(studio: Studio, characters: Sequence[Character]) -> Job:
    return (
        Draft(studio, "slips")
        .add("secrets.html", (17, 15, *_HANDOUT), characters=characters)
        .job(_titled(studio, "Secrets"))
    )


def cards(studio: Studio) -> Job:
    """Heroes' cards are handed to players, so no card has the GM's notes."""
    draft = Draft(studio, "cards")

    def add(character: Character | None, encounter: Encounter | None, section: Section | None) -> None:
        for side in ("card.html", "card-back.html"):
            draft.add(side, _CARD, character=character, encounter=encounter, section=section)

    for character in studio.campaign.characters:
        add(public(character), None, None)
    for encounter in studio.campaign.encounters:
        for section in studio.rate(encounter).sections:
            if section.card:
                add(None, encounter, section)
    return draft.job(_titled(studio, "Cards"))


def book(studio: Studio, title: str) -> Job:
    campaign = studio.campaign
    draft = Draft(studio, "book", (*campaign.pages, *campaign.characters, *campaign.encounters))
    scenes = [
        (e, studio.rate(e), studio.opponents(e)) if campaign.for_gm else (e, None, ()) for e in campaign.encounters
    ]
    return draft.add("book.html", edition=title, scenes=scenes).job(_titled(studio, title))
