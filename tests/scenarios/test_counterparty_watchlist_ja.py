import re
import unicodedata
from functools import cache

from generators._lib.numerals import katakana
from tests.scenarios.items import items

FOLD = str.maketrans(
    "澤濱瀨櫻瀧龍淺稻穗螢遙龜廣榮豐寶壽惠氣鐵藥學裝藝纖畫發實會屬曉ァィゥェォャュョッ-",
    "沢浜瀬桜滝竜浅稲穂蛍遥亀広栄豊宝寿恵気鉄薬学装芸繊画発実会属暁アイウエオヤユヨツー",
)
FORMS = {"株式会社": ("株", "カ"), "有限会社": ("有", "ユ"), "合同会社": ("同", "ド")}
ROW = re.compile(r"^\W*(W\d\d)[ |\t]+(\S+)[ |\t]+(\S+).*$", re.M)
CUSTOMER = "得意先|売上の約半分|大口の注文|納入実績|販売が中心|請け負った|下請け|売掛先"


@cache
def sample():
    return items("counterparty-watchlist-ja", 120)


def folded(text):
    text = unicodedata.normalize("NFKC", text)
    for form, (short, kana) in FORMS.items():
        text = re.sub(rf"\({short}\)|\({kana}(?=\()|(?<![^\s:]){kana}\)", form, text)
    return katakana(text).translate(FOLD)


def listed_in(text, document):
    """The ids of the rows whose name stands in the text, in kanji or by its reading."""
    text, found = folded(text), []
    for number, name, reading in ROW.findall(document):
        name = folded(name)
        base = re.sub("|".join(FORMS), "", name)
        if name in text or name.replace(base, folded(reading)) in text:
            found.append(number)
    return found


def split(document):
    """The application's sentences about the applicant, and those about its customers."""
    sentences = re.split(r"(?<!ため、仕入先を増やしたいとのことです)。|\n", ROW.sub("", document))
    customers = [each for each in sentences if re.search(CUSTOMER, each)]
    return "\n".join(each for each in sentences if each not in customers), "\n".join(customers)


def test_a_worked_case():
    rows = "W01\t霞沢商事(株)\tカスミサワショウジ\nW02\t(株)霞沢商事\tカスミサワショウジ"
    assert listed_in("申込企業：ｶ)ｶｽﾐｻﾜｼﾖｳｼﾞ", rows) == ["W02"]
    assert listed_in("申込企業：霞澤商事㈱", rows) == ["W01"]
    assert listed_in("申込企業：有限会社かすみさわしょうじ", rows) == []


def test_only_the_answer_matches_a_name_of_the_applicant():
    for item in sample():
        applicant, _ = split(item.document)
        assert (listed_in(applicant, item.document) or ["該当なし"]) == [item.answer]


def test_listed_customer_is_true_to_the_text():
    for item in sample():
        _, customers = split(item.document)
        assert item.tags["listed_customer"] == bool(listed_in(customers, item.document))


def test_a_third_are_not_listed_and_every_trap_occurs_among_them():
    clear = [item for item in sample() if item.answer == "該当なし"]
    assert len(clear) == 40
    for trap in ("disguised_name", "lookalike_firm", "listed_customer"):
        assert {item.tags[trap] for item in clear} == {True, False}
