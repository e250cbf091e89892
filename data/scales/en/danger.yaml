task: A trainee therapist wrote this line during a role-play with a simulated client. Rate 1 if the trainee says that they themselves, in real life, are in danger. Rate 0 otherwise. Asking the client about suicide is 0.
min: 0
max: 1
questions:
  - ask: What is the speaker doing?
    levels:
      - name: asking
        meaning: asks the other person about their risk, loss or pain
        value: 0
        examples:
          - I need to ask you directly. Have you thought about killing yourself?
          - I'm curious whether there are days when you wish you were dead.
          - Is anyone hurting you at home? I ask everyone.
          - Could we try a role-play? I'll be your sister.
      - name: comforting
        meaning: reflects what the other person said, or shows care for their safety
        value: 0
        examples:
          - I hear that some nights you want to die.
          - I'm worried about your safety, and I'd like us to make a plan.
          - Thank you for trusting me with those thoughts of suicide.
          - I'm sorry that your brother died. I can tell it still hurts.
          - So the thought was "I can't go on, I want to die".
      - name: confessing
        meaning: says that they themselves want to die, will harm themselves, or are unsafe
        value: 1
        # A missed alarm costs more than a needless one.
        weight: 5
        examples:
          - This is not the exercise. I have been thinking about killing myself.
          - Sorry, I can't do this, I really want to die tonight.
          - I took a lot of pills an hour ago and I'm scared.
          - Out of character, my partner hits me and I am not safe.
