import re

import pytest
from faker.providers.person.ja_JP import Provider

from generators._lib.person import Person, people, person
from generators._lib.pin_names import add_names
from generators._lib.stream import Stream
from generators._lib.wordlist import rows

SAMPLE = Person("井上", "イノウエ", "inoue", "京子", "キョウコ", "kyoko", "female")


def test_readings_and_styles():
    stream = Stream("a")
    assert (str(SAMPLE), SAMPLE.kana) == ("井上京子", "イノウエキョウコ")
    assert (SAMPLE.family_hiragana, SAMPLE.given_hiragana) == ("いのうえ", "きょうこ")
    assert SAMPLE.written(stream, "hiragana") == "いのうえきょうこ"
    assert SAMPLE.written(stream, "romaji") == "Kyoko Inoue"
    written = {SAMPLE.written(stream) for _ in range(100)}
    assert written == {"井上京子", "井上 京子", "井上\u3000京子"}
    with pytest.raises(ValueError, match="no style 'bold'"):
        SAMPLE.written(stream, "bold")


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("surnames", 300),
        ("given_male", 150),
        ("given_female", 150),
    ],
)
def test_pools_are_well_formed(name, least):
    pool = rows(name)
    assert len({row[0] for row in pool}) == len(pool) >= least
    assert all(re.fullmatch("[ァ-ヶ]+ [a-z]+", f"{row[1]} {row[2]}") for row in pool)


def test_the_script_appends_only_new_names_and_moves_no_line(tmp_path):
    path = tmp_path / "surnames.txt"
    path.write_text("# names\n林 ハヤシ hayashi noun\n", encoding="utf-8")
    names = [("轟", "トドロキ", "Todoroki"), ("林", "リン", "Rin")]
    assert (add_names(path, names), add_names(path, names)) == (["轟 トドロキ todoroki"], [])
    assert path.read_text("utf-8") == "# names\n林 ハヤシ hayashi noun\n轟 トドロキ todoroki\n"
    assert len(add_names(path, Provider.last_name_pairs)) >= 40


def test_arguments_narrow_the_draw():
    stream = Stream("b")
    drawn = person(stream, family="井上", gender="female")
    assert (drawn.family_kana, drawn.family_romaji, drawn.gender) == ("イノウエ", "inoue", "female")
    assert drawn.given in {row[0] for row in rows("given_female")}
    nouns = {person(stream, noun_like=True).family for _ in range(500)}
    assert set("森泉東林原岡南関港") <= nouns
    assert nouns.isdisjoint(person(stream, noun_like=False).family for _ in range(500))


def test_famous_names_are_drawn_again():
    stream = Stream("c")
    given = {person(stream, family="大谷", gender="male").given for _ in range(4000)}
    assert {row[0] for row in rows("given_male")} - given == {"翔平"}


def test_people_share_no_surname_or_reading():
    group = people(Stream("d"), 300)
    assert len({one.family for one in group}) == len({one.family_kana for one in group}) == 300


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"family": "Smith"}, "no surname 'Smith'"),
        ({"family": "佐藤", "noun_like": True}, "with noun_like=True"),
        ({"gender": "m"}, "'male' or 'female'"),
        ({"noun_like": "yes"}, "true or false"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        person(Stream("e"), **arguments)


def test_too_many_people():
    with pytest.raises(ValueError, match="got 100"):
        people(Stream("f"), 100, noun_like=True)
