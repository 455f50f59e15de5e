"""The Python half of the device host, which runs in the browser's worker."""
