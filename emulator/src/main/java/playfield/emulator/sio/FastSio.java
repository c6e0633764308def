package playfield.emulator.sio;

import playfield.emulator.core.CpuMachine;
import playfield.emulator.cpu.Cpu;

/** Does the work of the OS's SIOV routine in no time, from the request in the device control block. */
public final class FastSio {
    public static final int SIOV = 0xE459;

    /** A documented {@code rts} in every XL/XE OS. */
    public static final int KNOWN_RTS = 0xE4C0;

    private static final int POKMSK = 0x0010;
    private static final int STATUS = 0x0030;
    private static final int CHKSNT = 0x003B;
    private static final int CRITIC = 0x0042;
    private static final int CDTMA1 = 0x0226;
    private static final int SSKCTL = 0x0232;
    private static final int DDEVIC = 0x0300;
    private static final int DUNIT = 0x0301;
    private static final int DCOMND = 0x0302;
    private static final int DSTATS = 0x0303;
    private static final int DBUFLO = 0x0304;
    private static final int DBYTLO = 0x0308;
    private static final int DAUX1 = 0x030A;
    private static final int TIMFLG = 0x0317;

    private static final int AUDC1 = 0xD201;
    private static final int AUDF3 = 0xD204;
    private static final int AUDF4 = 0xD206;
    private static final int AUDCTL = 0xD208;
    private static final int IRQEN = 0xD20E;
    private static final int SKCTL = 0xD20F;

    private static final int FAST_PAIR_34 = 0x28;
    private static final int PERIOD_19200 = 0x28;
    private static final int KEYBOARD_BITS = 0x07;
    private static final int RECEIVE_CLOCK = 0x10;
    private static final int SERIAL_IRQS = 0x38;

    private static final int RECEIVES = 0x40;
    private static final int SENDS = 0x80;

    private static final int SUCCESS = 1;
    private static final int TIMEOUT = 138;
    private static final int DEVICE_NAK = 139;
    private static final int BAD_CHECKSUM = 143;

    private final CpuMachine machine;
    private final DiskDrive drive;

    public FastSio(CpuMachine machine, DiskDrive drive) {
        this.machine = machine;
        this.drive = drive;
    }

    /** Serves the request and returns to the caller, with the status in Y and the flags as after {@code cpy #0}. */
    public void serve() {
        int status = transfer();
        leaveVariables(status);
        leavePokey();
        Cpu cpu = machine.cpu();
        cpu.setA(0);
        cpu.setY(status);
        int overflowAndDecimal = cpu.p() & 0x48;
        cpu.setP(overflowAndDecimal | (status & 0x80) | 0x01);
        cpu.setPc((pull(cpu) | pull(cpu) << 8) + 1);
    }

    /** Programs rely on these, and some start timer 1 without giving it a vector. */
    private void leaveVariables(int status) {
        machine.poke(STATUS, status);
        machine.poke(DSTATS, status);
        machine.poke(CRITIC, 0);
        machine.poke(CHKSNT, 0xFF);
        machine.poke(TIMFLG, status == TIMEOUT ? 0 : 1);
        machine.poke(CDTMA1, KNOWN_RTS & 0xFF);
        machine.poke(CDTMA1 + 1, KNOWN_RTS >> 8);
    }

    /** Silent and still set to receive, which stops channels 3 and 4 until the program writes SKCTL. */
    private void leavePokey() {
        for (int audc = AUDC1; audc < AUDCTL; audc += 2) {
            machine.poke(audc, 0);
        }
        machine.poke(AUDCTL, FAST_PAIR_34);
        machine.poke(AUDF3, PERIOD_19200);
        machine.poke(AUDF4, 0);
        pokeWithShadow(SKCTL, SSKCTL, (machine.peek(SSKCTL) & KEYBOARD_BITS) | RECEIVE_CLOCK);
        pokeWithShadow(IRQEN, POKMSK, machine.peek(POKMSK) & ~SERIAL_IRQS);
    }

    private void pokeWithShadow(int register, int shadow, int value) {
        machine.poke(shadow, value);
        machine.poke(register, value);
    }

    private int transfer() {
        if (!drive.answersTo((machine.peek(DDEVIC) + machine.peek(DUNIT) - 1) & 0xFF)) {
            return TIMEOUT;
        }
        int command = machine.peek(DCOMND);
        int sector = word(DAUX1);
        int direction = machine.peek(DSTATS);
        int buffer = word(DBUFLO);
        int length = word(DBYTLO);
        int expected = drive.bytesExpected(command, sector);
        if (expected == DiskDrive.REFUSED) {
            return DEVICE_NAK;
        }
        // The drive waits for data that never comes, or takes a byte of it for the checksum.
        int offered = (direction & SENDS) != 0 ? length : 0;
        if (expected > 0 && offered != expected) {
            return offered < expected ? TIMEOUT : DEVICE_NAK;
        }
        var data = new byte[expected];
        for (int i = 0; i < expected; i++) {
            data[i] = (byte) machine.peek((buffer + i) & 0xFFFF);
        }
        byte[] reply = drive.execute(command, sector, data);
        return (direction & RECEIVES) != 0 ? store(reply, buffer, length) : SUCCESS;
    }

    private int store(byte[] reply, int buffer, int length) {
        for (int i = 0; i < Math.min(length, reply.length); i++) {
            machine.poke((buffer + i) & 0xFFFF, reply[i] & 0xFF);
        }
        if (length < reply.length) {
            return SerialBus.checksum(reply, length) == reply[length] ? SUCCESS : BAD_CHECKSUM;
        }
        return length == reply.length ? SUCCESS : TIMEOUT;
    }

    private int word(int address) {
        return machine.peek(address) | machine.peek(address + 1) << 8;
    }

    private int pull(Cpu cpu) {
        cpu.setS(cpu.s() + 1);
        return machine.peek(0x100 + cpu.s());
    }
}
