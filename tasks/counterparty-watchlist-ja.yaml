# yaml-language-server: $schema=../schemas/task.schema.json
id: counterparty-watchlist-ja
title: 取引先の要注意リスト照合
title_en: Screening a new customer against a watchlist
about:
  ja: 新規取引の申込企業が、社内の要注意リスト40社のどれかと同じ会社かどうかを判定します。
  en: Decide whether a firm applying for an account is one of the forty on the house watchlist.
family: judgement
use: decision
input: medium
output: label
difficulty: >-
  The applicant may be spelled in kana or old kanji, or listed under a former name. Different firms
  share its stem, and a listed firm may appear only as its customer.
seed: 8101
noise: 0
traps:
  disguised_name:
    ja: 申込企業がカナや旧字体で書かれている、または旧社名が文中で説明されている
    en: The applicant is written in kana or old characters, or the text explains its former name
  lookalike_firm:
    ja: 名前の主要部が同じで、前株・後株、法人格、業種部分のどれかが違う別会社がリストにある
    en: The list has a different firm with the same stem but another legal form, position or trade
  listed_customer:
    ja: リストに載っている会社が、申込企業の得意先として出てくる
    en: A listed company appears as the applicant's customer

generator:
  banks:
    bank: banks/counterparty-watchlist-ja.yaml
    mail: phrases/mail.yaml
  draw:
    layout: "{{ deal(['form', 'mail', 'memo']) }}"
    # Of every three items two are listed, and in sixty each id is the answer once.
    seat: "{{ deal([0, 1, 2]) }}"
    is_listed: "{{ seat < 2 }}"
    turn: "{{ deal(range(60), in_turn=true) // 3 * 2 + seat }}"
    place: "{{ (turn * 17 + 5) % 40 }}"     # steps of 17 scatter the turns over the list
    # renamed_from: the former name decides. renamed_to: the current one does.
    spelling: >-
      {{ deal(['plain', 'katakana', 'old_kanji'] * 2 + ['renamed_from'] * 3
              + ['renamed_to', 'hiragana', 'bank_kana']) }}
    has_twin: "{{ deal([true, true, false]) }}"
    has_customer: "{{ deal([true, false]) }}"
    today: "{{ date(weekday=true) }}"

    # No two of these share a stem, and no two stems sound alike.
    firms: "{{ companies(44) }}"
    key: "{{ firms[40] }}"              # the name that decides the answer
    other_name: "{{ firms[41].replace(trade=key.trade, form=key.form) }}"   # the applicant's other name, never listed
    other_places: "{{ sample(range(40) | reject('eq', place), 8) }}"
    twin:
      choose:
        - "{{ key.replace(side='after' if key.side == 'before' else 'before') }}"
        - "{{ key.replace(side='after' if key.side == 'before' else 'before') }}"
        - "{{ key.replace(trade=pick(bank.trades | reject('eq', key.trade))) }}"
        - "{{ key.replace(form='有限会社' if key.form == '株式会社' else '株式会社') }}"
    # Three unrelated pairs share a stem too, so a pair in the list gives nothing away.
    pairs:
      repeat: [2, 4, 6]
      draw:
        at: "{{ other_places[loop.value] }}"
        model: "{{ firms[other_places[loop.value + 1]] }}"
        firm: "{{ model.replace(trade=pick(bank.trades | reject('eq', model.trade))) }}"
    planted: >-
      {{ dict(zip(pairs | map(attribute='at') | list, pairs | map(attribute='firm') | list)
              + ([(place, key)] if is_listed else [])
              + ([(other_places[0], twin)] if has_twin else [])) }}
    list_style: "{{ pick(['full', 'full', 'paren']) }}"
    entries:
      repeat: 40
      draw:
        firm: "{{ planted.get(loop.index0, firms[loop.index0]) }}"
        cells: "{{ ['W%02d' % loop.index, firm | written(list_style), firm.kana, pick(bank.reasons)] }}"
    rows: "{{ [['番号', '商号', '読み', '登録事由']] + entries | map(attribute='cells') | list }}"

    name:
      when: "{{ spelling }}"
      cases:
        katakana: "{{ key | string | replace(key.base, key.kana) }}"
        hiragana: "{{ key | string | replace(key.base, key.kana | hiragana) }}"
        bank_kana: "{{ key.bank_kana }}"
        old_kanji: "{{ key | written | replace(key.base, key.old_kanji or '') }}"
        renamed_from: "{{ other_name | written }}"
      otherwise: "{{ key | written }}"
    name_note: "{{ pick(bank.name_notes.get(spelling, [''])) }}"
    former: "{{ (key if spelling == 'renamed_from' else other_name) | written }}"
    changed: "{{ today - integer(70, 900) }}"
    customers: "{{ shuffle([firms[other_places[1]] if has_customer else firms[42], firms[43]]) }}"
    first_customer: "{{ customers[0] | written }}"
    second_customer: "{{ customers[1] | written }}"
    history: "{{ pick(bank.renamings if spelling.startswith('renamed') else bank.histories) }}"
    facts: "{{ shuffle([history, pick(bank.customers), pick(bank.backgrounds)]) }}"
    names: "{{ people(3) }}"
    head: "{{ names[0] }}"
    contact: "{{ names[1] }}"
    clerk: "{{ names[2] }}"
    listing: |-
      ■{{ say('要注意取引先リスト', '取引注意先一覧', '与信管理 要注意先リスト') }}（{{ today.month_start | written('kanji') }}現在・社外秘）
      {{ rows | table(pick(['pipe', 'markdown', 'tab'])) }}
    application:
      when: "{{ layout }}"
      cases:
        form: |-
          ■新規取引先 登録申請書
          申請日：{{ today | written }}
          申請者：営業部　{{ clerk | written }}
          {{ '申込企業' }}：{{ name }}{{ name_note }}
          代表者：{{ head | written }}
          所在地：{{ address() }}
          希望する支払条件：{{ say(bank.terms) }}
          申込の経緯：{{ say(bank.leads) }}
          特記事項：
          {% for fact in facts %}
          ・{{ fact | free }}
          {% endfor %}
        mail: |-
          ■照合依頼メール
          件名：{{ say('新規口座開設前の確認のお願い', '新規お取引先の照合依頼', '取引開始前チェックの件') }}
          日付：{{ today | written }}

          審査ご担当者様

          {{ say(mail.inside.openings) }}営業部の{{ clerk.family }}です。
          {{ name }}{{ name_note }}{{ 'から新規取引の申込がありました。' }}{{ say(bank.leads) }}

          {{ facts[0] | free }}{{ facts[1] | free }}
          {{ facts[2] | free }}

          先方の窓口は{{ contact.family }}様で、支払条件は{{ say(bank.terms) }}をご希望です。
          {{ say(mail.inside.closings) }}
        memo: |-
          ■新規申込 ヒアリング記録（{{ today | written }}、記録：{{ clerk.family }}）
          Q. 申込のきっかけは
          A. {{ say(bank.leads) }}
          Q. 会社の概況は
          A. {{ facts[0] | free }}{{ facts[1] | free }}
          Q. {{ '契約の名義は' }}
          A. {{ name }}{{ name_note }}。代表は{{ head | written }}氏。
          Q. 支払条件の希望は
          A. {{ say(bank.terms) }}
          Q. そのほか
          A. {{ facts[2] | free }}
  require:
    - "{{ spelling != 'old_kanji' or key.old_kanji is not none }}"
  document: |
    {% for part in shuffle([listing, application]) %}
    {{ part | free }}

    {% endfor %}
  answer: "{{ 'W%02d' % (place + 1) if is_listed else '該当なし' }}"
  tags:
    layout: "{{ layout }}"
    situation: "{{ spelling }}"
    disguised_name: "{{ spelling != 'plain' }}"
    lookalike_firm: "{{ has_twin }}"
    listed_customer: "{{ has_customer }}"

prompt:
  system: |
    あなたは取引先審査の担当者です。新規取引を申し込んだ会社（申込企業）が、要注意リストに載っているかを判定してください。

    ・申込企業の現在の社名または旧社名が、リストの商号と「名称の全体」「法人格（株式会社・有限会社・合同会社）」「法人格の位置（前か後か）」のすべてで一致すれば、同じ会社とします。
    ・どれか一つでも違えば別の会社です（例：株式会社甲野商事に対する、甲野商事株式会社、有限会社甲野商事、株式会社甲野物産）。
    ・漢字、ひらがな、カタカナ、半角カナ、旧字体と新字体の違いは問いません。かな書きの社名はリストの読みと比べます（読みに法人格は含まれていません）。
    ・(株)と㈱は株式会社、(有)と㈲は有限会社、(同)は合同会社です。
    ・口座名義のカナでは、ｶが株式会社、ﾕが有限会社、ﾄﾞが合同会社を表し、「ｶ)〇〇」は前、「〇〇(ｶ」は後に付くことを示します。小さい「ァィゥェォャュョッ」は大きい字で、長音は「-」で書かれることがあります。
    ・照合するのは申込企業だけです。その得意先がリストにあっても該当としません。

    該当する行の番号（W01〜W40）を1つ、なければ「該当なし」とだけ出力してください。
  user: "{{ document }}"

schema:
  enum: [W01, W02, W03, W04, W05, W06, W07, W08, W09, W10, W11, W12, W13, W14, W15, W16, W17, W18, W19, W20,
         W21, W22, W23, W24, W25, W26, W27, W28, W29, W30, W31, W32, W33, W34, W35, W36, W37, W38, W39, W40,
         該当なし]
scoring: label
audit:
  shares: {該当なし: 0.333}
