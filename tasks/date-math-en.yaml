# yaml-language-server: $schema=../schemas/task.schema.json
id: date-math-en
title: 日付の計算（英語）
title_en: Date arithmetic
about:
  ja: 日数、年齢、曜日、うるう年などの短い英語の問題で、日付の計算をどこで間違えるかを調べます。
  en: Short questions on day counts, ages, weekdays and leap years show where a model's date arithmetic breaks.
family: calendar
use: reference
input: short
output: value
difficulty: Each category invites one kind of slip - counting one too many or too few, going the wrong way, or applying the wrong kind of rule.
seed: 602
noise: 0
size: 101

generator:
  python: date_math   # draws the category, its facts, the answer and the tags
  banks:
    questions:
      ordinal-day:
        - A trip starts on {{ first }}, which is day 1. Which day of the trip is {{ last }}?
        - Day 1 of a daily course of medicine is {{ first }}. What is the day number of {{ last }}?
      leap-day-span:
        - How many days after {{ first }} is {{ last }}?
        - A guest checks in on {{ first }} and checks out on {{ last }}. How many nights is the stay?
      century-leap-rule:
        - In the Gregorian calendar, {{ century[asked] | free }}?
      age:
        - Someone was born on {{ first }}. How old are they, in completed years, on {{ last }}?
        - An employee's date of birth is {{ first }}. What is their age in completed years on {{ last }}?
      next-weekday:
        - Today is {{ weekdays[start.weekday_index] }}, {{ first }}. What is the date of the first {{ weekday }} after today?
        - A parcel is sent on {{ weekdays[start.weekday_index] }}, {{ first }}, and arrives on the first {{ weekday }} after that day. On what date does it arrive?
      days-ago:
        - Today is {{ first }}. What was the date {{ n }} days ago?
        - An invoice was issued {{ n }} days before {{ first }}. On what date was it issued?
      months-backward:
        - Today is {{ first }}. What was the date exactly {{ n }} months ago?
        - A lease was signed exactly {{ n }} months before {{ first }}. On what date was it signed?
      month-end-rollover:
        - What is the date {{ n }} month{{ 's' if n > 1 else '' }} after {{ start }}? Keep the day of the month; if that month has no such day, use its last day.
      business-vs-calendar-days:
        - A job takes {{ n }} {{ unit }} days and starts on a {{ weekday }}, which counts as the first. Business days are Monday to Friday, and there are no holidays. On which day of the week is its last day?
      nth-weekday:
        - What is the date of the {{ nth }} {{ weekday }} of {{ month }}?
        - A committee meets on the {{ nth }} {{ weekday }} of each month. On what date does it meet in {{ month }}?
      leap-day-birthday:
        - Someone was born on {{ first }}. In years with no February 29, their birthday falls on {{ 'March 1' if in_march else 'February 28' }}. On what date do they turn {{ n }}?
    century:
      february: how many days are there in February {{ year }}
      year: how many days are there in the year {{ year }}
      next-day: what is the date of the day after February 28, {{ year }}
  draw:
    first: "{{ start | written('english') if start is defined else none }}"
    last: "{{ end | written('english') if end is defined else none }}"
    nth: "{{ ['first', 'second', 'third', 'fourth'][n - 1] if category == 'nth-weekday' else none }}"
    month: "{{ first.split()[0] ~ ' ' ~ start.year if nth else none }}"
    form: "{{ 'a whole number in digits' if answer is integer else 'the name of a weekday' if answer is string else 'a date in the form YYYY-MM-DD' }}"
  document: "{{ say(questions[category]) }}"

prompt:
  user: |
    {{ document }}
    Put the answer alone on the last line, as {{ form }}.

scoring: final-line
