"""The list of outputs, the cache, the workers and safe writes."""
