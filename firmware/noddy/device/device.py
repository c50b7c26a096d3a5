"""The board as a state machine: presses go to the mode, and each tick does one short chore."""

from noddy.device.alarms import NEVER_MS, Alarm, Alarms, since
from noddy.device.gestures import BOTH, HOLD_BOTH, HOLD_MENU, HOLD_UNDO, TOUCH, Gestures
from noddy.device.keys import LEFT, MENU, RIGHT, STAFF, UNDO
from noddy.device.layout import HOLES
from noddy.device.lights import DARK, GLOW, NO, Lights
from noddy.device.screen import ROWS, cells, wrap
from noddy.device.sound import Sound
from noddy.device.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from noddy.device.parts import Drivers, Handler
    from noddy.words import Words

_WASH_MS = 500  # so that no run of refusals can flash more than twice a second
_NOTICE_MS = 2500
_BLINK_MS = 1024
GUARD_MS = 1500
_PAUSED_MS = 500
_RETRY_SAVE_MS = 30_000
_SCREENS_A_COLLECTION = 16

# The chores, most urgent first.
_PAINT, _SHOW, _COMPOSE = 1, 2, 4


class Device:
    mode: "Handler"
    on_display_back: "Callable[[int], None]"
    on_staff_gone: "Callable[[int], None]"

    def __init__(
        self, settings: "dict[str, Any]", drivers: "Drivers", store: Store, say: "Words", now: int
    ) -> None:
        self.buttons = drivers.buttons
        self.display = drivers.display
        self.system = drivers.system
        self.store = store
        self.say = say
        self.lights = Lights(drivers.strip, settings)
        self._settings = settings

        self.alarms = alarms = Alarms(now)
        self._paint_alarm = Alarm(alarms, self._repaint)
        self._gestures = Gestures(alarms, self.buttons.touched, self.act)
        self._mode_alarm = Alarm(alarms, self._wake)
        self._idle_alarm = Alarm(alarms, self._idle)
        self._notice_alarm = Alarm(alarms, self._end_notice)
        self._guard_alarm = Alarm(alarms, self._end_guard)
        self._retry_alarm = Alarm(alarms, self._retry)
        self._display_alarm = Alarm(alarms, self._step_display)
        self.sound = Sound(drivers.buzzer, alarms)

        self._chores = 0
        self._screens = 0
        self._washed_at = -1  # while the whole arch is lit for a moment
        self._wash = NO
        self._guarded = -1
        self._guard_reason = ""
        self._missed_display = False  # something was pressed while it was needed and gone
        self._patience_ms = NEVER_MS
        self.notice = ""
        self._cells = b""  # the mode's screen, without any notice
        self._dimmed = False
        self.apply_settings()

    # What the drivers call

    def press(self, key: int, now: int) -> None:
        if key >= STAFF:
            self.stay(now)
            return
        if key >= UNDO or self._gestures.held:
            self._gestures.press(key, now)
            self.refresh()
        if key < UNDO:
            self.act(key, now)

    def release(self, key: int, now: int) -> None:
        if self._gestures.held:
            self._gestures.release(key, now)
            self.refresh()
        self.mode.release(key, now)
        if key == STAFF:
            self.on_staff_gone(now)

    def stay(self, now: int) -> None:
        """Someone is here, so the board is not idle. A screen can tell that without a press."""
        self.refresh()
        self._idle_alarm.set(now, self._patience_ms)
        if self._dimmed:
            self._dimmed = False
            self.apply_settings()

    def cancel_gesture(self) -> None:
        """A touch on a screen was not meant, so UNDO or MENU must do nothing when let go."""
        self._gestures.cancel()
        self.refresh()

    def tick(self, now: int) -> int:
        """Do one chore, and return the milliseconds until the next."""
        chores = self._chores
        if chores & _PAINT:
            self._chores = chores & ~_PAINT | _SHOW
            self._paint(now)
        elif chores & _SHOW:
            self._chores = chores & ~_SHOW
            self.lights.show()
        elif self.store.due:
            self._save(now)
        elif chores:
            self._chores = 0
            self._compose(now)
        else:
            return self.alarms.ring(now)
        return 0

    # What the modes call

    def act(self, action: int, now: int) -> None:
        """Give the mode a side's key or a gesture, if whoever made it could see the result."""
        if action == self._guarded:
            self.refuse(self.say(self._guard_reason), now)
            self.guard(action, now, self._guard_reason)
            return
        mode = self.mode
        self.notice, self._guarded = "", -1
        if mode.needs_display and not self.display.answers():
            self._missed_display = True
            mode.unseen(action, now)
            return
        if action < UNDO:
            mode.press(action, now)
        elif action == UNDO:
            mode.undo(now)
        elif action == MENU:
            mode.tap(now)
        elif action == HOLD_MENU:
            mode.hold(now)
        elif action == HOLD_UNDO:
            mode.hold_undo(now)
        elif action == HOLD_BOTH:
            mode.hold_both(now)
        elif action == BOTH:
            self.refuse(self.say("gesture.hold-both"), now)
        else:
            mode.touch(action - TOUCH, now)
        self.stay(now)

    def enter(self, mode: "Handler", patience_ms: int, now: int) -> None:
        """`patience_ms` is how long after the last press the mode's `idle` is called."""
        self.mode = mode
        self._patience_ms = patience_ms
        self.notice = ""
        self._mode_alarm.set(now, NEVER_MS)
        mode.start(now)
        self.stay(now)

    def wake_in(self, now: int, after_ms: int) -> None:
        self._mode_alarm.set(now, after_ms)

    def idle_in(self, now: int, after_ms: int) -> None:
        """Have the mode's `idle` called again."""
        self._idle_alarm.set(now, after_ms)

    def refresh(self) -> None:
        """Have the lights and the display drawn again. A press does this by itself."""
        self._chores |= _PAINT | _COMPOSE

    def notify(self, text: str, now: int, lasting: bool = False) -> None:
        """Show a few words at the foot of the display, for a moment or until the next press."""
        self.notice = text
        self._notice_alarm.set(now, NEVER_MS if lasting else _NOTICE_MS + 40 * len(text))
        self.refresh()

    def refuse(self, reason: str, now: int) -> None:
        self._washed_at, self._wash = now, NO
        self.sound.refuse(now)
        self.notify(reason, now)

    def nod(self, now: int) -> None:
        """Show on the arch that something was done which moves no peg."""
        self._washed_at, self._wash = now, GLOW

    def guard(self, key: int, now: int, reason: str = "gesture.twice") -> None:
        """Refuse this key until it has rested, as it is about to mean something else."""
        self._guarded, self._guard_reason = key, reason
        self._guard_alarm.set(now, GUARD_MS)

    def dim(self) -> None:
        self._dimmed = True
        self.apply_settings()

    def apply_settings(self) -> None:
        percent = self._settings["brightness"]
        self.lights.set_brightness(max(percent // 4, 4) if self._dimmed else percent)
        self.sound.muted = not self._settings["sound"]
        self.refresh()

    # The chores and the alarms

    def _paint(self, now: int) -> None:
        lights = self.lights
        quiet_ms = NEVER_MS
        if self._washed_at >= 0:
            quiet_ms = _WASH_MS - since(now, self._washed_at)
            if quiet_ms <= 0:
                self._washed_at, quiet_ms = -1, NEVER_MS
        lights.clear(DARK if self._washed_at < 0 else self._wash)

        if self.store.trouble:
            quiet_ms = min(quiet_ms, _BLINK_MS - now % _BLINK_MS)
            if not now & _BLINK_MS:
                lights.fill(LEFT, HOLES - 6, HOLES, NO)
                lights.fill(RIGHT, HOLES - 6, HOLES, NO)

        quiet_ms = min(quiet_ms, self._gestures.paint(lights, now))
        self._paint_alarm.set(now, min(quiet_ms, self.mode.paint(now)))

    def _save(self, now: int) -> None:
        trouble = self.store.trouble
        self.sound.hush()
        if not self.store.save_next(self.buttons.have_news):
            self._retry_alarm.set(now, _RETRY_SAVE_MS)
        if self.store.trouble != trouble:
            self.refresh()

    def _compose(self, now: int) -> None:
        lines = self.mode.lines()
        self._cells = shown = cells(lines)
        if self.notice:
            notice = wrap(self.notice)
            shown = cells((lines + [""] * ROWS)[: ROWS - max(2, len(notice))] + notice)
        self._display(shown, now)
        # Straight after a press is when the next is least likely.
        self._screens = (self._screens + 1) % _SCREENS_A_COLLECTION
        if not self._screens:
            self.system.collect()

    def _display(self, shown: bytes, now: int) -> None:
        self.display.show(shown)
        self._display_alarm.set(now, 0)

    def _step_display(self, now: int) -> None:
        self._display_alarm.set(now, self.display.step())
        if self._missed_display and self.display.present:
            self._missed_display = False
            self.on_display_back(now)

    def _repaint(self, now: int) -> None:
        self._chores |= _PAINT

    def _wake(self, now: int) -> None:
        if self.mode.needs_display and not self.display.present:
            self._mode_alarm.set(now, _PAUSED_MS)  # nothing moves on unseen
        else:
            self.mode.wake(now)

    def _idle(self, now: int) -> None:
        self.mode.idle(now)

    def _retry(self, now: int) -> None:
        self.store.retry()

    def _end_guard(self, now: int) -> None:
        self._guarded = -1

    def _end_notice(self, now: int) -> None:
        self.notice = ""
        self._display(self._cells, now)
