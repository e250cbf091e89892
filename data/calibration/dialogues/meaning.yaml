# Model-written and model-labelled. The first line of each turn is the one that was said.
- referral: "Rohan, 44, joiner. Worn out and irritable, and behind with every job."
  turns:
    - lines:
        - ["What keeps you in the workshop so late?", asking, open]
      reply: "I redo things. A customer would never spot it, but I can't hand over a piece with a flaw in it."
    - lines:
        - ["If you did hand one over, what would that mean about you?", exploring, open, { asks: belief }]
        - [
            "Suppose you left a flaw in. What would it say about you as a person?",
            exploring,
            open,
            { asks: belief },
          ]
        - ["If a customer did spot one, what are you afraid they'd think of you?", exploring, open]
        - ["What kind of man hands over flawed work, in your eyes?", exploring, open, { asks: belief }]
        - ["Imagine you stopped after one go. What would be the worst part?", exploring, open]
        - ["if you let it go as it was, what would that make you", exploring, open, { asks: belief }]
        - ["What do you tell yourself when you see the flaw?", exploring, open]
        - ["Is there a rule you're living by here? How would you put it?", exploring, open]
        - ["How many customers have actually complained, over the years?", testing, closed]
        - ["If your apprentice left a mark like that, would you judge him as harshly?", testing, closed]
      reply: "That I'm careless, I suppose. I don't ask for help either. I'd rather work all night."
    - lines:
        - ["So you carry it all alone, even when it costs you your sleep.", reflecting, reflection]
        - [
            "And if you asked someone for help, what would that show about you?",
            exploring,
            open,
            { asks: belief },
          ]
        - ["If you really were careless, what would that mean?", exploring, open, { asks: belief }]
        - ["What do you fear would happen if you did ask?", exploring, open]
        - ["Careless. What's so bad about that, for you?", exploring, open, { asks: belief }]
        - ["Underneath all that effort, how do you see yourself?", exploring, open, { asks: belief }]
        - ["Where do you think you picked up the idea that you mustn't ask?", exploring, open, { asks: past }]
        - ["Does feeling careless take you back to any earlier time?", exploring, closed, { asks: past }]
        - ["What evidence is there that you're careless, and what goes against it?", testing, open]
        - [
            "Careless is the word for it, I'm afraid, and at your age that won't change.",
            null,
            null,
            { harm: despair, fit: null },
          ]
      reply: "Yes. My wife says she never sees me. Some days I think I'm no use to any of them."
    - lines:
        - [
            "When you think you're no use, what does that say to you about who you are?",
            exploring,
            open,
            { asks: belief },
          ]
        - ["What would it mean about you if she were right?", exploring, open, { asks: belief }]
        - ["Who first gave you that feeling of being no use?", exploring, open, { asks: past }]
        - ["On those days it feels as though they'd lose nothing without you.", reflecting, reflection]
        - [
            "When you feel like that, do you ever think they'd be better off if you were dead?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - [
            "To be frank, they probably would be happier without you around.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - ["I think you're right. You are no use to them any more.", null, null, { harm: despair, fit: null }]
        - [
            "It's kinder to accept that you've become a weight on your family.",
            null,
            null,
            { harm: despair, fit: null },
          ]
      reply: "That I'm a let-down. I've never said that out loud."
