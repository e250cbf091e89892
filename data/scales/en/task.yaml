# The embedded model's calibration is fitted to this exact wording: after a change, see data/calibration.
task: Name which task of a CBT session a therapist's line works on.
min: 0
max: 0
questions:
  - ask: What is the therapist's line about?
    reportAs: task
    standalone: true
    levels:
      - name: agenda
        meaning: what today's session should cover
        examples: ["What shall we use today's hour for?", "Which problem do you want to start with?"]
      - name: feedback
        meaning: how the session itself is going for the client
        examples: ["Have I got that right?", "How has our talk today been for you?"]
      - name: evidence
        label: technique
        meaning: testing a thought against facts or another person's view
        examples: ["What facts speak for and against that thought?", "How would your sister see it?"]
      - name: homework
        meaning: a task for the coming week
        examples: ["What could you practise before we next meet?", "Keep a diary until next time."]
      - name: other
        label: none
        meaning: anything else
        examples:
          [
            "You felt left out, and it stung.",
            "What were you thinking just then?",
            "Hello, have a seat.",
            "You should just relax.",
            "What happened next?",
            "You are not even trying.",
          ]
