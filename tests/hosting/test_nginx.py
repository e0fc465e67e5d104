"""Behind a real nginx: with TLS, on an odd port and under a sub-path."""

import re
import secrets
from urllib.parse import urljoin

import httpx
import pytest
import segno
from playwright.sync_api import expect

from huetable.words.lists import MAX_WORD_LENGTH, MAX_WORDS
from tests.browser.conftest import browser, built_page, chromium  # noqa: F401
from tests.browser.devices import HOST, Devices, code_of, join
from tests.hosting.games import QUICK, play_out, start, turned_away
from tests.hosting.nginx import documented_site, nginx
from tests.serving import Server


@pytest.fixture(scope="module")
def upstream(built_page, tmp_path_factory):  # noqa: F811
    flags = (*QUICK, "--proxy", "127.0.0.1", "--metrics", "--page", built_page)
    with Server(tmp_path_factory.mktemp("upstream"), *flags) as running:
        yield running


@pytest.fixture(scope="module")
def proxy(upstream, tmp_path_factory):
    with nginx(tmp_path_factory.mktemp("nginx"), upstream.port, documented_site()) as running:
        yield running


@pytest.fixture
def https(proxy):
    headers = {"Origin": proxy.origin}
    with httpx.Client(
        base_url=proxy.url, verify=proxy.tls, headers=headers, trust_env=False, timeout=30
    ) as client:
        yield client


@pytest.fixture
def phones(browser, upstream):  # noqa: F811
    opened = Devices(browser, upstream)

    def at(address):
        page = opened.blank(ignore_https_errors=True)
        page.goto(address)
        return page

    yield at
    opened.close()
    assert opened.problems == []


def create(https):
    return https.post("api/tables", json={"game": "color-code"}).json()["code"]


def test_the_sub_path_without_its_slash_leads_to_the_page_and_all_its_files(proxy, https):
    page = https.get(proxy.url, follow_redirects=True)
    assert page.url == f"{proxy.url}/"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    files = [urljoin(str(page.url), link) for link in re.findall(r'(?:src|href)="([^"]+)"', page.text)]
    assert any(file.endswith(".js") for file in files)
    assert {https.get(file).status_code for file in files} == {200}


def test_a_game_is_played_through_the_proxy_and_no_token_is_in_its_log(proxy, https, sit):
    code = create(https)
    ann, ben = (sit(proxy, code, name, ssl=proxy.tls, origin=proxy.origin) for name in ("Ann", "Ben"))
    longest = [secrets.token_hex(MAX_WORD_LENGTH // 2) for _ in range(MAX_WORDS)]
    command = {"type": "set-list", "id": "list", "name": "Long", "words": longest}
    posted = https.post(
        f"api/tables/{code}/commands", json=command, headers={"Authorization": f"Bearer {ann.token}"}
    )
    assert posted.json()["type"] == "done"
    start(ann, ben)
    play_out(ann, ben)
    assert https.get(f"api/tables/{code}/replay").status_code == 200
    ann.close()
    assert code in (log := proxy.access_log.read_text())
    assert ann.token not in log


def test_a_file_of_over_a_megabyte_reaches_the_server(https):
    headers = {"Authorization": f"Bearer {secrets.token_urlsafe(24)}"}
    answer = https.post("api/profile/import", content=b" " * 3_000_000, headers=headers)
    assert answer.json()["code"] == "not-a-download"


def test_another_origin_is_refused_and_metrics_stay_inside(proxy, upstream, https, http):
    bye = turned_away(proxy, create(https), ssl=proxy.tls, origin="https://127.0.0.1")
    assert bye["code"] == "wrong-origin"
    assert https.get("metrics").status_code == 404
    assert http.get(f"{upstream.url}/metrics").status_code == 200


def test_in_a_browser_the_qr_code_and_deep_links_lead_to_the_table(proxy, https, phones):
    home, code = f"https://{HOST}:{proxy.port}/games", create(https)
    link = f"{home}/#/{code}"
    ann = join(phones(f"{home}#/{code}"), "Ann")
    assert (ann.url, code_of(ann)) == (link, code)
    drawn = segno.make(link, error="m", micro=False).svg_data_uri(border=2, light="white", omitsize=True)
    expect(ann.get_by_role("img", name="QR code")).to_have_attribute("src", drawn)

    tv = phones(f"{link}/tv")
    join(phones(link), "Ben")
    ann.reload()
    for page in (ann, tv):
        expect(page.get_by_role("list", name="Players")).to_contain_text(re.compile("Ann.*Ben"))


def test_where_the_proxy_blocks_websockets_the_page_says_so(upstream, https, phones, tmp_path):
    site = re.sub(r".*Upgrade.*\n", "", documented_site())
    with nginx(tmp_path, upstream.port, site) as blocking:
        page = phones(f"https://{HOST}:{blocking.port}/games/#/{create(https)}")
        expect(page.get_by_text("WebSocket").first).to_be_visible()
