# yaml-language-server: $schema=../schemas/task.schema.json
id: address-normalize-ja
title: 住所表記の統一
title_en: Normalising addresses
about:
  ja: 書き方がばらばらな住所の丁目・番・号と郵便番号を、決まった形にそろえます。町名や建物名、階数、部屋番号は変えません。
  en: Bring the block numbers and postal codes of addresses into one format. Place names, buildings, floors and rooms must stay as they are.
family: rewriting
use: reference
input: short
output: same-length
difficulty: Numerals in place names, floors and rooms stand right beside the numbers to convert, which come in kanji and with several separators.
seed: 304
noise: 0

traps:
  numeral_place:
    ja: 町名に漢数字が入っている（三番町、五本松）
    en: A town's name holds kanji numerals
  odd_separators:
    ja: 番地が「の」「ー」「－」で区切られている
    en: The block and house numbers have unusual separators
  floor_or_room:
    ja: 階数や部屋番号が番地のあとに続く
    en: A floor or room number follows the house number

generator:
  banks: {bank: banks/address-normalize-ja.yaml, mail: phrases/mail.yaml, rewriting: phrases/rewriting.yaml}
  draw:
    layout: "{{ deal(['mail', 'table', 'labels', 'memo']) }}"
    numeral_place: "{{ deal([true, true, false]) }}"
    odd_separators: "{{ deal([true, true, false]) }}"
    floor_or_room: "{{ deal([true, true, false]) }}"
    job: "{{ pick(bank.jobs) }}"
    staff: "{{ people(2) }}"
    count: "{{ integer(3, 5) }}"
    firms: "{{ companies(count) }}"
    remarks: "{{ sample(bank.remarks, count) }}"
    # For each trap, one row is sure to have it and the others may.
    sure: ["{{ integer(1, count) }}", "{{ integer(1, count) }}", "{{ integer(1, count) }}"]
    rows:
      repeat: "{{ count }}"
      draw:
        is_firm: "{{ chance(0.6) }}"
        name: "{{ firms[loop.index0] if is_firm else person() | written }}"
        honorific: "{{ '御中' if is_firm else '様' }}"
        has_building: "{{ floor_or_room and (loop.index == sure[0] or chance(0.5)) }}"
        place: >-
          {{ address(numeral_town=numeral_place and (loop.index == sure[1] or chance(0.4)),
                     building=has_building and ('office' if is_firm else 'home')) }}
        style: >-
          {{ pick(['no', 'long_vowel', 'wide']) if odd_separators and (loop.index == sure[2] or chance(0.4))
             else pick(['chome', 'chome_wide', 'kanji', 'mixed'] + ([] if loop.first else ['canonical'])) }}
        block: "{{ place.block_forms[style] }}"
        code: "{{ pick(['〒', '〒', '〒 ', '']) ~ place.postal_forms[pick(['canonical', 'plain', 'wide', 'wide_plain'])] }}"
        # Only a column or a field name tells a number without 〒 for a postal code.
        shown: "{{ code if layout == 'table' or '〒' in code else '〒' ~ code }}"
        wanted: "〒{{ place.postal_code }}"
        postal: "{{ shown if shown == wanted else shown | becomes(wanted) }}"
        building: "{{ ' ' ~ (place.building | wide if chance(0.4) else place.building) if has_building else '' }}"
        street: "{{ place.prefecture }}{{ place.city }}{{ place.town }}{{ block if style == 'canonical' else block | becomes(place.block) }}{{ building }}"
        remark: "{{ remarks[loop.index0] }}"
        sentence: "{{ pick(bank.sentences) }}"
  tags:
    layout: "{{ layout }}"
    numeral_place: "{{ numeral_place }}"
    odd_separators: "{{ odd_separators }}"
    floor_or_room: "{{ floor_or_room }}"
  document:
    when: "{{ layout }}"
    cases:
      mail: |
        件名：{{ job.name }}の送付先について

        {{ staff[0].family }}さん

        {{ say(mail.inside.openings) }}{{ staff[1].family }}です。
        {{ job.name }}の送り先が{{ count }}件{{ say('増えました', '追加になりました') }}。{{ job.note | free }}

        {% for row in rows %}
        {{ loop.index | circled }} {{ row.name }} {{ row.honorific }}
        {{ row.postal }} {{ row.street }}

        {% endfor %}
        {{ say(bank.closings) }}
        {{ say(mail.inside.closings) }}
      table: |
        {{ job.name }}　{{ say('発送リスト', '送付先一覧') }}（担当：{{ staff[0].family }}）

        | 宛名 | 郵便番号 | 住所 |
        {% for row in rows %}
        | {{ row.name }} | {{ row.postal }} | {{ row.street }} |
        {% endfor %}

        {{ job.note | free }}
        {{ say(bank.closings) }}
      labels: |
        宛名ラベル作成依頼書
        依頼者：{{ staff[0] }}
        用途：{{ job.name }}の発送
        {{ job.note | free }}
        {% for row in rows %}

        [{{ loop.index }}枚目]
        {{ row.postal }}
        {{ row.street }}
        {{ row.name }}　{{ row.honorific }}
        メモ：{{ row.remark | free }}
        {% endfor %}
      memo: |
        {{ say('住所確認の結果', '宛先調査のメモ') }}（{{ staff[1].family }}）

        宛先不明で戻ってきた{{ job.name }}について、{{ say('電話で住所を確かめました', '先方に問い合わせました') }}。

        {% for row in rows %}
        {{ row.sentence | free }}{{ row.remark | free }}
        {% endfor %}

        {{ say(bank.closings) }}

prompt:
  system: |
    文書に出てくる住所の書き方を、次のとおりにそろえてください。

    - 丁目・番・号の部分は、半角の数字と半角のハイフンで 1-2-3 の形にします（例：四丁目十二番五号、4丁目12番5号、4の12の5、４ー１２ー５、４－１２－５ → 4-12-5）。
    - 郵便番号は、半角で 〒NNN-NNNN の形にします。〒がなければ付け、〒と数字の間の空白は取ります（例：〒 １２３４５６７、1234567 → 〒123-4567）。
    - 都道府県名、市名、町名は、漢数字が入っていてもそのままにします。
    - 建物名、階数、部屋番号は、全角・半角も含めてそのままにします。住所以外の数字も変えません。
    {{ rewriting.rules }}
  user: |
    <文書>
    {{ document }}
    </文書>

scoring: text
