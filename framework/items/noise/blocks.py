"""Neutral text that noise adds, by language.

It holds no name, date, amount, request or hint of a label, so it can never be part of an answer
or the target of a rewrite.
"""

from dataclasses import dataclass

from framework.items.noise.zones import JAPANESE


@dataclass(frozen=True, slots=True)
class Blocks:
    forwarding: tuple[str, ...]
    headers: tuple[str, ...]
    footers: tuple[str, ...]
    page: str
    passages: tuple[str, ...]


_JAPANESE = Blocks(
    forwarding=(
        "転送します。",
        "以下、転送します。",
        "お疲れさまです。下記を転送します。",
        "共有のため転送します。",
        "---------- 転送メッセージ ----------",
    ),
    headers=("社外秘", "取扱注意", "社内限り", "印刷プレビュー", "文書管理システムから出力"),
    footers=(
        "この文書には機密情報が含まれている場合があります。",
        "記載内容の無断転載を禁じます。",
        "この文書は電子データから出力されたものです。",
        "====================\n環境に配慮し、ペーパーレス化を進めています。",
        "--------------------\nウイルスチェック済み",
    ),
    page="（ページ {}）",
    passages=(
        "【社内掲示】大掃除は皆さまのご協力で無事に終わりました。",
        "【社内掲示】避難訓練では、全員が落ち着いて屋外へ移動できました。",
        "【社内報より】中庭の花壇では、季節の花が見ごろを迎えています。",
        "【社内報より】休憩室の水槽でメダカの稚魚が元気に育っています。",
        "【健康だより】こまめな水分補給と軽い体操は、疲れの予防に役立ちます。",
        "【健康だより】階段を使うだけでも、よい運動になるそうです。",
        "【防災メモ】非常口の場所は、廊下の案内図に載っています。",
        "【社内報より】川沿いの清掃活動は、晴天に恵まれました。",
        "【今月の標語】整理整頓は安全の基本。",
        "【社内報より】屋上の緑のカーテンが、窓を覆うほどに伸びました。",
        "【社内掲示】玄関の軒先に、ツバメが巣を作っています。",
        "【社内報より】写真同好会の作品がロビーに飾られています。",
    ),
)

_ENGLISH = Blocks(
    forwarding=("Forwarding this.", "---------- Forwarded message ----------"),
    headers=("Internal", "Confidential", "Print preview"),
    footers=("This message can contain confidential information.", "Scanned for viruses."),
    page="(new page)",
    passages=(
        "[Notice] The fire drill went smoothly.",
        "[Newsletter] The flowers in the courtyard are in bloom.",
        "[Newsletter] The photo club's pictures hang in the lobby.",
        "[Notice] The office clean-up is finished.",
    ),
)


def blocks_for(document: str) -> Blocks:
    return _JAPANESE if JAPANESE.search(document) else _ENGLISH
