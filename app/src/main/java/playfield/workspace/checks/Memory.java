package playfield.workspace.checks;

import java.util.Arrays;
import java.util.List;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;
import playfield.workspace.debug.Overlays;
import playfield.workspace.debug.Transitions;
import playfield.workspace.history.Mapping;

/** What is known of each byte's value. Its shape is the same for every build, so it outlives a patch. */
final class Memory implements Stateful {
    /** In place of an instruction's site. */
    static final int NOBODY = -1;

    /** By {@link Mapping#cellOf cell}, so that each Bank has its own. */
    private final byte[] unwritten = new byte[Mapping.CELLS];

    private final int[] writers = new int[Target.MEMORY_SIZE];

    /** Takes every byte as written, by nobody in particular. */
    void trustAll() {
        Arrays.fill(unwritten, (byte) 0);
        Arrays.fill(writers, NOBODY);
    }

    /** Takes memory as a loader leaves it. */
    void load(Build build, Overlays overlays) {
        trustAll();
        int first = build.phases().first();
        for (SectionInfo section : build.phases().all().get(first).byAddress()) {
            arrive(build, overlays, section, first);
        }
        // A Section that is stored away from where it runs has its bytes in a room that only reserves.
        for (SectionInfo section : build.layout().byAddress()) {
            if (section.storedAddress() != section.address()) {
                Arrays.fill(unwritten, section.storedAddress(), section.storedAddress() + section.size(), (byte) 0);
            }
        }
    }

    /** Takes memory as a Transition leaves it: what only the new Phase reserves holds whatever was there before. */
    void changePhase(Build build, Overlays overlays, int from, int to) {
        Arrays.fill(writers, NOBODY);
        for (SectionInfo section : build.phases().all().get(from).byAddress()) {
            if (!section.phases().contains(to)) {
                build.code().of(section).forEach(statement -> setUnwritten(statement, overlays, from, false));
            }
        }
        for (SectionInfo section : build.phases().all().get(to).byAddress()) {
            if (!section.phases().contains(from)) {
                arrive(build, overlays, section, to);
            }
        }
    }

    /** Loading fills a reservation only between two statements with bytes. */
    private void arrive(Build build, Overlays overlays, SectionInfo section, int phase) {
        if (!Territory.isSystems(section) && !Transitions.isRunTime(section)) {
            List<Emitted> statements = build.code().of(section);
            for (int i = 0; i < statements.size() && isReservation(statements.get(i)); i++) {
                setUnwritten(statements.get(i), overlays, phase, true);
            }
            for (int i = statements.size() - 1; i >= 0 && isReservation(statements.get(i)); i--) {
                setUnwritten(statements.get(i), overlays, phase, true);
            }
        }
    }

    static boolean isReservation(Emitted statement) {
        return statement.form() == Emitted.Form.RESERVATION;
    }

    private void setUnwritten(Emitted statement, Overlays overlays, int phase, boolean now) {
        if (statement.section().bank() == Location.NO_BANK) {
            setUnwritten(statement, Mapping.NONE, now);
            return;
        }
        for (Mapping mapping : Mapping.ofAllRam(phase)) {
            if (overlays.shows(statement.section(), mapping)) {
                setUnwritten(statement, mapping, now);
            }
        }
    }

    void setUnwritten(Emitted statement, Mapping mapping, boolean now) {
        int first = mapping.cellOf(statement.address());
        Arrays.fill(unwritten, first, Math.min(first + statement.size(), unwritten.length), (byte) (now ? 1 : 0));
    }

    boolean isUnwritten(int address, Mapping mapping) {
        return unwritten[mapping.cellOf(address)] != 0;
    }

    void write(int address, Mapping mapping, int instruction) {
        unwritten[mapping.cellOf(address)] = 0;
        writers[address] = instruction;
    }

    /** The site of the instruction that last wrote a watched byte, or {@link #NOBODY}. */
    int writerOf(int address) {
        return writers[address];
    }

    @Override
    public void exchange(State state) {
        state.array("unwritten", unwritten);
        state.array("writers", writers);
    }
}
