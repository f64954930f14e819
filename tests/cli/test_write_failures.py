import errno
from pathlib import Path


def test_a_failed_export_names_its_file_and_offers_no_resuming(bench, monkeypatch):
    def refuse(draft, target):
        raise OSError(errno.EACCES, "Permission denied", str(draft))

    monkeypatch.setattr(Path, "replace", refuse)
    (bench.root / "run").mkdir()
    said = bench("--dir run export --out out.csv", 1).err
    assert said.strip().endswith("/out.csv: Permission denied")


def test_a_failed_run_says_that_it_resumes(bench, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    bench.model("a")
    monkeypatch.setattr("framework.running.sender.RunWriter", refuse)
    assert "the same command sends only" in bench("run slip -n 1", 1).err
