package playfield.workspace.map;

import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.emulator.machine.Fetch;
import playfield.workspace.debug.Debugger;
import playfield.workspace.history.BusRole;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Probe;

/** How often each address was used in the machine's last tenth of a second. */
public final class Activity {
    private static final double SECONDS = 0.1;

    public enum Use {
        /** Fetched as a part of an instruction. */
        RUN("Run"),
        READ("Read"),
        WRITTEN("Written"),
        FETCHED("ANTIC");

        private final String title;

        Use(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    private final int[] counts = new int[Use.values().length * Target.MEMORY_SIZE];

    private Activity() {}

    /** Runs the recent past again, on the machine's thread. The CPU's dummy accesses are left out. */
    public static Activity recent(Debugger debugger) {
        var activity = new Activity();
        long now = debugger.machine().cycles();
        long from = Math.max(
                debugger.history().firstCycle(),
                now - Math.round(SECONDS * debugger.machine().cyclesPerSecond()));
        debugger.history().past().replay(from, now, activity.new Counter());
        return activity;
    }

    /** The count of the busiest address of a range. */
    public int peak(Use use, Range range) {
        int peak = 0;
        for (int address = range.first(); address <= Math.min(range.last(), Target.MEMORY_SIZE - 1); address++) {
            peak = Math.max(peak, counts[indexOf(use, address)]);
        }
        return peak;
    }

    @SuppressWarnings("EnumOrdinal") // An index into one array, for the replay's inner loop.
    private static int indexOf(Use use, int address) {
        return use.ordinal() * Target.MEMORY_SIZE + address;
    }

    private final class Counter implements Probe {
        @Override
        public void stepped(Executed step) {
            for (int access = 0; access < step.accesses(); access++) {
                BusRole role = step.roleOf(access);
                if (role != BusRole.DUMMY) {
                    Use use = !role.isMeant() ? Use.RUN : step.isWrite(access) ? Use.WRITTEN : Use.READ;
                    counts[indexOf(use, step.addressOf(access))]++;
                }
            }
        }

        @Override
        public void fetched(long cycle, Fetch kind, int address) {
            if (kind != Fetch.REFRESH) {
                counts[indexOf(Use.FETCHED, address)]++;
            }
        }
    }
}
