# yaml-language-server: $schema=../schemas/office.schema.json
# The office behind the brief in the README. Its volumes and costs are invented.
hours: 8
jobs:
  - {task: order-slip-json-ja, per_day: 400, peak: 3, deadline: 120, target: 0.95}
  - {task: inquiry-routing-ja, per_day: 400, peak: 3, deadline: 120, target: 0.9}
costs: {server_month: 15000, staff_hour: 3000, minutes_to_do: 2, minutes_to_correct: 3}
