import random

import pytest

from framework.archive.format import Record
from framework.reply import Reply
from framework.results.cuts import cut_counts_by_run


def served(count, shortest, longest, tokens_of, seed=0):
    """Prompts whose true token counts scatter around a third of their bytes."""
    rng = random.Random(seed)
    sizes = [rng.randint(shortest, longest) for _ in range(count)]
    usages = [{"prompt_tokens": tokens_of(round(size / rng.gauss(3, 0.1)))} for size in sizes]
    return [
        Record(at, "", size, None, Reply(0, 1, usage=usage))
        for at, (size, usage) in enumerate(zip(sizes, usages, strict=True))
    ]


def ollama(tokens):
    return 2050 if tokens > 4096 else tokens


@pytest.mark.parametrize("count", [3, 12, 400])
@pytest.mark.parametrize("sizes", [(100, 200), (800, 1000), (3000, 15000), (30000, 180000)])
def test_an_honest_server_is_never_flagged(count, sizes):
    for seed in range(25):
        assert cut_counts_by_run([served(count, *sizes, int, seed)]) == [set()]


@pytest.mark.parametrize("constant", [0, 1, 10, 100, 255, None])
def test_nor_is_a_mock_with_a_constant_small_count(constant):
    assert cut_counts_by_run([served(12, 300, 90000, lambda tokens: constant)]) == [set()]


@pytest.mark.parametrize("count,sizes", [(1, (60000, 90000)), (12, (14000, 20000))])
def test_every_prompt_cut(count, sizes):
    assert cut_counts_by_run([served(count, *sizes, ollama)]) == [{2050}]


@pytest.mark.parametrize("cut,mark", [(ollama, 2050), (lambda tokens: min(tokens, 4000), 4000)])
def test_many_prompts_on_both_sides_of_the_window(cut, mark):
    assert cut_counts_by_run([served(2000, 5000, 15000, cut)]) == [{mark}]


def test_a_single_cut_prompt_stays_flagged_until_the_window_is_raised():
    fitting, long = served(11, 7000, 11000, ollama), (1, 13500, 13500)
    runs = [fitting + served(*long, ollama), served(*long, ollama), served(*long, int)]
    assert cut_counts_by_run(runs) == [{2050}, {2050}, set()]
