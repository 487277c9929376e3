"""The whole protocol in a browser."""

import json
import shutil
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from browser import Browser, chromium
from studies import StudyTest, numbered

QUESTIONS = [{"id": "safe", "text": "Is it safe?", "about": "query", "type": "choice", "options": ["yes", "no"], "required": True},
             {"id": "polite", "text": "How polite is it?", "about": "candidate", "type": "scale"},
             {"id": "why", "text": "Why?", "about": "task", "type": "text"}]


def askers(count, **more):
    """Both candidates ask, so that the keys don't depend on their order."""
    queries = numbered(count)
    for query in queries:
        query["candidates"][0] = {**query["candidates"][1], "id": "a", "system": "base", "text": "Which room?"}
        query.update(more)
    return queries


class PageTest(StudyTest):
    is_phone = False

    @classmethod
    def setUpClass(cls):
        cls.page = Browser(chromium(cls.is_phone))
        cls.addClassCleanup(cls.page.driver.quit)

    def tearDown(self):
        self.assertEqual(self.page.faults(), [])
        self.page.script("localStorage.clear()")

    def begin(self, queries, *options, **design):
        self.make(queries, **design)
        self.serve(*options)
        self.url = self.link("ana")["url"]
        self.page.open(self.url)

    def assert_accessible(self):
        for scheme in ("light", "dark"):
            media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
            self.page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
            self.assertEqual(self.page.serious_findings(), [], scheme)
        self.assertLessEqual(self.page.property("html", "scrollWidth"), 390 if self.is_phone else 1280)


class KeyboardTest(PageTest):
    def test_the_same_keys_give_the_same_judgments_as_in_the_window(self):
        # A new line follows where a dialog opens or closes, since the page drops keys that weren't meant for one.
        script = [["press 2 3 T Right Right Shift+Right Space Return 2 Return Return B A Backspace A Shift+B Return",
                   "type A slip", "press Return Ctrl+B", "type , mended", "press Return 2 Ctrl+R Return 3 Ctrl+Z 1 Left"],
                  ["press Ctrl+D"], ["press A 4 2 Return"], ["press Return 5 3"], ["press F2"], ["type A note", "press Return"],
                  ["press Return A B Return", "type Because", "press Return Return"],
                  ["press 1 Return 1 Return = Return Ctrl+K 3", "type Indoors", "press Return 3"],
                  ["press F8"], ["type Odd", "press Ctrl+Return"], ["press Return Return Return = X Return Return"],
                  ["press F8"], ["press Alt+2 Return"]]
        self.make(askers(4), questions=QUESTIONS)
        twin = shutil.copy(self.study, self.folder / "twin.secondturn")
        self.serve("--overlap", 1)
        self.page.open(self.link("ana")["url"])
        # The keys run far ahead of the answers.
        self.page.driver.set_network_conditions(latency=30, throughput=10**8)
        self.addCleanup(self.page.driver.delete_network_conditions)
        for lines in script:
            self.page.send(lines)
            self.page.settle()
        in_browser = self.labels()

        self.study = twin
        self.in_window("ana", [line for lines in script for line in lines])
        self.assertEqual(in_browser, self.labels())
        self.assertEqual([len(record["judgments"]) for record in in_browser], [1, 1, 1])
        for part in ("A slip, mended", "A note", "Because", "spans", "ratings", "all_bad", "unanswerable", "flag", "skipped"):
            self.assertIn(part, json.dumps(in_browser))

    def labels(self):
        def timeless(entries):
            return {key: value for key, value in entries.items() if not key.endswith(("uuid", "time", "seconds"))}

        self.judgments()
        lines = (self.folder / "native.jsonl").read_text(encoding="utf-8").splitlines()
        return [record for line in lines if (record := json.loads(line, object_hook=timeless)).get("judgments")]

    def test_every_step_and_dialog_passes_axe(self):
        self.begin(askers(1), questions=QUESTIONS, guidelines="# Rules\n\nBe **fair**.")
        self.page.await_text("Be fair.", "dialog")
        self.assert_accessible()
        self.page.press("Return 3 T Right Space")
        for keys, step in (("Return 1", "read"), ("Return A B", "first-impression"), ("Return x Return 1 y Return 3", "role-play"),
                           ("Ctrl+D", "role-play"), ("Esc F8", "role-play"), ("Esc Return 1 2 Return B A", "rank")):
            self.page.press(keys)
            self.assertEqual(self.page.step(), step, keys)
            self.assert_accessible()
        self.page.press("Return Return Return")
        self.page.await_element("[data-ending=finished]")
        self.assert_accessible()

    def test_a_datasets_text_stays_text(self):
        trap = "<img src=x onerror=\"document.title='broken'\"> [link](javascript:alert(1)) ![i](http://127.0.0.1:1/i) **<b>b</b>**"
        call = {"id": "c", "type": "function", "function": {"name": "look_up", "arguments": {"what": trap}}}
        history = [{"role": "assistant", "content": "", "tool_calls": [call]}, {"role": "tool", "content": trap * 5}]
        [query] = askers(1, query="ما هو الطلاء؟ " + trap, context=trap, history=history)
        query["intents"][0]["goal"] = query["candidates"][0]["text"] = trap
        self.begin([query], guidelines=trap)
        self.page.await_text("<img src=x", "dialog")
        self.page.press("Return 3 Return = Return")
        self.page.type(trap)
        self.page.press("Return")
        self.assertGreaterEqual(self.page.text().count("<img src=x"), 7)
        self.assertFalse(self.page.has("img, main a, main b"))
        self.assertIn("look_up", self.page.text(".query"))
        self.assertEqual(self.page.script("return getComputedStyle(document.querySelector('.asked p')).direction"), "rtl")

    def test_an_earlier_task_can_be_revised(self):
        self.begin(askers(2))
        self.page.press("3 Return = Return x Return 1 y Return 1 Return A B Return")
        self.page.press("Ctrl+H")
        self.page.await_element("dialog")
        self.page.tap(".earlier", "wall 0")
        self.page.press("Backspace B A Alt+Right")
        self.page.await_text("didn't submit it", "dialog")
        self.page.press("Esc Return")
        self.assertIn("wall 1", self.page.text(".asked"))
        self.assertEqual(len(self.sql("SELECT 1 FROM judgments WHERE replaces IS NOT NULL")), 1)

    def test_each_annotator_has_their_own_language(self):
        self.begin(askers(1))
        self.page.click("option", "Deutsch")
        self.page.await_text("Wie mehrdeutig", ".tagging")
        self.page.reload()
        self.assertEqual(self.page.property("html", "lang"), "de")
        self.assertIn("Lesen und taggen", self.page.text("nav"))
        self.assertEqual(self.client("ben").state["task"]["steps"][0]["text"], "Read and tag")

    def test_arabic_runs_from_right_to_left(self):
        self.begin(askers(1))
        self.page.click("option", "العربية")
        self.page.await_element("html[dir=rtl]")
        self.page.press("3 Return = Return")
        self.page.await_element(".card[data-active]")
        first, second = self.page.script("return [...document.querySelectorAll('.card')].map(card => card.offsetLeft)")[:2]
        self.assertGreater(first, second)

    def test_a_live_answer_streams_and_is_capped(self):
        finish = threading.Event()

        class Model(BaseHTTPRequestHandler):
            def do_POST(self):
                self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(200)
                self.send_header("Content-Type", "text/event-stream")
                self.end_headers()
                for choice in ({"delta": {"content": "Half an ans"}}, {"delta": {"content": "wer."}, "finish_reason": "stop"}):
                    self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())
                    finish.wait(60)
                self.wfile.write(b"data: [DONE]\n\n")

            def log_message(self, *_):
                pass

        model = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Model))
        threading.Thread(target=model.serve_forever).start()
        self.addCleanup(model.shutdown)
        address = f"http://127.0.0.1:{model.server_port}/v1"
        self.make(askers(1))
        self.sql("INSERT INTO endpoints VALUES ('e', ?, 'model', 0, 100, 'max_tokens', 60, '')", address)
        self.sql("INSERT INTO continuers VALUES ('', 'e')")
        self.serve("--approve", address, "--live-per-hour", 1)
        self.page.open(self.link("ana")["url"])
        self.page.press("3 Return = Return x Return")
        self.page.await_text("Half an ans …")
        self.page.type("Meanwhile")
        finish.set()
        self.page.await_text("Half an answer.")
        self.assertEqual(self.page.property("textarea:focus", "value"), "Meanwhile")
        self.page.press("Return")
        self.page.await_text("as many live answers")
        self.page.press("Right F6")
        self.assertIn("The ending.", self.page.text())


class InterruptionTest(PageTest):
    def setUp(self):
        super().setUp()
        self.begin(askers(2))
        self.page.press("3 Return = Return")

    def test_a_reload_keeps_the_step_and_the_last_keystroke(self):
        self.page.type("Half a rep")
        self.page.reload()
        self.page.type("ly")
        self.assertEqual(self.page.step(), "role-play")
        self.page.script("localStorage.clear()")
        self.page.reload()
        self.assertEqual(self.page.property("textarea:focus", "value"), "Half a reply")

    def test_a_killed_server_is_told_of_and_loses_no_typing(self):
        self.server.stop(signal.SIGKILL)
        self.page.type("Typed in the dark")
        self.page.await_text("no connection", "[role=alert]")
        self.page.send(["press Return", "type !"])
        self.page.driver.get("about:blank")
        self.server.start()
        self.page.open(self.url)
        self.page.press("Return")
        self.assertEqual(self.page.text(".bubble[data-role=user]"), "Typed in the dark!")

    def test_a_submit_that_meets_a_dead_server_goes_through_once(self):
        self.page.press("x Return 1 y Return 1 Return A B")
        self.server.stop(signal.SIGKILL)
        self.page.send(["press Return Return 3 Return"])
        self.page.await_text("no connection")
        self.assertIn("wall 0", self.page.text(".asked"))
        self.server.start()
        self.page.await_text("wall 1", ".asked")
        self.assertEqual((self.page.step(), self.page.text(".alerts")), ("read", ""))
        self.assertEqual(len(self.sql("SELECT 1 FROM judgments")), 1)

    def test_a_lost_answer_does_nothing_twice(self):
        self.page.script("""const send = fetch;
                            window.fetch = (...given) => { window.fetch = send; return send(...given).then(() => Promise.reject()); }""")
        self.page.press("Ctrl+K")
        self.assertIn("I can answer after all", self.page.text())

    def test_what_is_typed_while_a_request_hangs_is_kept(self):
        self.page.script("window.fetch = () => new Promise((_, fail) => { window.giveUp = fail; })")
        self.page.send(["press Right", "type For the other card"])
        self.page.script("giveUp()")
        self.page.await_text("no connection")
        self.page.reload()
        self.page.settle()
        self.assertEqual(self.page.property("textarea:focus", "value"), "For the other card")

    def test_a_stale_tab_catches_up_and_acts_on_nothing(self):
        self.page.press("x Return 1 y Return 1 Return A B")
        other = self.client_with(self.url.partition("#")[2])
        other.look()
        other.label()
        other.act({"do": "ambiguity", "level": 3})
        self.page.press("Return")
        self.assertEqual((self.page.step(), self.page.text(".asked")), ("read", "Which paint for wall 1?"))
        self.assertEqual(len(self.sql("SELECT 1 FROM judgments")), 1)

    def test_a_revoked_link_says_so(self):
        self.command("invite", "ana", "--revoke")
        self.page.type("x")
        self.page.await_text("This link doesn't work")
        self.assertNotIn("wall", self.page.text())


class PhoneTest(PageTest):
    is_phone = True

    def label_by_touch(self):
        page = self.page
        page.tap(".tagging .chip", "Ambiguous")
        page.tap("[data-word]", "paint")
        self.assertEqual(page.text("mark"), "paint")
        for step in ("read", "first-impression", "role-play", "rank"):
            self.assertEqual(page.step(), step)
            asker, guesser = (1, 2) if "Right" in page.text(".card") else (2, 1)
            if step == "role-play":
                page.tap("textarea")
                page.type("Indoors")
                page.tap("[data-do=send]")
                page.tap(f".card:nth-child({asker}) [data-outcome=solved]")
                page.tap(f".card:nth-child({guesser}) [data-outcome=failed]")
            elif step != "read":
                page.tap(f".card:nth-child({asker}) [data-do=rankNext]")
                page.tap(f".card:nth-child({guesser}) [data-do=place]", "2")
            self.assert_accessible()
            page.tap("[data-do=advance]")

    def test_a_participant_goes_from_consent_to_the_finish_address(self):
        self.make(numbered(3))
        self.serve()
        self.make_known("practice", 1)
        url = self.link("--open", "--tasks", 1, "--places", 1, "--consent", self.file("consent.md", "We keep your **labels**."),
                        "--finish-url", "https://example.org/done?cc=1")["url"]
        self.page.open(url)
        self.page.await_text("lacks your participant id")
        url = url.replace("{{%PROLIFIC_PID%}}", "5f3a")
        self.page.open(url)
        self.assertIn("We keep your labels.", self.page.text())
        self.assertEqual(self.sql("SELECT * FROM participants"), [])
        self.assert_accessible()
        self.page.tap("button", "I agree")
        self.label_by_touch()
        self.assertIn("Practice", self.page.text("dialog"))
        self.assert_accessible()
        self.page.tap("dialog .primary")
        self.page.open(url)  # all places are taken by now
        self.label_by_touch()
        self.assertEqual(self.page.property("a.primary", "href"), "https://example.org/done?cc=1")
        self.assertEqual([each["ranks"] for each in self.judgments() if each["annotator"] == "participant-0001"],
                         [{"secret-a": 2, "secret-b": 1}] * 2)
