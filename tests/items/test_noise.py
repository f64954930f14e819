import random
import re
from itertools import pairwise

import pytest

from framework.items.noise import add_noise, allowance, misread
from framework.items.noise.blocks import blocks_for
from generators._lib.stream import Stream
from generators._lib.table import csv_text, table
from generators._lib.text import becomes, plain, printed, rewritten, spans

PROSE = (
    "いつもお世話になっております。",
    "ロビーのエアコンの工事について、ご連絡いたします。",
    "ニュースレターとカタログを、メールでお送りしますので、どうぞご覧ください。",
    "Thank you for the PDF. ",
    *("件名：", "・", "、", "。", " ", "\u3000", "\n", "\n", "\n\n"),
)
MEANINGFUL = ("できません", "必要はない", "未満", "以上", "不要", "税抜", "AB-120", "△500", "〃")
VALUES = ("1,200円", "カトウ工業", "ニ", "2025/4/1", "a@example.com", "二行の\n住所", "")


def document(seed):
    chance = random.Random(seed)
    pieces = []
    for _ in range(chance.choice([1, 8, 30, 30, 400])):
        value = chance.choice(VALUES[: 5 if seed % 2 else None])
        others = (printed(value), printed(becomes(value, "[値]")), chance.choice(MEANINGFUL))
        pieces.append(chance.choice(PROSE if chance.random() < 0.7 else others))
    return f"本文{''.join(pieces)}".strip("\n")


def levels(marked, seed, protect=()):
    return add_noise(marked, range(4), Stream(str(seed)), tuple(protect))


def noisy(marked, level, protect=()):
    return [
        plain(*add_noise(marked, [level], Stream(str(seed)), tuple(protect))) for seed in range(60)
    ]


@pytest.fixture(scope="module")
def cases():
    return [levels(document(seed), seed) for seed in range(250)]


def test_protected_spans_survive_in_order(cases):
    for forms in cases:
        facts = [[span for span in spans(form) if span.protected] for form in forms]
        assert facts == [facts[0]] * 4


def test_numbers_signs_and_negations_survive_in_free_text(cases):
    for forms in cases:
        for word in MEANINGFUL:
            assert {plain(form).count(word) for form in forms} == {plain(forms[0]).count(word)}


def test_each_level_differs_and_adds_little(cases):
    for forms in cases:
        texts = list(map(plain, forms))
        assert all(below != above for below, above in pairwise(texts))
        assert max(map(len, texts)) - len(texts[0]) <= allowance(len(texts[0]))
        assert not re.search("[\ufdd0-\ufdef]", "".join(texts))


def test_many_short_lines_stay_within_the_allowance():
    text = "\n".join("あ" * 3000)
    assert max(map(len, noisy(text, 2)[:10])) - len(text) <= allowance(len(text))


def test_level_two_keeps_the_edits_of_level_one(cases):
    for forms in cases:
        typed, framed = (re.sub(r"[> \n]", "", plain(form)) for form in forms[1:3])
        assert typed in framed or "（ページ2）" in framed


def test_level_three_keeps_the_frame_of_level_two(cases):
    for forms in cases:
        assert forms[2].split("\n")[0] == forms[3].split("\n")[0]


def test_the_expected_text_carries_the_same_noise():
    marked = f"{PROSE[1]}\n{PROSE[2]}担当は{becomes('山田', '[氏名]')}です。"
    for seed in range(30):
        for form in levels(marked, seed):
            assert rewritten(form) == plain(form).replace("山田", "[氏名]")


def test_noise_adds_no_trailing_space():
    marked = f"{PROSE[1]}{printed('')}\n\n{PROSE[2]}\n件名：{printed('')}\n{PROSE[0]}"
    assert not any(re.search(r"[ \u3000]$", text, re.MULTILINE) for text in noisy(marked, 3))


def test_quoting_takes_the_whole_body_or_none():
    texts = noisy("\n\n".join(PROSE[:3]), 3)
    quoted = [text.split("\n\n")[1:-1] for text in texts if "\n> " in text]
    assert 15 < len(quoted) < 45
    for [body] in quoted:
        assert all(line.startswith(">") for line in body.split("\n"))


def test_long_lines_wrap_but_not_between_a_name_and_its_value():
    marked = f"{PROSE[2]}{PROSE[1]}お支払期限は{printed('4月1日')}です。" * 3
    for text in noisy(marked, 2):
        assert text.count("お支払期限は4月1日") == 3
        assert max(map(len, text.split("\n"))) < 65


def test_no_numeral_appears_beside_a_value():
    marked = f"ニー{printed('3')}ーニ、ニ{printed('4')}、ニですから、ごらんください。\n" * 5
    assert not any(re.search(r"[一二]\W?\d|\d\W?[一二]", text) for text in noisy(marked, 3))


def test_punctuation_joins_no_values():
    marked = f"数は{becomes('1', '一')}、{printed('200')}。宛先は{printed('a@b.example')}。です"
    assert not any(re.search("[，．]", text) for text in noisy(marked, 1))


def test_protect_shields_template_words():
    marked = "本日はカタログをお送りしますので、ごらんください。"
    assert not all("カタログ" in text for text in noisy(marked, 3))
    assert all("カタログ" in text for text in noisy(marked, 3, ["カタログ"]))


def test_noise_is_visible_on_an_ordinary_mail():
    marked = "\n".join(PROSE[:3])
    assert all(text.strip() != marked for text in noisy(marked, 1))
    for seed in range(30):
        slips = sum(
            a != b for a, b in zip(marked, misread(marked, Stream(str(seed)), ()), strict=True)
        )
        assert 1 <= slips <= 0.03 * len(marked)


ROWS = [["品名", "数", "備考"], *[["カタログ" * 12, n, "至急"] for n in range(60)]]
SPELT_OUT = "\n".join(["品名,数,メモ", *(",".join(map(printed, row)) for row in ROWS[1:])])


@pytest.mark.parametrize("records", [csv_text(ROWS).marked, SPELT_OUT], ids=["filter", "template"])
def test_csv_records_are_left_alone(records):
    for text in noisy(f"{PROSE[0]}\n{records}\n{PROSE[1]}", 3):
        assert f"\n{plain(records)}\n" in text


def test_display_rows_are_padded_but_never_wrapped():
    texts = noisy(table(ROWS).marked, 3)[:20]
    for text in texts:
        rows = [line.split("|")[1:-1] for line in text.split("\n") if "|" in line]
        assert [[cell.strip() for cell in row] for row in rows] == [list(map(str, r)) for r in ROWS]
    assert all("\u3000|" in text for text in texts)
    assert any("（ページ 2）" in text for text in texts)


def test_no_passage_parts_a_lead_in_from_its_block():
    for text in noisy(f"内訳は次のとおりです。\n\n{printed('付箋')}", 3):
        assert re.search(r"です[。．][>\s]+付箋", text)


@pytest.mark.parametrize("sample", ["あ", "a"])
def test_added_blocks_hold_no_candidate_or_request(sample):
    blocks = blocks_for(sample)
    added = "\n".join([*blocks.forwarding, *blocks.headers, *blocks.footers, *blocks.passages])
    assert not re.search(r"(?m)\d|ください|お願い|株式会社|[Pp]lease|@|[ \u3000]$", added)
    assert added.isascii() == sample.isascii()
