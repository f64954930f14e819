# yaml-language-server: $schema=../schemas/task.schema.json
id: new-task
title: 入金連絡の読み取り
family: extraction
use: decision        # decision: handed to a model as it stands; reference: work for code
input: short         # short: to 1,000 characters; medium: to 5,000; long: 10,000 or more
output: json-small
difficulty: The invoiced amount stands beside the amount that was really paid.
seed: 1
noise: 0             # 1 hand-typed, 2 forwarded, 3 lookalike letters

generator:
  # The truth comes first. `tasks parts` lists what can be drawn.
  draw:
    payer: "{{ company() }}"
    clerk: "{{ person() }}"
    paid_on: "{{ date(weekday=true) }}"
    invoiced: "{{ money(20000, 900000, step=100) }}"
    fee: "{{ pick([220, 440, 660]) }}"
    paid: "{{ invoiced - fee }}"
  # Then the document. `| written` picks a form that offices use, such as ㈱ or 令和7年4月1日.
  document:
    choose:
      - |
        {{ payer | written }}の{{ clerk.family }}です。
        ご請求額{{ invoiced | written }}から振込手数料を差し引き、{{ paid | written }}を{{ paid_on | written }}にお振り込みしました。
      - |
        【入金連絡】
        振込元：{{ payer | written }}
        入金日：{{ paid_on | written }}
        入金額：{{ paid | written }}（請求額 {{ invoiced | written }}）
      - |
        {{ paid_on | written }}に{{ paid | written }}の入金を確認しました。{{ payer | written }}からです。
        請求額の{{ invoiced | written }}との差額は、振込手数料とのことです。
  # A value enters the answer in its canonical form.
  answer:
    payer: "{{ payer }}"
    paid_on: "{{ paid_on }}"
    amount: "{{ paid }}"

# State every convention that the answer depends on.
prompt:
  system: |
    入金の連絡を読み、次の3項目をJSONだけで返してください。
    - payer: 支払った会社の名前。(株)や㈱などの略記は、位置を変えずに株式会社・有限会社・合同会社と書きます。
    - paid_on: 入金日。西暦のYYYY-MM-DDで書きます。
    - amount: 実際に支払われた金額。円単位の整数で書きます。
  user: "{{ document }}"

schema:
  type: object
  required: [payer, paid_on, amount]
  additionalProperties: false
  properties:
    payer: {type: string}
    paid_on: {type: string, format: date}
    amount: {type: integer}

scoring: json
critical: [payer, amount]  # the fields in which a mistake costs money
# What production could test without the true answer. A reply that fails goes to a person.
checks:
  payer_printed: "{{ reply.payer is printed_in(document) }}"
  amount_printed: "{{ reply.amount is printed_in(document) }}"
