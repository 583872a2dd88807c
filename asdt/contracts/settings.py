"""The settings, after every layer of configuration is merged. Each class is one section."""

from typing import Literal

from attrs import field, frozen
from attrs.validators import ge, gt, optional

Enforcement = Literal["strict", "ask", "permissive"]


@frozen(kw_only=True)
class Price:
    """US dollars for a million tokens. The cache costs the same as input unless it is given."""

    input: float = field(validator=ge(0))
    output: float = field(validator=ge(0))
    cache_read: float | None = field(default=None, validator=optional(ge(0.0)))
    cache_write: float | None = field(default=None, validator=optional(ge(0.0)))


@frozen(kw_only=True)
class ProviderSettings:
    type: str = ""
    model: str = ""
    fast_model: str = ""
    strong_model: str = ""
    base_url: str = ""
    api_key: str = field(default="", repr=False)
    command: tuple[str, ...] = ()
    max_tokens: int | None = field(default=None, validator=optional(gt(0)))
    timeout: float = field(default=600, validator=gt(0))
    context_window: int = field(default=200_000, validator=ge(2_000))  # tokens
    api: Literal["auto", "chat", "responses"] = "auto"  # which of OpenAI's protocols
    prices: dict[str, Price] = field(factory=dict, hash=False)  # by the model's name in lower case
    region: str = ""  # for Bedrock and Vertex
    project: str = ""  # for Vertex
    use_metadata_server: bool = False  # sign in as the cloud machine that asdt runs on


@frozen(kw_only=True)
class ExecutionSettings:
    max_iterations: int = field(default=50, validator=gt(0))
    tries: int = field(default=10, validator=gt(0))  # for a `TransientError`
    retry_delay: float = field(default=1, validator=ge(0))
    max_turns: int = field(default=500, validator=gt(0))
    max_consecutive_failures: int = field(default=3, validator=gt(0))
    concurrency: int = field(default=4, validator=gt(0))
    max_calls: int | None = field(default=None, validator=optional(ge(0)))
    max_tokens: int | None = field(default=None, validator=optional(ge(0)))
    max_cost: float | None = field(default=None, validator=optional(ge(0.0)))  # US dollars
    timeout_per_iteration: float = field(default=3_600, validator=gt(0))


@frozen(kw_only=True)
class ValidationSettings:
    pre_commit: tuple[str, ...] = ()
    pre_push: tuple[str, ...] = ()
    pre_pr: tuple[str, ...] = ()
    # Seconds for each command. None means `execution.timeout_per_iteration`.
    timeout: float | None = field(default=600, validator=optional(gt(0)))  # type: ignore[arg-type]

    @property
    def commands(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.pre_commit + self.pre_push + self.pre_pr))


@frozen(kw_only=True)
class VerificationSettings:
    serve: str = ""  # a shell command that starts the project's server on $PORT
    url: str = ""  # where it listens instead, if its port is fixed
    startup_timeout: float = field(default=30, validator=gt(0))


@frozen(kw_only=True)
class PermissionSettings:
    scope_enforcement: Enforcement = "strict"
    auto_commit: bool = True
    auto_push: bool = False
    commands: tuple[str, ...] = ()  # permitted prefixes of a command that a model proposes


@frozen(kw_only=True)
class SandboxSettings:
    validation: bool = False  # validation and checks run in the sandbox too
    network: bool = False
    read: tuple[str, ...] = ()  # paths to show read-only
    write: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()  # NAME passes a variable on, and NAME=value sets one
    wrapper: tuple[str, ...] = ()  # a command to use in place of bubblewrap


@frozen(kw_only=True)
class GitSettings:
    commit_prefix: str = ""
    branch_prefix: str = "asdt/"


@frozen(kw_only=True)
class WorktreeSettings:
    folder: str = ".asdt/worktrees"
    setup: tuple[str, ...] = ()


@frozen(kw_only=True)
class SkillSettings:
    enabled: bool = True
    directories: tuple[str, ...] = ()


@frozen(kw_only=True)
class ContextSettings:
    always_load: tuple[str, ...] = ()
    budget: int = field(default=24_000, validator=ge(1_000))


@frozen(kw_only=True)
class SpecialistSettings:
    skills: tuple[str, ...] = ()
    model: str = ""
    provider: ProviderSettings = ProviderSettings()  # once loaded, it includes `model`
    takes_part: bool = True  # it joins deliveries and reviews by itself


@frozen(kw_only=True)
class FindingsSettings:
    read_sarif: tuple[str, ...] = ()  # other scanners' reports, as paths in the project


@frozen(kw_only=True)
class MemorySettings:
    url: str = field(default="sqlite:", repr=False)


@frozen(kw_only=True)
class LearningSettings:
    enabled: bool = True


@frozen(kw_only=True)
class DeliverySettings:
    skip: tuple[str, ...] = ()  # phases that are turned off


@frozen(kw_only=True)
class SpecSettings:
    gate: Literal["strict", "advisory"] = "strict"
    max_rounds: int = field(default=3, validator=gt(0))


@frozen(kw_only=True)
class RecoverySettings:
    same_error_limit: int = field(default=3, validator=gt(0))
    stall_minutes: float = field(default=45, validator=gt(0))
    max_rollbacks: int = field(default=2, validator=gt(0))  # an abandoned approach counts too
    auto_rollback: bool = False


@frozen(kw_only=True)
class ReviewSettings:
    max_rounds: int = field(default=5, validator=gt(0))
    auto_fix: bool = True
    blocks_from: Literal["low", "medium", "high", "critical"] = "medium"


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
    # A mapping, because one of its keys is `from`, which cannot be a field's name.
    email: dict[str, tuple[str, ...]] = field(factory=dict, repr=False)
    urls: tuple[str, ...] = field(default=(), repr=False)


@frozen(kw_only=True)
class Settings:
    project: str = ""
    provider: ProviderSettings = ProviderSettings()
    execution: ExecutionSettings = ExecutionSettings()
    validation: ValidationSettings = ValidationSettings()
    proof: Literal["required", "report"] = "report"
    verification: VerificationSettings = VerificationSettings()
    permissions: PermissionSettings = PermissionSettings()
    sandbox: SandboxSettings = SandboxSettings()
    git: GitSettings = GitSettings()
    worktrees: WorktreeSettings = WorktreeSettings()
    skills: SkillSettings = SkillSettings()
    context: ContextSettings = ContextSettings()
    specialists: dict[str, SpecialistSettings] = field(factory=dict)
    findings: FindingsSettings = FindingsSettings()
    memory: MemorySettings = MemorySettings()
    delivery: DeliverySettings = DeliverySettings()
    spec: SpecSettings = SpecSettings()
    recovery: RecoverySettings = RecoverySettings()
    review: ReviewSettings = ReviewSettings()
    learning: LearningSettings = LearningSettings()
    notifications: NotificationSettings = field(factory=NotificationSettings)

    def provider_for(self, specialist: str) -> ProviderSettings:
        """Return the specialist's own provider settings, or else those that all share."""
        own = self.specialists.get(specialist, SpecialistSettings()).provider
        return self.provider if own == ProviderSettings() else own
