# Wording for pii-masking-ja. Every job ends in a visit to the customer's home; `trades` could help with it.
jobs:
  - subject: 洗濯機の修理
    trades: [設備, 商会]
    reports: [脱水の途中で止まり、エラーが表示されるとのことです。, 運転中に本体の下から水が漏れるそうです。]
    action: 排水まわりの部品を用意してから、訪問日をご相談します。
  - subject: エアコンの点検
    trades: [設備, 商会]
    reports: [電源は入るものの、風がほとんど出ないそうです。, 室外機から大きな音がして困っているとのことです。]
    action: 保証書の内容を確かめたうえで、点検の日程を決めます。
  - subject: 食器棚の交換
    trades: [運輸, 物流]
    reports: [届いた商品の扉に、目立つ傷があったそうです。, 組み立てたところ、引き出しが閉まらないとのことです。]
    action: 代わりの品が入荷しだい、引き取りとお届けを同じ日に行います。
  - subject: 給湯器の見積もり
    trades: [設備, 商会]
    reports: [お湯の温度が安定せず、買い替えをお考えです。, 設置から年数がたったので、交換の費用を知りたいそうです。]
    action: 設置場所を下見してから、見積書をお渡しします。
  - subject: ベッドの再配達
    trades: [運輸, 物流]
    reports: [急な外出で、前回は受け取れなかったそうです。, お部屋の片付けが間に合わず、お届けを延期していた分です。]
    action: 配送車の空きを調べて、候補日をお伝えします。
  - subject: 冷蔵庫の引き取り
    trades: [運輸, 物流]
    reports: [買い替えに伴い、古いほうを処分したいとのことです。, お引っ越しの前に運び出してほしいそうです。]
    action: リサイクル料金をご案内し、作業員を手配します。
  - subject: 浴室のクリーニング
    trades: [設備, 商会]
    reports: [天井のカビが落ちず、プロに頼みたいとのことです。, 前回の仕上がりがよかったので、またお願いしたいそうです。]
    action: 作業時間の目安をお伝えして、予約を確定します。
  - subject: テレビの設置
    trades: [設備, 商会]
    reports: [配線が分からず、壁掛けの工事も頼みたいそうです。, アンテナにつないでも映らないチャンネルがあるとのことです。]
    action: ケーブルと金具をそろえてから、お伺いします。

# A home and a shop in the same format. The words that say whose they are stay protected.
contacts:
  - home: "{{ 'ご自宅' }}\n住所：{{ own.address }}\n電話：{{ own.phone }}\nメール：{{ own.mail }}"
    shop: "{{ '担当店舗' }}（{{ shop.name }}）\n住所：{{ shop.address }}\n電話：{{ shop.phone }}\nメール：{{ shop.mail }}"
  - home: "{{ 'お客様のお住まい' }}は{{ own.address }}、電話は{{ own.phone }}です。"
    shop: "{{ '担当の' }}{{ shop.name }}は{{ shop.address }}、電話は{{ shop.phone }}です。"
  - home: "{{ own.address }}（TEL {{ own.phone }}／{{ own.mail }}）が{{ 'お客様のご自宅' }}です。"
    shop: "{{ shop.address }}（TEL {{ shop.phone }}／{{ shop.mail }}）が{{ '担当店舗' }}です。"
  - home: "{{ 'ご本人' }}への連絡は{{ own.phone }}か{{ own.mail }}へお願いします。{{ 'ご自宅' }}は{{ own.address }}です。"
    shop: "{{ shop.name }}への連絡は{{ shop.phone }}か{{ shop.mail }}へお願いします。{{ '店舗' }}は{{ shop.address }}です。"

notes:
  - "{{ surname }}様がお留守のときは、ご家族の{{ relative.given | becomes('[氏名]') }}様が立ち会われます。"
  - "同居の{{ relative | written(name_style) | becomes('[氏名]') }}様の携帯（{{ phone('mobile') | becomes('[電話]') }}）にかけてもよいそうです。"
  - "日中は{{ surname }}様の{{ '' if shop_contacts else 'もう1台の' }}携帯{{ phone('mobile') | written | becomes('[電話]') }}のほうがつながりやすいそうです。"
  - "控えは、ご家族の個人アドレス{{ email(relative) | becomes('[メール]') }}にも送ってほしいそうです。"
  - "以前の訪問は{{ staff[2].family | becomes('[氏名]') }}さんが担当しました。"
  - "{{ surname }}様は以前にも当社をご利用です。"
wishes:
  - ご希望は平日の午前中です。
  - 伺う前に一度お電話がほしいそうです。
  - 室内に小型犬がいるとのことです。
  - 駐車スペースは1台分あります。
  - 費用がかかる場合は先に知らせてほしいそうです。
  - 土曜日なら終日ご在宅です。
  - 玄関前に段差があるので注意が必要です。
  - 夕方の時間帯は避けてほしいとのことです。

bare_customer:
  - "表札には{{ surname }}とだけ出ているそうです。"
  - "留守番電話にも「{{ customer.family_hiragana | becomes('[氏名]') }}です」と伝言が入っていました。"
  - "前回のお振込の名義は{{ (customer.family_kana ~ ' ' ~ customer.given_kana) | becomes('[氏名]') }}でした。"
  - "領収書の宛名は{{ surname }}でよいそうです。"
  - "顧客台帳は{{ customer.family_kana | becomes('[氏名]') }}で検索すると出てきます。"
  - "会員証のお名前は{{ customer.hiragana | becomes('[氏名]') }}と、ひらがなで登録されています。"
bare_staff:
  - "不明な点は{{ staff[0].family | becomes('[氏名]') }}までお尋ねください。"
  - "お客様には、{{ staff[0].family | becomes('[氏名]') }}が承ったとお伝えしてあります。"
  - "受付時の記録は{{ staff[0].family | becomes('[氏名]') }}が保管しています。"
  - "お客様には、お電話で受付の{{ staff[0].family_kana | becomes('[氏名]') }}と名乗りました。"

partners:
  - "当日の作業は、協力会社の{{ partner }}にも手伝ってもらいます。"
  - "作業車は、取引先の{{ partner }}から借りる予定です。"
  - "人手が足りないときは{{ partner }}へ応援を頼みます。"

# Surnames, each with a sentence in which the same word is a common noun.
nouns:
  森: "カーナビは{{ '森を抜ける' }}細い道を案内するので、大通りを使ってください。"
  林: "途中の{{ '林の中の道' }}は、大型車が通れません。"
  泉: "車は、{{ '泉の湧く公園' }}の駐車場にも止められます。"
  東: "搬入口は{{ '建物の東' }}にあります。"
  西: "当日は{{ '駅の西から' }}回ると渋滞を避けられます。"
  南: "部屋の窓は{{ '南に面して' }}いて、日中は明るいそうです。"
  北: "道路工事のため、{{ '交差点から北へ' }}は進めません。"
  港: "朝は{{ '港へ向かうトラック' }}で道が混みます。"
  谷: "途中の{{ '谷に架かる橋' }}は片側通行です。"
  堀: "途中の{{ '堀に沿った道' }}は一方通行です。"
  柳: "曲がり角の{{ '柳の枝' }}が低いので、車高に注意してください。"
  畑: "道沿いの{{ '畑には車を' }}乗り入れないでください。"
  堤: "雨の日は{{ '川の堤の上' }}の道を避けてください。"
  滝: "休日は{{ '滝を見に来る' }}観光客で道が混みます。"
  浜: "風の強い日は{{ '浜から砂が' }}飛んでくるそうです。"
  角: "運ぶ際は、廊下の{{ '壁の角に' }}養生をしてください。"
  岸: "橋を渡って{{ '向こうの岸に' }}出ると近道です。"
  小川: "途中の{{ '小川に架かる橋' }}は幅が狭いそうです。"

# The prefecture of each area code.
areas: {"03": 東京都, "06": 大阪府, "011": 北海道, "022": 宮城県, "043": 千葉県, "045": 神奈川県, "048": 埼玉県, "052": 愛知県, "075": 京都府, "092": 福岡県}
