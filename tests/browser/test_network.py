"""Whole games over a bad network, a proxy and plain http."""

import json
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import OTHER_HOST, Site, assert_accessible
from tests.support.pages import button, device_of, familiar_word, press, scanned, shows
from tests.support.server import Server

YOUR_TURN = "Your turn! · Longwordix · Toutilix"
PASS = {"type": "Pass"}

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
USUAL_ADDRESS = "http://127.0.0.1:8642/"
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate site.pem; ssl_certificate_key site.pem;
    {documented}
    location /school/ {{
      proxy_pass http://127.0.0.1:8642/;
      proxy_set_header Host $http_host;
      proxy_buffering on;
    }}
  }}
}}
"""


@pytest.fixture(scope="module")
def proxy(program, server, tmp_path_factory):
    """The https address of an nginx. `/jeux/` is as documented; `/school/` drops `Upgrade`."""
    nginx, folder = program("nginx"), tmp_path_factory.mktemp("nginx")
    certify = "req -x509 -nodes -newkey rsa:2048 -subj /CN=games -keyout site.pem -out site.pem"
    subprocess.run(
        [program("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    documented = MANUAL.read_text("utf-8").split("```nginx")[1].split("```")[0]
    settings = NGINX.format(port=port, documented=documented).replace(USUAL_ADDRESS, server.url)
    (folder / "nginx.conf").write_text(settings, "utf-8")
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        while not (folder / "nginx.pid").exists():  # It is written once the port is open.
            assert process.poll() is None
            time.sleep(0.02)
        yield f"https://{OTHER_HOST}:{port}/"
        process.terminate()


def take_turn(page, device):
    """Types a word if there is one, or else passes."""
    expect(page).to_have_title(YOUR_TURN)
    before = device.view()["game"]
    if word := familiar_word(before):
        field = page.get_by_role("main").get_by_role("textbox")
        field.fill(word)
        field.press("Enter")
    else:
        press(page, "Pass")
        if before["passes"] == len(before["players"]) - 1:
            press(page, "Pass and end")
    expect(page).not_to_have_title(YOUR_TURN)
    assert device.view()["game"]["history"][len(before["history"])].get("word") == word


def play_on(pages, devices, turns=200):
    for _ in range(turns):
        view = devices[0].view()
        if not view["playing"]:
            return
        seat = view["game"]["to_move"]
        take_turn(pages[seat], devices[seat])


def create_and_join(site, base, **context):
    """Two people, from the first page to the deal. Gives their pages, and the link."""
    host = site.open(base=base, **context)
    press(host, "Invite others")
    host.get_by_role("textbox", name="Your name").fill("Ana")
    press(host, "Open the table", "Copy")
    shows(host, "The link is copied.")
    link = scanned(host)
    assert host.get_by_label("Link", exact=True).input_value() == link
    guest = site.open(link.removeprefix(f"{base}#/"), base=base, **context)
    guest.get_by_label("Your name").fill("Léa")
    press(guest, "Take a seat")
    press(host, "Deal the cards")
    return [host, guest], link


def test_three_browsers_with_a_reload_and_a_restart(browser, tmp_path):
    with Server(tmp_path) as server:
        site = Site(browser, server)
        host = site.table("longwordix", ["Ana"], start=False)
        devices = [host, host.invite("Léa"), host.invite("Tom")]
        pages = [site.open(device) for device in devices]
        press(pages[0], "Deal the cards")
        play_on(pages, devices, turns=1)
        pages[1].reload()
        play_on(pages, devices, turns=1)
        before = host.view()["game"]

        server.kill()
        shows(pages[2], "Reconnecting…")
        assert_accessible(pages[2])
        server.start()
        expect(pages[2].locator(".frame").get_by_text("Reconnecting…")).to_have_count(0)
        assert host.view()["game"] == before
        play_on(pages, devices)
        headings = {page.locator(".results hgroup h2").inner_text() for page in pages}
        assert len(headings) == 1
        site.close()
    assert site.faults == []


def test_b6_a_whole_game_on_plain_http_under_another_name(site):
    pages, _ = create_and_join(site, f"http://{OTHER_HOST}:{site.server.port}/")
    assert not pages[0].evaluate("isSecureContext")
    play_on(pages, [device_of(site, page) for page in pages])
    shows(pages[1], "Waiting for Ana to deal")
    with pages[0].expect_download():
        press(pages[0], "Save the game")


def test_s8_behind_a_proxy_every_address_stays_on_https_under_its_path(site, proxy):
    base = f"{proxy}jeux/"
    pages, link = create_and_join(site, base, ignore_https_errors=True)
    devices = [device_of(site, page) for page in pages]
    code = devices[0].code
    assert link == f"{base}#/join/{code}"
    with pages[1].expect_websocket() as opened:
        pages[1].reload()
    assert opened.value.url == f"{base.replace('https', 'wss')}api/tables/{code}/live"
    play_on(pages, devices, turns=2)
    assert not opened.value.is_closed()


def test_s9_a_proxy_that_drops_upgrade_and_buffers(site, proxy):
    host = site.table("longwordix", ["Ana"], start=False)
    devices = [host, host.invite("Léa")]
    pages = [site.open(d, base=f"{proxy}school/", ignore_https_errors=True) for d in devices]
    press(pages[0], "Deal the cards")
    play_on(pages, devices, turns=2)
    host.do("Dismiss", member=1)
    shows(pages[1], "This device is no longer at this table.")


def test_s9_a_socket_that_stays_silent_gives_way_to_polling(site):
    host = site.table("longwordix", ["Ana", "Léa"])
    page = site.open(host)
    page.route_web_socket("**/live", lambda socket: None)
    with page.expect_request("**/poll*"):
        page.reload()
    press(page, "I’m Ana")
    page.get_by_role("textbox").wait_for()
    host.do("Pause", paused=True)
    shows(page, "The game is paused.")
    expect(button(page, "I’m Ana")).to_have_count(0)  # The next poll still shows her hand.
    page.get_by_role("textbox").wait_for()


def test_a_command_too_large_to_send_is_refused_and_the_line_stays_up(site):
    page = site.open(site.table("longwordix", ["Ana"], start=False))
    press(page, "Add a player")
    page.get_by_label("Name").fill("é" * 130_000)
    press(page, "Add")
    shows(page, "That is too large")
    page.get_by_label("Name").fill("Léa")
    press(page, "Add")
    button(page, "Seat options: Léa").wait_for()


def test_a_command_whose_answer_is_lost_is_sent_again_and_acts_once(site):
    host = site.table("longwordix", ["Ana"], start=False)
    page, sent = site.open(host), []

    def lose_the_first_answer(client):
        server, is_first = client.connect_to_server(), not sent

        def forward(message):
            if (request := json.loads(message))["type"] == "Do":
                sent.append(request["id"])
            server.send(message)

        client.on_message(forward)
        server.on_message(lambda reply: client.close() if is_first and sent else client.send(reply))

    page.route_web_socket("**/live", lose_the_first_answer)
    page.reload()
    press(page, "Add a computer", "Add")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert sent == [sent[0]] * 2
    assert len(host.view()["seats"]) == 2


def test_s4_b3_a_seat_survives_sleep_and_a_second_tab(site):
    host = site.table("longwordix", ["Ana"], start=False)
    lea = host.invite("Léa")
    host.do("Start")
    hand = lea.view()["game"]["hand"]
    page = site.open(lea)
    page.get_by_role("textbox").wait_for()
    second = page.context.new_page()
    second.goto(page.url)
    second.get_by_role("textbox").wait_for()

    page.context.set_offline(True)
    shows(page, "Reconnecting…")
    host.do("Play", seat=0, move=PASS)
    page.context.set_offline(False)
    expect(page).to_have_title(YOUR_TURN)
    assert lea.view()["game"]["hand"] == hand
    take_turn(second, lea)
    expect(page).not_to_have_title(YOUR_TURN)
    assert len(host.view()["members"]) == 2
