# yaml-language-server: $schema=../schemas/task.schema.json
id: order-slip-json-ja
title: 注文メモの読み取り
title_en: Reading an order note
about:
  ja: 短い注文のメモから、注文番号・数量・電話番号を取り出します。手順を試すための、やさしい入門用の業務です。
  en: Take the order number, quantity and telephone number from a short order note. An easy job, for trying out the workflow.
family: extraction
use: decision
input: short
output: json-small
difficulty: The starter task. Three fields among other numbers, easy enough for very small models.
seed: 1201
noise: 0

generator:
  draw:
    buyer: "{{ company() }}"
    sender: "{{ person() }}"
    goods: "{{ item() }}"
    count: "{{ quantity(2, 90) }}"
    order_no: "PO-{{ digits(5) }}"
    tel: "{{ phone() }}"
  document:
    choose:
      - "{{ buyer | written }}です。注文番号{{ order_no }}の{{ goods.name }}を{{ count }}{{ goods.unit }}お願いします。連絡先は{{ tel }}です。"
      - "{{ buyer | written }}の{{ sender.family }}です（電話 {{ tel }}）。{{ goods.name }}を{{ count }}{{ goods.unit }}、注文番号 {{ order_no }} で発注します。"
      - |
        {{ goods.name }} {{ count }}{{ goods.unit }}の手配をお願いします。
        注文番号：{{ order_no }}
        {{ buyer | written }} {{ sender }} TEL {{ tel }}
  answer:
    order_no: "{{ order_no }}"
    quantity: "{{ count }}"
    phone: "{{ tel }}"

paper: order

prompt:
  system: >-
    Extract fields from the Japanese order message. Reply with JSON only:
    {"order_no": string, "quantity": integer, "phone": string}
  user: "{{ document }}"

schema:
  type: object
  required: [order_no, quantity, phone]
  additionalProperties: false
  properties:
    order_no: {type: string}
    quantity: {type: integer}
    phone: {type: string}

scoring: json
critical: [order_no, quantity]
checks:
  order_printed: "{{ [reply.order_no, reply.quantity] is printed_in(document) }}"
  phone_printed: "{{ reply.phone is printed_in(document) }}"
  phone_length: "{{ reply.phone | select('in', '0123456789') | length in [10, 11] }}"
