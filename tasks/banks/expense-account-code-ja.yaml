# Phrases of expense-account-code-ja.

# What the money was for, by account: the goods, and three wordings that go before ため.
# Situations that share their goods are minimal pairs. `yen` overrides the goods' price range.
situations:
  旅費交通費:
    taxi_to_site:
      goods: taxi
      uses:
        - 故障対応で、駅から客先の工場まで自分が向かう
        - バスのない現場へ、点検の機材を持って移動する
        - 納品の立ち会いに、社員だけで{{ client }}まで行く
    taxi_after_hours:
      goods: taxi
      uses:
        - 棚卸しの応援で、本社から倉庫へ移動する
        - 電車が止まり、役所への届け出に自分が急いで向かう
        - 出張先の空港から支店まで自分が乗る
    hotel_for_work:
      goods: hotel
      yen: [8800, 16500]
      uses:
        - 翌朝の据付工事に備えて、自分が現地に前泊する
        - 2日がかりの支店監査で、自分が泊まる
        - 出張が延びて帰れなくなり、自分がもう1泊する
    train_to_branch:
      goods: train
      uses:
        - 支店の決算作業を手伝いに、自分が往復する
        - 地方の工場の検査に、自分が日帰りで出張する
        - 新しい営業所の物件を、自分が下見に行く
    flight_to_plant:
      goods: flight
      uses:
        - 遠方の工場で起きた不具合を、自分が調べに行く
        - 離島の現場へ、自分が工事の監督に出張する
        - 仕入先の品質監査に、自分が出向く
    parking:
      goods: parking
      uses:
        - 客先で作業をする間、社用車を止めておく
        - 外回りの途中で、営業車を置いておく
        - 車で移動して、現場の調査をする
    toll:
      goods: toll
      uses:
        - 社用車で隣県の現場まで往復する
        - 営業車で得意先を回る出張をする
        - 急ぎの部品を自分で運転して届ける
    rental_car:
      goods: car
      uses:
        - 出張先で、3か所の現場を自分で回る
        - 駅から遠い発電所へ、点検班が向かう
        - 現地調査の社員2名が山あいを移動する
  会議費:
    sweets_at_meeting:
      goods: sweets
      uses:
        - "{{ client }}と仕様を詰める席で、お茶請けに出す"
        - 午後の予算会議で、出席者がつまめるようにする
        - 課内で来期の計画を話し合う場の卓上に置く
    lunch_at_meeting:
      goods: lunch
      uses:
        - 昼をまたぐ工程の打ち合わせで、出席者に出す
        - "{{ client }}と契約条件を詰めながら、席で昼食をとる"
        - 役員が議案を審議しながら食べる
    drinks_at_meeting:
      goods: drinks
      uses:
        - 月例の営業会議で、出席者の席に置く
        - 来社した{{ client }}と納期を協議する席で出す
        - 設計レビューの出席者に、その場で配る
    room_for_meeting:
      goods: room
      uses:
        - "{{ client }}と共同開発の進め方を協議する"
        - 社内の部屋が埋まっていた日に、店長会議を開く
        - 各拠点の責任者が集まって来期の方針を決める
    coffee_with_client:
      goods: coffee
      uses:
        - "{{ client }}の担当者と、図面を見ながら修正点を決める"
        - 外注先と店内で進捗の打ち合わせをする
        - "{{ client }}の方と、見積りの中身を店内で詰める"
    coffee_with_staff:
      goods: coffee
      uses:
        - 商談の前に、同行する社員と説明の分担を話し合う
        - 外出先で、課のメンバーと案件の打ち合わせをする
        - プロジェクトの担当者どうしで、店内で課題を整理する
    breakfast_meeting:
      goods: sandwich
      uses:
        - 早朝の経営会議で、出席者に出す
        - 障害の対策を協議する席で、話しながら食べる
        - "{{ client }}との定例の進捗確認の席で出す"
    booth:
      goods: booth
      uses:
        - 外出先で、{{ client }}と2人で契約書の文言を詰める
        - 出先で、同僚と提案内容の打ち合わせをする
        - 代理店の担当者と販売計画を話し合う
  交際費:
    sweets_as_gift:
      goods: sweets
      uses:
        - "{{ client }}へのごあいさつに持参して、先方に差し上げる"
        - 得意先を訪ねるときの手土産にする
        - お世話になった{{ client }}の部長へ、お礼として渡す
    lunch_for_guests:
      goods: lunch
      uses:
        - 野球観戦に招いた得意先の方々に振る舞う
        - "{{ client }}の役員を屋形船で接待する席に出す"
        - 取引先を招いたゴルフの昼に、先方に召し上がっていただく
    taxi_for_guest:
      goods: taxi
      uses:
        - 会食のあと、{{ client }}の社長をご自宅までお送りする
        - 宴席に招いた得意先の方を、お店までお連れする
        - おもてなしを終えた取引先の方にお帰りいただく
    hotel_for_guest:
      goods: hotel
      uses:
        - 温泉にご招待した得意先の社長に泊まっていただく
        - 接待で招いた{{ client }}の役員に、ご宿泊いただく
        - 観劇にお招きした取引先のご夫妻をお泊めする
    dinner_for_client:
      goods: dinner
      uses:
        - 日頃のお礼に、{{ client }}の皆さんをもてなす
        - 得意先の新任部長を招いて、親睦を深める
        - "{{ client }}の担当者の栄転を祝って、先方と会食する"
    flowers_for_client:
      goods: flowers
      uses:
        - "{{ client }}の新社屋の完成を祝って贈る"
        - 得意先の社長の就任祝いに届ける
        - 取引先の創立記念日に、お祝いとして差し上げる
    parcel_with_gift:
      goods: parcel
      uses:
        - 得意先へお礼の贈り物を届ける
        - "{{ client }}の会長へ、お祝いの品を送る"
        - 渡しそびれた手土産を、取引先へ届ける
    book_as_gift:
      goods: book
      yen: [1980, 4400]
      uses:
        - 読みたいと話していた{{ client }}の社長に差し上げる
        - 得意先の担当者の昇進祝いに贈る
        - 取引先の役員への手土産にする
  福利厚生費:
    sweets_for_all:
      goods: sweets
      uses:
        - 休憩室に置いて、社員の誰でも食べられるようにする
        - 創立記念日に、全社員へ配る
        - 従業員全員へのねぎらいとして、各職場に配る
    lunch_for_all:
      goods: lunch
      uses:
        - 全社員が対象の運動会で、昼に配る
        - 従業員なら誰でも参加できる親睦会で出す
        - 会社を挙げてのレクリエーションで、参加した社員が食べる
    drinks_for_all:
      goods: drinks
      uses:
        - 従業員が誰でも飲めるよう、休憩所の冷蔵庫に入れておく
        - 全社員の水分補給用に、各階へ置く
        - 社員全員に声をかけたソフトボール大会で配る
    dinner_for_all:
      goods: dinner
      uses:
        - 従業員全員に案内した慰労会を開く
        - 全社員を対象に、期末の打ち上げをする
        - 社内の全員に声をかけた懇親会を開く
    room_for_all:
      goods: room
      yen: [16500, 66000]
      uses:
        - 社員なら誰でも参加できるヨガの会を開く
        - 全社員の健康診断を行う
        - 従業員全員とその家族を招く親睦行事を開く
    flowers_for_staff:
      goods: flowers
      uses:
        - 全社員共通の慶弔規程に従い、結婚した社員に贈る
        - 勤続20年の社員全員に贈る決まりで、今年の該当者に渡す
        - 従業員の誰にでも適用される規程で、入院中の社員を見舞う
    medicine_for_all:
      goods: medicine
      uses:
        - 体調を崩した社員が誰でも使えるようにする
        - 全社員の健康管理用に、休養室へ置く
        - 従業員みんなの急な頭痛や腹痛に備える
    hotel_for_all:
      goods: hotel
      yen: [48000, 198000]
      uses:
        - 全社員に案内した慰安旅行で泊まる
        - 従業員なら誰でも使える保養制度で、社員が休暇に泊まる
        - 会社の全員が対象の親睦旅行で、参加者が泊まる
  消耗品費:
    pens_for_desk:
      goods: pens
      uses:
        - 窓口で伝票を書くときに使う
        - 課の事務用品の棚に補充する
        - インクの切れたものに替えて、日々の事務で使う
    notebooks_for_work:
      goods: notebooks
      uses:
        - 倉庫で毎日の入出庫を書き留める
        - 各自の業務メモ用に、備品として置いておく
        - 設備の点検結果を日々記録する
    folders_for_filing:
      goods: folders
      uses:
        - たまった契約書を案件ごとに整理する
        - 事務用品の在庫が切れたので、棚に足す
        - 毎月の伝票を仕分けして保管する
    paper_for_printer:
      goods: paper
      uses:
        - 事務所の複合機で、ふだんの印刷に使う
        - 備品棚の残りが少なくなったので補充する
        - 日報や伝票を毎日印刷する
    batteries:
      goods: batteries
      uses:
        - 事務所の掛け時計とリモコンに入れる
        - 備品のラベル作成機を動かす
        - 止まってしまった業務用のマウスに入れる
    towels_for_work:
      goods: towels
      uses:
        - 作業場で機械の油を拭き取る
        - 掃除用の備品として、事務所の机を拭く
        - 倉庫で、出荷前の製品のほこりを払う
    cable:
      goods: cable
      uses:
        - 断線したものに替えて、自席のパソコンで使う
        - 席替えで届かなくなった机の配線に使う
        - 事務所の備品のプリンターをつなぐ
    ink:
      goods: ink
      uses:
        - 事務所のプリンターで、かすれてきたものと取り替える
        - 事務用品の予備として棚に置いておく
        - 毎日の納品書の印刷に使う
  通信費:
    stamps_for_invoices:
      goods: stamps
      uses:
        - 今月の請求書を取引先へ郵送する
        - 支払通知書を仕入先へ送る
        - "{{ client }}へ、押印した注文請書を返送する"
    stamps_for_filing:
      goods: stamps
      uses:
        - 年金事務所へ届出の書類を送る
        - 税務署へ申告書を郵送する
        - 退職した社員へ、源泉徴収票を送る
    parcel_with_contract:
      goods: parcel
      uses:
        - "{{ client }}へ契約書の原本を急ぎで届ける"
        - 押印済みの覚書を取引先へ送る
        - 入札の書類を、期限までに役所へ届ける
    parcel_between_offices:
      goods: parcel
      uses:
        - 経理の伝票を支店から本社へ送る
        - 決算の書類を税理士へ届ける
        - 営業所へ、人事の書類をまとめて送る
    mobile_bill:
      goods: line
      uses:
        - 外回りの社員が、業務の連絡を取る
        - 保守の当番が、夜間の呼び出しの電話を受ける
        - 現場の監督が、事務所とやり取りする
    office_internet:
      goods: internet
      uses:
        - 営業所で、メールや業務システムを使う
        - 仮設の現場事務所を、本社のサーバーにつなぐ
        - 倉庫の端末から、在庫のデータを送る
    data_top_up:
      goods: data
      uses:
        - 外出先で、業務用のタブレットをネットにつなぐ
        - 現場から、作業報告の写真を送信する
        - 通信量を使い切った社用の携帯電話で、仕事を続ける
    international_call:
      goods: call
      uses:
        - 海外の仕入先に、納期を問い合わせる
        - 現地の駐在員と、急ぎの業務連絡を取る
        - 海外の工場へ電話して、出荷の状況を確かめる
  新聞図書費:
    book_for_reference:
      goods: book
      uses:
        - 部の本棚に置いて、実務で迷ったときに調べる
        - 担当業務の参考書籍として、手元で参照する
        - 企画書を書くにあたり、他社の事例を調べる
    book_for_library:
      goods: book
      uses:
        - 資料室の古い版を、新しい版に入れ替える
        - 課の共用の書籍として、調べものに使う
        - 新規事業の下調べで、必要な箇所を読む
    newspaper:
      goods: newspaper
      uses:
        - 毎朝、業界の動きをつかむ
        - 部で購読して、取引先の動向を追う
        - 原材料の相場を日々確かめる
    magazine:
      goods: magazine
      uses:
        - 競合他社の特集記事を読んで、動向を調べる
        - 部内で回し読みして、市場の情報を集める
        - 購読している号に続けて、業界の最新情報を追う
    online_news:
      goods: news
      uses:
        - パソコンで、仕事に関わる記事を毎日読む
        - 紙の購読に替えて、画面で経済の動きを追う
        - 担当する業界の過去の記事を調べる
    law_book:
      goods: law
      uses:
        - 契約書を点検するとき、条文を引く
        - 法改正の内容を、実務のなかで確かめる
        - 部に備える書籍として、規制を調べる
    yearbook:
      goods: yearbook
      uses:
        - 市場規模の数字を調べる
        - 事業計画を作るとき、統計を参照する
        - 調査用の書籍として、業界の順位を確かめる
    ebook:
      goods: ebook
      uses:
        - 設計で分からない点を、タブレットで調べる
        - 業務の参考書籍として、画面で読む
        - 担当案件に必要な技術情報を集める
  広告宣伝費:
    sweets_for_public:
      goods: sweets
      uses:
        - 社名のシールを貼って、展示会の来場者に配る
        - 開店の販促で、通りがかりの人に配る
        - 店の名前を知ってもらえるよう、駅前で誰にでも手渡す
    drinks_for_public:
      goods: drinks
      uses:
        - 商品のちらしを添えて、街頭で道行く人に配る
        - 販促イベントで、一般の来場者に無料で渡す
        - 社名入りのラベルを巻き、市民マラソンの観客に配る
    pens_for_public:
      goods: pens
      uses:
        - 社名のシールを貼り、見本市で来場者に配る
        - 販促キャンペーンで、来店した人全員に渡す
        - 商品の案内と一緒に、街頭で配る
    towels_for_public:
      goods: towels
      uses:
        - 店名の帯を巻いて、商店街の通行人に配る
        - 新装開店の販促で、先着のお客様に渡す
        - 住宅展示場で、社名を添えて一般の来場者に配る
    folders_for_public:
      goods: folders
      uses:
        - 商品のちらしを挟んで、展示会で誰にでも配る
        - 広告を挟み込んで、駅前で手渡す
        - 新サービスの案内を入れて、一般の来場者に持ち帰ってもらう
    stamps_for_flyers:
      goods: stamps
      yen: [8800, 33000]
      uses:
        - 新商品のちらしを、地域の家庭へ広く送る
        - 売り出しの広告はがきを、一般の方々へ一斉に出す
        - 開店を知らせるダイレクトメールを、近隣の住民へ送る
    room_for_public:
      goods: room
      uses:
        - 一般の人に新製品を見てもらう体験会を開く
        - 誰でも入れる販促の展示会を開く
        - 商品を広く知ってもらう無料の試食会を開く
    paper_for_flyers:
      goods: paper
      uses:
        - 売り出しのちらしを刷って、近隣の各戸に配る
        - 街頭で配る広告を印刷する
        - 新店の案内を刷って、通行人に手渡す
  研修費:
    book_for_course:
      goods: book
      yen: [8800, 26400]
      uses:
        - 新任の係長向けの講座で、教材として受講者に配る
        - 社内研修のテキストにする
        - 若手を教育する授業で、課題の本として使う
    room_for_course:
      goods: room
      uses:
        - 新入社員に電話応対を教える講習を開く
        - 管理職向けの研修を行う
        - 講師を招いて、社員に安全教育をする
    notebooks_for_course:
      goods: notebooks
      uses:
        - 新人教育の演習で、受講者が課題を書き込む
        - 社内セミナーの教材として受講者に配る
        - 技能講習を受ける社員が、実習の記録を付ける
    pens_for_course:
      goods: pens
      uses:
        - 社員向けの講習で、受講者がグループ演習に使う
        - 新人研修の教材セットに入れる
        - リーダー養成講座の実習で、受講する社員が使う
    paper_for_course:
      goods: paper
      uses:
        - 社員教育の講座で配るテキストを刷る
        - 研修の演習問題を、受講者の人数分印刷する
        - 新人向けの講習の教材を作る
    outside_course:
      goods: seat
      uses:
        - 担当の社員が、決算の実務を学ぶ
        - 部下に、品質管理のセミナーを受けさせる
        - 異動してきた社員に、貿易実務の基礎を習わせる
    online_course:
      goods: online
      uses:
        - 課員が、表計算の使い方を動画で学ぶ
        - 在宅の社員に、情報セキュリティの研修を受けさせる
        - 若手に、プログラミングの基礎を身に付けさせる
    lecturer:
      goods: lecturer
      uses:
        - 営業の社員に、交渉の進め方を教えてもらう
        - 社内セミナーで、労務管理を講義してもらう
        - 工場の社員に、改善の手法を指導してもらう

# `plans` are the uses that the same goods could have had, by account.
goods:
  sweets:
    names: [焼き菓子の詰め合わせ, せんべいの詰め合わせ, 個包装のクッキー, どら焼き]
    yen: [2400, 9800]
    shops: [菓子, 菓子, スーパー]
    plans: {会議費: 会議のお茶請け, 交際費: 得意先への手土産, 福利厚生費: 全社員の慰労会, 広告宣伝費: 街頭での販促}
  lunch:
    names: [幕の内弁当, 仕出し弁当, 折詰]
    yen: [7200, 36000]
    shops: [弁当, 飲食]
    plans: {会議費: 昼の打ち合わせ, 交際費: 得意先の接待, 福利厚生費: 全社員の慰労会}
  drinks:
    names: [ペットボトルのお茶, ミネラルウォーター, 缶ジュース]
    yen: [1900, 9600]
    shops: [スーパー, 薬局, 雑貨]
    plans: {会議費: 支店長会議, 福利厚生費: 全社員の運動会, 広告宣伝費: 店頭での販促}
  dinner:
    names: [飲食代, コース料理の代金]
    yen: [38000, 128000]
    shops: [飲食, 宿泊]
    plans: {交際費: 得意先との会食, 福利厚生費: 全社員の慰労会}
  taxi:
    names: [タクシー代]
    yen: [1400, 8900]
    shops: [交通]
    plans: {旅費交通費: 自分の出張先での移動, 交際費: 接待のお客様の送迎}
  hotel:
    names: [宿泊代]
    yen: [19800, 68000]
    shops: [宿泊]
    plans: {旅費交通費: 工場への出張, 交際費: 得意先の接待旅行, 福利厚生費: 全社員向け保養制度での宿泊}
  room:
    names: [部屋の使用料, 会場の使用料]
    yen: [8800, 55000]
    shops: [貸会議室, 宿泊, 学校]
    plans: {会議費: 代理店との会議, 福利厚生費: 全社員の慰労会, 広告宣伝費: 一般向けの販促イベント, 研修費: 中堅社員の研修}
  flowers:
    names: [花束, フラワーアレンジメント]
    yen: [4400, 16500]
    shops: [生花]
    plans: {交際費: 得意先の開店祝い, 福利厚生費: 全社員の慰労会}
  parcel:
    names: [送料]
    yen: [600, 2200]
    shops: [郵便, コンビニ]
    plans: {交際費: 得意先へのお祝いの品の発送, 通信費: 業務の書類の郵送}
  stamps:
    names: [切手]
    yen: [330, 2200]
    shops: [郵便, コンビニ]
    plans: {通信費: 契約書類の郵送, 広告宣伝費: 広告はがきの一斉発送}
  book:
    names: [経営の解説書, マネジメントの本, ビジネス書]
    yen: [1980, 7700]
    shops: [書店, 書店, 家電]
    plans: {交際費: 得意先への手土産, 新聞図書費: 部の参考書籍の入れ替え, 研修費: 主任研修の教材}
  pens:
    names: [ボールペン, 蛍光ペン, サインペン]
    yen: [1100, 9900]
    shops: [文具, 書店]
    plans: {消耗品費: 事務用品の補充, 広告宣伝費: 街頭での販促, 研修費: 主任研修の演習}
  notebooks:
    names: [大学ノート, 方眼ノート]
    yen: [880, 5500]
    shops: [文具, 書店]
    plans: {消耗品費: 事務用品の補充, 研修費: 主任研修の演習}
  folders:
    names: [クリアホルダー, 紙ファイル]
    yen: [990, 8800]
    shops: [文具, 書店]
    plans: {消耗品費: 事務用品の補充, 広告宣伝費: 店頭での販促}
  paper:
    names: [コピー用紙, カラー用紙]
    yen: [1650, 9900]
    shops: [文具, 家電, 印刷]
    plans: {消耗品費: 事務用品の補充, 広告宣伝費: 折り込み広告の印刷, 研修費: 主任研修の教材}
  towels:
    names: [タオル, ハンドタオル]
    yen: [1980, 14800]
    shops: [雑貨, 薬局]
    plans: {消耗品費: 掃除用の備品の補充, 広告宣伝費: 店頭での販促}
  train: {names: [乗車券と特急券, 新幹線の切符], yen: [8200, 29000], shops: [旅行]}
  flight: {names: [航空券], yen: [24000, 68000], shops: [旅行]}
  parking: {names: [駐車料金], yen: [600, 2800], shops: [駐車場]}
  toll: {names: [有料道路の通行料], yen: [900, 5400], shops: [道路]}
  car: {names: [レンタカー代], yen: [6600, 19800], shops: [旅行, 給油]}
  coffee: {names: [コーヒー代, 飲み物代], yen: [1000, 3200], shops: [喫茶, 飲食, 宿泊]}
  sandwich: {names: [サンドイッチ, おにぎりとお茶], yen: [2400, 7800], shops: [喫茶, コンビニ]}
  booth: {names: [個室の使用料], yen: [1100, 4400], shops: [貸会議室, 宿泊]}
  medicine: {names: [常備薬, 鎮痛薬と胃腸薬], yen: [1800, 7600], shops: [薬局, 雑貨]}
  batteries: {names: [乾電池], yen: [480, 2400], shops: [家電, 薬局, 書店]}
  cable: {names: [LANケーブル, USBケーブル], yen: [680, 3300], shops: [家電, 携帯]}
  ink: {names: [インクカートリッジ], yen: [2200, 9900], shops: [家電, 印刷]}
  line: {names: [携帯回線の月額料金], yen: [2980, 9800], shops: [携帯]}
  internet: {names: [回線の月額料金], yen: [4400, 8800], shops: [携帯, 家電]}
  data: {names: [データ容量の追加料金], yen: [1100, 5500], shops: [携帯, 家電]}
  call: {names: [国際通話料], yen: [1200, 7800], shops: [携帯]}
  newspaper: {names: [業界紙1か月分, 経済紙1か月分], yen: [3400, 5900], shops: [新聞]}
  magazine: {names: [経済誌, 業界誌], yen: [880, 2600], shops: [書店, コンビニ]}
  news: {names: [ニュース電子版の月額料金], yen: [1980, 4900], shops: [新聞, 携帯]}
  law: {names: [六法全書, 法令集], yen: [4400, 15400], shops: [書店, 学校]}
  yearbook: {names: [業界年鑑, 統計年報], yen: [5500, 27500], shops: [書店, 印刷]}
  ebook: {names: [技術書の電子版], yen: [2200, 6600], shops: [書店, 家電]}
  seat: {names: [講座の参加費, 受講料], yen: [11000, 55000], shops: [学校, 新聞]}
  online: {names: [動画講座の利用料], yen: [5500, 33000], shops: [学校, 携帯, 書店]}
  lecturer: {names: [講師への謝礼], yen: [33000, 110000], shops: [学校]}

# `suggests` is the account that the name alone brings to mind.
shops:
  菓子: {name: "{{ shop('菓子') }}", suggests: 交際費}
  飲食: {name: "{{ shop('飲食') }}", suggests: 交際費}
  生花: {name: "{{ shop('生花') }}", suggests: 交際費}
  弁当: {name: "{{ shop('弁当') }}", suggests: 会議費}
  喫茶: {name: "{{ shop('喫茶') }}", suggests: 会議費}
  貸会議室: {name: "貸会議室{{ stem }}", suggests: 会議費}
  交通: {name: "{{ shop('交通') }}", suggests: 旅費交通費}
  宿泊: {name: "ホテル{{ stem }}", suggests: 旅費交通費}
  旅行: {name: "{{ stem }}トラベル", suggests: 旅費交通費}
  駐車場: {name: "{{ stem }}パーキング", suggests: 旅費交通費}
  道路: {name: "{{ stem }}道路公社", suggests: 旅費交通費}
  給油: {name: "{{ shop('給油') }}", suggests: 旅費交通費}
  薬局: {name: "{{ shop('薬局') }}", suggests: 福利厚生費}
  文具: {name: "{{ shop('文具') }}", suggests: 消耗品費}
  家電: {name: "{{ shop('家電') }}", suggests: 消耗品費}
  雑貨: {name: "ホームセンター{{ stem }}", suggests: 消耗品費}
  郵便: {name: "{{ stem }}郵便局", suggests: 通信費}
  携帯: {name: "{{ stem }}モバイル", suggests: 通信費}
  書店: {name: "{{ shop('書店') }}", suggests: 新聞図書費}
  新聞: {name: "{{ stem }}新聞社", suggests: 新聞図書費}
  印刷: {name: "{{ stem }}広告印刷", suggests: 広告宣伝費}
  学校: {name: "{{ stem }}研修センター", suggests: 研修費}
  スーパー: {name: "{{ shop('スーパー') }}", suggests: null}
  コンビニ: {name: "{{ shop('コンビニ') }}", suggests: null}

statements:
  polite:
    - 今回の支払いは、{{ purpose }}ためのものです。
    - この{{ name }}は、{{ purpose }}ために必要でした。
    - 今回お願いする分は、{{ purpose }}ために払いました。
  terse:
    - 本件は、{{ purpose }}ための支出。
    - 今回の{{ name }}は、{{ purpose }}ためのもの。
    - "{{ purpose }}目的で支出。"

dropped:
  same_goods:
    polite:
      - 当初は{{ plan }}のために手配するつもりでしたが、その話は支払いの前になくなりました。
      - 事前の申請には「{{ plan }}」と書きましたが、そちらは手配の前に中止となりました。
      - もともと予定していた{{ plan }}は取りやめになり、用途を変えてから手配しています。
      - "{{ plan }}のためと伝えていましたが、その予定は代金を払う前に流れました。"
    terse:
      - 当初予定の{{ plan }}は、支払い前に中止。
      - 事前申請の用途（{{ plan }}）は、手配の前に取りやめ。
      - "{{ plan }}の予定がなくなり、用途を変えてから手配。"
      - "{{ plan }}のためとしていたが、その予定は支払い前に流れた。"
  other_outlay:
    polite:
      - 同じ月に予定していた{{ plan }}は取りやめとなり、お金は使っていません。
      - "{{ plan }}も事前に申請していましたが、取りやめたので支払いはありません。"
      - 当初は{{ plan }}に充てる予算でしたが、その話は手配の前になくなりました。
      - あわせて予定していた{{ plan }}は、代金を払う前に流れました。
    terse:
      - 同じ月に予定していた{{ plan }}は取りやめとなり、支出なし。
      - 事前申請した{{ plan }}は、手配の前に取りやめ。
      - 当初は{{ plan }}に充てる予算だったが、その予定はなくなった。
      - あわせて予定していた{{ plan }}は、支払い前に流れた。

# Other outlays, for decoys.
topics:
  旅費交通費: [九州への出張, 工場への移動, 支店への出張, 空港までの移動, 海外出張, 展示場への移動, 日帰りの出張, 拠点間の移動]
  会議費: [部長会議, 代理店との打ち合わせ, 販売会議, 外注先との打ち合わせ, 安全会議, 監査前の打ち合わせ, 企画会議, 銀行との打ち合わせ]
  交際費: [得意先の接待, 仕入先への手土産, 代理店との会食, 接待ゴルフ, 訪問先への手土産, 取引先役員との会食, 海外のお客様の接待, おわびの手土産]
  福利厚生費: [全社員の予防接種, 工場の慰労会, 全社員への記念品, 期末の慰労会, 全社員のボウリング大会, 慰労の食事会, 全社員の歯科健診, 慰労旅行]
  消耗品費: [備品の買い足し, 事務用品のまとめ買い, 受付の備品の購入, 事務用品の注文, 倉庫の備品の補充, 新人用の事務用品の購入, 給湯室の備品の買い替え, 支店の事務用品の補充]
  通信費: [通知書の郵送, 電話回線の追加, 見積書の郵送, 携帯電話のプラン変更, 決算書類の郵送, 海外への電話, 申請書の郵送, 転送電話の利用]
  新聞図書費: [専門書籍の購入, 専門紙の購読, 税務の書籍の購入, 月刊誌の購読, 書籍の取り寄せ, 英字紙の購読, 法律の書籍の買い替え, 地方紙の購読]
  広告宣伝費: [ネット広告の出稿, 販促ポスターの制作, 駅の広告の掲出, 販促うちわの配布, 折り込み広告, 販促動画の制作, ラジオ広告, 販促のぼりの制作]
  研修費: [英会話の研修, 法務セミナーの受講, 接遇研修, 税務セミナーの受講, 合宿研修, 技術セミナーへの参加, 内定者研修, 人事セミナーの受講]

# Ways to mention another outlay and keep it out of this claim. `dropped` is the fifth.
frames:
  settled:
    polite:
      - 先月の{{ topic }}の分は、もう精算していただきました。
      - "{{ topic }}の費用は、前回の申請で受け取り済みです。"
      - 先日は{{ topic }}の精算をありがとうございました。
      - "{{ topic }}の代金は、会社から直接払ってもらったので済んでいます。"
    terse:
      - 先月の{{ topic }}の分は精算済み。
      - "{{ topic }}の費用は前回の申請で受領済み。"
      - "{{ topic }}の分は別伝票で処理が終わっている。"
      - "{{ topic }}の代金は会社が直接支払い済み。"
  denied:
    polite:
      - 先日ご相談した{{ topic }}の費用ではありません。
      - 日付が近いですが、{{ topic }}とは関係ありません。
      - 同じ時期の{{ topic }}の分は、この金額に入っていません。
      - 前にお話しした{{ topic }}の件とは別です。
    terse:
      - 先に相談した{{ topic }}の費用ではない。
      - 同じ週の{{ topic }}とは無関係。
      - 同時期の{{ topic }}の分は含まない。
      - 稟議中の{{ topic }}の件とは別。
  hypothetical:
    polite:
      - もし{{ topic }}が決まれば、その分は改めて申請します。
      - "{{ topic }}はまだ検討中で、費用は出ていません。"
      - 来期に{{ topic }}があるかもしれませんが、そのときに相談します。
      - "{{ topic }}が必要になった場合は、別に伺いを立てます。"
    terse:
      - "{{ topic }}が決まれば改めて申請する。"
      - "{{ topic }}は検討中で、支出はまだない。"
      - 来期に{{ topic }}があれば別途相談。
      - "{{ topic }}が必要になった場合は別に起案。"
  someone_else:
    polite:
      - "{{ topic }}の分は、{{ colleague }}さんが自分で申請するそうです。"
      - "{{ colleague }}さんから出ている{{ topic }}の申請は、私のものとは別です。"
      - "{{ topic }}の費用は、隣の課が持つと聞いています。"
      - "{{ topic }}を立て替えたのは、私ではなく{{ colleague }}さんです。"
    terse:
      - "{{ topic }}の分は{{ colleague }}さんが別に申請。"
      - "{{ colleague }}さん申請の{{ topic }}とは別件。"
      - "{{ topic }}の費用は隣の課の負担。"
      - "{{ topic }}の立替は{{ colleague }}さん。"

# Units with broad duties, so that any outlay suits them and none hints at the account.
sections: [総務部, 業務部, 事業推進部, 事業企画部, 営業管理部, 営業推進部, 業務推進室, 東日本事業部, 西日本事業部]

backgrounds:
  - 領収書は写真で添付しました。
  - 原本は経理の箱に入れてあります。
  - 課長の承認はもらっています。
  - 支払いは現金でした。
  - 個人のカードで払いました。
  - 申請が遅くなってすみません。
  - 次の給与と一緒の振り込みで構いません。
  - 振込先は登録済みの口座でお願いします。
  - 領収書の宛名は会社名にしてあります。
  - 金額は税込です。
  - 今月の締めに間に合えば助かります。
  - 今月の立替はこの1件だけです。
  - 領収書に登録番号があることは確かめました。
  - 仮払いは受けていません。
  - ポイントは使っていません。
  - 部門コードはいつもと同じです。
  - 不備があれば差し戻してください。
  - 原本は明日お持ちします。
  - 午後は席を外しています。
  - 新しい様式にまだ慣れておらず、すみません。
form_notes: [領収書は添付のとおり, 原本は経理へ提出済み, 所属長の承認あり, 現金で立替, 個人のカードで立替, 仮払いなし, 給与口座への振込を希望, 登録番号を確認済み]
