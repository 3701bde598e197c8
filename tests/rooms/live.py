"""People at a real server, each with a cookie and, if they like, a stream."""

import json
from contextlib import contextmanager

import httpx2 as httpx


class Friend(httpx.Client):
    def __init__(self, server, name):
        super().__init__(base_url=f"{server.url}/api/v1", trust_env=False, timeout=60)
        self.post("/player", json={"name": name}).raise_for_status()

    def enter(self, code):
        self.room = f"/rooms/{code}"
        return self.do("join")

    def do(self, action, **body):
        return self.post(f"{self.room}/{action}", json=body).raise_for_status().json()

    def look(self):
        return self.get(self.room).raise_for_status().json()

    def act(self, random):
        """Do whatever is asked, if anything is."""
        room = self.look()
        match room["asking"]["kind"]:
            case "move":
                return self.do(
                    "move", move=random.choice(room["moves"])["move"], revision=room["revision"]
                )
            case "bet":
                return self.do("bet", bet=random.choice(["5", "max"]))
            case "chips":
                return self.do("fresh-stake")
        return room

    @contextmanager
    def following(self, after=None):
        headers = {} if after is None else {"Last-Event-ID": str(after)}
        with self.stream("GET", f"{self.room}/events", headers=headers) as response:
            yield _events(response.raise_for_status().iter_lines())


def _events(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        else:
            if "data" in fields:
                yield fields["event"], fields.get("id"), json.loads(fields["data"])
            fields = {}


def steps_up_to(events, revision):
    """Each step with its id, until the room stands at that revision."""
    steps = []
    for name, number, data in events:
        if name == "step":
            steps.append((int(number), data))
        elif name == "room" and data["revision"] == revision:
            return steps
    raise AssertionError("The stream ended.")


def gather(server, *names, **settings):
    friends = [Friend(server, name) for name in names]
    code = friends[0].post("/rooms", json={"rules": "vegas"} | settings).json()["code"]
    for friend in friends:
        friend.enter(code)
    return friends
