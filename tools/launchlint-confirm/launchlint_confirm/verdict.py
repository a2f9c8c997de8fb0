"""Decides what a GPU's answers say of a finding."""

from __future__ import annotations

import enum
from dataclasses import dataclass, replace

from .driver import Device, Outcome, Result
from .gpu import Gpu
from .report import Finding, Launch, Witness

# A stand-in has none of the indexing that these are about.
_RULES_OF_THE_BODY = (
    "grid-coverage",
    "shared-overrun",
    "missing-bounds-check",
    "index-overflow",
)


class Verdict(enum.Enum):
    CONFIRMED = "confirmed"
    REFUTED = "refuted"
    NOT_TESTABLE = "not-testable"


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reason: str
    launch: Outcome | None = None
    control: Outcome | None = None


def _other_hardware(finding: Finding, witness: Witness, device: Device) -> str | None:
    """Why the finding claims nothing of this GPU."""
    if not {"any", device.profile} & set(finding.profiles):
        return f"the limit is that of {', '.join(finding.profiles)}"
    if witness.sm_count not in (None, device.sm_count):
        return f"the limit is that of a GPU with {witness.sm_count} SMs"
    return None


def _control_must_run(finding: Finding, witness: Witness, device: Device) -> bool:
    """A control is at the edge of one GPU's limit, and may be past another's."""
    knows_sms = witness.sm_count is not None or not witness.launch.cooperative
    return finding.profiles == [device.profile] and knows_sms


def _smallest(launch: Launch) -> Launch:
    """A control that shows only that the stand-in itself can be launched."""
    kernel = replace(launch.kernel, cluster=None)
    return replace(
        launch,
        kernel=kernel,
        grid=(1, 1, 1),
        block=kernel.required_block or (1, 1, 1),
        shared_bytes=0,
        cluster=None,
        shared_opt_in=0,
    )


def judge(finding: Finding, gpu: Gpu) -> Judgement:
    if finding.rule in _RULES_OF_THE_BODY:
        return Judgement(Verdict.NOT_TESTABLE, "this needs the real kernel")
    witness = finding.witness
    if not witness or not witness.refused:
        return Judgement(
            Verdict.NOT_TESTABLE, "this fault can leave the launch running"
        )

    launch = gpu.attempt(witness.launch)
    if launch.result is Result.NO_STAND_IN:
        return Judgement(Verdict.NOT_TESTABLE, f"no stand-in: {launch.detail}", launch)
    elsewhere = _other_hardware(finding, witness, gpu.device)
    if launch.accepted:
        if elsewhere:
            return Judgement(Verdict.NOT_TESTABLE, elsewhere, launch)
        return Judgement(Verdict.REFUTED, "the GPU accepted it", launch)

    refused = f"refused with {launch.detail}"
    if witness.control:
        control = gpu.attempt(witness.control)
        if control.accepted:
            reason = f"{refused}, and the control {control.result.value}"
            return Judgement(Verdict.CONFIRMED, reason, launch, control)
        if elsewhere:
            return Judgement(Verdict.NOT_TESTABLE, elsewhere, launch, control)
        if _control_must_run(finding, witness, gpu.device):
            reason = f"the control was refused too, with {control.detail}"
            return Judgement(Verdict.REFUTED, reason, launch, control)

    control = gpu.attempt(_smallest(witness.launch))
    if control.accepted:
        reason = f"{refused}, and a control of one block ran"
        return Judgement(Verdict.CONFIRMED, reason, launch, control)
    reason = f"the stand-in does not run even as one block ({control.detail})"
    return Judgement(Verdict.NOT_TESTABLE, reason, launch, control)
