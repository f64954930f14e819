import re

from generators._lib.bank import Bank, bank
from generators._lib.stream import Stream


def test_names_and_codes():
    stream = Stream("a")
    for drawn in (bank(stream) for _ in range(100)):
        assert re.fullmatch(".+(銀行|信用金庫|信用組合) .+支店", f"{drawn} {drawn.branch}")
        assert re.fullmatch(r"\d{4}-\d{3}", f"{drawn.code}-{drawn.branch_code}")
        assert Bank(drawn.name, "駅前支店").code == drawn.code
