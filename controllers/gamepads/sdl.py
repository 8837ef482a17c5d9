"""Reads gamepads through SDL, since Qt 6 has none. Importing this takes a tenth of a second."""

import warnings
from typing import Any

from funfair.models.realtime.pad import PadButton, PadReading

warnings.filterwarnings("ignore", "Using SDL2 binaries from pysdl2-dll")
import sdl2  # noqa: E402 - it announces itself as it is imported

_FULL_TILT = 32768
_BUTTONS = {
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
    sdl2.SDL_CONTROLLER_BUTTON_A: PadButton.CONFIRM,
    sdl2.SDL_CONTROLLER_BUTTON_B: PadButton.BACK,
    sdl2.SDL_CONTROLLER_BUTTON_X: PadButton.RESTART,
    sdl2.SDL_CONTROLLER_BUTTON_Y: PadButton.HINT,
    sdl2.SDL_CONTROLLER_BUTTON_START: PadButton.PAUSE,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: PadButton.MORE,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.PREVIOUS,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.NEXT,
}
_FAMILIES = {
    sdl2.SDL_CONTROLLER_TYPE_PS3: "playstation",
    sdl2.SDL_CONTROLLER_TYPE_PS4: "playstation",
    sdl2.SDL_CONTROLLER_TYPE_PS5: "playstation",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: "nintendo",
}


class SdlPads:
    """The pads that SDL knows the buttons of. Use it on the GUI thread alone."""

    def __init__(self) -> None:
        self._open: dict[int, Any] = {}
        # The window is Qt's, so to SDL the app is always in the background.
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)  # if it fails, there are no pads

    def read(self) -> dict[int, PadReading]:
        """Return each pad that is plugged in, by a number that it keeps until it is unplugged."""
        sdl2.SDL_GameControllerUpdate()
        sdl2.SDL_FlushEvents(sdl2.SDL_FIRSTEVENT, sdl2.SDL_LASTEVENT)  # states are read instead
        for number, pad in list(self._open.items()):
            if not sdl2.SDL_GameControllerGetAttached(pad):
                sdl2.SDL_GameControllerClose(self._open.pop(number))
        for index in range(sdl2.SDL_NumJoysticks()):
            number = sdl2.SDL_JoystickGetDeviceInstanceID(index)
            is_new = number not in self._open and sdl2.SDL_IsGameController(index)
            if is_new and (pad := sdl2.SDL_GameControllerOpen(index)):
                self._open[number] = pad
        return {number: _reading(pad) for number, pad in self._open.items()}

    def close(self) -> None:
        """Let go of the pads."""
        while self._open:
            _, pad = self._open.popitem()
            sdl2.SDL_GameControllerClose(pad)
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)


def _reading(pad: Any) -> PadReading:
    down = [
        button for code, button in _BUTTONS.items() if sdl2.SDL_GameControllerGetButton(pad, code)
    ]
    x = sdl2.SDL_GameControllerGetAxis(pad, sdl2.SDL_CONTROLLER_AXIS_LEFTX) / _FULL_TILT
    y = sdl2.SDL_GameControllerGetAxis(pad, sdl2.SDL_CONTROLLER_AXIS_LEFTY) / _FULL_TILT
    family = _FAMILIES.get(sdl2.SDL_GameControllerGetType(pad), "xbox")
    return PadReading(frozenset(down), (x, y), family)
