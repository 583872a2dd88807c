"""Where to say that a task has ended."""

from typing import Literal

from attrs import field, frozen


@frozen(kw_only=True)
class ChannelSettings:
    enabled: bool | None = None
    webhook_url: str = field(default="", repr=False)
    url: str = field(default="", repr=False)  # another name for `webhook_url`
    headers: dict[str, str] = field(factory=dict, repr=False)


@frozen(kw_only=True)
class NotificationSettings:
    level: Literal["all", "errors", "blocked"] = "all"
    desktop: ChannelSettings = ChannelSettings()
    slack: ChannelSettings = ChannelSettings()
    discord: ChannelSettings = ChannelSettings()
    webhook: ChannelSettings = ChannelSettings()
    # A mapping, as one of its keys is `from`, which no field can be called.
    email: dict[str, tuple[str, ...]] = field(factory=dict, repr=False)
    urls: tuple[str, ...] = field(default=(), repr=False)
