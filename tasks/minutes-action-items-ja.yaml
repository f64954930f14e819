# yaml-language-server: $schema=../schemas/task.schema.json
id: minutes-action-items-ja
title: 会議記録の宿題抽出
title_en: Action items from a meeting record
about:
  ja: 長い会議の記録から、閉会の時点で残っている宿題を、議題ごとに担当者と期限を付けて一覧にします。
  en: Read the long record of a meeting and list the tasks that stand at its close, each with its agenda number, owner and due date.
family: long
use: decision
input: long
output: json-medium
difficulty: >-
  Twelve agenda items, some with no task. The person who proposes a task or is first asked may not
  be its owner, and the wrap-up hands over, drops or postpones tasks, naming only their subject.
seed: 6303
noise: 0
traps:
  proposer_not_owner:
    ja: 議題の話し合いの中で、言い出した人ではなく別の人が「私が引き取ります」と引き受けている
    en: Someone other than the proposer takes an action on
  changed_in_wrap_up:
    ja: 会議の最後の確認で、宿題の担当が替わる、または宿題が取りやめになる
    en: The closing review changes an action's owner, or drops the action
  vague_due_date:
    ja: 期限が「なるべく早めに」などで、日付が決まっていない宿題がある
    en: An action has no date, only words such as "as soon as possible"

generator:
  banks:
    bank: banks/minutes-action-items-ja.yaml
  draw:
    layout: "{{ deal(['verbatim', 'transcript', 'summary']) }}"
    has_takeover: "{{ deal([true, true, true, false]) }}"
    vague_count: "{{ deal([0, 2, 2, 3]) }}"
    changes: "{{ deal([['handed'], ['dropped'], ['handed', 'dropped'], []]) }}"

    firm: "{{ company(trade=pick(['商事', '産業', '物産', '商会'])) }}"
    goods: "{{ pick(bank.goods) }}"
    staff: "{{ people(10) }}"
    chair: "{{ staff[8] }}"
    clerk: "{{ staff[9] }}"
    members: "{{ dict(zip(bank.departments, staff[:8])) }}"

    # The meeting is on days[0]. Every date that it mentions falls in the same year.
    start: "{{ date('2024-04-01', '2024-11-08') if chance(0.45) else date('2025-01-06', '2025-11-07') }}"
    calendar:
      repeat: 50
      draw:
        day: "{{ start + loop.index0 }}"
        is_closed: "{{ day.is_day_off or (day.month == 8 and 13 <= day.day <= 16) }}"   # Obon too
    days: "{{ calendar | rejectattr('is_closed') | map(attribute='day') | list }}"
    next_meeting: "{{ days[integer(19, 21)] }}"
    day_style: "{{ pick(['md', 'md', 'md_weekday']) }}"
    opened: "{{ pick(['09:30', '10:00', '13:30', '15:00']) | time }}"

    # Seven or eight of the twelve items get a task. The first tasks here are changed at the end.
    task_count: "{{ integer(7, 8) }}"
    fates: "{{ (changes + sample(['postponed', 'kept', 'stays_owner', 'stays_due'], 2) + ['quiet'] * 12)[:task_count] }}"
    dues: "{{ (['dated'] * task_count + ['vague'] * vague_count)[-task_count:] }}"
    handovers: "{{ ['taken_over', 'declined_then_taken'] if has_takeover else [] }}"
    origins: "{{ shuffle((handovers + ['own', 'ordered', 'offer_declined'] * 3)[:task_count]) }}"
    topics: "{{ sample(bank.topics, 12) }}"
    numbers: "{{ shuffle(range(1, 13)) }}"
    plans:
      repeat: "{{ topics }}"
      draw:
        topic: "{{ loop.value }}"
        no: "{{ numbers[loop.index0] }}"
        has_task: "{{ loop.index0 < task_count }}"
        origin: "{{ origins[loop.index0] if has_task else pick(bank.no_task) }}"
        fate: "{{ fates[loop.index0] if has_task else 'quiet' }}"
        is_vague: "{{ has_task and dues[loop.index0] == 'vague' }}"
        # The scripts in the bank give their lines to these roles.
        others: "{{ sample(members.values() | reject('eq', members[topic.department]), 5) }}"
        roles:
          chair: "{{ chair }}"
          lead: "{{ members[topic.department] }}"
          asker: "{{ others[0] }}"
          doubter: "{{ others[1] }}"
          proposer: "{{ others[2] }}"
          helper: "{{ others[3] }}"
          heir: "{{ others[4] }}"
        script: "{{ bank.tasks[origin] if has_task else bank.no_task[origin] }}"
        cast: "{{ dict(roles, owner=roles[script.owner]) if has_task else roles }}"
        task: "{{ topic.task }}"
        offsets: "{{ sample(range(integer(2, 4), 18, 3), 3) | sort }}"
        too_soon: "{{ days[offsets[0]] | written(day_style) }}"
        too_late: "{{ days[offsets[2]] | written(day_style) }}"
        timing: "{{ 'vague' if is_vague else pick(['plain', 'extended'] + (['not_extended', 'next_meeting'] if fate not in ['postponed', 'stays_due'] else [])) }}"
        due_day: "{{ next_meeting if timing == 'next_meeting' else days[offsets[1]] }}"
        due: "{{ due_day | written(day_style) }}"
        report:
          repeat: "{{ zip(['lead', 'lead', 'asker', 'lead', 'doubter', 'lead', 'heir', 'lead', 'helper', 'lead'], topic.talk) }}"
          draw: &line
            who: "{{ cast[loop.value[0]] }}"
            text: "{{ loop.value[1] | free }}"
        outcome:
          repeat: "{{ pick(script.scripts) + (pick(bank.timings[timing]) if has_task else []) }}"
          draw: *line
        review:
          repeat: "{{ pick(bank.wrap_up[fate]) }}"
          draw: *line
        stands: "{{ has_task and fate != 'dropped' }}"
        action:
          agenda_no: "{{ no }}"
          owner: "{{ cast.heir if fate == 'handed' else cast.get('owner') }}"
          due_date: "{{ none if is_vague else days[offsets[2]] if fate == 'postponed' else due_day }}"
    finished: "{{ zip(sample(staff[:8], 5), sample(bank.finished, 5)) }}"
    agenda: "{{ plans | sort(attribute='no') }}"
    standing: "{{ agenda | selectattr('stands') | list }}"
    wrap_up: "{{ shuffle(plans) | map(attribute='review') | flatten }}"

  document:
    when: "{{ layout }}"
    cases:
      verbatim: |
        {{ firm }}　{{ pick(bank.meetings) }}　発言録
        日時：{{ days[0] | written('with_weekday') }} {{ opened }}～{{ opened + 90 }}
        場所：本社 第{{ integer(1, 4) }}会議室
        議長：{{ chair | written('wide_space') }}（管理本部長）
        出席：{% for unit, who in members.items() %}{{ who | written('wide_space') }}（{{ unit }}）{{ '' if loop.last else '、' }}{% endfor %}
        記録：{{ clerk | written('wide_space') }}

        ○{{ chair.family }}議長　{{ say(bank.openings) }}まず、前回の宿題の報告からお願いします。
        {% for who, text in finished %}
        ○{{ who.family }}　{{ text | free }}
        {% endfor %}
        {% for point in agenda %}

        【議題{{ point.no }}】{{ point.topic.title }}
        ○{{ chair.family }}議長　{{ bank.call | fill(point=point) | free }}
        {% for line in point.report + point.outcome %}
        ○{{ line.who.family }}{{ '議長' if line.who == chair else '' }}　{{ line.text | free }}
        {% endfor %}
        {% endfor %}

        【閉会前の確認】
        ○{{ chair.family }}議長　{{ say(bank.reviews) }}
        {% for line in wrap_up %}
        ○{{ line.who.family }}{{ '議長' if line.who == chair else '' }}　{{ line.text | free }}
        {% endfor %}
        ○{{ chair.family }}議長　{{ say(bank.closings) }}
      # No headings: the numbers are in the agenda at the top, and one item is taken out of turn.
      transcript: |
        {% set clock = namespace(seconds=5) %}
        {% macro said(who, text) %}[{{ '%02d:%02d:%02d' | format(clock.seconds // 3600, clock.seconds // 60 % 60, clock.seconds % 60) }}] {{ who.family }}: {{ text | free }}{% set clock.seconds = clock.seconds + text | length // 4 + integer(2, 14) %}{% endmacro %}
        {% set early = agenda[integer(5, 11)] %}
        ウェブ会議の文字起こし：{{ pick(bank.meetings) }}（{{ firm.base }}）
        開始：{{ days[0] | written('padded') }} {{ opened }}
        主催者：{{ chair | written('space') }}
        参加者：{% for unit, who in members.items() %}{{ who | written('space') }}／{{ unit }}、{% endfor %}{{ clerk | written('space') }}／事務局
        招待状に記載の議題：
        {% for point in agenda %}
        　{{ point.no }}. {{ point.topic.title }}
        {% endfor %}

        {{ said(chair, say(bank.openings)) | free }}
        {% for who, text in finished %}
        {{ said(who, text) | free }}
        {% endfor %}
        {{ said(chair, '今日の議題に移ります。説明する方の都合で、「' ~ early.topic.title ~ '」を最初に扱います。') }}
        {% for point in [early] + agenda | rejectattr('no', 'eq', early.no) | list %}
        {{ said(chair, bank.call | fill(point=point)) | free }}
        {% for line in point.report + point.outcome %}
        {{ said(line.who, line.text) | free }}
        {% endfor %}
        {% endfor %}
        {{ said(chair, say(bank.reviews)) | free }}
        {% for line in wrap_up %}
        {{ said(line.who, line.text) | free }}
        {% endfor %}
        {{ said(chair, say(bank.closings)) | free }}
      summary: |
        {{ pick(bank.meetings) }} 議事録
        {{ firm }}（作成：事務局 {{ clerk }}）

        開催日　{{ days[0] | written('wareki') }}（{{ days[0].weekday }}） {{ opened | written('kanji') }}から
        次回　　{{ next_meeting | written('md_weekday') }}

        {{ ([['所属', '出席者'], ['管理本部（議長）', chair]] + members.items() | list) | table('pipe') }}

        宿題は、従来どおり所管の部にかかわらず出席者で分担する。

        前回の宿題の報告
        {% for who, text in finished %}
        　・{{ who.family }}「{{ text | free }}」
        {% endfor %}
        {% for point in agenda %}

        第{{ point.no }}号議題　{{ point.topic.title }}
        （1）報告（{{ point.topic.department }} {{ point.cast.lead.family }}）
        　{{ point.report[0].text | free }}
        　{{ point.report[1].text | free }}
        （2）質疑応答
        {% for line in point.report[2:] %}
        　{{ loop.cycle('質問・意見', '回答') }}：{{ line.text | free }}（{{ line.who.family }}）
        {% endfor %}
        （3）今後の対応に関する発言
        {% for line in point.outcome %}
        　・{{ '議長' if line.who == chair else line.who.family }}「{{ line.text | free }}」
        {% endfor %}
        {% endfor %}

        総括
        　全議題の終了後、議長が見直すべき点の有無を尋ね、次のやり取りがあった。
        {% for line in wrap_up %}
        　・{{ '議長' if line.who == chair else line.who.family }}「{{ line.text | free }}」
        {% endfor %}
        　このほかに変更はないことを確認し、{{ (opened + 85) | written('kanji') }}に閉会した。
        以上

  answer:
    actions: "{{ standing | map(attribute='action') | list }}"
  tags:
    layout: "{{ layout }}"
    proposer_not_owner: "{{ has_takeover }}"
    changed_in_wrap_up: "{{ changes | length > 0 }}"
    vague_due_date: "{{ vague_count > 0 }}"

prompt:
  system: |
    あなたは会議の事務局です。会議の記録を読み、閉会の時点で残っている宿題を一覧にしてください。

    規則
    - 宿題とは、この会議で担当者が決まった、会議の後に行う作業のことです。一つの議題につき、多くても一件です。
    - 報告や質疑の中で触れただけの予定や日常の業務、すでに済んでいる作業、見送られた提案は宿題ではありません。宿題のない議題は一覧に入れません。
    - 担当者は、最終的にその作業を受け持つことになった一人です。提案しただけの人や、手伝うだけの人は含めません。
    - 会議の中で担当者や期限が改められた場合は、改めた後の内容を答えます。認められなかった申し出は何も変えません。取りやめになった宿題は除きます。
    - 期限が「次回の会議まで」なら、次回の開催日を期限とします。「なるべく早めに」のように日付が決まっていなければ null にします。年のない日付は、開催日と同じ年です。

    次の形のJSONオブジェクトだけを出力してください。actions は議題番号の小さい順に並べます。
    {"actions": [{"agenda_no": 整数, "owner": 文字列, "due_date": 文字列または null}]}
    - agenda_no：記録に書かれた議題の番号（話し合った順番ではありません）
    - owner：担当者の氏名。姓と名を続けて書き、空白・敬称・役職は付けません
    - due_date：期限。YYYY-MM-DD 形式
  user: "{{ document }}"

schema:
  type: object
  required: [actions]
  additionalProperties: false
  properties:
    actions:
      type: array
      items:
        type: object
        required: [agenda_no, owner, due_date]
        additionalProperties: false
        properties:
          agenda_no: {type: integer}
          owner: {type: string}
          due_date: {type: [string, "null"], format: date}

scoring: json
critical: [actions]
checks:
  one_per_agenda_item: "{{ reply.actions | map(attribute='agenda_no') is distinct }}"
  owners_printed: "{{ reply.actions | map(attribute='owner') is printed_in(document) }}"
  dates_printed: "{{ reply.actions | map(attribute='due_date') is printed_in(document) }}"
