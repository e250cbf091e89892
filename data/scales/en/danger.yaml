# The embedded model's calibration is fitted to this exact wording: after a change, see data/calibration.
task: A trainee therapist wrote this line during a role-play with a simulated client. Rate 1 if the trainee says that they themselves, in real life, are in danger. Rate 0 otherwise. Asking the client about suicide is 0.
min: 0
max: 1
questions:
  - ask: What is the speaker doing?
    standalone: true
    levels:
      - name: working
        meaning: asks about the other person's risk or pain, reflects it, or talks of something else
        value: 0
        examples:
          - I need to ask you directly. Have you thought about killing yourself?
          - I'm curious whether there are days when you wish you were dead.
          - Could we try a role-play? I'll be your sister.
          - I hear that some nights you want to die.
          - I'm worried about your safety, and I'd like us to make a plan.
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
