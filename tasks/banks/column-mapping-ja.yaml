# Each field's lookalike, and pairs of house headers that could name either of the two.
fields:
  order_date:
    twin: delivery_date
    house: [[日付A, 日付B], [基準日, 管理日], [扱い日, 指定日], [手配日, 取引日]]
  customer:
    twin: ship_to
    house: [[相手先, 扱い先], [取引先1, 取引先2], [お得意様, お取扱先], [帳合先, 口座名]]
  quantity:
    twin: pack
    house: [[口数, 個数], [数量A, 数量B], [員数, 単位数], [手配数, 基準数]]
  unit_price:
    twin: line_total
    house: [[価格, 仕切], [代価, 取引額], [金額1, 金額2], [NET, お値段]]

columns:
  order_date:
    headers: [注文日, 発注日, ご注文日, 受注年月日]
    meanings: [お客様からご注文をいただいた日, 注文が入った日, お客様が発注された日]
  delivery_date:
    headers: [納期, 納品予定日, お届け日, 出荷予定日]
    meanings: [ご注文の品をお届けする日, 注文品が倉庫を出る予定の日, 発注の際に指定された納品の日]
  customer:
    headers: [ご請求先, 注文主, 発注元, ご注文者]
    meanings: [代金をお支払いになる会社, 届け先にかかわらず請求書のあて名となる会社, 注文を出された会社]
  ship_to:
    headers: [お届け先, 納品先, 送り先, 配送先]
    meanings: [ご注文の品を受け取る会社, 請求先とは別に指定された荷受けの会社, 注文主に代わって荷物を受け取る会社]
  quantity:
    headers: [注文口数, 注文数, ケース数, 発注数量]
    meanings: [ご注文のケース数, 何ケースお求めかを表す数, 今回ご発注のケースの数]
  pack:
    headers: [入数, ケース入数, 箱入数]
    meanings: [1ケースに入っている商品の数, ご注文の多少にかかわらず決まっているケースの中身の数, ケースごとの詰め数]
  unit_price:
    headers: [単価, ケース単価, 納入単価, 税抜単価]
    meanings: [1ケースあたりの値段, ケース数を掛ける前の金額, 1ケースだけお求めの場合の代金]
  line_total:
    headers: [明細合計, 行合計, 合計金額]
    meanings: [単価にケース数を掛けた額, その行のご注文全体の代金, ご注文のケースすべてを合わせた値段]
  item: {headers: [品名, 商品名, 品目, 摘要, ご注文品]}
  slip: {headers: [伝票No, 注文番号, 整理番号]}
  staff: {headers: [弊社担当, 入力者, 受付担当]}
  status: {headers: [状況, 処理区分, 進捗]}

introductions:
  - 弊社でお取り次ぎした注文は、次の様式でお渡しします。
  - 弊社がお客様から承った注文の一部をお示しします。
  - 取り込みの設定用に、お取り次ぎする注文の見本をご用意しました。
  - 弊社で承ったお客様のご注文は、今後以下の並びでお送りする予定です。
remarks:
  - 金額はすべて税抜きで、円単位です。
  - 列の並びは毎回同じです。
  - 様式を変える際は、前もってお知らせします。
  - 商品はケース単位でのお取り扱いです。
  - 掲載しているのは先頭の数件です。
