"""`tasks load` against queueing theory, on real sockets and the real clock."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from framework.load.level import percentile
from tests.benchmark.goals import goal
from tests.benchmark.processes import measure, stand_in
from tests.standin import StandIn

TASKS = Path(sys.executable).with_name("tasks")
STARTER = "order-slip-json-ja"
NGINX = """
daemon off; pid nginx.pid; error_log stderr; events {{ worker_connections 4096; }}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  upstream replicas {{ {servers} }}
  server {{
    listen 127.0.0.1:{port};
    location / {{ proxy_pass http://replicas; proxy_http_version 1.1; proxy_buffering off; }}
  }}
}}
"""


def tasks(url, *arguments, per_s=1, deadline=600):
    """The command's usage and its timed records, for an office of one job."""
    job = {"task": STARTER, "per_day": 3600 * per_s, "deadline": deadline}
    files = {
        "models.yaml": {"models": {"m": {"url": url, "model": "stand-in"}}},
        "office.yaml": {"hours": 1, "jobs": [job]},
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_text(json.dumps(content), encoding="utf-8")
        usage = measure(TASKS, *arguments, "--dir", folder, "--json")
        lines = (n for path in Path(folder).glob("runs/*/*.jsonl") for n in path.open("rb"))
        timed = (each for each in map(json.loads, lines) if each["timing"]["phase"] == "timed")
        return usage, [(n["timing"].get("scheduled"), n["started"], n["ended"]) for n in timed]


def load(url, *options, **job):
    return tasks(url, "load", "office.yaml", *options, **job)


def calibrated(url):
    """The stand-in's latency when idle and its seconds a request when full, by a closed loop."""
    usage, _ = tasks(url, "sweep", STARTER, "--force", "--concurrency", "1,16", "--items", 200)
    idle, full = usage.json()["levels"]
    return idle["latency_p50_s"], 3600 / full["replies_per_hour"]


def queue_theory():
    for use, service_s, seconds in ((0.5, 0.04, 300), (0.8, 0.02, 500)):
        with stand_in("--slots", 1, "--first-token", service_s) as url:
            idle_s, service_s = calibrated(url)
            usage, _ = load(url, "--scale", use, "--duration", seconds, per_s=1 / service_s)
        [job] = usage.json()["levels"][0]["jobs"]
        wait, formula = job["latency_mean_s"] - idle_s, service_s * use / (2 * (1 - use))
        print(f"  {job['sent']:,} requests: {1000 * wait:.1f} ms, M/D/1 {1000 * formula:.1f} ms")
        goal(
            f"error of the mean wait at {use:.0%} use, in percent",
            100 * abs(wait / formula - 1),
            10,
        )


def freeze():
    frozen = []

    def respond(call):
        if call.number == 200:
            frozen.append(time.time())
            time.sleep(2)  # it blocks the whole server
        return "OK"

    with StandIn(respond, first_token_s=0.01, record=False) as server:
        usage, timed = load(server.url, "--scale", 1, "--duration", 10, per_s=50, deadline=0.5)
    [start], [level] = frozen, usage.json()["levels"]
    meanwhile = [ended for due, _, ended in timed if start < due < start + 2]
    [job] = level["jobs"]
    print(f"  {len(meanwhile)} scheduled in the freeze; p95 {job['latency_p95_s']:.2f} s")
    goal("those whose latency leaves the freeze out", sum(n < start + 1.99 for n in meanwhile), 0)
    goal("frozen levels that do not fail", level["holds"] is not False, 0)


@contextmanager
def nginx(urls):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    servers = " ".join(f"server {url.split('/')[2]};" for url in urls)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(NGINX.format(servers=servers, port=port))
        with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf"]) as proxy:
            try:
                while not Path(folder, "nginx.pid").exists() and proxy.poll() is None:
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}/v1"
            finally:
                proxy.terminate()


def servers():
    """Each stand-in does about 20 a second. The second deadline decides before the queue does."""
    for slots, deadline in ((4, 600), (1, 0.25)):
        options, job = ("--slots", slots, "--first-token", slots / 20), {"deadline": deadline}
        with ExitStack() as stack:
            url = stack.enter_context(stand_in(*options))
            capacity = 1 / calibrated(url)[1] / 48
            found = load(url, per_s=48, **job)[0].json()
            print(f"  headroom {found['headroom']} of {capacity:.3f}: {found['servers']} servers")
            if deadline > 1:
                error = 100 * abs(found["headroom"] / capacity - 1)
                goal("error of the headroom, in percent", error, 15)
            urls = [
                url,
                *(stack.enter_context(stand_in(*options)) for _ in range(found["servers"] - 1)),
            ]
            holds = {}
            for count in (len(urls), 2):
                with nginx(urls[:count]) as proxy:
                    holds[count] = load(proxy, "--scale", 1, per_s=48, **job)[0].json()["levels"][
                        0
                    ]["holds"]
        print(f"  behind nginx, whether so many hold: {holds}")
        goal("computed numbers of servers that do not hold", holds[len(urls)] is not True, 0)
        goal("pairs of servers, which are too few, that do not fail", holds[2] is not False, 0)


def pace():
    with stand_in("--first-token", 0.05, "--tokens", 10, "--token-time", 0.005) as url:
        short, long = (load(url, "--scale", 1, "--duration", s, per_s=200) for s in (30, 240))
    for usage, timed in (short, long):
        late = 1000 * percentile([started - due for due, started, _ in timed], 0.99)
        print(f"  {len(timed):,} requests at 200 a second: {usage.peak_mb:.0f} MB")
        goal("milliseconds within which 99% leave", late, 5)
    goal("memory at 240 s over that at 30 s", long[0].peak_mb / short[0].peak_mb, 1.2)


def day(_peers):
    print("\nThe office day")
    if not shutil.which("nginx"):
        sys.exit("This part needs nginx on the PATH, such as Debian's nginx-light.")
    for proof in (pace, freeze, servers, queue_theory):
        proof()
