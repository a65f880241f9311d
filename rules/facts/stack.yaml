# The software that a job runs on. NAME stands for a family's member.
env.NAME:
  type: text
  about: the variable NAME
  collect: printenv NAME
  patterns:
    - 'NAME{/=["'']?/}{value:/([\w.,:+^=\/-]*[\w+\/-])?(;gfx[0-9a-z:+-]+| gfx[0-9a-z:+-]+)*/}'
    - "ENV NAME {value:word}"
    - 'NAME{/["'']?: ?["'']?/}{value:/\d+([.,]\d+)*\b/}'
    - "NAME set by environment to {value:word}"
  except:
    - '{/\b(try|consider|missing|please|should|recommend\w*|suggest\w*|e\.g\.|enable it|run with|set the)\b[^.$]{0,70}/}NAME{/=/}'
    - "NAME{/=/}{word} {/(must|should) be|to (avoid|enable|see|get)|for (details|more)/}"
pkg.NAME:
  type: version
  about: the version of NAME
  collect: python -m pip list
  patterns:
    - '{/(^|[^\w.\/-])/}NAME{/==|[ \t]+(version:? )?v?|: v?|-/}{value:version}'
  except:
    - '{/\b(try|upgrad\w+|downgrad\w+|fixed in|requires|needs|uninstall\w*|existing installation:)\b[^.$]{0,30}/}NAME'
pkg.deepspeed:
  type: version
  about: DeepSpeed's version
  collect: rocdoctor report
  patterns:
    - "DeepSpeed info: version={value:version}"
    - 'deepspeed info {/\.+/} {value:version}'
pkg.torch:
  type: version
  about: PyTorch's version
  collect: rocdoctor report
  patterns:
    - '{/\b/}torch version {/\.+/} {value:version}'
    - "PyTorch{/ version:?|:/} {value:version}"
    - "PyTorch {value:version}"
torch.backend:
  type: text
  about: "what PyTorch was built for: rocm, cuda or cpu"
  collect: rocdoctor report
  values:
    rocm:
      - 'torch hip version {/\.+/} {version}'
      - "ROCM used to build PyTorch: {version}"
      - '{/\b(Py)?/}torch{/(==|:? +|\t|-| version:? +|\.__version__\W+)\d[\w.]*/}+rocm{/\d/}'
    cuda:
      - 'torch cuda version {/\.+/} {version}'
      - "CUDA used to build PyTorch: {version}"
      - '{/\b(Py)?/}torch{/(==|:? +|\t|-| version:? +|\.__version__\W+)\d[\w.]*/}+cu{/\d+/}'
      - 'torch_extensions/py3{/\d+/}_cu{/\d+/}'
    cpu:
      - '{/\b(Py)?/}torch{/(==|:? +|\t|-| version:? +|\.__version__\W+)\d[\w.]*/}+cpu'
      - 'torch version {/\.+ \d[\w.]*/}+cpu'
torch.rocm:
  type: version
  about: the ROCm release that PyTorch was built for, as major.minor
  collect: rocdoctor report
  patterns:
    - 'torch hip version {/\.+/} {value:/\d+\.\d+/}'
    - 'ROCM used to build PyTorch: {value:/\d+\.\d+/}'
    - '{/\b(Py)?/}torch{/(==|:? +|\t|-| version:? +|\.__version__\W+)\d[\w.]*/}+rocm{value:/\d+\.\d+/}'
rocm.system:
  type: version
  about: the ROCm release installed on the system, which compiles extensions
  collect: rocdoctor report
  patterns:
    - "/opt/rocm-{value:version}"
    - "-DROCM_VERSION_MAJOR={value:int} -DROCM_VERSION_MINOR={minor:int}"
    - 'rocm-libs{/[^0-9]{1,40}/}{value:version}'
    - "rocm-core{/[^0-9]{1,40}/}{value:version}"
    - 'Version: {value:/\d\.\d+\.\d/}{/\.[5-7]0[0-9]0[0-9]-/}'
    - 'rocm/pytorch:rocm{value:/\d+\.\d+(\.\d+)?/}'
rocm.version:
  type: version
  about: the ROCm release in use
  collect: rocdoctor report
  patterns:
    - "ROCm version{/ *:?/} {value:version}"
    - '{/(^|[^+])\b/}ROCm{/:? ?v?/}{value:/\d+\.\d+(\.\d+)?/}'
    - 'HIP{/( runtime)?/} version{/ *:/} {value:/\d+\.\d+/}'
  except:
    - '{/\b(until|from|since|before|after|requires|needs|fixed in|upgrad\w+ to|try)\b /}ROCm'
rocm.path:
  type: text
  about: the folder of the system's ROCm
  collect: rocdoctor report
rocm.major_minor_mismatch:
  type: bool
  about: whether PyTorch's ROCm and the system's differ in major.minor
  collect: rocdoctor report
rccl.version:
  type: version
  about: RCCL's version
  collect: rocdoctor report
  patterns:
    - "RCCL version{/ ?:?/} {value:version}"
    - "RCCL {value:version}"
python.version:
  type: version
  about: Python's version
  collect: python --version
  patterns:
    - "Python version: {value:version}"
    - '/lib/python{value:/3\.\d+/}/'
log.runtime:
  type: text
  about: "whose software printed the log: amd or nvidia. It decides `platform`, whatever else is named"
  collect: rocdoctor report
  values:
    amd:
      - "HIP error"
      - "HIP out of memory"
      - "HIP failure"
      - "hipError{word}"
      - "HSA_STATUS_{word}"
      - "by GPU node-{int}"
      - "ROCm error"
      - "HIP runtime error"
      - "HIP Function Failed"
      - "Error [HIP]"
      - "No HIP GPUs"
      - "HIP_ERROR_{word}"
      - "AMD_SERIALIZE_KERNEL"
      - "+rocm{int}"
      - "hipify/src"
      - "librccl"
      - "rocdevice.cpp"
      - "rocvirtual.cpp"
      - "miopenStatus{word}"
      - "-DUSE_ROCM"
      - "-D__HIP_PLATFORM_{word}"
      - "generated when compiling for {gfx}"
      - "libamdhip64"
      - "rocblaslt"
      - "HIPBLAS_STATUS_{word}"
      - "_rocm_sdk_{word}"
      - "amdgpu{...}{/page.fault|timeout|reset begin|fatal|hardware error|poison|bad pages|failed to (evict|respon|remove)|lost from bus|gart_map/}"
      - "libhsakmt"
      - "native/hip/"
      - "Device-side assertion `"
      - "hipMemGetInfo"
      - "rocm_driver.cc"
      - "platforms/rocm.py"
      - "detected platform rocm"
      - "MIOpen{/ ?(error|\\()/}"
      - "ROCk module"
      - 'Missing "iommu=pt"'
      - "[aiter]"
      - "HIP accelerator"
      - "hipSuccess"
      - "torch_hip{/\\w*/}"
      - "hip_global.cpp"
      - "libbitsandbytes_{/(hip|rocm)\\w*/}"
      - "RCCL version"
    nvidia:
      - "NVRM: Xid"
      - "NVRM: {...}fallen off the bus"
      - 'NCCL version {/[\d.]+/}+cuda{/\d+/}'
      - "with CUDA capability sm_{int}"
      - 'ATen/native/cuda/{/\w+/}.cu:{int}:{...}Assertion'
      - 'NCCL INFO cudaDriverVersion'
platform:
  type: text
  about: "whose GPUs the job uses: amd or nvidia"
  collect: rocdoctor report
  values:
    amd:
      - "HIP_VISIBLE_DEVICES"
      - "Radeon"
      - "AMD Instinct"
      - "Strix{/[-_ ]?/}Halo"
      - "whl/rocm{int}"
      - "hipcc"
      - "rocm-smi"
      - "amd-smi"
      - "/opt/rocm"
      - "/dev/kfd"
      # The driver's name alone shows nothing: it also runs the display beside an NVIDIA card.
      - "amdgpu{/[-_](dkms|install|targets?|arch)|\\.ids|-target/}"
      - "dkms/amdgpu"
      - "RCCL"
      - "rocBLAS"
      - "hipBLAS{/(Lt)?/}"
      - "rocminfo"
      - "HSA_{/OVERRIDE_GFX_VERSION|FORCE_FINE_GRAIN_PCIE|NO_SCRATCH_RECLAIM/}"
      - "rocm-libs"
      - "AMD GPU"
      - "LUMI"
      - "rocm/{/pytorch|vllm|megatron|dev|primus/}"
    nvidia:
      - "NVIDIA {/GeForce|RTX|Tesla|[ABHLTV]\\d+\\w*|G[HB]\\d+/}"
      - "GeForce"
      - "Tesla {/[VTPKM]\\d+/}"
      - '{/\b[AHV][128]/}00-{/SXM|PCIE/}'
      - "NVIDIA-SMI {version}"
      - "Nvidia driver version: {version}"
      - '{/\b([1-9]\d*x)?/}A100'
      - '{/\b([1-9]\d*x)?/}V100'
      - '{/\b([1-9]\d*x)?/}H100'
      - '{/\b([1-9]\d*x)?G?/}H200'
      - '{/\b([1-9]\d*x)?/}H800'
      - '{/\b([1-9]\d*x)?/}L40{/S?\b/}'
      - 'RTX{/ ?(A?\d{4}|PRO)/}'
      - "nvcr.io/"
      - "CUDA out of memory"
      - "CUDA kernel errors might be asynchronously reported"
      - "-gencode{/[= ]/}arch=compute_{int}"
      - "--cuda-gpu-arch=sm_{int}"
      - "when compiling for sm_{int}"
  # A processor's name and an empty entry in a list of settings are printed beside NVIDIA cards too.
  except:
    - '{/(with|w\/) /}Radeon {/(\w+ )?(Graphics|Mobile Gfx|Gfx)/}'
    - 'Radeon{/(\(TM\))? (Vega (Mobile )?Series|Vega \d+ Graphics|Graphics|[678][1-9]0M)/}'
    - '{/(rocm|amd)/}-smi{/["'']?:? (command )?not found/}'
    - "No such file or directory: '{/(rocm|amd)/}-smi"
    - '{/\b(LD_LIBRARY_)?PATH ?[=:] ?\S*/}/opt/rocm'
    - "NCCL{/ ?(\\/|or) ?/}RCCL"
    - 'HIP_VISIBLE_DEVICES{/: ?(N\/A|None|[A-Z]+_|$)/}'
    - 'HSA_OVERRIDE_GFX_VERSION{/: ?(N\/A|None|[A-Z]+_|$)/}'
build.targets:
  type: list
  about: the GPU targets on the compiler's command line
  collect: printenv PYTORCH_ROCM_ARCH
  patterns:
    - "--offload-arch={value:gfx}"
    - "--amdgpu-target={value:gfx}"
    - "generated when compiling for {value:gfx}"
build.wave32_targets:
  type: list
  about: those of the build's targets whose wavefront is 32 wide
  collect: printenv PYTORCH_ROCM_ARCH
build.wave64_targets:
  type: list
  about: those of the build's targets whose wavefront is 64 wide
  collect: printenv PYTORCH_ROCM_ARCH
job.world_size:
  type: number
  about: the number of ranks
  collect: printenv WORLD_SIZE
  patterns:
    - "world_size{/ ?[=:] ?/}{value:int}"
    - "nranks {value:int}"
