from generators._lib.service import service
from generators._lib.stream import Stream
from generators._lib.wordlist import rows


def test_every_service_has_duties_and_a_round_price_in_its_range():
    stream = Stream("services")
    drawn = [service(stream) for _ in range(1000)]
    assert len(set(drawn)) == len(rows("services")) >= 40
    for work in drawn:
        assert str(work) == work.written(stream) == work.name
        assert work.name.endswith("業務")
        assert len(set(work.tasks)) >= 3
        assert work.price_range[0] <= work.price <= work.price_range[1]
        assert work.price % 5000 == 0
    assert {w.deliverable for w in drawn if w.name == "清掃業務"} == {"清掃作業報告書"}
