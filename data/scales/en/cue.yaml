task: Name what a therapy client's latest words offer the therapist to work with.
min: 0
max: 0
questions:
  - ask: What is the client mainly doing?
    reportAs: cue
    standalone: true
    levels:
      - name: feeling
        meaning: names an emotion
        examples: ["I'm so tired and sad all the time."]
      - name: belief
        meaning: judges themselves, or states a rule
        examples: ["I'm useless. I have to get everything right."]
      - name: event
        meaning: tells of something that happened
        examples: ["On Monday my boss called me in, and I left early."]
      - name: protest
        label: pushback
        meaning: objects to the therapist or to therapy
        examples: ["You don't get it. This is a waste of time."]
      - name: vague
        meaning: says little, or stays general
        examples: ["I don't know. Just stuff, I suppose."]
