from generators._lib.text import (
    Span,
    Text,
    becomes,
    free,
    is_whole,
    keep,
    plain,
    printed,
    rewritten,
    spans,
)

PROSE = Text(f"担当は{printed('山田')}です")


def test_text_compares_as_it_reads():
    assert PROSE == "担当は山田です"
    assert {"担当は山田です": 1}[PROSE] == 1


def test_what_is_printed_is_protected_whole():
    assert spans(printed(PROSE)) == [Span("担当は山田です", True)]


def test_freed_prose_keeps_its_values_protected():
    assert spans(printed(free(PROSE))) == [Span("担当は"), Span("山田", True), Span("です")]


def test_kept_text_and_numbers_cannot_be_freed():
    assert spans(printed(free(keep("税抜")))) == [Span("税抜", True)]
    assert spans(printed(free(12))) == [Span("12", True)]


def test_becomes():
    marked = f"{printed(becomes(PROSE, '[文]'))}。{becomes('様', '')}"
    assert (plain(marked), rewritten(marked)) == ("担当は山田です。様", "[文]。")
    assert spans(marked) == [Span("担当は山田です", True, "[文]"), Span("。"), Span("様", True, "")]


def test_a_cut_mark_shows():
    marked = becomes("山田", "[氏名]")
    assert [is_whole(each) for each in (marked, marked[:2], marked[2:])] == [True, False, False]
