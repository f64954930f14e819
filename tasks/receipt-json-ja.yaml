# yaml-language-server: $schema=../schemas/task.schema.json
id: receipt-json-ja
title: 領収書の経費入力
title_en: Entering a receipt as an expense
about:
  ja: レシートや領収書を読み、支払先・支払日・実際に払った金額・支払方法・登録番号を経費精算に入力できる形にします。
  en: Reads a receipt and returns the payee, date, amount actually paid, payment method and registration number for an expense claim.
family: extraction
use: decision
input: short
output: json-small
difficulty: >-
  Subtotals, points, cash tendered and change surround the charge. A reprint date, an advert for
  another way to pay and a 13-digit slip number each look like an answer.
seed: 1104
noise: 0
traps:
  other_amounts:
    ja: 値引き前の小計やお預り・お釣りが、支払額の前後に並ぶ
    en: A subtotal before discounts, the cash tendered and the change stand around the amount paid
  reprint_date:
    ja: 支払日とは別に再発行日が載っている
    en: A reprint date is shown besides the date of payment
  payment_advert:
    ja: 実際とは別の支払方法の宣伝が載っている
    en: It advertises another way to pay than the one used
  slip_number_only:
    ja: 登録番号がなく、13桁の伝票番号だけが載っている
    en: There is no registration number, only a slip number of 13 digits

generator:
  banks:
    stores:  # a kind of shop, its operator's trades, and what it sells
      - {kind: 文具, trades: [商会, 商事], goods: [文具]}
      - {kind: 雑貨, trades: [産業, 商事], goods: [清掃, 梱包]}
      - {kind: 薬局, trades: [メディカル, 商事], goods: [衛生]}
      - {kind: スーパー, trades: [フーズ, 物産], goods: [食品, 飲料]}
      - {kind: 書店, trades: [商会, 企画], goods: [書籍]}
    methods:
      現金:
        printed: [現金]
        adverts: [毎週火曜日は現金払いでポイント2倍！, 現金でのお支払いなら、次回使える割引券を進呈中です。]
      カード:
        printed: [クレジット, クレジット（1回払い）, デビットカード]
        adverts: [当店のクレジットカードでお支払いいただくと、いつでもポイント3倍！, カード払いがお得です。年会費無料のクレジット会員を募集中。]
      電子マネー:
        printed: [交通系IC, 電子マネー, 交通系電子マネー]
        adverts: [交通系ICなどの電子マネーもご利用いただけます。, 電子マネーでのお支払いで、抽選でお買物券が当たります。]
      コード決済:
        printed: [QRコード決済, バーコード決済, スマホ決済（QR）]
        adverts: [QRコード決済はじめました。ぜひご利用ください。, 今月はコード決済でのお支払いでポイント還元率アップ！]
    thanks:
      - お買い上げありがとうございます。
      - 毎度ご来店いただき、ありがとうございます。
      - いつも当店をご利用いただき、誠にありがとうございます。
    footers:
      - 返品・交換の際は、この控えをお持ちください。
      - またのご来店を心よりお待ちしております。
      - 商品のお取り寄せも承ります。お気軽にお声がけください。
      - 経費のご精算にお使いの場合は、大切に保管してください。

  draw:
    layout: "{{ deal(['register', 'formal', 'electronic']) }}"
    method: "{{ deal(methods) }}"
    reduction: "{{ deal(['coupon', 'points', 'both', 'none']) }}"
    reprinted: "{{ deal([true, false]) }}"
    advertised: "{{ deal([true, false]) }}"
    unregistered: "{{ deal([true, true, false, false, false, false, false]) }}"

    store: "{{ pick(stores) }}"
    outlet: "{{ shop(store.kind) }}"
    payee: "{{ company(trade=pick(store.trades)) }}"
    buyer: "{{ company() }}"
    bought: "{{ date('2024-04-01', '2026-03-01') }}"
    reissued: "{{ bought + integer(1, 25) }}"
    day: "{{ pick(['kanji', 'padded', 'with_weekday', 'wareki' if layout == 'formal' else 'slash']) }}"
    clock: "{{ time('10:00', '19:59', 1) }}"
    slip_no: "{{ digits(13 if unregistered or chance(0.4) else 6) }}"

    # Shelf prices include tax. A coupon lowers the price; points pay a part of it.
    lines:
      repeat: "{{ items(integer(1, 4), store.goods) }}"
      draw:
        goods: "{{ loop.value }}"
        price: "{{ goods.price + tax(goods.price, goods.tax_rate) }}"
        count: "{{ 1 if price > 3000 else integer(1, 5) }}"
        amount: "{{ price * count }}"
    rate: "{{ lines[0].goods.tax_rate }}"
    subtotal: "{{ lines | sum(attribute='amount') | money }}"
    coupon: "{{ (pick([50, 100, 200, 300]) if reduction in ['coupon', 'both'] else 0) | money }}"
    points: "{{ (integer(20, 480) if reduction in ['points', 'both'] else 0) | money }}"
    total: "{{ subtotal - coupon }}"
    paid: "{{ total - points }}"
    note: "{{ pick([1000, 5000, 10000]) }}"
    tendered: "{{ ((paid // note + 1) * note) | money }}"

    paid_by: "{{ pick(methods[method].printed) }}"
    advert: "{{ pick(methods[pick(methods | reject('eq', method))].adverts) if advertised else '' }}"
    advert_first: "{{ chance(0.5) }}"
    reprint: "{% if reprinted %}{{ pick(['再発行日', '【再発行】発行日', '再発行 送信日' if layout == 'electronic' else '再発行 印字日']) }} {{ reissued | written(day) }}{% endif %}"
    reprint_first: "{{ chance(0.5) }}"
    registration: "{% if not unregistered %}{{ pick(['登録番号', '登録番号', '事業者番号']) }} {{ payee.registration_no }}{% endif %}"

  require:
    - "{{ paid >= (1000 if layout == 'formal' else 300) and tendered - paid != paid }}"
    - "{{ payee.stem != buyer.stem }}"

  protect: [小計, 合計, クーポン, ポイント, お預り, お釣り, 伝票番号, 取引番号, 運営, 発行者, 領収, ご利用日時, お支払]

  document:
    when: "{{ layout }}"
    cases:
      register: |
        {{ outlet }} {{ outlet.branch }}
        {{ payee | written }}
        TEL {{ phone('landline') }}
        {% if registration %}{{ registration }}{% endif %}
        {{ say(thanks) }}
        {% if advert and advert_first %}{{ advert }}{% endif %}

        ＜領収書＞
        {% if reprint and reprint_first %}{{ reprint }}{% endif %}
        {{ bought | written(day) }} {{ clock }} レジ{{ integer(1, 6) }}
        {% for line in lines %}
        {{ (line.goods.name ~ ('※' if rate == 8 else '')) | pad(22) }} {{ line.count }}点 {{ line.amount | written('symbol') }}
        {% endfor %}
        ------------------------
        小計　{{ subtotal | written('symbol') }}
        {% if coupon %}クーポン値引　-{{ coupon }}{% endif %}
        合計　{{ total | written('symbol') }}
        （{{ rate }}%対象・内税 {{ included_tax(total, rate) | written('symbol') }}）
        {% if points %}ポイント利用　-{{ points }}{% endif %}
        {{ paid_by }}　{{ paid | written('symbol') }}
        {% if method == '現金' %}
        お預り　{{ tendered | written('symbol') }}
        お釣り　{{ (tendered - paid) | written('symbol') }}
        {% endif %}
        {% if rate == 8 %}{{ '※は軽減税率対象' }}{% endif %}
        伝票番号 {{ slip_no }}
        {% if reprint and not reprint_first %}{{ reprint }}{% endif %}

        {% if advert and not advert_first %}{{ advert }}{% endif %}
        {{ say(footers) }}
      formal: |
        領　収　証　　No. {{ slip_no }}
        {% if reprint and reprint_first %}{{ reprint }}{% endif %}

        {{ buyer | written }} 御中

        金額　{{ paid | written(['symbol_dash', 'symbol_dash', 'yen', 'wide']) }}
        但し　{{ lines[0].goods.name }}{{ 'ほか' if lines | length > 1 else '' }}の代金として{{ '（軽減税率対象）' if rate == 8 else '' }}
        {{ bought | written(day) }}　上記正に領収いたしました。
        {% if advert and advert_first %}{{ advert }}{% endif %}

        【内訳】
        商品小計（税込） {{ subtotal | yen }}
        {% if coupon %}クーポン {{ (-coupon) | written('triangle') }}{% endif %}
        {{ rate }}%対象 {{ total | yen }}（うち消費税 {{ included_tax(total, rate) | yen }}）
        {% if points %}ポイント充当 {{ (-points) | written('triangle') }}{% endif %}
        お支払区分：{{ paid_by }}{% if method == '現金' %}（お預り {{ tendered | yen }}／お釣り {{ (tendered - paid) | yen }}）{% endif %}

        {{ payee | written }}　{{ outlet }} {{ outlet.branch }}
        {{ address(building=false).full }}
        {% if registration %}{{ registration }}{% endif %}
        {% if reprint and not reprint_first %}{{ reprint }}{% endif %}

        {{ say(thanks) }}{{ say(footers) }}
        {% if advert and not advert_first %}{{ advert }}{% endif %}
      electronic: |
        件名：【{{ outlet }}】電子レシートのお届け
        {% if reprint and reprint_first %}{{ reprint }}{% endif %}

        {{ buyer | written }} {{ person().family }}様

        {{ say(thanks) }}
        {% if advert and advert_first %}{{ advert }}{% endif %}
        {{ outlet.branch }}で{{ bought | written(day) }} {{ clock }}にお会計いただいた内容をお知らせします。

        {% for line in lines %}
        ・{{ line.goods.name }}{{ '（軽減税率）' if rate == 8 else '' }} × {{ line.count }}　{{ line.amount | yen }}
        {% endfor %}

        お買い上げ合計は{{ subtotal | yen }}（税込・税率{{ rate }}%）です。
        {% if coupon %}クーポンで{{ coupon | yen }}をお値引きしました。{% endif %}
        {% if points %}お手持ちのポイントから{{ points | yen }}分を充当しました。{% endif %}
        {% if method == '現金' %}
        {{ paid | yen }}を{{ '現金' }}にて領収いたしました。（お預り {{ tendered | yen }}／お釣り {{ (tendered - paid) | yen }}）
        {% else %}
        {{ paid | yen }}を{{ paid_by }}にて領収いたしました。
        {% endif %}

        {% if advert and not advert_first %}{{ advert }}{% endif %}
        {{ say(footers) }}
        取引番号 {{ slip_no }}
        運営：{{ payee | written }}
        {% if registration %}{{ registration }}{% endif %}
        {% if reprint and not reprint_first %}{{ reprint }}{% endif %}

  answer:
    payee: "{{ payee }}"
    date: "{{ bought }}"
    paid: "{{ paid }}"
    method: "{{ method }}"
    registration_no: "{{ none if unregistered else payee.registration_no }}"
  tags:
    layout: "{{ layout }}"
    other_amounts: "{{ reduction != 'none' or method == '現金' }}"
    reprint_date: "{{ reprinted }}"
    payment_advert: "{{ advertised }}"
    slip_number_only: "{{ unregistered }}"

paper: {register: roll, formal: receipt}

prompt:
  system: |
    あなたは経費精算の担当者です。領収書を読み、次のキーを持つJSONオブジェクトだけを出力してください。

    - payee（文字列）：支払先の会社名。店名や支店名は含めません。(株)・㈱・(有)・(同)などの略記は、前後の位置を変えずに株式会社・有限会社・合同会社と書きます。
    - date（文字列）：代金を支払った日。西暦のYYYY-MM-DD。
    - paid（整数）：クーポンとポイントを差し引いた後の、実際に支払った税込金額（円）。
    - method（文字列）：この会計の支払方法。「現金」「カード」（クレジット・デビット）「電子マネー」（交通系ICを含む）「コード決済」（QR・バーコード）のいずれか。
    - registration_no（文字列またはnull）：支払先の適格請求書発行事業者の登録番号（Tと13桁の数字）。載っていなければnull。
  user: "{{ document }}"

schema:
  type: object
  required: [payee, date, paid, method, registration_no]
  additionalProperties: false
  properties:
    payee: {type: string}
    date: {type: string, format: date}
    paid: {type: integer}
    method: {type: string, enum: [現金, カード, 電子マネー, コード決済]}
    registration_no: {type: [string, "null"], pattern: "^T[0-9]{13}$"}

scoring: json
critical: [payee, date, paid, registration_no]
checks:
  payee_printed: "{{ [reply.payee, reply.registration_no] is printed_in(document) }}"
  date_printed: "{{ reply.date is printed_in(document) }}"
  amount_printed: "{{ reply.paid is printed_in(document) }}"
  check_digit: "{{ reply.registration_no is none or reply.registration_no is registration_number }}"
