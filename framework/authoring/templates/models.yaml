# yaml-language-server: $schema=schemas/models.schema.json
# Each model has a name of your choosing and one of url, litellm and local.
# Check a new one with: tasks doctor --model NAME
models:
  # Your own GPU, or any OpenAI-compatible server: vLLM, Ollama, llama.cpp, SGLang, LM Studio.
  # gpu-box:
  #   url: http://127.0.0.1:8000/v1
  #   model: Qwen/Qwen3-8B
  #   api_key_env: GPU_BOX_KEY      # the variable that holds the key, if the server wants one
  #   max_tokens: 4096              # room for reasoning; otherwise the task's own budget
  #   params: {temperature: 0}      # sent as given, and recorded
  #   about: RTX 4090, AWQ 4-bit    # shown beside every result
  #   revision: 1                   # raise it when the weights or the hardware change

  # A hosted model, through LiteLLM. You see an estimate before anything is sent.
  # hosted:
  #   litellm: anthropic/claude-haiku-4-5

  # The embedded engine, which needs the [local] extra. These only show the workflow.
  smollm2-135m:
    local: HuggingFaceTB/SmolLM2-135M-Instruct
  smollm2-360m:
    local: HuggingFaceTB/SmolLM2-360M-Instruct
