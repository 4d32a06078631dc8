"""The ways in which a run stops early. None is an `Exception`, so that a kernel's own `except` lets them by."""


class Stop(BaseException):
    """The cause is recorded already."""


class Fault(Stop):
    """The kernel broke a rule, and cannot go on. `symbol` picks the row of facts that cites the rule."""

    def __init__(self, rule: str, symbol: str, text: str) -> None:
        super().__init__(text)
        self.rule, self.symbol, self.text = rule, symbol, text


class Unsupported(Stop):
    """The kernel uses something that the model lacks."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name)
        self.name, self.reason = name, reason


class Refusal(Stop):
    """Bad input or a limit, met inside the user's code."""


def shape_fault(text: str) -> Fault:
    return Fault("operand-shape", "nki.isa", text)


def view_fault(text: str) -> Fault:
    return Fault("invalid-view", "nki.language.NkiTensor", text)


def bounds_fault(text: str) -> Fault:
    return Fault("out-of-bounds", "nki.language.NkiTensor", text)
