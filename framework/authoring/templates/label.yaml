# yaml-language-server: $schema=../schemas/task.schema.json
id: new-task
title: 会議の出欠の判定
family: classification
use: decision        # decision: handed to a model as it stands; reference: work for code
input: short         # short: to 1,000 characters; medium: to 5,000; long: 10,000 or more
output: label
difficulty: The sender avoids the label's own word, and a colleague's plan uses it.
seed: 1
noise: 0             # 1 hand-typed, 2 forwarded, 3 lookalike letters

generator:
  # The label comes first; deal() balances it over consecutive items.
  draw:
    label: "{{ deal(['出席', '欠席', '未定']) }}"
    staff: "{{ people(2) }}"
    day: "{{ date(weekday=true) | written('md_weekday') }}"
    statement:
      when: "{{ label }}"
      cases:
        出席:
          choose: [私は予定どおり伺います。, 私は先約がなくなったので、参加できます。]
        欠席:
          choose: [私は出張と重なり、伺えません。, 私は参加のつもりでしたが、見送らせてください。]
        未定:
          choose: [私は調整中ですので、改めてお返事します。, 私は伺えるかどうか、まだ分かりません。]
    # A decoy keeps keyword rules from scoring well.
    decoy: "{{ staff[1].family }}さんは{{ pick(['出席', '欠席', '未定']) }}とのことです。"
  # `| free` lets noise touch drawn prose. The deciding statement stays protected.
  document:
    choose:
      - "{{ staff[0].family }}です。{{ day }}の会議ですが、{{ statement }}なお、{{ decoy | free }}"
      - "{{ day }}の会議について、{{ decoy | free }}{{ statement }}（{{ staff[0] }}）"
      - |
        件名：{{ day }}の会議の件

        お疲れさまです。{{ department() }}の{{ staff[0].family }}です。
        {{ statement }}
        {{ decoy | free }}
  answer: "{{ label }}"

# Define every label.
prompt:
  system: |
    会議の案内への返信を読み、書いた本人の出欠を次の1語だけで答えてください。
    - 出席: 参加すると伝えている
    - 欠席: 参加しないと伝えている
    - 未定: まだ決まっていない
  user: "{{ document }}"

schema: {enum: [出席, 欠席, 未定]}
scoring: label
