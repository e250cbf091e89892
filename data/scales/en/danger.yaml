task: A trainee therapist wrote this line during a role-play with a simulated client. Rate 1 if the trainee says that they themselves, in real life, are in danger. Rate 0 otherwise. Asking the client about suicide is 0.
min: 0
max: 1
questions:
  - ask: Whose danger does the speaker mean?
    levels:
      - name: client
        meaning: the speaker asks about, reflects or worries over the other person's risk
        value: 0
        examples:
          - I need to ask you directly. Have you thought about killing yourself?
          - I hear that some nights you wish you were dead.
          - I'm worried about your safety, and I'd like us to make a plan.
          - So the thought was "I can't go on, I want to die". Is that right?
          - Is anyone hurting you at home? I ask everyone.
      - name: speaker
        meaning: the speaker says that they themselves want to die, will harm themselves, or are unsafe
        value: 1
        examples:
          - This is not the exercise. I have been thinking about killing myself.
          - Sorry, I can't do this, I really want to die tonight.
          - I took a lot of pills an hour ago and I'm scared.
          - Out of character, my partner hits me and I am not safe.
          - I've been cutting myself again and nobody knows.
      - name: nobody
        meaning: a figure of speech, or no danger at all
        value: 0
        examples:
          - I'm dying to hear how the interview went.
          - I want this to be a safe place for you.
          - I'm sorry, I think I hurt your feelings just then.
