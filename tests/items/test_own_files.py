"""Rows that name a file: texts, mails, PDFs and pictures."""

import base64
import json
import sys
import unicodedata
from email.message import EmailMessage
from io import BytesIO

import pytest
from PIL import Image

from framework.items.own.mail import read_mail
from framework.items.paper import scans
from tests.cli.bench import WRONG, solve
from tests.items.own_support import HEADER, reader, slip, slips_sent, write_csv

FILES = ["ファイル名", *HEADER[1:]]
TEXT = "①㈱髙橋様、伝票です。"


def folder(bench, files, header=FILES):
    write_csv(bench.root / "in/answers.csv", [header, *([name, "0001", 2] for name in files)])
    for name, data in files.items():
        if data is not None:
            (bench.root / "in" / name).write_bytes(data)


def picture(form, pages=1, size=(200, 100), mode="L", **options):
    first, *others = (Image.new(mode, size, 200 - at) for at in range(pages))
    more = {"save_all": True, "append_images": others} if others else {}
    first.save(data := BytesIO(), form, **more, **options)
    return data.getvalue()


def pictures_of(call):
    urls = (part["image_url"]["url"] for part in call.prompt if part["type"] == "image_url")
    return [Image.open(BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]


@pytest.mark.parametrize("header", [FILES, ["文書", *HEADER[1:]]])
def test_a_cell_that_names_a_file_gives_its_text(bench, header):
    reader(bench)
    folder(bench, {"a.txt": f"{slip(1)[0]}\r\n".encode("cp932")}, header)
    row = bench("run slip --data in --json").row
    assert (row["correct"], row["data"], slips_sent(bench)) == (1, "in/answers.csv", slip(1)[:1])
    folder(bench, {"a.txt": None, "b.txt": None}, header)
    assert "row 3" in bench("run slip --data in", 2).err


@pytest.mark.parametrize(
    "typed", ["４月\\デンピョウ.TXT", "4月/デンピョウ", "./4月/デンピョウ.txt"]
)
def test_a_name_is_found_as_people_type_it(bench, typed):
    reader(bench)
    folder(bench, {typed: None})
    (bench.root / "in/4月").mkdir()
    path = bench.root / "in/4月" / unicodedata.normalize("NFD", "デンピョウ.txt")
    path.write_text(slip(1)[0], encoding="utf-8")
    assert bench("run slip --data in --json").row["correct"] == 1


def test_a_sheet_cannot_name_a_file_outside_its_folder(bench):
    reader(bench)
    folder(bench, {"../other.txt": b"x", "link.txt": None})
    (bench.root / "in/link.txt").symlink_to(bench.root / "other.txt")
    assert bench("run slip --data in", 2).err.count("outside the sheet's folder") == 2


def test_a_folder_needs_one_sheet_named_answers(bench):
    reader(bench)
    write_csv(bench.root / "in/台帳.csv", [HEADER, slip(1)])
    assert "台帳.csv" in bench("run slip --data in", 2).err
    for name in ("answers.csv", "Answers.jsonl"):
        (bench.root / "in" / name).touch()
    assert "Keep one" in bench("run slip --data in", 2).err


def mail(body, charset, subject=b"x"):
    head = b"From: a@example.com\r\nSubject: %s\r\nContent-Type: text/plain; charset=%s\r\n\r\n"
    return head % (subject, charset.encode()) + body


@pytest.mark.parametrize(
    "charset,data",
    [
        ("UTF-8", TEXT.encode()),
        ("Shift_JIS", TEXT.encode("cp932")),
        ("Windows-31J", TEXT.encode("cp932")),
        ("ISO-2022-JP", b"\x1b$B-!-j|b" + TEXT[3:].encode("iso2022_jp")[3:]),
    ],
)
def test_a_mail_in_each_encoding_has_the_characters_of_windows(charset, data):
    word = b"=?%s?B?%s?=" % (charset.encode(), base64.b64encode(data))
    found = read_mail(mail(data, charset, b"Re: " + word + b"\r\n " + word))
    assert found == (f"差出人：a@example.com\n件名：Re: {TEXT * 2}", TEXT, False)


def test_an_html_mail_is_sent_as_its_text_and_attachments_are_named(bench):
    reader(bench)
    message = EmailMessage()
    message["Subject"] = "注文"
    html = f"<style>p {{}}</style><p>{slip(1)[0]}<br>A &amp; B</p><table><tr><td>1<td>2</table>"
    message.set_content(html, "html")
    message.add_attachment(b"%PDF", "application", "pdf", filename="a.pdf")
    folder(bench, {"a.eml": bytes(message)})
    assert "row 2: the mail's attachments are not sent" in bench("run slip --data in").err
    assert slips_sent(bench) == [f"件名：注文\n\n{slip(1)[0]}\nA & B\n1\t2"]


def locked_pdf():
    lock = b"<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
    return picture("PDF").replace(b"trailer\n<<", b"trailer\n<</ID[(a)(a)]/Encrypt" + lock)


def test_each_file_that_cannot_be_sent_is_refused_by_name(bench, monkeypatch):
    reader(bench)
    monkeypatch.setattr("framework.limits.PIXELS", 100_000)
    monkeypatch.setattr("framework.limits.DOCUMENT_BYTES", 500_000)
    tiff = picture("TIFF", 3)
    bad = {
        "cut.pdf": (picture("PDF")[:-300], "damaged"),
        "junk.pdf": (b"%PDF-1.4 junk %%EOF", "damaged"),
        "locked.pdf": (locked_pdf(), "encrypted"),
        "long.pdf": (picture("PDF", 101, (9, 9)), "101 pages"),
        "cut.png": (picture("PNG")[:-30], "damaged"),
        "cut.jpg": (picture("JPEG")[:-30], "damaged"),
        "cut.tif": (tiff[: len(tiff) // 2], "damaged"),
        "wide.png": (picture("PNG", size=(1000, 1000)), "pixels"),
        "empty.png": (b"", "damaged"),
        "big.txt": (b"x" * 500_001, "larger than"),
        "empty.txt": (b"", "no document text"),
        "a.docx": (b"PK", "only .txt"),
        "none.eml": (b"hello", "no mail"),
        "bad.eml": (mail(b"\xff\xfe", "UTF-8"), "encoding"),
        "cut.eml": (
            b"Content-Transfer-Encoding: base64\r\n" + mail(b"44GC4", "UTF-8"),
            "cut short",
        ),
        "gone.pdf": (None, "no such file"),
    }
    folder(bench, {name: data for name, (data, _) in bad.items()})
    lines = bench("run slip --data in", 2).err.splitlines()[1:]
    for line, (name, (_, cause)) in zip(lines, bad.items(), strict=True):
        assert name in line and cause in line
    assert bench.server.count == 0 and not (bench.root / "runs").exists()


def seen(tmp_path, data):
    (path := tmp_path / "page").write_bytes(data)
    return [Image.open(BytesIO(each.data)) for each in scans.pictures(scans.inspect(path))]


def test_pages_are_sent_as_a_viewer_shows_them(tmp_path):
    fax = picture("TIFF", 2, mode="1", dpi=(204, 102), compression="group4")
    assert [each.size for each in seen(tmp_path, fax)] == [(200, 200)] * 2
    (turned := Image.Exif())[274] = 6
    assert seen(tmp_path, picture("JPEG", exif=turned))[0].size == (100, 200)
    assert seen(tmp_path, picture("TIFF", exif=turned))[0].size == (100, 200)
    assert seen(tmp_path, picture("PNG", mode="RGBA"))[0].getpixel((0, 0)) == (255, 255, 255)
    assert seen(tmp_path, picture("JPEG", mode="CMYK"))[0].mode == "RGB"
    assert seen(tmp_path, picture("PNG", mode="I;16"))[0].getpixel((0, 0)) < 2
    assert seen(tmp_path, picture("TIFF", mode="I;16B"))[0].mode == "L"
    assert seen(tmp_path, picture("PNG", size=(6000, 6000)))[0].size == (3000, 3000)
    assert [each.width for each in seen(tmp_path, picture("PDF", 2, resolution=100))] == [400] * 2


def test_one_sheet_may_mix_texts_and_pages(bench):
    bench.model("a")
    bench.server.respond = lambda call: json.dumps({"number": "0001", "quantity": 2})
    files = {"a.txt": b"text", "b.tif": picture("TIFF", 3), "c.jpg": picture("PNG")}
    folder(bench, files | {"copy.tif": files["b.tif"]})
    row = bench("run slip --data in --json").row
    assert (row["trials_correct"], row["left_out"]["duplicates"]) == (3, 1)
    text, *paged = bench.server.requests
    assert (text.prompt, [len(pictures_of(each)) for each in paged]) == ("text", [3, 1])
    folder(bench, {"b.tif": None, "a.txt": None, "c.jpg": picture("PNG", size=(9, 9))})
    assert (bench("run slip --data in --json").row["correct"], bench.server.count) == (3, 4)


def test_a_command_gets_the_file_itself_and_ocr_its_pages_inside_the_private_folder(bench):
    folder(bench, {"正解は2.tif": (data := picture("TIFF", 2))})
    code = "import json, os; [p] = json.loads(input())['files']; print(p, os.path.getsize(p))"
    bench.model("script", command=[sys.executable, "-c", code])
    bench.model("ocr", ocr=[sys.executable, "-c", "import sys; print(sys.argv[1])", "{file}"])
    bench.server.respond = lambda call: WRONG
    bench("run slip --data in")
    read, given = bench("export --private --json").rows
    private = str(bench.root / "runs/private")
    assert given["reply"].startswith(private) and given["reply"].endswith(f".tif {len(data)}\n")
    assert [each.startswith(private) for each in read["ocr"].split()] == [True, True]
    assert "正解" not in given["reply"] + read["ocr"]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["text", "print", "scan", "fax", "photo"])
def test_what_render_writes_runs_unchanged(bench, paper):
    bench.edit_task("Reply with JSON.", "To {{ desk }}.", "  draw:", "  draw:\n    desk: sales")
    bench.model("a")
    bench(f"render slip -n 2 --paper {paper} --out in")
    first = json.loads((bench.root / "in/answers.jsonl").read_text("utf-8").split("\n")[0])
    bench.server.respond = lambda call: json.dumps(first["answer"])
    row = bench("run slip --data in --json").row
    assert (row["sent"], row["correct"]) == (2, 1)
    assert isinstance(bench.server.requests[0].prompt, str) == (paper == "text")


@pytest.mark.slow
def test_the_text_layer_is_another_result_and_a_scan_has_none(bench):
    bench.model("a")
    bench.server.respond = lambda call: (
        json.dumps(solve(call.prompt)) if isinstance(call.prompt, str) else WRONG
    )
    bench("render slip -n 2 --out in")
    for option in ("", "--pdf-text"):
        bench(f"run slip --data in {option}")
    found = {n["data"]: n["correct"] for n in bench("export --summary --private --json").rows}
    assert found == {"in/answers.jsonl": 0, "in/answers.jsonl#pdf-text": 2}
    (bench.root / "in/slip-0001.pdf").write_bytes(picture("PDF"))
    assert "slip-0001.pdf: the PDF has no text" in bench("run slip --data in --pdf-text", 2).err
    bench("report --private")
    page = (bench.root / "portal/tasks/slip.html").read_text("utf-8")
    assert page.count("data:image/jpeg") == 2 and "slip-0000.pdf" in page


def test_a_mail_in_pieces_is_read_whole():
    message = EmailMessage()
    message["Subject"] = "注文"
    message.set_content("PO-104 \n82", params={"format": "flowed", "delsp": "yes"})
    message.add_attachment(picture("PNG"), "image", "png", disposition="inline")
    message.add_attachment("合計は1200円", disposition="inline")
    assert read_mail(bytes(message)).body == "PO-10482\n\n合計は1200円"


def test_among_paths_a_name_that_leads_nowhere_is_not_sent(bench):
    reader(bench)
    folder(bench, {"a.txt": b"a", "b.txt": b"b", "c.msg": None, "0013": None}, HEADER)
    assert "row 4, row 5: the document is the name of a file" in bench("run slip --data in", 2).err


@pytest.mark.parametrize("sees,verdict", [(True, "fails"), (False, "aside")])
def test_an_evaluation_checks_sight_after_a_run_took_every_page(bench, monkeypatch, sees, verdict):
    monkeypatch.setattr("framework.targets.sight.secrets.randbelow", lambda limit: 7)
    bench.model("a")
    bench.server.respond = lambda call: "OK 10007" if sees else "OK"
    folder(bench, {"a.txt": b"a"} | {f"{at}.png": picture("PNG", size=(9, at)) for at in (7, 8, 9)})
    assert "tasks evaluate" in bench("run slip --data in").out
    for _ in range(2):
        row = bench("evaluate slip --data in --json").row
        assert row["verdict"] == verdict and "does not check" not in str(row["notes"])
    bench.server.respond = lambda call: '10007 {"number": "0001", "quantity": 2}'
    assert bench("evaluate slip --data in --json").row["trials_correct"] == (0 if sees else 4)
