package playfield.workspace.checks;

import java.util.Arrays;
import java.util.List;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** What is known of each byte's value. Its shape is the same for every build, so it outlives a patch. */
final class Memory implements Stateful {
    /** In place of an instruction's address. No instruction starts in the middle of the IRQ vector. */
    static final int NOBODY = 0xFFFF;

    private final byte[] unwritten = new byte[Target.MEMORY_SIZE];
    private final byte[] writersLow = new byte[Target.MEMORY_SIZE];
    private final byte[] writersHigh = new byte[Target.MEMORY_SIZE];

    /** Takes every byte as written, by nobody in particular. */
    void trustAll() {
        Arrays.fill(unwritten, (byte) 0);
        Arrays.fill(writersLow, (byte) NOBODY);
        Arrays.fill(writersHigh, (byte) NOBODY);
    }

    /** Takes memory as a loader leaves it. That fills a reservation only between two statements with bytes. */
    void load(Build build) {
        trustAll();
        for (SectionInfo section : build.layout().byAddress()) {
            if (!Territory.isSystems(section)) {
                List<Emitted> statements = build.code().of(section);
                for (int i = 0; i < statements.size() && isReservation(statements.get(i)); i++) {
                    setUnwritten(statements.get(i), true);
                }
                for (int i = statements.size() - 1; i >= 0 && isReservation(statements.get(i)); i--) {
                    setUnwritten(statements.get(i), true);
                }
            }
        }
        // A Section that is stored away from where it runs has its bytes in a room that only reserves.
        for (SectionInfo section : build.layout().byAddress()) {
            if (section.storedAddress() != section.address()) {
                Arrays.fill(unwritten, section.storedAddress(), section.storedAddress() + section.size(), (byte) 0);
            }
        }
    }

    private static boolean isReservation(Emitted statement) {
        return statement.form() == Emitted.Form.RESERVATION;
    }

    void setUnwritten(Emitted reservation, boolean now) {
        Arrays.fill(unwritten, reservation.address(), reservation.address() + reservation.size(), (byte) (now ? 1 : 0));
    }

    boolean isUnwritten(int address) {
        return unwritten[address] != 0;
    }

    void write(int address, int instruction) {
        unwritten[address] = 0;
        writersLow[address] = (byte) instruction;
        writersHigh[address] = (byte) (instruction >> 8);
    }

    /** The instruction that last wrote a watched byte, or {@link #NOBODY}. */
    int writerOf(int address) {
        return (writersLow[address] & 0xFF) | (writersHigh[address] & 0xFF) << 8;
    }

    @Override
    public void exchange(State state) {
        state.array("unwritten", unwritten);
        state.array("writersLow", writersLow);
        state.array("writersHigh", writersHigh);
    }
}
