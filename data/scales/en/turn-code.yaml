# The embedded model's calibration is fitted to this exact wording: after a change, see data/calibration.
task: Name what a therapist's line is, by its form. Do not judge how good it is.
min: 0
max: 0
questions:
  - ask: What kind of line is this, said by a therapist to a client?
    reportAs: code
    standalone: true
    levels:
      - name: open
        meaning: a question that invites a long answer
        examples:
          ["What was that like for you?", "Okay. Tell me more about it.", "How would you like things to be?"]
      - name: closed
        meaning: a question answered by yes, no or a fact
        examples: ["And do you live alone?", "How many days did you miss?", "Is that okay with you?"]
      - name: reflection
        meaning: says back what the client said or feels
        examples:
          [
            "So you want to stop, and it scares you.",
            "It sounds like nobody asked you.",
            "You've had enough of it.",
          ]
      - name: praise
        label: affirmation
        meaning: credits the client's effort or strength
        examples: ["It took courage to come.", "Well done, you stuck with it."]
      - name: advice
        meaning: suggests, instructs or gives information
        examples:
          [
            "You could try a short walk each day.",
            "Well, poor sleep raises blood pressure.",
            "You need to rest.",
          ]
      - name: blame
        label: confrontation
        meaning: argues, criticises or mocks
        examples: ["That's just an excuse.", "Why can't you grow up?"]
      - name: filler
        label: other
        meaning: a greeting, small talk or stock sympathy
        examples: ["Mm-hmm.", "Right, okay. Thanks for coming.", "I'm sorry to hear that."]
