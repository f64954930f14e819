"""Runs every comparison against the loopback stand-in. Use an idle machine."""

import argparse
import json
import os
import platform
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmark.day import day
from tests.benchmark.goals import goal, missed
from tests.benchmark.own import own
from tests.benchmark.paper import paper
from tests.benchmark.portal import report
from tests.benchmark.processes import measure, stand_in, stats

STARTER = "order-slip-json-ja"
TASKS = Path(sys.executable).with_name("tasks")
TRUE_LATENCY_S = 1.2
PACED = ("--first-token", 0.2, "--tokens", 100, "--token-time", 0.01)
# Valid and wrong, so that the schema, the comparison and the diagnosis all run.
INSTANT = ("--reply", '{"order_no": "PO-00000", "quantity": 1, "phone": "03-0000-0000"}')
ROUNDS = 3


def ours(url, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        models = {"models": {"m": {"url": url, "model": "stand-in"}}}
        Path(folder, "models.yaml").write_text(json.dumps(models), encoding="utf-8")
        return measure(TASKS, *arguments, "--dir", folder, "--json")


def our_run(url, count):
    usage = ours(url, "run", STARTER, "-n", count, "--concurrency", 32)
    assert usage.json()["sent"] == count
    return usage


def loop(client, url, requests, concurrency):
    module = "tests.benchmark.loops"
    return measure(sys.executable, "-m", module, client, url, requests, concurrency)


def latency(_peers):
    print(f"\nMedian latency reported, where the truth is {TRUE_LATENCY_S} s")
    with stand_in(*PACED) as url:
        for streams in (32, 128, 256, 512, 1024, 2048):
            options = ("--force", "--concurrency", streams, "--items", 3 * streams)
            readings = {"ours": [], "bare": []}
            for _ in range(ROUNDS if streams == 256 else 1):  # there the two are close
                stats(url)
                [level] = ours(url, "sweep", STARTER, *options).json()["levels"]
                peak, bare = stats(url)["peak"], loop("bare", url, 5 * streams, streams).json()
                readings["ours"].append(level["latency_p50_s"])
                readings["bare"].append(bare["latency_p50_s"])
            seen = {name: median(values) for name, values in readings.items()}
            if streams in (32, 256):
                seen["litellm"] = loop("litellm", url, 3 * streams, streams).json()["latency_p50_s"]
            flag = ", client flagged as lagging" * level["client_lagged"]
            figures = ", ".join(f"{name} {value:.4f} s" for name, value in seen.items())
            print(f"  {streams} streams: {figures}; ours had {peak} in flight{flag}")
            error = {name: abs(value / TRUE_LATENCY_S - 1) for name, value in seen.items()}
            if streams == 32:
                goal("error at 32 streams, in percent", 100 * error["ours"], 1)
            elif streams == 256:
                goal("error at 256 streams over the bare loop's", error["ours"] / error["bare"], 1)
                goal("streams not in flight at 256", streams - peak, 0)


def aiperf(peers, url, streams, count):
    """NVIDIA's AIPerf, with a warm-up as in a sweep. Returns its usage and its median latency."""
    with tempfile.TemporaryDirectory() as folder:
        usage = measure(
            *(peers / "bin" / "aiperf", "profile", "--model", "stand-in"),
            *("--url", url.removesuffix("/v1"), "--endpoint-type", "chat", "--streaming"),
            *("--concurrency", streams, "--warmup-request-count", streams),
            *("--request-count", count, "--synthetic-input-tokens-mean", 200),
            *("--no-gpu-telemetry", "--no-server-metrics", "--tokenizer", "openai-community/gpt2"),
            *("--ui-type", "none", "--artifact-dir", folder),
        )
        found = json.loads(Path(folder, "profile_export_aiperf.json").read_bytes())
    return usage, found["request_latency"]["p50"] / 1000


def our_sweep(_peers, url, streams, count):
    usage = ours(url, "sweep", STARTER, "--force", "--concurrency", streams, "--items", count)
    return usage, usage.json()["levels"][0]["latency_p50_s"]


def beside_aiperf(peers):
    """Each round must meet the goals, not only their median."""
    print(f"\nBeside AIPerf, where the truth is {TRUE_LATENCY_S} s")
    with stand_in(*PACED) as url:

        def sized(client, streams, count):
            stats(url)
            usage, latency_s = client(peers, url, streams, count)
            return usage.cpu_s, stats(url)["requests"], latency_s

        for streams in (32, *[256] * ROUNDS):
            cpu, error = {}, {}
            for name, client in (("ours", our_sweep), ("AIPerf", aiperf)):
                small, large = (sized(client, streams, each * streams) for each in (2, 10))
                # The difference between two sizes leaves start-up out.
                cpu[name] = 1000 * (large[0] - small[0]) / (large[1] - small[1])
                error[name] = 100 * max(
                    abs(each[2] / TRUE_LATENCY_S - 1) for each in (small, large)
                )
                figures = (
                    f"{small[2]:.4f} s and {large[2]:.4f} s, {cpu[name]:.2f} ms of CPU a request"
                )
                print(f"  {streams} streams, {name}: {figures}")
            goal(f"error at {streams} streams, in percent", error["ours"], 1)
            if streams == 256:
                goal("CPU a request over AIPerf's", cpu["ours"] / cpu["AIPerf"], 0.5)


def harness(peers, url, count):
    """lm-evaluation-harness on the same items, with its model and data set kept off the network."""
    with tempfile.TemporaryDirectory() as folder:
        items = map(
            json.loads, measure(TASKS, "generate", STARTER, "-n", count).output.splitlines()
        )
        rows = [
            {
                "q": "\n".join(m["content"] for m in item["messages"]),
                "a": json.dumps(item["answer"]),
            }
            for item in items
        ]
        data = Path(folder, "items.jsonl")
        data.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        task = {
            "task": "starter",
            "dataset_path": "json",
            "dataset_kwargs": {"data_files": {"test": str(data)}},
            "test_split": "test",
            "output_type": "generate_until",
            "doc_to_text": "q",
            "doc_to_target": "a",
            "generation_kwargs": {"until": []},
            "metric_list": [{"metric": "exact_match", "aggregation": "mean"}],
        }
        Path(folder, "starter.yaml").write_text(json.dumps(task), encoding="utf-8")
        model = f"model=stand-in,base_url={url}/chat/completions,num_concurrent=32"
        stats(url)
        usage = measure(
            *(peers / "bin" / "lm_eval", "run", "--model", "local-chat-completions"),
            *("--model_args", model, "--apply_chat_template"),
            *("--tasks", "starter", "--include_path", folder),
            env={"HF_HOME": folder, "HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1"},
        )
        assert stats(url)["requests"] == count
        return usage


def throughput(peers):
    print("\nAgainst an instant server, 32 at once")
    with stand_in(*INSTANT) as url:
        clients = {
            "ours": (lambda count: our_run(url, count), 12_000, ROUNDS),
            "bare": (lambda count: loop("bare", url, count, 32), 12_000, ROUNDS),
            "lm-eval": (lambda count: harness(peers, url, count), 8_000, 1),
            "litellm": (lambda count: loop("litellm", url, count, 32), 200, 1),
        }
        cpu, wall = {}, {}
        for name, (client, other, repeats) in clients.items():
            client(100)  # so that no client is timed compiling its bytecode
            rounds = [(client(2_000), client(other)) for _ in range(repeats)]
            # The difference between two sizes leaves start-up out.
            cpu[name] = median((b.cpu_s - a.cpu_s) / (other - 2_000) for a, b in rounds) * 1000
            wall[name] = median(a.wall_s for a, _ in rounds)
            print(f"  {name}: {cpu[name]:.2f} ms of CPU an item, 2,000 items in {wall[name]:.2f} s")
    goal("CPU an item over the bare loop's", cpu["ours"] / cpu["bare"], 4)
    goal("2,000 items over lm-evaluation-harness's time", wall["ours"] / wall["lm-eval"], 0.25)


def start_up(_peers):
    print("\nStart-up in the checkout, median of five")
    with tempfile.TemporaryDirectory() as cache:
        env = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "GYOMU_BENCH_CACHE": cache}

        def timed(*command):
            return median(measure(*command, env=env).wall_s for _ in range(5))

        first = measure(TASKS, "list", env=env).wall_s
        base = timed(sys.executable, "-c", "import litellm")
        times = {name: timed(TASKS, name) for name in ("--help", "list")}
    print(
        f"  import litellm {base:.2f} s, --help {times['--help']:.2f} s, list {times['list']:.2f} s"
    )
    print(f"  the first list after a task or a record changes: {first:.2f} s")
    for name, seconds in times.items():
        goal(f"tasks {name} over import litellm", seconds / base, 0.2)


def scale(_peers):
    print("\nScale")
    with stand_in(*INSTANT) as url:
        small, large = our_run(url, 10_000), our_run(url, 100_000)
    for count, usage in (("10,000", small), ("100,000", large)):
        print(f"  {count} items: {usage.wall_s:.1f} s, {usage.peak_mb:.0f} MB")
    goal("megabytes at 100,000 items", large.peak_mb, 300)
    goal("time an item at 100,000 over that at 10,000", large.wall_s / small.wall_s / 10, 1.2)


def main():
    every = (latency, beside_aiperf, throughput, start_up, scale, own, report, paper, day)
    parts = {each.__name__: each for each in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, default=Path(".bench"), help="their environment")
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    if not hasattr(os, "wait4"):
        sys.exit("The benchmark reads each child's CPU time with wait4: use Linux, macOS or WSL.")
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192 if most < 0 else min(8192, most), most))
    sys.stdout.reconfigure(line_buffering=True)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name, part in parts.items():
        if options.only in (None, name):
            part(options.peers)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
