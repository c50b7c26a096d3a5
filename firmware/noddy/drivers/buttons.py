"""Reads the buttons and the staff switch, all at once, and hands on each press."""

from machine import Pin, idle, mem32

from noddy.device.alarms import NEVER_MS, TICKS_MASK, since
from noddy.device.debounce import Debouncer
from noddy.device.keys import NAMES, pin_name
from noddy.drivers.sampler import SAMPLE_MS, SAMPLES, Sampler
from noddy.drivers.system import sleep_us, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from noddy.device.debounce import Listener

_GPIO_IN = 0xD0000004
_SPIKE_US = 51  # a press needs two readings this far apart. One keeps a button down
_PULL_UP_US = 200
_BLIND_SAMPLES = 6  # a chore any longer than this is replayed from the samples


class Buttons:
    """A bit that is set in `low` is a pin at ground: a button that is down."""

    def __init__(self, pins: "dict[str, int]") -> None:
        numbers = [pins[pin_name(key)] for key in range(len(NAMES))]
        self._mask = 0
        for number in numbers:
            self._mask |= 1 << number
            # The interrupt is only there to end `idle()`, so any quick built-in will do.
            Pin(number, Pin.IN, Pin.PULL_UP).irq(callable, hard=True)  # pyright: ignore[reportArgumentType]
        sleep_us(_PULL_UP_US)
        self._low = ~mem32[_GPIO_IN] & self._mask
        self._debouncer = Debouncer(numbers, self._low)
        self._sampler = Sampler()
        self._mark = 0
        self.heard_until = ticks_ms()
        self.held = self._debouncer.held
        self.touched = self._debouncer.touched

    def listen(self, on_press: "Listener | None", on_release: "Listener | None") -> None:
        self._debouncer.on_press = on_press
        self._debouncer.on_release = on_release

    def poll(self, wait_ms: int) -> int:
        """Rest until a pin changes or the time is up. Hand on any change, and return the time."""
        mask, low, started = self._mask, self._low, self.heard_until
        while True:
            first = ~mem32[_GPIO_IN] & mask
            if first != low:
                sleep_us(_SPIKE_US)
                second = ~mem32[_GPIO_IN] & mask
                self._low = second & (first | self._debouncer.down)
            now = ticks_ms()
            if self._low != low or now - started & TICKS_MASK >= wait_ms:
                break
            if ~mem32[_GPIO_IN] & mask == low:
                idle()
        self.heard_until = now
        self._mark = self._sampler.head()
        self._debouncer.feed(self._low, now)
        return now

    def catch_up(self) -> int:
        """Hand on what happened since `poll`, and return the milliseconds until one is needed."""
        quiet_ms = NEVER_MS
        while True:  # the listeners take time too
            count = self._sampler.head() - self._mark & SAMPLES - 1
            # Any chore can hide the brief contact that keeps a bouncing button down.
            if count <= (0 if self._debouncer.lifting else _BLIND_SAMPLES):
                return min(quiet_ms, self._debouncer.quiet_ms)
            self._replay(count)
            quiet_ms = 0

    def have_news(self) -> bool:
        """For a long chore to ask. This reads up to any press or release, and leaves it waiting."""
        while count := self._sampler.head() - self._mark & SAMPLES - 1:
            if self._replay(count, until_news=True):
                return True
        return False

    def stop(self) -> None:
        self._sampler.stop()

    def _replay(self, count: int, until_news: bool = False) -> bool:
        """True if it stopped short."""
        samples, mask, debouncer = self._sampler.samples, self._mask, self._debouncer
        start, started = self._mark, self.heard_until
        self._mark = start + count & SAMPLES - 1
        self.heard_until = ticks_ms()
        took_ms = since(self.heard_until, started)
        low = first = self._low
        fed_ms = 0
        for place in range(count):
            second = ~samples[start + place & SAMPLES - 1] & mask
            if first != low or second != low or debouncer.lifting:
                at_ms = max(0, took_ms - (count - 1 - place) * SAMPLE_MS)
                if until_news and (
                    second & ~debouncer.down or at_ms - fed_ms >= debouncer.quiet_ms
                ):
                    self._mark = start + place & SAMPLES - 1
                    self.heard_until = started + fed_ms & TICKS_MASK
                    return True
                # A press needs two samples, so that a spike is none. One keeps a button down.
                self._low = low = second & (first | debouncer.down)
                fed_ms = at_ms
                debouncer.feed(low, started + at_ms & TICKS_MASK)
            first = second
        return False
