"""The workflow that Temporal runs for each piece of queued work, and the connection to Temporal."""

import asyncio
import dataclasses
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from temporalio import workflow
from temporalio.api.failure.v1 import Failure
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import Client
from temporalio.common import RetryPolicy
from temporalio.converter import DataConverter, DefaultFailureConverter, PayloadConverter
from temporalio.envconfig import ClientConfig
from temporalio.exceptions import ActivityError, is_cancelled_exception
from temporalio.service import RPCError

from asdt.contracts.errors import ConfigError

ACTIVITY = "asdt-attempt"
_DEFAULT_ADDRESS = "localhost:7233"
_RETRIES = RetryPolicy(maximum_interval=timedelta(minutes=5), maximum_attempts=12)


@workflow.defn(name="asdt-work", sandboxed=False)
class QueueWorkflow:
    """Has workers attempt the work until it is done, and waits for the user in between.

    Open workflows are replayed, so a change to the order of these calls needs `workflow.patched`.
    """

    def __init__(self) -> None:
        self._is_answered = False

    @workflow.signal
    def answer(self) -> None:
        self._is_answered = True

    @workflow.run
    async def run(self, heartbeat_seconds: float) -> None:
        try:
            while not await self._attempt(heartbeat_seconds, is_cancelled=False):
                await workflow.wait_condition(lambda: self._is_answered)
                self._is_answered = False
        except asyncio.CancelledError:
            await self._attempt(heartbeat_seconds, is_cancelled=True)
            raise

    async def _attempt(self, heartbeat_seconds: float, *, is_cancelled: bool) -> bool:
        """Return whether the work has ended."""
        try:
            has_ended: bool = await workflow.execute_activity(
                ACTIVITY,
                is_cancelled,
                start_to_close_timeout=timedelta(days=7),
                heartbeat_timeout=timedelta(seconds=heartbeat_seconds),
                retry_policy=_RETRIES,
            )
        except ActivityError as error:
            if is_cancelled_exception(error):
                raise asyncio.CancelledError from None
            return False
        return has_ended


class _NamesOnly(DefaultFailureConverter):
    """Gives Temporal only an error's class, since its text may quote a key or source code."""

    def to_failure(
        self, exception: BaseException, payload_converter: PayloadConverter, failure: Failure
    ) -> None:
        super().to_failure(exception, payload_converter, failure)
        failure.message, failure.stack_trace = type(exception).__name__, ""
        failure.ClearField("cause")


@asynccontextmanager
async def connected() -> AsyncIterator[Client]:
    """Connect as Temporal's own variables and file say. No project setting has a part in it."""
    address = "the address in its configuration"
    converter = dataclasses.replace(DataConverter.default, failure_converter_class=_NamesOnly)

    def failure(error: Exception) -> ConfigError:
        return ConfigError(
            f"cannot use Temporal at {address} ({' '.join(str(error).split())[:300]}); run "
            "`temporal server start-dev`, or check TEMPORAL_ADDRESS and TEMPORAL_NAMESPACE"
        )

    try:
        config = ClientConfig.load_client_connect_config()
        address = config.setdefault("target_host", _DEFAULT_ADDRESS)
        client = await Client.connect(**config, data_converter=converter)
    except (RuntimeError, ValueError) as error:
        raise failure(error) from None
    try:
        request = DescribeNamespaceRequest(namespace=client.namespace)
        await client.workflow_service.describe_namespace(request)
        yield client
    except RPCError as error:
        raise failure(error) from None
