"""The browser's scripts, one at a time, in an empty page whose clock moves only when told to."""

import json

import pytest

from tachos_edu.render.assets import BROWSER

ORIGIN = "http://localhost"
# Playwright answers for this origin, so that the page has storage and needs no server.
PAGE = """<link rel="icon" href="data:,"><div id="root"></div><script type="module">
import { paint } from "/paint.js";
import { createStorage } from "/storage.js";
import { createTaps } from "/taps.js";
import { createTimers } from "/timers.js";

let now = 0, ids = 0;
const due = new Map();
const later = (repeats) => (run, ms) => (due.set(++ids, { at: now + ms, run, ms, repeats }), ids);
const cancel = (id) => due.delete(id);
performance.now = () => now;
function pass(ms) {
  for (const end = now + ms; now < end; ) {
    now += 1;
    for (const [id, timer] of due) {
      if (timer.at > now) continue;
      timer.repeats ? (timer.at += timer.ms) : due.delete(id);
      timer.run();
    }
  }
}
Object.assign(window, {
  setTimeout: later(false), setInterval: later(true), clearTimeout: cancel, clearInterval: cancel,
  paint, createStorage, createTaps, createTimers, pass, due, heard: [],
  hear: (what) => heard.push(what),
  $: (selector) => root.querySelector(selector),
});
</script>"""


@pytest.fixture(scope="module")
def context(browser):
    def answer(route):
        if name := route.request.url.removeprefix(f"{ORIGIN}/"):
            route.fulfill(path=BROWSER / name, content_type="text/javascript")
        else:
            route.fulfill(body=PAGE, content_type="text/html")

    context = browser.new_context()
    context.route(f"{ORIGIN}/*", answer)
    context.new_page()
    yield context
    context.close()


@pytest.fixture
def blank(context):
    page = context.pages[0]
    page.goto(ORIGIN)
    page.evaluate("localStorage.clear()")
    return page


@pytest.fixture
def js(blank):
    """Runs statements, and gives the value of the last."""
    return lambda code: blank.evaluate("(code) => (0, eval)(code)", code)


@pytest.fixture
def paint(js):
    return lambda *children: js(f"paint(root, {json.dumps(children)}); root.innerHTML")


def items(*keys):
    return ["ul", {}, *(["li", {"key": key}, key] for key in keys)]


class TestPaint:
    def test_text_stays_text_and_keys_are_not_drawn(self, paint):
        html = paint(["p", {"key": "a", "title": '"'}, "<b>", "", ["i", {}]])
        assert html == '<p data-arrived="" title="&quot;">&lt;b&gt;<i></i></p>'

    def test_attributes_and_text_follow_the_scene_in_the_same_element(self, paint, js):
        paint(["p", {"class": "card", "title": "a"}, "one"])
        js("$('p').kept = true")
        assert paint(["p", {"class": "card lit"}, "two"]) == (
            '<p data-arrived="" class="card lit">two</p>'
        )
        assert js("$('p').kept")
        paint(["p", {"class": "notice"}, "two"])
        assert js("[root.children.length, 'kept' in $('p')]") == [1, False]

    def test_a_change_deep_inside_or_a_lost_attribute_alone_is_seen(self, paint):
        paint(["div", {}, ["p", {}, ["b", {"id": "x"}, "1"]]])
        assert '<b id="x">2</b>' in paint(["div", {}, ["p", {}, ["b", {"id": "x"}, "2"]]])
        assert "<b>2</b>" in paint(["div", {}, ["p", {}, ["b", {}, "2"]]])
        assert '<b id="y">' in paint(["div", {}, ["p", {}, ["b", {"id": "y"}, "2"]]])

    def test_keyed_elements_move_and_only_newcomers_pop_in(self, paint, js):
        paint(items("a", "b", "c"))
        js("for (const li of $('ul').children) li.was = li.textContent")
        paint(items("c", "d", "a"))
        now = js("[...$('ul').children].map((e) => [e.textContent, e.was, 'arrived' in e.dataset])")
        assert now == [["c", "c", False], ["d", None, True], ["a", "a", False]]

    def test_the_same_scene_touches_nothing_and_a_stray_node_goes(self, paint, js):
        before = paint(items("a", "b"))
        js("""var watch = new MutationObserver(hear);
              watch.observe(root, { subtree: true, childList: true, attributes: true }); 0""")
        assert js(f"paint(root, [{json.dumps(items('a', 'b'))}]); watch.takeRecords().length") == 0
        js("watch.disconnect(); root.append('stray')")
        assert paint(items("a", "b")) == before

    def test_typing_and_focus_last_until_a_new_value_arrives(self, paint, js):
        paint(["input", {"value": ""}])
        js("$('input').focus(); $('input').value = 'An'")
        paint(["p", {}, "new"], ["input", {"value": "", "title": "Name"}])
        assert js("document.activeElement.value") == "An"
        paint(["input", {"value": "Ana"}])
        assert js("document.activeElement.value") == "Ana"

    def test_drawings_and_formulas_get_their_namespaces(self, paint, js):
        paint(["svg", {}, ["g", {}, ["circle", {}]]], ["math", {}, ["mn", {}, "1"]], ["p", {}])
        kinds = js("['circle', 'mn', 'p'].map((tag) => $(tag).constructor.name)")
        assert kinds == ["SVGCircleElement", "MathMLElement", "HTMLParagraphElement"]


class TestTaps:
    @pytest.fixture(autouse=True)
    def board(self, js):
        js("""
          root.innerHTML = `<button id=a data-action=touch data-target=a><i></i></button>
            <button id=b data-action=touch data-target=b></button><button id=plain></button>
            <button id=turn data-action=touch data-target=turn data-repeat></button>
            <input id=field data-action=rename data-target=0><input id=loose>
            <form data-action=answer data-target=""><input value=12></form>
            <input type=file data-action=open data-target="" data-limit=3>`;
          var taps = createTaps(root, hear, () => hear({ target: "silence" }));
          var clock = 0, revision = 1, answer = () => taps.painted(++revision);
          var targets = () => heard.map((tap) => tap.target);
          var busy = () => "busy" in root.dataset;
          function click(element, timeStamp = (clock += 1000), clientX = 0) {
            const event = new MouseEvent("click", { bubbles: true, detail: 1, clientX });
            element.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
          }
          taps.painted(revision);
        """)

    def test_a_tap_names_its_scene_and_is_busy_until_another_comes(self, js):
        tap = {"type": "tap", "action": "touch", "target": "a", "value": None, "revision": 1}
        assert js("click(plain); click($('#a i')); heard") == [tap]
        assert js("taps.painted(revision); busy()")
        assert not js("answer(); busy()")

    def test_taps_wait_their_turn_and_the_same_one_is_not_sent_twice(self, js):
        assert js("[a, b, a, b].forEach((e) => click(e)); targets()") == ["a"]
        assert js("answer(); answer(); heard.map((t) => [t.target, t.revision])") == [
            ["a", 1],
            ["b", 2],
        ]

    @pytest.mark.parametrize("change", ["b.remove()", "b.dataset.target = 'c'", "taps.forget()"])
    def test_a_waiting_tap_is_dropped_with_what_it_meant(self, js, change):
        assert js(f"click(a); click(b); {change}; answer(); [targets(), busy()]") == [["a"], False]

    def test_a_refused_tap_lets_the_next_go(self, js):
        assert js("click(a); click(b); taps.dropped(); targets()") == ["a", "b"]

    def test_the_second_half_of_a_double_tap_lands_on_nothing(self, js):
        assert js("click(a, 0); answer(); click(b, 349, 23); targets()") == ["a"]
        assert js("click(b, 350); targets()") == ["a", "b"]

    def test_a_quick_tap_somewhere_else_or_after_a_key_counts(self, js):
        assert js("click(a, 0); answer(); click(b, 10, 44); answer(); targets()") == ["a", "b"]
        js("root.dispatchEvent(new KeyboardEvent('keydown')); click(a, 20, 44)")
        assert js("targets()") == ["a", "b", "a"]

    def test_a_repeating_button_counts_each_tap_up_to_a_limit(self, js):
        js("for (let n = 1; n < 20; n++) click(turn, n); for (let n = 0; n < 20; n++) answer()")
        assert js("targets()") == ["turn"] * 9

    def test_only_an_unanswered_tap_is_reported_as_silence(self, js):
        assert js("click(a); pass(5999); answer(); pass(9000); targets()") == ["a"]
        assert js("click(b); pass(6000); targets()") == ["a", "b", "silence"]

    def test_a_field_and_a_form_send_their_text(self, js):
        js("""for (const input of [loose, field]) {
                input.value = "Ana";
                input.dispatchEvent(new Event("change", { bubbles: true }));
              }
              answer(); $("form").requestSubmit()""")
        assert js("heard.map((t) => [t.action, t.value])") == [["rename", "Ana"], ["answer", "12"]]

    @pytest.mark.parametrize(("data", "sent"), [(b"abc", "YWJj"), (b"abcd", ""), (b"", "")])
    def test_a_file_is_sent_unless_too_large_and_can_be_chosen_again(self, blank, js, data, sent):
        blank.set_input_files("[type=file]", {"name": "a,b", "mimeType": "", "buffer": data})
        blank.wait_for_function("heard.length")
        assert json.loads(js("heard[0].value")) == {"name": "a,b", "size": len(data), "data": sent}
        assert js("$('[type=file]').files.length") == 0


class TestStorage:
    @pytest.fixture(autouse=True)
    def stores(self, js):
        js("""var ended = new AbortController(), unsaved = false;
              var ana = createStorage("ana:", hear, (is) => (unsaved = is), ended.signal);
              var [twin, beto] = ["ana:", "beto:"].map((prefix) =>
                createStorage(prefix, () => {}, () => {}));""")

    def test_each_user_has_their_own_keys_and_null_erases(self, js):
        js("ana.set('game', '1'); ana.set('voice', 'on'); beto.set('game', '2')")
        assert js("[ana.get('game'), beto.get('voice')]") == ["1", None]
        assert js("ana.set('voice', null); [ana.all(), beto.all()]") == [
            {"game": "1"},
            {"game": "2"},
        ]

    def test_another_board_of_the_page_hears_a_change_until_it_is_closed(self, js):
        js("ana.set('own', '1'); twin.set('game', '2')")
        js("twin.set('game', null); ended.abort(); twin.set('late', '3')")
        assert js("heard") == [{"game": "2"}, {"game": None}]

    def test_another_tab_is_heard_but_not_another_users(self, blank, js):
        with blank.context.new_page() as tab:
            tab.goto(ORIGIN)
            tab.evaluate("localStorage['beto:game'] = '1'; localStorage['ana:game'] = '2'")
            blank.wait_for_function("heard.length")
        assert js("heard") == [{"game": "2"}]

    def test_a_change_that_was_missed_is_heard_and_not_written_over(self, js):
        js("ana.set('record', '1'); ana.set('round', '1'); localStorage['ana:record'] = 'newer'")
        js("delete localStorage['ana:round']; ana.set('record', 'older')")
        assert js("[heard, ana.all()]") == [
            [{"record": "newer", "round": None}],
            {"record": "newer"},
        ]

    def test_a_full_store_is_reported_until_all_is_saved(self, js):
        js("localStorage.other = 'x'.repeat(4e6); ana.set('game', '1')")
        js("ana.set('game', 'x'.repeat(2e6)); ana.set('voice', 'on')")
        assert js("[unsaved, ana.get('game')]") == [True, "1"]
        js("delete localStorage.other; ana.set('voice', null)")
        assert js("[unsaved, ana.get('game').length]") == [False, 2e6]

    def test_a_forbidden_store_reads_as_empty(self, js):
        js("Object.defineProperty(window, 'localStorage', { get() { throw Error() } }); 0")
        assert js("ana.all()") == {}
        assert js("ana.set('game', '1'); [ana.get('game'), unsaved]") == [None, True]


class TestTimers:
    @pytest.fixture(autouse=True)
    def timers(self, js):
        js("""var timers = createTimers(root, (element) => hear(element.dataset.target));
              var show = (html) => ((root.innerHTML = html), timers.update());
              var WAIT = "<i data-target=think data-after=500></i>";
              var CLOCK = "<b data-countdown=3000 data-total=6000 data-running></b>";
              var face = () => [$("b").dataset.seconds, $("b").style.getPropertyValue("--left")];
        """)

    def test_a_wait_ends_once_and_a_repaint_does_not_put_it_off(self, js):
        assert js("show(WAIT); pass(499); timers.update(); heard") == []
        assert js("pass(1); heard") == ["think"]
        assert js("pass(2000); heard") == ["think"]

    def test_a_wait_for_something_else_starts_again(self, js):
        js("show(WAIT); pass(400); $('i').dataset.target = 'act'; timers.update()")
        assert js("pass(499); heard") == []
        assert js("pass(1); heard") == ["act"]

    @pytest.mark.parametrize("end", ["show('')", "timers.stop()"])
    def test_nothing_is_left_running(self, js, end):
        assert js(f"show(WAIT + CLOCK); {end}; pass(1000); [heard, due.size]") == [[], 0]

    def test_a_clock_counts_down_to_zero_on_one_interval(self, js):
        assert js("show(CLOCK); timers.update(); [face(), due.size]") == [["3", "0.5"], 1]
        assert js("pass(1500); face()") == ["2", "0.25"]
        assert js("pass(5000); face()") == ["0", "0"]

    def test_a_stopped_clock_keeps_its_time(self, js):
        assert js("show(CLOCK.replace('data-running', '')); pass(2000); face()") == ["3", "0.5"]
