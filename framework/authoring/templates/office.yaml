# yaml-language-server: $schema=schemas/office.schema.json
# Your working day. Replace these two jobs with your own, and then:
#   tasks load office.yaml --dry-run      how long the load test takes
#   tasks load office.yaml --model NAME   does it carry the day, and on how many servers?
#   tasks report --office office.yaml     the portal, and brief.html for the approval
hours: 8                      # of a working day
days: 20                      # working days in a month
jobs:
  - task: invoice-json-ja     # as `tasks list` names it
    per_day: 1500             # documents
    peak: 3                   # the rush is this many times the day's average rate
    deadline: 600             # seconds within which a document must be answered
    target: 0.99              # the accuracy that this job needs
    # paper: scan             # or print, fax, photo: the documents come as pages
    # data: invoices/         # your own documents, in the place of generated ones
    # minutes_to_do: 10       # where this job differs from `costs` below
  - {task: inquiry-routing-ja, per_day: 600, peak: 4, deadline: 5, target: 0.9}

# In yen. A cost that is left out is shown as unknown.
# costs:
#   server_month: 150000      # one server, with power and upkeep; or by model: {gpu-box: 150000}
#   staff_hour: 3000
#   minutes_to_do: 5          # for a person to do one document
#   minutes_to_correct: 3     # for a person to correct one
#   yen_per_dollar: 150       # for a hosted model's price
