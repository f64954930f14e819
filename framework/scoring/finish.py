"""What finish reasons mean, in lower case. The clients and the scorer read the same sets."""

# The server gave up; another attempt may work.
ABORTED = frozenset(
    {"abort", "aborted", "cancelled", "error", "insufficient_system_resource", "network_error"}
)
# The server's filter refused this one reply.
FILTERED = frozenset(
    {
        "blocklist",
        "content_filter",
        "content_filtered",
        "guardrail_intervened",
        "prohibited_content",
        "recitation",
        "safety",
        "spii",
    }
)
# The model never concluded. `repetition` is a loop that the server cut: the model's own miss.
CUT = frozenset(
    {
        "length",
        "max_output_tokens",
        "max_tokens",
        "model_context_window_exceeded",
        "model_length",
        "repetition",
    }
)
