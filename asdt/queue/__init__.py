"""A backlog that workers in many clones share. Only client, worker and workflow import Temporal."""
