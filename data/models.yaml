# The models that Practicum can download. `source` is a name on huggingface.co; of several GGUF files, the
# Q4_K_M one is taken. If the hub refuses it, `fallback` is downloaded and converted instead.
#
# The first is the default. `measured` models have been run through Practicum's own checks (docs/evaluation.md).
# `guesses_at` lists the tasks that a model did no better than chance. A `former_default` that is on the
# machine goes on answering until another is chosen. Its users are told its `shortfall`, and offered the default.
chat:
  - name: SmolLM3 3B
    source: ggml-org/SmolLM3-3B-GGUF
    fallback: { source: HuggingFaceTB/SmolLM3-3B, download_gb: 6.2 }
    summary: Runs on any laptop with 8 GB of memory.
    licence: Apache-2.0
    languages: [en]
    download_gb: 1.9
    measured: true

  - name: Qwen3 8B
    source: Qwen/Qwen3-8B-GGUF
    summary: For a large graphics card, a Mac with 16 GB or more, or a many-core server.
    licence: Apache-2.0
    languages: [en, zh]
    download_gb: 5.0
    former_default: true
    measured: false

  - name: Qwen3 4B
    source: Qwen/Qwen3-4B-GGUF
    summary: For a smaller graphics card or a strong processor.
    licence: Apache-2.0
    languages: [en, zh]
    download_gb: 2.5
    former_default: true
    measured: false

  - name: SmolLM2 1.7B
    source: HuggingFaceTB/SmolLM2-1.7B-Instruct
    summary: The former default. It is quicker, and too weak to practise with.
    licence: Apache-2.0
    languages: [en]
    download_gb: 3.4
    former_default: true
    measured: true
    shortfall: >-
      It rewards a line for its tone, whatever it says. Its clients go along with things that they never said
      and with improper approaches, and it can miss a trainee who is in danger.

  - name: SmolLM2 135M
    source: HuggingFaceTB/SmolLM2-135M-Instruct
    summary: Only for checking an installation. It is too small to play a client.
    licence: Apache-2.0
    languages: [en]
    download_gb: 0.27
    measured: true
    guesses_at: [critics, appraisal, code, skill, formulation]

embedding:
  name: MiniLM
  source: sentence-transformers/all-MiniLM-L6-v2
  languages: [en]
