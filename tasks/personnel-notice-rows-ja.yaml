# yaml-language-server: $schema=../schemas/task.schema.json
id: personnel-notice-rows-ja
title: 人事異動通知の一覧化
title_en: Rows from a personnel notice
about:
  ja: 文章で書かれた人事のお知らせから、誰がいつどの部署・役職に就くかを一覧にします。
  en: From a personnel notice in prose, list who takes which post, and when.
family: conversion
use: decision
input: medium
output: json-medium
difficulty: >-
  Dates and departments are given by reference, old posts and predecessors share a sentence with the
  new post, and a closing note corrects or cancels an entry.
seed: 2504
noise: 0
traps:
  refers_back:
    ja: 「同日付」「同部」が前の記載を指している
    en: '"The same date" and "the same department" refer back to earlier entries'
  predecessor:
    ja: 新しい役職と同じ文に、元の役職と前任者の名前がある
    en: The sentence with the new post also has the former post and a predecessor's name
  closing_note:
    ja: 末尾の追記で、1件が訂正または取り消しになる
    en: A closing note corrects or cancels one entry

generator:
  banks: {bank: banks/personnel-notice-rows-ja.yaml, mail: phrases/mail.yaml}
  draw:
    layout: "{{ deal(['order', 'mail', 'bulletin']) }}"
    refers_back: "{{ deal([true, true, true, false]) }}"
    predecessor: "{{ deal([true, true, false]) }}"
    amendment: "{{ deal(['cancel', 'cancel', 'department', 'date', none, none]) }}"
    actions: "{{ shuffle(['異動'] * 3 + ['昇格'] * 2 + ['兼務', '退職'] + sample(['異動', '異動', '昇格', '兼務', '退職'], integer(2, 3))) }}"
    names: "{{ people(21) }}"
    units: "{{ departments(25) | rejectattr('name', 'in', ['人事部', '調達部']) | list }}"
    firm: "{{ company() }}"
    first_day: "{{ date('2024-05-01', '2026-02-28').month_start }}"
    issued: "{{ date(first_day - 24, first_day - 12, weekday=true) }}"
    style: "{{ pick(['kanji', 'kanji', 'wareki']) }}"
    spacing: "{{ pick(['canonical', 'space']) }}"
    target: "{{ actions.index('異動') if amendment == 'department' else integer(0, actions | length - 1) }}"
    entries:
      repeat: "{{ actions }}"
      draw:
        action: "{{ loop.value }}"
        person: "{{ names[loop.index0] }}"
        name: "{{ person | written(spacing) }}"
        former: "{{ names[loop.index0 + 10] | written(spacing) }}{{ 'さん' if layout == 'mail' else '' }}"
        # No 同日付 leans on a date that the closing note corrects.
        same_day: >-
          {{ refers_back and not loop.first and chance(0.6)
             and (action == '退職') == (loop.previous[-1].action == '退職')
             and not (amendment == 'date' and loop.index0 == target + 1) }}
        day: >-
          {{ loop.previous[-1].day if same_day
             else pick([first_day - 1, first_day.month_end]) if action == '退職'
             else pick([first_day, first_day + 15, first_day.add_months(1)]) }}
        dated: "{{ '同日' if same_day else day | written(style) }}付"
        rank: "{{ integer(0, 4) }}"
        old_unit: "{{ units[loop.index0] }}"
        old_title: "{{ bank.ladder[rank] }}"
        old: "{{ old_unit }}{{ old_title }}"
        unit: "{{ {'退職': none, '昇格': old_unit}.get(action, units[loop.index0 + 10]) }}"
        title: "{{ {'退職': none, '昇格': bank.ladder[rank + 1]}.get(action, old_title) }}"
        new: "{{ '' if action == '退職' else ['同部' if action == '昇格' and refers_back else unit, title] | join }}"
        succeeds: "{{ predecessor and action != '退職' and (loop.index0 == actions.index('異動') or chance(0.4)) }}"
        succession: "{{ pick(bank.successions) if succeeds else '' }}"
        text: "{{ pick(bank.entries[layout][action]) }}"
        amended: "{{ amendment if loop.index0 == target else none }}"
        final_day: "{{ day if amended != 'date' else (day + 1).month_end if action == '退職' else day.add_months(1) }}"
        final_unit: "{{ units[22] if amended == 'department' else unit }}"
    entry: "{{ entries[target] }}"
    note: "{{ pick(bank.amendments[amendment]) if amendment else '' }}"
    procedures: "{{ sample(bank.procedures, 12) }}"
  document:
    when: "{{ layout }}"
    cases:
      order: |
        人発第{{ integer(11, 98) }}号
        {{ issued | written(style) }}
        社員各位
        {{ firm }}　人事部長　{{ names[20] | written(spacing) }}

        人事発令の通知

        {{ say(bank.reasons) }}下記のとおり発令しますので、通知します。

        記
        {% for each in entries %}
        {{ loop.index }}．{{ each.text }}
        {% endfor %}

        発令に伴う手続き
        {% for line in procedures %}
        （{{ loop.index }}）{{ line | free }}
        {% endfor %}
        {% if note %}

        付記　{{ note }}
        {% endif %}
        以上
      mail: |
        差出人：人事部 {{ names[20] | written(spacing) }}
        宛先：全社員
        送信日：{{ issued | written(style) }}
        件名：{{ say('人事異動のお知らせ', '【社内連絡】人事発令について') }}

        {{ say(mail.inside.openings) }}{{ say(bank.reasons) }}次のとおり人事が決まりました。

        {% for group in entries | batch(3) %}
        {{ group | join('', 'text') }}

        {% endfor %}
        続いて、手続きのご案内です。
        {% for group in procedures | batch(4) %}
        {% for line in group %}{{ line | free }}{% endfor %}

        {% endfor %}

        {{ say(mail.inside.closings) }}
        {% if note %}

        追伸　{{ note }}
        {% endif %}
      bulletin: |
        {{ firm }} 社内掲示板（{{ issued | written(style) }} 掲載）
        人事短信
        {{ say(bank.reasons) }}体制を一部改めます。

        対象者と所属長へのお願い
        {% for line in procedures %}
        ・{{ line | free }}
        {% endfor %}
        {% for each in entries %}

        ■ {{ each.name }}
        {{ each.text }}
        {% endfor %}
        {% if note %}

        【追記】{{ note }}
        {% endif %}

        お問い合わせ：人事部 {{ names[20] | written(spacing) }}
  answer:
    rows:
      repeat: "{{ entries | rejectattr('amended', 'eq', 'cancel') | list }}"
      draw:
        person: "{{ loop.value.person }}"
        date: "{{ loop.value.final_day }}"
        action: "{{ loop.value.action }}"
        department: "{{ loop.value.final_unit }}"
        title: "{{ loop.value.title }}"
  tags:
    layout: "{{ layout }}"
    refers_back: "{{ refers_back }}"
    predecessor: "{{ predecessor }}"
    closing_note: "{{ amendment is not none }}"

prompt:
  system: |
    人事のお知らせを一覧にします。次の形のJSONだけを出力してください。

    {"rows": [{"person": "氏名", "date": "YYYY-MM-DD", "action": "異動・昇格・兼務・退職のいずれか", "department": "部署名またはnull", "title": "役職名またはnull"}]}

    ・発令の対象者1人につき1行とし、本文に出てくる順に並べます。前任者や差出人として名前が出るだけの人は載せません。
    ・action は、別の部に移るなら「異動」、同じ部で役職が上がるなら「昇格」、今の職のまま別の職も受け持つなら「兼務」、会社を辞めるなら「退職」です。
    ・department と title は、新たに就く職（兼務では新たに加わる職）の部名と役職名です。「〇〇部参事」なら「〇〇部」と「参事」に分けます。退職では両方とも null にします。
    ・date は発令の日（「〜付」の日）で、西暦にします。「同日付」は直前の人の発令の日、「同部」は直前に書かれた部を指します。
    ・person は姓と名を空白なしで続け、敬称は付けません。「﨑」「髙」などの異体字は、書かれたとおりに写します。
    ・あとで訂正された項目は、行の位置を変えずに訂正後の内容にします。取り消された発令は載せません。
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
        required: [person, date, action, department, title]
        properties:
          person: {type: string}
          date: {type: string, format: date}
          action: {enum: [異動, 昇格, 兼務, 退職]}
          department: {type: [string, "null"]}
          title: {type: [string, "null"]}
scoring: json
critical: [rows]
checks:
  one_per_person: "{{ reply.rows | map(attribute='person') is distinct }}"
  names_printed: "{{ reply.rows | map(attribute='person') is printed_in(document) }}"
  dates_printed: "{{ reply.rows | map(attribute='date') is printed_in(document) }}"
  posts_printed: >-
    {{ [reply.rows | map(attribute='department'), reply.rows | map(attribute='title')]
    is printed_in(document) }}
  post_unless_leaving: >-
    {{ reply.rows | selectattr('department', 'none')
    == reply.rows | selectattr('action', 'eq', '退職')
    == reply.rows | selectattr('title', 'none') }}
max_tokens: 3072
