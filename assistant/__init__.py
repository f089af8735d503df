"""Sleepover. The command line is the public surface; every module here is private."""

import os

# ONNX Runtime stores a device id and uploads it unless this is set before its import. Every
# process of ours imports this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
