# yaml-language-server: $schema=../schemas/task.schema.json
id: accident-report-json-ja
title: 労災・事故報告の抽出
title_en: Reading workplace accident reports
about:
  ja: 労災の報告書や委員会の記録から、発生日、被災者、所属、事故の型、休業日数を取り出します。
  en: From a workplace accident report, extract the date, the injured person, their department, the type of accident and the days lost.
family: extraction
use: decision
input: medium
output: json-small
difficulty: >-
  A witness, a reporter and an earlier accident supply rival values, a near miss names another type
  of accident, and the first estimate of days off is revised or reopened.
seed: 2111
noise: 0
traps:
  other_people:
    ja: 目撃者や報告者のほかに、過去の事故の被災者と休業日数も書かれている
    en: Besides a witness and the reporter, it names the victim and days off of an earlier accident
  near_miss:
    ja: 「転倒は免れたが」のように、起きなかった事故が書かれている
    en: It mentions an accident that did not happen, such as a fall that was avoided
  estimate_replaced:
    ja: 当初の休業見込みが変更されたり、未定に戻ったりする
    en: The first estimate of days off is changed, or becomes unknown again

generator:
  banks: {bank: banks/accident-report-json-ja.yaml}
  draw:
    layout: "{{ deal(['form', 'timeline', 'minutes']) }}"
    kind: "{{ deal(bank.cases | list) }}"
    has_earlier: "{{ deal([true, true, true, false]) }}"
    has_near_miss: "{{ deal([true, true, false]) }}"
    outcome: "{{ deal(['kept', 'kept', 'none', 'none', 'cleared'] + ['revised'] * 4 + ['open'] * 3) }}"
    case: "{{ pick(bank.cases[kind]) }}"
    setting: "{{ 'road' if kind == '交通事故' else 'site' }}"
    names: "{{ people(4) }}"
    spacing: "{{ pick(['canonical', 'space']) }}"
    injured: "{{ names[0] | written(spacing) }}"
    witness: "{{ names[1] | written(spacing) }}"
    reporter: "{{ names[2] | written(spacing) }}"
    earlier_person: "{{ names[3] | written(spacing) }}"
    units: "{{ shuffle(case.units) }}"
    day: "{{ date('2024-04-01', '2026-03-20', weekday=true) }}"
    second_visit: "{{ (day + 1).on_weekday() }}"
    reported: "{{ (second_visit + 1).on_weekday() }}"
    style: "{{ pick(['kanji', 'wareki', 'with_weekday']) }}"
    on_day: "{{ day | written([style, 'md']) }}"
    clock: "{{ time('09:30', '11:20', 5) + pick([0, 240]) }}"
    day_counts: "{{ sample(range(2, 15), 3) }}"
    first_days: "{{ integer(2, 4) if outcome == 'cleared' else day_counts[0] }}"
    final_days: "{{ day_counts[1] }}"
    event: "{{ pick(bank.subjects.any + bank.subjects[setting]) }}{{ case.work }}。{{ case.near_miss if has_near_miss else '' }}{{ pick(case.events) }}"
    seen: "{{ pick(bank.witnesses[setting]) }}"
    diagnosis: "{{ pick(bank.diagnoses) }}{{ pick(bank.estimates.none if outcome == 'none' else bank.estimates.some) }}"
    finding: "再診の結果、{{ pick(bank.outcomes[outcome]) }}"
    latest: "{{ second_visit | written('md') }}の{{ finding }}"
    latest_first: "{{ chance(0.5) }}"
    earlier_day: "{{ date(day - 700, day - 120, weekday=true) | written(style) }}"
    earlier_kind: "{{ pick(bank.earlier | reject('eq', kind) | list) }}"
    earlier: "{{ pick(bank.earlier_frames) if has_earlier else '' }}"
    earlier_first: "{{ chance(0.5) }}"
    background: "{{ sample(bank.backgrounds.any + bank.backgrounds[setting], 4) }}"
    measures: "{{ [case.measure] + sample(bank.measures.any + bank.measures[setting], 6) }}"
    paperwork: "{{ sample(bank.paperwork, 4) }}"
    firm: "{{ company(trade=pick(['工業', '産業', '製作所', '電機', '精機', '金属', '鉄工'])) }}"
  require:
    - "{{ day.year == reported.year and not second_visit.is_day_off and not reported.is_day_off }}"
  document:
    when: "{{ layout }}"
    cases:
      form: |
        {{ say('労働災害報告書', '業務災害発生報告書') }}
        {{ firm }}　安全衛生委員長 殿
        提出日：{{ reported | written(style) }}
        報告者：総務部 {{ reporter }}
        {% if latest_first %}

        【現在の状況】
        {{ latest }}
        {% endif %}
        {% if earlier and earlier_first %}

        【はじめに】
        {{ earlier }}
        {% endif %}

        【発生状況】
        {{ on_day }} {{ clock | written('kanji') }}ごろ、{{ event }}{{ seen }}

        【当日の処置と診断】
        {{ say(bank.first_aid[setting]) }}{{ diagnosis }}

        【原因と背景】
        {{ case.cause | free }}{% for line in background %}{{ line | free }}{% endfor %}

        【再発防止策】
        {% for line in measures %}
        （{{ loop.index }}）{{ line | free }}
        {% endfor %}

        【事務手続き】
        {% for line in paperwork %}
        {{ line | free }}
        {% endfor %}
        {% if earlier and not earlier_first %}

        【参考】
        {{ earlier }}
        {% endif %}
        {% if not latest_first %}

        【追記】
        {{ latest }}
        {% endif %}
      timeline: |
        事故対応の経過記録（{{ firm }}）
        {{ reported | written(style) }}現在　記録：総務部 {{ reporter }}
        {% if latest_first %}最新の状況：{{ latest }}{% endif %}
        {% if earlier_first %}{{ earlier }}{% endif %}

        {{ on_day }}
        {{ clock }}　{{ event }}
        {{ clock + 2 }}　{{ seen }}
        {{ clock + 10 }}　{{ say(bank.first_aid[setting]) }}
        {{ clock + 85 }}　{{ diagnosis }}

        {{ second_visit | written('md') }}
        09:30　関係者で現場を検証した。{{ case.cause | free }}
        11:00　聞き取りを行った。{% for line in background %}{{ line | free }}{% endfor %}

        {% if not latest_first %}16:00　本人から連絡。{{ finding }}{% endif %}

        {{ reported | written('md') }}
        10:00　対策会議を開き、次のことを決めた。
        {% for line in measures %}
        ・{{ line | free }}
        {% endfor %}
        14:00　事務手続きを確認した。{% for line in paperwork %}{{ line | free }}{% endfor %}

        {% if not earlier_first %}{{ earlier }}{% endif %}
      minutes: |
        {{ firm }}　臨時安全衛生委員会 議事要旨
        開催日：{{ reported | written(style) }}　場所：本社会議室
        説明者：総務部 {{ reporter }}
        議題：今回の労働災害について
        {% if earlier and earlier_first %}委員長の冒頭発言：{{ earlier }}{% endif %}

        問　どのような事故だったのか。
        答　{{ on_day }}の{{ clock | written('ampm') }}ごろのことである。{{ event }}{{ seen }}
        {% if latest_first %}
        問　本人の今の様子はどうか。
        答　{{ latest }}
        {% endif %}
        問　当日の対応と診断はどうだったか。
        答　{{ say(bank.first_aid[setting]) }}{{ diagnosis }}
        問　原因をどう見ているか。
        答　{{ case.cause | free }}{% for line in background %}{{ line | free }}{% endfor %}

        {% if earlier and not earlier_first %}
        問　これまでにも事故はあったのか。
        答　{{ earlier }}
        {% endif %}
        問　手続きは進んでいるか。
        答　{% for line in paperwork %}{{ line | free }}{% endfor %}

        {% if not latest_first %}
        問　本人のその後の様子はどうか。
        答　{{ latest }}
        {% endif %}

        決定事項
        {% for line in measures %}
        {{ loop.index }}．{{ line | free }}
        {% endfor %}
  answer:
    occurred_on: "{{ day }}"
    injured_person: "{{ names[0] }}"
    department: "{{ units[0] }}"
    accident_type: "{{ kind }}"
    lost_days: "{{ {'kept': first_days, 'revised': final_days, 'open': none}.get(outcome, 0) }}"
  tags:
    layout: "{{ layout }}"
    other_people: "{{ has_earlier }}"
    near_miss: "{{ has_near_miss }}"
    estimate_replaced: "{{ outcome in ['cleared', 'revised', 'open'] }}"

prompt:
  system: |
    労働災害の記録を読み、今回の事故について、次のキーを持つJSONオブジェクトだけを出力してください。過去の事故は対象外です。

    occurred_on（文字列）：発生日。西暦の YYYY-MM-DD。年が省かれていれば、文書の日付と同じ年です。
    injured_person（文字列）：けがをした人の氏名。姓と名を空白なしで続け、敬称は付けません。
    department（文字列）：その人が所属する部の名前
    accident_type（文字列）：実際にけがの原因となった事故の型。危うく起きかけただけのものは含めません。
    　転倒：床や地面の上で、滑ったりつまずいたりして倒れた
    　墜落・転落：脚立、荷台、階段など、高さのある所から落ちた
    　はさまれ：物と物の間に体をはさまれた
    　切れ：刃物や鋭い縁で切った
    　交通事故：道路上での車両の事故
    lost_days（整数または null）：最も新しい情報による休業日数（見込みを含む）。休業しないなら 0、日数が未定なら null。全治までの期間とは別です。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [occurred_on, injured_person, department, accident_type, lost_days]
  properties:
    occurred_on: {type: string, format: date}
    injured_person: {type: string}
    department: {type: string}
    accident_type: {enum: [転倒, 墜落・転落, はさまれ, 切れ, 交通事故]}
    lost_days: {type: [integer, "null"], minimum: 0}
scoring: json
critical: [occurred_on, injured_person, accident_type, lost_days]
checks:
  names_printed: "{{ [reply.injured_person, reply.department] is printed_in(document) }}"
  date_printed: "{{ reply.occurred_on is printed_in(document) }}"
  lost_days_printed: "{{ reply.lost_days == 0 or reply.lost_days is printed_in(document) }}"
audit:
  derived: [lost_days]  # 休業なし is 0
