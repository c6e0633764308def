package playfield.emulator.sio;

import playfield.emulator.core.CpuMachine;
import playfield.emulator.cpu.Cpu;

/** Does the work of the OS's SIOV routine in no time, from the request in the device control block. */
public final class FastSio {
    public static final int SIOV = 0xE459;

    private static final int STATUS = 0x0030;
    private static final int CRITIC = 0x0042;
    private static final int DDEVIC = 0x0300;
    private static final int DUNIT = 0x0301;
    private static final int DCOMND = 0x0302;
    private static final int DSTATS = 0x0303;
    private static final int DBUFLO = 0x0304;
    private static final int DBYTLO = 0x0308;
    private static final int DAUX1 = 0x030A;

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
        machine.poke(STATUS, status);
        machine.poke(DSTATS, status);
        machine.poke(CRITIC, 0);
        Cpu cpu = machine.cpu();
        cpu.setY(status);
        int overflowAndDecimal = cpu.p() & 0x48;
        cpu.setP(overflowAndDecimal | (status & 0x80) | 0x01);
        cpu.setPc((pull(cpu) | pull(cpu) << 8) + 1);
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
