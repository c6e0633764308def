package playfield.workspace.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playfield.workspace.history.BusRole;
import playfield.workspace.history.Executed;

/**
 * One machine cycle of an instruction.
 *
 * @param access empty while the CPU is held, by DMA or WSYNC
 */
public record BusCycle(long cycle, Optional<Access> access) {
    public record Access(int address, int value, boolean isWrite, BusRole role) {}

    static List<BusCycle> of(Executed step) {
        List<BusCycle> cycles = new ArrayList<>();
        int next = 0;
        for (long cycle = step.startCycle(); cycle < step.endCycle(); cycle++) {
            Access access = null;
            if (next < step.accesses() && step.cycleOf(next) <= cycle) {
                access = new Access(step.addressOf(next), step.valueOf(next), step.isWrite(next), step.roleOf(next));
                next++;
            }
            cycles.add(new BusCycle(cycle, Optional.ofNullable(access)));
        }
        return cycles;
    }
}
