# The models that Practicum can download, the best first. `source` is a name on huggingface.co; of several
# GGUF files, the Q4_K_M one is taken.
#
# A model is proposed to a machine that meets any one line of its `proposed_for`. The lines are estimates
# from the size of the weights, except where `measured` is true: that model has been run through
# Practicum's own checks (docs/evaluation.md). `guesses_at` lists the tasks that it did no better than chance.
chat:
  - name: Qwen3 8B
    source: Qwen/Qwen3-8B-GGUF
    summary: For a large graphics card, a Mac with 16 GB or more, or a many-core server.
    licence: Apache-2.0
    languages: [en, zh]
    download_gb: 5.0
    measured: false
    proposed_for:
      - { gpu_gb: 10 }
      - { cores: 24, memory_gb: 24 }

  - name: Qwen3 4B
    source: Qwen/Qwen3-4B-GGUF
    summary: For a smaller graphics card or a strong processor.
    licence: Apache-2.0
    languages: [en, zh]
    download_gb: 2.5
    measured: false
    proposed_for:
      - { gpu_gb: 6 }
      - { cores: 12, memory_gb: 15 }

  - name: SmolLM2 1.7B
    source: HuggingFaceTB/SmolLM2-1.7B-Instruct
    summary: Runs on any laptop. It takes 1 GB of disk once converted.
    licence: Apache-2.0
    languages: [en]
    download_gb: 3.4
    measured: true
    proposed_for:
      - {}

  - name: SmolLM2 135M
    source: HuggingFaceTB/SmolLM2-135M-Instruct
    summary: Only for checking an installation. It is too small to play a client.
    licence: Apache-2.0
    languages: [en]
    download_gb: 0.27
    measured: true
    guesses_at: [critics, appraisal, code, skill, formulation]
    proposed_for: []

embedding:
  name: MiniLM
  source: sentence-transformers/all-MiniLM-L6-v2
  languages: [en]
