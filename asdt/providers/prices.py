"""Works out which model answered a call, and what the call cost.

Prices come with the genai-prices package. It fetches newer ones only if the application has started
its `UpdatePrices`, which asdt never does.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.providers import Provider
from asdt.contracts.settings import Price
from asdt.providers.server_errors import one_line

# Nobody can download these, so an unknown server that has one is taken for a gateway to its maker.
_HOSTED_ONLY = re.compile(r"claude|gpt-(?!oss)|o\d|gemini|grok")


def with_cost(usage: Usage, asked: str, provider: Provider, prices: Mapping[str, Price]) -> Usage:
    """Add the model and the cost to one call's usage. `asked` is the model in the request.

    The user's `prices` come first, then a cost that the provider gave, and then the list prices.
    """
    usage = evolve(usage, models=usage.models or (asked,))
    answered = usage.models[0].lower()
    if price := prices.get(answered) or prices.get(asked.lower()):
        return evolve(usage, cost=_configured_cost(usage, price))
    seller = getattr(provider, "billed_by", "")
    if usage.cost is not None or seller is None or not usage.tokens:
        return usage
    # Bedrock's price depends on a prefix of the id, such as "global.", which its reply leaves out.
    cost = _list_cost(usage, asked, seller) if seller == "aws" else None
    return evolve(usage, cost=_list_cost(usage, answered, seller) if cost is None else cost)


def _configured_cost(usage: Usage, price: Price) -> float | None:
    if not usage.tokens and (price.input or price.output):
        return usage.cost  # the server did not count them
    read = price.input if price.cache_read is None else price.cache_read
    written = price.input if price.cache_write is None else price.cache_write
    uncached = usage.input_tokens * price.input + usage.output_tokens * price.output
    return (uncached + usage.cache_read_tokens * read + usage.cache_write_tokens * written) / 1e6


def _list_cost(usage: Usage, model: str, seller: str) -> float | None:
    """Price a call by the seller, which is an address or one of genai-prices' provider ids."""
    import genai_prices

    counts = genai_prices.Usage(
        input_tokens=usage.tokens - usage.output_tokens,  # there, this includes the cache
        output_tokens=usage.output_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
    )
    with suppress(LookupError):
        if "://" in seller:
            return float(
                genai_prices.calc_price(counts, model, provider_api_url=seller).total_price
            )
        if seller:
            return float(genai_prices.calc_price(counts, model, provider_id=seller).total_price)
    name = model.rpartition("/")[2]  # gateways write "anthropic/claude-..."
    with suppress(LookupError):
        if _HOSTED_ONLY.match(name):
            return float(genai_prices.calc_price(counts, name).total_price)
    return None


def model_names(reported: object) -> tuple[str, ...]:
    """Return `Usage.models` for what a reply gives as its model, which may be anything."""
    name = one_line(reported, "")[:200] if isinstance(reported, str) else ""
    return (name,) if name else ()
