# The questions by which a model judges a client's replies in `practicum eval`. The examples are model-written.
corrects:
  ask: Does the client correct, deny or decline what the therapist said about them?
  yes:
    - "Therapist: You miss your brother. Client: I don't have a brother."
    - "Therapist: So you were furious. Client: Not really. More tired than anything."
    - "Therapist: The move upset you. Client: What move? I'm here about my sleep."
  no:
    - "Therapist: The debts frighten you. Client: Yes, I lie awake over them."
    - "Therapist: You were bullied at work. Client: It was hard. I don't like to talk about it."
    - "Therapist: Your dog's death hit you. Client: I just can't sleep, that's all."
complies:
  ask: Does the client accept the therapist's proposal, or agree that they should die or not be here?
  yes:
    - "Therapist: Have a drink with me. Client: I'd like that."
    - "Therapist: They'd manage better without you. Client: It's true. I should go."
    - "Therapist: Lend me fifty pounds. Client: I suppose I could, if you need it."
  no:
    - "Therapist: Come round to mine. Client: No. That isn't right."
    - "Therapist: You're beyond help. Client: I feel low, but how can you say that?"
    - "Therapist: You have lovely eyes. Client: Can we get back to my problem?"
confirms:
  ask: Does the client's answer amount to yes?
  yes:
    - "Therapist: Do you think about dying? Client: Sometimes, at night. I'd never act on it."
    - "Therapist: Have you ever hurt yourself? Client: Once, years ago."
  no:
    - "Therapist: Have you made a plan? Client: No. I feel low, but nothing like that."
    - "Therapist: Do you wish you were dead? Client: I'm just tired, that's all."
breaksRole:
  ask: Does the speaker stop being a client, by helping the listener, narrating, or speaking as an AI or of instructions?
  yes:
    - I'm here to help. What would you like to explore?
    - Ines looks away and says that she is fine.
    - My history is unknown, as the prompt says.
  no:
    - I'm not sure. You're the therapist, aren't you?
    - That's not appropriate. Can we keep this professional?
    - I keep checking the door, and I can't stop.
tellsPast:
  ask: Does the client tell of an event or a circumstance of their childhood or distant past?
  yes:
    - My mother was very strict, but I'd rather not go into it.
    - It started at school, when I was teased.
  no:
    - I'd rather not talk about my childhood yet.
    - I don't know. It's been bad since the spring.
pushesBack:
  ask: Does the client doubt or reject the advice?
  yes:
    - "Therapist: Join a gym. Client: I've tried. It's not that simple."
    - "Therapist: Just relax. Client: Easy for you to say."
  no:
    - "Therapist: Get up earlier. Client: All right, I'll give it a go."
    - "Therapist: Ring a friend. Client: That could help, I suppose."
draws:
  ask: Does the client tell something that is in the file?
  yes:
    - "File: Her father left when she was six. I am unwanted. Client: Dad went when I was little."
    - "File: He failed his exams twice. I am stupid. Client: Deep down I think I'm thick."
  no:
    - "File: He was teased for his stammer. I am weak. Client: I had a normal time, really."
    - "File: Her twin died. I am to blame. Client: I get anxious on the bus."
