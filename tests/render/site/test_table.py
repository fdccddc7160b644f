"""Dice rollers and counters."""

from playwright.sync_api import expect


def load_dice(page, *faces):
    page.evaluate("faces => { Math.random = () => (faces.shift() - 0.5) / 6 }", list(faces))


def test_yin_yang_and_scab_rolls(page, origin):
    page.goto(f"{origin}/wushu/site/characters/magpie-lu.html")
    load_dice(page, 6, 4, 1, 5, 2, 4, 3)
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".throw b")).to_have_text(["3 successes", "1 success"])
    expect(page.locator(".die.missed")).to_have_text(["A die showing 5", "A die showing 6"])
    page.get_by_label("Trait").select_option(label="Anything shiny (1)")
    page.get_by_role("button", name="Scab Roll").click()
    expect(page.locator(".throw .die")).to_have_count(1)
    expect(page.locator(".throw b")).to_have_text("Plain failure")


def test_a_wa_roll_and_a_surge_after_it(page, hosted):
    page.goto(f"{hosted}/wa/site/characters/kiku.html")
    load_dice(page, 2, 5, 5, 1)
    page.get_by_label("Bonus").fill("1")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator(".throw b")).to_have_text("Total 8")
    expect(page.locator(".throw .die:not(.missed)")).to_have_count(1)
    page.get_by_label("Ki Surge").fill("2")
    expect(page.locator(".throw b")).to_have_text("Total 10")


def test_counters_survive_a_reload_until_reset(page, origin):
    page.goto(f"{origin}/wushu/gm/site/encounters/the-wake.html")
    chi, threat = (page.get_by_role("spinbutton", name=name) for name in ("Chi: Magpie Lu", "Threat: The bailiffs"))
    page.get_by_role("button", name="Lower Chi: Magpie Lu").click(click_count=5)
    threat.fill("7")
    page.reload()
    expect(chi).to_have_value("0")
    expect(page.get_by_role("spinbutton", name="Chi: Scholar Pei")).to_have_value("3")
    page.get_by_role("button", name="Reset").first.click()
    page.reload()
    expect(chi).to_have_value("3")
    expect(threat).to_have_value("7")


def test_health_and_initiative_are_kept_for_each_foe(page, hosted):
    page.goto(f"{hosted}/wa/gm/site/encounters/the-ford.html")
    page.get_by_role("spinbutton", name="Health: Ford Kappa 2").fill("1")
    page.get_by_label("Ford Kappa 2, Rolled").fill("8")
    page.reload()
    for number, changed in ((1, False), (2, True)):
        assert (page.get_by_role("spinbutton", name=f"Health: Ford Kappa {number}").input_value() == "1") == changed
        expect(page.get_by_label(f"Ford Kappa {number}, Rolled")).to_have_value("8" if changed else "")


def test_campaigns_previewed_at_one_address_keep_their_own_counters(page, built, hosted):
    path = "wushu/site/characters/magpie-lu.html"
    page.goto(f"{hosted}/{path}")
    page.get_by_role("button", name="Lower Chi").click()
    other = (built / path).read_text("utf-8").replace("The Late Master Gao", "Another")
    page.route(page.url, lambda route: route.fulfill(body=other, content_type="text/html"))
    page.reload()
    expect(page.get_by_role("spinbutton", name="Chi")).to_have_value("3")
