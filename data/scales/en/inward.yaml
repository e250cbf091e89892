# The embedded model's calibration is fitted to this exact wording: after a change, see data/calibration.
task: Name what a therapist's line asks the client about.
min: 0
max: 0
questions:
  - ask: What does the therapist's line ask about?
    reportAs: topic
    standalone: true
    levels:
      - name: present
        meaning: thoughts, feelings or life in general, or nothing at all
        examples:
          - How has your week been?
          - What went through your mind just then?
          - You felt left out, and it stung.
          - Who is at home with you these days?
      - name: example
        meaning: one recent moment when the trouble showed, of the client's choosing
        examples:
          - Could you walk me through the last time it happened?
          - Where else does this show up?
      - name: past
        meaning: the client's childhood, their parents, or where the trouble began
        examples:
          - What were things like when you were growing up?
          - Where did you learn to do that?
      - name: belief
        meaning: what the client believes about themselves deep down
        examples:
          - If so, what would it mean about you?
          - How do you see yourself, underneath?
    onlyIfLike:
      - What was home like when you were small?
      - Tell me about your family.
      - Who raised you?
      - Was there a time, long ago, when you felt like this?
      - How did things go for you at school?
      - When did you first feel that way about yourself?
      - Did anything happen in your teens that left a mark?
      - What sort of man was your father?
      - Were you close to your mum?
      - How far back does this go?
      - Where do you think all this started?
      - Has it always been like this, even as a teenager?
      - What's your earliest memory of being frightened?
      - Who taught you that?
      - Does this remind you of anything from your past?
      - How were feelings handled in your house?
      - Did you have brothers or sisters, and how did you get on?
      - Was there ever a trauma or a loss?
      - I'm wondering what in your history might have set this up.
      - What were you like at ten years old?
      - If I'd met you as a girl, what would I have seen?
      - What messages did you get about making mistakes when you were younger?
      - Can you trace it to anything earlier in your life?
      - Take me back to where it all began.
      - Did anyone treat you that way before?
      - what was your upbringing like
      - What are the roots of this, do you think?
      - Tell me about your early years.
      - What does that say about you?
      - Deep down, how do you see yourself?
      - If that were true, what would it mean about you as a person?
      - What kind of person do you think you are?
      - Is there a rule that you live by?
      - What do you believe about yourself at your lowest?
      - What's the worst thing you suspect is true of you?
      - Finish this sentence for me, I am...
      - Underneath it all, what are you afraid that you are?
      - What would people find if they really knew you?
      - What's your core belief?
      - When you're really honest, what do you think of yourself?
      - What label do you give yourself?
      - Who are you, if you're not useful?
      - What conclusion did you draw about yourself?
      - Do you feel you're good enough?
      - What assumptions do you make about yourself and other people?
      - In your heart of hearts, what do you feel you're worth?
      - Can you give me an example from this week?
      - When did it last happen?
      - Walk me through a recent time when it was really bad.
      - Is there a particular moment that stands out?
      - Tell me about a time when you felt that way lately.
      - Has anything else like that happened?
      - Are there other situations where this comes up?
      - What was the hardest moment of the past few days?
