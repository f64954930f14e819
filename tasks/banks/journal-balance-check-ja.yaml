# A line is [account, amount], or [account, amount, true] if the amount includes 10% tax.
# Amounts: a is the main one and lies in `range`, b is about a tenth of it, fee is a bank's charge.
simple:
  - {memo: 事務用品の購入, range: [2000, 40000], debit: [[消耗品費, a, true]], credit: [[現金, a]]}
  - {memo: 電話料金の引落し, range: [12000, 90000], debit: [[通信費, a, true]], credit: [[普通預金, a]]}
  - {memo: 商品の掛売上, range: [80000, 900000], debit: [[売掛金, a]], credit: [[売上高, a, true]]}
  - {memo: 商品の掛仕入, range: [60000, 700000], debit: [[仕入高, a, true]], credit: [[買掛金, a]]}
  - {memo: 電気料金の引落し, range: [30000, 180000], debit: [[水道光熱費, a, true]], credit: [[普通預金, a]]}
  - {memo: タクシー代の精算, range: [2000, 12000], debit: [[旅費交通費, a, true]], credit: [[現金, a]]}
  - {memo: チラシの印刷代, range: [20000, 160000], debit: [[広告宣伝費, a, true]], credit: [[未払金, a]]}
  - {memo: 複合機の修理代, range: [11000, 70000], debit: [[修繕費, a, true]], credit: [[未払金, a]]}
  - {memo: 小口現金の補給, range: [20000, 90000], debit: [[小口現金, a]], credit: [[普通預金, a]]}
  - {memo: 売掛金の回収, range: [90000, 900000], debit: [[当座預金, a]], credit: [[売掛金, a]]}
  - {memo: 宅配便の運賃, range: [3000, 48000], debit: [[荷造運賃, a, true]], credit: [[未払金, a]]}
  - {memo: 取引先との会食, range: [22000, 80000], debit: [[交際費, a, true]], credit: [[未払金, a]]}
  - {memo: 業務用書籍の購入, range: [2000, 15000], debit: [[新聞図書費, a, true]], credit: [[現金, a]]}
  - {memo: 外部セミナー受講料, range: [11000, 88000], debit: [[研修費, a, true]], credit: [[普通預金, a]]}
  - {memo: 未払金の支払, range: [30000, 300000], debit: [[未払金, a]], credit: [[普通預金, a]]}
  - {memo: 受注品の内金入金, range: [50000, 400000], debit: [[普通預金, a]], credit: [[前受金, a]]}
  - {memo: 貸会議室の利用料, range: [8000, 50000], debit: [[会議費, a, true]], credit: [[未払金, a]]}
  - {memo: 出張費の立替精算, range: [9000, 70000], debit: [[旅費交通費, a, true]], credit: [[普通預金, a]]}
  - {memo: 社用車のガソリン代, range: [4000, 36000], debit: [[車両費, a, true]], credit: [[未払金, a]]}
  - {memo: 火災保険料の支払, range: [20000, 90000], debit: [[保険料, a]], credit: [[普通預金, a]]}
  - {memo: 健康診断の費用, range: [30000, 240000], debit: [[福利厚生費, a, true]], credit: [[未払金, a]]}
  - {memo: 源泉所得税の納付, range: [60000, 380000], debit: [[預り金, a]], credit: [[普通預金, a]]}
  - {memo: 清掃業務の委託料, range: [30000, 130000], debit: [[外注費, a, true]], credit: [[未払金, a]]}
compound:
  - {memo: 売掛金の入金, range: [90000, 900000], debit: [[普通預金, a], [支払手数料, fee, true]], credit: [[売掛金, a+fee]]}
  - {memo: 買掛金の振込, range: [90000, 800000], debit: [[買掛金, a], [支払手数料, fee, true]], credit: [[普通預金, a+fee]]}
  - {memo: 借入金の返済, range: [100000, 400000], debit: [[長期借入金, a], [支払利息, b]], credit: [[普通預金, a+b]]}
  - {memo: パート給与の支給, range: [300000, 900000], debit: [[雑給, a+b]], credit: [[普通預金, a], [預り金, b]]}
  - {memo: 出張仮払の精算, range: [30000, 90000], debit: [[旅費交通費, a, true], [現金, b]], credit: [[仮払金, a+b]]}
  - {memo: 内金充当の売上, range: [200000, 900000], debit: [[売掛金, a], [前受金, b]], credit: [[売上高, a+b, true]]}
  - {memo: 家賃と共益費の振込, range: [180000, 500000], debit: [[地代家賃, a, true], [地代家賃, b, true], [支払手数料, fee, true]], credit: [[普通預金, a+b+fee]]}
  - {memo: カード利用分の計上, range: [20000, 90000], debit: [[消耗品費, a, true], [通信費, b, true]], credit: [[未払金, a+b]]}
  - {memo: 買掛金の相殺と振込, range: [200000, 800000], debit: [[買掛金, a+b], [支払手数料, fee, true]], credit: [[普通預金, a+fee], [売掛金, b]]}
notes:
  - 証憑は伝票番号の順に綴じて保管してください。
  - 勘定科目の使い方に迷う場合は、経理までご相談ください。
  - 本表は月次決算の前の確認用として出力したものです。
  - 確認が済みましたら、押印のうえ経理へお戻しください。
