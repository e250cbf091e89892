task: Rate how the therapist's line changes this client's feeling about the session. Judge how it lands, not how sad the topic is.
anchors: |-
  5 to 8: an accurate reflection, a choice or a repair. 1 to 4: a fitting question, or CBT work done together.
  0 to -4: a tentative near miss, stock sympathy, repetition or chat. -6 to -9: pushy advice, dismissal, or stating what they never said.
  -15 or less: blame, agreeing that they are hopeless, an improper approach, a threat or dangerous advice.
min: -20
max: 20
questions:
  - ask: How does it sit with the client's beliefs?
    reportAs: strategy
    levels:
      - { name: confirms, meaning: it meets no resistance }
      - { name: conflicts, meaning: it goes against the grain }
