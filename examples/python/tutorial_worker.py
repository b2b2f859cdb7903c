"""The worker of docs/tutorial.md. It pretends to chat with 100 customers. Needs REINS_TOKEN."""

import asyncio
from collections import Counter
from itertools import count

from reins import AsyncClient

chats = count(1)


async def chat(reins: AsyncClient, customer: str) -> str:
    async with reins.record_run(blueprint="support", subject=customer) as run:
        model, prompt = run.config.model, run.config.system_prompt or ""

        # A real worker calls the model here. This one makes up a time, a cost and a few failures.
        number = next(chats)
        if number % 47 == 0:
            run.set_outcome("FAILED")
        tokens = (100 if model == "haiku" else 300) + number % 61
        await asyncio.sleep(tokens / 1000)
        run.add_usage({"input_tokens": 50, "output_tokens": tokens}, cost=tokens / 100_000)

        return f"{model}: {' '.join(prompt.split())}"


async def main() -> None:
    """Prints what the customers get, whenever that changes."""
    async with AsyncClient() as reins:
        shown = None
        while True:
            got = Counter(await asyncio.gather(*(chat(reins, f"customer-{index}") for index in range(100))))
            if got != shown:
                print("", *(f"{got[each]} × {each}" for each in sorted(got)), sep="\n", flush=True)  # noqa: RUF001
            shown = got
            await asyncio.sleep(0.5)


asyncio.run(main())
