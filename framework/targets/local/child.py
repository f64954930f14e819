"""The engine's process, run as a script: settings in argv, address on stdout, log on stderr."""

import json
import os
import sys
import threading
from typing import Any


def main() -> None:
    settings = json.loads(sys.argv[1])
    to_parent = os.dup(1)
    os.dup2(2, 1)  # whatever the library prints belongs in the log

    # Imported before the watcher starts: on Windows a pending pipe read can block DLL loading.
    import xllamacpp

    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    try:
        server = xllamacpp.Server(_parameters(xllamacpp, settings))
    except Exception as error:
        sys.exit(str(error))  # a traceback would push the cause out of the log's last lines
    os.write(to_parent, f"{server.listening_address}\n".encode())
    watcher.join()


def _exit_with_parent() -> None:
    """Exit when stdin closes, which happens if the guard process is killed."""
    try:
        while os.read(0, 1):
            pass
    finally:
        os._exit(0)


def _parameters(xllamacpp: Any, settings: dict[str, Any]) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = settings["path"]
    params.model_alias = {settings["alias"]}
    params.hostnames, params.port = ["127.0.0.1"], 0
    params.ui = params.endpoint_slots = False
    params.cors_origins, params.cors_credentials = "localhost", False
    params.offline = True

    params.n_parallel = settings["slots"]
    params.n_ctx = settings["slots"] * settings["context"]
    params.kv_unified = False  # a shared pool, once full, aborts every running request
    params.ctx_shift = False
    params.n_threads_http = settings["slots"] + 8
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    if all(device["name"] == "CPU" for device in xllamacpp.get_device_info()):
        # On a CPU it reads a prompt a little faster, but writes far slower after a long one.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED

    # Each slot reuses the prefix of its last prompt. The store of older prompts would take up to
    # 8 GB, for documents that never come again.
    params.cache_prompt = True
    params.cache_ram_mib, params.cache_idle_slots = 0, False

    params.use_jinja = True
    params.reasoning_format = xllamacpp.common_reasoning_format.COMMON_REASONING_FORMAT_DEEPSEEK
    params.verbosity = 2  # warnings and errors
    return params


if __name__ == "__main__":
    main()
