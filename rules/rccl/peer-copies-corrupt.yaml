format: 1
id: peer-copies-corrupt
title: Output that is garbage only on several GPUs points at broken peer-to-peer copies
severity: warning
confidence: possible
signatures:
  - "gibberish"
  - "garbage {/output|text|tokens|results?/}"
  - "{/(outputs?|returns?|returning|produces?|shows?|generates?|or) /}garbage{/\\b([^ _-]|$| [^c])/}"
requires:
  - platform == amd
  - log: ["{/multi|dual/}{/[- ]/}GPU{/s?/}", "{/two|both|multiple|second|\\b[2-8]/} GPU{/s?/}", "found {/[2-8]/} ROCm devices"]
cause: >-
  The driver offers direct copies between the GPUs, and on some hosts they deliver wrong data without an error. If the
  same model is right on each GPU alone, this is the cause.
fixes:
  - summary: For llama.cpp, rebuild with the CMake option -DGGML_CUDA_NO_PEER_COPY=ON. As a variable it does nothing.
    safety: manual
    when: [log: [llama.cpp, ollama, "ggml_{word}", "llama-{/cli|server/}"]]
  - summary: Keep RCCL off peer-to-peer (P2P) transfers.
    safety: safe
    env: {NCCL_P2P_DISABLE: "1"}
  - summary: On Linux, boot with iommu=pt, turn on Resizable BAR, and use AMD's amdgpu-dkms driver.
    safety: manual
sources:
  - https://github.com/ggml-org/llama.cpp/issues/12012
  - https://github.com/ollama/ollama/issues/6595
  - https://github.com/ROCm/legacy-rocm-build/issues/6342
tests:
  fires:
    - log: With llama.cpp on two GPUs (Radeon RX 7900 XT) every answer is gibberish; one card alone is fine.
      says: [GGML_CUDA_NO_PEER_COPY]
  silent:
    - log: A multi-GPU run on Radeon RX 7900 XT cards shows garbage collection pauses.
