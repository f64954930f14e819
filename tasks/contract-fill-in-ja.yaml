# yaml-language-server: $schema=../schemas/task.schema.json
id: contract-fill-in-ja
title: 契約書ひな形への差し込み
title_en: Filling in a contract template
about:
  ja: 契約書のひな形の【…】欄に、データシートの値をそのまま差し込みます。データのない欄と条文は変えません。
  en: Put the values of a data sheet into the slots of a contract template, verbatim. Slots without data and the clauses must stay as they are.
family: rewriting
use: reference
input: medium
output: same-length
difficulty: The sheet may list the parties in reverse, date slots have similar names, and a slot without data has a tempting near match. Every clause must be copied exactly.
seed: 305
noise: 0

traps:
  parties_reversed:
    ja: データシートでは乙が甲より先に書かれている
    en: The data sheet gives the second party before the first
  similar_slots:
    ja: 契約日・開始日・終了日のような似た名前の欄が繰り返し出てくる
    en: Blanks with similar names recur, such as the signing, start and end dates
  tempting_entries:
    ja: データのない欄があり、紛らわしい別の項目がデータシートにある
    en: One blank has no data, and the sheet has a tempting entry for something else

generator:
  banks: {bank: banks/contract-fill-in-ja.yaml, rewriting: phrases/rewriting.yaml}
  draw:
    layout: "{{ deal(['outsourcing', 'secrecy', 'lease']) }}"
    sheet_style: "{{ deal(['list', 'table', 'tabs']) }}"
    reversed: "{{ deal([true, true, false]) }}"
    similar: "{{ deal([true, true, false]) }}"
    tempting: "{{ deal([true, true, false]) }}"
    kind: "{{ bank.kinds[layout] }}"
    work: "{{ service() }}"
    purpose: "{{ pick(bank.purposes | list) }}"
    pair: "{{ companies(2) }}"
    firms:
      when: "{{ layout }}"
      cases:
        outsourcing: ["{{ pair[0] }}", "{{ pair[1].replace(trade=bank.contractors.get(work.name, 'サービス')) }}"]
        secrecy: ["{{ pair[0].replace(trade=pick(['工業', '電機', '精機', '化学', '食品'])) }}", "{{ pair[1].replace(trade=bank.purposes[purpose]) }}"]
        lease: ["{{ pair[0].replace(trade=pick(['不動産', '興産', '開発'])) }}", "{{ pair[1] }}"]
    heads: "{{ people(4) }}"
    seats:
      - "{{ address(prefecture=pick(bank.courts), building=pick(['office', false])) }}"
      - "{{ address(building=pick(['office', false])) }}"
    signed: "{{ date('2024-04-01', '2026-02-27', weekday=true) }}"
    start: "{{ signed.add_months(1).month_start }}"
    years: "{{ integer(1, 3) }}"
    date_style: "{{ pick(['kanji', 'wareki', 'wide']) }}"
    money_style: "{{ pick(['yen', 'yen', 'wide', 'man']) }}"
    rent: "{{ money(150000, 900000, 10000) }}"
    parties:
      repeat: [甲, 乙]
      draw:
        entries:
          - ["{{ loop.value }}名称", "{{ firms[loop.index0] }}"]
          - ["{{ loop.value }}住所", "{{ seats[loop.index0] | written(['canonical', 'chome', 'mixed']) }}"]
          - ["{{ loop.value }}代表者", "{{ '代表社員' if firms[loop.index0].form == '合同会社' else '代表取締役' }} {{ heads[loop.index0] | written }}"]
          - ["{{ loop.value }}担当者", "{{ title(2, 6) }} {{ heads[loop.index0 + 2] | written }}"]
    terms:
      契約日: "{{ signed | written(date_style) }}"
      開始日: "{{ start | written(date_style) }}"
      終了日: "{{ start.period_end(12 * years) | written(date_style) }}"
      契約期間: "{{ years }}年間"
      予告期間: "{{ pick(['30日', '60日', '2か月', '3か月']) }}"
      業務名: "{{ work.name }}"
      成果物: "{{ work.deliverable }}"
      委託料: "{{ work.price | written(money_style) }}"
      支払期日: "{{ pick(['翌月末日', '翌月20日', '翌月25日']) }}"
      検討事項: "{{ purpose }}"
      存続期間: "{{ pick([2, 3, 5]) }}年間"
      物件所在地: "{{ address(prefecture=seats[0].prefecture, building='office') }}"
      賃料: "{{ rent | written(money_style) }}"
      敷金: "{{ (rent * integer(3, 6)) | written(money_style) }}"
      管轄裁判所: "{{ bank.courts[seats[0].prefecture] }}地方裁判所"
    facts: "{{ (parties[::-1] if reversed else parties) | map(attribute='entries') | flatten + terms | items | list }}"
    missing: "{{ sample(kind.may_lack, integer(1, 2)) if tempting else [] }}"
    # A slot with data becomes its value; one without is printed and stays.
    slots:
      repeat: "{{ facts }}"
      draw:
        key: "{{ loop.value[0] }}"
        text: "{{ '【' ~ key ~ '】' if key in missing else ('【' ~ key ~ '】') | becomes(loop.value[1]) }}"
    slot: "{{ dict(zip(slots | map(attribute='key'), slots | map(attribute='text'))) }}"
    clauses: "{{ kind.clauses + [bank.period[similar]] + sample(bank.general, 7) + bank.closing }}"
    template: "{{ kind.frame }}"
    # The sheet holds what the template asks for, less what is missing, plus its near matches.
    entries:
      repeat: "{{ facts }}"
      draw:
        row: >-
          {{ [bank.near[loop.value[0]].name, bank.near[loop.value[0]].value | fill] if loop.value[0] in missing
             else loop.value if '【' ~ loop.value[0] ~ '】' in template else none }}
    sheet: "{{ entries | map(attribute='row') | select | list }}"
  tags:
    layout: "{{ layout }}"
    parties_reversed: "{{ reversed }}"
    similar_slots: "{{ similar }}"
    tempting_entries: "{{ tempting }}"
  document: "{{ template | free }}"

prompt:
  system: |
    <文書> は契約書のひな形です。ひな形の【…】の欄に、<データシート> の値を差し込んでください。

    - 【 】の中と項目名が完全に同じ項目があれば、その欄を【 】ごと、その値に置き換えます。同じ欄が何度出てきても、すべて置き換えます。
    - 値は、全角・半角や途中の空白も含めて、データシートのとおりに写します。前後に空白は足しません。
    - 同じ名前の項目がない【…】は、似た項目から推測せず、【 】ごとそのまま残します。
    - ひな形に欄のない項目は使いません。データシートは出力に含めません。
    {{ rewriting.rules }}
  user: |
    <データシート>
    {% if sheet_style == 'list' %}
    {% for name, value in sheet %}
    {{ name }}：{{ value }}
    {% endfor %}
    {% else %}
    {{ ([['項目名', '値']] + sheet) | table('markdown' if sheet_style == 'table' else 'tab') }}
    {% endif %}
    </データシート>

    <文書>
    {{ document }}
    </文書>

scoring: text
