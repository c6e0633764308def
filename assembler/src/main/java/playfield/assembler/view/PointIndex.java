package playfield.assembler.view;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.result.Location;

/** The statement that holds each address, in each Phase and Bank. */
final class PointIndex {
    private final Passes passes;
    private final Lazy<int[]> first;
    private final Map<Space, int[]> others = new ConcurrentHashMap<>();

    private record Space(int phase, int bank) {}

    PointIndex(Passes passes) {
        this.passes = passes;
        first = new Lazy<>(() -> index(new Space(0, Location.NO_BANK)));
    }

    /** The point whose memory holds a location, or -1. */
    int at(Location location) {
        int address = location.address();
        if (address < 0 || address >= Target.MEMORY_SIZE) {
            return -1;
        }
        int bank = isSwitched(location) ? location.bank() : Location.NO_BANK;
        boolean isFirst = location.phase() == 0 && bank == Location.NO_BANK;
        return (isFirst ? first.get() : others.computeIfAbsent(new Space(location.phase(), bank), this::index))
                [address];
    }

    private boolean isSwitched(Location location) {
        Banking banking = passes.program().banking();
        int window = location.bank() == Location.NO_BANK ? -1 : banking.windowAt(location.address());
        return window >= 0 && location.bank() != banking.windows().get(window).base();
    }

    private int[] index(Space space) {
        int[] points = new int[Target.MEMORY_SIZE];
        Arrays.fill(points, -1);
        Program program = passes.program();
        // Backwards, so that the first of the Temporaries on a byte is the one left there.
        for (int index = program.sections().size() - 1; index >= 0; index--) {
            Section section = program.section(index);
            if (passes.addresses().isPlaced(section) && program.device(index) == null && isIn(space, section)) {
                for (int point = section.first(); point < section.end(); point++) {
                    int address = passes.addresses().ofPoint(point);
                    Arrays.fill(points, address, address + passes.sizes().size(point), point);
                }
            }
        }
        return points;
    }

    private boolean isIn(Space space, Section section) {
        int bank = passes.addresses().bank(section);
        int members = bank == Location.NO_BANK
                ? 1
                : passes.program()
                        .banking()
                        .panes()
                        .get(section.placement().pane())
                        .members();
        return space.bank >= bank
                && space.bank < bank + members
                && passes.addresses().phases(section).contains(space.phase);
    }
}
