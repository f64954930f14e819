# Stock phrases of notes between colleagues, to add to `inside` of mail.yaml.
openings:
  - お疲れさまです。ご連絡です。
  - いつも助かっております。
  - ご多忙のところ失礼します。
  - 失礼します。
  - お忙しい時間に恐れ入ります。
  - いつもお世話になります。
closings:
  - ご確認をお願いします。
  - 以上、ご連絡でした。
  - お手数をおかけします。
  - よろしくお願いいたします。
  - ご不明な点があればお知らせください。
  - 恐れ入りますが、ご確認ください。
