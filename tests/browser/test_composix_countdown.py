"""The countdown, being stuck, and spoken play."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, said
from tests.support.composix_tables import rigged

UNRUSHED = {"countdown_seconds": 120}
WRONG_CLOCK = """{
  const Right = Date, skew = %d;
  window.Date = class extends Right {
    constructor(...given) { super(...(given.length ? given : [Right.now() + skew])); }
    static now() { return Right.now() + skew; }
  };
};0"""


def heading(page, name):
    return page.get_by_role("heading", name=name)


def assert_on_the_games_clock(page, device):
    def left():
        view = device.view()
        return (view["game"]["until"] - view["now"]) / 1000

    expect(page.get_by_role("timer")).to_be_visible()
    most, shown, least = left(), int(page.get_by_role("timer").inner_text()), left()
    assert least - 1 <= shown <= most + 2


def test_a_secret_challenge_disturbs_no_draft_and_trusts_no_devices_clock(site):
    ana, ben = rigged(site, "OS", "MD", thought=30, options=UNRUSHED)
    thinker, rival = site.open(ana), site.open(ben)
    for page, minutes in ((thinker, 5), (rival, -5)):
        page.add_init_script(WRONG_CLOCK % (minutes * 60_000))
        page.evaluate(WRONG_CLOCK % (minutes * 60_000))
    field = thinker.get_by_role("textbox")
    field.fill("Le chat do")
    field.evaluate("field => field.setSelectionRange(7, 7)")

    rival.get_by_role("button", name="I have an idea").press("Enter")
    expect(rival.get_by_role("textbox")).to_be_focused()
    rival.keyboard.insert_text("Dogs sometimes swim.")
    assert_accessible(rival)
    rival.get_by_role("button", name="Start the countdown").press("Enter")
    expect(rival.locator(".secret")).to_contain_text("Dogs sometimes swim.")
    expect(heading(thinker, "Quick, Ana!")).to_be_visible()
    assert_on_the_games_clock(thinker, ana)
    assert "swim" not in thinker.content()

    rival.reload()
    assert_on_the_games_clock(rival, ben)
    expect(rival.locator(".secret")).to_contain_text("Dogs sometimes swim.")
    expect(field).to_have_value("Le chat do")
    expect(field).to_be_focused()
    assert field.evaluate("field => field.selectionStart") == 7
    assert sum("starts the countdown" in line for line in said(thinker)) == 1
    assert sum("seconds left" in line for line in said(thinker)) == 1

    ana.do("Pause", paused=True)
    expect(thinker.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    assert_accessible(thinker)
    assert_on_the_games_clock(thinker, ana)
    ana.do("Pause", paused=False)
    thinker.get_by_role("button", name="I’m stuck").click()
    expect(thinker.locator(".felt")).to_contain_text("Dogs sometimes swim.")
    expect(heading(rival, "Your turn, Ben!")).to_be_visible()


def test_spoken_play_on_one_device_with_a_claim_and_with_help(site):
    [device] = rigged(
        site,
        "OS",
        "MD",
        "TB",
        "RN",
        players="Ana +Léa +Tom",
        thought=10,
        options=UNRUSHED | {"spoken": True},
        watchers=True,
    )
    page = site.open(device)
    watcher = site.open(device.invite("Gran"))
    confirm = page.get_by_role("button", name="I said it")
    expect(confirm).to_be_disabled()
    assert_accessible(page)
    page.get_by_role("group", name="Start the countdown").get_by_role("button", name="Tom").click()
    expect(heading(watcher, "Tom has an idea!")).to_be_visible()
    expect(watcher.locator(".board button")).to_have_count(0)

    page.get_by_role("button", name="I’m stuck").click()
    expect(heading(page, "Your sentence, Tom?")).to_be_visible()
    page.get_by_role("button", name="Line 1, left end: M, O, S").press("Enter")
    expect(page.get_by_text("Say a sentence of 3 words aloud.")).to_be_visible()
    confirm.press("Enter")
    expect(heading(page, "Your turn, Léa!")).to_be_visible()
    expect(watcher.locator(".felt")).to_contain_text("Tom said it aloud")

    page.get_by_role("button", name="I’m stuck").dblclick(delay=80)
    expect(heading(page, "Any idea, Ana?")).to_be_visible()
    page.get_by_role("radio", name="Tom").check()
    expect(heading(page, "Any idea, Tom?")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Pass").click()
    expect(heading(page, "Any idea, Ana?")).to_be_visible()
    expect(watcher.locator("[data-seat='2']")).to_contain_text("passes")
    assert_accessible(watcher)
    page.get_by_role("button", name="Pass").click()
    expect(heading(page, "Your turn, Tom!")).to_be_visible()
    assert [len(line["cards"]) for line in device.view()["game"]["lines"]] == [3]
