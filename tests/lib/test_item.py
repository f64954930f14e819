import pytest

from generators._lib.item import categories, item, items
from generators._lib.money import Money
from generators._lib.stream import Stream
from generators._lib.wordlist import rows


@pytest.fixture(scope="module")
def everything():
    return {goods.name: goods for goods in items(Stream("all"), len(rows("goods")))}


def test_the_list_is_wide_and_no_name_belongs_to_two_goods(everything):
    assert len(everything) == len(rows("goods")) >= 300
    names = [name for goods in everything.values() for name in (goods.name, *goods.synonyms)]
    assert len(names) == len(set(names))
    assert sum(bool(goods.synonyms) for goods in everything.values()) > 0.8 * len(everything)
    assert sum(len(set(goods.variants)) >= 2 for goods in everything.values()) >= 150


def test_only_food_and_soft_drinks_take_the_reduced_rate(everything):
    assert {g.category for g in everything.values() if g.tax_rate == 8} == {"食品", "飲料"}
    rates = {"緑茶": 8, "幕の内弁当": 8, "缶ビール": 10, "紙コップ": 10, "国語辞典": 10}
    assert {name: everything[name].tax_rate for name in rates} == rates


def test_prices_are_round_money_within_the_range(everything):
    for _, name, _, low, high, _, _ in rows("goods"):
        price = everything[name].price
        assert type(price) is Money
        assert int(low) <= price <= int(high)
        assert price < 1000 or price % 10 == 0
        assert price < 10_000 or price % 100 == 0


def test_filters():
    stream = Stream("filters")
    assert {item(stream, "家具").category for _ in range(50)} == {"家具"}
    assert {item(stream, ["飲料", "酒類"]).category for _ in range(50)} == {"飲料", "酒類"}
    assert {g.category for g in items(stream, 10, ["飲料", "酒類"], tax_rate=10)} == {"酒類"}
    assert all(len(items(stream, 8, name)) == 8 for name in categories())


def test_written_is_the_name_unless_a_synonym_is_asked_for(everything):
    paper, stream = everything["コピー用紙"], Stream("written")
    assert {str(paper), f"{paper}", *(paper.written(stream) for _ in range(20))} == {"コピー用紙"}
    assert paper.written(stream, "synonym") == "PPC用紙"
    assert everything["牛乳"].written(stream, "synonym") == "牛乳"


def test_one_product_at_two_prices_is_equal():
    stream = Stream("books")
    books = [item(stream, "書籍") for _ in range(200)]
    assert len({(book.name, book.price) for book in books}) > len(set(books)) == 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((1, "野菜"), "there are 文具"),
        ((1, []), "list of names"),
        ((1, None, 5), "8 or 10"),
        ((1, "酒類", 8), "taxed at 8%"),
        ((11, "書籍"), "from the 10 that match"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        items(Stream("bad"), *arguments)
