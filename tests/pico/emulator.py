"""A Pico on rp2040py, stepped in emulated time with no threads, so that every run repeats.

pico = Pico(uf2, build(settings), display=Display())
pico.run_until(lambda: pico.frames)
pico.press(0)
print(pico.frames[-1].pixels, pico.console)
"""

import os
import select
import socket
from collections import namedtuple
from types import SimpleNamespace

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.external.ws2812 import Ws2812
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from host_sim.install.filesystem import FILESYSTEM_ADDRESS, FLASH_ADDRESS, pack, unpack
from noddy.settings import PINS
from tests.pico.wiring import Buzzer, FlashChip, I2cBus, UsbHost, after, now_ms

FLASH_BYTES = 2 * 1024 * 1024
FILESYSTEM = slice(FILESYSTEM_ADDRESS - FLASH_ADDRESS, FLASH_BYTES)
CYCLE_MS = 1e3 / 125e6
DISPLAY_ADDRESS = 0x27
NO_IMAGE = "set PICO_UF2 to a MicroPython image for the Pico (RPI_PICO), from micropython.org"

# A frame ends when the strip latches it, 50 us after its last bit.
Frame = namedtuple("Frame", "end_ms pixels")


def image():
    """The path in PICO_UF2, or None."""
    return os.environ.get("PICO_UF2") or None


class Pico:
    """Switched on, at time 0. Times and records start afresh at each power-up.

    `files` replaces the filesystem. Without `usb` it runs from a charger, and has no console.
    """

    def __init__(self, uf2, files=None, *, display=None, usb=True, pins=PINS):
        self.i2c_devices = {} if display is None else {DISPLAY_ADDRESS: display}
        self._usb, self._pins = usb, pins
        self._held = set()
        memory = SimpleNamespace(flash=bytearray(b"\xff" * FLASH_BYTES))
        load_uf2(uf2, memory)
        if files is not None:
            memory.flash[FILESYSTEM] = pack(files)
        self._power_up(memory.flash)

    def power_cycle(self):
        """Only the flash, and any button that is down, stay as they were."""
        self._power_up(bytes(self.chip.flash[:FLASH_BYTES]))

    def files(self):
        return unpack(bytes(self.chip.flash[FILESYSTEM]))

    # Time

    @property
    def now_ms(self):
        return now_ms(self.chip)

    def run(self, ms):
        end_ms = self.now_ms + ms
        while (left_ms := end_ms - self.now_ms) > CYCLE_MS / 2:
            # While the processor sleeps, the emulator jumps to its next alarm, past any number
            # of PIO instructions. So stop at each.
            step_ms = min(left_ms, self._pio_due_ms())
            if self.now_ms + CYCLE_MS < self._stalled_until_ms:
                self._run_peripherals(min(step_ms, self._stalled_until_ms - self.now_ms))
            else:
                self._run_processor(step_ms)

    def run_until(self, done, within_ms=5000, seen=tuple):
        """`seen()` goes into the message, if it is never done."""
        deadline_ms = self.now_ms + within_ms
        while not done():
            assert self.now_ms < deadline_ms, f"gave up: {seen()} {self.console}"
            self.run(1)

    def skip(self, ms):
        """Put the Pico's own clock forward, which costs nothing. `now_ms` is not moved with it."""
        self.run_until(lambda: self.chip.core.waiting)  # or an I2C transfer might time out
        self.chip.timer._epoch_nanos -= ms * 1e6

    def _run_processor(self, ms):
        self._engine.stopped = False
        self._stop_alarm.schedule(ms * 1e6)
        while not self._engine.stopped:
            execute_batch(self._engine, 1)
        self._stop_alarm.cancel()

    def _run_peripherals(self, ms):
        self.chip.clock.tick(ms * 1e6)
        for pio in self.chip.pio:
            if not pio.stopped:
                pio.advance(round(ms / CYCLE_MS))

    def _pio_due_ms(self):
        cycles = min(pio.next_due_fp - pio.cycle_fp for pio in self.chip.pio) / 256
        return (max(cycles, 0) + 1.5) * CYCLE_MS

    def _stop(self):
        self._engine.stopped = True

    def _stall(self, until_ms):
        self._stalled_until_ms = until_ms
        self._stop()

    # Buttons

    def down(self, pin, after_ms=0, bounce_ms=0):
        """Close a button to ground, now or later. No time passes."""
        self._switch(pin, True, after_ms, bounce_ms)

    def up(self, pin, after_ms=0, bounce_ms=0):
        self._switch(pin, False, after_ms, bounce_ms)

    def tap(self, pin, hold_ms, after_ms=0, bounce_ms=0):
        """Press and release, now or later. No time passes."""
        self.down(pin, after_ms, bounce_ms)
        self.up(pin, after_ms + hold_ms, bounce_ms)

    def press(self, pin, hold_ms=60, rest_ms=60, bounce_ms=0):
        """Press and release, running meanwhile. Returns the time of the first edge."""
        edge_ms = self.now_ms
        self.tap(pin, hold_ms, bounce_ms=bounce_ms)
        self.run(hold_ms + rest_ms)
        return edge_ms

    def _switch(self, pin, closed, after_ms, bounce_ms):
        def move(closed):
            (self._held.add if closed else self._held.discard)(pin)
            self.chip.gpio[pin].set_input_value(not closed)

        # A contact chatters quickly at first, and then slower.
        moments = (0, 0.03, 0.08, 0.15, 0.3, 0.6, 1) if bounce_ms else (0,)
        for index, share in enumerate(moments):
            state = closed == (index % 2 == 0)
            if delay_ms := after_ms + share * bounce_ms:
                after(self.chip, delay_ms, lambda state=state: move(state))
            else:
                move(state)

    # USB

    @property
    def console(self):
        return self.usb.received.decode(errors="replace") if self.usb else ""

    def exec(self, code, within_ms=5000):
        """Interrupt the program, run `code` in the raw REPL, and return what it printed."""
        usb = self.usb
        self.run_until(lambda: usb.connections)
        self.run(20)
        usb.send(b"\r\x03")
        self.run(50)
        usb.received.clear()
        usb.send(b"\r\x01")
        self.run_until(lambda: usb.received.endswith(b"to exit\r\n>"))
        usb.received.clear()
        usb.send(code.encode() + b"\x04")
        self.run_until(lambda: usb.received.endswith(b"\x04>"), within_ms)
        printed, error, _ = self.console.removeprefix("OK").replace("\r", "").split("\x04")
        assert not error, error
        return printed

    def serve(self, start, until=lambda: False):
        """Be the serial port of the process that `start(port)` opens, until it ends.

        If `until()` comes true first, the cable is pulled. Returns the process.
        """
        with socket.create_server(("127.0.0.1", 0)) as server:
            process = start(f"socket://127.0.0.1:{server.getsockname()[1]}")
            while process.poll() is None and not select.select([server], [], [], 0.01)[0]:
                pass
            if process.poll() is None:
                with server.accept()[0] as cable:
                    cable.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self._relay(cable, until)
        return process

    def _relay(self, cable, until):
        self.usb.received.clear()
        while not until():
            # A sleeping Pico keeps to real time, or its watchdog would race the PC.
            if select.select([cable], [], [], 0.001 if self.chip.core.waiting else 0)[0]:
                if not (data := cable.recv(4096)):
                    return
                self.usb.send(data)
            self.run(1)
            cable.sendall(self.usb.received)
            self.usb.received.clear()

    # Wiring

    def _power_up(self, flash):
        chip = self.chip = RP2040()
        chip.logger = ConsoleLogger(LogLevel.ERROR)
        chip.load_bootrom(BOOTROM_B1)
        chip.flash[:FLASH_BYTES] = flash
        chip.core.pc = FLASH_ADDRESS
        chip.simulator = self._engine = SimpleNamespace(rp2040=chip, clock=chip.clock, stopped=True)
        self._stop_alarm = chip.clock.create_alarm(self._stop)
        self._stalled_until_ms = 0

        self.frames = []
        self.resets_ms = []  # by the watchdog, which is also how machine.reset() works
        self.usb = UsbHost(chip) if self._usb else None
        self.flash = FlashChip(chip, self._stall)
        self.buzzer = Buzzer(chip, self._pins["buzzer"])
        Ws2812(self._pins["strip"], on_pixels=self._latch).attach(chip)
        for controller in chip.i2c:
            I2cBus(chip, controller, self.i2c_devices)
        chip.watchdog.on_watchdog_trigger = self._reset
        for pin in self._held:
            chip.gpio[pin].set_input_value(False)

    def _latch(self, pixels):
        self.frames.append(Frame(self.now_ms, pixels))

    def _reset(self):
        after(self.chip, 0, self._restart)  # once the instruction that asked for it is done

    def _restart(self):
        self.resets_ms.append(self.now_ms)
        self.chip.watchdog.write_uint32(0, 0)  # a reset switches the real one off
        self.chip.enter_reset(from_watchdog=True)
        self.chip.leave_reset()
        if self.usb:
            self.usb.unplugged()
