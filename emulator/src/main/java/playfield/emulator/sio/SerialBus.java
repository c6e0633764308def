package playfield.emulator.sio;

import java.util.Arrays;
import playfield.emulator.media.DiskImage;
import playfield.emulator.pokey.SerialPeer;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The drive's end of the SIO protocol: it collects frames, and plans its whole reply as levels on the data line. */
public final class SerialBus implements SerialPeer, Stateful {
    private static final int COMMAND_FRAME = 5;
    private static final int STANDARD_BIT = 94;
    private static final int HIGH_SPEED_BIT = 2 * (DiskDrive.HIGH_SPEED_DIVISOR + 7);
    private static final int FRAME_BITS = 10;

    // The drive's pauses, in cycles: before it acknowledges, while it works, before its data, and between bytes.
    private static final int ACKNOWLEDGE_DELAY = 1700;
    private static final int WORK_DELAY = 9000;
    private static final int DATA_DELAY = 400;
    private static final int BYTE_GAP = 30;

    private static final byte ACK = 'A';
    private static final byte NAK = 'N';
    private static final byte COMPLETE = 'C';
    private static final byte[] NOTHING = {};

    private final DiskDrive drive;
    private final byte[] frame = new byte[DiskImage.LONG_SECTOR + 1];
    private int received;
    /** The length of the frame being collected, with its checksum; zero when the drive is not listening. */
    private int expected;

    private boolean commandLine;
    private int command;
    private int sector;
    private int cyclesPerBit = STANDARD_BIT;
    /** The acknowledgement, then any result and data. */
    private byte[] reply = NOTHING;

    private long replyAt;

    public SerialBus(DiskDrive drive) {
        this.drive = drive;
    }

    /** The computer asserts the command line while it sends a command frame. */
    public void setCommandLine(boolean asserted, long cycle) {
        if (asserted == commandLine) {
            return;
        }
        commandLine = asserted;
        if (asserted) {
            reply = NOTHING;
            collect(COMMAND_FRAME);
        } else if (received == COMMAND_FRAME && expected == COMMAND_FRAME) {
            answerCommand(cycle);
        } else {
            collect(0);
        }
    }

    @Override
    public void receive(int value, int senderCyclesPerBit, long cycle) {
        if (received >= expected) {
            return;
        }
        if (commandLine && received == 0) {
            cyclesPerBit = matches(senderCyclesPerBit, HIGH_SPEED_BIT) ? HIGH_SPEED_BIT : STANDARD_BIT;
        }
        if (!matches(senderCyclesPerBit, cyclesPerBit)) {
            collect(0);
            return;
        }
        frame[received++] = (byte) value;
        if (received == expected && !commandLine) {
            answerData(cycle);
        }
    }

    /** Past 5% the last bits of a byte are sampled in their neighbours' cells. */
    private static boolean matches(int cyclesPerBit, int nominal) {
        return Math.abs(cyclesPerBit - nominal) <= nominal / 20;
    }

    private void answerCommand(long cycle) {
        boolean ours = frameIsIntact() && drive.answersTo(frame[0] & 0xFF);
        collect(0);
        if (!ours) {
            return;
        }
        command = frame[1] & 0xFF;
        sector = (frame[2] & 0xFF) | (frame[3] & 0xFF) << 8;
        int dataBytes = drive.bytesExpected(command, sector);
        if (dataBytes == DiskDrive.REFUSED) {
            send(cycle, NAK);
        } else if (dataBytes > 0) {
            send(cycle, ACK);
            collect(dataBytes + 1);
        } else {
            complete(NOTHING, cycle);
        }
    }

    private void answerData(long cycle) {
        // The disk may have been changed since the command.
        if (frameIsIntact() && drive.bytesExpected(command, sector) == received - 1) {
            complete(Arrays.copyOf(frame, received - 1), cycle);
        } else {
            send(cycle, NAK);
        }
        collect(0);
    }

    private void complete(byte[] data, long cycle) {
        byte[] result = drive.execute(command, sector, data);
        byte[] bytes = Arrays.copyOf(new byte[] {ACK, COMPLETE}, result.length == 0 ? 2 : result.length + 3);
        if (result.length > 0) {
            System.arraycopy(result, 0, bytes, 2, result.length);
            bytes[bytes.length - 1] = checksum(result, result.length);
        }
        send(cycle, bytes);
    }

    private void send(long cycle, byte... bytes) {
        reply = bytes;
        replyAt = cycle + ACKNOWLEDGE_DELAY;
    }

    private void collect(int bytes) {
        received = 0;
        expected = bytes;
    }

    private boolean frameIsIntact() {
        return checksum(frame, received - 1) == frame[received - 1];
    }

    /** A sum whose carries are added back in. */
    static byte checksum(byte[] bytes, int length) {
        int sum = 0;
        for (int i = 0; i < length; i++) {
            sum += bytes[i] & 0xFF;
            sum = (sum & 0xFF) + (sum >> 8);
        }
        return (byte) sum;
    }

    @Override
    public boolean isHigh(long cycle) {
        return nextLow(cycle) != cycle;
    }

    @Override
    public long nextLow(long cycle) {
        long sinceData = cycle - startOf(2);
        for (long index = sinceData < 0 ? 0 : 2 + sinceData / bytePitch(); index < reply.length; index++) {
            long start = startOf((int) index);
            int bits = (reply[(int) index] & 0xFF) << 1;
            for (long bit = Math.max(0, cycle - start) / cyclesPerBit; bit < FRAME_BITS - 1; bit++) {
                if ((bits >> bit & 1) == 0) {
                    return Math.max(cycle, start + bit * cyclesPerBit);
                }
            }
        }
        return Long.MAX_VALUE;
    }

    private long startOf(int index) {
        return replyAt + (long) index * bytePitch() + (index >= 1 ? WORK_DELAY : 0) + (index >= 2 ? DATA_DELAY : 0);
    }

    private int bytePitch() {
        return FRAME_BITS * cyclesPerBit + BYTE_GAP;
    }

    @Override
    public void exchange(State state) {
        state.array("frame", frame);
        received = state.within("received", received, 0, frame.length);
        expected = state.within("expected", expected, 0, frame.length);
        commandLine = state.value("commandLine", commandLine);
        command = state.bits("command", command, 8);
        sector = state.bits("sector", sector, 16);
        cyclesPerBit = state.within("cyclesPerBit", cyclesPerBit, HIGH_SPEED_BIT, STANDARD_BIT);
        reply = state.shared("reply", reply);
        replyAt = state.cycle("replyAt", replyAt);
    }
}
