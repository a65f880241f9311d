format: 1
id: non-rocm-torch-finds-no-gpu
title: PyTorch is a {{ torch.backend }} build, so it finds no AMD GPU
severity: error
confidence: confirmed
signatures:
  - "No CUDA GPUs are available"
  - "Distributed package doesn't have NCCL built in"
  - "ProcessGroupNCCL is only supported with GPUs"
  - "Torch is not able to use GPU"
requires: [platform == amd, "torch.backend in cuda, cpu"]
explains: [no-gpu-visible, torch-reports-no-gpu]
cause: >-
  The version string ends in +cu or +cpu, where a ROCm build has +rocm. Installing a package that depends on torch can
  replace the ROCm build with PyPI's.
fixes:
  - summary: Uninstall it, and reinstall PyTorch from the ROCm index for your ROCm release.
    safety: unsafe
    commands:
      - "python -m pip uninstall -y torch torchvision torchaudio"
      - "python -m pip install torch torchvision torchaudio --index-url https://download.pytorch.org/whl/rocm7.2"
sources:
  - https://github.com/pytorch/pytorch/issues/51213
  - https://github.com/xuhuisheng/rocm-gfx803/issues/12
tests:
  fires:
    - log: |
        Radeon RX 7900 XTX
        torch 2.5.1+cu124
        RuntimeError: No CUDA GPUs are available
      says: ["ROCm index"]
  silent:
    - log: |
        torch 2.5.1+cu124
        RuntimeError: No CUDA GPUs are available
