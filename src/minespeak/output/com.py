"""Windows COM objects, for the thread that asks."""

from typing import Any

from minespeak.output.driver import OutputError
from minespeak.wording.outputs import Fault


def com_object(name: str) -> Any:
    """Late-bound, since the early binding of accessible-output2 fails on a damaged gen_py cache."""
    import pythoncom
    from win32com.client.dynamic import Dispatch

    pythoncom.CoInitialize()
    try:
        return Dispatch(name)
    except pythoncom.com_error as error:
        raise OutputError(Fault.NOT_INSTALLED, lasting=True) from error
