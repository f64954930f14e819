# yaml-language-server: $schema=../schemas/task.schema.json
id: new-task
title: 見積金額の伏せ字
family: rewriting
use: decision        # decision: handed to a model as it stands; reference: work for code
input: short         # short: to 1,000 characters; medium: to 5,000; long: 10,000 or more
output: same-length
difficulty: Amounts are written in several ways, and other numbers must stay.
seed: 1
noise: 0             # 1 hand-typed, 2 forwarded, 3 lookalike letters

generator:
  draw:
    vendor: "{{ company() | written }}"
    goods: "{{ item() }}"
    count: "{{ quantity(2, 40) }}"
    due: "{{ date(weekday=true) | written }}"
    # There is no `answer`: it is the document with each `becomes` applied.
    price: "{{ goods.price | written | becomes('[金額]') }}"
    total: "{{ (goods.price * count) | written | becomes('[金額]') }}"
  document:
    choose:
      - |
        {{ vendor }}から{{ goods.name }}の見積が届きました。
        単価は{{ price }}、{{ count }}{{ goods.unit }}で{{ total }}です。納期は{{ due }}とのことです。
      - |
        見積先：{{ vendor }}
        品名：{{ goods.name }}　{{ count }}{{ goods.unit }}
        合計：{{ total }}（単価 {{ price }}）
        納期：{{ due }}
      - "{{ due }}納品の{{ goods.name }}{{ count }}{{ goods.unit }}は、{{ vendor }}に{{ total }}で発注します。"

# Mark where the text begins and ends, and say that all else stays.
prompt:
  system: |
    <本文>と</本文>の間にある金額を、「円」「¥」や末尾の「-」も含めて[金額]に置き換えてください。
    ほかは誤字や引用記号、見出しも含めて1字も変えず、タグを付けずに本文だけを返してください。
  user: |
    <本文>
    {{ document }}
    </本文>

scoring: text
