"""Nobody gets in where they don't belong, and nobody keeps others out."""

import http.client
import json
import resource
import socket
import ssl
import subprocess

from studies import PROGRAM, StudyTest, numbered


class LinkTest(StudyTest):
    def setUp(self):
        super().setUp()
        self.make(numbered(4))
        self.serve("--overlap", 1)

    def test_only_a_good_token_opens_anything(self):
        good = self.link("ana")["token"]
        for token in ("", "0" * 32, good[:-1], good + "0", "ana"):
            for path, body in (("task", None), ("earlier", None), ("guidelines", None), ("actions", {}), ("join", {})):
                self.assertEqual(self.client_with(token).request(path, body)[0], 401, (token, path))
        self.assertEqual(self.client_with(good).request("task")[0], 200)

    def test_the_study_holds_no_token(self):
        token = self.link("ana")["token"]
        self.assertEqual(len(self.sql("SELECT * FROM links")), 1)
        for path in self.folder.glob("test.secondturn*"):
            self.assertNotIn(token.encode(), path.read_bytes())

    def test_a_revoked_link_stops_at_once_and_its_labels_stay(self):
        ana = self.client("ana")
        ana.label()
        ana.play_until_submit()
        self.command("invite", "ana", "--revoke")
        self.assertEqual(ana.request("actions", {"seq": ana.state["seq"], "actions": [{"do": "advance"}]})[0], 401)
        self.assertEqual(len(self.judgments()), 1)

    def test_one_token_reaches_nothing_of_anothers(self):
        ana, ben = self.client("ana"), self.client("ben")
        ana.act({"do": "note", "text": "Only for me"})
        ana.label()
        [done] = ana.expect("earlier")["tasks"]
        before = self.judgments()
        own = ben.state["task"]["id"]

        self.assertEqual(ben.expect("earlier")["tasks"], [])
        self.assertEqual(ben.expect("task?annotator=ana")["annotator"], "ben")
        for action in ({"do": "revise", "id": done["id"]}, {"do": "earlier", "annotator": "ana"}, {"do": "undo"}):
            answer = ben.act(action)
            self.assertEqual(answer["task"]["id"], own)
            self.assertNotIn("Only for me", json.dumps(answer))
        self.assertEqual(ben.request("actions", {"seq": ana.state["seq"], "actions": [{"do": "skip", "text": "x"}]})[0], 409)
        self.assertEqual(self.judgments(), before)
        self.assertEqual(ana.act({"do": "revise", "id": done["id"]})["task"]["note"], "Only for me")

    def test_no_step_is_sent_what_it_hides(self):
        ana = self.client_with(self.link("ana")["token"])
        seen = set()

        def check(answer):
            text, task = json.dumps(answer), answer.get("task")
            step = task["step"] if task else ""
            has_replied = bool(task) and any(card["turns"] for card in task["cards"])
            self.assertNotRegex(text, 'secret|"gold"')
            self.assertEqual("Right: indoors" in text, step not in ("", "read"), step)
            if task:
                self.assertEqual("Wish x" in text and "Golden" in text, step in ("role-play", "rank"), step)
                self.assertEqual("Wish x" in text or "Golden" in text, step in ("role-play", "rank"), step)
            self.assertEqual("The ending" in text or "Noted" in text, has_replied, step)
            seen.add((step, has_replied))

        ana.watch = check
        ana.look()
        # Nothing is gained by asking out of turn.
        for action in ({"do": "visit", "step": "rank"}, {"do": "visit", "step": "role-play"}, {"do": "advance"},
                       {"do": "typeReply", "card": 1, "text": "x"}, {"do": "send", "card": 1}, {"do": "goOnWithout"}):
            self.assertEqual(ana.act(action)["task"]["step"], "read")
        ana.label()
        ana.act({"do": "skip", "text": "Unclear"})
        ana.expect("guidelines")
        self.assertEqual([task["intent"] for task in ana.expect("earlier")["tasks"]], ["", "Wish x"])
        self.assertLessEqual({("read", False), ("first-impression", False), ("role-play", False), ("role-play", True),
                              ("rank", True)}, seen)

    def test_only_the_page_is_served_and_it_may_load_nothing_else(self):
        connection = self.client("ana").connection
        for path, status in (("/", 200), ("/main.js", 200), ("/test.secondturn", 404), ("/../theme.qss", 404),
                             ("/%2e%2e/migrations/1.sql", 404), ("/manual/README.md", 404), ("/api/stats", 401)):
            connection.request("GET", path)
            response = connection.getresponse()
            response.read()
            self.assertEqual(response.status, status, path)
            self.assertIn("default-src 'none'; script-src 'self';", response.headers["Content-Security-Policy"])


class LimitTest(StudyTest):
    def setUp(self):
        super().setUp()
        self.make(numbered(3))
        self.serve()
        self.ana = self.client("ana")

    def tearDown(self):
        ben = self.client("ben")
        self.assertEqual(ben.label()["progress"]["done"], 1)

    def connect(self, data=b""):
        connection = self.enterContext(socket.create_connection(("127.0.0.1", self.server.port), timeout=60))
        connection.sendall(data)
        return connection

    def status_of(self, data):
        return int(self.connect(data).recv(100).split()[1])

    def test_oversized_and_malformed_requests_are_refused(self):
        post = b"POST /api/actions HTTP/1.1\r\n"
        self.assertEqual(self.status_of(post + b"Content-Length: 999999999\r\n\r\n"), 413)
        self.assertEqual(self.status_of(post + b"Transfer-Encoding: chunked\r\n\r\n50000\r\n" + b"x" * 0x50000), 413)
        self.assertEqual(self.status_of(post + b"Cookie: " + b"x" * 9000 + b"\r\n\r\n"), 431)
        self.assertEqual(self.status_of(b"\x16\x03 no HTTP\r\n\r\n"), 400)
        self.assertEqual(self.status_of(b"DELETE /api/task HTTP/1.1\r\n\r\n"), 405)

    def test_a_request_with_one_bad_action_does_nothing(self):
        before = self.ana.state
        good = {"do": "ambiguity", "level": 3}
        for bad in ({"do": "fly"}, {}, 7, {"do": "place", "card": -1, "place": 1}, {"do": "visit", "step": "end"},
                    {"do": "note", "text": "x" * 20_001}, {"do": "skip", "text": " "}):
            status, answer = self.ana.request("actions", {"seq": before["seq"], "actions": [good, bad]})
            self.assertEqual(status, 400, bad)
            self.assertIn("actions", answer["error"])
        for body in (b"{", b"[" * 100_000, b"\xff", {"actions": [good]}, {"seq": before["seq"], "actions": [good] * 51}):
            self.assertEqual(self.ana.request("actions", body)[0], 400)
        self.assertEqual(self.ana.look(), before)

    def test_numbers_beyond_the_task_change_nothing(self):
        far = 2**31 - 1
        actions = [{"do": name, "card": far, "place": far, "question": far, "level": far, "start": far - 1, "end": far,
                    "text": "x", "id": "none", "outcome": "solved", "kind": "answer", "ratings": {"none": far}}
                   for name in ("activate rankNext rankTied send stopOrRetry goOnWithout reuseReply couldNotAnswer changeReply "
                                "writeAnswer ambiguity tag span place outcome details typeReply typeAnswer question answer").split()]
        steps = set()

        def try_them(answer):
            if answer["task"]["step"] not in steps:
                steps.add(answer["task"]["step"])
                self.assertEqual(self.ana.act(*actions)["task"], answer["task"])

        self.ana.watch = try_them
        self.ana.look()
        self.ana.play_until_submit()
        self.assertEqual(len(steps), 4)

    def test_too_frequent_requests_are_refused(self):
        statuses = (self.ana.request("guidelines")[0] for _ in range(20_000))
        self.assertIn(429, statuses)
        stranger = self.client_with("0" * 32)
        self.assertIn(429, (stranger.request("task")[0] for _ in range(20_000)))

    def test_a_slow_request_is_cut_off(self):
        slow = self.connect(b"GET /api/task HTTP/1.1\r\nAuthor")
        self.assertEqual(self.ana.label()["progress"]["done"], 1)
        self.assertEqual(slow.recv(100), b"")

    def test_hoarded_connections_give_way(self):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
        hoard = [self.connect() for _ in range(2100)]
        hoard[0].settimeout(50)  # less than it may stay idle
        self.assertEqual(hoard[0].recv(100), b"")


class TransportTest(StudyTest):
    def test_plain_http_beyond_this_computer_needs_its_flag(self):
        self.make(numbered(1))
        done = subprocess.run([PROGRAM, "serve", self.study, "--host", "0.0.0.0"], capture_output=True, text=True, timeout=60)
        self.assertEqual(done.returncode, 1)
        self.assertIn("--plain-http", done.stderr)

    def test_it_speaks_tls(self):
        self.make(numbered(1))
        cert, key = self.folder / "cert.pem", self.folder / "key.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key], check=True, capture_output=True)
        self.serve("--cert", cert, "--key", key)
        link = self.link("ana")
        self.assertTrue(link["url"].startswith("https://127.0.0.1:"))
        ana = self.client_with(link["token"])
        ana.connection = http.client.HTTPSConnection("127.0.0.1", self.server.port, context=ssl.create_default_context(cafile=cert))
        self.addCleanup(ana.connection.close)
        ana.look()
        self.assertEqual(ana.label()["ending"]["kind"], "finished")
