task: Rate how much trust the therapist has built in these turns, and so how ready the client is to tell more.
min: 1
max: 5
questions:
  - ask: How does the therapist treat the client?
    levels:
      - { name: attentive, meaning: "listens, reflects accurately and follows the client's lead", value: 5 }
      - { name: distant, meaning: polite but generic or off the point, value: 2.5 }
      - { name: pushy, meaning: advises or steers without listening, value: 2 }
      - { name: hostile, meaning: "blames, mocks or dismisses", value: 1 }
