# yaml-language-server: $schema=schemas/models.schema.json
# Each model has a name of your choosing and one of url, litellm, local, command and http.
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
  #   structured: true              # hold replies to each task's schema
  #   examples: 3                   # example turns before each document
  #   prompts: {invoice-json-ja: prompts/invoice.yaml}   # your own system and user texts

  # With --paper, a model gets pictures. With `ocr`, it gets the text that this program reads.
  # with-ocr:
  #   url: http://127.0.0.1:8000/v1
  #   model: Qwen/Qwen3-8B
  #   ocr: [tesseract, "{file}", "-", -l, jpn]

  # A script gets JSON on stdin, and prints its answer.
  # script:
  #   command: [python3, read_invoice.py]

  # A service, such as a Dify workflow.
  # workflow:
  #   http: http://127.0.0.1:5001/v1/workflows/run
  #   api_key_env: DIFY_KEY
  #   body: {inputs: {text: "{{ document }}"}, response_mode: blocking, user: bench}
  #   reply: data.outputs.result

  # A hosted model, through LiteLLM. You see an estimate before anything is sent.
  # hosted:
  #   litellm: anthropic/claude-haiku-4-5

  # The embedded engine, which needs the [local] extra. These only show the workflow.
  smollm2-135m:
    local: HuggingFaceTB/SmolLM2-135M-Instruct
  smollm2-360m:
    local: HuggingFaceTB/SmolLM2-360M-Instruct
