"""What the MCP server adds to an assistant's context, in tokens (characters / 4)."""

import json
import os
import sys

import anyio
from mcp import Client, StdioServerParameters, stdio_client
from temp_repository import temp_repository

TARGET = 1_500


async def measure(server: StdioServerParameters) -> int:
    async with Client(stdio_client(server)) as client:
        listing, instructions = await client.list_tools(), client.instructions or ""
    sizes = {
        tool.name: len(json.dumps(tool.model_dump(by_alias=True, exclude_none=True))) // 4
        for tool in listing.tools
    }
    sizes["(instructions)"] = len(instructions) // 4
    for name, size in sizes.items():
        print(f"{name:18}{size:6}")
    return sum(sizes.values())


with temp_repository({"a.py": ""}) as root:
    arguments = ["-m", "asdt", "-C", str(root), "mcp"]
    parameters = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    total = anyio.run(measure, parameters)
print(f"{'total':18}{total:6} (target {TARGET:,})")
sys.exit(total > TARGET)
