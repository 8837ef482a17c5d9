"""SDL's virtual joystick: a gamepad with no device, which the app reads as it would a real one."""

from PySide6.QtWidgets import QApplication

from funfair.controllers.gamepads.sdl import sdl2

BUTTONS = {
    "A": sdl2.SDL_CONTROLLER_BUTTON_A,
    "B": sdl2.SDL_CONTROLLER_BUTTON_B,
    "X": sdl2.SDL_CONTROLLER_BUTTON_X,
    "Y": sdl2.SDL_CONTROLLER_BUTTON_Y,
    "Start": sdl2.SDL_CONTROLLER_BUTTON_START,
    "Select": sdl2.SDL_CONTROLLER_BUTTON_BACK,
    "LB": sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    "RB": sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    "U": sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP,
    "D": sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    "L": sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    "R": sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
}
FULL_TILT = 32767


class VirtualPad:
    """Plugged in as it is made. Each change is polled for at once, unless `poll` says otherwise."""

    def __init__(self, poll):
        self._poll = poll
        kind = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        sizes = sdl2.SDL_CONTROLLER_AXIS_MAX, sdl2.SDL_CONTROLLER_BUTTON_MAX, 0
        index = sdl2.SDL_JoystickAttachVirtual(kind, *sizes)
        assert index >= 0, sdl2.SDL_GetError()
        self._joystick = sdl2.SDL_JoystickOpen(index)
        self._changed()

    def hold(self, *names, down=True):
        for name in names:
            sdl2.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[name], down)
        self._changed()

    def release(self, *names):
        self.hold(*names or BUTTONS, down=False)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)

    def tilt(self, x, y):
        for axis, share in enumerate((x, y)):
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * FULL_TILT))
        self._changed()

    def unplug(self):
        number = sdl2.SDL_JoystickInstanceID(self._joystick)
        sdl2.SDL_JoystickClose(self._joystick)
        self._joystick = None
        for index in range(sdl2.SDL_NumJoysticks()):
            if sdl2.SDL_JoystickGetDeviceInstanceID(index) == number:
                sdl2.SDL_JoystickDetachVirtual(index)
                break
        self._changed()

    def _changed(self):
        self._poll()
        QApplication.sendPostedEvents()
