"""Nothing is lost, and nothing counts twice."""

from collections import Counter

from kills import acknowledged_through_kills
from studies import StudyTest, numbered, wait_for


class DurabilityTest(StudyTest):
    def test_a_repeated_request_does_nothing_twice(self):
        self.make(numbered(3), protocol={"tagging": False})
        self.serve()
        ana = self.client("ana")
        ana.play_until_submit()
        submit = {"seq": ana.state["seq"], "actions": [{"do": "advance"}]}
        status, first = ana.request("actions", submit)
        self.assertEqual((status, ana.request("actions", submit)), (200, (409, first)))
        self.server.stop()
        self.server.start()
        ana.connection.close()
        status, again = ana.request("actions", submit)
        self.assertEqual((status, again["task"]), (409, first["task"]))
        self.assertEqual(len(self.judgments()), 1)

    def test_kills_under_load_lose_no_acknowledged_label(self):
        self.make(numbered(1000))
        self.serve("--overlap", 2)
        acknowledged = acknowledged_through_kills(self.server, [self.link(f"a{n}")["token"] for n in range(6)], 20)
        stored = Counter(judgment["note"] for judgment in self.judgments())
        self.assertGreaterEqual(len(acknowledged), 20)
        self.assertEqual([note for note in acknowledged if note not in stored], [])
        self.assertEqual(set(stored.values()), {1})
        self.assertEqual(len(self.sql("SELECT id FROM judgments")), len(stored))
        self.assertTrue(self.command("check")["ok"])

    def test_it_backs_up_and_stops_cleanly(self):
        self.make(numbered(2))
        self.serve()
        self.client("ana").label()
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual([path.name for path in self.folder.glob("test.secondturn*")], ["test.secondturn"])
        self.server.start()
        wait_for(lambda: list(self.folder.glob("**/backups/**/*.secondturn")), "a backup")
