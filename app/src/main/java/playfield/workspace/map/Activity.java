package playfield.workspace.map;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.AtariBanks;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Window;
import playfield.assembler.result.Build;
import playfield.emulator.machine.Fetch;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Titles;
import playfield.workspace.history.BusRole;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Mapping;
import playfield.workspace.history.Probe;

/** How often each address was used in the machine's last tenth of a second, in all and in each Phase and Bank. */
public final class Activity {
    private static final double SECONDS = 0.1;

    /** Stands for the lane of ordinary memory in a program of one Phase. */
    private static final String ORDINARY = "";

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

    private final UseCounts all = new UseCounts();

    /** By the name of a Phase or a Bank, since the map may be of a later build than the one that runs. */
    private final Map<String, UseCounts> byLane = new HashMap<>();

    private Activity() {}

    /** Runs the recent past again, on the machine's thread. The CPU's dummy accesses are left out. */
    public static Activity recent(Debugger debugger) {
        var activity = new Activity();
        long now = debugger.machine().cycles();
        long from = Math.max(
                debugger.history().firstCycle(),
                now - Math.round(SECONDS * debugger.machine().cyclesPerSecond()));
        debugger.history()
                .past()
                .replay(from, now, activity.new Counter(debugger.version().program()));
        return activity;
    }

    /** By address, whatever was switched in. */
    public UseCounts all() {
        return all;
    }

    /** The uses of one lane's own bytes; empty if it had none. */
    public Optional<UseCounts> in(Lane lane) {
        return lane.isMisfits()
                ? Optional.empty()
                : Optional.ofNullable(byLane.get(lane.whole().map(Block::name).orElse(ORDINARY)));
    }

    /** The count of a spot's busiest byte. What other Phases and Banks have at its addresses does not count. */
    public int peak(Use use, MemoryMap map, Spot spot) {
        Block block = spot.block();
        Range range = spot.range();
        if (map.regions().blocks().contains(block)) {
            return all.peak(use, range);
        }
        return map.lanes().stream()
                .filter(lane -> lane.at(block.address()).stream().anyMatch(block::isSame))
                .flatMap(lane -> in(lane).stream())
                .mapToInt(counts -> counts.peak(use, range))
                .max()
                .orElse(0);
    }

    private final class Counter implements Probe {
        private final Optional<Build> program;
        private final Map<Mapping, View> views = new HashMap<>();
        private View cpu = new View(Mapping.NONE);
        private View antic = cpu;

        Counter(Optional<Build> program) {
            this.program = program;
        }

        @Override
        public void stepped(Executed step) {
            if (!step.mapping().equals(cpu.mapping)) {
                cpu = views.computeIfAbsent(step.mapping(), View::new);
                antic = views.computeIfAbsent(step.mapping().ofAntic(), View::new);
            }
            for (int access = 0; access < step.accesses(); access++) {
                BusRole role = step.roleOf(access);
                if (role != BusRole.DUMMY) {
                    Use use = !role.isMeant() ? Use.RUN : step.isWrite(access) ? Use.WRITTEN : Use.READ;
                    cpu.count(use, step.addressOf(access));
                }
            }
        }

        @Override
        public void fetched(long cycle, Fetch kind, int address) {
            if (kind != Fetch.REFRESH) {
                antic.count(Use.FETCHED, address);
            }
        }

        /** The lane that each page belongs to under one mapping. */
        private final class View {
            private final Mapping mapping;
            private final @Nullable UseCounts[] byPage = new UseCounts[UseCounts.PAGES];

            View(Mapping mapping) {
                this.mapping = mapping;
            }

            void count(Use use, int address) {
                UseCounts lane = byPage[address >> 8];
                if (lane == null) {
                    String name = program.map(build -> laneAt(build, address)).orElse(ORDINARY);
                    lane = byLane.computeIfAbsent(name, absent -> new UseCounts());
                    byPage[address >> 8] = lane;
                }
                lane.add(use, address);
                all.add(use, address);
            }

            private String laneAt(Build build, int address) {
                Banking banking = build.target().banking();
                int state = AtariBanks.shownAt(banking, address, mapping.portB(), mapping.cartridgeBank());
                if (state != Window.NO_STATE) {
                    return Titles.ofState(banking.windows().get(banking.windowAt(address)), state);
                }
                var phases = build.phases().all();
                return phases.size() < 2
                        ? ORDINARY
                        : phases.get(build.phases().numberedBy(mapping.phase())).name();
            }
        }
    }
}
