# yaml-language-server: $schema=../schemas/task.schema.json
id: address-change-json-ja
title: 従業員の住所変更連絡
title_en: Reading employees' changes of address
about:
  ja: 従業員からの引っ越しの連絡を読み、人事台帳に登録する新しい住所、転居日、電話番号を取り出します。
  en: Read an employee's notice of a move and extract the new address, moving date and phone number.
family: extraction
use: decision
input: short
output: json-small
difficulty: >-
  The old home, the parents' house and a temporary stay have addresses too, the date may be put off
  further down, and the only postal code may be the old one.
seed: 2105
noise: 0
traps:
  other_addresses:
    ja: 旧住所のほかに、実家や仮住まいの住所も書かれている
    en: Besides the old address, it gives a family home or a temporary one
  postponed:
    ja: 転居日が、文中の後のほうで延期されている
    en: The moving date is put off later in the text
  old_postal_code_only:
    ja: 郵便番号が旧住所のものしか書かれていない
    en: Only the old address has a postal code

generator:
  banks:
    bank: banks/address-change-json-ja.yaml
    mail: phrases/mail.yaml
  draw:
    layout: "{{ deal(['mail', 'chat', 'form', 'relay']) }}"
    register: "{{ 'memo' if layout in ['form', 'relay'] else 'prose' }}"
    postponed: "{{ deal([true, true, false, false, false]) }}"
    has_postal_code: "{{ deal([true] * 8 + [false] * 3) }}"
    phone_case: "{{ deal(['changed', 'changed', 'kept', 'unstated']) }}"
    asides: "{{ deal([['parents'], ['stay'], ['parents', 'stay'], []]) }}"
    names: "{{ people(3) }}"
    employee: "{{ names[0] | written }}"
    clerk: "{{ names[1] | written }}"
    boss: "{{ names[2] | written }}"
    unit: "{{ department() }}"

    # The old, new and temporary homes are in one prefecture, within reach of the same office.
    home: "{{ address(building=pick(['home', 'home', false])) }}"
    old_home: "{{ address(home.prefecture, building='home') }}"
    parents_home: "{{ address(building=false) }}"
    stay_home: "{{ address(home.prefecture, building='home') }}"
    style: "{{ pick(['canonical', 'canonical', 'chome', 'mixed']) }}"
    printed: "{{ home | written(style) }}"
    new: "{% if has_postal_code %}〒{{ home.postal_code }} {% endif %}{{ printed }}"
    old: "{% if not has_postal_code or chance(0.6) %}〒{{ old_home.postal_code }} {% endif %}{{ old_home | written(style) }}"
    parents: "{% if has_postal_code and chance(0.5) %}〒{{ parents_home.postal_code }} {% endif %}{{ parents_home | written(style) }}"
    stay: "{{ stay_home | written(style) }}"

    sent: "{{ date('2024-04-01', '2026-02-10', weekday=true) }}"
    planned_day: "{{ sent + integer(12, 28) }}"
    final_day: "{{ planned_day + integer(3, 14) if postponed else planned_day }}"
    date_style: "{{ pick(['md', 'md_weekday', 'md_slash', 'kanji']) if (final_day + 10).year == sent.year else 'kanji' }}"
    planned: "{{ planned_day | written(date_style) }}"
    final: "{{ final_day | written(date_style) }}"
    before: "{{ (sent + integer(2, 9)) | written(date_style) }}"
    after: "{{ date(final_day + 1, final_day + 10, weekday=true) | written(date_style) }}"

    new_number: "{{ phone('mobile') }}"
    number: "{{ new_number | written }}"
    old_number: "{{ phone(pick(['mobile', 'ip'])) | written }}"
    homes: >-
      {{ shuffle([pick(bank.new[register]), pick(bank.old[register])]
         + ([pick(bank.parents[register])] if 'parents' in asides else [])
         + ([pick(bank.stay[register])] if 'stay' in asides else [])) }}
    details: "{{ shuffle([pick(bank.phones[phone_case][register]), pick(bank.other_dates[register])]) }}"
    update: "{{ pick(bank.updates['postponed' if postponed else 'unchanged'][register]) }}"
    has_update: "{{ postponed or chance(0.5) }}"
    reason: "{{ pick(bank.reasons) }}"
  require:
    - "{{ [home.city, old_home.city, parents_home.city, stay_home.city] is distinct }}"
    - "{{ [home.postal_code, old_home.postal_code, parents_home.postal_code] is distinct }}"
  document:
    when: "{{ layout }}"
    cases:
      mail: |
        件名：{{ say('住所変更のご連絡', '転居について', '引っ越しのご報告') }}
        日付：{{ sent | written }}

        人事部 {{ clerk }}様

        {{ say(mail.inside.openings) }}{{ unit }}の{{ names[0].family }}です。
        {{ reason | free }}、{{ planned }}に{{ say('転居することになりました', '新居へ引っ越す予定です') }}。

        {{ homes | join('\n') }}

        {{ details | join('\n') }}
        上長の{{ boss }}さんには{{ say('報告してあります', 'お伝えしました') }}。{{ say(mail.inside.closings) }}

        {{ unit.full }}　{{ employee }}
        {% if has_update %}

        追伸　{{ update }}
        {% endif %}
      chat: |
        人事への連絡　{{ sent | written('with_weekday') }}
        [{{ time('09:00', '09:50', 1) }}] {{ employee }}
        @{{ clerk }} {{ say(mail.inside.openings) }}{{ reason | free }}、{{ planned }}に新居へ引っ越します。
        {{ homes | join('\n') }}
        [{{ time('10:00', '11:50', 1) }}] {{ clerk }}
        {{ say('ご連絡ありがとうございます。', '承知しました。') }}{{ say('ほかに連絡事項はありますか。', '電話番号や日程で補足があれば教えてください。') }}
        [{{ time('13:00', '17:30', 1) }}] {{ employee }}
        {{ details | join('\n') }}
        {% if has_update %}{{ update }}{% endif %}
      form: |
        身上異動届（住所）
        提出日：{{ sent | written }}
        所属長：{{ boss }}
        届出者：{{ employee }}（{{ unit.full }}）
        転居日：{{ planned }}
        事由：{{ reason | free }}
        届出内容：
        {% for line in homes + details %}
        ・{{ line }}
        {% endfor %}
        {% if has_update %}提出時の追記：{{ update }}{% endif %}
        {{ say('通勤経路の変更届は別に提出します。', '住民票の写しは後日提出します。') }}
      relay: |
        人事あて引き継ぎメモ　{{ sent | written }}　記入：{{ clerk }}

        {{ unit }}の{{ boss }}課長から、部下の{{ employee }}さんの転居について連絡あり。{{ reason | free }}、{{ planned }}に新居へ引っ越すとのこと。
        {{ say('以下、本人に確認した内容。', '本人から聞き取った内容は次のとおり。') }}
        {% for line in homes + details %}
        （{{ loop.index }}）{{ line }}
        {% endfor %}
        {% if has_update %}夕方、本人から再度連絡。{{ update }}{% endif %}
        {{ say('台帳の更新をお願いします。', '通勤手当の見直しもあわせてお願いします。') }}
  answer:
    employee: "{{ names[0] }}"
    postal_code: "{{ home.postal_code if has_postal_code else none }}"
    address: "{{ printed }}"
    move_date: "{{ final_day }}"
    phone: "{{ none if phone_case == 'unstated' else new_number }}"
  tags:
    layout: "{{ layout }}"
    other_addresses: "{{ asides != [] }}"
    postponed: "{{ postponed }}"
    old_postal_code_only: "{{ not has_postal_code }}"

prompt:
  system: |
    従業員の住所変更の連絡を読み、転居後の情報を、次のキーを持つJSONオブジェクトだけで出力してください。

    employee（文字列）：転居する従業員の氏名。姓と名を空白なしで続け、敬称は付けない
    postal_code（文字列または null）：新住所の郵便番号。〒は付けず、NNN-NNNN の形。新住所のものが書かれていなければ null
    address（文字列）：新住所。都道府県から建物名・部屋番号までを、番地の書き方や空白も含めて書かれたとおりに写す。郵便番号は含めない
    move_date（文字列）：新住所へ引っ越す日。YYYY-MM-DD の形
    phone（文字列または null）：転居後に使う本人の電話番号。半角数字の3つの組をハイフンでつなぐ。書かれていなければ null

    ・旧住所、実家、一時的な滞在先は、新住所ではありません。
    ・日付が変更されている場合は、変更後の日付にします。採用されなかった案は無視します。
    ・年のない日付は、連絡の日付と同じ年です。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [employee, postal_code, address, move_date, phone]
  properties:
    employee: {type: string}
    postal_code: {type: [string, "null"], pattern: "^[0-9]{3}-[0-9]{4}$"}
    address: {type: string}
    move_date: {type: string, format: date}
    phone: {type: [string, "null"], pattern: "^0[0-9]{1,3}-[0-9]{2,4}-[0-9]{4}$"}
scoring: json
critical: [employee, postal_code, address, move_date]
checks:
  name_printed: "{{ reply.employee is printed_in(document) }}"
  address_printed: "{{ [reply.postal_code, reply.address] is printed_in(document) }}"
  has_prefecture: "{{ '県' in reply.address[2:4] or reply.address[:3] in ['東京都', '北海道', '京都府', '大阪府'] }}"
  date_printed: "{{ reply.move_date is printed_in(document) }}"
  phone_printed: "{{ reply.phone is printed_in(document) }}"
