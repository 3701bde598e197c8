"""Speed and memory, each as a ratio to a baseline timed in the same run."""
