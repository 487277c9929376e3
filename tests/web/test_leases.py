"""Tasks go out so that the overlap is met, for a team and for a crowd."""

import csv
import itertools
import random
import secrets
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

from studies import StudyTest, numbered, wait_for


def work_through(client, skips=lambda: False):
    while wait_for(lambda: client.state["task"] or client.look()["task"] or client.state["ending"]["kind"] != "waiting"):
        if not client.state["task"]:
            return
        client.act({"do": "skip", "text": "Unclear"}) if skips() else client.label()


class LeaseTest(StudyTest):
    def labellers(self):
        by_task = defaultdict(list)
        for judgment in self.judgments():
            if "skipped" not in judgment:
                by_task[judgment["query"], judgment["intent"]].append(judgment["annotator"])
        return by_task

    def test_a_team_at_once_meets_the_overlap_exactly_despite_skips(self):
        self.make(numbered(12, intents=2))
        self.serve("--overlap", 2)
        team = [self.client(name) for name in ("ana", "ben", "cy", "di", "ed")]
        skips = itertools.chain([True, False, True, True], itertools.repeat(False))
        with ThreadPoolExecutor(len(team)) as pool:
            list(pool.map(work_through, team, [lambda: next(skips)] + [lambda: False] * 4))
        by_task = self.labellers()
        self.assertEqual(len(by_task), 24)
        self.assertEqual({(len(names), len(set(names))) for names in by_task.values()}, {(2, 2)})
        self.assertEqual(self.command("progress")["labels"]["missing"], 0)

    def test_pairs_are_balanced_and_nobody_gets_two_intents_of_a_query(self):
        self.make(numbered(30, intents=2))
        self.serve("--overlap", 2)
        team = [self.client(name) for name in ("ana", "ben", "cy", "di")]
        while working := [client for client in team if client.look()["task"]]:
            for client in working:
                client.label()
        by_task = self.labellers()
        pairs = Counter(tuple(sorted(names)) for names in by_task.values())
        self.assertEqual(sum(pairs.values()), 60)
        self.assertEqual(len(pairs), 6)
        self.assertLessEqual(max(pairs.values()) - min(pairs.values()), 4, pairs)
        met = Counter((query, name) for (query, _), names in by_task.items() for name in names)
        self.assertEqual(set(met.values()), {1})

    def test_a_small_team_finishes_a_query_before_it_goes_on(self):
        self.make(numbered(30, intents=3))
        self.serve("--overlap", 2)
        for client in [self.client(name) for name in ("ana", "ben")] * 6:
            client.label()
        self.assertEqual(list(Counter(query for query, _ in self.labellers()).values()), [3, 3])

    def test_a_dropouts_task_is_freed_and_a_late_submit_is_kept(self):
        self.make(numbered(1))
        self.serve("--overlap", 1)
        ana = self.client("ana")
        ana.play_until_submit()
        ben = self.client("ben")
        self.assertEqual(ben.state["ending"]["kind"], "waiting")
        self.sql("UPDATE leases SET expires = expires - 3600000")
        self.assertIsNotNone(ben.look()["task"])
        self.assertEqual(ana.act({"do": "advance"})["ending"]["kind"], "finished")
        self.assertEqual([each["annotator"] for each in self.judgments()], ["ana"])

    def test_an_untouched_task_that_others_filled_is_given_up(self):
        self.make(numbered(1))
        self.serve("--overlap", 1, "--lease-seconds", 1)
        ana, ben = self.client("ana"), self.client("ben")
        stale = ana.state["seq"]
        wait_for(lambda: ben.look()["task"])
        ben.label()
        status, answer = ana.request("actions", {"seq": stale, "actions": [{"do": "ambiguity", "level": 3}]})
        self.assertEqual((status, answer["ending"]["kind"]), (409, "finished"))

    def test_a_withdrawn_query_leaves_the_page(self):
        self.make(numbered(2))
        self.serve("--lease-seconds", 1)
        ana = self.client("ana")
        ana.play_until_submit()
        self.command("withdraw", "--filter", "id:secret-0")
        wait_for(lambda: "wall 1" in ana.look()["task"]["query"]["text"])

    def test_assignments_and_the_window_work_beside_leases(self):
        self.make(numbered(4))
        self.command("assign", "--annotators", "ana", "--overlap", 1)
        self.serve("--overlap", 2)
        ben = self.client("ben")
        self.in_window("cy", ["label 2"])
        work_through(ben)
        work_through(self.client("ana"))
        self.assertEqual(Counter(tuple(sorted(names)) for names in self.labellers().values()),
                         {("ana", "ben"): 2, ("ana", "cy"): 2})


class CrowdTest(StudyTest):
    def open_link(self, *options):
        self.open = self.link("--open", "--id-param", "PID", "--finish-url", "https://example.org/done", *options)["token"]

    def join(self, participant, token=None):
        token = token or secrets.token_hex(16)
        status, _ = self.client_with(self.open).request("join", {"id": participant, "token": token})
        client = self.client_with(token)
        client.request("task")
        return status, client

    def test_places_are_limited_and_an_id_opens_nothing(self):
        self.make(numbered(4))
        self.serve()
        self.open_link("--tasks", 1, "--places", 2)
        status, first = self.join("P1")
        self.assertEqual(status, 200)
        self.assertEqual(self.join("P1", first.token)[0], 200)  # the answer may have been lost
        status, impostor = self.join("P1")
        self.assertEqual((status, impostor.state), (403, {}))
        self.assertEqual(self.join("{{%PROLIFIC_PID%}}")[0], 400)
        self.assertEqual([self.join(name)[0] for name in ("P2", "P3")], [200, 403])
        self.assertEqual(self.client_with(self.open).request("earlier")[0], 401)
        self.command("invite", "--open", "--revoke")
        self.assertEqual(self.client_with(self.open).request("task")[0], 401)
        self.assertEqual(first.label()["ending"]["url"], "https://example.org/done")

    def test_practice_is_a_gate_checks_are_hidden_and_paying_has_the_ids(self):
        self.make(numbered(12))
        self.serve("--overlap", 1)
        self.make_known("practice", 1)
        self.make_known("check", 1)
        self.open_link("--tasks", 5, "--places", 9, "--screened-url", "https://example.org/sorry")
        careless = self.join("PLATFORM-1")[1]
        answer = careless.label(best="Wrong")
        self.assertTrue(answer["feedback"])
        self.assertEqual((answer["ending"]["kind"], answer["ending"]["url"]), ("screened", "https://example.org/sorry"))
        careful = self.join("PLATFORM-2")[1]
        careful.label()
        while careful.state["task"]:
            self.assertEqual(careful.state["task"]["tip"], "")
            self.assertNotIn("feedback", careful.label())
        self.assertEqual((careful.state["progress"]["done"], careful.state["ending"]["kind"]), (5, "finished"))

        progress = self.command("progress", "--payments", self.folder / "pay.csv")
        self.assertEqual(progress["annotators"]["participant-0002"]["checks"], {"passed": 1, "taken": 1})
        with (self.folder / "pay.csv").open(encoding="utf-8-sig") as table:
            self.assertEqual([(row["id"], row["tasks"], row["complete"]) for row in csv.DictReader(table)],
                             [("PLATFORM-1", "0", "false"), ("PLATFORM-2", "5", "true")])
        self.assertNotIn("PLATFORM", str(self.judgments()) + str(self.command("stats")))

    def test_skipping_leads_past_no_check_and_not_to_the_finish(self):
        self.make(numbered(20))
        self.serve()
        checks = {f"Which paint for wall {number}?" for number in self.make_known("check", 3)}
        self.open_link("--tasks", 4, "--places", 2)
        dodger = self.join("P1")[1]
        while task := dodger.state["task"]:
            is_dodged = task["query"]["text"] in checks and len(checks) > 1
            checks.discard(task["query"]["text"])
            dodger.act({"do": "skip", "text": "No"}) if is_dodged else dodger.label()
        self.assertEqual(self.command("progress")["annotators"]["participant-0001"]["checks"]["taken"], 1)
        idler = self.join("P2")[1]
        for _ in range(6):
            idler.act({"do": "skip", "text": "No"})
        self.assertEqual((idler.state["ending"]["kind"], idler.state["ending"]["url"]), ("screened", ""))

    def test_an_id_that_is_a_later_colleagues_name_shares_nothing_with_them(self):
        self.make(numbered(2))
        self.serve()
        self.open_link("--tasks", 1, "--places", 1)
        self.join("ana")
        self.assertEqual(self.client("ana").state["annotator"], "ana")

    def test_a_check_that_a_crowd_met_does_not_swell_agreement_and_the_report_stays_short(self):
        def judged(query, names):
            return {**query, "judgments": [{"annotator": name, "intent": "secret-x", "ranks": {"secret-a": 1 + (at + len(name)) % 2,
                                                                                               "secret-b": 2 - at % 2}}
                                           for at, name in enumerate(names)]}

        crowd = [f"p{number}" for number in range(200)]
        *ordinary, check = numbered(201)
        self.make([judged(query, (crowd * 2)[number:number + 3]) for number, query in enumerate(ordinary)])
        before = self.command("stats")
        self.make([judged(check, crowd)])
        self.command("known", "--as", "check", "--from", "p0", "--filter", "id:secret-200")
        after = self.command("stats")
        self.assertEqual(after["agreement"]["ranking"], before["agreement"]["ranking"])
        self.assertIn("leaves out 1 hidden check", " ".join(after["notes"]))
        self.assertEqual(len(after["annotators"]), 200)
        self.assertEqual(after["agreement"]["pairs"], [])
        asked = self.command("stats", "--pairs", "p1,p0")["agreement"]["pairs"]
        self.assertEqual([(pair["a"], pair["b"]) for pair in asked], [("p0", "p1")])
        self.command("report", "-o", self.folder / "report.html")
        self.assertLess((self.folder / "report.html").read_text(encoding="utf-8").count("<tr"), 600)

    def test_a_crowd_with_dropouts_meets_the_overlap(self):
        self.make(numbered(20))
        self.serve("--overlap", 3)
        self.open_link("--tasks", 4, "--places", 100)
        chance = random.Random(1)
        for number in itertools.count():
            participant = self.join(f"P{number}")[1]
            if not participant.state["task"]:
                break
            while participant.state["task"] and chance.random() > 0.15:
                participant.label()
            self.sql("UPDATE leases SET expires = expires - 3600000")
        self.assertEqual(list(Counter(each["query"] for each in self.judgments()).values()), [3] * 20)
