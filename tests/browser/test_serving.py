"""The page around the boards, and the life of its kernel, on sample notebooks."""

import re
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
import websocket
from playwright.sync_api import expect

from tachos_edu.hosts.voila import places
from tests.hosts.voila.samples import write_samples
from tests.support.access import violations
from tests.support.browser import Problems, open_page, wait_until_drawn
from tests.support.servers import free_ports, running, tachos_server, wait_until

WARM = 1
BYTES = "performance.getEntriesByType('resource').reduce((n, e) => n + e.transferSize, 0)"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_samples(tmp_path_factory.mktemp("samples"))


@pytest.fixture(scope="module")
def server(folder):
    with tachos_server("serve", "--folder", folder, "--warm", WARM) as server:
        yield server


def tap(page):
    page.locator(".tachos button").click()
    expect(page.locator(".tachos button")).to_have_text("1")


def kernel_of(page):
    return page.evaluate("document.body.dataset.kernelId")


def wait_for_end(server, kernel):
    assert kernel
    wait_until(lambda: kernel not in server.kernels_by_id(), "the kernel to end", 30)


def test_the_page_fits_a_phone_and_a_tablet(page, server):
    open_page(page, server.url, "en/board.ipynb")
    assert page.title() == "Hacer 10 y 20: <board>"
    assert page.locator("html").get_attribute("lang") == "en"
    assert "¶" not in page.locator("body").text_content()
    expect(page.locator("#page-loading")).to_be_hidden()
    for width in (1024, 360):
        page.set_viewport_size({"width": width, "height": 768})
        board = page.locator(".tachos").bounding_box()
        assert (board["x"], board["y"], board["width"]) == (0, 52, width)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for link in page.locator("header a").all():
            assert min(link.bounding_box()[side] for side in ("width", "height")) >= 44
        assert violations(page) == []


def test_reloads_and_links_leave_no_kernel_and_download_nothing(page, server):
    open_page(page, server.url, "es/board.ipynb")
    assert 500_000 < page.evaluate(BYTES) < 1_500_000
    assert page.evaluate("performance.getEntriesByType('resource').length") < 30
    for _ in range(2):
        page.reload()
        wait_until_drawn(page)
    assert page.evaluate(BYTES) < 5_000
    page.get_by_role("link", name="Inicio").click()
    page.wait_for_url("**/es/home.ipynb")
    page.go_back()
    wait_until_drawn(page)
    tap(page)
    wait_until(lambda: len(server.kernels()) == WARM + 1, "only this page's kernel and the pool")
    kernel = kernel_of(page)
    # Closed like this, the page gets no chance to say goodbye.
    page.context.close()
    wait_for_end(server, kernel)
    assert "Traceback" not in server.output()


def test_a_page_left_before_its_scripts_arrive_frees_its_kernel(page, server):
    page.route("**/voila.js", lambda route: route.fulfill(body=""))
    page.goto(f"{server.url}/voila/render/es/board.ipynb")
    expect(page.get_by_role("img", name="Cargando")).to_be_visible()
    kernel = kernel_of(page)
    page.unroute_all()
    page.goto("about:blank")
    wait_for_end(server, kernel)


def test_a_socket_that_is_dropped_while_it_opens_leaves_no_trace(server):
    with urlopen(f"{server.url}/voila/render/es/board.ipynb") as answer:
        kernel = re.search(r'tachosPage.started\("([\w-]+)"', answer.read().decode())[1]
    channels = f"ws{server.url[4:]}/api/kernels/{kernel}/channels?session_id="
    # A kernel that is stopped cannot greet the socket before it is dropped.
    (process := server.kernels_by_id()[kernel]).suspend()
    with pytest.raises(websocket.WebSocketTimeoutException):
        websocket.create_connection(f"{channels}1", timeout=0.5, subprotocols=["v1"])
    process.resume()
    websocket.create_connection(f"{channels}2").close()
    wait_for_end(server, kernel)
    assert "Traceback" not in server.output()


def test_a_page_back_from_the_browsers_memory_gets_a_new_kernel(page, server):
    open_page(page, server.url, "es/board.ipynb")
    before = kernel_of(page)
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    wait_until_drawn(page)
    assert kernel_of(page) != before


def test_a_reload_works_after_every_kernel_was_killed(page, server):
    open_page(page, server.url, "es/board.ipynb")
    wait_until(lambda: len(server.kernels()) == WARM + 1, "the pool to fill")
    for kernel in server.kernels():
        kernel.kill()
    page.reload()
    wait_until_drawn(page)
    tap(page)


def test_trouble_is_told_in_plain_words_with_a_way_home(page, problems, folder):
    problems.allow("status of 404")
    with tachos_server("serve", "--folder", folder, "--warm", 0) as server:
        open_page(page, server.url, "es/broken.ipynb")
        words = " ".join(page.locator("main").inner_text().split())
        assert words == "Esta página no se pudo abrir. Probar otra vez Ir al inicio"
        assert violations(page) == []
        assert "ZeroDivisionError" in server.output()
        page.goto(f"{server.url}/voila/render/en/absent.ipynb")
        expect(page.get_by_role("heading")).to_have_text("This page does not exist.")
        assert violations(page) == []
        page.get_by_role("link", name="Go to the home page").click()
        page.wait_for_url("**/en/home.ipynb")
        page.close()


@pytest.mark.parametrize(
    "command",
    [
        ("voila", "--template=tachos", "--Voila.ip=127.0.0.1", "--base_url=/user/a/"),
        (
            "jupyter_server",
            "--ip=127.0.0.1",
            "--allow-root",
            "--ServerApp.base_url=/user/a/",
            "--IdentityProvider.token=",
        ),
    ],
    ids=["voila", "server extension"],
)
def test_the_template_works_in_stock_servers_under_a_prefix(page, folder, command):
    (port,) = free_ports(1)
    env = {
        "JUPYTER_PATH": str(Path(places.__file__).parent / "share"),
        "JUPYTER_CONFIG_PATH": str(Path(__file__).parents[2] / "binder"),
    }
    command = (sys.executable, "-m", *command, "--no-browser", f"--port={port}")
    with running(*command, env=env, cwd=folder) as stock:
        open_page(page, f"{stock.url}/user/a", "es/board.ipynb")
        expect(page.locator("#page-loading")).to_have_attribute("aria-label", "Cargando")
        kernel = kernel_of(page)
        page.get_by_role("link", name="English").click()
        page.wait_for_url("**/user/a/voila/render/en/board.ipynb")
        wait_until_drawn(page)
        tap(page)
        wait_for_end(stock, kernel)
        page.close()


def test_the_watch_blocks_and_reports_what_it_should(browser, server):
    problems, context = Problems(), browser.new_context()
    problems.watch(context)
    page = context.new_page()
    # Our own server under another name: a browser that did not block it would get an answer.
    renamed = server.url.replace("127.0.0.1", "other.localhost") + "/"
    fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => 'answered', () => 'blocked')"
    page.goto(f"{server.url}/absent")
    assert page.evaluate(fetch, renamed) == "blocked"
    with context.expect_event("weberror"):
        page.evaluate("console.error('logged'); setTimeout(() => { throw Error('thrown') })")
    context.close()
    problems.allow("Failed to load resource", "localhost")
    outside, logged, thrown = problems.unexpected()
    assert outside == f"non-local request: {renamed}"
    assert "logged" in logged
    assert "thrown" in thrown


def test_the_audit_reports_each_fault_inside_its_context(page):
    page.set_content("<main><p>Text</p></main>")
    assert violations(page, "main") == []
    page.evaluate("document.querySelector('main').innerHTML = '<button></button>'")
    assert violations(page, "main") == ["button-name: <button></button>"]
    assert any(fault.startswith("html-has-lang") for fault in violations(page))
