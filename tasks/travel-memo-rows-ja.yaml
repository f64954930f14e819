# yaml-language-server: $schema=../schemas/task.schema.json
id: travel-memo-rows-ja
title: 出張メモの精算明細化
title_en: Expense rows from a travel memo
about:
  ja: 出張のメモから、本人が立て替えた交通費と宿泊費だけを拾い、精算の明細にします。
  en: From notes on a business trip, list the fares and lodging that the traveller paid for.
family: conversion
use: decision
input: short
output: json-medium
difficulty: >-
  Legs that the company or the client paid for and fares that were only considered carry amounts
  too, while a return fare that counts may carry none.
seed: 2505
noise: 0
traps:
  paid_by_others:
    ja: 会社や取引先が支払った区間にも金額が書かれている
    en: Legs that the company or a client paid for have amounts too
  never_bought:
    ja: 検討しただけで買わなかった運賃が書かれている
    en: It gives a fare that was considered but never bought
  same_fare_back:
    ja: 「帰りも同額」とだけあり、金額が書かれていない
    en: The return fare is given only as "the same"

generator:
  banks: {bank: banks/travel-memo-rows-ja.yaml, mail: phrases/mail.yaml}
  draw:
    layout: "{{ deal(['notebook', 'mail', 'log']) }}"
    tone: "{{ bank.polite if layout == 'mail' else bank.terse }}"
    paid_by_others: "{{ deal([true, true, false]) }}"
    never_bought: "{{ deal([true, true, false]) }}"
    same_fare_back: "{{ deal([true, true, false]) }}"
    names: "{{ people(3) }}"
    host: "{{ names[1].family }}"
    client: "{{ company() }}"
    start: "{{ date(end='2026-03-24', weekday=true) }}"
    written_on: "{{ (start + 2).on_weekday() }}"
    trip: "{{ pick(bank.trips) }}"
    way: "{{ bank.ways[trip.kind] }}"
    fare_out: "{{ money(trip.fare - 400, trip.fare + 400, 10) }}"
    fare_back: "{{ fare_out if same_fare_back else fare_out + pick([-530, -200, 200, 400]) }}"
    # `payer` is who pays if the traveller does not.
    plan:
      - {day: 0, kind: "{{ trip.kind }}", payer: company, amount: "{{ fare_out }}", what: "{{ pick(way.out) }}"}
      - {day: 0, kind: "{{ way.link_kind }}", payer: null, amount: "{{ money(260, 980, 10) }}", what: "{{ pick(way.link) }}"}
      - {day: 0, kind: タクシー, payer: client, amount: "{{ money(1100, 3900, 100) }}", what: "{{ pick(bank.taxis) }}"}
      - {day: 0, kind: 宿泊, payer: company, amount: "{{ money(7200, 13800, 100) }}", what: "{{ pick(bank.hotels) }}"}
      - "{{ dict(pick(bank.second_day), day=1, amount=none) }}"
      - {day: 1, kind: "{{ trip.kind }}", payer: null, amount: "{{ fare_back }}", what: "{{ pick(way.back) }}"}
    covered: "{{ sample([2, 3] if same_fare_back else [0, 2, 3], integer(1, 2)) if paid_by_others else [] }}"
    skipped: "{{ pick([none, 1, 4]) }}"
    tempted_at: "{{ pick([0, 3, 5]) if never_bought else none }}"
    legs:
      repeat: "{{ range(6) | reject('eq', skipped) | list }}"
      draw:
        step: "{{ loop.value }}"
        leg: "{{ plan[step] }}"
        day: "{{ start + leg.day }}"
        what: "{{ leg.what }}"
        amount: "{{ leg.amount or money(leg.low, leg.high, 10) }}"
        fare: "{{ amount | written(['yen', 'yen', 'symbol'] if layout != 'mail' else 'yen') }}"
        own: "{{ step not in covered }}"
        frame: "{{ leg.payer if not own else 'same' if step == 5 and same_fare_back else 'own' }}"
        payment: "{{ pick(tone[frame]) }}"
        direction: "{{ '行き' if step == 0 else '帰り' }}"
        option: "{{ pick(bank.better_rooms if step == 3 else way.better) }}"
        option_fare: "{{ (amount + integer(2500, 5500, 100)) | yen }}"
        thought: "{{ pick(tone.considered) if step == tempted_at else '' }}"
        text: "{{ [payment, thought] | join if chance(0.5) else [thought, payment] | join }}"
        aside: "{{ pick(tone.asides[step]) if chance(0.6) else '' }}"
  require:
    - "{{ start.weekday_index < 4 and start.year == written_on.year and (start.month, start.day) < (12, 27) }}"
    - "{{ not (start + 1).is_day_off and not written_on.is_day_off }}"
    - "{{ legs[:-1] | map(attribute='amount') is distinct }}"
  document:
    when: "{{ layout }}"
    cases:
      notebook: |
        {{ trip.city }}出張メモ（{{ written_on | written }} 記）
        {{ names[0] }}／訪問先：{{ client | written }}
        {% for leg in legs %}
        {% if loop.first or leg.day != loop.previtem.day %}

        【{{ leg.day | written('md_weekday') }}】
        {% endif %}
        ・{{ leg.text }}{{ leg.aside | free }}
        {% endfor %}

        {{ say(tone.endings) }}
      mail: |
        送信日：{{ written_on | written }}
        件名：{{ trip.city }}出張の精算のお願い

        経理部 {{ names[2].family }}さん
        {{ say(mail.inside.openings) }}{{ names[0].family }}です。{{ client }}を訪問した際の費用をお知らせします。

        {{ start | written('md') }}に出発しました。{% for leg in legs if leg.day == start %}{{ leg.text }}{{ leg.aside | free }}{% endfor %}

        {{ pick(['翌日', '2日目', (start + 1) | written('md')]) }}の分です。{% for leg in legs if leg.day != start %}{{ leg.text }}{{ leg.aside | free }}{% endfor %}

        {{ say(tone.endings) }}{{ say(mail.inside.closings) }}
      log: |
        スマートフォンのメモ：{{ trip.city }}（{{ client | written }}）
        {% for leg in legs %}

        {{ leg.day | written('md_slash') }} {{ time(bank.hours[leg.step][0], bank.hours[leg.step][1], 1) }}
        {{ leg.text }}{{ leg.aside | free }}
        {% endfor %}

        {{ say(tone.endings) }}
        最終更新 {{ written_on | written('padded') }}　{{ names[0] }}
  answer:
    rows:
      repeat: "{{ legs | selectattr('own') | list }}"
      draw:
        date: "{{ loop.value.day }}"
        kind: "{{ loop.value.leg.kind }}"
        amount: "{{ loop.value.amount }}"
  tags:
    layout: "{{ layout }}"
    paid_by_others: "{{ paid_by_others }}"
    never_bought: "{{ never_bought }}"
    same_fare_back: "{{ same_fare_back }}"

prompt:
  system: |
    出張のメモから、立替精算の明細を作ります。次の形のJSONだけを出力してください。

    {"rows": [{"date": "YYYY-MM-DD", "kind": "鉄道・バス・タクシー・航空・宿泊のいずれか", "amount": 円単位の整数}]}

    ・出張した本人の支払い1回につき1行とし、メモに出てくる順に並べます。
    ・支払った人が書かれていないものは、本人の支払いです。
    ・会社が支払ったもの（法人カードや会社あての請求を含む）、取引先が支払ったもの、検討しただけで買わなかったものは載せません。
    ・「同額」などとあって金額が省かれた支払いも、金額を補って1行にします。
    ・date は乗った日、宿泊はチェックインした日です。年が省かれていれば、メモの日付と同じ年です。
    ・新幹線、在来線、地下鉄は「鉄道」です。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [rows]
  properties:
    rows:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [date, kind, amount]
        properties:
          date: {type: string, format: date}
          kind: {enum: [鉄道, バス, タクシー, 航空, 宿泊]}
          amount: {type: integer}
scoring: json
critical: ["rows[].date", "rows[].amount"]
checks:
  amounts_printed: "{{ reply.rows | map(attribute='amount') is printed_in(document) }}"
  # Fares may repeat on one day, there and back.
  one_hotel_a_night: "{{ reply.rows | selectattr('kind', 'eq', '宿泊') | map(attribute='date') is distinct }}"
  within_one_month: >-
    {{ not reply.rows
    or reply.rows | map(attribute='date') | max | date - reply.rows | map(attribute='date') | min | date <= 31 }}
audit:
  derived: [rows.date]  # the second day may be only 翌日
