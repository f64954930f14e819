import json

import pytest
from jsonschema import Draft7Validator

from framework.errors import InputError
from framework.spec.office import read_office
from framework.spec.workspace import Workspace
from framework.spec.yamlfile import read_yaml

JOB = "jobs:\n  - task: slip\n    per_day: 1500\n    deadline: 600\n"


def read(bench, text):
    bench.model("m")
    (bench.root / "office.yaml").write_text(text, encoding="utf-8")
    return read_office(bench.root / "office.yaml", Workspace(bench.root))


def test_a_job_s_rate_and_costs_come_from_it_and_the_defaults(bench):
    more = "    peak: 3\n    minutes_to_do: 9\ncosts: {server_month: 5, minutes_to_do: 1}"
    office = read(bench, JOB + more)
    [job] = office.jobs
    assert job.per_s * 3600 == pytest.approx(562.5)
    assert (job.target, job.minutes_to_do, job.minutes_to_correct) == (0.95, 9, None)
    assert (office.server_month, office.staff_hour, office.days) == ({"m": 5}, None, 20)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (JOB.replace("slip", "slp"), 2, "Did you mean 'slip'"),
        (JOB.replace("1500", "1,500"), 3, "half-width digits"),
        (JOB.replace("600", "１０分"), 4, "half-width digits"),
        (JOB.replace("1500", "0"), 3, "The documents of a working day"),
        (JOB.replace("deadline", "dedline"), 4, "Did you mean 'deadline'"),
        (JOB + "    target: 99", 5, "a share such as 0.99"),
        (JOB + "    data: a.csv\n    paper: fax", 6, "go as they are"),
        (JOB + "costs:\n  server_month: {n: 5}", 6, "unknown model 'n'"),
        ("hours: 8\njobs: []", 2, "from 1 to 30"),
    ],
)
def test_an_error_names_its_line_and_cause(bench, text, line, said):
    with pytest.raises(InputError, match=said) as caught:
        read(bench, text)
    assert caught.value.place.line == line


@pytest.mark.parametrize(
    ("more", "options", "said"),
    [
        ("    variant: short", "", "office.yaml:2: slip has no variant"),
        ("    data: nope", "", "office.yaml:2: nope"),
        ("", "--scale 1 --duration 1", "no document arrives in 1 s"),
        ("", "--scale 0", "--scale takes numbers above 0"),
        ("", "--scale nan", "--scale takes numbers above 0"),
        ("", "--duration 0", "--duration takes seconds"),
        ("", "--scale 0.001", "the rarest job needs 1,067 hours"),
        ("", "--scale 1000000 --duration 60", "the limit is 1,000,000"),
    ],
)
def test_load_refuses_before_it_sends(bench, more, options, said):
    read(bench, JOB + more)
    assert said in bench(f"load office.yaml {options}", 2).err
    assert bench.server.count == 0


def test_init_writes_an_office_that_works_with_its_costs_uncommented(bench):
    bench.use_bundled("invoice-json-ja")
    bench("init")
    path = bench.root / "office.yaml"
    head, _, costs = path.read_text(encoding="utf-8").partition("# costs:")
    path.write_text(head + "costs:" + costs.replace("\n# ", "\n"), encoding="utf-8")
    schema = bench.root / head.partition("$schema=")[2].split()[0]
    Draft7Validator(json.loads(schema.read_bytes())).validate(read_yaml(path).data)
    assert read_office(path, Workspace(bench.root)).staff_hour == 3000
    assert "2,400 s (40 min) at scale 1" in bench("load office.yaml --dry-run").out
