import shutil

from tests.cli.bench import gets, right


def written(bench, options=""):
    bench(f"catalog {options}")
    return (bench.root / "catalog.md").read_bytes().decode()


def test_the_catalog_shows_states_intervals_and_capacity(bench):
    bench.models(a=right, b=gets(6))
    bench("pilot slip")
    bench("sweep -m a --concurrency 1,2 --items 4")
    text = written(bench)
    assert "| adopted | a 12/12 (75.8-100%)<br>b 6/12 (25.4-74.6%) | a: at least 2 (" in text
    assert "| adopted | 1 |" in text
    bench.edit_task("お世話", "御世話")
    assert "| implemented | a: stale<br>b: stale |  |" in written(bench)


def test_the_same_records_give_the_same_bytes_anywhere(bench, tmp_path):
    bench.models(a=gets(2), b=gets(1))
    bench("pilot slip")
    task_file, text = bench.task.file.path.read_bytes(), written(bench)
    copy = shutil.copytree(bench.root, tmp_path / "copy", copy_function=shutil.copyfile)
    bench("run slip -n 3")
    assert written(bench) == text
    (copy / "catalog.md").unlink()
    bench(f"catalog --dir '{copy}'")
    assert (copy / "catalog.md").read_bytes().decode() == text
    assert "rejected (floor)" in text
    assert bench.task.file.path.read_bytes() == task_file


def test_check_writes_nothing(bench):
    bench("catalog --check", 1)
    text = written(bench)
    bench("catalog --check")
    bench.model("a", gets(3))
    bench("pilot slip")
    assert "out of date" in bench("catalog --check", 1).err
    assert (bench.root / "catalog.md").read_bytes().decode() == text


def test_markup_stays_text(bench):
    bench.edit_task("title: 伝票の読み取り", 'title: "<img src=x> | [a](b)\\n# *c*\\e"')
    bench.model("a", gets(3), about="<script>`x`")
    bench("pilot slip")
    text = written(bench)
    assert r"| &lt;img src=x&gt; \| \[a\](b) # \*c\*\\x1b |" in text
    assert r"&lt;script&gt;\`x\`" in text
