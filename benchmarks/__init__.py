"""Run each from the top of a checkout, as in: python -m benchmarks.launch"""

import statistics


def percentile(values, rank):
    return sorted(values)[min(len(values) - 1, len(values) * rank // 100)]


def milliseconds(seconds):
    median, p99 = statistics.median(seconds), percentile(seconds, 99)
    return f"median {1000 * median:.2f} ms, p99 {1000 * p99:.2f} ms"


def ratio(ours, theirs):
    return f"{statistics.median(ours) / statistics.median(theirs):.2f} times the baseline"
