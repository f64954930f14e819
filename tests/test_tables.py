import pytest

from framework.errors import InputError
from framework.tables import read_table

WANTED = "the columns document and answer"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("text,label\na;b;c,d", "row 1, has 'text', 'label'"),
        ("一覧,,\n\n本文,Answers,備考\na,b,c", "row 3, has '本文', 'Answers', '備考'"),
        ("作成,総務部\nDocument\tanser\na,b,c\td", "row 2, has 'Document', 'anser'"),
        ("あ" * 500 + ",1", f"row 1, has '{'あ' * 30}…', '1'"),
        ("\n", "there is no header row"),
    ],
)
def test_a_wrong_header_is_shown_beside_the_one_wanted(tmp_path, text, words):
    path = tmp_path / "own.csv"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as caught:
        read_table(path, lambda names: {"document", "answer"} <= set(names), WANTED)
    assert words in caught.value.problem
    assert WANTED in caught.value.fix
